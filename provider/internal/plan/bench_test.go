package plan

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
)

// application has five objects. Its arguments are a name and a wave.
const application = `---
apiVersion: v1
kind: ConfigMap
metadata:
  name: %[1]s
data:
  LOG_LEVEL: info
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: %[1]s
  annotations:
    kubewait/ready-when: status.conditions.exists(c, c.type == 'Ready')
spec:
  secretStoreRef:
    name: vault
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: %[1]s
---
apiVersion: v1
kind: Service
metadata:
  name: %[1]s
  annotations:
    argocd.argoproj.io/sync-wave: "%[2]d"
spec:
  selector:
    app: %[1]s
  ports:
    - port: 80
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: %[1]s
  annotations:
    argocd.argoproj.io/sync-wave: "%[2]d"
spec:
  selector:
    matchLabels:
      app: %[1]s
  template:
    metadata:
      labels:
        app: %[1]s
    spec:
      serviceAccountName: %[1]s
      containers:
        - name: app
          image: shop/%[1]s:1.0
          envFrom:
            - configMapRef:
                name: %[1]s
            - secretRef:
                name: %[1]s
`

// BenchmarkPlan10000 goes from text to a plan.
func BenchmarkPlan10000(b *testing.B) {
	var text strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&text, application, fmt.Sprint("app-", i), i%10)
	}
	for b.Loop() {
		var set source.Set
		set.AddYAML("yaml", text.String(), false)
		set.Place(manifest.KnownScopes(set.Objects), "shop")
		p, problems := Build(set.Objects, nil, Options{Namespace: "shop"})
		require.Empty(b, problems)
		require.Len(b, p.Items, 10000)
	}
}
