- of: autoscaling.k8s.io/v1 VerticalPodAutoscaler
  is: ready
  has: {}
- of: autoscaling.k8s.io/v1 VerticalPodAutoscaler
  is: ready
  has: {status: {conditions: [{type: RecommendationProvided, status: "False"}, {type: NoPodsMatched, status: "True"}]}}
