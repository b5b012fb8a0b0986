package rollout

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A diagnosis is a courtesy: it never holds a failure back for long, and its own errors never replace it.
const (
	diagnosisTimeout = 5 * time.Second
	eventsInReport   = 5
	logLinesInReport = 15
	// eventLeeway allows for a clock that differs from the cluster's.
	eventLeeway = 2 * time.Minute
)

// diagnosis is what the cluster has to say about a failure. Its text is not redacted yet.
type diagnosis struct {
	pod                     string
	conditions, events, log []string
}

// diagnose runs at the moment of a failure, since a Pod may be gone by the end of the run.
func (t *task) diagnose(ctx context.Context, cause string, wait *plan.Wait) (found diagnosis) {
	defer recoverAs(new(error))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), diagnosisTimeout)
	defer cancel()
	// An operator may quote the Secret that it has made. Where that cannot be read, nothing here knows its values.
	_ = t.learnSecrets(ctx, secretsMadeOf(t.seen, wait))
	found.conditions = ready.Conditions(t.seen)
	pod, current := t.culprit(ctx, cause)
	subjects := []*unstructured.Unstructured{t.seen}
	if pod != nil && pod != t.seen {
		subjects = append(subjects, pod)
	}
	var reading sync.WaitGroup
	reading.Go(func() {
		defer recoverAs(new(error))
		found.events = t.warningEvents(ctx, subjects)
	})
	if pod != nil {
		t.diagnosePod(ctx, &found, pod, current, cause)
	}
	reading.Wait()
	return found
}

func secretsMadeOf(object *unstructured.Unstructured, wait *plan.Wait) (secrets []manifest.ID) {
	for _, secret := range ready.Secrets(object) {
		secrets = append(secrets, manifest.ID{Kind: manifest.Secret.Kind, Namespace: secret.Namespace, Name: secret.Name})
	}
	if wait != nil && wait.Secret != nil {
		secrets = append(secrets, wait.Secret.ID)
	}
	return secrets
}

func (t *task) diagnosePod(ctx context.Context, found *diagnosis, pod *unstructured.Unstructured, current bool, cause string) {
	if found.pod = ready.PodTrouble(pod); strings.Contains(cause, found.pod) {
		found.pod = ""
	} else if !current {
		found.pod += " (not known to be of this revision)"
	}
	found.log = t.lastLines(ctx, pod, t.learnSecrets(ctx, plan.SecretsOf(pod)))
}

// culprit returns the Pod that tells most about a failure, or nil.
func (t *task) culprit(ctx context.Context, cause string) (pod *unstructured.Unstructured, current bool) {
	if manifest.Identify(t.seen).Is(manifest.Pod) {
		return t.seen, true
	}
	target, ok := podsOf(t.seen)
	if !ok {
		return nil, false
	}
	all := slices.DeleteFunc(t.look(ctx, target).Objects, func(pod *unstructured.Unstructured) bool {
		return metav1.GetControllerOf(pod) == nil || isReady(pod)
	})
	currents := t.currentPods(ctx, t.seen, all)
	if len(all) == 0 {
		return nil, false
	}
	rank := func(pod *unstructured.Unstructured) string {
		return fmt.Sprint(strings.Contains(cause, "Pod "+pod.GetName()+" "), slices.Contains(currents, pod),
			ready.PodTrouble(pod) != "", value.Text(pod.Object, "metadata", "creationTimestamp"))
	}
	pod = slices.MaxFunc(all, func(a, b *unstructured.Unstructured) int { return strings.Compare(rank(a), rank(b)) })
	return pod, slices.Contains(currents, pod)
}

func isReady(pod *unstructured.Unstructured) bool {
	return ready.Check{}.Judge(pod, ready.Facts{BuiltIn: true}).State == ready.Ready
}

func (t *task) warningEvents(ctx context.Context, subjects []*unstructured.Unstructured) (lines []string) {
	var events []*unstructured.Unstructured
	for _, subject := range subjects {
		found, err := t.Cluster.Warnings(ctx, subject)
		if err != nil {
			return []string{notShown(err, "list events")}
		}
		events = append(events, found...)
	}
	events = slices.DeleteFunc(events, func(event *unstructured.Unstructured) bool {
		return lastSeen(event).Before(t.started.Add(-eventLeeway))
	})
	slices.SortStableFunc(events, func(a, b *unstructured.Unstructured) int { return lastSeen(a).Compare(lastSeen(b)) })
	for _, event := range events[max(len(events)-eventsInReport, 0):] {
		line := value.Text(event.Object, "message")
		if count, _ := cmp.Or(value.At(event.Object, "series", "count"), value.At(event.Object, "count")).(int64); count > 1 {
			line += fmt.Sprintf(" (x%d)", count)
		}
		lines = append(lines, line)
	}
	return lines
}

func lastSeen(event *unstructured.Unstructured) time.Time {
	seen, _ := time.Parse(time.RFC3339, cmp.Or(value.Text(event.Object, "series", "lastObservedTime"),
		value.Text(event.Object, "lastTimestamp"), value.Text(event.Object, "metadata", "creationTimestamp")))
	return seen
}

func notShown(err error, verb string) string {
	if cluster.IsNotPermitted(err) {
		return "(not shown: no permission to " + verb + ")"
	}
	return fmt.Sprintf("(not shown: %v)", err)
}

// learnSecrets reads what a Pod or an operator could print of Secrets that the program may never have seen.
func (t *task) learnSecrets(ctx context.Context, secrets []manifest.ID) (problems error) {
	for _, id := range secrets {
		_, secret, err := t.fetch(ctx, coreTarget(id))
		if problems = cmp.Or(problems, err); secret != nil {
			t.Redactor.Learn(value.Hidden{Value: secret.Object["data"]})
		}
	}
	return problems
}

func (t *task) lastLines(ctx context.Context, pod *unstructured.Unstructured, maskingErr error) []string {
	troubled := ready.Containers(pod)
	switch {
	case t.NoPodLogs || len(troubled) == 0 || !troubled[0].HasLog:
		return nil
	case maskingErr != nil:
		return []string{notShown(maskingErr, "get the Pod's Secrets, whose values it may hold")}
	}
	container := troubled[0]
	text, err := t.Cluster.Log(ctx, manifest.Identify(pod), container.Name, container.Crashed, logLinesInReport)
	if err != nil && container.Crashed {
		// The kubelet may have removed the container of the run before.
		text, err = t.Cluster.Log(ctx, manifest.Identify(pod), container.Name, false, logLinesInReport)
	}
	if err != nil {
		return []string{notShown(err, "get pods/log")}
	}
	return []string{strings.TrimRight(text, "\r\n")}
}
