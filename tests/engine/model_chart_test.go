package engine

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// A generated password stays while its Secret does, and is never shown.

const (
	// toGenerate is what the chart replaces with a password.
	toGenerate = "TO-GENERATE"
	// othersPassword is one that the chart could have generated.
	othersPassword = "PasswordOfOthers"
)

// maybeChart writes a chart for one sequence in four, and returns its folder or "". It generates a value for each
// object, so the call that makes the password changes its position as objects come and go.
func (m *model) maybeChart() string {
	if m.random.IntN(4) > 0 {
		return ""
	}
	m.WriteFile("chart/Chart.yaml", "apiVersion: v2\nname: model\nversion: 1.0.0\n")
	m.WriteFile("chart/templates/objects.yaml", fmt.Sprintf(
		"{{ range .Values.objects }}\n---\n{{ toJson . | replace %q (randAlphaNum 16) }}\n{{ end }}\n", toGenerate))
	return m.Path("chart")
}

func (p *pool) isInChart(number int) bool {
	return p.chart != "" && number >= containers && !isInYAML(number)
}

func passwordOf(secret *unstructured.Unstructured) string {
	if plain, isGiven := tree.At(secret.Object, "stringData", "password").(string); isGiven {
		return plain
	}
	encoded, _ := tree.At(secret.Object, "data", "password").(string)
	// What is not base64 is refused by the server.
	decoded, _ := base64.StdEncoding.DecodeString(encoded)
	return string(decoded)
}

// checkPasswordStays judges a write before it lands.
func (o *oracle) checkPasswordStays(w write) {
	if w.applied == nil || o.pool.objects[w.number].kind != secretKind {
		return
	}
	password, live := passwordOf(w.applied), o.cluster.live(w.number)
	if live != nil && o.objects[w.number].holder == thisStack && password != passwordOf(live) {
		o.errorf("the password of %s changes from %q to %q", label(w.number), passwordOf(live), password)
	}
	if password != "" && !slices.Contains(o.passwords, password) {
		o.passwords = append(o.passwords, password)
	}
}

// checkPasswordsAreHidden follows a command.
func (m *model) checkPasswordsAreHidden(err error) {
	if len(m.oracle.passwords) == 0 {
		return
	}
	shown := fmt.Sprint(err, m.plainState(), m.said())
	for _, password := range m.oracle.passwords {
		if strings.Contains(shown, password) {
			m.errorf("the password %q is in the state, the output or the error", password)
		}
	}
}

// mayOpenKeptData reports whether an object is the chart's Secret, and some of the chart's storage is still there.
func (o *oracle) mayOpenKeptData(number int) bool {
	isLeft := func(storage int) bool { return o.cluster.live(storage) != nil }
	return o.pool.objects[number].kind == secretKind && (isLeft(theCache) || isLeft(theStatefulSet))
}
