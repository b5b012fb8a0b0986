package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// recording is what a release wrote for a program, to the state and to the cluster.
type recording struct {
	State   M
	Objects []M
}

const recordedServer = "http://recorded.invalid"

// Each folder has a program, and the recording that the test makes when there is none. Never edit or remove one.
// It may also have existing.yaml, an object that was there first, and Next.yaml, an update that changes no data.
func TestWhatAReleaseWroteLoadsPreviewsCleanIsUpdatedAndIsDestroyed(t *testing.T) {
	t.Parallel()
	folders, err := filepath.Glob("testdata/released/*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			sandbox.NeedsControllerManager(t)
			text, err := os.ReadFile(filepath.Join(folder, "Pulumi.yaml"))
			require.NoError(t, err)
			var project M
			require.NoError(t, yaml.Unmarshal(text, &project))
			f := harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) {
				f.UsePassphrase()
				// Digests cover the namespace, so it is the same in every run.
				f.NS = project["name"].(string)
				f.Create(k8s.Namespace(f.NS))
				f.NoError(os.Remove(filepath.Join(f.Stack.Project, "Pulumi.yaml")))
				f.NoError(os.CopyFS(f.Stack.Project, os.DirFS(folder)))
				f.NoError(f.Stack.WriteProject(project))
			})
			file := filepath.Join(folder, "recording.json")
			text, err = os.ReadFile(file)
			if os.IsNotExist(err) && *update {
				if existing := readIfThere(f, folder, "existing.yaml"); existing != nil {
					f.Create(existing)
				}
				record(f, file)
				return
			}
			f.NoError(err)
			objects := restore(f, string(text))

			f.Start("preview", "--expect-no-changes").Succeeds()
			f.Start("refresh", "--expect-no-changes").Succeeds()
			f.UpChangesNothing()
			if next := readIfThere(f, folder, "Next.yaml"); next != nil {
				f.NoError(f.Stack.WriteProject(next))
				f.Up("1 updated")
				for _, object := range objects {
					f.Exists(object)
					if !isOfRecord(object) {
						f.Equal(object["data"], f.Get(object, "data"), k8s.NameOf(object))
					}
				}
				if f.OutputsOf("app")["inventory"] != nil {
					f.Exits(0, "history app -n "+f.NS, "succeeded")
				}
				if slices.ContainsFunc(objects, isOfRecord) {
					f.Exits(0, "rollback app --yes -n "+f.NS, "back at revision 1")
				}
			}
			f.Destroy()
			if existing := readIfThere(f, folder, "existing.yaml"); existing != nil {
				f.Equal(existing["data"], f.Get(existing, "data"))
			}
			for _, object := range objects {
				f.Equal(strings.HasPrefix(k8s.NameOf(object), "kept"), f.Find(object) != nil, k8s.NameOf(object))
			}
		})
	}
}

func isOfRecord(object M) bool { return strings.HasPrefix(k8s.NameOf(object), "kubewait.") }

func readIfThere(f *harness.Fixture, folder, name string) (parsed M) {
	text, err := os.ReadFile(filepath.Join(folder, name))
	if !os.IsNotExist(err) {
		f.NoError(err)
		f.NoError(yaml.Unmarshal(text, &parsed))
	}
	return parsed
}

func record(f *harness.Fixture, file string) {
	f.Up()
	var recorded recording
	f.NoError(json.Unmarshal([]byte(f.Pulumi("stack", "export", "--show-secrets")), &recorded.State))
	for _, resource := range tree.At(recorded.State, "deployment", "resources").(L) {
		delete(resource.(M), "sourcePosition")
		delete(resource.(M), "stackTrace")
	}
	for _, kind := range []M{k8s.ConfigMap("", nil), k8s.Secret("", nil), k8s.Widget(""), pendingClaim("")} {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(k8s.ToUnstructured(kind).GroupVersionKind())
		f.NoError(f.Cluster.Client.List(f.Ctx, list, client.InNamespace(f.NS), client.HasLabels{"recorded"}))
		for _, object := range list.Items {
			recorded.Objects = append(recorded.Objects, object.Object)
		}
	}
	recorded.Objects = slices.Concat(recorded.Objects, f.Records(f.NS), f.Revisions(f.NS))
	text, err := json.MarshalIndent(recorded, "", "  ")
	f.NoError(err)
	f.NoError(os.WriteFile(file, []byte(strings.ReplaceAll(string(text), f.Proxy.URL(), recordedServer)+"\n"), 0o600))
}

// restore puts back the objects, with their field managers, and the state with the UIDs that they now have.
func restore(f *harness.Fixture, text string) []M {
	var recorded recording
	f.NoError(json.Unmarshal([]byte(text), &recorded))
	f.NotEmpty(recorded.Objects)
	renewed := []string{recordedServer, f.Proxy.URL()}
	for _, object := range recorded.Objects {
		restored := k8s.ToUnstructured(object)
		oldUID := restored.GetUID()
		managers := restored.GetManagedFields()
		restored.SetUID("")
		restored.SetResourceVersion("")
		f.NoError(f.Cluster.Client.Create(f.Ctx, restored))
		f.Patch(object, M{"metadata": M{"managedFields": managers}})
		renewed = append(renewed, string(oldUID), string(restored.GetUID()))
	}
	replacer := strings.NewReplacer(renewed...)
	for _, resource := range tree.At(recorded.State, "deployment", "resources").(L) {
		if memory, ok := tree.At(resource, "outputs", "__kubewait").(M); ok && memory["packed"] != nil {
			memory["packed"] = replaceInPacked(f, memory["packed"].(string), replacer)
		}
	}
	f.WriteFile("state.json", replacer.Replace(tree.JSON(recorded.State)))
	f.Pulumi("stack", "import", "--file", "state.json")
	return recorded.Objects
}

// replaceInPacked edits a text that is gzipped, and in base64.
func replaceInPacked(f *harness.Fixture, packed string, replacer *strings.Replacer) string {
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	f.NoError(err)
	text, err := io.ReadAll(reader)
	f.NoError(err)
	var repacked bytes.Buffer
	writer := gzip.NewWriter(&repacked)
	_, err = replacer.WriteString(writer, string(text))
	f.NoError(errors.Join(err, writer.Close()))
	return base64.StdEncoding.EncodeToString(repacked.Bytes())
}
