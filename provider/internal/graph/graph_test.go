package graph

import (
	"sync"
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
	require.Equal(t, []Edge{{1, 2, "first"}, {2, 3, "first"}, {3, 1, "first"}}, g.Cycle())
}

func TestAWeakEdgeYieldsToACycleAndToAnEarlierReason(t *testing.T) {
	g := graphOf(3, [2]Vertex{0, 1}, [2]Vertex{1, 2})
	require.False(t, g.LinkUnlessCyclic(2, 0, "weak"))
	require.False(t, g.LinkUnlessCyclic(1, 1, "weak"))
	require.True(t, g.LinkUnlessCyclic(0, 1, "weak"))
	require.True(t, g.LinkUnlessCyclic(0, 2, "weak"))
	require.Equal(t, []Edge{{0, 1, "first"}, {0, 2, "weak"}}, g.Out(0))
}

func TestAWalkSkipsWhatFollowsAFailureAndFinishesTheRest(t *testing.T) {
	g := graphOf(5, [2]Vertex{0, 2}, [2]Vertex{1, 2}, [2]Vertex{1, 3}, [2]Vertex{3, 4})
	var mu sync.Mutex
	var visited []Vertex
	lastIsReached := make(chan struct{})
	g.Walk(func(v Vertex) bool {
		switch v {
		case 0:
			// A walk that went level by level would hang here.
			<-lastIsReached
		case 4:
			close(lastIsReached)
		}
		mu.Lock()
		defer mu.Unlock()
		visited = append(visited, v)
		return v != 0
	})
	require.ElementsMatch(t, []Vertex{0, 1, 3, 4}, visited)
}
