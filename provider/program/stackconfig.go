package program

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"sigs.k8s.io/yaml"
)

// KubernetesConfig is what a stack's configuration says of the default Kubernetes provider's cluster.
//
// It comes from the project's files. The engine's PULUMI_CONFIG has only the keys of the plugin's own package
// (defaultHost.Provider in pkg/host), and no call but Construct carries the rest.
type KubernetesConfig struct {
	// Settings has `kubeconfig` and `context`, where they are set in plain text.
	Settings tree
	// Unusable says why a setting that names a cluster cannot be followed, or is "".
	Unusable string
	// Incomplete says why there may be settings that cannot be seen, or is "".
	Incomplete string
}

// configFile is the part of Pulumi.yaml and of Pulumi.STACK.yaml that matters here.
type configFile struct {
	StackConfigDir string `json:"stackConfigDir"`
	Config         any    `json:"config"`
	Environment    any    `json:"environment"`
	Backend        struct {
		URL string `json:"url"`
	} `json:"backend"`
}

func readConfigFile(path string) (file configFile, ok bool) {
	text, err := os.ReadFile(path)
	if err != nil || yaml.Unmarshal(text, &file) != nil {
		return configFile{}, false
	}
	return file, true
}

// readProject finds the Pulumi.yaml of a folder.
func readProject(folder string) (path string, project configFile, ok bool) {
	absolute, _ := filepath.Abs(folder)
	path, _ = workspace.DetectProjectPathFrom(absolute)
	project, ok = readConfigFile(path)
	return path, project, ok
}

// ReadKubernetesConfig reads the files of a resource's stack. Pulumi starts a plugin in the program's folder.
func ReadKubernetesConfig(folder string, urn resource.URN) KubernetesConfig {
	projectPath, project, ok := readProject(folder)
	if !ok || !urn.IsValid() {
		return KubernetesConfig{Incomplete: "there is no readable Pulumi.yaml"}
	}
	name := "Pulumi." + strings.ReplaceAll(urn.Stack().String(), "/", "-") + filepath.Ext(projectPath)
	stack, ok := readConfigFile(filepath.Join(filepath.Dir(projectPath), project.StackConfigDir, name))

	found := KubernetesConfig{Settings: tree{}}
	for _, key := range []string{"kubeconfig", "context", "cluster"} {
		found.add(key, project.setting(key), stack.setting(key))
	}
	switch {
	case !ok:
		found.Incomplete = "there is no readable " + name
	case stack.Environment != nil:
		found.Incomplete = name + " imports an environment, which kubewait cannot read"
	}
	return found
}

func (f configFile) setting(key string) any {
	settings, _ := f.Config.(tree)
	for _, name := range []string{"kubernetes:" + key, "kubernetes:config:" + key} {
		if settings[name] != nil {
			return settings[name]
		}
	}
	return nil
}

// add takes one setting, of which the stack's value goes before the project's.
func (c *KubernetesConfig) add(key string, ofProject, ofStack any) {
	setting := ofStack
	if setting == nil {
		setting = ofProject
		if declared, isMap := ofProject.(tree); isMap {
			setting = declared["value"]
		}
	}
	text, isText := setting.(string)
	switch {
	case setting == nil || (isText && text == ""):
	case key == "cluster":
		c.Unusable = "kubernetes:cluster is set, which kubewait lacks"
	case isText:
		c.Settings[key] = text
	default:
		c.Unusable = fmt.Sprintf("kubernetes:%s is encrypted or is not a string, so kubewait cannot read it", key)
	}
}
