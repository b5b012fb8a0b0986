- of: operator.victoriametrics.com/v1beta1 VMCluster
  is: ready
  has: {status: {updateStatus: operational}}
  evidence: [status.updateStatus]
- of: operator.victoriametrics.com/v1beta1 VMAgent
  is: pending
  has: {status: {updateStatus: expanding, replicas: 2}}
- of: operator.victoriametrics.com/v1beta1 VMSingle
  is: pending
  has: {}
- of: operator.victoriametrics.com/v1beta1 VMRule
  is: pending
  has: {status: {updateStatus: failed}}
  evidence: [status.updateStatus]
- of: operator.victoriametrics.com/v1beta1 VMServiceScrape
  is: ready
  has: {status: {updateStatus: ignored}}
- of: operator.victoriametrics.com/v1beta1 VMUser
  is: ready
  has: {}
  secrets: [ns/vmuser-x]
- of: operator.victoriametrics.com/v1beta1 VMCluster
  is: ready
  has: {status: {clusterStatus: operational, updateFailCount: 0}}
  evidence: [status.clusterStatus]
- of: operator.victoriametrics.com/v1beta1 VMAlertmanagerConfig
  is: pending
  has: {status: {status: failed, lastSyncError: a receiver is invalid}}
  evidence: [status.status]
