package chart

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// randomCall is what one call of a random function returned.
type randomCall struct {
	Function string
	// Key names the call well enough for a guess at its last value: its template, function and arguments, and how
	// many calls that share those came before it.
	Key string
	// Position names it among the runs of one rendering, in which its arguments may differ.
	Position string
	// Value is a string, a number, or a certificate as a map with Cert and Key.
	Value     any
	Arguments []any
}

// functionIn and argumentsIn return those parts of a call's key. The arguments are a digest.
func functionIn(key string) string  { return wordFromEnd(key, 3) }
func argumentsIn(key string) string { return wordFromEnd(key, 2) }

func wordFromEnd(text string, count int) string {
	words := strings.Split(text, " ")
	return words[max(len(words)-count, 0)]
}

// offer is a value for the call at some position.
type offer struct {
	Value any
	// Arguments is the digest of those that it was generated for, or "" where those do not matter or are not known.
	Arguments string
}

// offer returns one that gives the call its value again.
func (c randomCall) offer() offer { return offer{Value: c.Value, Arguments: argumentsIn(c.Key)} }

func offersOf(calls []randomCall) map[string]offer {
	offers := map[string]offer{}
	for _, call := range calls {
		offers[call.Position] = call.offer()
	}
	return offers
}

// fits reports whether a call may return what is offered.
func (o offer) fits(call randomCall, now time.Time) bool {
	switch g := generators[call.Function]; {
	case o.Value == nil || isRunningOut(o.Value, now):
		return false
	case o.Arguments == argumentsIn(call.Key):
		return true
	case g.fits != nil:
		return g.fits(call.Arguments, o.Value, now)
	}
	return o.Arguments == ""
}

// randomSource says what the random functions return, where they are not to generate a new value.
type randomSource struct {
	// Kept has the values of earlier renderings, by key.
	Kept map[string]any
	// Offered has values by position. One goes before what is kept, if it fits the call.
	Offered map[string]offer
}

// errNoCAKey comes of a CA that was recovered from the cluster, which holds only its certificate.
var errNoCAKey = errors.New("the key of the CA is not known")

// interceptor stands between templates and the random functions, in the worker.
type interceptor struct {
	source randomSource
	// isProbe has whatever is offered fit.
	isProbe bool
	// template is the one that is being executed.
	template   string
	counts     map[string]int
	calls      []randomCall
	lacksCAKey bool
}

func newInterceptor(source randomSource, isProbe bool) *interceptor {
	return &interceptor{source: source, isProbe: isProbe, counts: map[string]int{}}
}

// functions returns each random function with its own signature.
func (d *interceptor) functions() template.FuncMap {
	originals, functions := sprig.TxtFuncMap(), template.FuncMap{}
	for name := range generators {
		original := reflect.ValueOf(originals[name])
		functions[name] = reflect.MakeFunc(original.Type(), func(arguments []reflect.Value) []reflect.Value {
			return d.call(name, original, arguments)
		}).Interface()
	}
	if d.isProbe {
		// A varied certificate is not a valid one.
		functions["buildCustomCert"] = func(certificate, key string) any {
			fields := map[string]any{"Cert": decoded(certificate), "Key": decoded(key)}
			return resultsOf(reflect.TypeOf(originals["buildCustomCert"]), fields)[0].Interface()
		}
	}
	return functions
}

func (d *interceptor) call(name string, original reflect.Value, arguments []reflect.Value) []reflect.Value {
	var plain []any
	for _, argument := range arguments {
		plain = append(plain, asJSON(argument))
	}
	site := d.template + " " + name
	next := randomCall{
		Function:  name,
		Arguments: plain,
		Key:       d.number(site + " " + download.Digest(encodeTree(map[string]any{"": plain}))[:16]),
		Position:  d.number(site),
	}
	offered, kept := d.source.Offered[next.Position], d.source.Kept[next.Key]
	switch {
	case (d.isProbe && offered.Value != nil) || offered.fits(next, time.Now()):
		next.Value = offered.Value
	case kept != nil && !isRunningOut(kept, time.Now()):
		next.Value = kept
	case slices.ContainsFunc(plain, isCAWithoutKey):
		d.lacksCAKey = true
		// The engine turns it into the template's error.
		panic(errNoCAKey)
	default:
		results := generate(name, original, arguments)
		if len(results) > 1 && !results[1].IsNil() {
			return results
		}
		next.Value = asJSON(results[0])
	}
	d.calls = append(d.calls, next)
	return resultsOf(original.Type(), next.Value)
}

// generate calls a random function. It never gives a text with a space at either end, which YAML or `trim` would drop:
// the fields of such a value could not be found by a search, and the cluster's value would not be recovered.
func generate(name string, original reflect.Value, arguments []reflect.Value) []reflect.Value {
	for {
		results := original.Call(arguments)
		if text := results[0].String(); name != "randAscii" || text == strings.TrimSpace(text) {
			return results
		}
	}
}

// number returns a name with how many times it has been asked for.
func (d *interceptor) number(name string) string {
	d.counts[name]++
	return fmt.Sprint(name, " ", d.counts[name])
}

// asJSON returns an argument or a result as a JSON value.
func asJSON(given reflect.Value) (plain any) {
	// These are strings, numbers, lists of them, and structs of strings.
	encoded, _ := json.Marshal(given.Interface())
	_ = json.Unmarshal(encoded, &plain)
	return plain
}

// resultsOf returns a JSON value as the result of a function, with no error. Sprig's certificate type is private.
func resultsOf(function reflect.Type, plain any) []reflect.Value {
	result := reflect.New(function.Out(0))
	// asJSON made the value from one of this type.
	encoded, _ := json.Marshal(plain)
	_ = json.Unmarshal(encoded, result.Interface())
	results := []reflect.Value{result.Elem()}
	if function.NumOut() > 1 {
		results = append(results, reflect.Zero(function.Out(1)))
	}
	return results
}

func isCAWithoutKey(argument any) bool {
	return value.Text(argument, "Cert") != "" && value.Text(argument, "Key") == ""
}

// decoded returns what a base64 text stands for, or "".
func decoded(text string) string {
	content, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return ""
	}
	return string(content)
}
