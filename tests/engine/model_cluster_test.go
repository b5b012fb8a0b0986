package engine

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// cluster is a pool's objects on the server, with the controllers that a bare server lacks.
type cluster struct {
	server *sandbox.Sandbox
	pool   *pool
	// errorf fails the test, from any goroutine.
	errorf func(format string, args ...any)
	// broken objects fail in their controller's hands. It changes only between commands.
	broken [poolSize]bool

	cache [poolSize]cached
	// claims lets one call of keepClaimOf run at a time.
	claims sync.Mutex
	// claimOwners has the UID of the object that owns each claim of claimOf, or "" if that is missing or an orphan.
	claimOwners [poolSize]types.UID
	// completed has each version of a Job that has run to its end.
	completed sync.Map
}

// cached is the last read of an object. Every write goes through cluster.change, so it is never stale.
type cached struct {
	mu    sync.Mutex
	valid bool
	live  *unstructured.Unstructured
}

// jobRun is one version of one Job.
type jobRun struct {
	number  int
	version string
}

// live returns an object, or nil if it does not exist. The caller must not change it.
func (c *cluster) live(number int) *unstructured.Unstructured {
	entry := &c.cache[number]
	entry.mu.Lock()
	defer entry.mu.Unlock()
	if entry.valid {
		return entry.live
	}
	live := k8s.ToUnstructured(c.pool.objects[number].identity())
	err := c.server.Cluster.Client.Get(c.server.Ctx, client.ObjectKeyFromObject(live), live)
	if err != nil {
		live = nil
	}
	c.check(number, err)
	entry.live = live
	// The server changes a CRD by itself.
	entry.valid = number != theCRD
	return live
}

// change runs a write to an object.
func (c *cluster) change(number int, write func()) {
	entry := &c.cache[number]
	entry.mu.Lock()
	defer entry.mu.Unlock()
	entry.valid = false
	write()
}

// check fails the test for any error but that of a missing object or kind.
func (c *cluster) check(number int, err error) {
	if err != nil && !apierrors.IsNotFound(err) && !meta.IsNoMatchError(err) {
		c.errorf("the test's own request for %s has failed: %v", label(number), err)
	}
}

// remove deletes an object, whoever's it is.
func (c *cluster) remove(number int) {
	if live := c.live(number); live != nil {
		background := client.PropagationPolicy(metav1.DeletePropagationBackground)
		c.change(number, func() {
			c.check(number, c.server.Cluster.Client.Delete(c.server.Ctx, live.DeepCopy(), background))
		})
	}
}

// reconcile plays an object's controller. It lags a little, so that an early dependent or an early success shows.
func (c *cluster) reconcile(number int) {
	controller := map[kind]func(int, *unstructured.Unstructured) (done bool){
		widgetKind:      c.reportPhase,
		gadgetKind:      c.reportPhase,
		jobKind:         c.endJob,
		claimKind:       c.bindClaim,
		statefulSetKind: c.observeGeneration,
		namespaceKind:   c.finalizeNamespace,
		crdKind:         c.awaitCRD,
	}[c.pool.objects[number].kind]
	for controller != nil && c.server.Ctx.Err() == nil {
		time.Sleep(rand.N(8 * time.Millisecond))
		live := c.live(number)
		if live == nil || controller(number, live.DeepCopy()) {
			break
		}
	}
	if number == theStatefulSet || number == theDatabase {
		c.keepClaimOf(number)
	}
	// The deletion of a CRD has taken its objects along.
	for _, held := range c.pool.contents(number) {
		c.change(held, func() {})
	}
}

// setStatus returns false if the object has changed since it was read.
func (c *cluster) setStatus(number int, live *unstructured.Unstructured, status M) bool {
	live.Object["status"] = status
	var err error
	c.change(number, func() { err = c.server.Cluster.Client.Status().Update(c.server.Ctx, live) })
	if apierrors.IsConflict(err) {
		return false
	}
	c.check(number, err)
	return true
}

func (c *cluster) reportPhase(number int, live *unstructured.Unstructured) bool {
	status := M{"observedGeneration": live.GetGeneration(), "phase": "Ready"}
	if c.broken[number] {
		status["phase"] = "Broken"
	}
	return tree.JSON(status) == tree.JSON(live.Object["status"]) || c.setStatus(number, live, status)
}

func (c *cluster) bindClaim(number int, live *unstructured.Unstructured) bool {
	return tree.At(live.Object, "status", "phase") == "Bound" || c.setStatus(number, live, M{"phase": "Bound"})
}

func (c *cluster) observeGeneration(number int, live *unstructured.Unstructured) bool {
	if slices.Contains(live.GetFinalizers(), metav1.FinalizerOrphanDependents) {
		c.orphanClaim(number, live)
		return false
	}
	status := M{"observedGeneration": live.GetGeneration(), "replicas": int64(0)}
	return isObserved(live) || c.setStatus(number, live, status)
}

// orphanClaim plays the garbage collector for a StatefulSet that is deleted without its dependents.
func (c *cluster) orphanClaim(number int, live *unstructured.Unstructured) {
	c.claims.Lock()
	defer c.claims.Unlock()
	orphaning := client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"ownerReferences": null}}`))
	c.check(number, c.server.Cluster.Client.Patch(c.server.Ctx, c.server.Place(claimOf(number)), orphaning))
	live.SetFinalizers(nil)
	c.change(number, func() {
		if err := c.server.Cluster.Client.Update(c.server.Ctx, live); !apierrors.IsConflict(err) {
			c.check(number, err)
		}
	})
	c.claimOwners[number] = ""
}

func isObserved(live *unstructured.Unstructured) bool {
	return tree.At(live.Object, "status", "observedGeneration") == live.GetGeneration()
}

// keepClaimOf plays an object's operator and the garbage collector: the object has a claim for as long as it exists.
func (c *cluster) keepClaimOf(number int) {
	c.claims.Lock()
	defer c.claims.Unlock()
	api, ctx, claim := c.server.Cluster.Client, c.server.Ctx, c.server.Place(claimOf(number))
	owner := c.live(number)
	if was := c.claimOwners[number]; was != "" && (owner == nil || owner.GetUID() != was) {
		c.check(number, api.Delete(ctx, claim))
		c.claimOwners[number] = ""
	}
	if owner == nil || owner.GetDeletionTimestamp() != nil || c.claimOwners[number] != "" {
		return
	}

	// An orphan keeps its size.
	if err := api.Get(ctx, client.ObjectKeyFromObject(claim), claim); apierrors.IsNotFound(err) {
		claim.Object = grown(claim.Object, growthOf(templateOf(owner.Object)), c.server.NS)
		c.check(number, api.Create(ctx, claim))
		claim.Object["status"] = M{"phase": "Bound"}
		c.check(number, api.Status().Update(ctx, claim))
	}
	reference := tree.With(k8s.TargetOf(owner.Object), owner.GetUID(), "uid")
	adoption := tree.JSON(tree.With(M{}, L{reference}, "metadata", "ownerReferences"))
	c.check(number, api.Patch(ctx, claim, client.RawPatch(types.MergePatchType, []byte(adoption))))
	c.claimOwners[number] = owner.GetUID()
}

func (c *cluster) endJob(number int, live *unstructured.Unstructured) bool {
	if tree.At(live.Object, "status", "conditions") != nil {
		return true
	}
	now := time.Now().UTC().Format(time.RFC3339)
	if c.broken[number] {
		conditions := L{k8s.Condition("FailureTarget", "True"), k8s.Condition("Failed", "True")}
		return c.setStatus(number, live, M{"startTime": now, "failed": int64(1), "conditions": conditions})
	}
	c.completed.Store(jobRun{number, c.pool.objects[number].contentOf(live.Object).version}, true)
	conditions := L{k8s.Condition("SuccessCriteriaMet", "True"), k8s.Condition("Complete", "True")}
	status := M{"startTime": now, "completionTime": now, "succeeded": int64(1), "conditions": conditions}
	return c.setStatus(number, live, status)
}

func (c *cluster) hasCompleted(run jobRun) bool {
	_, completed := c.completed.Load(run)
	return completed
}

func (c *cluster) finalizeNamespace(number int, live *unstructured.Unstructured) bool {
	if live.GetDeletionTimestamp() == nil {
		return true
	}
	for _, held := range c.pool.contents(number) {
		c.remove(held)
	}
	for _, record := range slices.Concat(c.server.Records(live.GetName()), c.server.Revisions(live.GetName())) {
		c.check(number, c.server.Cluster.Client.Delete(c.server.Ctx, k8s.ToUnstructured(record)))
	}
	live.Object["spec"] = M{}
	var err error
	c.change(number, func() { err = c.server.Cluster.Client.SubResource("finalize").Update(c.server.Ctx, live) })
	if !apierrors.IsConflict(err) {
		c.check(number, err)
	}
	return false
}

// awaitCRD waits for the server's own controllers, which establish a CRD and finalize it.
func (c *cluster) awaitCRD(_ int, live *unstructured.Unstructured) bool {
	if live.GetDeletionTimestamp() == nil && hasCondition(live, "Established") {
		return true
	}
	time.Sleep(20 * time.Millisecond)
	return false
}

func hasCondition(live *unstructured.Unstructured, conditionType string) bool {
	conditions, _ := tree.At(live.Object, "status", "conditions").(L)
	for _, condition := range conditions {
		if tree.At(condition, "type") == conditionType && tree.At(condition, "status") == "True" {
			return true
		}
	}
	return false
}

// isReady is the model's own verdict on a live object.
func (o object) isReady(live *unstructured.Unstructured) bool {
	switch {
	case live.GetDeletionTimestamp() != nil:
		return false
	case o.kind == jobKind:
		return hasCondition(live, "Complete")
	case o.kind == crdKind:
		return hasCondition(live, "Established")
	case o.kind == claimKind:
		return tree.At(live.Object, "status", "phase") == "Bound"
	case o.kind == statefulSetKind:
		return isObserved(live)
	case o.isCustom():
		return isObserved(live) && tree.At(live.Object, "status", "phase") == "Ready"
	}
	return true
}
