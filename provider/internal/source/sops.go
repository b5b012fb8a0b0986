package source

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var errSOPS = errors.New("is encrypted with SOPS; kubewait decrypts only a whole file in `files` or `valueFiles`")

// sopsValue matches what SOPS puts in the place of a value.
var sopsValue = regexp.MustCompile(`^ENC\[AES256_GCM,data:[^,]*,iv:[^,]*,tag:[^,]*,type:\w+\]\s*$`)

func hasSOPSMetadata(tree any) bool { return sopsValue.MatchString(value.Text(tree, "sops", "mac")) }

// isForOperator reports whether a kind is one that is decrypted in the cluster.
func isForOperator(kind string) bool {
	return strings.Contains(strings.ToLower(kind), "sops") && !sopsValue.MatchString(kind)
}

// isCiphertext reports whether a marked object is one that SOPS has encrypted, or a Secret that has got such a value.
func isCiphertext(marked map[string]any) bool {
	kind := value.Text(value.Plain(marked["kind"]))
	if hasSOPSMetadata(map[string]any{"sops": value.Plain(marked["sops"])}) {
		return !isForOperator(kind)
	}
	found := false
	if kind == manifest.Secret.Kind {
		value.Leaves(value.Plain([]any{marked["data"], marked["stringData"]}), func(_ value.Path, text string) {
			decoded, _ := base64.StdEncoding.DecodeString(text)
			found = found || sopsValue.MatchString(text) || sopsValue.Match(decoded)
		})
	}
	return found
}

// addFileText takes the text of a file or a URL, and decrypts it if SOPS has encrypted it.
func (s *Set) addFileText(ctx context.Context, source, text string) {
	var encrypted []manifest.Document
	if strings.Contains(text, "ENC[") {
		// AddYAML reports the problems.
		encrypted, _ = manifest.Documents(source, text)
	}
	isOurs := func(document manifest.Document) bool {
		return hasSOPSMetadata(document.Tree) && !isForOperator(value.Text(document.Tree, "kind"))
	}
	if !slices.ContainsFunc(encrypted, isOurs) {
		s.AddYAML(source, text, false)
		return
	}
	plain, err := decrypt(ctx, text)
	if err != nil {
		s.problemf(manifest.Origin{Source: source}, "%v", err)
		return
	}
	documents, problems := manifest.Documents(source, plain)
	s.Problems = append(s.Problems, problems...)
	// A document that has nothing but SOPS's metadata decrypts to an empty one.
	isEmpty := func(d manifest.Document) bool { return len(value.Fields(d.Tree)) == 0 }
	documents = slices.DeleteFunc(documents, isEmpty)
	encrypted = slices.DeleteFunc(encrypted, func(d manifest.Document) bool { return len(value.Fields(d.Tree)) <= 1 })
	if len(documents) == 0 {
		s.noteEmpty(source)
	}
	for i, document := range documents {
		var ciphertext any
		if len(encrypted) == len(documents) {
			ciphertext = encrypted[i].Tree
		}
		s.Add(document.Origin, withReadableIdentity(hideDecrypted(document.Tree, ciphertext)))
	}
}

// hideDecrypted marks each value of a plain tree that the encrypted one does not show.
func hideDecrypted(plain, encrypted any) any {
	switch plain := plain.(type) {
	case nil:
		return nil
	case map[string]any:
		fields := map[string]any{}
		for key, field := range plain {
			fields[key] = hideDecrypted(field, value.At(encrypted, key))
		}
		return fields
	case []any:
		// SOPS makes a comment in a list an item, so the positions count only if there is none.
		if len(value.Items(encrypted)) != len(plain) {
			encrypted = nil
		}
		items := make([]any, len(plain))
		for i, item := range plain {
			items[i] = hideDecrypted(item, value.At(encrypted, i))
		}
		return items
	}
	return value.HideIf(value.AsText(plain) != value.AsText(encrypted), plain)
}

// withReadableIdentity unmarks, in place, what names an object. By default SOPS encrypts that too.
func withReadableIdentity(marked any) any {
	for _, path := range []value.Path{
		{"apiVersion"}, {"kind"}, {"metadata", "name"}, {"metadata", "generateName"}, {"metadata", "namespace"},
	} {
		if field := value.At(marked, path...); field != nil {
			value.Fields(marked, path[:len(path)-1]...)[value.Text(path[len(path)-1])] = value.Plain(field)
		}
	}
	for _, item := range value.Items(marked, "items") {
		if manifest.IsList(value.Fields(marked)) {
			withReadableIdentity(item)
		}
	}
	return marked
}

// sopsTimeout leaves time for a key service, or for a touch of a hardware key.
const sopsTimeout = 2 * time.Minute

// decrypt runs the user's own sops, with the user's own keys.
func decrypt(ctx context.Context, text string) (string, error) {
	folder, err := os.MkdirTemp("", "kubewait-sops")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	// sops goes by the extension. The file's own name, which could read as an option, never reaches it.
	file := filepath.Join(folder, "encrypted.yaml")
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		file = filepath.Join(folder, "encrypted.json")
	}
	if err := os.WriteFile(file, []byte(manifest.TidyLines(text)), 0o600); err != nil {
		return "", err
	}

	ctx, cancel := context.WithTimeoutCause(ctx, sopsTimeout, fmt.Errorf("it has not ended after %s", sopsTimeout))
	defer cancel()
	var complaint bytes.Buffer
	sops := exec.CommandContext(ctx, "sops", "--decrypt", file)
	sops.Stderr, sops.WaitDelay = &complaint, time.Second
	plain, err := sops.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("is encrypted with SOPS, and there is no `sops` on the PATH")
	case err != nil:
		words := strings.Join(strings.Fields(strings.ReplaceAll(complaint.String(), "|", "")), " ")
		return "", fmt.Errorf("is encrypted with SOPS, and `sops` cannot decrypt it (%w): %.600s",
			cmp.Or(context.Cause(ctx), err), words)
	}
	return string(plain), nil
}
