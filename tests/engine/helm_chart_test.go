package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// randomChart is made of the patterns that public charts use. Its values are under `global`: `version`, which each
// upgrade changes; `on`, which has the parts that are rendered; and `broken`, the name of a hook that fails.
type randomChart struct {
	parts  []chartPart
	hasCRD bool
}

// chartPart is one template, with one object.
type chartPart struct {
	name, text   string
	isInSubchart bool
	isGuarded    bool
	// events and weight are those of a hook.
	events []string
	weight int
	isPod  bool
}

const (
	chartVersion = "{{ .Values.global.version }}"
	ownLookup    = `(lookup "v1" "%s" .Release.Namespace "%s")`
)

var (
	hookEvents = []string{
		"pre-install", "post-install", "pre-upgrade", "post-upgrade", "pre-rollback", "post-rollback",
		"pre-delete", "post-delete", "test",
	}
	// Helm cannot run a hook again that a policy leaves in place, so no chart that works has such a policy.
	deletePolicies = []string{
		"", "before-hook-creation", "before-hook-creation,hook-succeeded", "before-hook-creation,hook-failed",
		"hook-succeeded,hook-failed",
	}
	guards = []string{
		".Release.IsInstall", ".Release.IsUpgrade", fmt.Sprintf(ownLookup, "ConfigMap", "outsider"),
		`.Capabilities.APIVersions.Has "apps/v1/Deployment"`, `.Capabilities.APIVersions.Has "none.example/v1"`,
		`semverCompare ">=1.25-0" .Capabilities.KubeVersion.Version`,
	}
)

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func newRandomChart(random *rand.Rand) (c randomChart) {
	c.hasCRD = random.IntN(10) == 0
	for i := range 3 + random.IntN(5) {
		part := chartPart{isInSubchart: random.IntN(4) == 0}
		condition := oneOf(random, []func(*rand.Rand, *chartPart, int) string{
			plainPart, plainPart, hookPod, hookPod, hookPod, lastingHook, passwordPart, restartingPart,
		})(random, &part, i)
		if condition == "" && random.IntN(3) == 0 {
			condition = oneOf(random, guards)
		}
		if part.isGuarded = condition != ""; part.isGuarded {
			part.text = "{{ if " + condition + " }}\n" + part.text + "\n{{ end }}"
		}
		part.text = fmt.Sprintf("{{ if has %q .Values.global.on }}\n%s\n{{ end }}\n", part.name, part.text)
		c.parts = append(c.parts, part)
	}
	return c
}

// Each of these fills in a part, and returns the condition that it needs, or "".

func plainPart(random *rand.Rand, part *chartPart, i int) string {
	part.name = fmt.Sprint("plain", i)
	object := k8s.ConfigMap(part.name, M{"version": chartVersion, "install": "{{ .Release.IsInstall }}"})
	if random.IntN(4) == 0 {
		object = k8s.Annotated(object, "helm.sh/resource-policy", "keep")
	}
	part.text = tree.JSON(object)
	return ""
}

func asHook(random *rand.Rand, part *chartPart, object M) (hook M) {
	for _, i := range random.Perm(len(hookEvents))[:1+random.IntN(3)] {
		part.events = append(part.events, hookEvents[i])
	}
	hook = k8s.Annotated(object, "helm.sh/hook", strings.Join(part.events, ","))
	if policy := oneOf(random, deletePolicies); policy != "" {
		hook = k8s.Annotated(hook, "helm.sh/hook-delete-policy", policy)
	}
	part.weight = random.IntN(3) - 1
	return k8s.Annotated(hook, "helm.sh/hook-weight", fmt.Sprint(part.weight))
}

func hookPod(random *rand.Rand, part *chartPart, i int) string {
	part.name = fmt.Sprint("hook", i)
	image := fmt.Sprintf("{{ ternary `broken` `task` (eq .Values.global.broken `%s`) }}", part.name)
	pod := k8s.Object("v1", "Pod", part.name, M{"spec": M{
		"restartPolicy": "Never", "containers": L{M{"name": "app", "image": image}},
	}})
	part.text, part.isPod = tree.JSON(asHook(random, part, pod)), true
	return ""
}

func lastingHook(random *rand.Rand, part *chartPart, i int) string {
	part.name = fmt.Sprint("hook", i)
	hook := asHook(random, part, k8s.SmallConfigMap(part.name))
	if part.text = tree.JSON(hook); random.IntN(3) == 0 {
		return "not " + fmt.Sprintf(ownLookup, "ConfigMap", part.name)
	}
	return ""
}

func passwordPart(random *rand.Rand, part *chartPart, i int) string {
	part.name = fmt.Sprint("drawn", i)
	password := oneOf(random, []string{"randAlphaNum 16", "randAlpha 20 | upper", "uuidv4 | sha256sum"}) + " | b64enc"
	if random.IntN(2) == 0 {
		part.name = fmt.Sprint("remembered", i)
		password = fmt.Sprintf(`dig "data" "password" (%s) `+ownLookup, password, "Secret", part.name)
	}
	part.text = fmt.Sprintf("apiVersion: v1\nkind: Secret\nmetadata: {name: %s}\ndata:\n  password: {{ %s }}",
		part.name, password)
	return ""
}

func restartingPart(_ *rand.Rand, part *chartPart, i int) string {
	part.name = fmt.Sprint("web", i)
	web := tree.With(k8s.Deployment(part.name), 0, "spec", "replicas")
	web = tree.With(web, M{"roll": "{{ randAlphaNum 8 }}"}, "spec", "template", "metadata", "annotations")
	part.text = tree.JSON(web)
	return ""
}

// files returns those of the chart, for a group of its CRD.
func (c randomChart) files(group string) map[string]string {
	files := map[string]string{
		"Chart.yaml":            "{apiVersion: v2, name: shop, version: 1.0.0}",
		"charts/sub/Chart.yaml": "{apiVersion: v2, name: sub, version: 1.0.0}",
		"templates/anchor.yaml": tree.JSON(k8s.ConfigMap("anchor", M{"version": chartVersion})),
	}
	for _, part := range c.parts {
		folder := "templates/"
		if part.isInSubchart {
			folder = "charts/sub/templates/"
		}
		files[folder+part.name+".yaml"] = part.text
	}
	if c.hasCRD {
		files["crds/door.yaml"] = tree.JSON(k8s.CRD(group, "Door"))
		// At an install, Helm may ask for the kinds before the server lists the new one.
		isServed := fmt.Sprintf("and .Release.IsUpgrade (.Capabilities.APIVersions.Has %q)", group+"/v1")
		files["templates/doors.yaml"] = onlyIf(isServed, k8s.SmallConfigMap("doors"))
	}
	return files
}

// surelyRunning returns the Pods among some parts that run as hooks of an event, such as "upgrade".
func (c randomChart) surelyRunning(on []string, event string) (names []string) {
	for _, part := range c.parts {
		runs := slices.Contains(part.events, "pre-"+event) || slices.Contains(part.events, "post-"+event)
		if runs && part.isPod && !part.isGuarded && slices.Contains(on, part.name) {
			names = append(names, part.name)
		}
	}
	return names
}

// beside returns the hooks that do no work, and that Helm would write only after a Pod of their event and weight.
func (c randomChart) beside(name string) (names []string) {
	for _, pod := range c.parts {
		for _, part := range c.parts {
			sharesAnEvent := sets.New(pod.events...).HasAny(part.events...)
			if pod.name == name && !part.isPod && sharesAnEvent && part.weight == pod.weight && part.name > name {
				names = append(names, part.name)
			}
		}
	}
	return names
}
