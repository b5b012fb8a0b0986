package program

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
)

// answerTimeout bounds the read with which a provider answers another.
const answerTimeout = 20 * time.Second

// OtherProviders asks the program's other kubewait providers what they declare of a live object.
func (o otherResources) OtherProviders(
	ctx context.Context, live *unstructured.Unstructured,
) (inventory.Declared, error) {
	client, err := o.program.Connect()
	if err != nil {
		return inventory.Declared{}, err
	}
	about := tree{
		"apiVersion": live.GetAPIVersion(), "kind": live.GetKind(),
		"metadata": tree{"namespace": live.GetNamespace(), "name": live.GetName(), "uid": string(live.GetUID())},
	}
	if manifest.Identify(live).Is(manifest.CRD) {
		defined := manifest.DefinedKind(live)
		about["spec"] = tree{"group": defined.Group, "names": tree{"kind": defined.Kind}}
	}
	answer, err := o.program.Peers.Ask(ctx, peers.Question{Server: client.Server(), Object: about})
	return answer.Declared, err
}

// Answer tells another provider what this one declares of an object, if that is in this one's cluster.
func (pr *Program) Answer(question peers.Question) (answer peers.Answer, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	defer panics.Recover(ctx, &err)
	answer.HasFailed = pr.failures.any()
	if question.Leaving != nil {
		answer.Successors, err = pr.ownSuccessors(*question.Leaving, func(record inventory.Record) (bool, error) {
			return pr.sees(ctx, record.Target(), record.UID, question.Server)
		})
		return answer, err
	}
	if question.Object == nil {
		return answer, nil
	}
	object := &unstructured.Unstructured{Object: question.Object}
	declared := inventory.DeclaredBy(otherResources{program: pr}, object)
	if declared == (inventory.Declared{}) {
		return answer, nil
	}
	version := object.GroupVersionKind().Version
	target := manifest.Target{ID: manifest.Identify(object), Version: version, AnyVersion: true}
	sees, err := pr.sees(ctx, target, string(object.GetUID()), question.Server)
	if sees {
		answer.Declared = declared
	}
	return answer, err
}

// sees reports whether this provider's cluster has the very object. The address would not tell: one cluster may
// have two, and a gateway may serve many clusters at one.
func (pr *Program) sees(ctx context.Context, target manifest.Target, uid, server string) (bool, error) {
	client, err := pr.Connect()
	if err != nil {
		return false, err
	}
	_, live, err := await.Fetch(ctx, client, target)
	if cluster.Is(err, cluster.NotPermitted) {
		return client.Server() == server, nil
	}
	return live != nil && string(live.GetUID()) == uid, err
}
