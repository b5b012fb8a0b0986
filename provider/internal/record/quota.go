package record

import (
	"math"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Quotas are those of a record's namespace: the live ones, and those that the set declares.
type Quotas []*unstructured.Unstructured

// Demand counts the ConfigMaps, or the Secrets, of a namespace.
type Demand struct {
	// Own are the record's, which exist. New are those that the run will create.
	Own, New int
	// Declared are all that the program declares, whether or not they exist.
	Declared int
}

// Room returns how many of a kind's objects a record may have. It is half of what the program leaves, since operators
// make objects that no manifest shows.
func (q Quotas) Room(kind cluster.Kind, demand Demand) int {
	room := math.MaxInt
	q.each(kind, func(hard, used int) {
		needed := max(used-demand.Own+demand.New, demand.Declared)
		room = min(room, max(hard-needed, 0)/2)
	})
	return room
}

// used adds up what the quotas have counted of ConfigMaps and Secrets.
func (q Quotas) used() (sum int) {
	for _, kind := range []cluster.Kind{cluster.ConfigMaps, cluster.Secrets} {
		q.each(kind, func(_, used int) { sum += used })
	}
	return sum
}

func (q Quotas) each(kind cluster.Kind, visit func(hard, used int)) {
	for _, quota := range q {
		for _, name := range []string{kind.Resource.Resource, "count/" + kind.Resource.Resource} {
			if hard, isLimited := countAt(quota, "spec", "hard", name); isLimited {
				used, _ := countAt(quota, "status", "used", name)
				visit(hard, used)
			}
		}
	}
}

func countAt(quota *unstructured.Unstructured, path ...any) (count int, ok bool) {
	quantity, err := resource.ParseQuantity(value.AsText(value.At(quota.Object, path...)))
	return int(quantity.Value()), err == nil
}
