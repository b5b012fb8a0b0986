package dialect

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func withMaxUnavailable(limit string) string {
	return annotated("apps/v1 Deployment", "krane.shopify.io/required-rollout: maxUnavailable",
		"spec: {strategy: {rollingUpdate: {maxUnavailable: "+limit+"}}}")
}

func withDependsOn(list string) string {
	return annotated("kustomize.toolkit.fluxcd.io/v1 Kustomization", "", "spec: {dependsOn: "+list+"}")
}

func TestAValueThatCannotBeReadIsAWarningThatQuotesNothing(t *testing.T) {
	for _, test := range []struct{ object, names, instead string }{
		{withMaxUnavailable("hunter2"), "krane.shopify.io/required-rollout", "25% is used"},
		{withMaxUnavailable("150%"), "krane.shopify.io/required-rollout", "25% is used"},
		{withMaxUnavailable("1.5"), "krane.shopify.io/required-rollout", "25% is used"},
		{withDependsOn("hunter2"), "spec.dependsOn", "it orders nothing"},
		{withDependsOn("[{name: a}, {namespace: hunter2}]"), "spec.dependsOn[1]", "it orders nothing"},
		{withDependsOn("[{name: a, kind: Job, apiVersion: a/b/hunter2}]"), "spec.dependsOn[0]", "in any group"},
		{withDependsOn("[{name: a, apiVersion: a/b/hunter2}]"), "spec.dependsOn[0]", "own kind and group"},
		{withDependsOn("[{name: a, kind: [hunter2]}]"), "spec.dependsOn[0]", "own kind and group"},
		{withDependsOn("[{name: a, namespace: 7}]"), "spec.dependsOn[0]", "own namespace"},
		{deployment("config.kubernetes.io/local-config: hunter2"), "local-config", "is not applied"},
		{deployment("config.kubernetes.io/local-config: 'False'"), "local-config", "is not applied"},
		{deployment("argocd.argoproj.io/sync-options: PruneLast=hunter2"), "sync-options", "it stays on"},
		{deployment("argocd.argoproj.io/hook: ''"), "argocd.argoproj.io/hook", "it is ignored"},
		{deployment("helm.sh/hook: ' , '"), "helm.sh/hook", "it is ignored"},
		{deployment("helm.sh/resource-policy: 'delete,keep'"), "resource-policy", "is kept"},
		{deployment("pulumi.com/deletionPropagationPolicy: 'background,orphan'"), "Policy", "in the background"},
		{deployment("krane.shopify.io/priority.a: '1'"), "krane.shopify.io/priority.a", "nothing like it"},
		{deployment("kapp.k14s.io/noop.a: ''"), "kapp.k14s.io/noop.a", "nothing like it"},
		{annotated("batch/v1 Job", "kapp.k14s.io/nonce: hunter2", ""), "nonce", "on every update"},
		{annotated("a.b/v1 C", "kapp.k14s.io/update-strategy: skip", "my-hunter2: 1"), "strategy", "still updated"},
	} {
		t.Run(test.object, func(t *testing.T) {
			for _, secret := range []bool{false, true} {
				result := Resolve(objectOf(t, test.object, secret), Options{})
				require.Empty(t, result.Problems)
				require.Len(t, result.Warnings, 1)
				require.Contains(t, result.Warnings[0], test.names+" ")
				require.Contains(t, result.Warnings[0], test.instead)
				require.NotContains(t, result.Warnings[0], "hunter2")
			}
		})
	}
}

func TestAGoodOrUnknownValueIsNoWarning(t *testing.T) {
	for _, object := range []string{
		withMaxUnavailable("null"),
		withMaxUnavailable("0"),
		withMaxUnavailable("100%"),
		withMaxUnavailable("UNKNOWN"),
		withDependsOn("null"),
		withDependsOn("UNKNOWN"),
		withDependsOn("[UNKNOWN, {name: UNKNOWN}]"),
		withDependsOn("[other/db, {name: a, namespace: '', readyExpr: 'true'}, {apiVersion: v1, kind: Pod, name: a}]"),
		deployment("config.kubernetes.io/local-config: 'true'"),
		deployment("config.kubernetes.io/local-config: 'false'"),
		deployment("config.kubernetes.io/local-config: UNKNOWN"),
		deployment("argocd.argoproj.io/sync-options: 'PruneLast=true,ServerSideApply=false,Prune=true'"),
		deployment("argocd.argoproj.io/hook: UNKNOWN, helm.sh/hook: UNKNOWN"),
		deployment("kapp.k14s.io/disable-wait: 'false', kapp.k14s.io/change-group.a.b: c"),
		deployment("krane.shopify.io/prunable: anything, pulumi.com/waitFor: ''"),
		annotated("batch/v1 Job", "kapp.k14s.io/nonce: ''", ""),
	} {
		for _, secret := range []bool{false, true} {
			result := Resolve(objectOf(t, object, secret), Options{})
			require.Empty(t, result.Problems, object)
			require.Empty(t, result.Warnings, object)
		}
	}
}
