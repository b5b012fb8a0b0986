package chart

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	helmchart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// gitSource is a chart in git+https://example.com/charts.git//shop?ref=v1.4.0.
type gitSource struct {
	remote      *url.URL
	folder, ref string
}

func isGit(location string) bool {
	return strings.HasPrefix(location, "git+") && download.IsURL(location)
}

var (
	// plainRef leaves out all that git would read as an option, a range or a destination.
	plainRef    = regexp.MustCompile(`^[\pL\pN_][\pL\pN_./@+-]*$`)
	fullCommit  = regexp.MustCompile(`^([0-9a-f]{40}|[0-9a-f]{64})$`)
	shortCommit = regexp.MustCompile(`^[0-9a-f]{7,64}$`)
)

// parseGit quotes nothing in its errors, since the URL may hold a token.
func parseGit(location string) (source gitSource, err error) {
	if source.remote, err = url.Parse(strings.TrimPrefix(location, "git+")); err != nil {
		return source, errors.New("is not a valid Git URL, as git+ssh://git@example.com/charts.git//shop?ref=v1 is")
	}
	remote := source.remote
	// A + in a tag is not a space.
	query, err := url.ParseQuery(strings.ReplaceAll(remote.RawQuery, "+", "%2B"))
	source.ref = cmp.Or(query.Get("ref"), "HEAD")
	isAllowed := slices.Contains([]string{"https", "ssh", "file"}, remote.Scheme) ||
		(remote.Scheme == "http" && download.IsLoopback(remote))
	switch {
	case !isAllowed:
		return source, errors.New("a Git URL must start with git+https://, git+ssh:// or git+file://")
	case strings.HasPrefix(remote.Host, "-") || strings.HasPrefix(remote.User.Username(), "-"):
		return source, errors.New("the host and the user of a Git URL cannot start with a hyphen")
	case err != nil || remote.Fragment != "" || len(query) > len(query["ref"]) || len(query["ref"]) > 1:
		return source, errors.New("a Git URL takes only one ?ref= after its path")
	case !plainRef.MatchString(source.ref) || (query.Has("ref") && query.Get("ref") == ""):
		return source, errors.New("its ref must be a branch, a tag or a commit")
	}
	remote.Path, source.folder, _ = strings.Cut(remote.Path, "//")
	remote.RawPath, remote.RawQuery, source.folder = "", "", cmp.Or(source.folder, ".")
	if !filepath.IsLocal(source.folder) {
		return source, errors.New("its folder, after //, must be inside the repository")
	}
	return source, nil
}

// gitTimeout is that of a download.
const gitTimeout = 5 * time.Minute

// fromGit checks a chart out with the user's own git, and so with that user's logins and keys.
func fromGit(ctx context.Context, release Release) (*helmchart.Chart, error) {
	source, err := parseGit(release.Chart)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "kubewait-git")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	ctx, cancel := context.WithTimeoutCause(ctx, gitTimeout, fmt.Errorf("git has not ended after %s", gitTimeout))
	defer cancel()

	git, err := newGit(folder, source.remote, release)
	if err != nil {
		return nil, err
	}
	if err := git.checkOut(ctx, source.ref); err != nil {
		return nil, fmt.Errorf("%s cannot be fetched at %s: %w", git.remote, source.ref, err)
	}
	if _, err := os.Stat(filepath.Join(git.tree, source.folder, "Chart.yaml")); err != nil {
		return nil, fmt.Errorf("%s has no %s at %s", git.remote, filepath.Join(source.folder, "Chart.yaml"), source.ref)
	}
	return fromFolder(filepath.Join(git.tree, source.folder), git.tree)
}

// gitRunner runs git on one new repository.
type gitRunner struct {
	// remote has no password, so that no list of processes and no message shows it.
	remote, tree string
	environment  []string
}

func newGit(folder string, remote *url.URL, release Release) (git gitRunner, err error) {
	git.tree = filepath.Join(folder, "tree")
	// Where a hook of git's has started Pulumi, these point at the user's own repository.
	git.environment = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains([]string{"GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"}, name)
	})
	git.environment = append(git.environment,
		"GIT_DIR="+filepath.Join(folder, "git"), "GIT_WORK_TREE="+git.tree, "GIT_TERMINAL_PROMPT=0")
	if release.CAFile != "" {
		caFile, err := filepath.Abs(release.CAFile)
		if err != nil {
			return git, err
		}
		git.environment = append(git.environment, "GIT_SSL_CAINFO="+caFile)
	}

	bare, username, password := *remote, release.Username, release.Password
	if remote.Scheme != "ssh" && remote.User != nil {
		inURL, _ := remote.User.Password()
		bare.User, username, password = nil, cmp.Or(username, remote.User.Username()), cmp.Or(password, inURL)
	} else if remote.User != nil {
		bare.User = url.User(remote.User.Username())
	}
	git.remote = bare.String()
	if username+password != "" {
		login := base64.StdEncoding.EncodeToString([]byte(username + ":" + password))
		git.environment = append(git.environment, "KUBEWAIT_GIT_LOGIN=Authorization: Basic "+login)
	}
	return git, os.Mkdir(git.tree, 0o700)
}

func (g gitRunner) checkOut(ctx context.Context, ref string) error {
	if err := g.run(ctx, "init", "--quiet"); err != nil {
		return err
	}
	commit := "FETCH_HEAD"
	err := g.run(ctx, "fetch", "--quiet", "--depth=1", "--", g.remote, ref)
	switch {
	case err != nil && shortCommit.MatchString(ref):
		// A server gives out no commit by the start of its name, and some none by name at all.
		commit, err = ref, g.run(ctx, "fetch", "--quiet", "--tags", "--", g.remote, "refs/heads/*:refs/remotes/all/*")
	case err != nil:
		// A server of plain files cannot leave out the history.
		err = g.run(ctx, "fetch", "--quiet", "--", g.remote, ref)
	}
	if err != nil {
		return err
	}
	// The files are the same on every machine, whatever its line endings.
	return g.run(ctx, "-c", "core.autocrlf=false", "checkout", "--quiet", "--detach", commit+"^{commit}", "--")
}

func (g gitRunner) run(ctx context.Context, arguments ...string) error {
	isLogin := func(setting string) bool { return strings.HasPrefix(setting, "KUBEWAIT_GIT_LOGIN=") }
	if slices.ContainsFunc(g.environment, isLogin) {
		arguments = slices.Insert(arguments, 0, "--config-env=http."+g.remote+".extraHeader=KUBEWAIT_GIT_LOGIN")
	}
	var complaint bytes.Buffer
	git := exec.CommandContext(ctx, "git", arguments...)
	git.Dir, git.Env, git.Stderr, git.WaitDelay = g.tree, g.environment, &complaint, time.Second
	switch err := git.Run(); {
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("there is no `git` on the PATH")
	case err != nil:
		return cmp.Or(context.Cause(ctx), errors.New(strings.Join(strings.Fields(complaint.String()), " ")))
	}
	return nil
}

// checkInside fails if a folder of a checkout leads out of it. Helm follows links, and so would put any file of this
// machine into someone else's chart.
func checkInside(folder, checkout string) error {
	root, err := filepath.EvalSymlinks(checkout)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	var follow func(path string) error
	follow = func(path string) error {
		target, err := filepath.EvalSymlinks(path)
		if inRoot, _ := filepath.Rel(root, target); err != nil || !filepath.IsLocal(inRoot) {
			return fmt.Errorf("%s leads out of its Git repository, or nowhere", strings.TrimPrefix(path, root))
		}
		if seen[target] {
			return nil
		}
		seen[target] = true
		return filepath.WalkDir(target, func(inner string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type() == fs.ModeSymlink {
				return follow(inner)
			}
			return err
		})
	}
	return follow(folder)
}
