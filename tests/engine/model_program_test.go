package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const (
	poolSize = 12
	// Slots 0 and 1 are OrderedManifests, and slot 2 is a WaitForResource.
	slots, waitSlot, undeclared = 3, 2, -1
	objectsPerWave              = 5
)

// source is a program as the model edits it. It holds only arrays, so a copy is a version to revert to.
type source struct {
	names   [slots]int
	waves   [slots]bool
	objects [poolSize]declaration
}

// declaration may depend on an object with a lower number, which counts while both are in one slot.
type declaration struct{ slot, version, dependsOn int }

func objectName(number int) string { return fmt.Sprint("o", number) }

func isWidget(number int) bool { return number%2 == 1 }

// body is the field of an object that holds its version.
func body(number int) string {
	if isWidget(number) {
		return "spec"
	}
	return "data"
}

func pooled(number int, version any) M {
	manifest := configMap(objectName(number))
	if isWidget(number) {
		manifest = widget(objectName(number))
	}
	manifest[body(number)] = M{"version": fmt.Sprint(version)}
	return manifest
}

func newSource(random *rand.Rand) (s source) {
	s.waves[0] = random.IntN(2) == 0
	s.waves[1] = random.IntN(2) == 0
	for number := range poolSize {
		s.objects[number] = declaration{[]int{0, 0, 0, 0, 1, undeclared}[random.IntN(6)], 1, random.IntN(poolSize)}
	}
	s.move(random.IntN(poolSize), waitSlot)
	return s
}

func (s *source) move(number, slot int) {
	if slot == waitSlot {
		for _, other := range s.members(waitSlot) {
			s.objects[other].slot = undeclared
		}
	}
	s.objects[number].slot = slot
}

func (s *source) members(slot int) (numbers []int) {
	for number, object := range s.objects {
		if object.slot == slot {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (s *source) resourceName(slot int) string {
	return fmt.Sprintf(
		"%s::r%d-%d", [slots]string{"OrderedManifest", "OrderedManifest", "WaitForResource"}[slot], slot, s.names[slot],
	)
}

func slotOf(resourceName string) int {
	_, name, _ := strings.Cut(resourceName, "::r")
	return int(name[0] - '0')
}

// prerequisites must be ready before an object is written.
func (s *source) prerequisites(number int) (numbers []int) {
	object := s.objects[number]
	for _, other := range s.members(object.slot) {
		if (other < number && other == object.dependsOn) ||
			(s.waves[object.slot] && other/objectsPerWave < number/objectsPerWave) {
			numbers = append(numbers, other)
		}
	}
	return numbers
}

func (s *source) program() program {
	failWhen := L{"status.phase == 'Broken'"}
	built := program{}
	for _, number := range s.members(waitSlot) {
		built[s.resourceName(waitSlot)] = M{"manifest": pooled(number, s.objects[number].version), "failWhen": failWhen}
	}
	for slot := range waitSlot {
		objects := L{}
		for _, number := range s.members(slot) {
			object := s.objects[number]
			annotations := M{}
			if first := object.dependsOn; first < number && s.objects[first].slot == slot {
				annotations["kubewait/depends-on"] = fmt.Sprint(pooled(first, 0)["kind"], "/", objectName(first))
			}
			if s.waves[slot] {
				annotations["kubewait/wave"] = fmt.Sprint(number / objectsPerWave)
			}
			manifest := pooled(number, object.version)
			manifest["metadata"].(M)["annotations"] = annotations
			objects = append(objects, manifest)
		}
		built[s.resourceName(slot)] = M{
			"objects":    objects,
			"allowEmpty": true,
			"rules":      L{M{"failWhen": failWhen}},
			"validate":   slot == 0,
		}
	}
	return built
}
