package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
)

const (
	// Slots 0 and 1 are OrderedManifests, and slot 2 is a WaitForResource. Only slot 0 may declare a container,
	// and the others may depend on it.
	slots, waitSlot, undeclared = 3, 2, -1
	objectsPerWave              = 5
)

// source is a program as the model edits it. Its pool never changes, so a copy is a version to revert to.
type source struct {
	pool      *pool
	resources [slots]settings
	objects   [poolSize]declaration
	patch     patchSource
}

// settings are a resource's name, inputs and options.
type settings struct {
	renames                                int
	waves, adopt                           bool
	protect, retainOnDelete, ignoreChanges bool
	dependent, rollback                    bool
	// deleteData matches all that holds data but, in an OrderedManifest, the ledger.
	deleteData bool
	// blank empties the `yaml` input, which has the objects that isInYAML picks.
	blank bool
}

func isInYAML(number int) bool { return number >= containers && number%2 == 1 }

// deletesData reports whether the deleteData of a slot matches an object.
func (s *source) deletesData(slot, number int) bool {
	return s.resources[slot].deleteData && (slot == waitSlot || number != theLedger)
}

// declaration is an object in a program.
type declaration struct {
	content
	slot int
	// dependsOn counts if it is a lower number, in the same slot.
	dependsOn int
	retain    bool
}

// emptySource declares no object.
func emptySource(pool *pool) source {
	s := source{pool: pool}
	for number := range poolSize {
		s.objects[number].slot = undeclared
	}
	return s
}

func newSource(random *rand.Rand, pool *pool) source {
	s := emptySource(pool)
	for slot := range slots {
		s.resources[slot] = randomSettings(random, 12)
		s.resources[slot].waves = slot != waitSlot && random.IntN(2) == 0
	}
	for _, number := range pool.numbers {
		s.edit(random, number)
		s.move(number, []int{0, 0, 0, 1, undeclared}[random.IntN(5)])
	}
	s.move(pool.pick(random), waitSlot)
	if pool.hasTarget {
		s.patch.edit(random)
	}
	return s
}

// randomSettings sets each option that keeps something once in so many times.
func randomSettings(random *rand.Rand, rarity int) settings {
	return settings{
		adopt:          random.IntN(2) == 0,
		dependent:      random.IntN(3) == 0,
		rollback:       random.IntN(2) == 0,
		deleteData:     random.IntN(3) == 0,
		protect:        random.IntN(rarity) == 0,
		retainOnDelete: random.IntN(rarity) == 0,
		ignoreChanges:  random.IntN(rarity) == 0,
	}
}

func (s *source) edit(random *rand.Rand, number int) {
	edited := &s.objects[number]
	edited.version, edited.extra = fmt.Sprint(1+random.IntN(3)), random.IntN(2) == 0
	edited.dependsOn = s.pool.pick(random)
	edited.retain = random.IntN(12) == 0 && !s.pool.isHook(number)
}

func (s *source) move(number, slot int) {
	if number < containers {
		slot = min(slot, 0)
	}
	if s.pool.objects[number].kind == secretKind || s.pool.isHook(number) {
		slot = min(slot, waitSlot-1)
	}
	if slot == waitSlot {
		s.empty(waitSlot)
	}
	s.objects[number].slot = slot
}

func (s *source) empty(slot int) {
	for _, number := range s.members(slot) {
		s.objects[number].slot = undeclared
	}
}

func (s *source) members(slot int) (numbers []int) {
	for _, number := range s.pool.numbers {
		if s.objects[number].slot == slot {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (s *source) declares(number int) bool { return s.objects[number].slot != undeclared }

// needs reports whether the program declares an object in a container.
func (s *source) needs(container int) bool {
	return slices.ContainsFunc(s.pool.contents(container), s.declares)
}

func (s *source) resourceName(slot int) string {
	resourceType := "OrderedManifest"
	if slot == waitSlot {
		resourceType = "WaitForResource"
	}
	return fmt.Sprintf("%s::r%d-%d", resourceType, slot, s.resources[slot].renames)
}

func slotOf(resourceName string) int {
	_, name, _ := strings.Cut(resourceName, "::r")
	return int(name[0] - '0')
}

// dependency returns the object that another names in `kubewait/depends-on`, if it names one.
func (s *source) dependency(number int) (first int, named bool) {
	first = s.objects[number].dependsOn
	hasHook := s.pool.isHook(first) || s.pool.isHook(number)
	return first, first < number && !hasHook && s.objects[first].slot == s.objects[number].slot
}

// prerequisites must be ready before an object is written.
func (s *source) prerequisites(number int) (numbers []int) {
	slot := s.objects[number].slot
	first, named := s.dependency(number)
	for _, other := range s.members(slot) {
		isEarlierWave := s.resources[slot].waves && other/objectsPerWave < number/objectsPerWave
		if (isEarlierWave && !s.pool.isHook(other)) || (named && other == first) {
			numbers = append(numbers, other)
		}
	}
	return numbers
}

func (s *source) manifest(number int) M {
	declared, object := s.objects[number], s.pool.objects[number]
	var annotations []string
	if first, named := s.dependency(number); named {
		annotations = append(annotations, "kubewait/depends-on", s.pool.objects[first].reference())
	}
	if s.resources[declared.slot].waves {
		annotations = append(annotations, "kubewait/wave", fmt.Sprint(number/objectsPerWave))
	}
	if declared.retain {
		annotations = append(annotations, "kubewait/retain", "true")
	}
	if object.kind == immutableKind {
		annotations = append(annotations, "kubewait/recreate", "true")
	}
	manifest := object.manifest(declared.content)
	if object.kind == secretKind {
		manifest["stringData"] = M{"password": toGenerate}
	}
	return k8s.Annotated(manifest, annotations...)
}

// inputs returns nil for a WaitForResource with no object, which is then not in the program.
func (s *source) inputs(slot int) M {
	failWhen := L{"status.phase == 'Broken'"}
	chosen := s.resources[slot]
	manifests, inChart := L{}, L{}
	var inYAML []M
	for _, number := range s.members(slot) {
		switch {
		case isInYAML(number) && slot != waitSlot:
			inYAML = append(inYAML, s.manifest(number))
		case s.pool.isInChart(number) && slot != waitSlot:
			inChart = append(inChart, s.manifest(number))
		default:
			manifests = append(manifests, s.manifest(number))
		}
	}
	if slot == 0 && s.pool.isHook(theDeleteHook) {
		manifests = append(manifests, s.pool.objects[theDeleteHook].manifest(content{version: "1"}))
	}
	switch {
	case slot != waitSlot:
		inputs := M{
			"objects": manifests, "allowEmpty": !chosen.blank, "rules": L{M{"failWhen": failWhen}},
			"validate": slot == 0, "adopt": chosen.adopt,
		}
		if chosen.blank || len(inYAML) > 0 {
			inputs["yaml"] = k8s.Documents(inYAML...)
		}
		if len(inChart) > 0 {
			values := M{"objects": inChart}
			inputs["charts"] = L{M{"name": fmt.Sprint("r", slot), "chart": s.pool.chart, "values": values}}
		}
		if chosen.rollback {
			inputs["onFailure"] = "rollback"
		}
		if chosen.deleteData {
			inputs["deleteData"] = L{M{"name": label(theCache)}, M{"kind": "StatefulSet"}, M{"kind": "Widget"}}
		}
		return inputs
	case len(manifests) == 1:
		return M{"manifest": manifests[0], "failWhen": failWhen, "adopt": chosen.adopt, "deleteData": chosen.deleteData}
	}
	return nil
}

func (s *source) options(slot int) resourceOptions {
	chosen := s.resources[slot]
	options := resourceOptions{protect: chosen.protect, retainOnDelete: chosen.retainOnDelete}
	if chosen.dependent && slot != 0 {
		options.dependsOn = s.resourceName(0)
	}
	switch {
	case chosen.ignoreChanges && slot == waitSlot:
		options.ignoreChanges = []string{"manifest"}
	case chosen.ignoreChanges:
		options.ignoreChanges = []string{"objects", "yaml", "charts"}
	}
	return options
}

// release is a source made ready for one `up`.
type release struct {
	program program
	options map[string]resourceOptions
	// meaning is what the program asks for, once ignoreChanges has had its effect.
	meaning source
}

// release builds the program. Stored has, for each resource in the state, the source that its inputs came from.
// A resource that ignores changes keeps those objects, and no other resource declares them.
func (s *source) release(stored map[string]source) release {
	built := release{program: program{}, options: map[string]resourceOptions{}, meaning: *s}
	meaning := &built.meaning
	for _, number := range s.pool.numbers {
		if s.declares(number) && s.resources[s.objects[number].slot].blank && isInYAML(number) {
			meaning.objects[number].slot = undeclared
		}
	}
	var frozen [slots]bool
	isTaken := func(number int) bool { return meaning.declares(number) && frozen[meaning.objects[number].slot] }
	for slot := range slots {
		old, exists := stored[s.resourceName(slot)]
		isInProgram := slot != waitSlot || len(s.members(slot)) > 0
		if !exists || !isInProgram || !s.resources[slot].ignoreChanges {
			continue
		}
		if slices.ContainsFunc(old.members(slot), isTaken) {
			meaning.resources[slot].ignoreChanges = false
			continue
		}
		frozen[slot] = true
		meaning.empty(slot)
		meaning.resources[slot].waves = old.resources[slot].waves
		meaning.resources[slot].blank = old.resources[slot].blank
		for _, number := range old.members(slot) {
			meaning.objects[number] = old.objects[number]
		}
	}

	for slot := range slots {
		inputs := meaning.inputs(slot)
		if frozen[slot] {
			inputs = s.inputs(slot)
		}
		if inputs != nil && len(s.pool.numbers) > 0 {
			built.program[s.resourceName(slot)] = inputs
			built.options[s.resourceName(slot)] = meaning.options(slot)
		}
	}
	if inputs := s.patch.inputs(); inputs != nil {
		built.program[s.patch.resourceName()] = inputs
	}
	return built
}

// String describes the program, for the log of a sequence that has failed.
func (s source) String() string {
	var text strings.Builder
	for slot := range slots {
		fmt.Fprintf(&text, "\n  %s %+v", s.resourceName(slot), s.resources[slot])
		for _, number := range s.members(slot) {
			fmt.Fprintf(&text, "\n    %s %s %+v", label(number),
				s.pool.objects[number].reference()+" "+s.pool.objects[number].hook, s.objects[number])
		}
	}
	fmt.Fprintf(&text, "\n  %s %q", s.patch.resourceName(), s.patch.values)
	return text.String()
}
