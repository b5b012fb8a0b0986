package source

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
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
