# From api/v1 and controllers of github.com/mongodb/mongodb-kubernetes-operator. Failed is retried, so it is not final.
- kinds: [MongoDBCommunity.mongodbcommunity.mongodb.com]
  ready:
    - status.phase == 'Running'
    # It reports no generation, so the spec is compared where the status allows it.
    - "!has(status.version) || status.version == self.?spec.version.orValue(status.version)"
    - "!has(status.currentMongoDBMembers) || status.currentMongoDBMembers == self.?spec.members.orValue(status.currentMongoDBMembers)"
