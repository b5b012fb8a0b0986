package graph

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func graphOf(vertices int, edges ...[2]Vertex) *Graph {
	g := &Graph{}
	for range vertices {
		g.Add()
	}
	for _, edge := range edges {
		g.Link(edge[0], edge[1], "first")
	}
	return g
}

func TestACycleComesBackInOrderWithoutWhatHangsOffIt(t *testing.T) {
	require.Nil(t, graphOf(3, [2]Vertex{0, 1}, [2]Vertex{0, 2}, [2]Vertex{1, 2}).Cycle())
	g := graphOf(4, [2]Vertex{1, 0}, [2]Vertex{1, 2}, [2]Vertex{2, 3}, [2]Vertex{3, 1})
	require.Equal(t, []Edge{{1, 2, "first", Required}, {2, 3, "first", Required}, {3, 1, "first", Required}},
		g.Cycle())
}

func TestACycleTakesAShortCut(t *testing.T) {
	g := graphOf(4, [2]Vertex{0, 1}, [2]Vertex{1, 2}, [2]Vertex{2, 3}, [2]Vertex{3, 0}, [2]Vertex{2, 1})
	require.Len(t, g.Cycle(), 2)
}

func TestAnEdgeYieldsToACycleAndToOneThatIsAsStrong(t *testing.T) {
	const weak = Required - 1
	g := graphOf(3, [2]Vertex{0, 1}, [2]Vertex{1, 2})
	require.False(t, g.AddUnlessCyclic(Edge{2, 0, "second", weak}))
	require.False(t, g.AddUnlessCyclic(Edge{1, 1, "second", weak}))
	require.True(t, g.AddUnlessCyclic(Edge{0, 1, "second", Required}))
	require.True(t, g.AddUnlessCyclic(Edge{0, 2, "second", weak}))
	require.Equal(t, []Edge{{0, 1, "first", Required}, {0, 2, "second", weak}}, g.Out(0))

	g.Link(0, 2, "third")
	require.Equal(t, Edge{0, 2, "third", Required}, g.Out(0)[1])
	require.Equal(t, g.Out(0)[1], g.In(2)[1])
}
