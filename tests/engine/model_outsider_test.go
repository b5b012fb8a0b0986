package engine

import (
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// fieldManager is someone else who writes to the cluster.
type fieldManager struct {
	name string
	// applies is set for one that uses server-side apply.
	applies bool
}

var (
	// person is no deployer, so an adoption leaves the fields that the manifest lacks.
	person        = fieldManager{"someone", true}
	fieldManagers = []fieldManager{
		person, {"helm", false}, {"kubectl-client-side-apply", false}, {"kustomize-controller", true},
	}
)

// tamper lets someone else act on an object, between two commands.
func (m *model) tamper() {
	number := m.pool.pick(m.random)
	acts := []func(int){
		m.overwrite, m.shareField, m.deleteByHand, m.deployNamesake, m.deployNamesake, m.toggleBroken, m.annotateKeep,
	}
	if m.pool.isHook(number) {
		acts = []func(int){m.deleteByHand, m.toggleBroken}
	}
	acts[m.random.IntN(len(acts))](number)
	m.oracle.stale = true
	m.cluster.reconcile(number)
}

// overwrite is `kubectl edit`.
func (m *model) overwrite(number int) {
	object := m.pool.objects[number]
	if object.isImmutable() || m.cluster.live(number) == nil {
		return
	}
	m.note("someone edits %s", label(number))
	edit := tree.With(M{}, "theirs", object.path("version")...)
	patch := client.RawPatch(types.MergePatchType, []byte(tree.JSON(edit)))
	edited := k8s.ToUnstructured(object.identity())
	m.cluster.change(number, func() {
		m.NoError(m.Cluster.Client.Patch(m.Ctx, edited, patch, client.FieldOwner("kubectl-edit")))
	})
}

const keepAnnotation = "helm.sh/resource-policy"

// annotateKeep is `kubectl annotate`.
func (m *model) annotateKeep(number int) {
	if m.cluster.live(number) == nil {
		return
	}
	m.note("someone asks to keep %s", label(number))
	patch := client.RawPatch(types.MergePatchType, []byte(tree.JSON(k8s.Annotated(M{}, keepAnnotation, "keep"))))
	annotated := k8s.ToUnstructured(m.pool.objects[number].identity())
	m.cluster.change(number, func() {
		m.NoError(m.Cluster.Client.Patch(m.Ctx, annotated, patch, client.FieldOwner("kubectl-annotate")))
	})
}

func isAnnotatedKeep(live *unstructured.Unstructured) bool {
	return live != nil && live.GetAnnotations()[keepAnnotation] != ""
}

// shareField applies the extra field with the value that it has, so that the field has two managers.
func (m *model) shareField(number int) {
	object, live := m.pool.objects[number], m.cluster.live(number)
	known := &m.oracle.objects[number]
	// If the person has created the object, this apply drops its other fields.
	wouldBeRefused := (object.isImmutable() || (holdsData(number) && !object.isCustom())) && known.holder != thisStack
	if live == nil || !object.contentOf(live.Object).extra || wouldBeRefused {
		return
	}
	m.note("someone shares a field of %s", label(number))
	// A field of an object that kubewait has let go of is then the person's alone.
	known.theirExtra = known.theirExtra || known.holder != thisStack || ownerOf(live) == ""
	m.NoError(m.writeAs(person, number, tree.With(object.identity(), "set", object.path("extra")...)))
}

// deleteByHand is `kubectl delete`, or a Job's TTL.
func (m *model) deleteByHand(number int) {
	m.note("someone deletes %s", label(number))
	m.cluster.remove(number)
	m.cluster.reconcile(number)
	m.oracle.forgetContents(number)
	m.oracle.stale = true
}

// deployNamesake puts another tool's object in an object's place. It may have a copy of our annotations.
func (m *model) deployNamesake(number int) {
	manager := fieldManagers[m.random.IntN(len(fieldManagers))]
	theirs := content{version: []string{"theirs", "1", "2"}[m.random.IntN(3)], extra: m.random.IntN(3) > 0}
	copiesMarks := m.random.IntN(2) == 0
	object := m.pool.objects[number]
	if slices.ContainsFunc(object.within, m.isMissing) {
		return
	}
	manifest := object.manifest(theirs)
	if ours := m.cluster.live(number); ours != nil {
		if copiesMarks {
			manifest = tree.With(manifest, ours.GetAnnotations(), "metadata", "annotations")
		}
		m.deleteByHand(number)
	}
	m.note("%s creates %s with %+v, copying marks: %t", manager.name, label(number), theirs, copiesMarks)
	m.createAs(manager, number, manifest)
}

func (m *model) isMissing(number int) bool { return m.cluster.live(number) == nil }

func (m *model) createAs(manager fieldManager, number int, manifest M) {
	err := m.writeAs(manager, number, manifest)
	// The server's view of a container trails its creation.
	for m.Ctx.Err() == nil && (apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || meta.IsNoMatchError(err)) {
		time.Sleep(20 * time.Millisecond)
		err = m.writeAs(manager, number, manifest)
	}
	m.NoError(err)
	hasExtra := m.pool.objects[number].contentOf(manifest).extra
	hasRetain := k8s.ToUnstructured(manifest).GetAnnotations()["kubewait/retain"] != ""
	m.oracle.objects[number] = facts{
		holder: someoneElse, theirExtra: hasExtra && manager == person, theirRetain: hasRetain && manager == person,
	}
	m.cluster.reconcile(number)
}

func (m *model) writeAs(manager fieldManager, number int, manifest M) (err error) {
	object, owner := k8s.ToUnstructured(manifest), client.FieldOwner(manager.name)
	// The server holds up a plain create for 2 seconds while the kind's CRD is new.
	applies := manager.applies || m.pool.objects[number].kind == gadgetKind
	m.cluster.change(number, func() {
		if applies {
			err = m.Cluster.Client.Apply(m.Ctx, client.ApplyConfigurationFromUnstructured(object), owner)
		} else {
			err = m.Cluster.Client.Create(m.Ctx, object, owner)
		}
	})
	return err
}

func (m *model) toggleBroken(number int) {
	m.cluster.broken[number] = !m.cluster.broken[number]
	m.note("%s is broken: %t", label(number), m.cluster.broken[number])
}

// supplyContainers has someone create each container that a program needs, and does not declare.
func (m *model) supplyContainers(declared source) {
	for container := range containers {
		if declared.needs(container) && !declared.declares(container) && m.isMissing(container) {
			m.note("someone supplies %s", label(container))
			m.createAs(person, container, m.pool.objects[container].manifest(content{version: "theirs"}))
		}
	}
}
