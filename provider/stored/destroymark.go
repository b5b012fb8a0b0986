package stored

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
)

// DestroyMark is a file that exists from the start of a resource's destroy until its end, or until a later
// update succeeds. Pulumi saves nothing of a Delete that fails, and Diff makes no request, so without it
// the next `up` would find no change, and be green with objects missing. Another machine needs `--refresh`.
type DestroyMark struct{ path string }

// DestroyMarkOf returns the mark of the resource with an id. It has no path where the user has no cache folder.
func DestroyMarkOf(id string) DestroyMark {
	cache, err := os.UserCacheDir()
	if err != nil {
		return DestroyMark{}
	}
	name := sha256.Sum256([]byte(id))
	return DestroyMark{filepath.Join(cache, "kubewait", "destroying", hex.EncodeToString(name[:16]))}
}

func (m DestroyMark) exists() bool {
	_, err := os.Stat(m.path)
	return err == nil
}

// Set and Clear ignore errors: a read-only home must not stop a destroy, whose error names the way that always works.
func (m DestroyMark) Set() {
	if m.path != "" && os.MkdirAll(filepath.Dir(m.path), 0o700) == nil {
		_ = os.WriteFile(m.path, nil, 0o600)
	}
}

// Clear removes the mark.
func (m DestroyMark) Clear() { _ = os.Remove(m.path) }
