package source

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/web"
)

func readURL(t *testing.T, text string, secret bool) (set Set) {
	location, err := ParseLocation(text, secret)
	require.NoError(t, err)
	set.AddLocations(t.Context(), []Location{location}, false)
	return set
}

func TestADownloadReadsLikeAFile(t *testing.T) {
	const plain = first + "---\n" + second
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(plain)
	require.NoError(t, err)
	expected := contents(readSaved(t, plain))
	server := web.Start(t)
	for name, served := range map[string]string{
		"plain":             plain,
		"a byte-order mark": "\ufeff" + plain,
		"UTF-16":            utf16,
		"CRLF":              strings.ReplaceAll(plain, "\n", "\r\n"),
	} {
		set := readURL(t, server.Put("/download", served), false)
		require.Empty(t, set.Problems, name)
		require.Equal(t, expected, contents(set), name)
	}
}

func TestACompressedAnswerIsReadAndPinnedAsTheFileInIt(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	location := web.Start(t).Handle("/a.yaml", web.LabelledGzip(web.Gzip(first)))
	for _, pin := range []string{"", "#sha256=" + web.Digest(first)} {
		set := readURL(t, location+pin, false)
		require.Empty(t, set.Problems)
		require.Equal(t, contents(readSaved(t, first)), contents(set))
	}
}

func TestACompressedAnswerMustBeWholeAndWithinTheLimit(t *testing.T) {
	zipped := web.Gzip(first)
	for expected, content := range map[string]string{
		"cut short":      zipped[:len(zipped)-4],
		"over the limit": web.Gzip(first + strings.Repeat("#", manifest.MaxBytes)),
	} {
		set := readURL(t, web.Start(t).Handle("/a.yaml", web.LabelledGzip(content)), false)
		require.ErrorContains(t, manifest.Join(set.Problems), expected)
		require.Empty(t, set.Objects)
	}
}

func TestAProblemNamesItsURLWithoutCredentials(t *testing.T) {
	server := web.Start(t)
	location := web.WithLogin(server.Put("/a.yaml", first+"---\nkind: Pod\n"), "me", "hunter2") + "?key=hunter2"
	require.ErrorContains(t, manifest.Join(readURL(t, location, false).Problems), server.URL+"/a.yaml, document 2")
	require.EqualError(t, manifest.Join(readURL(t, server.URL+"/hunter2/a.yaml", true).Problems),
		server.URL+"/[secret]: the server answered 404 Not Found")
	require.Equal(t, []string{server.URL + "/b.yaml"}, readURL(t, server.Put("/b.yaml", "#")+"?hunter2", false).Empty)
}
