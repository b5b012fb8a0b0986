package engine

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// localChart is a chart in a folder of the test's own.
type localChart struct {
	*fixture
	folder string
}

// newChart writes a chart. A template is text or an object.
func newChart(t *testing.T, templates ...any) localChart { return chartIn(newFixture(t), templates...) }

func chartIn(f *fixture, templates ...any) localChart {
	c := localChart{f, f.TempDir()}
	c.NoError(os.Mkdir(filepath.Join(c.folder, "templates"), 0o700))
	c.write("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
	c.write("templates/settings.yaml", tree.JSON(k8s.ConfigMap("settings", M{"of": "{{ .Values | keys | len }}"})))
	for i, template := range templates {
		text, isText := template.(string)
		if !isText {
			text = tree.JSON(template)
		}
		c.write(fmt.Sprintf("templates/%d.yaml", i), text)
	}
	return c
}

func (c localChart) write(name, text string) string {
	path := filepath.Join(c.folder, name)
	c.NoError(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// with returns the program of one release, which waits for nothing but its hooks.
func (c localChart) with(values, inputs M) program {
	all := M{"charts": L{M{"name": "shop", "chart": c.folder, "values": values}}}
	maps.Copy(all, inputs)
	declared := declaring(all)
	delete(declared["OrderedManifest::app"], "yaml")
	return declared
}

func (c localChart) installs(values, inputs M) { c.NoError(c.up(c.Ctx, c.with(values, inputs))) }

func onlyIf(condition string, object M) string {
	return "{{ if " + condition + " }}\n" + tree.JSON(object) + "\n{{ end }}\n"
}

var login = k8s.Secret("login", M{"password": "{{ randAlphaNum 24 }}"})

const lacksLogin = `not (lookup "v1" "Secret" .Release.Namespace "login")`

func TestAnUpgradeNeverPrunesAHookOfAChartThatStays(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ condition, events string }{
		"rendered only at install":     {".Release.IsInstall", "pre-install"},
		"rendered while it is missing": {lacksLogin, "pre-install"},
		"and at an upgrade too":        {lacksLogin, "pre-install,pre-upgrade"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newChart(t, onlyIf(test.condition, k8s.Annotated(login, "helm.sh/hook", test.events)))
			c.installs(M{}, nil)
			password := c.Get(login, "data")
			c.Contains(c.previews(c.with(M{"a": 1}, nil)), "/login: it is a hook of a chart that stays")
			for _, values := range []M{{"a": 1}, {"a": 1, "b": 2}} {
				c.installs(values, nil)
				c.Equal(password, c.Get(login, "data"))
			}
			c.applies(nil)
			c.Nil(c.Find(login), "it goes with its chart")
		})
	}
}

func TestAGeneratedPasswordIsKeptAsLongAsItsChartsStorage(t *testing.T) {
	t.Parallel()
	made := named("data-db-0", data)
	for name, test := range map[string]struct {
		storage, claim M
		operate        func(localChart)
	}{
		"a claim":                 {data, data, func(localChart) {}},
		"a claim that Helm keeps": {k8s.Annotated(data, "helm.sh/resource-policy", "keep"), data, func(localChart) {}},
		"a StatefulSet's claim":   {statefulSet("Retain"), made, func(c localChart) { c.creates(made) }},
		"an operator's claim":     {widget("db"), data, func(c localChart) { c.createsFor(widget("db"), data) }},
	} {
		t.Run(name, func(t *testing.T) {
			given := k8s.Secret("given", M{"user": "admin"})
			const db = ".Values.db"
			c := newChart(t, onlyIf(db, test.storage), onlyIf(db, login), onlyIf(db, given))
			c.installs(M{"db": true}, nil)
			test.operate(c)
			c.installs(M{}, nil)
			c.Contains(c.said(), "/login is kept: its generated values may be the only passwords to")
			c.NotNil(c.Find(login))
			c.Nil(c.Find(given))

			c.NoError(c.Cluster.Client.Delete(c.Ctx, c.Place(test.claim)))
			c.installs(M{"a": 1}, nil)
			c.Nil(c.Find(login))
		})
	}
}

func TestAGeneratedPasswordGoesWithItsStorageOrWhileThatIsDeclared(t *testing.T) {
	c := newChart(t, onlyIf(".Values.storage", data), onlyIf(".Values.login", login))
	c.installs(M{"storage": true, "login": true}, nil)
	c.installs(M{"storage": true}, nil)
	c.Nil(c.Find(login))

	c.installs(M{"storage": true, "login": true}, nil)
	c.installs(M{}, deleting(data))
	c.Nil(c.Find(data))
	c.Nil(c.Find(login))
}

func TestAChartsSourceThatHasBecomeBlankChangesNothing(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ values, file, text, refusal string }{
		"values that keep an object": {"web: true", "prod.yaml", "", "would prune Deployment"},
		"values that set a field":    {"mode: safe", "prod.yaml", "# failed\n", "no value is left in"},
		"a null":                     {"mode: safe", "prod.yaml", "null\n", "no value is left in"},
		"a template":                 {"web: true", "templates/0.yaml", "", "would prune Deployment"},
		"an empty map":               {"mode: safe", "prod.yaml", "{}\n", ""},
	} {
		t.Run(name, func(t *testing.T) {
			c := newChart(t, onlyIf(".Values.web", web))
			entry := M{"name": "shop", "chart": c.folder, "valueFiles": L{c.write("prod.yaml", test.values)}}
			release := c.with(nil, M{"charts": L{entry}})
			c.NoError(c.up(c.Ctx, release))
			c.write(test.file, test.text)
			if err := c.up(c.Ctx, release); test.refusal == "" {
				c.NoError(err)
			} else {
				c.ErrorContains(err, test.refusal)
				c.ErrorContains(err, test.file)
			}
		})
	}
}
