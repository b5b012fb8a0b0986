package inventory

import (
	"maps"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Ledger holds a resource's records while the steps of a run change them. It is safe for concurrent use.
type Ledger struct {
	mu      sync.Mutex
	records Records
	// newLevel is above every level that the run started with.
	newLevel int
}

// NewLedger returns a ledger with a copy of the records.
func NewLedger(records Records) *Ledger {
	l := &Ledger{records: Records{}}
	for id, record := range records {
		l.records[id] = record
		l.newLevel = max(l.newLevel, record.Level+1)
	}
	return l
}

// Records returns a copy of the records as they are now.
func (l *Ledger) Records() Records {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.records)
}

// Get finds the record of a declared object.
func (l *Ledger) Get(id manifest.ID) (Record, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.records.Of(id)
}

// Put adds or replaces a record.
func (l *Ledger) Put(record Record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.records[record.ID] = record
}

// Forget drops a record.
func (l *Ledger) Forget(id manifest.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.records, id)
}

// Update edits a record, if there is one.
func (l *Ledger) Update(id manifest.ID, edit func(*Record)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if record, ok := l.records.Of(id); ok {
		edit(&record)
		l.records[record.ID] = record
	}
}

// LevelOfNew returns the level to record for a new object at a level of the plan. It lies above all old objects:
// until the run has succeeded, some of those still have the levels of an earlier plan.
func (l *Ledger) LevelOfNew(planned int) int { return l.newLevel + planned }
