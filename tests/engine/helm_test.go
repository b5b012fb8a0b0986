package engine

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

var lives = flag.Uint64("lives", 6, "how many lives of a chart are compared with Helm's")

// life takes one chart through the same steps with the real Helm in one namespace, and with kubewait in another.
// Each exception that it makes is a row of "Differences from Helm" in docs/charts.md, whose first words it quotes.
type life struct {
	*fixture
	random *rand.Rand
	chart  randomChart
	helm   *sandbox.Sandbox
	// on and version are the values of the next step.
	on      []string
	version int
	// deployed has the objects of Helm and of kubewait after the last step that has succeeded.
	deployed [2]map[string]M
	// uncompared names the hooks that only kubewait may have written.
	uncompared []string
	steps      []string
}

func TestAChartLivesAsItDoesUnderHelm(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+*lives; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			l := newLife(t, seed)
			defer l.cleanUp(t)
			l.installs()
			for range 1 + l.random.IntN(3) {
				oneOf(l.random, []func(){l.upgrades, l.failsAndRetries, l.rollsBack, l.isEditedByHand})()
			}
			l.uninstalls()
		})
	}
}

func newLife(t *testing.T, seed uint64) *life {
	l := &life{fixture: newClusterFixture(t), random: rand.New(rand.NewPCG(seed, 1))}
	l.helm, l.chart = sandbox.New(t, l.Cluster), newRandomChart(l.random)
	l.helm.WriteFile("kubeconfig", l.helm.ProxyKubeconfig())
	for _, side := range l.sides() {
		side.Crashes("broken", "it is broken")
		side.Await(k8s.Object("v1", "ServiceAccount", "default"))
		for name, text := range l.chart.files(side.Group()) {
			l.NoError(os.MkdirAll(filepath.Dir(side.Path("shop/"+name)), 0o700))
			side.WriteFile("shop/"+name, text)
		}
	}
	return l
}

func (l *life) sides() [2]*sandbox.Sandbox { return [2]*sandbox.Sandbox{l.helm, l.Sandbox} }

// cleanUp deletes what would slow each later life, and shows one that has failed.
func (l *life) cleanUp(t *testing.T) {
	if t.Failed() {
		t.Log(strings.Join(l.steps, "\n"))
		for _, part := range l.chart.parts {
			t.Log(part.text)
		}
	}
	for _, side := range l.sides() {
		if crd := k8s.CRD(side.Group(), "Door"); l.chart.hasCRD && side.Find(crd) != nil {
			side.Delete(crd)
		}
	}
}

// chooseValues turns some parts on and off.
func (l *life) chooseValues() {
	l.version, l.on = l.version+1, []string{}
	for _, part := range l.chart.parts {
		if l.random.IntN(5) > 0 {
			l.on = append(l.on, part.name)
		}
	}
}

func (l *life) runHelm(arguments ...string) error {
	path, err := checkout.Tool("helm")
	if err != nil {
		sandbox.SkipOutsideCI(l.TB, "helm")
	}
	helm := exec.CommandContext(l.Ctx, path, append(arguments, "--namespace", l.helm.NS)...)
	helm.Dir, helm.Env = l.helm.Folder, []string{"HOME=" + l.helm.Folder, "KUBECONFIG=" + l.helm.Path("kubeconfig")}
	if output, err := helm.CombinedOutput(); err != nil {
		return fmt.Errorf("helm: %w: %s", err, output)
	}
	return nil
}

// step deploys with both, which must fail if a hook is broken. It returns the Pods that each has run.
func (l *life) step(broken string, inputs M, command ...string) (ran [2][]string) {
	values := M{"global": M{"version": fmt.Sprint("v", l.version), "on": l.on, "broken": broken}}
	l.steps = append(l.steps, fmt.Sprint(command, " ", tree.JSON(values)))
	// "A hook that does no work".
	l.uncompared = append(l.uncompared, l.chart.beside(broken)...)
	l.helm.WriteFile("values.json", tree.JSON(values))
	declared := localChart{l.fixture, l.Path("shop")}.with(values, inputs)
	return l.both(broken == "", declared, append(command, "shop", "./shop", "--values", "values.json")...)
}

func (l *life) both(succeeds bool, declared program, command ...string) (ran [2][]string) {
	for _, side := range l.sides() {
		side.Proxy.Reset()
	}
	for i, err := range []error{l.runHelm(command...), l.up(l.Ctx, declared)} {
		l.Equal(succeeds, err == nil, "side %d: %v", i, err)
		for _, write := range l.sides()[i].Writes() {
			if name, isPod := strings.CutPrefix(write, "PATCH pods/"); isPod {
				ran[i] = append(ran[i], name)
			}
		}
	}
	return ran
}

var comparedKinds = [][2]string{{"v1", "ConfigMap"}, {"v1", "Secret"}, {"v1", "Pod"}, {"apps/v1", "Deployment"}}

// objects returns those of both namespaces, by name.
func (l *life) objects() (found [2]map[string]M) {
	for i, side := range l.sides() {
		found[i] = map[string]M{}
		for _, kind := range comparedKinds {
			list := &unstructured.UnstructuredList{Object: M{"apiVersion": kind[0], "kind": kind[1] + "List"}}
			l.NoError(l.Cluster.Client.List(l.Ctx, list, client.InNamespace(side.NS)))
			for _, object := range list.Items {
				// Only the cluster's own and each tool's records have a dot.
				if !strings.Contains(object.GetName(), ".") && object.GetDeletionTimestamp() == nil {
					found[i][object.GetName()] = object.Object
				}
			}
		}
	}
	return found
}

// described says what each side has, with a random value as whether it is that of the last success.
func (l *life) described() (sides [2]map[string]string) {
	for i, objects := range l.objects() {
		sides[i] = map[string]string{}
		for name, object := range objects {
			random := func(of M) string {
				return fmt.Sprint(tree.At(of, "data"), tree.At(of, "spec", "template", "metadata", "annotations"))
			}
			isAsBefore := random(object) == random(l.deployed[i][name])
			switch {
			case slices.Contains(l.uncompared, name):
			case strings.HasPrefix(name, "drawn"):
				// "A generated value".
				l.True(i == 0 || isAsBefore || l.deployed[i][name] == nil, "%s has another password", name)
				sides[i][name] = "exists"
			case strings.HasPrefix(name, "remembered"), strings.HasPrefix(name, "web"):
				sides[i][name] = fmt.Sprint("as before: ", isAsBefore)
			default:
				sides[i][name] = fmt.Sprint(tree.At(object, "data"))
			}
		}
	}
	return sides
}

func (l *life) hasSucceededAlike(ran [2][]string) {
	l.Equal(ran[0], ran[1], "the hooks that have run")
	objects := l.described()
	l.Equal(objects[0], objects[1], "the objects")
	l.deployed = l.objects()
}

func (l *life) hasFailedAlike(ran [2][]string) {
	l.Equal(ran[0], ran[1], "the hooks that have run")
	objects := l.described()
	// "An object that is no longer rendered".
	maps.DeleteFunc(objects[1], func(name, _ string) bool {
		return objects[0][name] == "" && l.deployed[1][name] != nil && !strings.HasPrefix(name, "hook")
	})
	l.Equal(objects[0], objects[1], "the objects")
}

// breakable returns a hook that an event will run, or "".
func (l *life) breakable(event string) string {
	if hooks := l.chart.surelyRunning(l.on, event); len(hooks) > 0 {
		return oneOf(l.random, hooks)
	}
	return ""
}

func (l *life) installs() {
	l.chooseValues()
	broken := l.breakable("install")
	if broken == "" || l.random.IntN(2) == 0 {
		l.hasSucceededAlike(l.step("", nil, "install"))
		return
	}
	first := l.step(broken, nil, "install")
	l.hasFailedAlike(first)
	second := l.step("", nil, "install", "--replace")
	// "An install that has failed".
	succeeded := slices.Clone(first[0][:len(first[0])-1])
	second[0] = slices.DeleteFunc(second[0], func(name string) bool {
		return slices.Contains(succeeded, name) && !slices.Contains(second[1], name)
	})
	for i := range second {
		second[i] = slices.Compact(slices.Sorted(slices.Values(second[i])))
	}
	l.hasSucceededAlike(second)
}

func (l *life) upgrades() {
	l.chooseValues()
	l.hasSucceededAlike(l.step("", nil, "upgrade"))
}

func (l *life) failsAndRetries() {
	l.chooseValues()
	if broken := l.breakable("upgrade"); broken != "" {
		l.hasFailedAlike(l.step(broken, nil, "upgrade"))
	}
	l.hasSucceededAlike(l.step("", nil, "upgrade"))
}

func (l *life) rollsBack() {
	l.chooseValues()
	if broken := l.breakable("upgrade"); broken != "" {
		l.hasSucceededAlike(l.step(broken, M{"onFailure": "rollback"}, "upgrade", "--rollback-on-failure"))
	}
}

func (l *life) isEditedByHand() {
	name := oneOf(l.random, slices.Sorted(maps.Keys(l.deployed[0])))
	deletes := l.random.IntN(2) == 0
	l.steps = append(l.steps, fmt.Sprint("edit ", name, ", deleting: ", deletes))
	for i, side := range l.sides() {
		object := k8s.Object("v1", fmt.Sprint(l.deployed[i][name]["kind"]), name)
		switch {
		case strings.HasPrefix(name, "remembered"):
			side.Patch(object, M{"stringData": M{"password": "rotated"}})
		case strings.HasPrefix(name, "plain") && deletes:
			side.Delete(object)
		case strings.HasPrefix(name, "plain"):
			side.Patch(object, M{"data": M{"version": "edited", "more": "theirs"}})
		case side.Find(k8s.SmallConfigMap("outsider")) == nil:
			side.Create(k8s.SmallConfigMap("outsider"))
		}
	}
	l.deployed = l.objects()
	l.chooseValues()
	l.hasSucceededAlike(l.step("", M{"forceConflicts": true}, "upgrade", "--force-conflicts"))
}

func (l *life) uninstalls() {
	l.steps = append(l.steps, "uninstall")
	ran := l.both(true, nil, "uninstall", "shop")
	l.Equal(ran[0], ran[1], "the hooks that have run")
	objects := l.described()
	// "A hook's object".
	maps.DeleteFunc(objects[0], func(name, _ string) bool { return strings.HasPrefix(name, "hook") })
	l.Equal(objects[0], objects[1], "the objects")
}
