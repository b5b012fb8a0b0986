# The MongoDB Community operator: model-labelled objects, written from the source that each names.

# Three members.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: true
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: &MongoDBCommunity
    Phase: .status.phase
    Version: .status.version
  has:
    spec: {type: ReplicaSet, members: 3, version: 7.0.12}
    status:
      phase: Running
      currentMongoDBMembers: 3
      currentStatefulSetReplicas: 3
      mongoUri: "mongodb://x-0.x-svc.ns.svc.cluster.local:27017/?replicaSet=x"
      version: 7.0.12

# One member.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: true
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: *MongoDBCommunity
  has:
    spec: {type: ReplicaSet, members: 1, version: 7.0.12}
    status:
      phase: Running
      currentMongoDBMembers: 1
      currentStatefulSetReplicas: 1
      mongoUri: "mongodb://x-0.x-svc.ns.svc.cluster.local:27017/?replicaSet=x"
      version: 7.0.12

# With an arbiter.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: true
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: *MongoDBCommunity
  has:
    spec: {type: ReplicaSet, members: 2, version: 7.0.12, arbiters: 1}
    status:
      phase: Running
      currentMongoDBMembers: 2
      currentStatefulSetReplicas: 2
      mongoUri: "mongodb://x-0.x-svc.ns.svc.cluster.local:27017/?replicaSet=x"
      version: 7.0.12
      currentMongoDBArbiters: 1
      currentStatefulSetArbitersReplicas: 1

# Just created.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: false
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: *MongoDBCommunity
  has:
    spec: {type: ReplicaSet, members: 3, version: 7.0.12}
    status:
      phase: Pending
      currentMongoDBMembers: 0
      currentStatefulSetReplicas: 0
      mongoUri: ""
      message: the replica set is not ready yet

# Restarting.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: false
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: *MongoDBCommunity
  has:
    spec: {type: ReplicaSet, members: 3, version: 7.0.12}
    status:
      phase: Pending
      currentMongoDBMembers: 3
      currentStatefulSetReplicas: 3
      mongoUri: "mongodb://x-0.x-svc.ns.svc.cluster.local:27017/?replicaSet=x"
      version: 7.0.12
      message: the replica set is not ready yet

# Scaling one member at a time.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: false
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: *MongoDBCommunity
  has:
    spec: {type: ReplicaSet, members: 5, version: 7.0.12}
    status:
      phase: Pending
      currentMongoDBMembers: 4
      currentStatefulSetReplicas: 4
      mongoUri: "mongodb://x-0.x-svc.ns.svc.cluster.local:27017/?replicaSet=x"
      version: 7.0.12
      message: scaling from 4 to 5 members

# A new version is asked for and not yet seen.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: false
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: *MongoDBCommunity
  has:
    spec: {type: ReplicaSet, members: 3, version: 8.0.4}
    status:
      phase: Running
      currentMongoDBMembers: 3
      currentStatefulSetReplicas: 3
      mongoUri: "mongodb://x-0.x-svc.ns.svc.cluster.local:27017/?replicaSet=x"
      version: 7.0.12

# A user's password is missing.
- of: mongodbcommunity.mongodb.com/v1 MongoDBCommunity
  ready: false
  from: mongodb/mongodb-kubernetes-operator controllers/replica_set_controller.go
  columns: *MongoDBCommunity
  has:
    spec: {type: ReplicaSet, members: 3, version: 7.0.12}
    status:
      phase: Failed
      currentMongoDBMembers: 0
      currentStatefulSetReplicas: 0
      mongoUri: ""
      message: Secret app-password not found
