package engine

import (
	"maps"
	"slices"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func (f *fixture) driftAfterRefresh() (paths L) {
	f.NoError(f.refresh(f.Ctx))
	memory := properties.Tree(f.snapshot()["OrderedManifest::app"].outputs)["__kubewait"]
	for _, record := range tree.At(memory, "records").(L) {
		drift, _ := tree.At(record, "drift").(L)
		paths = append(paths, drift...)
	}
	return paths
}

func (f *fixture) findsNoDrift() { f.Empty(f.driftAfterRefresh()) }

const rbac = "rbac.authorization.k8s.io/v1"

func TestDriftIsFoundInZeroValuesAndAtomicFieldsAndRepaired(t *testing.T) {
	t.Parallel()
	rule := M{"apiGroups": L{""}, "resources": L{"pods"}, "verbs": L{"get"}}
	for path, build := range map[string]func(*fixture) (declared, edit M){
		"spec.selector": func(*fixture) (M, M) {
			return k8s.Service("web"), M{"spec": M{"selector": M{"track": "none"}}}
		},
		"rules": func(*fixture) (M, M) {
			return k8s.Object(rbac, "Role", "view", M{"rules": L{rule}}),
				M{"rules": L{tree.With(rule, L{"one"}, "resourceNames")}}
		},
		"automountServiceAccountToken": func(*fixture) (M, M) {
			return k8s.Object("v1", "ServiceAccount", "web", M{"automountServiceAccountToken": false}),
				M{"automountServiceAccountToken": nil}
		},
		"spec.note": func(f *fixture) (M, M) {
			return tree.With(f.newGadget(), "", "spec", "note"), M{"spec": M{"note": nil}}
		},
		"spec.size": func(*fixture) (M, M) {
			return tree.With(k8s.Widget("db"), 0, "spec", "size"), M{"spec": M{"size": nil}}
		},
	} {
		t.Run(path, func(t *testing.T) {
			f := newFixture(t)
			declared, edit := build(f)
			field := slices.Collect(maps.Keys(edit))[0]
			f.applies(nil, declared)
			before := f.Get(declared, field)
			f.editAs("kubectl-edit", declared, edit)
			f.Equal(L{path}, f.driftAfterRefresh())
			f.applies(nil, declared)
			f.Equal(before, f.Get(declared, field))
			f.findsNoDrift()
		})
	}
}

func claim(class, size string) M {
	return k8s.Object("v1", "PersistentVolumeClaim", "data", M{"spec": M{
		"accessModes": L{"ReadWriteOnce"}, "storageClassName": class, "resources": M{"requests": M{"storage": size}},
	}})
}

func TestNoDriftIsInventedForWhatTheServerFillsInOmitsOrDrops(t *testing.T) {
	f := newFixture(t)
	binding := k8s.Object(rbac, "RoleBinding", "view", M{
		"roleRef":  M{"apiGroup": "", "kind": "ClusterRole", "name": "view"},
		"subjects": L{M{"kind": "User", "name": "ci"}},
	})
	backup := M{"apiGroup": "backup.example.com", "kind": "Backup", "name": "nightly"}
	omitted := k8s.WithContainer(tree.With(web, false, under(podSpec, "hostNetwork")...), "env", L{
		variable("EMPTY", ""), M{"name": "POD", "valueFrom": M{"fieldRef": M{"fieldPath": "metadata.name"}}},
	})
	f.applies(nil, binding, omitted, tree.With(claim("slow", "1024Mi"), backup, "spec", "dataSource"))
	f.findsNoDrift()
	f.editAs("kubectl-label", omitted, M{"metadata": M{"labels": M{"added": "by-someone"}}})
	f.findsNoDrift()
}

func TestAnIgnoredKeyOfAnAtomicValueIsKept(t *testing.T) {
	f := newFixture(t)
	ignoring := M{"rules": L{M{"ignoreFields": L{"spec.selector.hash"}}}}
	f.applies(ignoring, k8s.Service("web"))
	f.editAs("rollouts-controller", k8s.Service("web"), M{"spec": M{"selector": M{"hash": "abc"}}})
	f.findsNoDrift()
	f.applies(ignoring, k8s.Annotated(k8s.Service("web"), "edited", "yes"))
	f.Equal("abc", f.Get(k8s.Service("web"), "spec", "selector", "hash"))
}

func TestAPlaceholderKeepsWhatSomeoneHasFilledIn(t *testing.T) {
	t.Parallel()
	secret := func(kind, key, text string) M {
		return k8s.Object("v1", "Secret", "it", M{"type": kind, "data": M{key: text, "tls.key": ""}})
	}
	for name, test := range map[string]struct {
		declared             M
		manager, key, filled string
	}{
		"a certificate": {secret("kubernetes.io/tls", "tls.crt", ""), "operator", "tls.crt", "Y2VydA=="},
		"a line break":  {secret("Opaque", "token", "Cg=="), "kubectl-patch", "token", "Y2VydA=="},
		"a pull Secret": {
			secret("kubernetes.io/dockerconfigjson", ".dockerconfigjson", "e30="),
			"operator", ".dockerconfigjson", "eyJhdXRocyI6e319",
		},
		"stringData":  {k8s.Secret("it", M{"token": ""}), "operator", "token", "Y2VydA=="},
		"a ConfigMap": {k8s.ConfigMap("it", M{"ca.crt": ""}), "operator", "ca.crt", "a certificate"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.applies(nil, test.declared)
			f.editAs(test.manager, test.declared, M{"data": M{test.key: test.filled}})
			f.findsNoDrift()
			f.applies(M{"forceConflicts": true}, tree.With(test.declared, "2", "metadata", "labels", "version"))
			f.Equal(test.filled, f.Get(test.declared, "data", test.key))
		})
	}
}

func TestAKeyThatTheUserEmptiesIsEmptied(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, k8s.ConfigMap("it", M{"mode": "fast"}))
	f.applies(nil, k8s.ConfigMap("it", M{"mode": ""}))
	f.Equal("", f.Get(configMap("it"), "data", "mode"))
}
