# Model-labelled, and written from the source that each entry names.
- of: dragonflydb.io/v1alpha1 Dragonfly
  ready: true
  from: dragonflydb/dragonfly-operator internal/controller/dragonfly_instance.go
  columns: &Dragonfly {Phase: ".status.phase", Rolling Update: ".status.isRollingUpdate", Replicas: ".spec.replicas"}
  has: {spec: {replicas: 1}, status: {phase: Ready}}
- of: dragonflydb.io/v1alpha1 Dragonfly
  ready: true
  from: dragonflydb/dragonfly-operator internal/controller/dragonfly_instance.go
  columns: *Dragonfly
  has: {spec: {replicas: 3}, status: {phase: Ready}}
- of: dragonflydb.io/v1alpha1 Dragonfly
  ready: true
  from: dragonflydb/dragonfly-operator internal/controller/dragonfly_instance.go
  columns: *Dragonfly
  has: {spec: {replicas: 2}, status: {phase: ready}}
- of: dragonflydb.io/v1alpha1 Dragonfly
  ready: false
  from: dragonflydb/dragonfly-operator internal/controller/dragonfly_instance.go
  columns: *Dragonfly
  has: {spec: {replicas: 3}, status: {phase: ResourcesCreated}}
- of: dragonflydb.io/v1alpha1 Dragonfly
  ready: false
  from: dragonflydb/dragonfly-operator internal/controller/dragonfly_instance.go
  columns: *Dragonfly
  has: {spec: {replicas: 3}, status: {phase: Configuring}}
- of: dragonflydb.io/v1alpha1 Dragonfly
  ready: false
  from: dragonflydb/dragonfly-operator internal/controller/dragonfly_instance.go
  columns: *Dragonfly
  has: {spec: {replicas: 3}, status: {phase: RollingUpdate}}
- of: dragonflydb.io/v1alpha1 Dragonfly
  ready: false
  from: dragonflydb/dragonfly-operator internal/controller/dragonfly_controller.go
  columns: *Dragonfly
  has: {spec: {replicas: 2}, status: {phase: ready, isRollingUpdate: true}}
