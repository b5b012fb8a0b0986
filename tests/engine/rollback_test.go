package engine

import (
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// failsLast returns a program in which an object named "last" fails, after all others are applied.
func failsLast(onFailure string, inputs M, rules ...any) program {
	inputs["onFailure"], inputs["ordering"] = onFailure, "dependencies"
	inputs["rules"] = append(L{
		M{"readyWhen": L{"true"}}, M{"match": M{"name": "last"}, "wave": 1, "failWhen": L{"true"}},
	}, rules...)
	return program{"OrderedManifest::app": inputs}
}

func TestARollbackLeavesAStatefulSetWhoseClaimsWouldGoWithIt(t *testing.T) {
	f := newFixture(t)
	f.NoError(f.up(f.Ctx, failsLast("rollback", M{"objects": L{configMap("first")}})))
	database := tree.With(k8s.Workload("StatefulSet", "db"), "Delete",
		"spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted")
	err := f.up(f.Ctx, failsLast("rollback", M{"objects": L{configMap("first"), database, configMap("last")}}))
	f.ErrorContains(err, "left:     StatefulSet "+f.NS+"/db")
	f.NotContains(err.Error(), "continues from here")
	f.NotNil(f.Find(database))
}

func TestARollbackDeletesNoCustomResourceInOrderToRestoreIt(t *testing.T) {
	f := newFixture(t)
	replaced := k8s.Annotated(widget("db"), "argocd.argoproj.io/sync-options", "Force=true,Replace=true")
	f.NoError(f.up(f.Ctx, failsLast("rollback", M{"objects": L{replaced}})))
	uid := tree.At(f.Find(replaced), "metadata", "uid")
	edited := tree.With(widget("db"), "2", "spec", "version")
	err := f.up(f.Ctx, failsLast("rollback", M{"objects": L{edited, configMap("last")}}))
	f.ErrorContains(err, "restored: Widget "+f.NS+"/db")
	f.Equal(uid, tree.At(f.Find(replaced), "metadata", "uid"))
}

func TestARollbackRollsPodsThatAnEarlierFailedUpdateHasRolled(t *testing.T) {
	f := newFixture(t)
	web := k8s.WithContainer(k8s.Deployment("web"), "envFrom", L{M{"configMapRef": M{"name": "settings"}}})
	release := func(onFailure, level string, more ...any) program {
		objects := append(L{k8s.ConfigMap("settings", M{"level": level}), web}, more...)
		return failsLast(onFailure, M{"objects": objects}, M{"restartOnChange": true})
	}
	template := func() any { return tree.At(f.Find(web), "spec", "template") }
	f.NoError(f.up(f.Ctx, release("keep", "good")))
	good := template()
	f.Assertions.Error(f.up(f.Ctx, release("keep", "bad", configMap("last"))))
	f.NotEqual(good, template())
	f.ErrorContains(f.up(f.Ctx, release("rollback", "bad", configMap("last"))), "Rolled back")
	f.Equal(good, template())
}

// completesJobs plays the Job controller, and counts the Jobs that are created.
func (f *fixture) completesJobs() *atomic.Int32 {
	var runs atomic.Int32
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		answer := httptest.NewRecorder()
		if !isWrite(r) || !strings.Contains(r.URL.Path, "/jobs/") {
			next.ServeHTTP(w, r)
			return
		}
		next.ServeHTTP(answer, r)
		if answer.Code == http.StatusCreated {
			runs.Add(1)
			now := time.Now().UTC().Format(time.RFC3339)
			conditions := L{k8s.Condition("SuccessCriteriaMet", "True"), k8s.Condition("Complete", "True")}
			f.SetStatus(k8s.Job(path.Base(r.URL.Path)),
				M{"startTime": now, "completionTime": now, "succeeded": 1, "conditions": conditions})
		}
		respond(w, answer.Code, "application/json", answer.Body.String())
	})
	return &runs
}

func TestARollbackKeepsAJobThatHasSucceeded(t *testing.T) {
	f := newFixture(t)
	runs := f.completesJobs()
	release := func(objects ...any) program {
		waitsForJob := M{"match": M{"kind": "Job"}, "readyWhen": L{}}
		return failsLast("rollback", M{"objects": append(L{configMap("first")}, objects...)}, waitsForJob)
	}
	f.NoError(f.up(f.Ctx, release()))
	f.ErrorContains(f.up(f.Ctx, release(k8s.Job("migrate"), configMap("last"))), "left:     Job "+f.NS+"/migrate")
	f.NoError(f.up(f.Ctx, release(k8s.Job("migrate"))))
	f.EqualValues(1, runs.Load())
}

func TestARollbackRestoresAHookThatStays(t *testing.T) {
	conf := k8s.ConfigMap("conf", M{"host": "{{ .Values.host }}"})
	hook := k8s.Annotated(conf, "helm.sh/hook", "pre-install,pre-upgrade")
	c := newChart(t, hook, onlyIf(".Values.fails", configMap("last")))
	inputs := failsLast("rollback", M{"wait": true})["OrderedManifest::app"]
	c.installs(M{"host": "good"}, inputs)
	err := c.up(c.Ctx, c.with(M{"host": "typo", "fails": true}, inputs))
	c.ErrorContains(err, "restored: ConfigMap "+c.NS+"/conf")
	c.Equal("good", c.Get(hook, "data", "host"))
}

func TestARollbackRestoresWhatKeepsAClaim(t *testing.T) {
	t.Parallel()
	kept := k8s.Annotated(data, "helm.sh/resource-policy", "keep")
	for name, before := range map[string]program{
		"an annotation": failsLast("rollback", M{"objects": L{kept}}),
		"a rule":        failsLast("rollback", M{"objects": L{data}}, M{"retain": true}),
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.NoError(f.up(f.Ctx, before))
			annotations := f.Get(data, "metadata", "annotations")
			f.ErrorContains(f.up(f.Ctx, failsLast("rollback", M{"objects": L{data, configMap("last")}})), "Rolled back")
			f.Equal(annotations, f.Get(data, "metadata", "annotations"))
			f.destroys()
			f.NotNil(f.Find(data))
		})
	}
}

func TestARollbackSaysThatAClaimWhichWasPrunedIsEmpty(t *testing.T) {
	f := newFixture(t)
	first := k8s.Annotated(configMap("first"), "kubewait/wave", "-1")
	f.NoError(f.up(f.Ctx, failsLast("rollback", M{"objects": L{first, data, web}})))
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodDelete && strings.HasSuffix(r.URL.Path, "/first") {
			testcluster.Refuse(w, http.StatusBadRequest, "injected")
			return
		}
		next.ServeHTTP(w, r)
	})
	err := f.up(f.Ctx, failsLast("rollback", M{"objects": L{web}, "deleteData": L{k8s.Ref(data)}}))
	f.ErrorContains(err, "emptied:  PersistentVolumeClaim "+f.NS+"/data")
	f.NotContains(err.Error(), "left:")
	f.NotNil(f.Find(data))
}

func TestARollbackRestoresWhatAnEarlierFailedUpdateHasBound(t *testing.T) {
	t.Parallel()
	for name, bad := range map[string]struct{ host, key string }{
		"the source has changed": {"bad", "host"}, "the binding has changed": {"good", "spare"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			release := func(onFailure, host, key string, more ...any) program {
				objects := append(L{
					k8s.ConfigMap("source", M{"host": host, "spare": "bad"}),
					k8s.ConfigMap("copy", M{"host": "${host}"}), k8s.ConfigMap("second", M{"host": "${copied}"}),
				}, more...)
				return failsLast(onFailure, M{"objects": objects, "liveBindings": M{
					"host":   M{"kind": "ConfigMap", "name": "source", "value": "data." + key},
					"copied": M{"kind": "ConfigMap", "name": "copy", "value": "data.host"},
				}})
			}
			f.NoError(f.up(f.Ctx, release("keep", "good", "host")))
			f.Assertions.Error(f.up(f.Ctx, release("keep", bad.host, bad.key, configMap("last"))))
			f.Equal("bad", f.Get(configMap("second"), "data", "host"))
			f.ErrorContains(f.up(f.Ctx, release("rollback", bad.host, bad.key, configMap("last"))), "Rolled back")
			f.Equal("good", f.Get(configMap("second"), "data", "host"))
		})
	}
}
