package tests

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// recording is what a release wrote for a program, to the state and to the cluster.
type recording struct {
	State   M
	Objects []M
}

const recordedServer = "http://recorded.invalid"

// Each folder has a program, and the recording that the test makes when there is none. Never edit or remove one.
func TestWhatAReleaseWroteLoadsPreviewsCleanAndIsDestroyed(t *testing.T) {
	folders, err := filepath.Glob("testdata/released/*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			needsControllerManager(t)
			text, err := os.ReadFile(filepath.Join(folder, "Pulumi.yaml"))
			require.NoError(t, err)
			var project M
			require.NoError(t, yaml.Unmarshal(text, &project))
			f := newFixtureOn(t, shared, func(f *fixture) {
				f.usesPassphrase()
				// Digests cover the namespace, so it is the same in every run.
				f.ns = project["name"].(string)
				f.create(namespace(f.ns))
				f.NoError(f.stack.WriteProject(project))
			})
			file := filepath.Join(folder, "recording.json")
			if text, err = os.ReadFile(file); os.IsNotExist(err) && *update {
				f.record(file)
				return
			}
			f.NoError(err)
			objects := f.restore(string(text))

			f.start("preview", "--expect-no-changes").succeeds()
			f.start("refresh", "--expect-no-changes").succeeds()
			f.upChangesNothing()
			f.destroy()
			for _, object := range objects {
				f.Equal(strings.HasPrefix(nameOf(object), "kept"), f.find(object) != nil, nameOf(object))
			}
		})
	}
}

func (f *fixture) record(file string) {
	f.up()
	var recorded recording
	f.NoError(json.Unmarshal([]byte(f.command("stack", "export", "--show-secrets")), &recorded.State))
	for _, resource := range at(recorded.State, "deployment", "resources").(L) {
		delete(resource.(M), "sourcePosition")
		delete(resource.(M), "stackTrace")
	}
	for _, kind := range []M{configMap("", nil), secret("", nil), widget("")} {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(toUnstructured(kind).GroupVersionKind())
		f.NoError(f.cluster.Client.List(f.ctx, list, client.InNamespace(f.ns), client.HasLabels{"recorded"}))
		for _, object := range list.Items {
			recorded.Objects = append(recorded.Objects, object.Object)
		}
	}
	text, err := json.MarshalIndent(recorded, "", "  ")
	f.NoError(err)
	f.NoError(os.WriteFile(file, []byte(strings.ReplaceAll(string(text), f.proxy.URL(), recordedServer)+"\n"), 0o600))
}

// restore puts back the objects, with their field managers, and the state with the UIDs that they now have.
func (f *fixture) restore(text string) []M {
	var recorded recording
	f.NoError(json.Unmarshal([]byte(text), &recorded))
	f.NotEmpty(recorded.Objects)
	renewed := []string{recordedServer, f.proxy.URL()}
	for _, object := range recorded.Objects {
		restored := toUnstructured(object)
		oldUID, managers := restored.GetUID(), restored.GetManagedFields()
		restored.SetUID("")
		restored.SetResourceVersion("")
		f.NoError(f.cluster.Client.Create(f.ctx, restored))
		f.edit(object, M{"metadata": M{"managedFields": managers}})
		renewed = append(renewed, string(oldUID), string(restored.GetUID()))
	}
	f.writeFile("state.json", strings.NewReplacer(renewed...).Replace(toJSON(recorded.State)))
	f.command("stack", "import", "--file", "state.json")
	return recorded.Objects
}
