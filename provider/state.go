package provider

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// stateVersion rises only for a change that an older release would misread. docs/state.md has the format.
const (
	stateVersion = 1
	// Pulumi does not display a key that starts with two underscores.
	memoryKey = "__kubewait"
)

// state is a resource's outputs, with what the provider remembers between runs.
type state struct {
	outputs tree
	// key makes the digests, and is stored as a secret.
	key    string
	server string
	// stack is the mark that the last successful update gave the objects. Earlier releases stored none.
	stack string
	// complete is true when the last create or update ran to its end.
	complete bool
	// installing is true until a create has succeeded.
	installing bool
	records    inventory.Records
	// hideNames is set when an object's name is itself a secret.
	hideNames bool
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
	Records    []inventory.Record `json:"records"`
	// Packed stands for Records where they are too large to go back with an error. It is their JSON, gzipped.
	Packed []byte `json:"packed,omitempty"`
}

func newState() state { return state{outputs: tree{}, key: rand.Text(), records: inventory.Records{}} }

// readState decodes stored outputs. It ignores fields that it does not know, and takes those that are missing as empty.
func readState(outputs property.Map) (state, error) {
	read := newState()
	read.outputs = properties.Tree(outputs)
	version, _ := read.outputs["stateVersion"].(int64)
	if version > stateVersion {
		return read, fmt.Errorf("the state has format %d, and this release reads up to %d; "+
			"upgrade the kubewait provider", version, stateVersion)
	}
	stored := memory{Key: read.key}
	if err := convert(value.Plain(read.outputs[memoryKey]), &stored); err != nil {
		return read, fmt.Errorf("the state cannot be read: %w", err)
	}
	if err := stored.unpack(); err != nil {
		return read, fmt.Errorf("the state's records cannot be read: %w", err)
	}
	read.key = stored.Key
	read.server = stored.Server
	read.stack = stored.Stack
	read.complete = stored.Complete
	read.installing = stored.Installing
	_, read.hideNames = value.Peel(read.outputs[memoryKey])
	for _, record := range stored.Records {
		read.records[record.ID] = record
	}
	return read, nil
}

func (s state) ready() bool { return value.Plain(s.outputs["ready"]) == true }

func (s state) properties() property.Map { return s.propertiesWith(s.memory()) }

// packedProperties is properties with the records compressed.
func (s state) packedProperties() property.Map {
	stored := s.memory()
	stored.pack()
	return s.propertiesWith(stored)
}

func (s state) memory() memory {
	return memory{
		Key: s.key, Server: s.server, Stack: s.stack, Complete: s.complete, Installing: s.installing,
		Records: append([]inventory.Record{}, s.records.Sorted()...),
	}
}

func (m *memory) pack() {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Records always encode, and a write to a buffer does not fail.
	_ = json.NewEncoder(writer).Encode(m.Records)
	_ = writer.Close()
	m.Packed = packed.Bytes()
	m.Records = nil
}

func (m *memory) unpack() error {
	if len(m.Packed) == 0 {
		return nil
	}
	reader, err := gzip.NewReader(bytes.NewReader(m.Packed))
	if err != nil {
		return err
	}
	return json.NewDecoder(reader).Decode(&m.Records)
}

func (s state) propertiesWith(remembered memory) property.Map {
	var stored tree
	// A memory holds only strings, numbers and booleans.
	_ = convert(remembered, &stored)
	stored["key"] = value.Hidden{Value: s.key}

	outputs := maps.Clone(s.outputs)
	outputs["stateVersion"] = int64(stateVersion)
	outputs[memoryKey] = value.HideIf(s.hideNames, stored)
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
	renamed := read.stack != "" && read.stack != stackOf(urn)
	read.outdated = len(read.records) > 0 && (renamed || destroyMarkOf(id).exists())
	return read, err
}
