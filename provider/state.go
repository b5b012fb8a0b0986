package provider

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// A state has the lowest version that reads it whole, so that an older release refuses just what it would misread.
// docs/reference/stored-formats.md has the formats.
const (
	firstStateVersion = 1
	// stateVersion adds packed records, and the record of a patch.
	stateVersion = 2
)

// Pulumi does not display a key that starts with two underscores.
const memoryKey = "__kubewait"

// state is a resource's outputs, with what the provider remembers between runs.
type state struct {
	engine.State
	outputs tree
	// outdated is not stored. It is set by readStateOf.
	outdated bool
}

// memory is the stored form of what a state has beside its outputs.
type memory struct {
	Key        string             `json:"key"`
	Server     string             `json:"server,omitempty"`
	Stack      string             `json:"stack,omitempty"`
	Complete   bool               `json:"complete"`
	Installing bool               `json:"installing,omitempty"`
	Releases   map[string]string  `json:"releases,omitempty"`
	Records    []inventory.Record `json:"records"`
	// Packed stands for Records where they are many, or too large for an error. It is their JSON, compressed.
	Packed string `json:"packed,omitempty"`
	// Patched is the JSON of an patch.Record, and is stored as a secret.
	Patched string `json:"patched,omitempty"`
}

func newState() state {
	return state{State: engine.NewState(), outputs: tree{}}
}

// readState decodes stored outputs. It ignores fields that it does not know, and takes those that are missing as empty.
func readState(outputs property.Map) (state, error) {
	read := newState()
	read.outputs = properties.Tree(outputs)
	version, _ := read.outputs["stateVersion"].(int64)
	if version > stateVersion {
		return read, fmt.Errorf("the state has format %d, and this release reads up to %d; "+
			"upgrade the kubewait provider", version, stateVersion)
	}
	stored := memory{Key: read.Key}
	if err := convert(value.Plain(read.outputs[memoryKey]), &stored); err != nil {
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
	maps.Copy(read.Releases, stored.Releases)
	_, read.HidesNames = value.Peel(read.outputs[memoryKey])
	for _, record := range stored.Records {
		read.Records[record.ID] = record
	}
	var err error
	read.Patched, err = decodePatched(stored.Patched)
	return read, err
}

func (s state) ready() bool { return value.Plain(s.outputs["ready"]) == true }

// mostReadableRecords is how many are stored as a list. Pulumi copies and encodes a state many times, and a string
// costs it next to nothing.
const mostReadableRecords = 100

func (s state) properties() property.Map {
	if len(s.Records) > mostReadableRecords {
		return s.packedProperties()
	}
	return s.propertiesWith(s.memory())
}

// packedProperties is properties with the records compressed.
func (s state) packedProperties() property.Map {
	stored := s.memory()
	stored.pack()
	return s.propertiesWith(stored)
}

func (s state) memory() memory {
	return memory{
		Key: s.Key, Server: s.Server, Stack: s.Stack, Complete: s.Complete, Installing: s.Installing,
		Releases: s.Releases, Records: append([]inventory.Record{}, s.Records.Sorted()...),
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

func (s state) propertiesWith(remembered memory) property.Map {
	var stored tree
	// A memory holds only strings, numbers and booleans.
	_ = convert(remembered, &stored)
	stored["key"] = value.Hidden{Value: s.Key}
	if s.Patched != nil {
		stored["patched"] = value.Hidden{Value: encodePatched(s.Patched)}
	}

	outputs := maps.Clone(s.outputs)
	outputs["stateVersion"] = int64(firstStateVersion)
	if remembered.Packed != "" || s.Patched != nil {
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

// readStateOf is readState for a known resource. It also finds out whether the objects need an update that no input
// shows: the stack has a new name, or a destroy has begun and not ended.
func readStateOf(urn resource.URN, id string, outputs property.Map) (state, error) {
	read, err := readState(outputs)
	renamed := read.Stack != "" && read.Stack != stackOf(urn)
	read.outdated = len(read.Records) > 0 && (renamed || destroyMarkOf(id).exists())
	return read, err
}
