package main

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Pulumi writes a build only for Gradle.
//
//go:embed pom.xml
var pom []byte

func generateJava(pkg *schema.Package) (map[string][]byte, error) {
	files, err := runJavaGenerator(pkg)
	if err != nil {
		return nil, err
	}
	files["README.md"] = registryPage(pkg, "java")
	files["pom.xml"] = bytes.ReplaceAll(pom, []byte("VERSION"), []byte(pkg.Version.String()))
	// Pulumi's Java host reads this to learn which plugin a program needs.
	files["src/main/resources/io/github/pulumikubewait/kubewait/plugin.json"] = []byte(
		`{"resource": true, "name": "kubewait", "version": "` + pkg.Version.String() +
			`", "server": "` + pkg.PluginDownloadURL + `"}` + "\n")
	return files, nil
}

// runJavaGenerator starts Pulumi's, which does not compile against the Pulumi SDK that kubewait has.
func runJavaGenerator(pkg *schema.Package) (files map[string][]byte, err error) {
	folder, err := os.MkdirTemp("", "kubewait-java-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	encoded, err := pkg.MarshalJSON()
	if err := errors.Join(err, write(filepath.Join(folder, "schema.json"), encoded)); err != nil {
		return nil, err
	}
	command := exec.CommandContext(context.Background(),
		"pulumi-java-gen", "generate", "--local", "--schema", "schema.json", "--out", "sdk")
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	files = map[string][]byte{}
	generated := os.DirFS(filepath.Join(folder, "sdk"))
	return files, fs.WalkDir(generated, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(generated, name)
		}
		return err
	})
}
