package chart

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// This file does what `helm dependency build` does, in memory. The engine would leave the objects of a subchart that is
// not in charts/ out in silence.

// missingDependencies returns those that are not in charts/, each in the version that Chart.lock gives it.
func missingDependencies(loaded *helmchart.Chart) (missing []helmchart.Dependency, _ error) {
	for _, wanted := range loaded.Metadata.Dependencies {
		if isVendored(wanted.Name, loaded) {
			continue
		}
		dependency := helmchart.Dependency{Name: wanted.Name, Version: wanted.Version, Repository: wanted.Repository}
		if loaded.Lock != nil {
			locked := slices.IndexFunc(loaded.Lock.Dependencies, func(locked *helmchart.Dependency) bool {
				isElsewhere := locked.Repository != wanted.Repository && aliasIn(wanted.Repository) == ""
				return locked.Name == wanted.Name && !isElsewhere && isInRange(wanted.Version, locked.Version)
			})
			if locked < 0 {
				return nil, fmt.Errorf("its Chart.lock does not have the %s that its Chart.yaml asks for; "+
					"run `helm dependency update`", wanted.Name)
			}
			dependency.Version = loaded.Lock.Dependencies[locked].Version
		}
		isListed := func(other helmchart.Dependency) bool {
			return other.Name == dependency.Name && other.Version == dependency.Version
		}
		if !slices.ContainsFunc(missing, isListed) {
			missing = append(missing, dependency)
		}
	}
	return missing, nil
}

func isVendored(name string, loaded *helmchart.Chart) bool {
	return slices.ContainsFunc(loaded.Dependencies(), func(sub *helmchart.Chart) bool { return sub.Name() == name })
}

func errNotVendored(name string) error {
	return fmt.Errorf("its Chart.yaml names the subchart %s, which is not in charts/", name)
}

func isInRange(constraint, version string) bool {
	return constraint == "" || constraint == version || chartutil.IsCompatibleRange(constraint, version)
}

// aliasIn returns the name of the saved repository that a dependency refers to, or "".
func aliasIn(repository string) string {
	for _, prefix := range []string{"@", "alias:"} {
		if alias, isAlias := strings.CutPrefix(repository, prefix); isAlias {
			return alias
		}
	}
	return ""
}

// fromFolder loads a chart with its file:// dependencies. In a Git checkout, which may be "", all must be inside that.
func fromFolder(folder, checkout string, dependents ...string) (*helmchart.Chart, error) {
	if slices.Contains(dependents, filepath.Clean(folder)) || len(dependents) > mostNesting {
		return nil, errors.New("it depends on itself")
	}
	if checkout != "" {
		if err := checkInside(folder, checkout); err != nil {
			return nil, err
		}
	}
	loaded, err := loader.Load(folder)
	if err != nil {
		return nil, err
	}
	missing, err := missingDependencies(loaded)
	if err != nil {
		return nil, err
	}
	var added []*archive.BufferedFile
	for _, dependency := range missing {
		location, isLocal := strings.CutPrefix(dependency.Repository, "file://")
		if !isLocal {
			continue
		}
		if !filepath.IsAbs(location) {
			location = filepath.Join(folder, location)
		}
		subchart, err := fromFolder(location, checkout, append(slices.Clip(dependents), filepath.Clean(folder))...)
		if err == nil && !satisfies(subchart, dependency) {
			err = fmt.Errorf("%s has %s %s, and not version %s",
				dependency.Repository, subchart.Name(), subchart.Metadata.Version, dependency.Version)
		}
		if err != nil {
			return nil, fmt.Errorf("its subchart %s: %w", dependency.Name, err)
		}
		added = append(added, filesAsSubchart(subchart)...)
	}
	return withFiles(loaded, added)
}

func satisfies(subchart *helmchart.Chart, dependency helmchart.Dependency) bool {
	return subchart.Name() == dependency.Name && isInRange(dependency.Version, subchart.Metadata.Version)
}

// mostNesting ends a circle of dependencies that goes through links.
const mostNesting = 20

func subchartFolder(subchart *helmchart.Chart) string {
	return path.Join("charts", subchart.Name()+"-"+subchart.Metadata.Version)
}

func filesAsSubchart(subchart *helmchart.Chart) []*archive.BufferedFile {
	files := filesOf(subchart)
	for _, file := range files {
		file.Name = path.Join(subchartFolder(subchart), file.Name)
	}
	return files
}

func withFiles(loaded *helmchart.Chart, added []*archive.BufferedFile) (*helmchart.Chart, error) {
	if len(added) == 0 {
		return loaded, nil
	}
	return loader.LoadFiles(append(filesOf(loaded), added...))
}

// hasFixedDependencies reports whether a chart's own files say exactly which subcharts are to be fetched.
func hasFixedDependencies(loaded *helmchart.Chart) bool {
	missing, err := missingDependencies(loaded)
	isRange := func(dependency helmchart.Dependency) bool { return !isOneVersion(dependency.Version) }
	return err == nil && !slices.ContainsFunc(missing, isRange)
}

// addDependencies fetches the subcharts that are still missing. The release's own login is not for their servers.
func addDependencies(
	ctx context.Context, client download.Client, release Release, loaded *helmchart.Chart,
) (*helmchart.Chart, error) {
	missing, err := missingDependencies(loaded)
	if err != nil {
		return nil, err
	}
	var added []*archive.BufferedFile
	for _, dependency := range missing {
		wanted := Release{
			Chart: dependency.Name, Repo: dependency.Repository, Version: dependency.Version, CAFile: release.CAFile,
		}
		if alias := aliasIn(dependency.Repository); alias != "" {
			wanted.Chart, wanted.Repo = alias+"/"+dependency.Name, ""
		} else if dependency.Repository == "" || strings.HasPrefix(dependency.Repository, "file://") {
			return nil, errNotVendored(dependency.Name)
		}
		subchart, err := locate(ctx, client, wanted)
		if err != nil {
			return nil, fmt.Errorf("its subchart %s %s, which is not in charts/: %w",
				dependency.Name, cmp.Or(dependency.Version, "*"), err)
		}
		added = append(added, filesAsSubchart(subchart)...)
	}
	return withFiles(loaded, added)
}
