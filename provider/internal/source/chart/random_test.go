package chart

import (
	"encoding/base64"
	"maps"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/Masterminds/sprig/v3"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var certificates = `{{ $ca := genCA "ca" 365 }}` +
	`{{ $tls := genSignedCert "web" nil (list (.Values.host | default "web")) 365 $ca }}` +
	configMap("tls", "ca: {{ $ca.Cert | b64enc }}", "cert: {{ $tls.Cert | b64enc }}", "key: {{ $tls.Key | b64enc }}")

var passwords = `{{ $password := randAlphaNum 20 }}` + configMap("passwords",
	"plain: a{{ $password }}", "twice: {{ randAscii 12 | b64enc | b64enc }}", "lower: a{{ randAlpha 12 | lower }}",
	`url: db://{{ uuidv4 }}:{{ randNumeric 9 }}{{ randAlpha 9 }}@host`, "hash: {{ htpasswd \"admin\" $password }}")

func TestEachRandomFunctionOfTheEngineIsKnown(t *testing.T) {
	looksRandom := regexp.MustCompile(`^(rand|gen[A-Z]|uuid|shuffle|bcrypt|htpasswd|encrypt)`)
	for name := range sprig.TxtFuncMap() {
		_, isKnown := generators[name]
		require.Equal(t, isKnown, looksRandom.MatchString(name), name)
	}
}

func TestAnUpgradeKeepsEveryRandomValue(t *testing.T) {
	p := newProject(t, map[string]string{
		"templates/passwords.yaml": passwords, "templates/tls.yaml": certificates,
		"templates/others.yaml": configMap("others", `number: "{{ randInt 0 1000000000 }}"`,
			`hashed: a{{ randAlphaNum 20 | sha256sum }}`, `sealed: {{ encryptAES "key" "text" }}`,
			`key: {{ genPrivateKey "ecdsa" | b64enc }}`),
	})
	first := p.deploy()
	p.cluster.objects = nil
	p.write("templates/zz.yaml", configMap("new", "a: a{{ randAlphaNum 20 }}"))
	second := p.deploy()
	p.NotEqual(dataOf(first, "passwords")["plain"], dataOf(second, "new")["a"])
	delete(second, "new")
	p.Equal(first, second)
}

func TestACallWithOtherArgumentsGetsANewValue(t *testing.T) {
	p := newProject(t, map[string]string{
		"templates/tls.yaml": certificates,
		"templates/a.yaml":   configMap("a", `hash: {{ bcrypt (toString .Values.host) }}`),
	})
	first := p.deploy()
	p.release.Values = fields{"host": "renamed"}
	second := p.deploy()
	p.NotEqual(dataOf(first, "a"), dataOf(second, "a"))
	p.Equal(dataOf(first, "tls")["ca"], dataOf(second, "tls")["ca"])
	p.Equal([]string{"renamed"}, parseCertificate(fields{"Cert": decoded(dataOf(second, "tls")["cert"])}).DNSNames)
}

func TestAValueStaysWithItsFieldWhenItsCallMoves(t *testing.T) {
	users := configMap("users", "{{- range .Values.users }}", "{{ . }}: a{{ randAlphaNum 20 }}", "{{- end }}")
	p := newProject(t, map[string]string{"templates/users.yaml": users})
	p.release.Values = fields{"users": []any{"b", "c"}}
	first := dataOf(p.deploy(), "users")

	p.release.Values = fields{"users": []any{"a", "b", "c"}}
	second := dataOf(p.deploy(), "users")
	p.NotContains(slices.Collect(maps.Values(first)), second["a"])
	first["a"] = second["a"]
	p.Equal(first, second)

	p.write("templates/users.yaml", "")
	p.write("templates/moved.yaml", users)
	p.Equal(first, dataOf(p.deploy(), "users"))
}

func TestANewCallNeverGetsAValueThatHasMovedAway(t *testing.T) {
	users := configMap("users", "{{- range .Values.users }}", "{{ . }}: a{{ randAlphaNum 20 }}", "{{- end }}")
	p := newProject(t, map[string]string{"templates/users.yaml": users})
	p.release.Values = fields{"users": []any{"a", "b"}}
	first := dataOf(p.deploy(), "users")
	p.release.Values = fields{"users": []any{"b"}}
	p.deploy()

	p.release.Values = fields{"users": []any{"b", "c"}}
	last := dataOf(p.deploy(), "users")
	p.Equal(first["b"], last["b"])
	p.NotEqual(last["b"], last["c"])
}

func TestAValueThatAFailedUpdateGaveANewObjectStaysWhenCallsMove(t *testing.T) {
	p := newProject(t, map[string]string{"templates/users.yaml": "{{ range .Values.users }}\n---\n" +
		configMap("{{ . }}", "password: a{{ randAlphaNum 20 }}") + "{{ end }}"})
	p.release.Values = fields{"users": []any{"b"}}
	p.deploy()
	saved := p.renderer.Previous

	p.release.Values = fields{"users": []any{"a", "b"}}
	applied := p.deploy()
	p.renderer.Previous = saved
	p.Equal(applied, p.deploy())
}

func TestAValueKeepsItsCapitalsWhenItAlsoLandsInLowerCase(t *testing.T) {
	for name, use := range map[string]string{"as it is": "$value", "hashed": "sha256sum $value"} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, map[string]string{"templates/a.yaml": "{{ $value := randAlpha 40 }}" +
				configMap("a", "id: {{ lower $value }}", "password: a{{ "+use+" }}")})
			first := p.deploy()
			p.Equal(first, p.upgrade())
			if use == "$value" {
				p.renderer.Previous = nil
				p.Equal(first, p.deploy(), "it is recovered from the cluster")
			}
		})
	}
}

func TestValuesAreRecoveredFromTheReleasesLiveObjects(t *testing.T) {
	p := newProject(t, map[string]string{
		"templates/passwords.yaml": passwords,
		"templates/tls.yaml":       certificates,
		"templates/secret.yaml": "{apiVersion: v1, kind: Secret, metadata: {name: s}, " +
			"stringData: {a: a{{ randAlpha 9 }} }}",
	})
	first := p.deploy()
	p.renderer.Previous = nil
	p.Equal(first, p.deploy())
	p.cluster.objects = nil
	p.Equal(first, p.upgrade(), "what was recovered is kept")

	p.release.Values = fields{"host": "renamed"}
	renewed := dataOf(p.deploy(), "tls")
	p.NotEqual(dataOf(first, "tls")["ca"], renewed["ca"], "the key of the old CA was never in the cluster")
	signed := parseCertificate(fields{"Cert": decoded(renewed["cert"])})
	p.NoError(signed.CheckSignatureFrom(parseCertificate(fields{"Cert": decoded(renewed["ca"])})))
}

// One in fifty of Sprig's values has a space at an end.
func TestEveryValueOfRandAsciiIsRecovered(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "{{- range until 300 }}",
		"whole{{ . }}: {{ randAscii 12 | b64enc }}", "trimmed{{ . }}: {{ randAscii 12 | trim | b64enc }}",
		"{{- end }}")})
	first := p.deploy()
	p.renderer.Previous = nil
	p.Equal(first, p.deploy())
}

func TestTheSpacesAtTheEndsOfALiveValueArePartOfIt(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "a: {{ randAscii 12 | quote }}")})
	p.renderer.Adopt = true
	for i, rotated := range []string{" 0123456789 ", "abcdefghijk ", "ABCDEFGHIJKL"} {
		p.cluster.objects = []any{
			fields{"kind": "ConfigMap", "metadata": fields{"name": "a"}, "data": fields{"a": rotated}},
		}
		p.release.Values = fields{"upgrade": i}
		p.Equal(rotated, dataOf(p.deploy(), "a")["a"])
	}
}

func TestNothingIsRecoveredFromSomeoneElsesObjectWithoutAdopt(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "a: a{{ randAlpha 6 }}")})
	p.cluster.objects = []any{
		fields{"kind": "ConfigMap", "metadata": fields{"name": "a"}, "data": fields{"a": "atheirs"}},
	}
	p.NotEqual("atheirs", dataOf(p.render(), "a")["a"])
	p.renderer.Adopt = true
	p.Equal("atheirs", dataOf(p.render(), "a")["a"])
}

func TestACertificateIsRenewedInTheLastTenthOfItsLife(t *testing.T) {
	p := newProject(t, map[string]string{"templates/tls.yaml": certificates})
	p.deploy()
	offered := fields{"Cert": decoded(dataOf(p.render(), "tls")["ca"])}
	for days, isKept := range map[time.Duration]bool{0: true, 320: true, 335: false, 400: false} {
		then := time.Now().Add(days * 24 * time.Hour)
		p.Equal(isKept, !isRunningOut(offered, then), days)
		p.Equal(isKept, isCertificateFor([]any{"ca", 365.0}, offered, then), days)
	}
}

func TestAChecksumOfGeneratedValuesChangesOnlyWithThem(t *testing.T) {
	p := newProject(t, map[string]string{
		"templates/_data.tpl": `{{ define "data" }}{ user: {{ .Values.user | default "admin" | b64enc }}, password: ` +
			`{{ dig "data" "password" (randAlphaNum 20 | b64enc) (lookup "v1" "Secret" "prod" "login") }} }{{ end }}`,
		"templates/secret.yaml": `{apiVersion: v1, kind: Secret, metadata: {name: login}, ` +
			`data: {{ include "data" . }} }`,
		"templates/web.yaml": `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: ` +
			`{metadata: {annotations: {checksum: "{{ include "data" . | cat .Values.key | sha256sum }}" } } } } }`,
	})
	p.release.Values = fields{"key": value.Hidden{Value: "one"}}
	first := p.deploy()
	p.Equal(first, p.upgrade())
	p.renderer.Previous, p.renderer.Adopt = nil, true
	for _, object := range p.cluster.objects {
		delete(value.Fields(object, "metadata"), "annotations")
	}
	p.Equal(value.Plain(first), value.Plain(p.deploy()), "as in a takeover from a tool that leaves no marks of Helm's")

	p.release.Values["key"] = value.Hidden{Value: "two"}
	rotated := p.deploy()
	p.NotEqual(first["web"], rotated["web"], "it covers a secret that no object has")

	p.release.Values["user"] = "root"
	changed := p.deploy()
	p.NotEqual(rotated["web"], changed["web"])
	p.Equal(dataOf(first, "login")["password"], dataOf(changed, "login")["password"])
	p.Equal(base64.StdEncoding.EncodeToString([]byte("root")), dataOf(changed, "login")["user"])
}
