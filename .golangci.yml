version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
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
          deny:
            - pkg: k8s.io/client-go
              desc: go through package cluster
        leaves-import-nothing-of-ours:
          files: ["**/provider/internal/graph/**", "**/provider/internal/manifest/**", "**/provider/internal/ready/**"]
          deny:
            - pkg: github.com/pulumi-kubewait/
              desc: graph, manifest and ready stand alone
        a-plan-needs-no-cluster:
          files: ["**/provider/internal/plan/**"]
          deny:
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster
              desc: data goes from plan to rollout, never back
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout
              desc: data goes from plan to rollout, never back
        cluster-holds-no-policy:
          files: ["**/provider/internal/cluster/**"]
          deny:
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan
              desc: rollout joins plan and cluster
            - pkg: github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready
              desc: rollout joins ready and cluster

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
