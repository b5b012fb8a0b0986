package source

import (
	"encoding/base64"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

const (
	cipher       = "ENC[AES256_GCM,data:c2FtcGxl,iv:c2FtcGxl,tag:c2FtcGxl,type:str]"
	sopsMetadata = "sops: {mac: '" + cipher + "', version: 3.12.2}\n"
)

func TestCiphertextIsNeverTakenForAValue(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n"
	encoded := base64.StdEncoding.EncodeToString([]byte(cipher))
	for text, isRefused := range map[string]bool{
		secret + "stringData: {a: '" + cipher + "'}\n" + sopsMetadata: true,
		secret + "data: {a: " + encoded + "}":                         true,
		first + sopsMetadata:                                          true,
		"apiVersion: isindir.github.com/v1alpha3\nkind: SopsSecret\nmetadata: {name: a}\n" + sopsMetadata: false,
		secret + "stringData: {for-the-app.yaml: \"a: " + cipher + "\"}":                                  false,
	} {
		var set Set
		set.DeferForEdits()
		set.AddYAML("yaml", text, true)
		set.Edit(nil, "shop")
		if err := manifest.Join(set.Problems); isRefused {
			require.ErrorContains(t, err, "SOPS", text)
		} else {
			require.NoError(t, err, text)
		}
	}
}

func TestAValuesFileIsReadWholeOrRefused(t *testing.T) {
	read := func(text string) (map[string]any, error) {
		writeFiles(t, map[string]string{"values.yaml": text})
		return new(Set).Values(t.Context(), []Location{{Path: "values.yaml"}}, nil)
	}
	long := "b: " + strings.Repeat("x", 4096-len("b: "))
	texts := []string{inUTF16(t, "a: 1\r\nb: 2\r\n"), "a: 1\r---\rb: 2", "a: 1\n...\nb: 2", "a: 1\n" + long}
	for _, text := range texts {
		values, err := read(text)
		require.NoError(t, err)
		require.Len(t, values, 2)
	}
	for _, text := range []string{inUTF16(t, "a: 1")[2:], "a: caf\xe9", "password: " + cipher + "\n" + sopsMetadata} {
		_, err := read(text)
		require.ErrorContains(t, err, "values.yaml")
	}
}

// withSOPS puts the real sops on the PATH, with a new key of the user's. It returns a function that encrypts a file.
func withSOPS(t *testing.T) (encrypt func(file string, flags ...string)) {
	sops, err := checkout.Tool("sops")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	require.NoError(t, err)
	t.Setenv("PATH", filepath.Dir(sops))
	t.Setenv("HOME", t.TempDir())
	key, err := exec.Command("age-keygen").Output()
	require.NoError(t, err)
	t.Setenv("SOPS_AGE_KEY", string(key))
	recipient := regexp.MustCompile(`age1\w+`).FindString(string(key))
	return func(file string, flags ...string) {
		arguments := append([]string{"--encrypt", "--in-place", "--age", recipient}, flags...)
		output, err := exec.Command(sops, append(arguments, "./"+file)...).CombinedOutput()
		require.NoError(t, err, string(output))
	}
}

func TestASOPSFileIsDecryptedAndWhatWasEncryptedIsSecret(t *testing.T) {
	encrypt := withSOPS(t)
	const partly = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {open: a, password: hunter2}\n"
	writeFiles(t, map[string]string{
		"--partly.yaml": partly + "---\n" + strings.Replace(partly, "name: a", "name: b", 1),
		"wholly.json":   `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}, "data": {"open": "a"}}`,
		"values.yaml":   "replicas: 2\ndb: {password: hunter2}\n",
	})
	encrypt("--partly.yaml", "--encrypted-regex", "password")
	encrypt("values.yaml", "--encrypted-regex", "password")
	encrypt("wholly.json")
	hidden := value.Hidden{Value: "hunter2"}

	var set Set
	set.AddFiles(t.Context(), []string{"--partly.yaml", "wholly.json"}, false)
	require.Empty(t, set.Problems)
	require.Len(t, set.Objects, 3)
	require.Equal(t, map[string]any{"open": "a", "password": hidden}, set.Objects[1].Marked["data"])
	require.Equal(t, map[string]any{"open": value.Hidden{Value: "a"}}, set.Objects[2].Marked["data"])
	require.False(t, set.Objects[2].HasHiddenIdentity())
	values, err := set.Values(t.Context(), []Location{{Path: "values.yaml"}}, nil)
	require.NoError(t, err)
	require.Equal(t, map[string]any{"replicas": 2.0, "db": map[string]any{"password": hidden}}, values)

	for _, lack := range [][2]string{{"SOPS_AGE_KEY", "`sops` cannot decrypt it"}, {"PATH", "no `sops` on the PATH"}} {
		t.Setenv(lack[0], "")
		set = Set{}
		set.AddFiles(t.Context(), []string{"wholly.json"}, false)
		require.ErrorContains(t, manifest.Join(set.Problems), lack[1])
		_, err := set.Values(t.Context(), []Location{{Path: "values.yaml"}}, nil)
		require.ErrorContains(t, err, lack[1])
	}
}
