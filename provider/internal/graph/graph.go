// Package graph is a directed graph whose edges say why they exist and how firmly, with a schedule for walking it.
package graph

import "slices"

// Vertex identifies a vertex. The numbers count up from zero in the order of Add.
type Vertex int

// Edge means that From finishes before To starts.
type Edge struct {
	From, To Vertex
	Reason   string
	Strength Strength
}

// Strength says how firmly an edge holds. Any value below Required is a preference, and the lowest yields first.
type Strength int

// Required is the strength of an edge that never yields.
const Required Strength = 0

// Graph is a directed graph. Its zero value is empty.
type Graph struct {
	out, in [][]Edge
	linked  map[[2]Vertex]position
	// heights rise along every edge, and so bound the search for a cycle. They are nil until they are needed.
	heights []int
}

// position is where an edge stands in the lists of its two ends.
type position struct{ out, in int }

// Add returns a new vertex.
func (g *Graph) Add() Vertex {
	g.out = append(g.out, nil)
	g.in = append(g.in, nil)
	g.heights = nil
	return Vertex(len(g.out) - 1)
}

// Len is the number of vertices.
func (g *Graph) Len() int { return len(g.out) }

// In returns the edges that end at v.
func (g *Graph) In(v Vertex) []Edge { return g.in[v] }

// Out returns the edges that start at v.
func (g *Graph) Out(v Vertex) []Edge { return g.out[v] }

// Link adds a required edge.
func (g *Graph) Link(from, to Vertex, reason string) { g.AddEdge(Edge{from, to, reason, Required}) }

// AddEdge adds an edge. A pair that is linked already keeps the stronger of the two, or else the first.
func (g *Graph) AddEdge(edge Edge) {
	from, to := edge.From, edge.To
	if at, linked := g.linked[[2]Vertex{from, to}]; linked {
		if edge.Strength > g.out[from][at.out].Strength {
			g.out[from][at.out] = edge
			g.in[to][at.in] = edge
		}
		return
	}
	if g.linked == nil {
		g.linked = map[[2]Vertex]position{}
	}
	g.linked[[2]Vertex{from, to}] = position{len(g.out[from]), len(g.in[to])}
	g.out[from] = append(g.out[from], edge)
	g.in[to] = append(g.in[to], edge)
	if g.heights != nil && g.heights[from] >= g.heights[to] {
		g.heights = nil
	}
}

// Filter returns a graph with the same vertices, and the edges that keep accepts.
func (g *Graph) Filter(keep func(Edge) bool) (filtered Graph) {
	for range g.Len() {
		filtered.Add()
	}
	for _, edge := range slices.Concat(g.in...) {
		if keep(edge) {
			filtered.AddEdge(edge)
		}
	}
	return filtered
}

// AddUnlessCyclic adds an edge that closes no cycle, and reports whether it did. The graph must have none so far.
func (g *Graph) AddUnlessCyclic(added Edge) bool {
	if g.heights == nil {
		g.heights = make([]int, g.Len())
		for _, v := range g.Sorted() {
			for _, edge := range g.out[v] {
				g.heights[edge.To] = max(g.heights[edge.To], g.heights[v]+1)
			}
		}
	}
	if g.reaches(added.To, added.From, map[Vertex]bool{}) {
		return false
	}
	g.raise(added.To, g.heights[added.From]+1)
	g.AddEdge(added)
	return true
}

func (g *Graph) reaches(from, to Vertex, seen map[Vertex]bool) bool {
	if g.heights[from] >= g.heights[to] || seen[from] {
		return from == to
	}
	seen[from] = true
	return slices.ContainsFunc(g.out[from], func(edge Edge) bool { return g.reaches(edge.To, to, seen) })
}

// raise lifts a vertex to at least a height, and all that follows it above that.
func (g *Graph) raise(v Vertex, height int) {
	if g.heights[v] >= height {
		return
	}
	g.heights[v] = height
	for _, edge := range g.out[v] {
		g.raise(edge.To, height+1)
	}
}

// path returns a shortest non-empty path, or nil.
func (g *Graph) path(from, to Vertex) []Edge {
	reachedBy := map[Vertex]Edge{}
	for queue := []Vertex{from}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range g.out[queue[0]] {
			if edge.To == to {
				path := []Edge{edge}
				for v := edge.From; v != from; v = reachedBy[v].From {
					path = append(path, reachedBy[v])
				}
				slices.Reverse(path)
				return path
			}
			if _, seen := reachedBy[edge.To]; !seen {
				reachedBy[edge.To] = edge
				queue = append(queue, edge.To)
			}
		}
	}
	return nil
}

// Cycle returns the edges of a short cycle, in order, or nil.
func (g *Graph) Cycle() []Edge {
	sorted := make([]bool, g.Len())
	for _, v := range g.Sorted() {
		sorted[v] = true
	}
	v := Vertex(slices.Index(sorted, false))
	if v < 0 {
		return nil
	}
	// Each vertex that could not be sorted has such a predecessor, so going back must come round.
	for seen := map[Vertex]bool{}; !seen[v]; {
		seen[v] = true
		v = g.in[v][slices.IndexFunc(g.in[v], func(edge Edge) bool { return !sorted[edge.From] })].From
	}
	shortest := g.path(v, v)
	for _, edge := range shortest[:min(len(shortest), cycleStarts)] {
		if cycle := g.path(edge.To, edge.To); len(cycle) < len(shortest) {
			shortest = cycle
		}
	}
	return shortest
}

// cycleStarts is from how many vertices of a cycle a shorter one is sought.
const cycleStarts = 20

// Sorted lists each vertex after its predecessors. It leaves out those on or behind a cycle.
func (g *Graph) Sorted() []Vertex {
	sorted, waitingFor := g.roots()
	for i := 0; i < len(sorted); i++ {
		sorted = append(sorted, g.release(sorted[i], waitingFor)...)
	}
	return sorted
}

// roots returns the vertices with no predecessor, and how many predecessors each vertex has.
func (g *Graph) roots() (roots []Vertex, waitingFor []int) {
	waitingFor = make([]int, g.Len())
	for v := range Vertex(g.Len()) {
		waitingFor[v] = len(g.in[v])
		if waitingFor[v] == 0 {
			roots = append(roots, v)
		}
	}
	return roots, waitingFor
}

// release returns the vertices that were waiting for done alone.
func (g *Graph) release(done Vertex, waitingFor []int) (free []Vertex) {
	for _, edge := range g.out[done] {
		waitingFor[edge.To]--
		if waitingFor[edge.To] == 0 {
			free = append(free, edge.To)
		}
	}
	return free
}
