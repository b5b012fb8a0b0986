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
    # These hold the directions of docs/architecture.md.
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
            - "!$test"
          deny:
            - {pkg: os, desc: this package is pure}
            - {pkg: net$, desc: this package is pure}
            - {pkg: net/http, desc: this package is pure}
            - {pkg: log, desc: this package is pure}
            - {pkg: syscall, desc: this package is pure}

        # Each package may import, of ours, only what its rule allows. rollout joins them all.
        value:
          files: ["**/provider/internal/value/*.go", "!$test"]
          list-mode: lax
          deny: &ours
            - pkg: github.com/pulumi-kubewait/
              desc: docs/architecture.md has the directions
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

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
