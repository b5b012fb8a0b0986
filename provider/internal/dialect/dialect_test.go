package dialect

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// objectOf parses one object and puts it in the namespace "shop". The string "UNKNOWN" stands for an unknown value.
func objectOf(t *testing.T, text string, secret bool) manifest.Object {
	documents, problems := manifest.Documents("yaml", text)
	require.Empty(t, problems)
	tree := value.Rewrite(documents[0].Tree, func(node any) any {
		if node == "UNKNOWN" {
			return value.Unknown{}
		}
		return node
	})
	tree = value.HideFields(value.HideIf(secret, tree), "apiVersion", "kind")
	object, _, problems := manifest.Parse(documents[0].Origin, value.Fields(tree))
	require.Empty(t, problems)
	return object.In("shop")
}

// annotated returns the YAML of an object named "web". kind is "apiVersion Kind", and body holds its other fields.
func annotated(kind, annotations, body string) string {
	apiVersion, kind, _ := strings.Cut(kind, " ")
	const format = "{apiVersion: %s, kind: %s, metadata: {name: web, annotations: {%s}}, %s}"
	return fmt.Sprintf(format, apiVersion, kind, annotations, body)
}

func deployment(annotations string) string { return annotated("apps/v1 Deployment", annotations, "") }

func TestABadValueOfAnotherToolIsAnErrorThatNamesIt(t *testing.T) {
	for _, annotation := range []string{
		"krane.shopify.io/timeout-override: '300'",
		"krane.shopify.io/timeout-override: 24H1S",
		"krane.shopify.io/predeployed: 'True'",
		"krane.shopify.io/priority: high",
		"krane.shopify.io/required-rollout: 150%",
		"krane.shopify.io/deploy-method-override: patch",
		"argocd.argoproj.io/sync-wave: soon",
		"argocd.argoproj.io/hook: 'PreSync,Sooner'",
		"argocd.argoproj.io/sync-options: Prune=no",
		"argocd.argoproj.io/hook-delete-policy: Always",
		"helm.sh/hook: pre-instal",
		"helm.sh/resource-policy: kep",
		"helm.sh/hook-weight: '1.5', helm.sh/hook: test",
		"helm.sh/hook-delete-policy: always, helm.sh/hook: test",
		"config.kubernetes.io/depends-on: Deployment/db",
		"config.kubernetes.io/depends-on: '/namespaces/shop/Secret/'",
		"cli-utils.sigs.k8s.io/on-remove: Keep",
		"kapp.k14s.io/change-rule: upsert after db",
		"kapp.k14s.io/change-group: '{crd-kind}'",
		"kapp.k14s.io/delete-strategy: keep",
		"kustomize.toolkit.fluxcd.io/prune: 'false'",
		"pulumi.com/waitFor: '[]'",
		"pulumi.com/waitFor: ready",
		"pulumi.com/timeoutSeconds: 5m",
	} {
		t.Run(annotation, func(t *testing.T) {
			web := objectOf(t, deployment(annotation), false)
			name, _, _ := strings.Cut(annotation, ":")
			err := manifest.Join(Resolve(web, Options{}).Problems)
			require.ErrorContains(t, err, `Deployment shop/web: metadata.annotations["`+name+`"]: `)

			ignored := Resolve(web, Options{Ignored: Names()})
			require.Empty(t, ignored.Problems)
			require.Empty(t, ignored.Warnings)
		})
	}
}

func TestEachToolsAnnotationsBecomeTraits(t *testing.T) {
	kept := Traits{KeepOnPrune: true, KeepOnDestroy: true}
	for annotations, expected := range map[string]Traits{
		"krane.shopify.io/timeout-override: 1m":                  {IgnoreDeadline: true},
		"krane.shopify.io/deploy-method-override: replace-force": {Replace: true},
		"cli-utils.sigs.k8s.io/on-remove: keep":                  kept,
		"config.kubernetes.io/local-config: 'true'":              {Skipped: true},
		"config.kubernetes.io/local-config: 'no'":                {Skipped: true},
		"config.kubernetes.io/local-config: 'false'":             {},
		"kapp.k14s.io/exists: ''":                                {Observed: true},
		"kapp.k14s.io/change-group.a: 'apps/{name}'":             {Groups: []string{"apps/web"}},
		"kapp.k14s.io/change-rule: delete after upserting db":    {},
		"kustomize.toolkit.fluxcd.io/prune: Disabled":            kept,
		"helm.sh/resource-policy: keep":                          kept,
		"argocd.argoproj.io/sync-options: Prune=false":           {KeepOnPrune: true},

		"kapp.k14s.io/change-rule: delete before deleting db": {GroupRules: []GroupRule{
			{Group: "db", Reason: "kapp.k14s.io/change-rule", GoesFirst: true, OnDeletion: true},
		}},
		"helm.sh/hook: pre-install, argocd.argoproj.io/hook-delete-policy: HookFailed": {Hook: &Hook{
			Moments: []Moment{{Install, Before}}, CleanOnFailure: true, OneAtATime: true, OnlyRunsAreAwaited: true,
			SkipsWait: true,
		}},
		"helm.sh/hook: test, helm.sh/hook-delete-policy: hook-failed, argocd.argoproj.io/hook: PreDelete": {Hook: &Hook{
			Moments: []Moment{{BeforeDelete, During}}, CleanOnFailure: true,
		}},
	} {
		result := Resolve(objectOf(t, deployment(annotations), false), Options{})
		require.Empty(t, result.Problems, annotations)
		require.Equal(t, expected, result.Traits, annotations)
	}
}

func TestTheStrongestSourceOfASettingWins(t *testing.T) {
	const krane, argo = "krane.shopify.io/priority: '1'", "argocd.argoproj.io/sync-wave: '2'"
	const own = "kubewait/wave: '3'"
	rules := []Rule{
		{Settings: Settings{Wave: new(4)}},
		{Match: Match{Name: "web"}, Settings: Settings{Wave: new(5)}},
		{Match: Match{Kind: "Job"}, Settings: Settings{Wave: new(6)}},
	}
	for _, test := range []struct {
		annotations string
		rules       []Rule
		wave        int
		isOwn       bool
	}{
		{krane, nil, 1, false},
		{krane + ", " + argo, nil, 2, false},
		{argo + ", " + own, nil, 3, true},
		{own, rules[:1], 4, true},
		{own, rules, 5, true},
	} {
		result := Resolve(objectOf(t, deployment(test.annotations), false), Options{Rules: test.rules})
		require.Equal(t, test.wave, *result.Settings.Wave)
		require.Equal(t, test.isOwn, result.Own.Wave != nil)
	}
}

func TestOnlyAnUnknownThatIsReadMakesTheSettingsUnknown(t *testing.T) {
	for annotations, expected := range map[string]bool{
		"kubewait/wave: UNKNOWN":    true,
		"helm.sh/hook: UNKNOWN":     true,
		"example.com/note: UNKNOWN": false,
		"kubewait/wave: '1'":        false,
	} {
		require.Equal(t, expected, HasUnknownSettings(objectOf(t, deployment(annotations), false)), annotations)
	}
}
