package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

var firstClaim = named("data-db-0", data)

// withDisk returns a StatefulSet of the fixture's storage class.
func (f *fixture) withDisk(size string) M {
	spec := M{
		"accessModes": L{"ReadWriteOnce"}, "storageClassName": f.NS, "resources": M{"requests": M{"storage": size}},
	}
	template := M{"metadata": M{"name": "data"}, "spec": spec}
	return tree.With(statefulSet("Delete"), L{template}, "spec", "volumeClaimTemplates")
}

// runsWithDisk deploys one with 1Gi, bound to a volume.
func (f *fixture) runsWithDisk(mayGrow bool) {
	f.Create(
		k8s.Object("storage.k8s.io/v1", "StorageClass", f.NS,
			M{"provisioner": "example.com/none", "allowVolumeExpansion": mayGrow}),
		k8s.Object("v1", "PersistentVolume", f.NS, M{"spec": M{
			"accessModes": L{"ReadWriteOnce"}, "storageClassName": f.NS, "capacity": M{"storage": "1Gi"},
			"csi": M{"driver": "example.com", "volumeHandle": f.NS},
		}}))
	f.Orders(M{"objects": L{f.withDisk("1Gi")}})
	f.Up()
	f.AwaitThat(firstClaim, func(live M) bool { return tree.At(live, "status", "phase") == "Bound" })
}

func (f *fixture) sizeOfClaim() any {
	return f.Get(firstClaim, "spec", "resources", "requests", "storage")
}

func TestDisksGrowUnderRunningPods(t *testing.T) {
	f := newClusterFixture(t)
	f.runsWithDisk(true)
	pod := k8s.Workload("Pod", "db-0")
	before := []any{f.UID(pod), f.UID(firstClaim)}
	f.annotates(f.withDisk("1Gi"), "example.com/theirs", "stays")

	f.Orders(M{"objects": L{f.withDisk("2Gi")}})
	f.Contains(f.previews(f.declared), "storage (its claims grow, if their class allows that)")
	f.Up()
	f.Equal("2Gi", f.sizeOfClaim())
	f.Equal(before, []any{f.UID(pod), f.UID(firstClaim)})
	f.Equal("stays", f.Get(f.withDisk("2Gi"), "metadata", "annotations", "example.com/theirs"))
	f.findsNoDrift()

	f.ErrorContains(f.tries(nil, f.withDisk("1Gi")),
		"a claim cannot shrink, so these claims keep their size: data-db-0")
}

func TestARefusalSaysWhichClaimsKeepTheirSize(t *testing.T) {
	f := newClusterFixture(t)
	f.runsWithDisk(false)
	before := f.UID(f.withDisk("1Gi"))
	f.ErrorContains(f.tries(nil, f.withDisk("2Gi")), "these claims keep their size: data-db-0 (1Gi)")
	renamed := tree.With(f.withDisk("2Gi"), "other", "spec", "serviceName")
	f.ErrorContains(f.tries(nil, renamed), "more than the size of its claim templates changes")
	f.Equal(before, f.UID(renamed))
}

func TestAResizeMayBeKilledAfterAnyWrite(t *testing.T) {
	t.Parallel()
	for count, last := range []string{"the claim has grown", "the delete", "the create"} {
		for _, next := range []string{"2Gi", "1Gi"} {
			t.Run(fmt.Sprint(last, " then ", next), func(t *testing.T) {
				f := newClusterFixture(t)
				f.runsWithDisk(true)
				pod := k8s.Workload("Pod", "db-0")
				before := []any{f.UID(pod), f.UID(firstClaim)}
				f.Orders(M{"objects": L{f.withDisk("2Gi")}})
				writes := 0
				f.killedWhen(func(path string) bool {
					isClaim := strings.Contains(path, "/persistentvolumeclaims/")
					if isClaim || (writes > 0 && strings.HasSuffix(path, "/db")) {
						writes++
					}
					return writes > count
				})

				f.Orders(M{"objects": L{f.withDisk(next)}})
				f.Up()
				template := f.Get(f.withDisk(next), "spec", "volumeClaimTemplates", 0)
				f.Equal(next, tree.At(template, "spec", "resources", "requests", "storage"))
				f.Equal("2Gi", f.sizeOfClaim())
				f.Equal(before, []any{f.UID(pod), f.UID(firstClaim)})
			})
		}
	}
}
