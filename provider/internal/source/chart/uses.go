package chart

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"reflect"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// This file finds the fields that each generated value goes into. A search finds those that hold it as it is. For
// those that hold a hash or a part of it, the chart is rendered with other values.

// object is a document of the latest run, with what is known of its generated values.
type object struct {
	Document
	id     manifest.ID
	fields map[string]field
	// ordinal counts the objects of its kind that its template gives before it.
	ordinal int
	// namedBy has the calls whose values are in its name.
	namedBy []int
	// earlier has its earlier versions, the cluster's first, once they have been read.
	earlier []version
	// isRegenerated is set when its token in `regenerate` is not that of the last successful update.
	isRegenerated bool
}

// use is a field that depends on a generated value.
type use struct {
	object *object
	field  field
	// literal is nil unless the field holds the value as it is.
	literal *literalUse
	// varied is the field with another value, where literal is nil.
	varied field
	// isShared is set when other values go into the field too. Such a use may be one that the value does not have.
	isShared bool
}

// literalUse is one of the generated texts that a field holds.
type literalUse struct {
	// text is the decoding of the field that has them all.
	text  string
	all   []occurrence
	index int
}

// key names the field from one rendering to the next. It is stored.
func (u use) key() string {
	if o := u.object; len(o.namedBy) > 0 {
		return fmt.Sprint(o.Template, " ", o.id.Kind, " ", o.ordinal, " ", u.field.name)
	}
	return u.object.id.String() + " " + u.field.name
}

// asksForRestart reports whether a value is only there to differ from the last one.
func (u use) asksForRestart(call int) bool {
	return u.field.isPodAnnotation() || (u.object.id.Is(manifest.Job) && slices.Contains(u.object.namedBy, call))
}

// uses has those of each call of the latest run, in the order of the calls.
type uses [][]use

func (all uses) add(call int, u use) {
	all[call] = append(all[call], u)
	if u.field.name == nameField {
		u.object.namedBy = append(u.object.namedBy, call)
	}
}

// lasting returns the uses of a call that its value must stay the same for.
func (all uses) lasting(call int) []use {
	return slices.DeleteFunc(slices.Clone(all[call]), func(u use) bool { return u.asksForRestart(call) })
}

func objectsOf(documents []Document, namespace string) (objects []*object) {
	seen := map[[2]string]int{}
	for _, document := range documents {
		o := &object{Document: document, id: document.target(namespace).ID}
		o.ordinal = seen[[2]string{o.Template, o.id.Kind}]
		seen[[2]string{o.Template, o.id.Kind}]++
		if o.id.Is(manifest.CRD) {
			// The rest of it is long, and holds no value.
			document.Tree = nested(value.Path{"spec", "conversion"}, value.At(document.Tree, "spec", "conversion"))
		}
		o.fields = fieldsOf(document.Tree)
		objects = append(objects, o)
	}
	return objects
}

// findLiteralUses searches the objects for the values of the calls.
func findLiteralUses(objects []*object, calls []randomCall) uses {
	index := textIndex{}
	for i, call := range calls {
		if generators[call.Function].isRecoverable() {
			index.add(i, call.Value)
		}
	}
	found := make(uses, len(calls))
	for _, o := range objects {
		for _, f := range sortedFields(o.fields) {
			for _, text := range f.texts {
				all := index.find(text)
				for i, one := range all {
					found.add(one.call, use{object: o, field: f, literal: &literalUse{text, all, i}})
				}
			}
		}
	}
	return found
}

var errUntraceable = errors.New("it does not render with other random values")

// traceUses adds the uses of some calls that no search finds.
//
// Each call gets a code, and each bit of the codes a run in which the calls that have the bit are varied. The runs in
// which a field changes then spell the code of its call. So a thousand calls take thirteen runs.
func (d *draft) traceUses(ctx context.Context, objects []*object, found uses, calls []int) error {
	changed, err := d.fieldsChangedBy(ctx, objects, calls)
	if err != nil || len(changed) == 0 {
		return err
	}
	codes, width := codesFor(len(calls))
	spelled := map[place]uint{}
	onlyRestart := !slices.ContainsFunc(changed, func(u use) bool { return !u.field.isPodAnnotation() })
	if len(calls) == 1 || onlyRestart {
		// It makes no difference which call it is.
		width = 0
		clear(codes)
	}
	for bit := range width {
		var varied []int
		for i, call := range calls {
			if codes[i]&(1<<bit) != 0 {
				varied = append(varied, call)
			}
		}
		some, err := d.fieldsChangedBy(ctx, objects, varied)
		if err != nil {
			return err
		}
		for _, u := range some {
			spelled[u.place()] |= 1 << bit
		}
	}
	for _, u := range changed {
		code := spelled[u.place()]
		u.isShared = len(calls) > 1 && (width == 0 || bits.OnesCount(code) > width/2)
		for i, call := range calls {
			isKnown := func(other use) bool { return other.place() == u.place() }
			if codes[i]&code == codes[i] && !slices.ContainsFunc(found[call], isKnown) {
				found.add(call, u)
			}
		}
	}
	return nil
}

// place identifies a field within one run.
type place struct {
	object *object
	field  string
}

func (u use) place() place { return place{u.object, u.field.name} }

// codesFor returns the shortest codes that have half of their bits set, so that none is a part of another.
func codesFor(count int) (codes []uint, width int) {
	for width = 2; ; width++ {
		codes = nil
		for code := range uint(1) << width {
			if bits.OnesCount(code) == width/2 {
				codes = append(codes, code)
			}
		}
		if len(codes) >= count {
			return codes[:count], width
		}
	}
}

// fieldsChangedBy renders with other values for some calls.
func (d *draft) fieldsChangedBy(ctx context.Context, objects []*object, calls []int) (changed []use, _ error) {
	sent := d.job
	sent.IsProbe, sent.Random = true, randomSource{Offered: offersOf(d.latest.calls)}
	for _, i := range calls {
		call := d.latest.calls[i]
		sent.Random.Offered[call.Position] = offer{Value: value.Vary(value.Hidden{Value: call.Value}, value.Shift)}
	}
	varied, err := d.run(ctx, sent, d.lookups.live)
	if err != nil {
		return nil, err
	}
	if varied.err != nil {
		return nil, errUntraceable
	}
	for i, counterpart := range counterparts(d.latest.documents, varied.documents, d.release.Namespace) {
		if reflect.DeepEqual(objects[i].Tree, counterpart) {
			continue
		}
		others := fieldsOf(counterpart)
		for _, f := range sortedFields(objects[i].fields) {
			other := others[f.name]
			if bothAreFiles := f.isFile && other.isFile; !bothAreFiles && !slices.Equal(f.texts, other.texts) {
				changed = append(changed, use{object: objects[i], field: f, varied: other})
			}
		}
	}
	return changed, nil
}
