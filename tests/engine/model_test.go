package engine

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

var (
	sequences = flag.Uint64("sequences", 24, "how many sequences the model test runs")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first sequence, or life of a chart")
)

const longestSequence = 20

// model takes random steps. A seed fixes the steps, and not how their requests interleave.
type model struct {
	*fixture
	t       *testing.T
	random  *rand.Rand
	pool    *pool
	cluster *cluster
	network *network
	oracle  *oracle
	target  patchOracle
	// latestTrouble is the number of the last request at which trouble may start.
	latestTrouble int

	source  source
	history []source
	// release is that of the last `up`.
	release release
	// moving is set from a rename or a move until an `up` has finished it.
	moving bool

	mu sync.Mutex
	// stored has, for each resource, the source that its saved inputs came from.
	stored map[string]source
	log    []string
}

func TestModel(t *testing.T) {
	runSequences(t, func(m *model) []func() {
		m.pool = newPool(m.random, m.NS, m.maybeChart())
		m.source = newSource(m.random, m.pool)
		steps := []func(){
			m.edit, m.edit, m.move, m.move, m.rename, m.configure, m.revert, m.toggleBlank, m.tamper, m.tamper,
			m.update, m.update, m.update, m.update, m.update, m.refreshes, m.destroys,
			m.reviews, m.rollsBack, m.rollsBack, m.namesakeTries,
		}
		if m.pool.hasTarget {
			steps = append(steps, m.patchSteps()...)
		}
		if m.pool.disksGrow {
			steps = append(steps, m.growDisk, m.growDisk, m.growDisk)
		}
		return steps
	})
}

// Among a set's many requests, trouble seldom meets the few of a patch.
func TestModelOfAPatchAlone(t *testing.T) {
	runSequences(t, func(m *model) []func() {
		m.pool = &pool{hasTarget: true}
		m.source = emptySource(m.pool)
		m.editPatch()
		m.latestTrouble = 16
		return append(m.patchSteps(),
			m.update, m.update, m.update, m.update, m.update, m.refreshes, m.destroys, m.revert)
	})
}

// runSequences runs one for each seed. Prepare gives a model its pool and its source, and returns the possible steps.
func runSequences(t *testing.T, prepare func(*model) []func()) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+*sequences; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &model{
				fixture: newFixture(t), t: t, random: rand.New(rand.NewPCG(seed, 0)), stored: map[string]source{},
				latestTrouble: 60,
			}
			steps := prepare(m)
			m.connect()
			defer m.cleanUp()
			// Ending after any number of steps tries a clean `up` from every sort of state.
			for range 1 + m.random.IntN(longestSequence) {
				steps[m.random.IntN(len(steps))]()
			}
			m.converges()
		})
	}
}

// connect puts the network and the oracle between the stack and the server.
func (m *model) connect() {
	m.history = []source{m.source}
	m.cluster = &cluster{server: m.Sandbox, pool: m.pool, errorf: m.errorf}
	m.oracle = &oracle{cluster: m.cluster, pool: m.pool, stack: m.stack, errorf: m.errorf, note: m.note}
	m.oracle.hasInstalled = map[string]bool{}
	m.network = &network{cluster: m.cluster, oracle: m.oracle, stack: m.stack, landOnTarget: m.landOnTarget}
	if m.pool.hasTarget {
		m.replaceTarget()
	}
	if m.pool.disksGrow {
		m.Create(growableClass(m.NS))
	}
	m.Proxy.Intercept(m.network.serve)
	m.observe = m.onEvent
}

// cleanUp deletes the CRD, which would slow each later sequence, and shows the steps of one that has failed.
func (m *model) cleanUp() {
	if m.t.Failed() {
		m.t.Log(strings.Join(m.log, "\n"))
	}
	if m.pool.objects[theCRD].kind != "" {
		m.cluster.remove(theCRD)
	}
}

func (m *model) note(format string, args ...any) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.log = append(m.log, fmt.Sprintf(format, args...))
}

func (m *model) errorf(format string, args ...any) {
	m.note("FAULT: "+format, args...)
	m.t.Errorf(format, args...)
}

func (m *model) edit() {
	for range 1 + m.random.IntN(5) {
		m.source.edit(m.random, m.pool.pick(m.random))
	}
}

func (m *model) move() {
	for range 1 + m.random.IntN(2) {
		m.source.move(m.pool.pick(m.random), m.random.IntN(slots+1)-1)
	}
	m.moving = true
}

func (m *model) rename() {
	m.source.resources[m.random.IntN(slots)].renames++
	m.moving = true
}

func (m *model) configure() {
	old := &m.source.resources[m.random.IntN(slots)]
	chosen := randomSettings(m.random, 3)
	chosen.renames = old.renames
	chosen.waves = old.waves
	// The moves that were ignored now happen.
	m.moving = m.moving || old.ignoreChanges
	*old = chosen
}

// toggleBlank is a command that fails and leaves a source empty, or the one that mends that.
func (m *model) toggleBlank() {
	toggled := &m.source.resources[m.random.IntN(waitSlot)]
	toggled.blank = !toggled.blank
}

func (m *model) revert() {
	m.source = m.history[m.random.IntN(len(m.history))]
	m.moving = true
}

func (m *model) update() {
	m.history = append(m.history, m.source)
	m.continueOnError = m.random.IntN(3) == 0
	err := m.runUp(m.troubledCommand())
	m.moving = m.moving && (err != nil || m.oracle.run.crashed)
	// To revert a move that has failed halfway takes a refresh.
	m.oracle.stale = m.oracle.stale || m.moving
}

func (m *model) reviews() { _ = m.runPreview(m.troubledCommand(), m.preview) }

func (m *model) refreshes() { _ = m.runRefresh(m.troubledCommand()) }

func (m *model) destroys() {
	m.continueOnError = m.random.IntN(3) == 0
	_ = m.runDestroy(m.troubledCommand())
}

func (m *model) troubledCommand() *command {
	return &command{
		trouble: troubles[m.random.IntN(len(troubles))],
		// A small command makes few requests.
		startsAt: 1 + m.random.IntN(1+m.random.IntN(m.latestTrouble)),
		random:   rand.New(rand.NewPCG(m.random.Uint64(), 0)),
	}
}

func cleanCommand() *command { return &command{trouble: noTrouble} }

// nextRelease returns what an `up` would run now.
func (m *model) nextRelease() release {
	states := m.snapshot()
	maps.DeleteFunc(m.stored, func(name string, _ source) bool { return states[name].id == "" })
	return m.source.release(m.stored)
}

func (m *model) runUp(c *command) error {
	m.release = m.nextRelease()
	m.options = m.release.options
	m.supplyContainers(m.release.meaning)
	m.note("the program is now:%v", m.release.meaning)
	m.oracle.begin(m.release.meaning, false)
	m.oracle.run.saved = maps.Clone(m.stored)
	return m.run("up", c, func(ctx context.Context) error { return m.up(ctx, m.release.program) })
}

func (m *model) runPreview(c *command, preview func(context.Context, program) error) error {
	next, options := m.nextRelease(), m.options
	c.onlyReads = true
	m.oracle.beginOutsider(func(write, *unstructured.Unstructured) string { return "a preview has sent" })
	return m.run("preview", c, func(ctx context.Context) error {
		m.options = next.options
		defer func() { m.options = options }()
		return preview(ctx, next.program)
	})
}

func (m *model) runRefresh(c *command) error {
	m.oracle.begin(emptySource(m.pool), true)
	return m.run("refresh", c, m.refresh)
}

func (m *model) runDestroy(c *command) error {
	m.options = nil
	m.oracle.begin(emptySource(m.pool), false)
	return m.run("destroy", c, func(ctx context.Context) error { return m.up(ctx, nil) })
}

// run runs a command, and ends the sequence if that has broken a rule.
func (m *model) run(name string, c *command, call func(context.Context) error) error {
	m.note("%s, with %s from request %d, continuing on error: %t", name, c.trouble, c.startsAt, m.continueOnError)
	err := m.network.run(c, call)
	m.note("  ends with: %.600v", err)
	m.NoError(m.Ctx.Err(), "the command has hung")
	m.oracle.end(err, m.crashed.Swap(false))
	m.checkPasswordsAreHidden(err)
	m.checkTarget(err)
	if m.t.Failed() {
		m.t.FailNow()
	}
	return err
}

func (m *model) onEvent(event event, name string) {
	if isPatch(name) && event != deleteStarted {
		return
	}
	m.oracle.observe(event, name)
	switch event {
	case inputsSaved:
		m.mu.Lock()
		defer m.mu.Unlock()
		m.stored[name] = m.release.meaning
	case stepEnded:
		m.interruptIfStuck(slotOf(name))
	}
}

// interruptIfStuck follows a resource's step. It presses Ctrl-C if others would wait for a container that will not
// come.
func (m *model) interruptIfStuck(slot int) {
	declared := &m.release.meaning
	for container := range containers {
		isToCome := declared.declares(container) && slot != 0
		isAwaited := slices.ContainsFunc(m.pool.contents(container), func(held int) bool {
			return declared.declares(held) && declared.objects[held].slot != slot
		})
		if isAwaited && !isToCome && m.isMissing(container) {
			m.note("    Ctrl-C, since %s will not come", label(container))
			m.network.interrupt()
		}
	}
}

// converges holds the first rule: a valid program needs one clean `up`. One destroy must then leave nothing.
func (m *model) converges() {
	m.continueOnError = false
	m.mend()
	if m.oracle.stale {
		m.NoError(m.runRefresh(cleanCommand()))
	}
	m.NoError(m.runUp(cleanCommand()))
	m.oracle.checkPruned()
	m.NoError(m.runPreview(cleanCommand(), m.expectNoChanges))

	m.unprotect()
	m.NoError(m.runDestroy(cleanCommand()))
	m.oracle.checkLetGo()
}

// mend removes each obstacle that is the user's to remove.
func (m *model) mend() {
	m.unprotect()
	if m.target.stranded {
		m.replaceTarget()
	}
	for slot := range slots {
		m.source.resources[slot].blank = false
	}
	for container := range containers {
		// The container might be pruned before the provider has heard of the resource that needs it.
		if next := m.nextRelease(); next.meaning.needs(container) && !next.meaning.declares(container) {
			m.source.resources[1].dependent = false
			m.source.resources[waitSlot].dependent = false
		}
	}
	declared := m.nextRelease().meaning
	for _, number := range m.pool.numbers {
		if m.cluster.broken[number] {
			m.toggleBroken(number)
			m.cluster.reconcile(number)
		}
		if m.isInTheWay(number, declared) {
			m.deleteByHand(number)
		}
	}
}

// isInTheWay reports whether a live object is one that the program may neither adopt nor recreate.
func (m *model) isInTheWay(number int, declared source) bool {
	live, object, wanted := m.cluster.live(number), m.pool.objects[number], declared.objects[number]
	if live == nil || !declared.declares(number) {
		return false
	}
	isForeign := m.oracle.objects[number].holder != thisStack
	differs := object.contentOf(live.Object) != wanted.content || !object.isReady(live)
	// A namesake may have a copy of that annotation.
	isRetained := wanted.retain || (isForeign && live.GetAnnotations()["kubewait/retain"] != "")
	wouldShrink := object.contentOf(live.Object).growth > wanted.growth
	return wouldShrink || (isForeign && !declared.resources[wanted.slot].adopt) ||
		(isRetained && object.isImmutable() && differs)
}
