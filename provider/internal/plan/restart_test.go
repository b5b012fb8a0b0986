package plan

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func TestByDefaultPodsRestartOnlyForWhatTheyReadAsTheyStart(t *testing.T) {
	mounting := func(mount, volume string) string {
		return "containers: [{volumeMounts: [{name: v, " + mount + "}]}], volumes: [{name: v, " + volume + "}]"
	}
	const items = "configMap: {name: c, items: [{key: a, path: conf/a}, {key: b, path: conf.d/b}]}"
	for spec, expected := range map[string]string{
		"containers: [{envFrom: [{secretRef: {name: s}}]}]":                            "Secret s []",
		"initContainers: [{env: [{valueFrom: {configMapKeyRef: {name: c, key: a}}}]}]": "ConfigMap c [a]",
		mounting("subPath: a", "secret: {secretName: s}"):                              "Secret s [a]",
		mounting("subPath: a", "projected: {sources: [{configMap: {name: c}}]}"):       "ConfigMap c [a]",
		mounting("subPathExpr: $(FILE)", "configMap: {name: c}"):                       "ConfigMap c []",
		mounting("subPath: conf", items):                                               "ConfigMap c [a]",
		mounting("subPath: other", items):                                              "",
		mounting("", items):                                                            "",
		"containers: [{}], imagePullSecrets: [{name: s}]":                              "",
	} {
		content := &unstructured.Unstructured{}
		require.NoError(t, yaml.Unmarshal([]byte("{spec: {template: {spec: {"+spec+"}}}}"), &content.Object))
		item := &Item{Object: manifest.Object{ID: manifest.ID{Group: "apps", Kind: "Deployment"}, Content: content}}
		found := ""
		for _, need := range item.RestartsFor() {
			found += fmt.Sprint(need.ID.Kind, " ", need.ID.Name, " ", need.Keys)
		}
		require.Equal(t, expected, found, spec)
		item.RestartOnChange = new(false)
		require.Empty(t, item.RestartsFor())
	}
}
