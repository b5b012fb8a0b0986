package tests

import "testing"

func TestAnInvalidLastObjectLeavesNoHalfRelease(t *testing.T) {
	f := newFixture(t)
	settings, bad := configMap("settings", M{"a": "1"}), annotated(with(service("bad"), "Sideways", "spec", "type"), "kubewait/wave", "5")
	f.orders(M{"objects": L{settings, bad}})
	f.upFails("Service "+f.ns+"/bad failed", "Sideways", "Nothing was written.")
	f.Empty(f.writes())

	f.orders(M{"objects": L{settings, bad}, "validate": false})
	f.upFails("Sideways")
	f.exists(settings)

	f.create(configMap("foreign", M{}))
	f.orders(M{"objects": L{configMap("settings", M{"a": "2"}), annotated(configMap("foreign", M{}), "kubewait/wave", "1")}})
	f.upFails("kubewait did not create it", "Nothing was written.")
	f.Equal("1", f.get(settings, "data", "a"))
}

func TestValidationPassesOverWhatThisRunWillMakeValid(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	gadget := object(f.group()+"/v1", "Gadget", "one", M{"spec": M{"size": 2}})
	definition := func(maximum int) M {
		size := M{"type": "object", "properties": M{"size": M{"type": "integer", "maximum": maximum}}}
		return with(withoutStatus(crdOf(gadget)), M{"spec": size}, "spec", "versions", 0, "schema", "openAPIV3Schema", "properties")
	}
	f.orders(M{"objects": L{definition(1)}})
	f.up()

	class := object("scheduling.k8s.io/v1", "PriorityClass", f.ns, M{"value": 1})
	pod := with(with(workload("Pod", "worker"), "worker", "spec", "serviceAccountName"), f.ns, "spec", "priorityClassName")
	inNew := inNamespace(f.ns+"-new", configMap("settings", M{}))
	f.orders(M{"objects": L{definition(2), gadget, class, object("v1", "ServiceAccount", "worker"), pod, namespace(f.ns + "-new"), inNew}})
	f.up()
	f.exists(gadget, pod, inNew)
}
