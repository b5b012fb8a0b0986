# Model-labelled, and written from the source that each entry names.
- of: kappctrl.k14s.io/v1alpha1 App
  ready: true
  from: carvel-dev/kapp-controller pkg/app/app_reconcile.go
  columns: &App
    Description: ".status.friendlyDescription"
    Since-Deploy: ".status.deploy.startedAt"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {serviceAccountName: deployer}
    status:
      observedGeneration: 2
      conditions: [{type: ReconcileSucceeded, status: "True"}]
      friendlyDescription: Reconcile succeeded
      fetch: {exitCode: 0, startedAt: "2026-03-01T10:00:00Z", updatedAt: "2026-03-01T10:04:00Z"}
      template: {exitCode: 0, updatedAt: "2026-03-01T10:04:00Z"}
      deploy: {exitCode: 0, startedAt: "2026-03-01T10:00:00Z", updatedAt: "2026-03-01T10:04:00Z", finished: true}
      consecutiveReconcileSuccesses: 3
- of: kappctrl.k14s.io/v1alpha1 App
  ready: false
  from: carvel-dev/kapp-controller pkg/app/app_reconcile.go
  columns: *App
  has:
    spec: {serviceAccountName: deployer}
    status:
      observedGeneration: 2
      conditions: [{type: Reconciling, status: "True"}]
      friendlyDescription: Reconciling
      fetch: {exitCode: 0, startedAt: "2026-03-01T10:00:00Z", updatedAt: "2026-03-01T10:04:00Z"}
      template: {exitCode: 0, updatedAt: "2026-03-01T10:04:00Z"}
      deploy: {exitCode: 0, startedAt: "2026-03-01T10:00:00Z", updatedAt: "2026-03-01T10:04:00Z", finished: false}
- of: kappctrl.k14s.io/v1alpha1 App
  ready: false
  from: carvel-dev/kapp-controller pkg/app/app_reconcile.go
  columns: *App
  has:
    spec: {serviceAccountName: deployer}
    status:
      observedGeneration: 2
      conditions: [{type: ReconcileFailed, status: "True", message: exit status 1}]
      friendlyDescription: "Reconcile failed: exit status 1"
      usefulErrorMessage: a Deployment timed out
      fetch: {exitCode: 0, startedAt: "2026-03-01T10:00:00Z", updatedAt: "2026-03-01T10:04:00Z"}
      template: {exitCode: 0, updatedAt: "2026-03-01T10:04:00Z"}
      deploy:
        exitCode: 1
        startedAt: "2026-03-01T10:00:00Z"
        updatedAt: "2026-03-01T10:04:00Z"
        finished: true
        error: exit status 1
        stderr: a Deployment timed out
      consecutiveReconcileFailures: 2
- of: packaging.carvel.dev/v1alpha1 PackageInstall
  ready: true
  from: carvel-dev/kapp-controller pkg/packageinstall/packageinstall.go
  columns: &PackageInstall
    Package name: ".spec.packageRef.refName"
    Package version: ".status.version"
    Description: ".status.friendlyDescription"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {packageRef: {refName: web.example.com, versionSelection: {constraints: ">=1.2.0"}}}
    status:
      observedGeneration: 2
      conditions: [{type: ReconcileSucceeded, status: "True"}]
      friendlyDescription: Reconcile succeeded
      version: "1.2.0"
      lastAttemptedVersion: "1.2.0"
- of: packaging.carvel.dev/v1alpha1 PackageInstall
  ready: false
  from: carvel-dev/kapp-controller pkg/packageinstall/packageinstall.go
  columns: *PackageInstall
  has:
    spec: {packageRef: {refName: web.example.com, versionSelection: {constraints: ">=1.2.0"}}}
    status:
      observedGeneration: 2
      conditions: [{type: Reconciling, status: "True"}]
      friendlyDescription: Reconciling
      version: "1.2.0"
      lastAttemptedVersion: "1.2.0"
- of: packaging.carvel.dev/v1alpha1 PackageInstall
  ready: false
  from: carvel-dev/kapp-controller pkg/packageinstall/packageinstall.go
  columns: *PackageInstall
  has:
    spec: {packageRef: {refName: web.example.com, versionSelection: {constraints: ">=1.2.0"}}}
    status:
      observedGeneration: 2
      conditions: [{type: ReconcileFailed, status: "True", message: exit status 1}]
      friendlyDescription: "Reconcile failed: exit status 1"
      usefulErrorMessage: the values do not fit the schema
      version: "1.2.0"
      lastAttemptedVersion: "1.2.0"
- of: packaging.carvel.dev/v1alpha1 PackageRepository
  ready: true
  from: carvel-dev/kapp-controller pkg/pkgrepository/app_reconcile.go
  columns: &PackageRepository {Age: ".metadata.creationTimestamp", Description: ".status.friendlyDescription"}
  has:
    spec: {fetch: {imgpkgBundle: {image: "registry.example.com/repo:1"}}}
    status:
      observedGeneration: 2
      conditions: [{type: ReconcileSucceeded, status: "True"}]
      friendlyDescription: Reconcile succeeded
      fetch: {exitCode: 0, startedAt: "2026-03-01T10:00:00Z", updatedAt: "2026-03-01T10:04:00Z"}
      template: {exitCode: 0, updatedAt: "2026-03-01T10:04:00Z"}
      deploy: {exitCode: 0, startedAt: "2026-03-01T10:00:00Z", updatedAt: "2026-03-01T10:04:00Z", finished: true}
      consecutiveReconcileSuccesses: 3
- of: packaging.carvel.dev/v1alpha1 PackageRepository
  ready: false
  from: carvel-dev/kapp-controller pkg/pkgrepository/app_reconcile.go
  columns: *PackageRepository
  has:
    spec: {fetch: {imgpkgBundle: {image: "registry.example.com/repo:1"}}}
    status:
      observedGeneration: 2
      conditions: [{type: ReconcileFailed, status: "True", message: exit status 1}]
      friendlyDescription: "Reconcile failed: exit status 1"
      usefulErrorMessage: the image was not found
      fetch:
        exitCode: 1
        startedAt: "2026-03-01T10:00:00Z"
        updatedAt: "2026-03-01T10:04:00Z"
        error: exit status 1
        stderr: the image was not found
      consecutiveReconcileFailures: 1
