package testcluster

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	typedcore "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

// Behaviour is what the containers of an image do.
type Behaviour int

// The behaviours.
const (
	// Works turns ready, and says that it has run for a minute. In a Pod that runs once, it succeeds.
	Works Behaviour = iota
	// Hangs runs, and is neither ready nor done.
	Hangs
	// Crashes exits with 1.
	Crashes
	// CannotBePulled does not exist in its registry.
	CannotBePulled
	// StartsNow is Works for a container that has only just started.
	StartsNow
	// Blinks, Exits and IsNotFound do what a real kubelet was recorded to do, at its pace. The first two are Ready
	// between their crashes: for a moment, and for five seconds. The last has an image that its registry lacks.
	Blinks
	Exits
	IsNotFound
)

// Kubelet writes the status of Pods. No container ever runs.
type Kubelet struct {
	ctx  context.Context
	core typedcore.CoreV1Interface
	pods cache.Store

	mu         sync.Mutex
	behaviours map[[2]string]Behaviour
	byPod      map[types.UID]Behaviour // nil until HoldEveryPod
	logs       map[[2]string]string
	missed     map[string][]string
}

func startKubelet(ctx context.Context, config *rest.Config) (*Kubelet, error) {
	core, err := typedcore.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	k := &Kubelet{
		ctx:        ctx,
		core:       core,
		behaviours: map[[2]string]Behaviour{},
		logs:       map[[2]string]string{},
		missed:     map[string][]string{},
	}
	var informer cache.Controller
	k.pods, informer = cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(
			core.RESTClient(), "pods", metav1.NamespaceAll, fields.Everything(),
		),
		ObjectType: &corev1.Pod{},
		// Like a real kubelet, it tries again to start a Pod whose Secret was missing.
		ResyncPeriod: time.Second,
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(pod any) { k.sync(pod.(*corev1.Pod)) },
			UpdateFunc: func(_, pod any) { k.sync(pod.(*corev1.Pod)) },
		},
	})
	go informer.RunWithContext(ctx)
	return k, k.startNode()
}

// Set decides what an image does in one namespace, for the Pods that exist and those to come.
func (k *Kubelet) Set(namespace, image string, behaviour Behaviour) {
	k.mu.Lock()
	k.behaviours[[2]string{namespace, image}] = behaviour
	k.mu.Unlock()
	for _, pod := range k.pods.List() {
		if pod := pod.(*corev1.Pod); pod.Namespace == namespace {
			k.sync(pod)
		}
	}
}

// HoldEveryPod makes each Pod hang until SetPod says otherwise, whatever its image. Pods are then bound to the Node
// and have an address, so that Services get endpoints.
func (k *Kubelet) HoldEveryPod() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.byPod = map[types.UID]Behaviour{}
}

// SetPod decides what one Pod does, after HoldEveryPod.
func (k *Kubelet) SetPod(pod *corev1.Pod, behaviour Behaviour) {
	k.mu.Lock()
	k.byPod[pod.UID] = behaviour
	k.mu.Unlock()
	k.sync(pod)
}

func (k *Kubelet) holdsEveryPod() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.byPod != nil
}

func (k *Kubelet) behaviourOf(pod *corev1.Pod) Behaviour {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.byPod == nil {
		return k.behaviours[[2]string{pod.Namespace, pod.Spec.Containers[0].Image}]
	}
	if behaviour, decided := k.byPod[pod.UID]; decided {
		return behaviour
	}
	return Hangs
}

// MissedSecrets lists each time that a Pod in a namespace could not start for want of a Secret.
func (k *Kubelet) MissedSecrets(namespace string) []string {
	k.mu.Lock()
	defer k.mu.Unlock()
	return slices.Clone(k.missed[namespace])
}

func (k *Kubelet) sync(pod *corev1.Pod) {
	// ECK would dial the Service address of a Pod that looked ready, and no such address exists here.
	ownedByECK := pod.Labels["common.k8s.elastic.co/type"] != ""
	ended := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
	if ownedByECK || k.schedule(pod) || pod.DeletionTimestamp != nil || ended {
		return
	}
	if name, isRecorded := recordings[k.behaviourOf(pod)]; isRecorded {
		k.replay(pod, name)
		return
	}
	phase, state, ready := k.run(pod)
	statuses := pod.Status.ContainerStatuses
	if len(statuses) > 0 && phase == pod.Status.Phase &&
		statuses[0].Ready == ready && (statuses[0].State.Waiting == nil) == (state.Waiting == nil) {
		return
	}
	status := corev1.ContainerStatus{State: state, Ready: ready}
	if state.Waiting != nil && state.Waiting.Reason == "CrashLoopBackOff" {
		status.RestartCount = 3
		status.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error"}
		k.warn(pod, "BackOff", "Back-off restarting failed container "+pod.Spec.Containers[0].Name)
	}
	pod = pod.DeepCopy()
	pod.Status.Phase = phase
	if k.holdsEveryPod() {
		pod.Status.PodIP = podAddress
	}
	pod.Status.ContainerStatuses = nil
	for _, container := range pod.Spec.Containers {
		status.Name = container.Name
		status.Image = container.Image
		pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, status)
	}
	condition := corev1.PodCondition{
		Type:               corev1.PodReady,
		Status:             corev1.ConditionFalse,
		LastTransitionTime: metav1.Now(),
	}
	if ready {
		condition.Status = corev1.ConditionTrue
	}
	pod.Status.Conditions = []corev1.PodCondition{condition}
	// After a conflict, the newer version arrives as an event.
	_, _ = k.core.Pods(pod.Namespace).UpdateStatus(k.ctx, pod, metav1.UpdateOptions{})
}

func (k *Kubelet) run(pod *corev1.Pod) (phase corev1.PodPhase, state corev1.ContainerState, ready bool) {
	missing := ""
	if pod.Status.Phase == corev1.PodPending {
		missing = k.missingSecret(pod)
	}
	behaviour := k.behaviourOf(pod)
	k.mu.Lock()
	defer k.mu.Unlock()
	runsOnce := pod.Spec.RestartPolicy != corev1.RestartPolicyAlways
	switch {
	case missing != "":
		message := fmt.Sprintf("secret %q not found", missing)
		k.missed[pod.Namespace] = append(k.missed[pod.Namespace], strings.Join([]string{pod.Name, message}, ": "))
		return corev1.PodPending, waiting("CreateContainerConfigError", message), false
	case behaviour == CannotBePulled:
		message := fmt.Sprintf("failed to resolve reference %q: not found", pod.Spec.Containers[0].Image)
		return corev1.PodPending, waiting("ErrImagePull", message), false
	case behaviour == Crashes && pod.Spec.RestartPolicy == corev1.RestartPolicyNever:
		return corev1.PodFailed, terminated("Error", 1), false
	case behaviour == Crashes:
		return corev1.PodRunning, waiting("CrashLoopBackOff", ""), false
	case behaviour == Works && runsOnce:
		return corev1.PodSucceeded, terminated("Completed", 0), false
	case behaviour == StartsNow:
		running := &corev1.ContainerStateRunning{StartedAt: metav1.Now()}
		return corev1.PodRunning, corev1.ContainerState{Running: running}, true
	}
	running := &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(time.Now().Add(-time.Minute))}
	return corev1.PodRunning, corev1.ContainerState{Running: running}, behaviour == Works
}

func waiting(reason, message string) corev1.ContainerState {
	return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
}

func terminated(reason string, exitCode int32) corev1.ContainerState {
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: reason, ExitCode: exitCode}}
}

func (k *Kubelet) missingSecret(pod *corev1.Pod) string {
	var required []string
	need := func(name string, optional *bool) {
		if optional == nil || !*optional {
			required = append(required, name)
		}
	}
	for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		for _, variable := range container.Env {
			if from := variable.ValueFrom; from != nil && from.SecretKeyRef != nil {
				need(from.SecretKeyRef.Name, from.SecretKeyRef.Optional)
			}
		}
		for _, source := range container.EnvFrom {
			if source.SecretRef != nil {
				need(source.SecretRef.Name, source.SecretRef.Optional)
			}
		}
	}
	for _, volume := range pod.Spec.Volumes {
		if volume.Secret != nil {
			need(volume.Secret.SecretName, volume.Secret.Optional)
		}
	}
	for _, name := range required {
		if _, err := k.core.Secrets(pod.Namespace).Get(k.ctx, name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
			return name
		}
	}
	return ""
}
