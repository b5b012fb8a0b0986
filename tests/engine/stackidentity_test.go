package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestANamesakeInAnotherBackendTakesNothingWithoutAdopt(t *testing.T) {
	t.Parallel()
	theirs := tree.With(configMap("conf"), "2", "data", "version")
	for name, declare := range map[string]func(M) M{
		"OrderedManifest::app": func(object M) M { return M{"objects": L{object}} },
		"WaitForResource::app": func(object M) M { return M{"manifest": object} },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.NoError(f.up(f.Ctx, program{name: declare(configMap("conf"))}))
			second := f.stackIn("second")
			f.ErrorContains(second.up(f.Ctx, program{name: declare(theirs)}), "whose state is in another backend")
			f.NoError(second.up(f.Ctx, nil))
			f.Equal("1", f.Get(theirs, "data", "version"))

			f.NoError(second.up(f.Ctx, program{name: tree.With(declare(theirs), true, "adopt")}))
			f.Destroy()
			f.Equal("2", f.Get(theirs, "data", "version"))
		})
	}
}

func TestARenameNeedsNoAdoptAfterAnUpgradeOrAMoveOfTheState(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*backend){
		"a new default provider": func(b *backend) { b.ProviderID = "newer" },
		"a state that has moved": func(b *backend) { b.Place = "elsewhere" },
		"an engine with no id":   func(b *backend) { b.ProviderID = "" },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			inputs := M{"objects": L{configMap("conf")}}
			f.NoError(f.up(f.Ctx, program{"OrderedManifest::old": inputs}))
			uid := f.UID(configMap("conf"))
			change(&f.backend)
			f.NoError(f.expectNoChanges(f.Ctx, program{"OrderedManifest::old": inputs}))
			f.NoError(f.up(f.Ctx, program{"OrderedManifest::new": inputs}))
			f.Equal(uid, f.UID(configMap("conf")))
		})
	}
}

func TestANamesakeInAnotherBackendDoesNotOverwriteAPatch(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	f.patches(corefile("ours"))
	f.ErrorContains(f.stackIn("second").up(f.Ctx, program{patchName: corefile("theirs")}), "another stack's patch")
	f.Equal("ours", f.Get(coreDNS, "data", "Corefile"))
}
