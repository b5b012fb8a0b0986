package await

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// playedLogs is a cluster whose watch sees some Pods, and whose list, once the wait has ended, others.
type playedLogs struct {
	Cluster
	watched, listed []*unstructured.Unstructured
	// logs are by "pod/container", with " previous" or " follow" after it. One that ends in "!" breaks off there.
	logs map[string]string
}

func (playedLogs) Kind(context.Context, manifest.Target) (cluster.Kind, error) {
	return cluster.Kind{}, nil
}

func (playedLogs) Get(context.Context, cluster.Kind, manifest.ID) (*unstructured.Unstructured, error) {
	return nil, apierrors.NewForbidden(schema.GroupResource{Resource: "secrets"}, "db",
		errors.New(`User "ci" cannot get resource "secrets" in API group ""`))
}

func (c playedLogs) List(context.Context, cluster.Kind, manifest.Target) ([]*unstructured.Unstructured, error) {
	return c.listed, nil
}

func (c playedLogs) Watch(context.Context, manifest.Target, *unstructured.Unstructured) <-chan cluster.Snapshot {
	snapshots := make(chan cluster.Snapshot, 1)
	snapshots <- cluster.Snapshot{Objects: c.watched}
	return snapshots
}

func (c playedLogs) OpenLog(_ context.Context, pod manifest.ID, options cluster.LogOptions) (io.ReadCloser, error) {
	key := pod.Name + "/" + options.Container
	if options.Previous {
		key += " previous"
	}
	if options.Follow {
		key += " follow"
	}
	text, breaks := strings.CutSuffix(c.logs[key], "!")
	if breaks {
		return io.NopCloser(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrUnexpectedEOF))), nil
	}
	return io.NopCloser(strings.NewReader(text)), nil
}

func TestAStreamShowsEachLineOnceAndInOrder(t *testing.T) {
	type pods = []*unstructured.Unstructured
	type logs = map[string]string
	object := func(text string) *unstructured.Unstructured {
		parsed := &unstructured.Unstructured{}
		require.NoError(t, yaml.Unmarshal([]byte(text), &parsed.Object))
		return parsed
	}
	job := object(`{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, uid: job},
		spec: {selector: {matchLabels: {a: b}}}}`)
	pod := func(name, year, fields string) *unstructured.Unstructured {
		return object(`{apiVersion: v1, kind: Pod, metadata: {name: ` + name + `, uid: ` + name + `,
			creationTimestamp: "` + year + `-01-01T00:00:00Z", ownerReferences: [{uid: job, controller: true}]},
			` + fields + `}`)
	}
	const ended = "status: {containerStatuses: [{name: app, state: {terminated: {}}}]}"
	running := pods{pod("a", "2020", "status: {containerStatuses: [{name: app, state: {running: {}}}]}")}
	done := pods{pod("a", "2020", ended)}
	foreign := pod("a", "2020", ended)
	foreign.SetOwnerReferences(nil)

	for name, test := range map[string]struct {
		watched, listed pods
		logs            logs
		want            []string
	}{
		"init containers and retries that ended unseen": {
			nil,
			pods{pod("a", "2021", ended), pod("b", "2020", `status: {
				containerStatuses: [{name: app, state: {terminated: {}}}],
				initContainerStatuses: [{name: init, state: {terminated: {}}}]}`)},
			logs{"b/init": "one\n", "b/app": "two\n", "a/app": "three"},
			[]string{"[b/init] one", "[b/app] two", "[a/app] three"},
		},
		"a restart in the same Pod": {
			running,
			pods{pod("a", "2020", `status: {containerStatuses: [
				{name: app, restartCount: 1, lastState: {terminated: {}}, state: {terminated: {}}}]}`)},
			logs{"a/app follow": "try\n", "a/app previous": "try\nfail\n", "a/app": "try\n"},
			[]string{"[a/app] try", "[a/app] fail", "[a/app] try"},
		},
		"a connection that breaks inside a secret": {
			running, done, logs{"a/app follow": "one\nhun!", "a/app": "one\nhunter2\n"},
			[]string{"[a/app] one", "[a/app] [secret]"},
		},
		"a timeout inside a secret": {nil, running, logs{"a/app": "one\nhun"}, []string{"[a/app] one"}},
		"a rotated file": {
			running, done, logs{"a/app follow": "one\n", "a/app": "two\n"}, []string{"[a/app] one", "[a/app] two"},
		},
		"a Pod that is deleted":       {running, nil, logs{"a/app follow": "one\n"}, []string{"[a/app] one"}},
		"the Pod of a Job's namesake": {nil, pods{foreign}, logs{"a/app": "one\n"}, nil},
		"an endless line": {
			nil, done, logs{"a/app": strings.Repeat("x", 2*longestLogLine) + "\nnext\n"},
			[]string{"[a/app] " + lineTooLong, "[a/app] next"},
		},
		"a log that keeps breaking": {
			nil, done, logs{"a/app": "one\n!"},
			[]string{"[a/app] one", "the log of Job migrate may be incomplete: unexpected EOF"},
		},
		"a Secret that may not be read": {
			nil, pods{pod("a", "2020", "spec: {containers: [{envFrom: [{secretRef: {name: db}}]}]}, "+ended)},
			logs{"a/app": "one\n"},
			[]string{"logs are not streamed: no permission to get a Pod's Secrets, whose values its log may hold"},
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			var shown []string
			outlet := &report.Outlet{
				Secrets: redact.New(value.Hidden{Value: "hunter2"}), SecretNames: redact.New(),
				Emit: func(event report.Event) { shown = append(shown, fmt.Sprint(event)) },
			}
			waiter := &Waiter{Cluster: playedLogs{nil, test.watched, test.listed, test.logs}, Outlet: outlet}
			finish := waiter.StreamLogs(t.Context(), job, func(line report.Own) { outlet.Note(line) })
			synctest.Wait()
			finish()
			require.Equal(t, test.want, shown, name)
		})
	}
}
