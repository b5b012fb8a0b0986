package chart

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// shapes are what templates make of a random value.
var shapes = map[string]string{
	"as it is":  "randAlphaNum 24",
	"encoded":   "randAlphaNum 24 | b64enc",
	"hashed":    "randAlphaNum 24 | sha256sum",
	"upper":     "randAlphaNum 24 | upper",
	"cut":       "randAlphaNum 40 | trunc 24",
	"undashed":  `uuidv4 | replace "-" ""`,
	"short":     "randAlpha 7",
	"in a text": `printf "db://admin:%s@host" (randAlphaNum 24 | lower)`,
}

func forEachShape(t *testing.T, test func(t *testing.T, expression string)) {
	t.Parallel()
	for name, expression := range shapes {
		t.Run(name, func(t *testing.T) { test(t, "{{ "+expression+" | quote }}") })
	}
}

func users(names ...any) fields { return fields{"users": names} }

func TestAValueFollowsItsFieldAndIsNeverInherited(t *testing.T) {
	forEachShape(t, func(t *testing.T, password string) {
		p := newProject(t, map[string]string{"templates/users.yaml": "{{ range .Values.users }}\n---\n" +
			configMap("{{ . }}", "password: "+password) + "{{ end }}"})
		p.release.Values = users("alice", "bob", "carol")
		first := p.deploy()
		p.release.Values = users("dave", "carol", "alice")
		second := p.deploy()
		p.Equal(first["alice"], second["alice"])
		p.Equal(first["carol"], second["carol"])
		p.release.Values = users("dave", "bob")
		third := p.deploy()
		p.Equal(second["dave"], third["dave"])
		for _, name := range []string{"alice", "bob", "carol"} {
			p.NotEqual(dataOf(first, name), dataOf(second, "dave"))
			p.NotEqual(dataOf(first, name), dataOf(third, "bob"), "a value that was retired has come back")
		}
	})
}

func TestAValueOutlivesEitherTheStateOrTheCluster(t *testing.T) {
	forEachShape(t, func(t *testing.T, password string) {
		p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "one: "+password, "two: "+password)})
		first := p.deploy()
		p.renderer.Previous = nil
		p.Equal(first, p.deploy(), "it comes from the cluster")
		p.cluster.objects = nil
		p.Equal(first, p.upgrade(), "it comes from the state")
		p.cluster.objects, p.release.Name = nil, "renamed"
		p.Equal(dataOf(first, "a"), dataOf(p.deploy(), "a"))
		p.cluster.objects, p.renderer.IsReplacement = nil, true
		p.Equal(dataOf(first, "a"), dataOf(p.deploy(), "a"))
		p.Equal([]string{"one", "two"}, secretKeys(p.render(), "a"))
	})
}

func TestAnOverriddenValueIsRetired(t *testing.T) {
	forEachShape(t, func(t *testing.T, password string) {
		password = strings.Replace(password, "| quote", "| coalesce .Values.own | quote", 1)
		p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "password: "+password)})
		leaked := dataOf(p.deploy(), "a")
		p.release.Values = fields{"own": "own"}
		p.deploy()
		p.Empty(p.renderer.Previous["shop"].Kept)
		p.release.Values = nil
		p.NotEqual(leaked, dataOf(p.deploy(), "a"))
	})
}

// A rendering of state format 2 has its values by their call, and does not say where they went.
func TestTheValuesOfARenderingWithNoFieldsCarryOver(t *testing.T) {
	forEachShape(t, func(t *testing.T, password string) {
		p := newProject(t, map[string]string{
			"templates/a.yaml":   configMap("a", "a: "+password, `n: "{{ randInt 0 999 }}"`),
			"templates/tls.yaml": certificates,
		})
		first := p.deploy()
		p.renderer.Previous["shop"].Fields, p.cluster.objects = nil, nil
		p.Equal(first, p.upgrade())
		p.Equal(first, p.upgrade())
	})
}

func TestEntriesOfOneFieldKeepTheirOwnValues(t *testing.T) {
	t.Parallel()
	for name, entry := range map[string]string{
		"lines":          "{{ . }}={{ randAlphaNum 20 }}",
		"the name after": "{{ randAlphaNum 20 }},{{ . }}",
		"a list in YAML": "- password: {{ randAlphaNum 20 }}\n    username: {{ . }}",
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "file: |",
				"{{- range .Values.users }}", "  "+strings.ReplaceAll(entry, "\n", "\n  "), "{{- end }}")})
			passwords := func() (found []string) {
				for _, word := range alphanumeric.FindAllString(dataOf(p.deploy(), "a")["file"], -1) {
					if len(word) == 20 {
						found = append(found, word)
					}
				}
				return found
			}
			p.release.Values = users("alice", "bob", "carol")
			first := passwords()
			p.release.Values = users("carol", "dave", "alice")
			second := passwords()
			p.Equal([]string{first[2], first[0]}, []string{second[0], second[2]})
			p.NotContains(first, second[1])
		})
	}
}

func TestAValueStaysWhileTheTextAroundItChanges(t *testing.T) {
	forEachShape(t, func(t *testing.T, password string) {
		text := strings.Replace(password, "| quote", `| printf "%s:%s@%s" .Values.user .Values.host | quote`, 1)
		text = strings.Replace(text, "%s:%s@%s", "%[1]s:%[3]s@%[2]s", 1)
		p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "url: "+text)})
		p.release.Values = fields{"user": "admin", "host": "one"}
		first := dataOf(p.deploy(), "a")["url"]
		p.renderer.Previous = nil
		p.deploy()
		p.release.Values = fields{"user": "root", "host": "two"}
		want := "root" + strings.TrimPrefix(strings.TrimSuffix(first, "one"), "admin") + "two"
		p.Equal(want, dataOf(p.deploy(), "a")["url"])
	})
}

func TestACAThatNoFieldHoldsStaysWithItsCertificate(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": `{{ $ca := genCA "ca" 365 }}` +
		configMap("a", `cert: {{ (genSignedCert "web" nil nil 365 $ca).Cert | b64enc }}`,
			`hash: {{ htpasswd "admin" (randAlphaNum 20) }}`)})
	first := p.deploy()
	p.Equal(first, p.upgrade())
	p.Equal(first, p.upgrade())
}

func workload(kind, name, annotation string) string {
	return "apiVersion: batch/v1\nkind: " + kind + "\nmetadata:\n  name: " + name +
		"\nspec:\n  template:\n    metadata:\n      annotations:\n        roll: " + annotation + "\n"
}

func TestAValueThatOnlyAsksForARestartIsNewAtEachUpgrade(t *testing.T) {
	t.Parallel()
	hashedToo := "{{ $v := randAlpha 9 }}" + workload("Job", "j", "{{ $v }}") + "---\n" +
		configMap("a", "a: {{ sha1sum $v }}")
	for template, isNew := range map[string]bool{
		workload("Deployment", "web", "{{ randAlphaNum 5 | quote }}"):      true,
		workload("Deployment", "web", "{{ randNumeric 12 | quote }}"):      true,
		workload("Deployment", "web", "{{ randAlphaNum 12 | sha256sum }}"): true,
		workload("Job", "migrate-{{ randAlphaNum 8 | lower }}", "x"):       true,
		workload("Deployment", "web-{{ randAlpha 8 | lower }}", "x"):       false,
		hashedToo: false,
	} {
		t.Run("", func(t *testing.T) {
			p := newProject(t, map[string]string{"templates/a.yaml": template})
			first := p.deploy()
			p.Equal(first, p.deploy(), "nothing has changed")
			p.renderer.Outdated = []string{"shop"}
			p.Equal(first, p.deploy(), "a refresh is no upgrade")
			p.renderer.Outdated = nil
			p.Equal(isNew, fmt.Sprint(first) != fmt.Sprint(p.upgrade()), template)
		})
	}
}

func TestANewTokenRegeneratesOnce(t *testing.T) {
	t.Parallel()
	for name, expression := range map[string]string{
		"generated": "randAlphaNum 20",
		"hashed":    "randAlphaNum 20 | sha256sum",
		"looked up": `dig "data" "password" (randAlphaNum 20) (lookup "v1" "ConfigMap" "prod" "db")`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, map[string]string{"templates/a.yaml": "{{ $v := " + expression + " }}" +
				configMap("db\n  namespace: prod", "password: '{{ $v }}'") + "---\n" +
				configMap("app", "url: db://{{ $v }}@host", "own: a{{ randAlphaNum 20 }}")})
			first := p.deploy()
			saved := p.renderer.Previous
			p.release.Regenerate = map[string]string{"ConfigMap/db": "2026-12"}
			second := p.deploy()
			p.NotEqual(dataOf(first, "db"), dataOf(second, "db"))
			p.Contains(dataOf(second, "app")["url"], dataOf(second, "db")["password"])
			p.Equal(dataOf(first, "app")["own"], dataOf(second, "app")["own"])

			p.renderer.Previous = saved
			p.Equal(value.Plain(second), value.Plain(p.deploy()), "as after an update that has failed")
			p.release.Regenerate = nil
			p.Equal(dataOf(second, "db"), dataOf(p.deploy(), "db"))
			p.release.Regenerate = map[string]string{"Secret/db": "1"}
			p.ErrorContains(p.try().Err, "`regenerate` names Secret/db, which the chart does not render")
		})
	}
}

func TestAValueOfAnotherLengthIsKeptOrNamed(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": configMap("a", "key: a{{ randAlphaNum 16 }}")})
	first := p.deploy()
	p.write("templates/a.yaml", configMap("a", "key: a{{ randAlphaNum 32 }}"))
	p.Equal(first, p.deploy())
	p.Equal(first, p.upgrade())
	p.renderer.Previous = nil
	p.Contains(strings.Join(p.try().Warnings, "\n"), "data.key gets a new random value")
}

func TestNoCodeIsAPartOfAnother(t *testing.T) {
	for count, want := range map[int]int{1: 2, 2: 2, 3: 3, 100: 9, 1000: 13} {
		codes, width := codesFor(count)
		require.Equal(t, want, width)
		require.Len(t, slices.Compact(codes), count)
		require.False(t, slices.ContainsFunc(codes, func(code uint) bool { return bits.OnesCount(code) != width/2 }))
	}
}

func TestARefreshFindsOnlyWhatOthersHaveChanged(t *testing.T) {
	p := newProject(t, map[string]string{"templates/a.yaml": configMap("own\n  namespace: prod",
		`password: {{ dig "data" "password" (randAlpha 20) (lookup "v1" "ConfigMap" "prod" "own") }}`,
		`theirs: '{{ dig "data" "a" "" (lookup "v1" "ConfigMap" "prod" "theirs") }}'`,
		`at: '{{ now.UnixNano }} {{ .Release.Revision }} {{ .Capabilities.KubeVersion.Minor }}'`)})
	refresh := func() bool {
		differs, err := p.renderer.Previous["shop"].HasOtherAnswers(t.Context(), p.cluster)
		p.NoError(err)
		p.renderer.Outdated = slices.Collect(maps.Keys(p.renderer.Previous))
		return differs
	}
	theirs := func(data fields) {
		metadata := fields{"name": "theirs", "namespace": "prod"}
		p.cluster.objects = append(p.cluster.objects, fields{"kind": "ConfigMap", "metadata": metadata, "data": data})
	}
	first := p.deploy()
	p.False(refresh())

	theirs(fields{"unread": "x"})
	p.True(refresh())
	p.Equal(first, p.deploy(), "the chart gives the same, so this is no upgrade")

	value.Fields(p.cluster.objects[0], "data")["password"] = "rotated"
	p.True(refresh())
	p.Equal("rotated", dataOf(p.deploy(), "own")["password"])
	p.Equal(2, p.renderer.Previous["shop"].Revision)

	theirs(fields{"a": "x"})
	p.True(refresh())
	p.Equal("x", dataOf(p.deploy(), "own")["theirs"])
}
