package testcluster

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const nodeName = "loopback"

// podAddress is reserved for documentation. An endpoint may not be on loopback, and nothing dials this one.
const podAddress = "192.0.2.1"

// startNode registers a Node whose log endpoint is a server on 127.0.0.1, which the API server calls as it would a
// kubelet.
func (k *Kubelet) startNode() error {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", k.serveLog)
	server := httptest.NewTLSServer(routes)
	context.AfterFunc(k.ctx, server.Close)

	node, err := k.core.Nodes().Create(k.ctx, &corev1.Node{
		// Many DaemonSets select this label, and would have no Pod without it.
		ObjectMeta: metav1.ObjectMeta{Name: nodeName, Labels: map[string]string{corev1.LabelOSStable: "linux"}},
		Status: corev1.NodeStatus{
			Addresses: []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "127.0.0.1"}},
			DaemonEndpoints: corev1.NodeDaemonEndpoints{
				KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(server.Listener.Addr().(*net.TCPAddr).Port)},
			},
			Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
		},
	}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	// Admission taints a new Node as not ready.
	node.Spec.Taints = nil
	_, err = k.core.Nodes().Update(k.ctx, node, metav1.UpdateOptions{})
	return err
}

// Prints gives an image in one namespace a log. Only the Pods of such an image are bound to the Node.
// Called again with a longer log, it sends the rest to those who follow it.
func (k *Kubelet) Prints(namespace, image, log string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.logs[[2]string{namespace, image}] = log
}

func (k *Kubelet) logOf(pod *corev1.Pod) (string, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	log, ok := k.logs[[2]string{pod.Namespace, pod.Spec.Containers[0].Image}]
	return log, ok
}

// serveLog has the log of a crash loop only under previous=true, so that a test shows which one was asked for.
func (k *Kubelet) serveLog(w http.ResponseWriter, r *http.Request) {
	// The informer may not yet have the status that the caller has seen.
	pod, err := k.core.Pods(r.PathValue("namespace")).Get(r.Context(), r.PathValue("pod"), metav1.GetOptions{})
	if err != nil || len(pod.Status.ContainerStatuses) == 0 {
		http.NotFound(w, r)
		return
	}
	restarted := pod.Status.ContainerStatuses[0].RestartCount > 0
	if restarted != (r.FormValue("previous") == "true") {
		return
	}
	if r.FormValue("follow") == "true" {
		k.followLog(w, r, pod)
		return
	}
	log, _ := k.logOf(pod)
	lines := slices.Collect(strings.Lines(log))
	if tail, err := strconv.Atoi(r.FormValue("tailLines")); err == nil {
		lines = lines[max(len(lines)-tail, 0):]
	}
	// The client may have gone.
	_, _ = w.Write([]byte(strings.Join(lines, "")))
}

// schedule binds a Pod that has a log or is held, and lets a bound one go once it is deleted. It reports whether it
// did either. After a conflict, the newer version arrives as an event.
func (k *Kubelet) schedule(pod *corev1.Pod) bool {
	_, prints := k.logOf(pod)
	switch {
	case pod.DeletionTimestamp != nil && pod.Spec.NodeName != "":
		_ = k.core.Pods(pod.Namespace).Delete(k.ctx, pod.Name, metav1.DeleteOptions{
			GracePeriodSeconds: new(int64(0)),
			Preconditions:      &metav1.Preconditions{UID: &pod.UID},
		})
	case (prints || k.holdsEveryPod()) && pod.Spec.NodeName == "":
		_ = k.core.Pods(pod.Namespace).Bind(k.ctx, &corev1.Binding{
			ObjectMeta: metav1.ObjectMeta{Name: pod.Name}, Target: corev1.ObjectReference{Kind: "Node", Name: nodeName},
		}, metav1.CreateOptions{})
	default:
		return false
	}
	return true
}

func (k *Kubelet) warn(pod *corev1.Pod, reason, message string) {
	// A second event of the name is refused, which is as good as counting it.
	_, _ = k.core.Events(pod.Namespace).Create(k.ctx, &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Name: string(pod.UID) + strings.ToLower(reason)},
		InvolvedObject: corev1.ObjectReference{Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
		Type:           corev1.EventTypeWarning,
		Reason:         reason,
		Message:        message,
		Count:          4,
		LastTimestamp:  metav1.Now(),
	}, metav1.CreateOptions{})
}
