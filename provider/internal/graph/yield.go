package graph

import (
	"maps"
	"slices"
)

// Yield gives up the weakest edges that hold something back, for good, and returns the vertices that then start.
func (s *Schedule) Yield() []Vertex {
	givenUp, released := s.leastConcession()
	if len(released) > 0 {
		s.givenUp = givenUp
		s.start(released...)
	}
	return released
}

// CanYield reports whether Yield would start anything.
func (s *Schedule) CanYield() bool {
	_, released := s.leastConcession()
	return len(released) > 0
}

// leastConcession gives up more and more until something could start. Of each strength, from the weakest, it tries
// first only the edges from running vertices, which keeps the order among those that it releases, and then all.
func (s *Schedule) leastConcession() (trial concession, released []Vertex) {
	trial = concession{map[Strength]bool{}, map[Edge]bool{}}
	maps.Copy(trial.strengths, s.givenUp.strengths)
	maps.Copy(trial.edges, s.givenUp.edges)
	couldStart := func(v Vertex) bool { return s.mayStartEarly(v, trial) }

	preferred := map[Strength][]Edge{}
	for _, edges := range s.graph.out {
		for _, edge := range edges {
			if edge.Strength < Required && !s.vertices[edge.From].finished {
				preferred[edge.Strength] = append(preferred[edge.Strength], edge)
			}
		}
	}
	for _, strength := range slices.Sorted(maps.Keys(preferred)) {
		for _, edge := range preferred[strength] {
			if s.isRunning(edge.From) {
				trial.edges[edge] = true
			}
		}
		if released = s.where(couldStart); len(released) > 0 {
			break
		}
		trial.strengths[strength] = true
		if released = s.where(couldStart); len(released) > 0 {
			break
		}
	}
	return trial, released
}

// StalledBefore returns the nearest vertex that is due, still runs, and leads to one that is early.
func (s *Schedule) StalledBefore(v Vertex) Vertex {
	seen := map[Vertex]bool{}
	for queue := []Vertex{v}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range s.graph.in[queue[0]] {
			switch {
			case s.isRunning(edge.From) && s.vertices[edge.From].unsettled == 0:
				return edge.From
			case !seen[edge.From]:
				seen[edge.From] = true
				queue = append(queue, edge.From)
			}
		}
	}
	return v
}
