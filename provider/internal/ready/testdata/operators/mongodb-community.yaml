- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: ready
  has: {spec: {members: 3, version: 8.0.4}, status: {phase: Running, currentMongoDBMembers: 3, version: 8.0.4}}
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: pending
  has: {spec: {version: 8.0.4}, status: {phase: Running, version: 7.0.12}}
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: pending
  has: {spec: {members: 5}, status: {phase: Running, currentMongoDBMembers: 3}}
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  is: pending
  has: {status: {phase: Failed}}
