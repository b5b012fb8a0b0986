// Package graph is a directed graph whose edges say why they exist, with a concurrent walk.
package graph

import "slices"

// Vertex identifies a vertex. The numbers count up from zero in the order of Add.
type Vertex int

// Edge means that From finishes before To starts.
type Edge struct {
	From, To Vertex
	Reason   string
}

// Graph is a directed graph. Its zero value is empty.
type Graph struct {
	out, in [][]Edge
	linked  map[[2]Vertex]bool
	// heights rise along every edge, and so bound the search for a cycle. They are nil until they are needed.
	heights []int
}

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

// Link adds an edge. A pair that is linked already keeps its first reason.
func (g *Graph) Link(from, to Vertex, reason string) {
	if g.linked[[2]Vertex{from, to}] {
		return
	}
	if g.linked == nil {
		g.linked = map[[2]Vertex]bool{}
	}
	g.linked[[2]Vertex{from, to}] = true
	edge := Edge{from, to, reason}
	g.out[from] = append(g.out[from], edge)
	g.in[to] = append(g.in[to], edge)
	if g.heights != nil && g.heights[from] >= g.heights[to] {
		g.heights = nil
	}
}

// LinkUnlessCyclic adds an edge that closes no cycle, and reports whether it did. The graph must have none so far.
func (g *Graph) LinkUnlessCyclic(from, to Vertex, reason string) bool {
	if g.heights == nil {
		g.heights = make([]int, g.Len())
		for _, v := range g.Sorted() {
			for _, edge := range g.out[v] {
				g.heights[edge.To] = max(g.heights[edge.To], g.heights[v]+1)
			}
		}
	}
	if g.reaches(to, from, map[Vertex]bool{}) {
		return false
	}
	g.raise(to, g.heights[from]+1)
	g.Link(from, to, reason)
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

// Cycle returns the edges of one cycle, in order, or nil.
func (g *Graph) Cycle() []Edge {
	sorted := make([]bool, g.Len())
	for _, v := range g.Sorted() {
		sorted[v] = true
	}
	for v := range Vertex(g.Len()) {
		if !sorted[v] {
			if cycle := g.path(v, v); cycle != nil {
				return cycle
			}
		}
	}
	return nil
}

// Sorted lists each vertex after its predecessors. It leaves out those on or behind a cycle.
func (g *Graph) Sorted() []Vertex {
	sorted, waitingFor := g.roots()
	for i := 0; i < len(sorted); i++ {
		sorted = append(sorted, g.release(sorted[i], waitingFor)...)
	}
	return sorted
}

// Walk runs visit for each vertex, concurrently, as soon as it has returned true for all of
// the vertex's predecessors. It returns when nothing more can run.
func (g *Graph) Walk(visit func(Vertex) bool) {
	type outcome struct {
		vertex Vertex
		ok     bool
	}
	outcomes := make(chan outcome)
	running := 0
	start := func(vertices []Vertex) {
		running += len(vertices)
		for _, v := range vertices {
			go func() { outcomes <- outcome{v, visit(v)} }()
		}
	}
	roots, waitingFor := g.roots()
	start(roots)
	for running > 0 {
		done := <-outcomes
		running--
		if done.ok {
			start(g.release(done.vertex, waitingFor))
		}
	}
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
