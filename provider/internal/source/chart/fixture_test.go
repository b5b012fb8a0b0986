package chart

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestMain(m *testing.M) {
	ServeIfWorker()
	os.Exit(m.Run())
}

type fields = map[string]any

// fakeCluster holds plain objects.
type fakeCluster struct{ objects []any }

func (*fakeCluster) Capabilities(context.Context) (string, []string, error) {
	return "v1.33.4-gke.1", []string{"v1", "live.example/v1"}, nil
}

func (c *fakeCluster) Find(_ context.Context, target manifest.Target) (found []*unstructured.Unstructured, _ error) {
	for _, tree := range c.objects {
		object := &unstructured.Unstructured{Object: value.Fields(tree)}
		if cmp.Or(target.Name, object.GetName()) == object.GetName() && object.GetKind() == target.Kind &&
			target.Selects(object.GetLabels()) {
			found = append(found, object)
		}
	}
	return found, nil
}

// project is a chart in a folder, with a cluster and with what the last rendering left.
type project struct {
	*require.Assertions
	t        testing.TB
	release  Release
	renderer Renderer
	cluster  *fakeCluster
}

func newProject(t *testing.T, files map[string]string) *project {
	t.Parallel()
	return projectFor(t, files)
}

func projectFor(t testing.TB, files map[string]string) *project {
	p := &project{Assertions: require.New(t), t: t, cluster: &fakeCluster{}}
	p.release = Release{Name: "shop", Namespace: "prod", Chart: t.TempDir()}
	p.renderer.Connect = func() (Cluster, error) { return p.cluster, nil }
	p.write("Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}")
	for name, text := range files {
		p.write(name, text)
	}
	return p
}

func (p *project) write(name, text string) {
	path := filepath.Join(p.release.Chart, name)
	p.NoError(os.MkdirAll(filepath.Dir(path), 0o700))
	p.NoError(os.WriteFile(path, []byte(text), 0o600))
}

func (p *project) try() Result { return p.renderer.Render(p.t.Context(), []Release{p.release})[0] }

// render returns the marked objects by name, and remembers nothing.
func (p *project) render() fields {
	result := p.try()
	p.NoError(result.Err)
	return byName(result.Rendering)
}

// deploy renders, and leaves the cluster and the stored rendering as a successful update does.
func (p *project) deploy() fields {
	result := p.try()
	p.NoError(result.Err)
	stored, err := Unpack(result.Rendering.Pack())
	p.NoError(err)
	p.Equal(result.Rendering.Documents, stored.Documents)
	p.renderer.Previous = map[string]*Rendering{p.release.Name: stored}
	p.cluster.objects = nil
	for _, document := range stored.Documents {
		p.cluster.objects = append(p.cluster.objects, withFoldedData(value.Plain(document.Tree)))
	}
	return byName(stored)
}

// upgrade is deploy with new triggers.
func (p *project) upgrade() fields {
	p.renderer.Triggers = append(value.Items(p.renderer.Triggers), true)
	return p.deploy()
}

func byName(rendering *Rendering) fields {
	objects := fields{}
	for _, document := range rendering.Documents {
		objects[value.Text(value.Plain(document.Tree), "metadata", "name")] = document.Tree
	}
	return objects
}

// configMap is a template with one ConfigMap, whose data has the given lines.
func configMap(name string, lines ...string) string {
	text := "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\ndata:\n"
	for _, line := range lines {
		text += "  " + line + "\n"
	}
	return text
}

// dataOf returns an object's data, without marks.
func dataOf(objects fields, name string) map[string]string {
	return value.Texts(value.Plain(objects[name]), "data")
}

// secretKeys lists the keys of an object's data whose values are marked.
func secretKeys(objects fields, name string) (keys []string) {
	for key, entry := range value.Fields(value.MarkLeaves(objects[name]), "data") {
		if value.HasHidden(entry) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}
