package report

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
)

func TestTheSummaryFollowsTheChainThatHeldTheRunBack(t *testing.T) {
	summaryIn := func(unit time.Duration) string {
		var g graph.Graph
		spans := map[graph.Vertex]Span{}
		step := func(subject string, from, to time.Duration, after ...graph.Vertex) graph.Vertex {
			vertex := g.Add()
			spans[vertex] = Span{subject, from * unit, to * unit}
			for _, first := range after {
				g.Link(first, vertex, "")
			}
			return vertex
		}
		settings := step("ConfigMap settings", 0, 0)
		database := step("Cluster db", 1, 80, step("Cluster db", 0, 1, settings))
		gate := step("", 80, 80, database, step("Certificate tls", 0, 70))
		step("Deployment web", 115, 130, step("Job migrate", 80, 115, gate))
		step("Deployment worker", 80, 120, gate)
		return Summarize(&g, spans)
	}
	require.Equal(t,
		"Took 2m10s. Critical path: Cluster db (1m20s), then Job migrate (35s), then Deployment web (15s).",
		summaryIn(time.Second))
	require.Empty(t, summaryIn(time.Millisecond))
}
