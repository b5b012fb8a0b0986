package redact

import (
	"encoding/base64"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func FuzzRedactor(f *testing.F) {
	f.Add("hunter2-hunter2", "password=", " is wrong")
	f.Add("postgres://app:p%40ss\"word@db/shop", "\"", "\n")
	f.Add("postgres://app:%20%20%20%20%20%20@db/shop", "", "")
	f.Fuzz(func(t *testing.T, secret, before, after string) {
		// A shorter one may come about again beside a mask, and a part of the mask cannot be hidden by it.
		if len(strings.TrimSpace(secret)) < 8 || strings.ContainsAny(secret, "[]") || !utf8.ValidString(secret) {
			return
		}
		redactor := New(value.Hidden{Value: secret})
		quoted := strconv.Quote(secret)
		for _, form := range []string{
			secret, quoted[1 : len(quoted)-1], url.QueryEscape(secret),
			base64.StdEncoding.EncodeToString([]byte(secret)),
		} {
			require.NotContains(t, redactor.Redact(before+form+after), form)
		}
	})
}
