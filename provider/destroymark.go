package provider

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
)

// destroyMark is a file that exists from the start of a resource's destroy until its end, or until a later
// update succeeds. Pulumi saves nothing of a Delete that fails, and Diff makes no request, so without it
// the next `up` would find no change, and be green with objects missing. Another machine needs `--refresh`.
type destroyMark struct{ path string }

// destroyMarkOf returns the mark of the resource with an id. It has no path where the user has no cache folder.
func destroyMarkOf(id string) destroyMark {
	cache, err := os.UserCacheDir()
	if err != nil {
		return destroyMark{}
	}
	name := sha256.Sum256([]byte(id))
	return destroyMark{filepath.Join(cache, Name, "destroying", hex.EncodeToString(name[:16]))}
}

func (m destroyMark) exists() bool {
	_, err := os.Stat(m.path)
	return err == nil
}

// set and clear ignore errors: a read-only home must not stop a destroy, whose error names the way that always works.
func (m destroyMark) set() {
	if m.path != "" && os.MkdirAll(filepath.Dir(m.path), 0o700) == nil {
		_ = os.WriteFile(m.path, nil, 0o600)
	}
}

func (m destroyMark) clear() { _ = os.Remove(m.path) }
