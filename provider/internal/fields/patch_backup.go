package fields

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A run that is killed saves nothing, and the value that its patch has replaced would be lost. So before each apply,
// the object itself gets a backup of the patch's fields. Like a note, that stands in managedFields. It is sealed with
// the stack's secret, which outlives a create that never returned.

const (
	backupPrefix = "kubewait-backup-"
	// largestBackup leaves the object room for the patch itself.
	largestBackup = 256 << 10
)

func backupManager(patcher string) string {
	return backupPrefix + strings.TrimPrefix(patcher, patchPrefix)
}

// Backups reads and writes those of one resource, and of its earlier instances.
type Backups struct {
	// Secret is "" where there is none, and then there is no backup.
	Secret string
	// Resource tells the resource from the others of its stack.
	Resource string
}

// sealedBackup returns what an entry of managedFields holds as a backup, or "".
func (m manager) sealedBackup() string {
	if strings.HasPrefix(m.entry.Manager, backupPrefix) {
		for path := range m.owned.All() {
			if name := path[len(path)-1].FieldName; len(path) == 2 && name != nil {
				return *name
			}
		}
	}
	return ""
}

func (b Backups) open(m manager) (backedUp []PatchedField, ok bool) {
	plain, ok := value.Unseal(b.Secret, m.sealedBackup(), []byte(b.Resource))
	return backedUp, ok && json.Unmarshal(plain, &backedUp) == nil
}

// BackupDigest changes with each write of a patcher's backup, and while a release of its fields is half done.
// It is "" where there is neither, and needs only the object's metadata.
func BackupDigest(patcher string, live *unstructured.Unstructured) (digest string) {
	var removed []string
	for _, m := range managersOf(live) {
		switch {
		case m.entry.Manager == patcher && m.entry.Operation == metav1.ManagedFieldsOperationUpdate,
			(m.entry.Manager == patcher || m.entry.Manager == removerOf(patcher)) && m.owned.Has(restoringMark):
			return "releasing"
		case m.entry.Manager == backupManager(patcher):
			digest = fmt.Sprintf("%.12x", sha256.Sum256([]byte(m.sealedBackup())))
		case m.entry.Manager == removerOf(patcher):
			removed = append(removed, slices.Concat(m.noted(claimPrefix), m.noted(sealedPrefix))...)
		}
	}
	if removed != nil {
		digest += fmt.Sprintf("-%.12x", sha256.Sum256([]byte(strings.Join(removed, " "))))
	}
	return digest
}

// Recover adds to some fields those that the resource's backups have. Where both have one, the backup is the later.
func (b Backups) Recover(known []PatchedField, live *unstructured.Unstructured) []PatchedField {
	return b.recover(known, managersOf(live))
}

// RecoverOwn is Recover for an instance that lets go. Any other backup may be that of its replacement.
func (b Backups) RecoverOwn(p Patcher, known []PatchedField, live *unstructured.Unstructured) []PatchedField {
	isOthers := func(m manager) bool { return m.entry.Manager != backupManager(p.Manager) }
	return b.recover(known, slices.DeleteFunc(managersOf(live), isOthers))
}

func (b Backups) recover(known []PatchedField, managers []manager) []PatchedField {
	known = slices.Clone(known)
	for _, m := range managers {
		backedUp, _ := b.open(m)
		for _, field := range backedUp {
			if i := indexOfField(known, field.Path); i < 0 {
				known = append(known, field)
			} else if !field.Inherited || known[i].Inherited {
				known[i] = field
			}
		}
	}
	return known
}

// Update returns a JSON patch for exactly the version that was read, or nil if the patcher's backup has these fields
// already. It also gives the patcher what an earlier instance of the resource holds, and drops the notes, whose
// originals the fields have inherited.
func (b Backups) Update(p Patcher, patched []PatchedField, live *unstructured.Unstructured) []byte {
	before := managersOf(live)
	var after []manager
	for _, m := range before {
		if _, opens := b.open(m); opens && m.entry.Manager != backupManager(p.Manager) {
			continue
		}
		if m.entry.Manager == noteManager(p.Manager) && b.Secret != "" {
			continue
		}
		if b.isOfEarlierInstance(m, p, before) {
			m.entry.Manager = p.Manager
		}
		after = withFields(after, m.entry, m.owned)
	}
	return managersPatch(live, before, b.with(after, p, patched, live.GetAPIVersion()))
}

func (b Backups) isOfEarlierInstance(m manager, p Patcher, all []manager) bool {
	return m.isPatch() && m.entry.Manager != p.Manager && slices.ContainsFunc(all, func(backup manager) bool {
		_, opens := b.open(backup)
		return opens && backup.entry.Manager == backupManager(m.entry.Manager)
	})
}

// with returns the managers with a backup of the patcher that has the fields, or with none for no field.
func (b Backups) with(managers []manager, p Patcher, patched []PatchedField, apiVersion string) []manager {
	// The fields hold only decoded JSON.
	plain, _ := json.Marshal(patched)
	isOwn := func(m manager) bool { return m.entry.Manager == backupManager(p.Manager) }
	if i := slices.IndexFunc(managers, isOwn); i >= 0 {
		if held, _ := value.Unseal(b.Secret, managers[i].sealedBackup(), []byte(b.Resource)); bytes.Equal(held, plain) {
			return managers
		}
	}
	after := slices.DeleteFunc(managers, isOwn)
	if len(patched) == 0 || b.Secret == "" {
		return after
	}
	sealed := value.Seal(b.Secret, plain, []byte(b.Resource))
	if len(sealed) > largestBackup {
		return after
	}
	entry := noteEntry(p.Manager, apiVersion)
	entry.Manager = backupManager(p.Manager)
	return withFields(after, entry, fieldpath.NewSet(fieldpath.MakePathOrDie(noteField, sealed)))
}
