package plan

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// puller moves objects into earlier phases.
type puller struct {
	services []*Item
	pulled   map[*Item]bool
}

// pullForward takes along all that a predeployed object needs, and whatever serves an early object.
func (b *builder) pullForward(ordered []*Item) {
	p := puller{services: b.itemsOf(manifest.Service), pulled: map[*Item]bool{}}
	for _, item := range ordered {
		for _, first := range item.after {
			if first.serves && first.item.waveIndex == item.waveIndex && item.ownPhase() != Main {
				p.pull(first.item, item.Phase)
			}
		}
	}
	operators := b.itemsWhere(func(item *Item) bool { return p.pulled[item] && item.isServer() })
	for _, item := range ordered {
		if value.Or(item.settings.Predeploy, false) {
			p.pull(item, item.Phase)
		}
	}
	writers := b.itemsWhere(func(item *Item) bool { return len(item.writeRules) > 0 && item.Phase == Main })
	p.pullCertProviders(operators, writers)
}

// pullCertProviders moves to an operator's phase the injector or Job that its webhook is useless without. No edge joins
// them, and no phase waits for one: it may in turn be waiting for the operator.
func (p puller) pullCertProviders(operators, candidates []*Item) {
	for _, operator := range operators {
		for _, candidate := range candidates {
			if candidate.waveIndex == operator.waveIndex && candidate.providesCertsFor(operator) {
				p.pull(candidate, operator.Phase)
				candidate.speculative = true
			}
		}
	}
}

// pull moves an item, and what it waits for, to an earlier phase. It takes a workload's Services too, since nothing
// could reach it without them.
func (p puller) pull(item *Item, to Phase) {
	to = min(to, item.earlyPhase())
	if item.staysInMain() || (p.pulled[item] && item.Phase <= to) {
		return
	}
	item.Phase = min(item.Phase, to)
	p.pulled[item] = true
	for _, first := range item.after {
		if first.item.waveIndex == item.waveIndex {
			p.pull(first.item, item.Phase)
		}
	}
	for _, service := range p.services {
		if item.isServer() && service.waveIndex == item.waveIndex && service.selects(item) {
			p.pull(service, item.Phase)
		}
	}
}
