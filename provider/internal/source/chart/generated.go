package chart

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// A generated value belongs to the fields that it goes into, and not to its call. The first run gives each call the
// value that it had last time, which is only a guess. This file then gives it what its fields held before, or else a
// new one.

// generation chooses the values of one draft's calls.
type generation struct {
	*draft
	calls   []randomCall
	objects []*object
	uses    uses
	// chosen has, by position, the calls that are not to generate a new value.
	chosen map[string]offer
	// unclaimed are the calls for which no field had a value.
	unclaimed []int
	// isUntraced is set when the uses of some calls could not be found.
	isUntraced bool
}

// keepGeneratedValues renders again if the latest run has given any field another value than it should have.
func (d *draft) keepGeneratedValues(ctx context.Context) error {
	g := &generation{draft: d, calls: d.latest.calls, chosen: map[string]offer{}}
	if len(g.calls) > 0 {
		if err := g.choose(ctx); err != nil {
			return err
		}
	}
	if allStay := g.addUnclaimed(); !allStay {
		d.job.Random = randomSource{Kept: map[string]any{}, Offered: g.chosen}
		var err error
		if d.latest, err = d.render(ctx); err != nil || d.latest.err != nil {
			return err
		}
	}
	g.keepDerivedTexts()
	g.store()
	return nil
}

func (g *generation) choose(ctx context.Context) error {
	g.objects = objectsOf(g.latest.documents, g.release.Namespace)
	g.uses = findLiteralUses(g.objects, g.calls)
	if err := g.readEarlier(ctx, g.unreadObjects()); err != nil {
		return err
	}
	var unsettled []int
	for i, call := range g.calls {
		if found, ok := g.fromLiteralUses(i); ok {
			g.chosen[call.Position] = found
		} else if len(g.uses.lasting(i)) == 0 || g.isGuess(call) {
			unsettled = append(unsettled, i)
		}
	}
	if len(unsettled) == 0 {
		return nil
	}

	err := g.traceUses(ctx, g.objects, g.uses, unsettled)
	if g.isUntraced = errors.Is(err, errUntraceable); err != nil && !g.isUntraced {
		return err
	}
	if err := g.readEarlier(ctx, g.unreadObjects()); err != nil {
		return err
	}
	for _, i := range unsettled {
		if found, ok := g.fromDerivedUses(i); ok {
			g.chosen[g.calls[i].Position] = found
		}
	}
	g.keepArguments()
	return nil
}

// isGuess reports whether a call has the value that it had in the previous rendering.
func (g *generation) isGuess(call randomCall) bool {
	return g.previous != nil && reflect.DeepEqual(g.previous.Kept[call.Key], call.Value)
}

func (g *generation) unreadObjects() []*object {
	unread := sets.New[*object]()
	for i := range g.calls {
		for _, u := range g.uses.lasting(i) {
			if u.object.earlier == nil {
				unread.Insert(u.object)
			}
		}
	}
	return unread.UnsortedList()
}

// deciding returns the uses whose past a call's value comes from. Those that are regenerated overrule the others.
func (g *generation) deciding(call int) []use {
	lasting := g.uses.lasting(call)
	if slices.ContainsFunc(lasting, func(u use) bool { return u.object.isRegenerated }) {
		return slices.DeleteFunc(lasting, func(u use) bool { return !u.object.isRegenerated })
	}
	return lasting
}

// fromLiteralUses reads a call's value from the cluster, or else from the state.
func (g *generation) fromLiteralUses(call int) (offer, bool) {
	for _, isLive := range []bool{true, false} {
		parts := map[string]string{}
		for _, u := range g.deciding(call) {
			if u.literal == nil {
				continue
			}
			part := u.literal.all[u.literal.index].part
			if _, isListed := parts[part]; !isListed {
				parts[part] = ""
			}
			for _, earlier := range u.object.earlier {
				if earlier.isLive == isLive && parts[part] == "" {
					parts[part] = g.past().textIn(earlier.fields[u.field.name], u, g.calls[call].Function)
				}
			}
		}
		if found, ok := g.valueOfParts(g.calls[call], parts); ok {
			return found, true
		}
	}
	return offer{}, false
}

// valueOfParts puts a value together. parts has each that a field needs, with "" for one that was not found.
func (g *generation) valueOfParts(call randomCall, parts map[string]string) (offer, bool) {
	hasParts := func(whole any) bool {
		for part, text := range parts {
			own := withoutLineEnd(value.Text(whole, value.ParsePath(part)...))
			if own == "" || (text != "" && text != own) {
				return false
			}
		}
		return true
	}
	for _, text := range parts {
		// The state may know more of it, such as the key of a CA.
		if kept, isKnown := g.past().valueWith(text); isKnown && hasParts(kept.value) {
			return kept.offer(), true
		}
	}
	if len(parts) == 0 || slices.Contains(slices.Collect(maps.Values(parts)), "") {
		return offer{}, false
	}
	if text, isWhole := parts[""]; isWhole {
		own := value.Text(call.Value)
		return offer{Value: strings.Replace(own, withoutLineEnd(own), text, 1)}, true
	}
	certificate := map[string]any{"Cert": "", "Key": ""}
	for part, text := range parts {
		certificate[part] = text + "\n"
	}
	return offer{Value: certificate}, true
}

// fromDerivedUses returns the value that the state has for a field which does not show it.
func (g *generation) fromDerivedUses(index int) (offer, bool) {
	call := g.calls[index]
	// An object with a generated name cannot be found by that name.
	derived := slices.DeleteFunc(g.deciding(index), func(u use) bool {
		return (u.literal != nil && len(u.object.namedBy) == 0) || u.object.isRegenerated
	})
	if slices.ContainsFunc(derived, func(u use) bool { return !u.isShared }) {
		derived = slices.DeleteFunc(derived, func(u use) bool { return u.isShared })
	}
	for _, u := range derived {
		owners := g.past().byField[u.key()]
		isOwn := func(kept keptValue) bool { return kept.call == call.Key }
		if g.isGuess(call) && (slices.ContainsFunc(owners, isOwn) || g.wasUsedUnrecorded(u)) {
			return call.offer(), true
		}
		if len(owners) == 1 && !u.isShared && functionIn(owners[0].call) == call.Function {
			return owners[0].offer(), true
		}
	}
	return offer{}, false
}

// wasUsedUnrecorded is for a rendering that does not say where its values went. It reports whether the guess is the
// best that there is for a field: it gives the same text, or the old text could not be kept without it.
func (g *generation) wasUsedUnrecorded(u use) bool {
	if g.previous.Fields != nil {
		return false
	}
	return slices.ContainsFunc(u.object.earlier, func(earlier version) bool {
		was, existed := earlier.fields[u.field.name]
		_, _, canBeKept := u.replacement(u.field, was)
		return existed && (slices.Equal(was.texts, u.field.texts) || !canBeKept)
	})
}

// keepArguments keeps each value that a kept one was made from, such as the CA of a certificate.
func (g *generation) keepArguments() {
	index := textIndex{}
	for i, call := range g.calls {
		index.add(i, call.Value)
	}
	for _, call := range slices.Backward(g.calls) {
		if !reflect.DeepEqual(g.chosen[call.Position].Value, call.Value) {
			continue
		}
		value.Leaves(call.Arguments, func(_ value.Path, text string) {
			for _, found := range index.find(text) {
				argument := g.calls[found.call]
				isRegenerated := slices.ContainsFunc(g.uses[found.call], func(u use) bool {
					return u.object.isRegenerated
				})
				if _, isChosen := g.chosen[argument.Position]; !isChosen && !isRegenerated {
					g.chosen[argument.Position] = argument.offer()
				}
			}
		})
	}
}

// addUnclaimed lets a call with no past keep the value that it has, where that is new or harmless. It reports whether
// every call then does.
func (g *generation) addUnclaimed() (allStay bool) {
	allStay = true
	for i, call := range g.calls {
		if _, isChosen := g.chosen[call.Position]; !isChosen {
			onlyRestarts := len(g.uses.lasting(i)) == 0
			if !g.isGuess(call) || len(g.uses[i]) == 0 || (onlyRestarts && g.isReplay) {
				g.chosen[call.Position] = call.offer()
			}
			g.unclaimed = append(g.unclaimed, i)
		}
		allStay = allStay && reflect.DeepEqual(g.chosen[call.Position].Value, call.Value)
	}
	return allStay
}

// store notes the values for the next rendering. One that goes into nothing is retired.
func (g *generation) store() {
	byPosition := map[string]int{}
	for i, call := range g.calls {
		byPosition[call.Position] = i
	}
	g.job.Random = randomSource{Kept: map[string]any{}, Offered: offersOf(g.latest.calls)}
	g.kept, g.fields = map[string]any{}, map[string][]string{}
	arguments := textIndex{}
	for _, call := range slices.Backward(g.latest.calls) {
		g.job.Random.Kept[call.Key] = call.Value
		i, isKnown := byPosition[call.Position]
		isArgument := false
		value.Leaves(call.Value, func(_ value.Path, text string) {
			isArgument = isArgument || len(arguments.find(text)) > 0
		})
		if isKnown && len(g.uses[i]) == 0 && !g.isUntraced && !isArgument {
			continue
		}
		g.kept[call.Key] = call.Value
		arguments.add(0, call.Arguments)
		if isKnown {
			keys := sets.New[string]()
			for _, u := range g.uses.lasting(i) {
				keys.Insert(u.key())
			}
			g.fields[call.Key] = sets.List(keys)
		}
	}
}
