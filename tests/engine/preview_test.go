package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
)

func TestAPreviewTellsAHookOfTheInstallFromOneOfEachUpgrade(t *testing.T) {
	hook := func(name, events string) M { return k8s.Annotated(k8s.SmallConfigMap(name), "helm.sh/hook", events) }
	c := newChart(t, hook("seed", "post-install"), hook("migrate", "pre-install,pre-upgrade"))
	c.declared = c.with(nil, nil)
	c.Preview("/seed, a hook of the install alone\n", "/migrate, as each update does\n")
}
