package source

import (
	"encoding/base64"
	"errors"
	"regexp"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var errSOPS = errors.New("is encrypted with SOPS, which kubewait does not decrypt; " +
	"decrypt it in the program, and pass the result as a secret")

// sopsValue matches what SOPS puts in the place of a value.
var sopsValue = regexp.MustCompile(`^ENC\[AES256_GCM,data:[^,]*,iv:[^,]*,tag:[^,]*,type:\w+\]\s*$`)

func hasSOPSMetadata(tree any) bool { return sopsValue.MatchString(value.Text(tree, "sops", "mac")) }

// isCiphertext reports whether a marked object is one that SOPS has encrypted, or a Secret that has got such a value.
// An operator's kind with SOPS in its name is decrypted in the cluster.
func isCiphertext(marked map[string]any) bool {
	kind := value.Text(value.Plain(marked["kind"]))
	if hasSOPSMetadata(map[string]any{"sops": value.Plain(marked["sops"])}) {
		return !strings.Contains(strings.ToLower(kind), "sops")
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
