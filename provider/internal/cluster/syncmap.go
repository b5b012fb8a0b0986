package cluster

import (
	"maps"
	"sync"
)

// syncMap is a map that is safe for concurrent use. It is ready to use in its zero value.
type syncMap[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]V
}

// get returns the zero value for a key that is missing.
func (m *syncMap[K, V]) get(key K) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.entries[key]
}

func (m *syncMap[K, V]) set(key K, entry V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.setLocked(key, entry)
}

func (m *syncMap[K, V]) getOrCreate(key K, create func() V) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, found := m.entries[key]; !found {
		m.setLocked(key, create())
	}
	return m.entries[key]
}

func (m *syncMap[K, V]) setLocked(key K, entry V) {
	if m.entries == nil {
		m.entries = map[K]V{}
	}
	m.entries[key] = entry
}

func (m *syncMap[K, V]) deleteWhere(matches func(K) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.entries, func(key K, _ V) bool { return matches(key) })
}
