// Package checkout finds what `make` has built and installed. It imports nothing of ours.
package checkout

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Path joins elements to the root of the repository.
func Path(elements ...string) string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(thisFile), "..", "..", ".."}, elements...)...)
}

// Tool returns the path of a program in .tools/bin.
func Tool(name string) (string, error) {
	path := Path(".tools", "bin", name)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("%s is not installed; run `make tools` or `make interop-tools`: %w", name, err)
	}
	return path, nil
}
