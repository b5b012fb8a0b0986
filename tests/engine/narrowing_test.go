package engine

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// backupCRD has the given fields in its spec.
func (f *fixture) backupCRD(fields ...string) M {
	properties := M{}
	for _, field := range fields {
		properties[field] = M{"type": "string"}
	}
	schema := M{"type": "object", "properties": M{"spec": M{"type": "object", "properties": properties}}}
	crd := k8s.WithoutStatus(k8s.CRD(f.NS+".example.com", "Backup"))
	return tree.With(crd, schema, "spec", "versions", 0, "schema", "openAPIV3Schema")
}

func (f *fixture) backup(spec M) M {
	return k8s.Object(f.NS+".example.com/v1", "Backup", "nightly", M{"spec": spec})
}

// storesBackup has another stack apply an object, which waits for its kind.
func (f *fixture) storesBackup(spec M) {
	other := &stack{kubeconfig: f.ProxyKubeconfig(), saved: map[string]saved{}}
	f.NoError(other.up(f.Ctx, declaring(nil, f.backup(spec))))
}

func TestACRDDropsAFieldThatAnObjectHasOnlyWithDeleteData(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, f.backupCRD("size", "retention", "unused"))
	f.storesBackup(M{"size": "1", "retention": "90d"})
	f.applies(nil, f.backupCRD("size", "retention"))

	narrow := f.backupCRD("size")
	err := f.tries(nil, narrow)
	f.ErrorContains(err, "would drop spec.retention from Backup "+f.NS+"/nightly")
	f.ErrorContains(err, `deleteData: [{ kind: "CustomResourceDefinition"`)
	f.ErrorContains(err, "Nothing was written")

	f.refuses("backups")
	f.ErrorContains(f.tries(nil, narrow), "cannot be checked")
	f.applies(deleting(narrow), narrow)
	f.NotContains(tree.JSON(f.Get(narrow, "spec")), "retention")
}

func TestASetMayTakeAFieldOutOfACRDAndItsOwnObjectsAtOnce(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, f.backupCRD("size", "retention"), f.backup(M{"size": "1", "retention": "90d"}))
	f.applies(nil, f.backupCRD("size"), f.backup(M{"size": "1"}))
	f.Equal(M{"size": "1"}, f.Get(f.backup(nil), "spec"))
}

func TestACRDKeepsAVersionThatIsStored(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, f.backupCRD("size"))
	renamed := tree.With(f.backupCRD("size"), "v2", "spec", "versions", 0, "name")
	f.ErrorContains(f.tries(nil, renamed), "would drop version v1")
}

func TestACopyInCRDsNeverNarrowsWhatAnotherReleaseBrought(t *testing.T) {
	newer := newChart(t)
	older := localChart{newer.fixture, t.TempDir()}
	older.write("Chart.yaml", "apiVersion: v2\nname: old\nversion: 1.0.0\n")
	for chart, fields := range map[localChart][]string{newer: {"size", "retention"}, older: {"size"}} {
		chart.NoError(os.Mkdir(filepath.Join(chart.folder, "crds"), 0o700))
		chart.write("crds/backup.yaml", tree.JSON(chart.backupCRD(fields...)))
	}
	newer.installs(M{}, nil)
	both := newer.with(M{}, nil)
	maps.Copy(both, renamed(older.with(M{}, nil)))
	newer.NoError(newer.up(newer.Ctx, both))
	newer.Contains(newer.said(), "is used as it is")
	newer.Contains(tree.JSON(newer.Get(newer.backupCRD(), "spec")), "retention")
	newer.NoError(newer.refresh(newer.Ctx))
	newer.NoError(newer.expectNoChanges(newer.Ctx, both))
}

func TestOneUpdateAddsAVersionAndSetsAFieldThatOnlyItHas(t *testing.T) {
	f := newFixture(t)
	version := func(name string, isStored bool, fields M) M {
		spec := M{"type": "object", "properties": fields}
		return M{"name": name, "served": true, "storage": isStored,
			"schema": M{"openAPIV3Schema": M{"type": "object", "properties": M{"spec": spec}}}}
	}
	number := M{"type": "integer"}
	declare := func(version string, spec M, versions ...any) M {
		door := k8s.Object(f.Group()+"/"+version, "Door", "front", M{"spec": spec})
		f.Orders(M{"objects": L{tree.With(k8s.CRD(f.Group(), "Door"), versions, "spec", "versions"), door}})
		return door
	}
	door := declare("v1beta1", M{"port": 80, "old": 1}, version("v1beta1", true, M{"port": number, "old": number}))
	f.Up()
	uid := f.UID(door)
	declare("v1", M{"port": 80, "size": 2}, version("v1beta1", false, M{"port": number, "old": number}),
		version("v1", true, M{"port": number, "old": number, "size": number}))
	f.Up()
	f.Equal(uid, f.UID(door))
	f.JSONEq(`{"port": 80, "size": 2}`,
		f.tool("kubectl", "get", "doors.v1."+f.Group(), "front", "--output", "jsonpath={.spec}"))
}
