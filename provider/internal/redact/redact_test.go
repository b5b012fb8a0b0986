package redact

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestTheRedactorKnowsEachFormInWhichAServerEchoesAValue(t *testing.T) {
	const password, certificate = `p"a<s>s\word`, "-----BEGIN KEY-----\nsecond-line\n"
	redactor := New(map[string]any{
		"plain": "visible", "short": value.Hidden{Value: "1"},
		"deep": []any{value.Hidden{Value: map[string]any{
			"a": password,
			"b": base64.StdEncoding.EncodeToString([]byte(certificate)),
		}}},
	})
	for _, echoed := range []string{
		password, `p\"a\u003cs\u003es\\word`,
		fmt.Sprintf("%q", password), fmt.Sprintf("%q", fmt.Sprintf("%q", password)),
		base64.StdEncoding.EncodeToString([]byte(password)), certificate, "second-line",
	} {
		require.Regexp(t, `^visible 1 [\\"]*\[secret\][\\"=]*$`, redactor.Redact("visible 1 "+echoed))
	}
}

func TestTheRedactorLearnsLaterAndRemovesTheLongestSecretWhole(t *testing.T) {
	redactor := New(value.Hidden{Value: "hunter"})
	require.Equal(t, "[secret]2000", redactor.Redact("hunter2000"))
	redactor.Learn(value.Hidden{Value: "hunter2000"})
	require.Equal(t, "[secret]", redactor.Redact("hunter2000"))
	require.True(t, redactor.Finds(tree{"a": []any{"the hunter"}}))
	require.False(t, redactor.Finds(tree{"a": "prey"}))
}

func TestASecretIsMaskedInsideLongerBase64(t *testing.T) {
	const password = "Canary-7Qx9?Zk41>"
	redactor := New(value.Hidden{Value: password})
	for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.URLEncoding} {
		for _, around := range []string{"a:%s", "ab:%s", "app:%s", "%s@db", "a:%s@db"} {
			encoded := encoding.EncodeToString(fmt.Appendf(nil, around, password))
			left := strings.Replace(redactor.Redact(encoded), value.Mask, "", 1)
			require.LessOrEqual(t, len(left), len(encoded)-len(password)*4/3+1, around)
		}
	}
}

func TestAPasswordInsideASecretIsMaskedAlone(t *testing.T) {
	for _, secret := range []string{
		"postgres://app:hunter%2B2@db/shop", "app:hunter+2@tcp(db)/shop", "https://db/shop?user=app&password=hunter+2",
		"host=db password=hunter+2 dbname=shop", "Server=db;Pwd=hunter+2;", `{"user": "app", "api_token": "hunter+2"}`,
		"db:\n  password: 'hunter+2'\n", base64.StdEncoding.EncodeToString([]byte("redis://:hunter+2@db")),
	} {
		redacted := New(value.Hidden{Value: secret}).Redact("app at db/shop: bad hunter+2, or hunter%2B2")
		require.Equal(t, "app at db/shop: bad [secret], or [secret]", redacted, secret)
	}
}

type tree = map[string]any
