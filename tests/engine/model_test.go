package engine

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

var (
	sequences = flag.Uint64("sequences", 16, "how many sequences the model test runs")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first")
)

const longestSequence = 20

// model takes random steps. A seed fixes the steps, and not how their requests interleave.
type model struct {
	*world
	random  *rand.Rand
	history []source
	steps   []string

	// stale is set when the cluster may have changed in a way that only a refresh can see.
	stale bool
	// moving is set from a rename or a move until an `up` has finished it.
	moving bool
	// orphans were written by a run that crashed, so that no state may know of them.
	orphans [poolSize]bool
}

func TestModel(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*sequences; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &model{random: rand.New(rand.NewPCG(seed, 0))}
			m.world = &world{
				fixture:   newFixture(t),
				violation: t.Errorf,
				source:    newSource(m.random),
				foreign:   map[types.UID]bool{},
			}
			m.Proxy.Intercept(m.serve)
			m.succeeded = m.checkGreen
			defer func() {
				if t.Failed() {
					t.Logf("from %v:\n%s", m.history[0], strings.Join(m.steps, "\n"))
				}
			}()
			m.history = []source{m.source}
			// Ending after any number of steps tries a clean `up` from every sort of state.
			for range 1 + m.random.IntN(longestSequence) {
				steps := []func(){
					m.edit,
					m.edit,
					m.move,
					m.rename,
					m.revert,
					m.tamper,
					m.update,
					m.update,
					m.update,
					m.update,
					m.refreshes,
					m.destroys,
				}
				steps[m.random.IntN(len(steps))]()
			}
			m.converges()
		})
	}
}

func (m *model) note(format string, args ...any) {
	m.steps = append(m.steps, fmt.Sprintf(format, args...))
}

func (m *model) edit() {
	for range 1 + m.random.IntN(5) {
		number := m.random.IntN(poolSize)
		object := &m.source.objects[number]
		object.version = 1 + m.random.IntN(3)
		object.dependsOn = m.random.IntN(poolSize)
		m.note("edit %s to %v", objectName(number), *object)
	}
}

func (m *model) move() {
	number := m.random.IntN(poolSize)
	slot := m.random.IntN(slots+1) - 1
	m.source.move(number, slot)
	m.moving = true
	m.note("move %s to slot %d", objectName(number), slot)
}

func (m *model) rename() {
	slot := m.random.IntN(slots)
	m.source.names[slot]++
	m.moving = true
	m.note("rename slot %d", slot)
}

func (m *model) revert() {
	m.source = m.history[m.random.IntN(len(m.history))]
	m.moving = true
	m.note("revert to %v", m.source)
}

func (m *model) tamper() {
	number := m.random.IntN(poolSize)
	act := []string{"edit", "delete", "squat", "break"}[m.random.IntN(4)]
	m.note("someone does %s on %s", act, objectName(number))
	m.stale = true
	theirs := m.Place(pooled(number, "theirs"))
	someone := client.FieldOwner("someone")
	switch act {
	case "edit":
		m.NoError(client.IgnoreNotFound(m.Client.Patch(
			m.Ctx, theirs, client.RawPatch(types.MergePatchType, []byte(tree.JSON(theirs))), someone,
		)))
	case "delete":
		m.NoError(client.IgnoreNotFound(m.Client.Delete(m.Ctx, theirs)))
	case "squat":
		if ours := m.live(number); ours != nil {
			theirs.SetAnnotations(ours.GetAnnotations())
			m.NoError(m.Client.Delete(m.Ctx, ours))
		}
		m.NoError(m.Client.Create(m.Ctx, theirs, someone))
		m.foreign[theirs.GetUID()] = true
	case "break":
		m.broken[number] = !m.broken[number]
	}
	m.reconcile(number)
}

func (m *model) upToSource(ctx context.Context) error { return m.up(ctx, m.source.program()) }

func (m *model) destroy(ctx context.Context) error { return m.up(ctx, nil) }

func (m *model) update() {
	m.history = append(m.history, m.source)
	err := m.runWithFaults("up", &command{}, m.upToSource)
	m.moving = m.moving && err != nil
	m.stale = m.stale || m.moving
}

func (m *model) refreshes() { _ = m.runWithFaults("refresh", &command{}, m.refresh) }

func (m *model) destroys() {
	// What a destroy has deleted before it fails stays in the state.
	if err := m.runWithFaults("destroy", &command{destroying: true}, m.destroy); err != nil {
		m.stale = true
	}
}

// runWithFaults runs a command that may meet errors, Ctrl-C or a crash.
func (m *model) runWithFaults(name string, c *command, call func(context.Context) error) error {
	ctx, cancel := context.WithCancel(m.Ctx)
	defer cancel()
	trouble := []string{"nothing", "nothing", "errors", "cancel", "crash"}[m.random.IntN(5)]
	c.random = rand.New(rand.NewPCG(m.random.Uint64(), 0))
	c.interruptAt = 1 + m.random.IntN(40)
	c.interrupt = func() {
		if trouble == "cancel" || trouble == "crash" {
			m.crashed.Store(trouble == "crash")
			cancel()
		}
	}
	if trouble == "errors" {
		c.faultRate = 0.2
	}
	err := m.run(ctx, c, call)
	if m.crashed.Swap(false) {
		m.stale = true
		for number, written := range c.written {
			m.orphans[number] = m.orphans[number] || written
		}
	}
	m.note("%s with %s at %d: %.300v", name, trouble, c.interruptAt, err)
	m.NoError(m.Ctx.Err(), "the command hung")
	return err
}

func (m *model) checkGreen(resourceName string) {
	for _, number := range m.source.members(slotOf(resourceName)) {
		if fault := m.whyNotReady(number); fault != "" {
			m.violation("%s succeeded, though %s", resourceName, fault)
		}
	}
}

// converges mends what is not kubewait's to mend, and then needs one `up`, and one destroy.
func (m *model) converges() {
	for number, object := range m.source.objects {
		if live := m.live(number); live != nil && m.foreign[live.GetUID()] && object.slot != undeclared {
			m.NoError(m.Client.Delete(m.Ctx, live))
		}
		m.broken[number] = false
		m.reconcile(number)
	}
	clean := func(destroying bool, call func(context.Context) error) {
		m.NoError(m.run(m.Ctx, &command{destroying: destroying, random: m.random}, call))
	}
	if m.stale {
		clean(false, m.refresh)
	}
	clean(false, m.upToSource)
	for name := range m.source.program() {
		m.checkGreen(name)
	}
	m.NoError(m.expectNoChanges(m.Ctx, m.source.program()))
	m.noneLeft(slices.DeleteFunc(m.source.members(undeclared), m.isReleased))

	clean(true, m.destroy)
	m.noneLeft(m.random.Perm(poolSize))
}

// isReleased marks an object that was dropped in the middle of a move. The next update or destroy takes it.
func (m *model) isReleased(number int) bool {
	live := m.live(number)
	return live != nil && live.GetAnnotations()["kubewait/digest"] == "released"
}

func (m *model) noneLeft(numbers []int) {
	for _, number := range numbers {
		if live := m.live(number); live != nil && !m.foreign[live.GetUID()] && !m.orphans[number] {
			m.violation("%s is left behind, with %v", objectName(number), live.GetAnnotations())
		}
	}
}
