package stored

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// A state has the lowest version that reads it whole, so that an older release refuses just what it would misread.
// docs/contributing/stored-formats.md has the formats.
const (
	firstStateVersion = 1
	// patchVersion adds packed records, and the record of a patch.
	patchVersion = 2
	// stateVersion adds the fields that `remove` has taken.
	stateVersion = 3
)

// Pulumi does not display a key that starts with two underscores.
const memoryKey = "__kubewait"

// State is a resource's outputs, with what the provider remembers between runs.
type State struct {
	engine.State
	Outputs tree
	// IsRenamed is set by ReadStateOf if the stack has a new name, which the objects have yet to be marked with.
	IsRenamed bool
}

// memory is the stored form of what a state has beside its outputs.
type memory struct {
	Key          string             `json:"key"`
	Server       string             `json:"server,omitempty"`
	Stack        string             `json:"stack,omitempty"`
	Complete     bool               `json:"complete"`
	Installing   bool               `json:"installing,omitempty"`
	Releases     map[string]string  `json:"releases,omitempty"`
	Records      []inventory.Record `json:"records"`
	FormerTokens []string           `json:"formerTokens,omitempty"`
	Revision     int                `json:"revision,omitempty"`
	Record       record.Reference   `json:"record,omitzero"`
	// Packed stands for Records where they are many, or too large for an error. It is their JSON, compressed.
	Packed string `json:"packed,omitempty"`
	// Patched is the JSON of a patch.Record, and is stored as a secret.
	Patched string `json:"patched,omitempty"`
}

// NewState returns that of a resource which has not run.
func NewState() State {
	return State{State: engine.NewState(), Outputs: tree{}}
}

// ReadState decodes stored outputs. It ignores fields that it does not know, and takes those that are missing as empty.
func ReadState(outputs property.Map) (State, error) {
	read := NewState()
	read.Outputs = properties.Tree(outputs)
	version, _ := read.Outputs["stateVersion"].(int64)
	if version > stateVersion {
		return read, fmt.Errorf("the state has format %d, and this release reads up to %d; "+
			"upgrade the kubewait provider", version, stateVersion)
	}
	stored := memory{Key: read.Key}
	if err := convert(value.Plain(read.Outputs[memoryKey]), &stored); err != nil {
		return read, fmt.Errorf("the state cannot be read: %w", err)
	}
	if err := stored.unpack(); err != nil {
		return read, fmt.Errorf("the state's records cannot be read: %w", err)
	}
	read.Key = stored.Key
	read.Server = stored.Server
	read.Stack = stored.Stack
	read.Complete = stored.Complete
	read.Installing = stored.Installing
	read.FormerTokens, read.Revision, read.Record = stored.FormerTokens, stored.Revision, stored.Record
	maps.Copy(read.Releases, stored.Releases)
	_, read.HidesNames = value.Peel(read.Outputs[memoryKey])
	for _, record := range stored.Records {
		read.Records[record.ID] = record
	}
	var err error
	read.Patched, err = decodePatched(stored.Patched)
	return read, err
}

// Ready reports whether the last run or refresh has found every object ready.
func (s State) Ready() bool { return value.Plain(s.Outputs["ready"]) == true }

// mostReadableRecords is how many are stored as a list. Pulumi copies and encodes a state many times, and a string
// costs it next to nothing.
const mostReadableRecords = 100

// Properties returns the form that Pulumi stores.
func (s State) Properties() property.Map {
	if len(s.Records) > mostReadableRecords {
		return s.packedProperties()
	}
	return s.propertiesWith(s.memory())
}

// packedProperties is Properties with the records compressed.
func (s State) packedProperties() property.Map {
	stored := s.memory()
	stored.pack()
	return s.propertiesWith(stored)
}

func (s State) memory() memory {
	return memory{
		Key: s.Key, Server: s.Server, Stack: s.Stack, Complete: s.Complete, Installing: s.Installing,
		Releases: s.Releases, Records: append([]inventory.Record{}, s.Records.Sorted()...),
		FormerTokens: s.FormerTokens, Revision: s.Revision, Record: s.Record,
	}
}

func (m *memory) pack() {
	// Records always encode.
	encoded, _ := json.Marshal(m.Records)
	m.Packed = value.Compress(encoded)
	m.Records = nil
}

func (m *memory) unpack() error {
	if m.Packed == "" {
		return nil
	}
	encoded, err := value.Decompress(m.Packed)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, &m.Records)
}

func (s State) propertiesWith(remembered memory) property.Map {
	var stored tree
	// A memory holds only strings, numbers and booleans.
	_ = convert(remembered, &stored)
	stored["key"] = value.Hidden{Value: s.Key}
	if s.Patched != nil {
		stored["patched"] = value.Hidden{Value: encodePatched(s.Patched)}
	}

	outputs := maps.Clone(s.Outputs)
	outputs["stateVersion"] = int64(firstStateVersion)
	if remembered.Packed != "" || s.Patched != nil {
		outputs["stateVersion"] = int64(patchVersion)
	}
	if s.Patched != nil && len(s.Patched.Removed) > 0 {
		outputs["stateVersion"] = int64(stateVersion)
	}
	outputs[memoryKey] = value.HideIf(s.HidesNames, stored)
	return properties.Outputs(outputs)
}

func convert(from, into any) error {
	encoded, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, into)
}

// ReadStateOf is ReadState for a known resource.
func ReadStateOf(urn resource.URN, outputs property.Map) (State, error) {
	read, err := ReadState(outputs)
	read.IsRenamed = len(read.Records) > 0 && read.Stack != "" && read.Stack != StackOf(urn)
	return read, err
}

// encodePatched returns the stored form of a record. As text, its integers stay exact.
func encodePatched(recorded *patch.Record) string {
	// A record holds only decoded JSON.
	encoded, _ := json.Marshal(recorded)
	return string(encoded)
}

func decodePatched(stored string) (recorded *patch.Record, err error) {
	if stored == "" {
		return nil, nil
	}
	if utiljson.Unmarshal([]byte(stored), &recorded) != nil {
		// The decoder's own words may quote a value.
		return nil, errors.New("the state's record of the patch cannot be read")
	}
	return recorded, nil
}

// StackOf returns the stack's mark.
func StackOf(urn resource.URN) string { return fmt.Sprintf("%s/%s", urn.Project(), urn.Stack()) }
