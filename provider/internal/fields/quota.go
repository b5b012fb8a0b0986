package fields

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Usage is what an object counts for in a ResourceQuota, beyond the count of its kind.
type Usage map[string]resource.Quantity

func (u Usage) add(name string, amount any) {
	// The server has validated the object, so a quantity that does not parse is one that is not set.
	quantity, _ := resource.ParseQuantity(fmt.Sprint(amount))
	quantity.Add(u[name])
	u[name] = quantity
}

// usageOf follows the quota evaluators of Kubernetes for claims, Services and Pods.
func usageOf(object *unstructured.Unstructured) Usage {
	usage, spec := Usage{}, value.Fields(object.Object, "spec")
	phase := value.Text(object.Object, "status", "phase")
	switch id := manifest.Identify(object); {
	case id.Is(manifest.Claim):
		size := value.At(spec, "resources", "requests", "storage")
		class := value.Text(spec, "storageClassName") + ".storageclass.storage.k8s.io/"
		usage.add("requests.storage", size)
		usage.add(class+"requests.storage", size)
		usage.add(class+"persistentvolumeclaims", 1)
	case id.Is(manifest.Service):
		kind := value.Text(spec, "type")
		if kind == "LoadBalancer" {
			usage.add("services.loadbalancers", 1)
		}
		if kind == "NodePort" || (kind == "LoadBalancer" && spec["allocateLoadBalancerNodePorts"] != false) {
			usage.add("services.nodeports", len(value.Items(spec, "ports")))
		}
	case id.Is(manifest.Pod) && phase != "Succeeded" && phase != "Failed":
		usage.add("pods", 1)
		for _, container := range value.Items(spec, "containers") {
			for name, amount := range value.Fields(container, "resources", "requests") {
				usage.add(name, amount)
				usage.add("requests."+name, amount)
			}
			for name, amount := range value.Fields(container, "resources", "limits") {
				usage.add("limits."+name, amount)
			}
		}
	}
	return usage
}

// Growth returns how much more of each resource a replacement counts for than the old object.
// It is empty when deleting the old one makes room for the new in any quota.
func Growth(replacement, old *unstructured.Unstructured) Usage {
	growth, freed := Usage{}, usageOf(old)
	for name, amount := range usageOf(replacement) {
		amount.Sub(freed[name])
		if amount.Sign() > 0 {
			growth[name] = amount
		}
	}
	return growth
}

// Exceeds names a limit of a ResourceQuota that has no room for the usage, or returns "".
func (u Usage) Exceeds(quota *unstructured.Unstructured) string {
	for _, name := range slices.Sorted(maps.Keys(u)) {
		limit, total := Usage{}, Usage{name: u[name].DeepCopy()}
		hard := value.At(quota.Object, "status", "hard", name)
		limit.add(name, hard)
		total.add(name, value.At(quota.Object, "status", "used", name))
		if needed := total[name]; hard != nil && needed.Cmp(limit[name]) > 0 {
			return fmt.Sprintf("%s in quota %s", name, quota.GetName())
		}
	}
	return ""
}
