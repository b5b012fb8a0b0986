package ready

import (
	"errors"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

// In plain CEL, all() over an empty list is true. So conditions.filter(...).all(...), the form that Flux's health
// checks use, would hold for a condition that is not there. A predicate makes that "not yet", as for a missing field.

// nonEmptyFunction passes a list on, and has no answer for an empty one. No user can spell it.
const nonEmptyFunction = "@nonEmpty"

var errNoSuchCondition = errors.New("no condition passes its filter")

func declareNonEmpty() cel.EnvOption {
	list := cel.ListType(cel.TypeParamType("T"))
	return cel.Function(nonEmptyFunction,
		cel.Overload("non_empty_list", []*cel.Type{list}, list, cel.UnaryBinding(func(items ref.Val) ref.Val {
			if items.(traits.Sizer).Size() == types.IntZero {
				return types.WrapErr(errNoSuchCondition)
			}
			return items
		})))
}

// requireFilteredConditions wraps in nonEmptyFunction each filtered list of conditions that all() goes through.
func requireFilteredConditions(parsed *ast.AST) {
	build := ast.NewExprFactory()
	id := ast.MaxID(parsed)
	ast.PostOrderVisit(parsed.Expr(), ast.NewExprVisitor(func(expr ast.Expr) {
		if !isAll(expr) {
			return
		}
		loop := expr.AsComprehension()
		if list := loop.IterRange(); isFilter(list) && isConditions(list) {
			id++
			expr.SetKindCase(build.NewComprehensionTwoVar(expr.ID(), build.NewCall(id, nonEmptyFunction, list),
				loop.IterVar(), loop.IterVar2(), loop.AccuVar(), loop.AccuInit(),
				loop.LoopCondition(), loop.LoopStep(), loop.Result()))
		}
	}))
}

// isAll recognises what all() is parsed into: the only loop that starts from true.
func isAll(expr ast.Expr) bool {
	return expr.Kind() == ast.ComprehensionKind && expr.AsComprehension().AccuInit().AsLiteral() == types.True
}

// isFilter recognises what filter() and map() are parsed into: a loop that starts from a list.
func isFilter(expr ast.Expr) bool {
	return expr.Kind() == ast.ComprehensionKind && expr.AsComprehension().AccuInit().Kind() == ast.ListKind
}

// isConditions reports whether a list comes from a field named conditions.
func isConditions(expr ast.Expr) bool {
	if isFilter(expr) {
		return isConditions(expr.AsComprehension().IterRange())
	}
	switch call := expr.AsCall(); call.FunctionName() {
	case "orValue", "value":
		return isConditions(call.Target())
	case operators.Index, operators.OptIndex, operators.OptSelect:
		return literal(call.Args()[1]) == "conditions"
	}
	return expr.AsSelect().FieldName() == "conditions"
}
