# Model-labelled, and written from the source that each entry names.
- of: logging.banzaicloud.io/v1beta1 Flow
  ready: true
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: &Flow {Active: ".status.active", Problems: ".status.problemsCount"}
  has: {spec: {localOutputRefs: [s3]}, status: {active: true}}
- of: logging.banzaicloud.io/v1beta1 Flow
  ready: false
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: *Flow
  has:
    spec: {localOutputRefs: [s3]}
    status: {active: false, problems: [no local output is named s3, no valid output is left], problemsCount: 2}
- of: logging.banzaicloud.io/v1beta1 Flow
  ready: false
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: *Flow
  has: {spec: {localOutputRefs: [s3, es]}, status: {active: true, problems: [no local output is named es], problemsCount: 1}}
- of: logging.banzaicloud.io/v1beta1 ClusterFlow
  ready: true
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: *Flow
  has: {spec: {globalOutputRefs: [s3]}, status: {active: true}}
- of: logging.banzaicloud.io/v1beta1 ClusterFlow
  ready: false
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: *Flow
  has: {spec: {globalOutputRefs: [s3]}, status: {active: false, problems: [no global output is named s3], problemsCount: 1}}
- of: logging.banzaicloud.io/v1beta1 Output
  ready: true
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: *Flow
  has: {spec: {s3: {s3_bucket: logs}}, status: {active: true}}
- of: logging.banzaicloud.io/v1beta1 Output
  ready: false
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: *Flow
  has: {spec: {s3: {s3_bucket: logs}}, status: {active: false, problems: [the secret aws-keys is missing], problemsCount: 1}}
- of: logging.banzaicloud.io/v1beta1 ClusterOutput
  ready: true
  from: kube-logging/logging-operator pkg/resources/model/reconciler.go
  columns: *Flow
  has: {spec: {loki: {url: "http://loki:3100"}}, status: {active: true}}
- of: logging.banzaicloud.io/v1beta1 Logging
  ready: true
  from: kube-logging/logging-operator pkg/sdk/logging/api/v1beta1/logging_types.go
  columns: &Logging
    LoggingRef: ".spec.loggingRef"
    ControlNamespace: ".spec.controlNamespace"
    WatchNamespaces: ".status.watchNamespaces"
    Problems: ".status.problemsCount"
  has: {spec: {controlNamespace: logging, fluentd: {}}, status: {configCheckResults: {ac2d4553: true}, watchNamespaces: ["*"]}}
- of: logging.banzaicloud.io/v1beta1 Logging
  ready: false
  from: kube-logging/logging-operator pkg/sdk/logging/api/v1beta1/logging_types.go
  columns: *Logging
  has:
    spec: {controlNamespace: logging, fluentd: {}}
    status:
      configCheckResults: {ac2d4553: false}
      watchNamespaces: ["*"]
      problems: [configuration ac2d4553 failed its check]
      problemsCount: 1
