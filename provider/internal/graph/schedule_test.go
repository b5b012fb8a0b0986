package graph

import (
	"testing"

	"github.com/stretchr/testify/require"
)

const (
	firm = Required - 1
	weak = Required - 2
)

// scheduleOf gives each vertex the leeway of a creation, unless roles says otherwise.
func scheduleOf(vertices int, roles map[Vertex]Role, edges ...Edge) *Schedule {
	g := graphOf(vertices)
	for _, edge := range edges {
		g.AddEdge(edge)
	}
	s, _ := NewSchedule(g, func(v Vertex) Role {
		if role, given := roles[v]; given {
			return role
		}
		return Role{Leeway: EarlyUnlessGuarded}
	})
	return s
}

func edge(from, to Vertex, strength Strength) Edge {
	return Edge{From: from, To: to, Strength: strength}
}

func TestAFailureHoldsBackOnlyWhatFollowsIt(t *testing.T) {
	s := scheduleOf(5, nil, edge(0, 2, weak), edge(1, 2, Required), edge(1, 3, Required), edge(3, 4, Required))
	require.Equal(t, []Vertex{3}, s.Finish(1, true).Start)
	require.Empty(t, s.Finish(0, false))
	require.Empty(t, s.Yield())
	require.Equal(t, []Vertex{4}, s.Finish(3, true).Start)
}

func TestTheWeakestEdgesYieldFirstAndRequiredOnesNever(t *testing.T) {
	s := scheduleOf(4, nil, edge(0, 1, Required), edge(0, 2, firm), edge(0, 3, weak))
	require.Equal(t, []Vertex{3}, s.Yield())
	require.Equal(t, []Vertex{2}, s.Yield())
	require.False(t, s.CanYield())
	require.Equal(t, Moves{Start: []Vertex{1}, Due: []Vertex{2, 3}}, s.Finish(0, true))
}

func TestWhatIsReleasedKeepsItsOwnOrder(t *testing.T) {
	s := scheduleOf(3, nil, edge(0, 1, weak), edge(0, 2, weak), edge(1, 2, weak))
	require.Equal(t, []Vertex{1}, s.Yield())
	require.Equal(t, Vertex(0), s.StalledBefore(2))
	require.Equal(t, []Vertex{2}, s.Finish(1, true).Start)
	require.True(t, s.IsEarly(2))
}

func TestWhatMayNotBeEarlyWaitsForAllThatLeadsToIt(t *testing.T) {
	s := scheduleOf(3, map[Vertex]Role{2: {Leeway: NeverEarly}}, edge(0, 1, weak), edge(1, 2, weak))
	require.Equal(t, []Vertex{1}, s.Yield())
	require.Empty(t, s.Finish(1, true))
	require.Empty(t, s.Yield())
	require.Equal(t, []Vertex{2}, s.Finish(0, true).Start)
}

func TestNothingIsReleasedPastARunningGuard(t *testing.T) {
	s := scheduleOf(4, map[Vertex]Role{0: {Guard: true}}, edge(0, 2, weak), edge(1, 2, weak), edge(1, 3, weak))
	require.Equal(t, []Vertex{3}, s.Yield())
	require.Empty(t, s.Yield())
	require.Equal(t, []Vertex{2}, s.Finish(0, true).Start)
}

func TestAFailureAbandonsWhatWasReleasedPastIt(t *testing.T) {
	s := scheduleOf(3, nil, edge(0, 1, weak), edge(1, 2, Required))
	s.Yield()
	require.Equal(t, []Vertex{1}, s.Finish(0, false).Abandoned)
	require.Empty(t, s.Finish(1, true))
}
