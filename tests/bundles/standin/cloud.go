package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// assignAddresses gives each LoadBalancer Service an address from the range that is reserved for documentation.
func (w *World) assignAddresses(ctx context.Context) {
	status := tree.M{"loadBalancer": tree.M{"ingress": tree.L{tree.M{"ip": "203.0.113.1"}}}}
	for _, object := range w.bundle.Objects {
		if object.isCustom() || text(object.Object, "spec", "type") != "LoadBalancer" {
			continue
		}
		live := w.find(object)
		if live == nil {
			continue
		}
		w.once("give an address to", live, func() error {
			if err := w.checkNeeds(ctx, object); err != nil {
				return err
			}
			service := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: live.Namespace, Name: live.Name}}
			return w.client.Status().Patch(ctx, service, k8s.StatusPatch(status))
		})
	}
}

// provisionVolumes makes a volume for each claim, which the real controller then binds.
func (w *World) provisionVolumes(ctx context.Context) {
	var claims corev1.PersistentVolumeClaimList
	if err := w.client.List(ctx, &claims); err != nil {
		w.stuck["list claims"] = err
		return
	}
	for _, claim := range claims.Items {
		if claim.Spec.VolumeName == "" {
			w.once("provision", &claim, func() error { return w.provision(ctx, &claim) })
		}
	}
}

func (w *World) provision(ctx context.Context, claim *corev1.PersistentVolumeClaim) error {
	for _, object := range w.bundle.matching("PersistentVolumeClaim/" + claim.Name) {
		if err := w.checkNeeds(ctx, object); err != nil {
			return err
		}
	}
	var class storagev1.StorageClass
	if name := claim.Spec.StorageClassName; name != nil && *name != "" {
		if err := w.client.Get(ctx, client.ObjectKey{Name: *name}, &class); err != nil {
			return err
		}
		if *class.VolumeBindingMode == storagev1.VolumeBindingWaitForFirstConsumer && !w.hasConsumer(claim) {
			return errors.New("no Pod uses it")
		}
	}
	return w.client.Create(ctx, &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("pvc-", claim.UID)},
		Spec: corev1.PersistentVolumeSpec{
			ClaimRef:         &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
			StorageClassName: class.Name,
			AccessModes:      claim.Spec.AccessModes,
			VolumeMode:       claim.Spec.VolumeMode,
			Capacity:         claim.Spec.Resources.Requests,
			PersistentVolumeSource: corev1.PersistentVolumeSource{
				CSI: &corev1.CSIPersistentVolumeSource{Driver: "stand-in", VolumeHandle: string(claim.UID)},
			},
		},
	})
}

func (w *World) hasConsumer(claim *corev1.PersistentVolumeClaim) bool {
	isIt := func(used reference) bool { return used.kind == "PersistentVolumeClaim" && used.name == claim.Name }
	return slices.ContainsFunc(w.pods, func(pod corev1.Pod) bool {
		return pod.Namespace == claim.Namespace && slices.ContainsFunc(referencesOf(&pod.Spec), isIt)
	})
}

func (w *World) isBound(ctx context.Context, namespace, name string) bool {
	var claim corev1.PersistentVolumeClaim
	err := w.client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &claim)
	return err == nil && claim.Status.Phase == corev1.ClaimBound
}
