package resources

import (
	"cmp"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// defaultHistory is how many revisions are kept.
const defaultHistory = 10

func (orderedManifest) Recording(checked tree) engine.Recording {
	return readRecording(value.NewReader(checked), "")
}

// readRecording takes the default namespace for inputs that do not have it yet.
func readRecording(r *value.Reader, defaultNamespace string) engine.Recording {
	defaultNamespace = cmp.Or(value.Text(r.Raw(stored.DefaultNamespaceKey)), defaultNamespace)
	namespace := cmp.Or(value.Text(value.Plain(r.Raw("namespace"))), defaultNamespace)
	recording := engine.Recording{
		KeepsRecord: value.Or(r.Bool("record"), true), History: value.Or(r.Int("history", 0), defaultHistory),
		Namespace: namespace, IsNamespaceChosen: namespace != defaultNamespace, Settings: tree{},
	}
	if recording.History > record.MostRevisions {
		r.Problemf("history", "must be at most %d", record.MostRevisions)
	}
	for _, key := range engine.SettingKeys {
		recording.Settings[key] = r.Raw(key)
	}
	return recording
}
