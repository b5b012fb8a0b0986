package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// kind is a sort of object in the model.
type kind string

const (
	namespaceKind kind = "Namespace"
	crdKind       kind = "CustomResourceDefinition"
	configMapKind kind = "ConfigMap"
	// immutableKind is a ConfigMap that only `recreate` can change.
	immutableKind kind = "immutable ConfigMap"
	jobKind       kind = "Job"
	// widgetKind is served from the start. gadgetKind is that of the pool's own CRD.
	widgetKind kind = "Widget"
	gadgetKind kind = "Gadget"
	claimKind  kind = "PersistentVolumeClaim"
	// statefulSetKind deletes its claims with it.
	statefulSetKind kind = "StatefulSet"
	// secretKind has a password that a chart generates.
	secretKind kind = "Secret"
)

// The first two objects of a pool are its containers, which hold others. The last four hold data: two claims,
// a StatefulSet, and a Widget that owns a claim.
const (
	theNamespace, theCRD = 0, 1
	containers           = 2

	// theLogin is a Secret in a pool that has a chart.
	theLogin = 12

	theCache, theLedger, theStatefulSet, theDatabase = 14, 15, 16, 17

	poolSize = 18
)

func holdsData(number int) bool { return number >= theCache }

// pool is the objects that one sequence plays with, by number. No other sequence has their names.
type pool struct {
	objects [poolSize]object
	// numbers are those of the objects in play.
	numbers []int
	// chart is the folder of one that renders the objects that isInChart picks, or "".
	chart string
	// hasTarget is set if the program may patch patchTarget, and disksGrow if it may ask for a larger disk.
	hasTarget, disksGrow bool
}

// object is the identity of one of them.
type object struct {
	kind            kind
	namespace, name string
	// group is that of a custom resource, or of the kind that a CRD defines.
	group string
	// within has the containers that it needs, and whose deletion takes it along.
	within []int
	// hook has the events of a Job that is one of Helm's hooks.
	hook string
}

// newPool leaves each container out of most pools, since they cost the server far more than all else.
func newPool(random *rand.Rand, home, chart string) *pool {
	hasNamespace := random.IntN(3) == 0
	hasCRD := random.IntN(6) == 0
	inner := home + "-inner"
	group := home + ".kubewait.dev"

	built := &pool{chart: chart, hasTarget: random.IntN(3) == 0, disksGrow: random.IntN(3) == 0}
	// Object 3 is in the `yaml` input, and 4 in the chart if there is one.
	hooks := map[int]string{}
	if random.IntN(3) == 0 {
		hooks[3+random.IntN(2)] = beforeRelease
	}
	hasDeleteHook := random.IntN(4) == 0
	if hasNamespace {
		built.add(theNamespace, object{kind: namespaceKind, name: inner})
	}
	if hasCRD {
		built.add(theCRD, object{kind: crdKind, name: "gadgets." + group, group: group})
	}
	kinds := []kind{configMapKind, widgetKind, immutableKind, jobKind, configMapKind, widgetKind}
	for number := containers; number < theCache; number++ {
		added := object{kind: kinds[number%len(kinds)], namespace: home, name: label(number), group: k8s.TestGroup}
		if chart != "" && number == theLogin {
			added.kind = secretKind
		}
		if hooks[number] != "" {
			added.kind, added.hook = jobKind, hooks[number]
		}
		if hasDeleteHook && number == theDeleteHook {
			added.hook = beforeDelete
			built.objects[number] = added
			continue
		}
		if hasNamespace && random.IntN(5) == 0 {
			added.namespace = inner
			added.within = append(added.within, theNamespace)
		}
		if hasCRD && added.kind == widgetKind && random.IntN(2) == 0 {
			added.kind = gadgetKind
			added.group = group
			added.within = append(added.within, theCRD)
		}
		built.add(number, added)
	}
	for i, kind := range []kind{claimKind, claimKind, statefulSetKind, widgetKind} {
		added := object{kind: kind, namespace: home, name: label(theCache + i), group: k8s.TestGroup}
		if hasNamespace && kind == claimKind && random.IntN(2) == 0 {
			added.namespace = inner
			added.within = []int{theNamespace}
		}
		built.add(theCache+i, added)
	}
	return built
}

func label(number int) string { return fmt.Sprint("o", number) }

func (p *pool) add(number int, added object) {
	p.objects[number] = added
	p.numbers = append(p.numbers, number)
}

func (p *pool) pick(random *rand.Rand) int { return p.numbers[random.IntN(len(p.numbers))] }

// numberOf returns -1 for a name that is not in the pool.
func (p *pool) numberOf(name string) int {
	return slices.IndexFunc(p.objects[:], func(o object) bool { return o.name == name })
}

// contents returns what a container may hold. It is empty for any other object.
func (p *pool) contents(container int) (numbers []int) {
	for _, number := range p.numbers {
		if slices.Contains(p.objects[number].within, container) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// content is what varies in a manifest: a value that changes, and a field that comes and goes.
type content struct {
	version string
	extra   bool
	// growth is how many gibibytes a StatefulSet's claim template has gained.
	growth int64
}

func (o object) isCustom() bool { return o.kind == widgetKind || o.kind == gadgetKind }

// isImmutable reports whether a new version needs a new object.
func (o object) isImmutable() bool { return o.kind == immutableKind || o.kind == jobKind }

// path returns that of the field "version" or "extra".
func (o object) path(field string) []any {
	switch {
	case o.kind == jobKind && field == "version":
		return []any{"spec", "template", "spec", "containers", 0, "image"}
	case o.kind == configMapKind || o.kind == immutableKind:
		return []any{"data", field}
	case o.isCustom():
		return []any{"spec", field}
	}
	return []any{"metadata", "labels", field}
}

// identity returns a manifest with nothing else.
func (o object) identity() M {
	switch o.kind {
	case namespaceKind:
		return k8s.Namespace(o.name)
	case crdKind:
		return k8s.Object("apiextensions.k8s.io/v1", string(crdKind), o.name)
	case jobKind:
		return k8s.InNamespace(o.namespace, k8s.Object("batch/v1", "Job", o.name))
	case claimKind, secretKind:
		return k8s.InNamespace(o.namespace, k8s.Object("v1", string(o.kind), o.name))
	case statefulSetKind:
		return k8s.InNamespace(o.namespace, k8s.Object("apps/v1", string(statefulSetKind), o.name))
	case widgetKind, gadgetKind:
		return k8s.InNamespace(o.namespace, k8s.Object(o.group+"/v1", string(o.kind), o.name))
	}
	return k8s.InNamespace(o.namespace, k8s.Object("v1", "ConfigMap", o.name))
}

func (o object) manifest(c content) M {
	built := o.identity()
	switch o.kind {
	case crdKind:
		built = k8s.CRD(o.group, string(gadgetKind))
	case jobKind:
		built["spec"] = k8s.Job(o.name)["spec"]
	case claimKind:
		built["spec"] = data["spec"]
	case statefulSetKind:
		built["spec"] = tree.With(statefulSet("Delete"), 0, "spec", "replicas")["spec"]
		template := grown(templateOf(built), c.growth, o.namespace)
		built = tree.With(built, L{template}, templatesPath...)
	case immutableKind:
		built["immutable"] = true
	case secretKind:
		built["stringData"] = M{"password": othersPassword}
	}
	if o.hook != "" {
		built = k8s.Annotated(built, "helm.sh/hook", o.hook)
	}
	if c.extra {
		built = tree.With(built, "set", o.path("extra")...)
	}
	return tree.With(built, c.version, o.path("version")...)
}

// contentOf reads a live object.
func (o object) contentOf(live M) content {
	version, _ := tree.At(live, o.path("version")...).(string)
	return content{
		version: version, extra: tree.At(live, o.path("extra")...) != nil,
		growth: growthOf(templateOf(live)),
	}
}

// reference names the object in `kubewait/depends-on`.
func (o object) reference() string {
	if o.namespace == "" {
		return fmt.Sprint(o.kind, "/", o.name)
	}
	return fmt.Sprint(o.identity()["kind"], "/", o.namespace, "/", o.name)
}
