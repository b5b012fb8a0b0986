package ready

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// countNames pairs the names for how many there are with the names for how many there should be.
type countNames struct{ have, want []string }

var usualCounts = []countNames{
	{
		[]string{"readyReplicas", "availableReplicas", "replicasReady", "healthyReplicas", "ready"},
		[]string{"replicas", "desiredReplicas", "size", "desired", "total"},
	},
	{[]string{"numberReady", "numberAvailable"}, []string{"desiredNumberScheduled"}},
	{[]string{"currentHealthy"}, []string{"desiredHealthy", "expectedMachines"}},
}

// countedNouns are things that should all be ready. Addresses and bytes are not: to be available is to be unused.
var countedNouns = strings.Fields(`agents brokers clusters components controllers daemons deployments gateways
	instances machines members nodes pods proxies replicas servers shards workers`)

var (
	readyCount = regexp.MustCompile(
		`^(?:ready|available|healthy|online)([A-Z]\w*)$|^(\w+)(?:Ready|Available|Healthy|Online)$`)
	fraction       = regexp.MustCompile(`^(\d+) ?/ ?(\d+)$`)
	versionNumbers = regexp.MustCompile(`\d+(?:\.\d+)+`)
)

// countsToCompare adds to the usual names those made of a noun, such as readyShards with shards or totalShards.
func (s section) countsToCompare() []countNames {
	all := slices.Clone(usualCounts)
	for _, key := range s.keys() {
		match := readyCount.FindStringSubmatch(key)
		if match == nil {
			continue
		}
		noun := match[1] + match[2]
		lower, upper := strings.ToLower(noun[:1])+noun[1:], strings.ToUpper(noun[:1])+noun[1:]
		if lower != "replicas" && slices.Contains(countedNouns, lastWord(noun)) {
			want := []string{
				"desired" + upper, "desiredReady" + upper, "expected" + upper, lower, "total" + upper, lower + "Total",
			}
			all = append(all, countNames{[]string{key}, want})
		}
	}
	return all
}

// countEvidence compares how many are ready with how many are wanted.
func (s section) countEvidence() (all []evidence) {
	if s.isRun {
		// That its workers are up says nothing of its outcome, and they are gone when it has ended.
		return nil
	}
	for _, names := range s.countsToCompare() {
		want, stated := s.wanted(names.want)
		for _, key := range names.have {
			if have, ok := integer(s.fields[key]); ok && stated {
				all = append(all, s.compares(key, have, want))
				break
			}
		}
	}
	if len(all) == 0 && !s.hasReady && s.number("replicas") > 0 && s.fields["updatedReplicas"] != nil {
		// These are a Deployment's counts, which leave out readyReplicas at zero.
		all = append(all, s.lacks("readyReplicas"))
	}
	for _, key := range s.keys() {
		if hasWord(key, "ready", "replicas") || (hasWord(key, "available") && !s.hasReady) {
			all = append(all, s.fractionEvidence(key)...)
		}
	}
	return all
}

func (s section) compares(key string, have, want int64) evidence {
	return evidence{have >= want, fmt.Sprintf("%s.%s is %d of %d", s.path, key, have, want)}
}

// fractionEvidence reads a field such as "2/3". Beside a Ready condition, "0/0" is taken to be what was asked for.
func (s section) fractionEvidence(key string) []evidence {
	text, _ := s.fields[key].(string)
	match := fraction.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	return []evidence{s.says(match[1] == match[2] && (match[2] != "0" || s.hasReady), key)}
}

// rolloutEvidence finds the signs that a change has not reached every replica.
func (s section) rolloutEvidence() (all []evidence) {
	if s.hasReady {
		return nil
	}
	total := max(s.number("replicas"), s.number("desiredNumberScheduled"))
	for _, key := range s.keys() {
		count, isCount := integer(s.fields[key])
		switch {
		case !isCount:
		case strings.HasPrefix(key, "updated") && count < total && !s.holdsSomeBack():
			all = append(all, s.compares(key, count, total))
		case count > 0 && hasWord(key, "unavailable", "unready", "unhealthy") && !hasWord(key, "max"):
			all = append(all, s.says(false, key))
		}
	}
	for _, pair := range [][2]string{
		{"currentVersion", "desiredVersion"}, {"currentVersion", "targetVersion"}, {"version", "targetVersion"},
		{"currentRevision", "updateRevision"},
	} {
		have, _ := s.fields[pair[0]].(string)
		want, _ := s.fields[pair[1]].(string)
		if have != "" && want != "" && have != want && !s.holdsSomeBack() {
			all = append(all, evidence{false, s.says(false, pair[0]).text + ", and " + s.says(false, pair[1]).text})
		}
	}
	if want := s.text("spec", "version"); s.isTop() && isAnotherVersion(s.text("status", "version"), want) {
		all = append(all, evidence{false, s.says(false, "version").text + ", and spec.version is " + s.show(want)})
	}
	return all
}

// isAnotherVersion compares the numbers that both versions give, so that v8.0 fits 8.0.4-ent and "latest" fits any.
func isAnotherVersion(have, want string) bool {
	have, want = versionNumbers.FindString(have), versionNumbers.FindString(want)
	return have != "" && want != "" && !strings.HasPrefix(have+".", want+".") && !strings.HasPrefix(want+".", have+".")
}

func (s section) number(key string) int64 {
	number, _ := integer(s.fields[key])
	return number
}

// wanted returns how many there should be. It prefers the spec, since a zero in the status may only mean that nothing
// has been made yet.
func (s section) wanted(names []string) (int64, bool) {
	for _, name := range names {
		if want, stated := integer(s.field("spec", name)); stated && s.isTop() {
			return want, true
		}
		if want, stated := integer(s.fields[name]); stated && (want > 0 || s.isTop()) {
			return max(want, 1), true
		}
	}
	return 0, false
}

// holdsSomeBack is true for a rollout that is meant to leave some replicas as they are.
func (s section) holdsSomeBack() bool {
	for _, partition := range []any{
		s.field("spec", "updateStrategy", "partition"),
		s.field("spec", "updateStrategy", "rollingUpdate", "partition"),
	} {
		if partition != nil && partition != int64(0) {
			return true
		}
	}
	return s.text("spec", "updateStrategy", "type") == "OnDelete"
}
