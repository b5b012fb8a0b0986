package rollout

import (
	"maps"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// ledger holds the records while steps change them.
type ledger struct {
	mu      sync.Mutex
	records inventory.Records
	// newLevel lifts new objects above the old. Until a run succeeds, its order is not yet the whole truth.
	newLevel int
}

func newLedger(records inventory.Records) *ledger {
	l := &ledger{records: records}
	for _, record := range records {
		l.newLevel = max(l.newLevel, record.Level+1)
	}
	return l
}

func (l *ledger) snapshot() inventory.Records {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.records)
}

func (l *ledger) get(id manifest.ID) (inventory.Record, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.records.Of(id)
}

func (l *ledger) put(record inventory.Record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.records[record.ID] = record
}

func (l *ledger) forget(id manifest.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.records, id)
}

// change edits a record, if there is one.
func (l *ledger) change(id manifest.ID, edit func(*inventory.Record)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if record, ok := l.records.Of(id); ok {
		edit(&record)
		l.records[record.ID] = record
	}
}

// declare takes effect at once, so that `retain` protects an object even if the run never reaches it.
func (l *ledger) declare(items []*plan.Item) {
	for _, item := range items {
		l.change(item.ID, func(record *inventory.Record) { setPolicy(record, item) })
	}
}

func setPolicy(record *inventory.Record, item *plan.Item) {
	record.Retain, record.Kept, record.Released, record.TimeoutSeconds = item.Retain, false, false, item.Wait.Timeout.Seconds()
	record.KeepOnPrune, record.KeepOnDestroy, record.Transient = item.KeepOnPrune, item.KeepOnDestroy, item.Transient
}

func (l *ledger) blank(id manifest.ID, item *plan.Item) inventory.Record {
	record := inventory.Record{ID: id, Version: item.Version, Level: l.newLevel + item.Level}
	setPolicy(&record, item)
	return record
}
