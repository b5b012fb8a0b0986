package bundles

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/bundles/standin"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func loadBundle(t *testing.T, conf string, manifests ...M) (*standin.Bundle, error) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "all.yaml"), []byte(k8s.Documents(manifests...)), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "bundle.conf"), []byte(conf), 0o600))
	return standin.Load(folder)
}

func TestAMistakeInBundleConfIsAnError(t *testing.T) {
	for conf, message := range map[string]string{
		"objects: [{match: Deployment/wbe}]":                  `"Deployment/wbe" matches no object`,
		"objects: [{match: Deployment/*, needs: [Secret/*]}]": `"Secret/*" matches no object`,
		"objects: [{match: Deployment/*, crash: true}]":       `unknown field "crash"`,
	} {
		_, err := loadBundle(t, conf, k8s.Deployment("web"))
		require.ErrorContains(t, err, message)
	}
}

// A bundle that comes up shows nothing about order, unless the stand-ins would have refused another one.
func TestStandInsDoNothingBeforeTheirContainerCould(t *testing.T) {
	t.Parallel()
	sandbox.NeedsControllerManager(t)
	const rbac = "rbac.authorization.k8s.io"
	inDefault := func(manifest M) M { return k8s.InNamespace("default", manifest) }
	settings := inDefault(k8s.SmallConfigMap("settings"))
	operator := inDefault(k8s.Deployment("operator"))
	service := inDefault(k8s.Service("operator"))
	secret := inDefault(k8s.Secret("password", nil))
	app := k8s.WithContainer(k8s.Deployment("app"), "envFrom", L{M{"secretRef": M{"name": "password"}}})
	widget := inDefault(k8s.Widget("db"))
	binding := k8s.Object(rbac+"/v1", "ClusterRoleBinding", "operator", M{
		"roleRef":  M{"apiGroup": rbac, "kind": "ClusterRole", "name": "cluster-admin"},
		"subjects": L{M{"kind": "ServiceAccount", "namespace": "default", "name": "default"}},
	})
	webhook := k8s.Object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "widgets", M{
		"webhooks": L{M{
			"name": "widgets.example.com", "sideEffects": "None", "admissionReviewVersions": L{"v1"},
			"clientConfig": M{"service": M{"namespace": "default", "name": "operator", "port": 80}},
			"rules": L{M{
				"operations": L{"*"}, "apiGroups": L{k8s.TestGroup}, "apiVersions": L{"*"}, "resources": L{"widgets"},
			}},
		}},
	})
	bundle, err := loadBundle(t, "objects: [{match: Deployment/operator, needs: [ConfigMap/settings]}]",
		settings, operator, service, app, widget, binding, webhook)
	require.NoError(t, err)
	world, err := standin.Start(bundle)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, world.Stop()) })
	f := harness.NewOn(t, world.Cluster, nil)
	f.InstallCRDs(k8s.CRDOf(widget))
	awaitStuck := func(reason string) {
		f.True(world.AwaitStuck(f.Ctx, reason), "%q is not in %q", reason, world.Stuck())
	}

	f.Create(widget, webhook, service, operator)
	awaitStuck("ConfigMap/settings does not exist")
	another := f.Place(inDefault(k8s.Widget("another")))
	f.ErrorContains(world.Cluster.Client.Create(f.Ctx, another), "failed calling webhook")

	f.Create(settings)
	awaitStuck("may update widgets")
	f.Missing(secret)
	f.Nil(f.Get(widget, "status"))

	f.Create(binding)
	f.Await(secret)
	f.AwaitThat(widget, func(live M) bool { return tree.At(live, "status") != nil })

	change := client.RawPatch(types.MergePatchType, []byte(`{"spec": {"changed": true}}`))
	f.NoError(world.Cluster.Client.Patch(f.Ctx, f.Place(widget), change))
	f.AwaitThat(widget, func(live M) bool {
		return tree.JSON(tree.At(live, "status", "conditions", 0, "observedGeneration")) == "2"
	})
}
