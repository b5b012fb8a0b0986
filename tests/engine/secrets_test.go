package engine

import (
	"net/http"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAGeneratedValueThatIsLookedUpInAWorkloadStaysSecret(t *testing.T) {
	t.Parallel()
	const find = `{{ $token := "" }}{{ with lookup "apps/v1" "Deployment" .Release.Namespace "web" }}` +
		`{{ $token = (first (first .spec.template.spec.containers).env).value }}` +
		`{{ else }}{{ $token = randAlphaNum 20 }}{{ end }}` + "\n"
	for name, next := range map[string]func(program) program{
		"at an upgrade": func(same program) program { return same }, "after a rename": renamed,
	} {
		t.Run(name, func(t *testing.T) {
			c := newChart(t, find+tree.JSON(k8s.WithContainer(web, "env", L{variable("TOKEN", "{{ $token }}")})))
			c.installs(M{}, nil)
			token := c.Get(web, under(container, "env", 0, "value")...)
			c.NoError(c.up(c.Ctx, next(c.with(M{"a": 1}, nil))))
			c.Equal(token, c.Get(web, under(container, "env", 0, "value")...))
			c.NotContains(c.plainState(), token)
			c.Contains(c.plainState(), "TOKEN")
		})
	}
}

// plainState returns all that is stored with no encryption.
func (f *fixture) plainState() string {
	var plain L
	for _, state := range f.snapshot() {
		for _, stored := range []property.Map{state.inputs, state.outputs} {
			plain = append(plain, resource.ToResourcePropertyMap(stored).MapRepl(nil,
				func(v resource.PropertyValue) (any, bool) { return "[secret]", v.IsSecret() }))
		}
	}
	return tree.JSON(plain)
}

func TestAPartThatAChartCutsOutOfASecretIsMasked(t *testing.T) {
	c := newChart(t, k8s.ConfigMap("args", M{"all": "--login {{ splitList `|` .Values.pair | last }} --verbose"}))
	c.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if isApply(r) {
			testcluster.Refuse(w, http.StatusBadRequest, "wrong login Canary-5Rt2")
			return
		}
		next.ServeHTTP(w, r)
	})
	pair := resource.MakeSecret(resource.NewProperty("app|Canary-5Rt2")).SecretValue()
	c.ErrorContains(c.up(c.Ctx, c.with(M{"pair": pair}, nil)), "wrong login [secret]")
}

func TestAPreviewDoesNotQuoteWhatADroppedBindingHasLeft(t *testing.T) {
	f := newFixture(t)
	f.serverPreview = true
	f.creates(k8s.Secret("db", M{"password": "Canary-3Hn6"}))
	bound := M{"liveBindings": M{
		"password": M{"kind": "Secret", "name": "db", "external": true, "value": "data.password"},
	}}
	f.applies(bound, k8s.ConfigMap("conf", M{"url": "pg://app:${password}@old"}))
	f.editAs("kubectl-edit", configMap("conf"), M{"data": M{"url": "pg://app:Canary-3Hn6@new"}})
	preview := f.previews(declaring(nil, k8s.ConfigMap("conf", M{"url": "pg://app@new"})))
	f.Contains(preview, "data.url differs in the cluster")
	f.NotContains(preview, "Canary")
}
