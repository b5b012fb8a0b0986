//go:build unix

package chart

import (
	"fmt"
	"syscall"
	"testing"
	"time"
)

// BenchmarkGeneratedValues upgrades a chart.
func BenchmarkGeneratedValues(b *testing.B) {
	for _, shape := range []string{"encoded", "hashed"} {
		for _, count := range []int{100, 1000} {
			b.Run(fmt.Sprint(shape, "/", count), func(b *testing.B) {
				template := fmt.Sprintf("{{ range until %d }}\n---\n", count) +
					configMap("c{{ . }}", "password: {{ "+shapes[shape]+" | quote }}") + "{{ end }}"
				p := projectFor(b, map[string]string{"templates/a.yaml": template})
				p.deploy()
				before := cpuTime()
				for b.Loop() {
					// Each value then comes from the state. The fake cluster would take longer than the rendering.
					p.cluster.objects = nil
					p.upgrade()
				}
				b.ReportMetric((cpuTime()-before).Seconds()/float64(b.N), "cpu-s/op")
			})
		}
	}
}

// cpuTime is that of this process and of its workers.
func cpuTime() (total time.Duration) {
	for _, whose := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		// It fails only for another argument than these.
		_ = syscall.Getrusage(whose, &usage)
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}
