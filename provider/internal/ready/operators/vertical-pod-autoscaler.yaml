# From vertical-pod-autoscaler/pkg/apis of github.com/kubernetes/autoscaler.
# A recommendation needs Pods that have run for a while, and nothing has to wait for one.
- kinds: [VerticalPodAutoscaler.autoscaling.k8s.io, VerticalPodAutoscalerCheckpoint.autoscaling.k8s.io]
  passive: true
