package stored

import (
	"fmt"
	"hash/crc32"
	"maps"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Pulumi's engine copies a map once for each of its keys, whenever it reports on a resource. So the `manifests` of
// a large set is a map of shards, each of which has some of the objects under their usual keys.
const (
	// MostUnsharded and ShardCount are numbers of objects and of shards.
	MostUnsharded = 1000
	ShardCount    = 64
	// shardPrefix starts no kind, and so no key of an object.
	shardPrefix = "$"
)

func shardOf(key string) string {
	return fmt.Sprintf("%s%02d", shardPrefix, crc32.ChecksumIEEE([]byte(key))%ShardCount)
}

// sharded returns objects by key in the form that is stored. A set that has shrunk keeps its shards: where an object
// has left a shard that is gone, Pulumi's diff would show all of that shard as deleted.
func sharded(objects, old tree) tree {
	stored, _ := value.Peel(storedManifests(old))
	if len(objects) <= MostUnsharded && !isSharded(stored) {
		return objects
	}
	shards := tree{}
	for key, object := range objects {
		shard := shardOf(key)
		if shards[shard] == nil {
			shards[shard] = tree{}
		}
		value.Fields(shards, shard)[key] = object
	}
	return shards
}

func isSharded(stored any) bool {
	for key := range value.Fields(stored) {
		return strings.HasPrefix(key, shardPrefix)
	}
	return false
}

// Unsharded returns a stored `manifests`, with its marks, as objects by key.
func Unsharded(stored any) any {
	shards, hidden := value.Peel(stored)
	if !isSharded(shards) {
		return stored
	}
	objects := tree{}
	for _, shard := range value.Fields(shards) {
		maps.Copy(objects, value.Fields(shard))
	}
	return value.HideIf(hidden, objects)
}

// PathOf returns the path of an object in checked inputs.
func PathOf(checked tree, key string) value.Path {
	if isSharded(storedManifests(checked)) {
		return value.Path{ManifestsKey, shardOf(key), key}
	}
	return value.Path{ManifestsKey, key}
}
