package record

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	// format is that of records and of revisions. It goes up only for what an older release would misread.
	format = 1
	// mostBytes is what a ConfigMap or a Secret holds, less a margin.
	mostBytes = 1000 << 10
)

// ErrNewer means that a later release has written a record or a revision.
var ErrNewer = errors.New("a newer version of kubewait has written it; upgrade kubewait")

// Found is a record as it was read.
type Found struct {
	Location
	// Digest covers all that the ConfigMap says. It is "" if there is none.
	Digest  string
	version string
	// Record has no more than its names if Err says why it cannot be used.
	Record Record
	Err    error
}

// Exists reports whether there is a ConfigMap.
func (f Found) Exists() bool { return f.Digest != "" }

// configMapOf returns a record in its stored form. It leaves out an inventory that does not fit.
func configMapOf(at Location, r Record) (_ *unstructured.Unstructured, isWhole bool) {
	// A record holds only JSON values.
	details, _ := json.Marshal(r)
	objects, _ := json.Marshal(r.Inventory)
	packed := value.Gzip(objects)
	if len(details)+len(packed) > mostBytes && len(r.Objects) > 0 {
		r.Inventory = Inventory{IsWithheld: true}
		without, _ := configMapOf(at, r)
		return without, false
	}
	configMap := ownObject(at.ID(), r.Family)
	configMap.Object["data"] = map[string]any{
		"format": strconv.Itoa(format), "stack": r.Stack, "name": r.Name, "details": string(details),
		// These two are for people, and are not read back.
		"revision": strconv.Itoa(r.History.Latest().Revision), "outcome": r.Outcome(),
	}
	configMap.Object["binaryData"] = map[string]any{"inventory": base64.StdEncoding.EncodeToString(packed)}
	return configMap, true
}

// Outcome says in a word or two whether a run is under way, or how the last has ended.
func (r Record) Outcome() string {
	switch {
	case r.Destroy == nil:
		return string(r.History.Latest().Outcome)
	case r.Destroy.Outcome == Running:
		return "destroying"
	}
	return "destroy " + string(r.Destroy.Outcome)
}

func ownObject(id manifest.ID, family string) *unstructured.Unstructured {
	labels := map[string]any{manifest.RecordLabel: family, "app.kubernetes.io/managed-by": manifest.FieldManager}
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": id.Kind,
		"metadata": map[string]any{"namespace": id.Namespace, "name": id.Name, "labels": labels},
	}}
}

// digestOf covers only our own keys, since a write leaves any other where it is.
func digestOf(configMap *unstructured.Unstructured) string {
	said := []string{
		configMap.GetLabels()[manifest.RecordLabel], value.Text(configMap.Object, "binaryData", "inventory"),
	}
	for _, key := range []string{"format", "stack", "name", "details", "revision", "outcome"} {
		said = append(said, value.Text(configMap.Object, "data", key))
	}
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(strings.Join(said, "\x00"))))
}

func decode(configMap *unstructured.Unstructured) Found {
	data := value.Texts(configMap.Object, "data")
	names := Record{Stack: data["stack"], Name: data["name"], Family: configMap.GetLabels()[manifest.RecordLabel]}
	found := Found{
		Location: Location{configMap.GetNamespace(), configMap.GetName()},
		Digest:   digestOf(configMap), version: configMap.GetResourceVersion(), Record: names,
	}
	if found.Err = checkFormat(data["format"]); found.Err != nil {
		return found
	}
	objects, err := value.Decompress(value.Text(configMap.Object, "binaryData", "inventory"))
	isReadable := err == nil && json.Unmarshal([]byte(data["details"]), &found.Record) == nil &&
		utiljson.Unmarshal(objects, &found.Record.Inventory) == nil
	if !isReadable || !found.Record.isValid() {
		found.Record, found.Err = names, errDamaged
	}
	return found
}

// mostUnsavedRuns bounds how far a record's revision can be ahead of its state's.
const mostUnsavedRuns = 100_000

// Of returns a record as the instance with a token is to take it: as damaged, if it says that it is another's.
func (f Found) Of(token string, savedRevision int) Found {
	isOthers := f.Record.Token != token || f.Record.History.Latest().Revision-savedRevision > mostUnsavedRuns
	if f.Exists() && f.Err == nil && isOthers {
		f.Record, f.Err = Record{}, errDamaged
	}
	return f
}

var errDamaged = errors.New("someone has edited or emptied it")

func checkFormat(text string) error {
	switch written, err := strconv.Atoi(text); {
	case err != nil || written < 1:
		return errDamaged
	case written > format:
		return ErrNewer
	}
	return nil
}

func (r Record) isValid() bool {
	isNoObject := func(o Object) bool {
		_, versionErr := manifest.ParseAPIVersion(schema.GroupVersion{Group: o.Group, Version: o.Version}.String())
		return cmp.Or(versionErr, manifest.CheckKind(o.Kind), manifest.CheckName(o.Name),
			manifest.CheckOptionalNamespace(o.Namespace)) != nil
	}
	return r.Stack != "" && r.Name != "" && r.Token != "" && r.History.isValid() &&
		(len(r.History) > 0 || r.Destroy != nil) && !slices.ContainsFunc(r.Objects, isNoObject)
}
