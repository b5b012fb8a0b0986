- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: ready
  has: {spec: {members: 3, version: 8.0.4}, status: {phase: Running, currentMongoDBMembers: 3, version: 8.0.4}}
  evidence: [status.phase]
  unlikeZero: [status.currentMongoDBMembers] # It is written even at zero.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: pending
  has: {spec: {version: 8.0.4}, status: {phase: Running, version: 7.0.12}}
  evidence: [spec.version, status.version]
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: pending
  has: {spec: {members: 5}, status: {phase: Running, currentMongoDBMembers: 3}}
  evidence: [spec.members, status.currentMongoDBMembers]
  unlikeZero: [status.currentMongoDBMembers] # It is written even at zero.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: pending
  has: {status: {phase: Failed}}
