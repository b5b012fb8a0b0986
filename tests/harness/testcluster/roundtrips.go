package testcluster

import (
	"net/http"
	"sync"
	"time"
)

// CountRoundTrips makes the server distant, and returns a function that tells the length of the longest chain of
// requests so far in which each was sent after the answer to the one before. Watches do not count.
func (p *Proxy) CountRoundTrips() func() int {
	// Requests that go out together must overlap, also on a busy machine.
	const distance = 100 * time.Millisecond
	var mu sync.Mutex
	answered := 0
	longest := func() int {
		mu.Lock()
		defer mu.Unlock()
		return answered
	}
	p.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Query().Has("watch") {
			next.ServeHTTP(w, r)
			return
		}
		place := longest() + 1
		time.Sleep(distance)
		mu.Lock()
		answered = max(answered, place)
		mu.Unlock()
		next.ServeHTTP(w, r)
	})
	return longest
}
