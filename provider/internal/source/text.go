package source

import (
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// ReadText returns the text of a file: UTF-8, or what its byte-order mark says.
func ReadText(file io.Reader) (string, error) {
	saved, err := readAllLimited(file)
	return decode(saved), err
}

// ReadFile is ReadText for a path.
func ReadFile(path string) (string, error) {
	saved, err := readLimited(path)
	return decode(saved), err
}

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	saved, err := readAllLimited(file)
	return saved, errors.Join(err, file.Close())
}

func readAllLimited(file io.Reader) ([]byte, error) {
	saved, err := io.ReadAll(io.LimitReader(file, manifest.MaxBytes+1))
	if len(saved) > manifest.MaxBytes {
		return nil, manifest.ErrTooLarge
	}
	return saved, err
}

func decode(saved []byte) string {
	// Neither decoder fails: they pass on or replace what they cannot read.
	text, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), saved)
	return string(text)
}

var errEncoding = errors.New("is in another encoding than UTF-8; save it as UTF-8")

// checkEncoding refuses a decoded text that was saved in an encoding which has no byte order mark.
func checkEncoding(text string) error {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return errEncoding
	}
	return nil
}
