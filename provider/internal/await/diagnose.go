package await

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A diagnosis is a courtesy: it never holds a failure back for long, and its own errors never replace it.
const (
	diagnosisTimeout = 10 * time.Second
	logLinesInReport = 15
)

// Inquiry is what a diagnosis needs to know of a failure.
type Inquiry struct {
	Cause string
	// Since is when the step began.
	Since time.Time
	// Secret is one that the wait was going to read, or nil.
	Secret    *plan.Need
	NoPodLogs bool
}

// Diagnose reads what the cluster has to say about the object that was judged last, of which there must be one.
// Call it at the moment of a failure, since a Pod may be gone by the end of the run.
func (w *Waiter) Diagnose(ctx context.Context, inquiry Inquiry) (found report.Diagnosis) {
	defer panics.Recover(ctx, new(error))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), diagnosisTimeout)
	defer cancel()
	object := w.last.Object
	// An operator may quote the Secret that it has made. Where that cannot be read, nothing here knows its values.
	_ = w.learnSecrets(ctx, secretsMadeOf(object, inquiry.Secret))
	found.Conditions = ready.Conditions(object)

	pod, isCurrent := w.mostTellingPod(ctx, object, inquiry.Cause)
	subjects := []*unstructured.Unstructured{object}
	if pod != nil && pod != object {
		subjects = append(subjects, pod)
	}
	var reading sync.WaitGroup
	reading.Go(func() {
		defer panics.Recover(ctx, new(error))
		found.Events = warningEvents(ctx, w.Cluster, subjects, inquiry.Since)
	})
	if pod != nil {
		w.noteNamesOf(pod)
		found.Pod = describePod(pod, isCurrent, inquiry.Cause)
		found.Log = w.lastLines(ctx, pod, inquiry)
	}
	reading.Wait()
	return found
}

func secretsMadeOf(object *unstructured.Unstructured, awaited *plan.Need) (secrets []manifest.ID) {
	for _, made := range ready.Secrets(object) {
		secrets = append(secrets, manifest.ID{Kind: manifest.Secret.Kind, Namespace: made.Namespace, Name: made.Name})
	}
	if awaited != nil {
		secrets = append(secrets, awaited.ID)
	}
	return secrets
}

// learnSecrets teaches the redactor Secrets that a Pod or an operator could print, and the program never saw.
func (w *Waiter) learnSecrets(ctx context.Context, secrets []manifest.ID) (first error) {
	for _, id := range secrets {
		_, secret, err := Fetch(ctx, w.Cluster, id.V1())
		first = cmp.Or(first, err)
		if secret != nil {
			w.Outlet.Secrets.Learn(value.Hidden{Value: secret.Object["data"]})
		}
	}
	return first
}

// mostTellingPod returns the Pod that tells most about a failure, or nil.
func (w *Waiter) mostTellingPod(
	ctx context.Context, object *unstructured.Unstructured, cause string,
) (pod *unstructured.Unstructured, isCurrent bool) {
	if manifest.Identify(object).Is(manifest.Pod) {
		return object, true
	}
	target, hasPods := PodsOf(object)
	if !hasPods {
		return nil, false
	}
	// The Pod that the cause names may be Ready again, between two crashes.
	isNamed := func(pod *unstructured.Unstructured) bool { return strings.Contains(cause, "Pod "+pod.GetName()+" ") }
	unready := slices.DeleteFunc(Look(ctx, w.Cluster, target).Objects, func(pod *unstructured.Unstructured) bool {
		isReady := ready.Check{}.Judge(pod, ready.Facts{BuiltIn: true}).State == ready.Ready
		return (isReady && !isNamed(pod)) || metav1.GetControllerOf(pod) == nil
	})
	if len(unready) == 0 {
		return nil, false
	}
	current := w.currentPods(ctx, object, unready)
	// The rank sorts as text, in which "true" comes after "false".
	rank := func(pod *unstructured.Unstructured) string {
		created := value.Text(pod.Object, "metadata", "creationTimestamp")
		return fmt.Sprint(isNamed(pod), slices.Contains(current, pod), ready.PodTrouble(pod) != "", created)
	}
	pod = slices.MaxFunc(unready, func(a, b *unstructured.Unstructured) int { return cmp.Compare(rank(a), rank(b)) })
	return pod, slices.Contains(current, pod)
}

// describePod says what is wrong with a Pod, unless the cause has said it.
func describePod(pod *unstructured.Unstructured, isCurrent bool, cause string) string {
	trouble := ready.PodTrouble(pod)
	switch {
	case strings.Contains(cause, trouble):
		return ""
	case !isCurrent:
		return trouble + " (not known to be of this revision)"
	}
	return trouble
}

// lastLines returns the end of the log of a Pod's most troubled container, if its secrets can be masked.
func (w *Waiter) lastLines(ctx context.Context, pod *unstructured.Unstructured, inquiry Inquiry) []string {
	// The Pod's events may quote its Secrets too, so they are learnt even when no log is shown.
	maskingErr := w.learnSecrets(ctx, plan.SecretsOf(pod))
	troubled, isAny := ready.MostTroubled(pod)
	switch {
	case inquiry.NoPodLogs || !isAny || !troubled.HasLog:
		return nil
	case maskingErr != nil:
		return []string{notShown(maskingErr, "get the Pod's Secrets, whose values it may hold")}
	}
	text, err := w.logOf(ctx, troubled)
	if err != nil {
		return []string{notShown(err, "get pods/log")}
	}
	return []string{strings.TrimRight(text, "\r\n")}
}

// logOf returns the end of the log of a container's run that has crashed, or else of its latest.
func (w *Waiter) logOf(ctx context.Context, container ready.Container) (string, error) {
	pod := manifest.Identify(container.Pod)
	for backoff := cluster.NewBackoff(time.Second); ; cluster.Pause(ctx, backoff) {
		text, err := w.Cluster.Log(ctx, pod, container.Name, container.Crashed, logLinesInReport)
		if (err != nil || text == "") && container.Crashed {
			// The kubelet may have removed the container of the run before, or have moved on by one.
			text, err = w.Cluster.Log(ctx, pod, container.Name, false, logLinesInReport)
		}
		if !errors.Is(err, cluster.ErrLogRemoved) {
			return text, err
		}
	}
}

func notShown(err error, verb string) string {
	if cluster.Is(err, cluster.NotPermitted) {
		return "(not shown: no permission to " + verb + ")"
	}
	return fmt.Sprintf("(not shown: %v)", err)
}
