package source

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// AddFiles takes files, folders and globs. A file that several of them name, or that links lead to, is read once.
func (s *Set) AddFiles(ctx context.Context, patterns []string, allowEmpty bool) {
	read := map[string]bool{}
	for _, pattern := range patterns {
		files, err := s.expand(pattern)
		if err != nil {
			s.problemf(manifest.Origin{Source: pattern}, "%v", withoutPath(err, pattern))
		} else if len(files) == 0 && !allowEmpty {
			s.problemf(manifest.Origin{Source: pattern}, "matches no manifest; set allowEmpty if that is intended")
		}
		for _, file := range files {
			resolved, err := resolve(file)
			if err == nil && !read[resolved] && !s.full {
				read[resolved] = true
				err = s.addFile(ctx, file)
			}
			if err != nil {
				s.problemf(manifest.Origin{Source: file}, "%v", withoutPath(err, file))
			}
		}
	}
}

// resolve returns the absolute path of a file, with no links in it.
func resolve(file string) (string, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return "", err
	}
	// A pipe, such as /dev/stdin, can be read and has no such path.
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved, nil
	}
	return absolute, nil
}

// noteEmpty records a source that holds nothing.
func (s *Set) noteEmpty(name string) { s.Empty = append(s.Empty, stableName(name)) }

// stableName returns a name for a source that is the same in every checkout of the program.
func stableName(name string) string {
	if download.IsURL(name) {
		return name
	}
	if folder, err := os.Getwd(); err == nil && filepath.IsAbs(name) {
		if relative, err := filepath.Rel(folder, name); err == nil {
			name = relative
		}
	}
	return filepath.ToSlash(filepath.Clean(name))
}

var errERB = errors.New("is a Ruby template, which kubewait does not run; " +
	"replace its tags with ${name} and set `bindings`, or pass the output of `krane render` as `yaml`")

func (s *Set) addFile(ctx context.Context, file string) error {
	text, err := ReadFile(file)
	switch extension := strings.ToLower(filepath.Ext(file)); {
	case err != nil:
		return err
	case extension == ".erb":
		return errERB
	case extension == ".ejson":
		s.addEJSON(file, text)
	default:
		s.addFileText(ctx, file, text)
	}
	return nil
}

func withoutPath(err error, path string) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == path {
		return failure.Err
	}
	return err
}

var manifestFile = regexp.MustCompile(`(?i)(\.ya?ml(\.erb)?|\.json|(^|/)secrets\.ejson)$`)

// expand lists the files of a path, a folder or a glob. It tries the pattern as a plain path first, since a folder may
// be named "k8s [prod]".
func (s *Set) expand(pattern string) ([]string, error) {
	matches := []string{pattern}
	if _, err := os.Stat(pattern); err != nil && strings.ContainsAny(pattern, "*?[{") {
		matches, err = doublestar.FilepathGlob(pattern, doublestar.WithFailOnIOErrors(), doublestar.WithNoHidden())
		if err != nil {
			return nil, err
		}
	}
	var files []string
	for _, match := range matches {
		info, err := os.Stat(match)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, match)
			continue
		}
		inside, err := doublestar.Glob(os.DirFS(match), "**/*",
			doublestar.WithFailOnIOErrors(), doublestar.WithNoHidden(), doublestar.WithFilesOnly())
		if err != nil {
			return nil, err
		}
		for _, file := range inside {
			path := filepath.Join(match, file)
			if manifestFile.MatchString(file) {
				files = append(files, path)
			} else if _, err := os.Stat(path); err != nil {
				// A link that leads nowhere may have led to a folder of manifests.
				s.noteEmpty(path)
			}
		}
	}
	slices.Sort(files)
	return files, nil
}
