package source

import (
	"context"
	"errors"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// Location is a path or a URL.
type Location struct {
	// Path is "" for a URL.
	Path string
	URL  download.Address
}

// ParseLocation is a value.Parser.
func ParseLocation(text string, secret bool) (location Location, err error) {
	if !download.IsURL(text) {
		return Location{Path: text}, CheckPath(text)
	}
	location.URL, err = download.Parse(text)
	location.URL.Secret = secret
	return location, err
}

// CheckPath rejects the empty path, which would stand for the whole program's folder.
func CheckPath(path string) error {
	if path == "" {
		return errors.New("is empty")
	}
	return nil
}

func (l Location) String() string {
	if l.Path == "" {
		return l.URL.String()
	}
	return l.Path
}

// read returns the text of one file.
func (l Location) read(ctx context.Context) (string, error) {
	if l.Path != "" {
		text, err := ReadFile(l.Path)
		return text, withoutPath(err, l.Path)
	}
	content, err := download.Client{AcceptGzip: true}.Get(ctx, l.URL)
	return decode(content), err
}

// AddLocations takes URLs, and what AddFiles takes.
func (s *Set) AddLocations(ctx context.Context, locations []Location, allowEmpty bool) {
	var patterns []string
	for _, location := range locations {
		if location.Path != "" {
			patterns = append(patterns, location.Path)
		} else if text, err := location.read(ctx); err != nil {
			s.problemf(manifest.Origin{Source: location.String()}, "%v", err)
		} else {
			s.addFileText(ctx, location.String(), text)
		}
	}
	s.AddFiles(ctx, patterns, allowEmpty)
}
