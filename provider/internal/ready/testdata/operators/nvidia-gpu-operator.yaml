- of: nvidia.com/v1 ClusterPolicy
  is: ready
  has: {status: {state: ready}}
  evidence: [status.state]
- of: nvidia.com/v1 ClusterPolicy
  is: pending
  has: {status: {state: ready, conditions: [{type: Ready, status: "False"}, {type: Error, status: "True"}]}}
  evidence: [status.conditions]
- of: nvidia.com/v1alpha1 NVIDIADriver
  is: pending
  has: {status: {state: notReady}}
