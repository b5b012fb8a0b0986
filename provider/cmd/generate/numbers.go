package main

import (
	"bytes"
	_ "embed"
	"fmt"
)

//go:embed _numbers.py
var numbersModule []byte

// untypedOutputs are those that hold any JSON, by their module. Pulumi makes an int only where the schema says so.
var untypedOutputs = map[string][]string{
	"pulumi_kubewait/ordered_manifest.py":  {"values"},
	"pulumi_kubewait/get_object.py":        {"object"},
	"pulumi_kubewait/list_objects.py":      {"items"},
	"pulumi_kubewait/render.py":            {"objects"},
	"pulumi_kubewait/outputs.py":           {"values"},
	"pulumi_kubewait/wait_for_resource.py": {"status", "values"},
}

// keepWholeNumbers makes the Python SDK return each whole number of those outputs as an int.
func keepWholeNumbers(files map[string][]byte) error {
	files["pulumi_kubewait/_numbers.py"] = numbersModule
	for module, outputs := range untypedOutputs {
		edits := map[string]string{"from . import _utilities\n": "from . import _utilities\nfrom . import _numbers\n"}
		for _, output := range outputs {
			getter := fmt.Sprintf("pulumi.get(self, %q)", output)
			edits["return "+getter] = "return _numbers.with_ints(" + getter + ")"
		}
		for old, edited := range edits {
			if count := bytes.Count(files[module], []byte(old)); count != 1 {
				return fmt.Errorf("%s has %q %d times, and not once", module, old, count)
			}
			files[module] = bytes.Replace(files[module], []byte(old), []byte(edited), 1)
		}
	}
	return nil
}
