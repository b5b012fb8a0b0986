package standin

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// runContainers lets each Pod turn ready, or succeed, once it has what it needs and has made what it makes.
func (w *World) runContainers(ctx context.Context) {
	for _, pod := range w.pods {
		w.once("run Pod", &pod, func() error { return w.run(ctx, &pod) })
	}
}

func (w *World) run(ctx context.Context, pod *corev1.Pod) error {
	workload := w.bundle.workloadOf(pod)
	if err := w.checkNeedsAtCreation(ctx, workload, pod.UID); err != nil {
		w.Cluster.Kubelet.SetPod(pod, testcluster.CannotBePulled)
		return err
	}
	if err := w.checkMounts(ctx, pod); err != nil {
		return err
	}
	// The kubelet keeps a Pod pending for want of a Secret, which its own init container may be the one to make.
	if pod.Status.Phase == corev1.PodPending && len(pod.Spec.InitContainers) == 0 {
		return errors.New("it is pending")
	}
	if err := w.checkNeeds(ctx, workload); err != nil {
		if workload.crashes {
			w.Cluster.Kubelet.SetPod(pod, testcluster.Crashes)
		}
		return err
	}
	if err := w.create(ctx, pod.Namespace, workload.makes...); err != nil {
		return err
	}
	w.accounts.Insert(accountOf(pod))
	w.makeUndeclaredSecrets(ctx)
	w.Cluster.Kubelet.SetPod(pod, testcluster.Works)
	return nil
}

// checkMounts returns an error if one of a Pod's ConfigMaps or claims is missing. The kubelet checks the Secrets.
func (w *World) checkMounts(ctx context.Context, pod *corev1.Pod) error {
	for _, used := range referencesOf(&pod.Spec) {
		kind := corev1.SchemeGroupVersion.WithKind(used.kind)
		if used.kind == "ConfigMap" && !used.optional && w.watcher.find(kind, pod.Namespace, used.name) == nil {
			return fmt.Errorf("ConfigMap/%s does not exist", used.name)
		}
		if used.kind == "PersistentVolumeClaim" && !w.isBound(ctx, pod.Namespace, used.name) {
			return fmt.Errorf("PersistentVolumeClaim/%s is not bound", used.name)
		}
	}
	return nil
}

// podTemplate returns what a workload makes its Pods from, or nil for another object. A Pod is its own template.
func (o *Object) podTemplate() any {
	switch {
	case o.isCustom():
		return nil
	case o.GetKind() == "Pod":
		return o.Object
	}
	return tree.At(o.Object, "spec", "template")
}

// workloadOf returns the object that a Pod comes from. One from elsewhere gets an object that needs nothing.
func (b *Bundle) workloadOf(pod *corev1.Pod) *Object {
	for _, object := range b.Objects {
		named := pod.Name == object.GetName() || strings.HasPrefix(pod.GenerateName, object.GetName()+"-")
		if !named || object.podTemplate() == nil || b.namespaceOf(object) != pod.Namespace {
			continue
		}
		var wanted labels.Set
		tree.Convert(tree.At(object.podTemplate(), "metadata", "labels"), &wanted)
		if labels.SelectorFromValidatedSet(wanted).Matches(labels.Set(pod.Labels)) {
			return object
		}
	}
	return &Object{Unstructured: &unstructured.Unstructured{}}
}

// isServing reports whether a Pod is ready and is not being deleted.
func isServing(pod *corev1.Pod) bool {
	statuses := pod.Status.ContainerStatuses
	return pod.DeletionTimestamp == nil && len(statuses) > 0 && statuses[0].Ready
}
