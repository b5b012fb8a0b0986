# Model-labelled, and written from the source that each entry names.
- of: templates.gatekeeper.sh/v1 ConstraintTemplate
  ready: true
  from: open-policy-agent/gatekeeper pkg/controller/constrainttemplatestatus/constrainttemplatestatus_controller.go
  has:
    status:
      created: true
      byPod:
        - {id: gatekeeper-audit-0, operations: [audit, status], observedGeneration: 2}
        - {id: gatekeeper-controller-0, operations: [webhook], observedGeneration: 2}
- of: templates.gatekeeper.sh/v1 ConstraintTemplate
  ready: false
  from: open-policy-agent/gatekeeper pkg/controller/constrainttemplatestatus/constrainttemplatestatus_controller.go
  has:
    status:
      created: false
      byPod:
        - id: gatekeeper-audit-0
          operations: [audit, status]
          observedGeneration: 2
          errors: [{code: ingest_error, message: the Rego does not parse}]
        - id: gatekeeper-controller-0
          operations: [webhook]
          observedGeneration: 2
          errors: [{code: ingest_error, message: the Rego does not parse}]
- of: templates.gatekeeper.sh/v1 ConstraintTemplate
  ready: false
  from: open-policy-agent/gatekeeper pkg/controller/constrainttemplatestatus/constrainttemplatestatus_controller.go
  has:
    status:
      created: true
      byPod:
        - id: gatekeeper-audit-0
          operations: [audit, status]
          observedGeneration: 2
          errors: [{code: ingest_error, message: the Rego does not parse}]
        - id: gatekeeper-controller-0
          operations: [webhook]
          observedGeneration: 2
          errors: [{code: ingest_error, message: the Rego does not parse}]
- of: templates.gatekeeper.sh/v1 ConstraintTemplate
  ready: false
  from: open-policy-agent/gatekeeper pkg/controller/constrainttemplatestatus/constrainttemplatestatus_controller.go
  has:
    status:
      created: true
      byPod:
        - {id: gatekeeper-audit-0, operations: [audit, status], observedGeneration: 1}
        - {id: gatekeeper-controller-0, operations: [webhook], observedGeneration: 1}
- of: constraints.gatekeeper.sh/v1beta1 K8sRequiredLabels
  ready: true
  from: open-policy-agent/gatekeeper apis/status/v1beta1/constraintpodstatus_types.go
  has:
    status:
      byPod:
        - {id: gatekeeper-audit-0, operations: [audit, status], observedGeneration: 2, enforced: true}
        - {id: gatekeeper-controller-0, operations: [webhook], observedGeneration: 2, enforced: true}
- of: constraints.gatekeeper.sh/v1beta1 K8sRequiredLabels
  ready: true
  from: open-policy-agent/gatekeeper apis/status/v1beta1/constraintpodstatus_types.go
  has:
    status:
      auditTimestamp: "2026-03-01T10:04:00Z"
      totalViolations: 1
      violations: [{kind: Namespace, name: shop, enforcementAction: deny, message: it has no owner}]
      byPod:
        - {id: gatekeeper-audit-0, operations: [audit, status], observedGeneration: 2, enforced: true}
        - {id: gatekeeper-controller-0, operations: [webhook], observedGeneration: 2, enforced: true}
- of: constraints.gatekeeper.sh/v1beta1 K8sRequiredLabels
  ready: true
  from: open-policy-agent/gatekeeper apis/status/v1beta1/constraintpodstatus_types.go
  has:
    status:
      byPod:
        - id: gatekeeper-audit-0
          operations: [audit, status]
          observedGeneration: 2
          enforced: true
          enforcementPointsStatus:
            - {enforcementPoint: vap.k8s.io, state: error, message: the template has no CEL, observedGeneration: 2}
        - {id: gatekeeper-controller-0, operations: [webhook], observedGeneration: 2, enforced: true}
- of: constraints.gatekeeper.sh/v1beta1 K8sRequiredLabels
  ready: false
  from: open-policy-agent/gatekeeper apis/status/v1beta1/constraintpodstatus_types.go
  has:
    status:
      byPod:
        - id: gatekeeper-audit-0
          operations: [audit, status]
          observedGeneration: 2
          errors: [{code: "", message: the enforcement action is unknown}]
        - id: gatekeeper-controller-0
          operations: [webhook]
          observedGeneration: 2
          errors: [{code: "", message: the enforcement action is unknown}]
- of: constraints.gatekeeper.sh/v1beta1 K8sRequiredLabels
  ready: false
  from: open-policy-agent/gatekeeper apis/status/v1beta1/constraintpodstatus_types.go
  has:
    status:
      byPod:
        - {id: gatekeeper-audit-0, operations: [audit, status], observedGeneration: 1, enforced: true}
        - {id: gatekeeper-controller-0, operations: [webhook], observedGeneration: 1, enforced: true}
- of: mutations.gatekeeper.sh/v1 Assign
  ready: true
  from: open-policy-agent/gatekeeper apis/status/v1beta1/mutatorpodstatus_types.go
  has:
    status:
      byPod:
        - {id: gatekeeper-audit-0, operations: [audit, status], observedGeneration: 2, enforced: true}
        - {id: gatekeeper-controller-0, operations: [webhook], observedGeneration: 2, enforced: true}
- of: mutations.gatekeeper.sh/v1 Assign
  ready: false
  from: open-policy-agent/gatekeeper apis/status/v1beta1/mutatorpodstatus_types.go
  has:
    status:
      byPod:
        - id: gatekeeper-audit-0
          operations: [audit, status]
          observedGeneration: 2
          errors: [{type: ErrConflictingSchema, message: two mutators disagree on spec.containers}]
        - id: gatekeeper-controller-0
          operations: [webhook]
          observedGeneration: 2
          errors: [{type: ErrConflictingSchema, message: two mutators disagree on spec.containers}]
