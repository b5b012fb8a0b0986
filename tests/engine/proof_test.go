package engine

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAnAnswerThatIsNotTheServersProvesNothingGone(t *testing.T) {
	t.Parallel()
	aboutAnother := `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "reason": "NotFound", "code": 404,
		"details": {"name": "a-cluster"}}`
	for name, test := range map[string]struct {
		prefix, body string
		code         int
	}{
		"a 404 page for all":          {"/", "no route", http.StatusNotFound},
		"one for a group":             {"/apis/apps", "no route", http.StatusNotFound},
		"one for the objects":         {"/apis/apps/v1/", "no route", http.StatusNotFound},
		"a Status about another name": {"/apis/apps/v1/", aboutAnother, http.StatusNotFound},
		"an empty success":            {"/", "{}", http.StatusOK},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.NoError(f.up(f.Ctx, declaring(nil, web)))
			before := f.snapshot()
			f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if !strings.HasPrefix(r.URL.Path, test.prefix) {
					next.ServeHTTP(w, r)
					return
				}
				w.Header().Set("Content-Type", "application/json")
				w.WriteHeader(test.code)
				// The client may have gone.
				_, _ = w.Write([]byte(test.body))
			})
			// Each would go on trying for a while, and a success would come at once.
			for _, command := range []func(context.Context) error{
				f.refresh, func(ctx context.Context) error { return f.up(ctx, nil) },
			} {
				ctx, cancel := context.WithTimeout(f.Ctx, time.Second)
				f.Assertions.Error(command(ctx))
				cancel()
			}
			f.Equal(before, f.snapshot())
		})
	}
}

// isWrite is false for that of a record.
func isWrite(r *http.Request) bool {
	return r.Method != http.MethodGet && !r.URL.Query().Has("dryRun") && !testcluster.IsForRecord(r)
}

func isApply(r *http.Request) bool {
	return r.Header.Get("Content-Type") == string(types.ApplyYAMLPatchType)
}

func TestAnAdoptionThatIsCutShortGoesOnThoughTheObjectHasACopyOfOurMarks(t *testing.T) {
	f := newFixture(t)
	ours, adopts := k8s.ConfigMap("data", M{"key": "ours"}), M{"adopt": true, "validate": false}
	f.applies(adopts, ours)
	theirs := k8s.ConfigMap("data", M{"key": "theirs"})
	theirs = tree.With(theirs, f.Get(ours, "metadata", "annotations"), "metadata", "annotations")
	f.NoError(f.Cluster.Client.Delete(f.Ctx, f.Place(ours)))
	f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(theirs), client.FieldOwner("helm")))

	var refused atomic.Bool
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if isApply(r) && strings.HasSuffix(r.URL.Path, "/data") && !refused.Swap(true) {
			testcluster.Refuse(w, http.StatusServiceUnavailable, "injected")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.applies(adopts, ours, configMap("other"))
	f.True(refused.Load())
	f.Equal("ours", f.Get(ours, "data", "key"))
}

func TestANamesakeThatComesBetweenTheReadAndTheWriteIsLeftAlone(t *testing.T) {
	t.Parallel()
	for name, theirs := range map[string]M{"other keys": {"theirs": "yes"}, "the same key": {"key": "theirs"}} {
		for _, updating := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", updating ", updating), func(t *testing.T) {
				f := newFixture(t)
				ours := k8s.ConfigMap("data", M{"key": "ours"})
				if updating {
					f.NoError(f.up(f.Ctx, declaring(nil, k8s.ConfigMap("data", M{}))))
				}
				interfere := sync.OnceValue(func() error {
					deleteErr := client.IgnoreNotFound(f.Cluster.Client.Delete(f.Ctx, f.Place(ours)))
					namesake := f.Place(k8s.ConfigMap("data", theirs))
					return errors.Join(deleteErr, f.Cluster.Client.Create(f.Ctx, namesake))
				})
				f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
					if isWrite(r) {
						// Its error is asserted below.
						_ = interfere()
					}
					next.ServeHTTP(w, r)
				})
				f.ErrorContains(f.up(f.Ctx, declaring(M{"forceConflicts": true}, ours)), "kubewait did not create it")
				f.NoError(interfere())
				f.NoError(f.up(f.Ctx, nil))
				f.Equal(theirs, f.Get(ours, "data"))
			})
		}
	}
}

func nodePortService(name string, nodePort any) M {
	spec := M{"type": "NodePort", "ports": L{M{"port": 80, "nodePort": nodePort}}}
	service := k8s.Object("v1", "Service", name, M{"spec": spec})
	return k8s.Annotated(service, "krane.shopify.io/deploy-method-override", "replace-force")
}

func TestAServiceIsReplacedOnlyIfItsPortsAreFreeOrItsOwn(t *testing.T) {
	f := newFixture(t)
	nodePort := L{"spec", "ports", 0, "nodePort"}
	other := nodePortService("other", nil)
	f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(other)))
	service := nodePortService("web", nil)
	f.applies(nil, service)
	uid := f.Get(service, "metadata", "uid")

	f.ErrorContains(f.tries(nil, nodePortService("web", f.Get(other, nodePort...))), "already allocated")
	f.Equal(uid, f.Get(service, "metadata", "uid"))

	f.applies(nil, nodePortService("web", f.Get(service, nodePort...)))
	f.NotEqual(uid, f.Get(service, "metadata", "uid"))
}

func TestAnObjectWhoseReplacementIsRefusedAfterAllIsPutBack(t *testing.T) {
	f := newFixture(t)
	version := func(text string) M { return tree.With(k8s.ConfigMap("fixed", M{"v" + text: text}), true, "immutable") }
	f.applies(recreates, version("1"))
	var deleted atomic.Bool
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodDelete {
			deleted.Store(true)
		}
		if deleted.Load() && isApply(r) && strings.HasSuffix(r.URL.Path, "/fixed") {
			testcluster.Refuse(w, http.StatusBadRequest, "injected")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.ErrorContains(f.tries(recreates, version("2")), "injected")
	f.True(deleted.Load())
	f.Equal(M{"v1": "1"}, f.Get(version(""), "data"))

	f.Proxy.Intercept(nil)
	f.applies(recreates, version("2"))
	f.Equal(M{"v2": "2"}, f.Get(version(""), "data"))
}

func TestAnObjectThatIsStillNamedIsNotPruned(t *testing.T) {
	t.Parallel()
	t.Run("in another API group", func(t *testing.T) {
		f := newFixture(t)
		event := func(apiVersion, about, reporter string) M {
			return k8s.Object(apiVersion, "Event", "release", M{
				"type": "Normal", "reason": "Released", "action": "Release", "reportingInstance": "ci",
				"eventTime": "2026-01-01T00:00:00.000000Z",
				about:       M{"kind": "ConfigMap", "namespace": f.NS, "name": "data"}, reporter: "example.com/ci",
			})
		}
		core := event("v1", "involvedObject", "reportingComponent")
		f.applies(nil, core)
		uid := f.Get(core, "metadata", "uid")
		f.applies(nil, event("events.k8s.io/v1", "regarding", "reportingController"))
		f.Equal(uid, f.Get(core, "metadata", "uid"))
	})
	settings := k8s.SmallConfigMap("settings")
	for name, programs := range map[string][2]program{
		"as a target": {
			{"WaitForResource::it": M{"manifest": settings}},
			{"WaitForResource::it": M{"target": k8s.TargetOf(settings)}},
		},
		"as made elsewhere": {
			declaring(nil, settings), declaring(nil, k8s.Annotated(settings, "kapp.k14s.io/exists", "")),
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			for _, next := range []program{programs[0], programs[1], nil} {
				f.NoError(f.up(f.Ctx, next))
			}
			f.Equal(settings["data"], f.Get(settings, "data"))
		})
	}
}

func TestAJobThatIsGoneIsNotTakenAsDoneWhileItsNamespaceCannotBeRead(t *testing.T) {
	f := newFixture(t)
	job := k8s.Job("migrate")
	f.applies(nil, job)
	f.Delete(job)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Path == "/api/v1/namespaces/"+f.NS {
			testcluster.Refuse(w, http.StatusBadRequest, "injected")
			return
		}
		next.ServeHTTP(w, r)
	})
	f.ErrorContains(f.tries(M{"triggers": 1}, job), "injected")
}

func TestAnObjectIsPutBackWhenCtrlCComesDuringItsDelete(t *testing.T) {
	f := newFixture(t)
	version := func(text string) M { return tree.With(k8s.ConfigMap("fixed", M{"v": text}), true, "immutable") }
	f.NoError(f.up(f.Ctx, declaring(recreates, version("1"))))
	uid := f.Get(version(""), "metadata", "uid")
	ctx, interrupt := context.WithCancel(f.Ctx)
	defer interrupt()
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodDelete {
			interrupt()
		}
		next.ServeHTTP(w, r)
	})
	f.ErrorContains(f.up(ctx, declaring(recreates, version("2"))), "cancelled")
	f.NotEqual(uid, f.Get(version(""), "metadata", "uid"))
	f.Equal(M{"v": "1"}, f.Get(version(""), "data"))
}
