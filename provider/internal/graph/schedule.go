package graph

import (
	"maps"
	"slices"
)

// Leeway says whether a vertex may start early: before all that leads to it has finished.
type Leeway int

// The values of Leeway.
const (
	// NeverEarly waits for every vertex that leads to it, at any distance.
	NeverEarly Leeway = iota
	// EarlyUnlessGuarded may start once its own edges are met or given up, unless a running guard leads to it.
	EarlyUnlessGuarded
	// Follows starts once its own edges are met, even if what met them was early.
	Follows
)

// Role is a vertex's part in a Schedule.
type Role struct {
	Leeway Leeway
	// Guard keeps all that it leads to from being released while it runs.
	Guard bool
}

// Schedule decides when each vertex of an acyclic graph starts. It has no clock: its caller runs the vertices,
// and calls Yield when they have stalled. It is not safe for concurrent use.
type Schedule struct {
	graph    *Graph
	vertices []progress
	givenUp  concession
	// guarded has the vertices that a running guard leads to. It is nil when it has to be worked out again.
	guarded map[Vertex]bool
}

// progress is how far one vertex has come.
type progress struct {
	Role
	started, finished, early bool
	// doomed is set once it, or a vertex that leads to it, has failed.
	doomed bool
	// unsettled counts the predecessors that have not finished, or that have such a predecessor at any distance.
	unsettled int
}

// concession is a set of edges that have been given up.
type concession struct {
	strengths map[Strength]bool
	edges     map[Edge]bool
}

func (c concession) has(edge Edge) bool { return c.strengths[edge.Strength] || c.edges[edge] }

func (c concession) isEmpty() bool { return len(c.strengths)+len(c.edges) == 0 }

// Moves are what follows from the end of a vertex.
type Moves struct {
	Start []Vertex
	// Due vertices have started early, and would start now if they had not. Abandoned ones never will be due.
	Due, Abandoned []Vertex
}

// NewSchedule returns a schedule, and the vertices to start with.
func NewSchedule(g *Graph, roleOf func(Vertex) Role) (*Schedule, []Vertex) {
	s := &Schedule{graph: g, vertices: make([]progress, g.Len())}
	roots, waitingFor := g.roots()
	for v := range Vertex(g.Len()) {
		s.vertices[v] = progress{Role: roleOf(v), unsettled: waitingFor[v]}
	}
	s.start(roots...)
	return s, roots
}

// IsEarly reports whether a vertex was started before it was due.
func (s *Schedule) IsEarly(v Vertex) bool { return s.vertices[v].early }

func (s *Schedule) isRunning(v Vertex) bool { return s.vertices[v].started && !s.vertices[v].finished }

func (s *Schedule) start(vertices ...Vertex) {
	for _, v := range vertices {
		state := &s.vertices[v]
		state.started = true
		state.early = state.unsettled > 0
		if state.Guard {
			s.guarded = nil
		}
	}
}

// Finish notes the end of a running vertex. Nothing that a failed one leads to starts after that.
func (s *Schedule) Finish(done Vertex, succeeded bool) (moves Moves) {
	state := &s.vertices[done]
	state.finished = true
	if state.Guard {
		s.guarded = nil
	}
	if !succeeded {
		return Moves{Abandoned: s.doom(done)}
	}
	if state.unsettled == 0 {
		moves = s.settle(done)
	}
	if s.givenUp.isEmpty() {
		return moves
	}

	var candidates []Vertex
	for _, edge := range s.graph.out[done] {
		candidates = append(candidates, edge.To)
	}
	if state.Guard {
		candidates = slices.Sorted(maps.Keys(s.graph.after(done)))
	}
	for _, v := range candidates {
		if s.mayStartEarly(v, s.givenUp) {
			s.start(v)
			moves.Start = append(moves.Start, v)
		}
	}
	return moves
}

// settle passes on that a vertex, and all that leads to it, has finished.
func (s *Schedule) settle(done Vertex) (moves Moves) {
	for queue := []Vertex{done}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range s.graph.out[queue[0]] {
			next := &s.vertices[edge.To]
			next.unsettled--
			switch {
			case next.unsettled > 0:
			case !next.started:
				s.start(edge.To)
				moves.Start = append(moves.Start, edge.To)
			default:
				moves.Due = append(moves.Due, edge.To)
				if next.finished && !next.doomed {
					queue = append(queue, edge.To)
				}
			}
		}
	}
	return moves
}

// doom marks a failed vertex and all that it leads to, and returns those of them that have started early.
func (s *Schedule) doom(failed Vertex) (abandoned []Vertex) {
	s.vertices[failed].doomed = true
	for queue := []Vertex{failed}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range s.graph.out[queue[0]] {
			if next := &s.vertices[edge.To]; !next.doomed {
				next.doomed = true
				queue = append(queue, edge.To)
				if next.started {
					abandoned = append(abandoned, edge.To)
				}
			}
		}
	}
	return abandoned
}

func (s *Schedule) mayStartEarly(v Vertex, givenUp concession) bool {
	state := s.vertices[v]
	if state.started || state.doomed || state.Leeway == NeverEarly {
		return false
	}
	holds := func(edge Edge) bool { return !s.vertices[edge.From].finished && !givenUp.has(edge) }
	return !slices.ContainsFunc(s.graph.in[v], holds) && (state.Leeway == Follows || !s.isGuarded(v))
}

func (s *Schedule) isGuarded(v Vertex) bool {
	if s.guarded == nil {
		guards := s.where(func(other Vertex) bool { return s.vertices[other].Guard && s.isRunning(other) })
		s.guarded = s.graph.after(guards...)
	}
	return s.guarded[v]
}

func (s *Schedule) where(keep func(Vertex) bool) (vertices []Vertex) {
	for v := range Vertex(len(s.vertices)) {
		if keep(v) {
			vertices = append(vertices, v)
		}
	}
	return vertices
}

// after returns the vertices that any of some vertices leads to.
func (g *Graph) after(sources ...Vertex) map[Vertex]bool {
	reached := map[Vertex]bool{}
	for queue := slices.Clone(sources); len(queue) > 0; queue = queue[1:] {
		for _, edge := range g.out[queue[0]] {
			if !reached[edge.To] {
				reached[edge.To] = true
				queue = append(queue, edge.To)
			}
		}
	}
	return reached
}
