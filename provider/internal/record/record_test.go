package record

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func parse(t *testing.T, text string) (tree map[string]any) {
	require.NoError(t, yaml.Unmarshal([]byte(text), &tree))
	return tree
}

func TestTwentyThousandObjectsFit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	r := Record{Stack: "shop/dev", Name: "app", Token: "token", History: History{{Revision: 1}}}
	var revision Revision
	for range manifest.MaxObjects {
		name := fmt.Sprintf("tenant-%x%x", random.Uint64(), random.Uint64())
		id := manifest.ID{Group: "apps", Kind: "Deployment", Namespace: fmt.Sprint("ns-", random.IntN(500)), Name: name}
		saved := inventory.Record{ID: id, Version: "v1", Level: random.IntN(20)}
		r.Objects = append(r.Objects, Object{Record: saved, IsUnsaved: true})
		revision.Manifests = append(revision.Manifests, Manifest{
			ID: id, Digest: inventory.Owner{}.Digest(name),
			Content: map[string]any{"image": fmt.Sprint(random.Uint64(), random.Uint64(), random.Uint64())},
		})
	}
	r.Prove("secret", 0, Unsaved{})
	configMap, isWhole := configMapOf(Location{"shop", "kubewait.app"}, r)
	require.True(t, isWhole)
	unsaved, _ := decode(configMap).Record.Proven("secret", 0)
	require.Len(t, unsaved.Records, manifest.MaxObjects)

	parts := revision.Parts(inventory.SigningKey("key"))
	require.Greater(t, len(parts), 1)
	read, err := revisionOf(slices.Concat(parts...))
	require.NoError(t, err)
	require.Equal(t, revision.Manifests, read.Manifests)
}

func TestAProofHoldsOnlyForItsSecretItsRevisionAndItsObjects(t *testing.T) {
	object := Object{Record: inventory.Record{ID: manifest.NamespaceNamed("a"), Retain: true}, IsUnsaved: true}
	r := Record{Token: "token", Inventory: Inventory{Objects: []Object{object}}}
	r.Prove("secret", 3, Unsaved{FormerTokens: []string{"former"}})
	unsaved, ok := r.Proven("secret", 3)
	require.True(t, ok)
	require.Equal(t, Unsaved{[]inventory.Record{object.Record}, []string{"former"}}, unsaved)

	for name, isProven := range map[string]func(Record) bool{
		"another secret":   func(r Record) bool { _, ok := r.Proven("other", 3); return ok },
		"a later revision": func(r Record) bool { _, ok := r.Proven("secret", 4); return ok },
		"another owner":    func(r Record) bool { r.Token = "other"; _, ok := r.Proven("secret", 3); return ok },
		"no longer retained": func(r Record) bool {
			r.Objects = []Object{{Record: inventory.Record{ID: object.ID}, IsUnsaved: true}}
			_, ok := r.Proven("secret", 3)
			return ok
		},
	} {
		require.False(t, isProven(r), name)
	}
}

func TestASecretIsRefilledOnlyFromItsOwnPlace(t *testing.T) {
	const secret = "{$withheld: secret}"
	for _, test := range []struct{ public, live, want string }{
		{"{a: " + secret + ", b: 1}", "{a: live, b: 2}", "{a: live, b: 1}"},
		{"{a: " + secret + "}", "{}", ""},
		{"{env: [{name: A, value: " + secret + "}]}", "{env: [{name: B, value: b}, {name: A, value: a}]}",
			"{env: [{name: A, value: a}]}"},
		{"{env: [{name: A, value: " + secret + "}]}", "{env: [{name: B, value: b}]}", ""},
		{"{args: [--key, " + secret + "]}", "{args: [--key, k]}", "{args: [--key, k]}"},
		{"{args: [--key, " + secret + "]}", "{args: [--token, t]}", ""},
		{"{args: [" + secret + "]}", "{args: [--new, k]}", ""},
	} {
		marked, lacking := Refill(parse(t, test.public), parse(t, test.live))
		require.Equal(t, test.want == "", len(lacking) > 0, test)
		if test.want != "" {
			require.True(t, value.HasHidden(marked), test)
			require.Equal(t, parse(t, test.want), value.Plain(marked), test)
		}
	}
}

func TestSettingsLoseTheirSecrets(t *testing.T) {
	secret := value.Hidden{Value: "canary"}
	settings := PublicSettings(map[string]any{
		"wait": false, "protectedNamespaces": []any{secret},
		"liveBindings": map[string]any{"a": map[string]any{"name": secret}, "b": map[string]any{"name": "b"}},
		"rules": []any{
			map[string]any{"match": map[string]any{"name": secret}, "retain": true},
			map[string]any{"readyWhen": []any{secret}, "patch": "canary", "retain": true},
			secret,
		},
	})
	require.Equal(t, parse(t, "{wait: false, liveBindings: {b: {name: b}}, rules: [{retain: true}]}"), settings)
}

func TestARecordTakesHalfOfWhatAQuotaLeaves(t *testing.T) {
	for _, test := range []struct {
		hard, used string
		demand     Demand
		want       int
	}{
		{"{pods: 1}", "{}", Demand{}, math.MaxInt},
		{"{secrets: 10}", "{secrets: 4}", Demand{}, 3},
		{"{secrets: 10}", "{secrets: 7}", Demand{Own: 3}, 3},
		{"{secrets: 10}", "{secrets: 7}", Demand{Own: 3, New: 5}, 0},
		{"{secrets: 1k, count/secrets: '10'}", "{}", Demand{Declared: 6}, 2},
		{"{secrets: 0}", "{secrets: 3}", Demand{}, 0},
	} {
		quota := parse(t, fmt.Sprintf("{spec: {hard: %s}, status: {used: %s}}", test.hard, test.used))
		require.Equal(t, test.want, Quotas{{Object: quota}}.Room(cluster.Secrets, test.demand), test)
	}
}

func TestAnyResourcesNameGivesAValidOne(t *testing.T) {
	for resource, prefix := range map[string]string{
		"shop": "kubewait.shop.", "My Shop (EU)": "kubewait.my-shop-eu.", "商店": "kubewait.set.",
		strings.Repeat("a", 39) + "_b": "kubewait." + strings.Repeat("a", 39) + ".",
	} {
		require.Regexp(t, "^"+regexp.QuoteMeta(prefix)+"[0-9a-f]{8}$", NameFor(resource, "token"))
	}
}
