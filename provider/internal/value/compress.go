package value

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
)

// mostUnzipped keeps a megabyte that someone has crafted from filling the memory.
const mostUnzipped = 512 << 20

// Gzip returns bytes gzipped.
func Gzip(content []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// A write to a buffer does not fail.
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}

// Gunzip reads what Gzip wrote.
func Gunzip(packed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(reader, mostUnzipped))
	if len(content) == mostUnzipped {
		return nil, errors.New("it is too large")
	}
	return content, err
}

// Compress returns bytes gzipped, in base64.
func Compress(content []byte) string { return base64.StdEncoding.EncodeToString(Gzip(content)) }

// Decompress reads what Compress wrote.
func Decompress(packed string) ([]byte, error) {
	decoded, err := base64.StdEncoding.DecodeString(packed)
	if err != nil {
		return nil, err
	}
	return Gunzip(decoded)
}
