- of: elbv2.k8s.aws/v1beta1 TargetGroupBinding
  is: ready
  has: {status: {observedGeneration: 2}}
  evidence: [status.observedGeneration]
- of: elbv2.k8s.aws/v1beta1 TargetGroupBinding
  is: pending
  has: {}
- of: elbv2.k8s.aws/v1beta1 IngressClassParams
  is: ready
  has: {}
- of: gateway.k8s.aws/v1 ListenerRuleConfiguration
  is: ready
  has: {status: {accepted: true}}
  evidence: [status.accepted]
- of: gateway.k8s.aws/v1 ListenerRuleConfiguration
  is: pending
  has: {status: {accepted: false}}
- of: aga.k8s.aws/v1beta1 GlobalAccelerator
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: aga.k8s.aws/v1beta1 GlobalAccelerator
  is: pending
  has: {status: {conditions: [{type: Ready, status: "Unknown"}]}}
