package main

import _ "embed"

// These have objectsOf, which reads the forms of package stored.
var (
	//go:embed policy.ts
	nodePolicyModule []byte
	//go:embed policy.py
	pythonPolicyModule []byte
)

func addNodePolicyModule(files map[string][]byte) {
	files["policy.ts"] = nodePolicyModule
	files["index.ts"] = append(files["index.ts"], "\nexport { objectsOf } from \"./policy\";\n"...)
}

func addPythonPolicyModule(files map[string][]byte) {
	files["pulumi_kubewait/policy.py"] = pythonPolicyModule
	const initial = "pulumi_kubewait/__init__.py"
	files[initial] = append(files[initial], "\nfrom .policy import objects_of as objects_of\n"...)
}
