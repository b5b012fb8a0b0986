version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    lll:
      line-length: 120
      tab-width: 4
    # These hold the directions of docs/contributing/architecture.md.
    depguard:
      rules:
        only-the-provider-knows-pulumi:
          files: ["**/provider/internal/**", "**/provider/cmd/kubewait/**"]
          deny:
            - pkg: github.com/pulumi/
              desc: only package provider translates for Pulumi
        only-cluster-talks-to-kubernetes:
          files: ["**/provider/**", "!**/provider/internal/cluster/**"]
          list-mode: lax
          # This one only names the Go type of each kind.
          allow: [k8s.io/client-go/kubernetes/scheme]
          deny:
            - pkg: k8s.io/client-go
              desc: go through package cluster
        pure-packages-do-no-io:
          files:
            - "**/provider/internal/value/*.go"
            - "**/provider/internal/manifest/*.go"
            - "**/provider/internal/dialect/*.go"
            - "**/provider/internal/graph/*.go"
            - "**/provider/internal/plan/*.go"
            - "**/provider/internal/ready/*.go"
            - "**/provider/internal/inventory/*.go"
            - "**/provider/internal/fields/*.go"
            - "**/provider/internal/redact/*.go"
            - "**/provider/internal/report/*.go"
            - "**/provider/internal/diff/*.go"
            - "!$test"
          deny:
            - {pkg: os, desc: this package is pure}
            - {pkg: net$, desc: this package is pure}
            - {pkg: net/http, desc: this package is pure}
            - {pkg: log, desc: this package is pure}
            - {pkg: syscall, desc: this package is pure}

        # Each package may import, of ours, only what its rule allows.
        value:
          files: ["**/provider/internal/value/*.go", "!$test"]
          list-mode: lax
          deny: &ours
            - pkg: github.com/pulumi-kubewait/
              desc: docs/contributing/architecture.md has the directions
        graph:
          files: ["**/provider/internal/graph/*.go", "!$test"]
          list-mode: lax
          deny: *ours
        panics:
          files: ["**/provider/internal/panics/*.go", "!$test"]
          list-mode: lax
          deny: *ours
        manifest:
          files: ["**/provider/internal/manifest/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        redact:
          files: ["**/provider/internal/redact/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        ready:
          files: ["**/provider/internal/ready/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        source:
          files: ["**/provider/internal/source/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        dialect:
          files: ["**/provider/internal/dialect/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        fields:
          files: ["**/provider/internal/fields/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        inventory:
          files: ["**/provider/internal/inventory/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        plan:
          files: ["**/provider/internal/plan/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        peers:
          files: ["**/provider/internal/peers/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
          deny: *ours
        report:
          files: ["**/provider/internal/report/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        cluster:
          files: ["**/provider/internal/cluster/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        kubectl:
          files: ["**/provider/internal/cluster/kubectl/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        await:
          files: ["**/provider/internal/await/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        diff:
          files: ["**/provider/internal/diff/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        schedule:
          files: ["**/provider/internal/schedule/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        prune:
          files: ["**/provider/internal/prune/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        apply:
          files: ["**/provider/internal/apply/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        patch:
          files: ["**/provider/internal/patch/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        rollout:
          files: ["**/provider/internal/rollout/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        record:
          files: ["**/provider/internal/record/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours
        engine:
          files: ["**/provider/internal/engine/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source
            - github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value
          deny: *ours

        front-ends-go-through-the-engine:
          files:
            - "**/provider/**"
            - "!**/provider/internal/**"
          deny:
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply
              desc: go through package engine
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune
              desc: go through package engine
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout
              desc: go through package engine
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule
              desc: go through package engine
        stored-is-below-resources:
          files:
            - "**/provider/stored/*.go"
          deny:
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/resources
              desc: it imports stored
        resources-are-below-program:
          files:
            - "**/provider/stored/*.go"
            - "**/provider/resources/*.go"
          deny:
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/program
              desc: it imports stored and resources

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
