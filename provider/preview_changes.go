package provider

import (
	"context"
	"fmt"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func objectsByID(s *spec) map[manifest.ID]manifest.Object {
	objects := map[manifest.ID]manifest.Object{}
	for _, object := range value.Or(s, spec{}).objects {
		objects[object.ID] = object
	}
	return objects
}

func (o *operation) diffInputs(previous *spec, planned *plan.Plan) diff.Inputs {
	return diff.Inputs{
		Owner: o.owner, Records: o.state.records, Objects: o.spec.objects, Saved: objectsByID(previous), Plan: planned,
	}
}

func (o *operation) undeclared() []inventory.Record {
	return diff.UndeclaredBy(o.spec.plan, o.state.records)
}

func (o *operation) prunePolicy() inventory.Policy {
	return o.spec.pruning.Policy(inventory.Prune, o.owner)
}

// prunes says what will become of each object that is no longer declared. It does without the cluster if it must.
func (o *operation) prunes(ctx context.Context) []diff.Change {
	ask := func(records []inventory.Record) map[manifest.ID]inventory.Decision {
		run, err := o.newRollout()
		if err != nil {
			return nil
		}
		return run.ForeseePrunes(ctx, o.spec.plan, records)
	}
	return diff.Prunes{Owner: o.owner, Pruning: o.spec.pruning, Others: o.program, Ask: ask}.Changes(o.undeclared())
}

// checkProtected refuses, before any write, an update that would prune in a protected namespace.
func (o *operation) checkProtected() error {
	var names []string
	for _, record := range o.undeclared() {
		if o.prunePolicy().Foresee(record).Action == inventory.Refuse {
			names = append(names, record.String())
		}
	}
	if len(names) == 0 {
		return nil
	}
	return o.ownError(fmt.Errorf("this update would prune %s, in protectedNamespaces; "+
		"declare it again, or set `prune: false`. Nothing was written", strings.Join(names, ", ")))
}
