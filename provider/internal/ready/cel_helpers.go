package ready

import (
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// subjectVariable carries the object to the helpers. No user can spell it.
const subjectVariable = "@subject"

type subjectValue struct {
	ref.Val
	subject subject
}

// helpers declares condition(type), condition(type, status) and loadBalancerAddress().
// Each is a macro that passes the object as a hidden first argument.
func helpers() []cel.EnvOption {
	macro := func(name string, arguments int) cel.Macro {
		expand := func(build cel.MacroExprFactory, _ ast.Expr, args []ast.Expr) (ast.Expr, *cel.Error) {
			return build.NewCall(name, append([]ast.Expr{build.NewIdent(subjectVariable)}, args...)...), nil
		}
		return cel.GlobalMacro(name, arguments, expand)
	}
	return []cel.EnvOption{
		cel.Macros(macro("condition", 1), macro("condition", 2), macro("loadBalancerAddress", 0)),
		cel.Function("condition",
			cel.Overload("condition_type", []*cel.Type{cel.DynType, cel.StringType}, cel.BoolType,
				cel.BinaryBinding(func(object, kind ref.Val) ref.Val {
					return hasCondition(object, kind, types.String("True"))
				})),
			cel.Overload("condition_type_status",
				[]*cel.Type{cel.DynType, cel.StringType, cel.StringType}, cel.BoolType,
				cel.FunctionBinding(func(args ...ref.Val) ref.Val { return hasCondition(args[0], args[1], args[2]) }))),
		cel.Function("loadBalancerAddress",
			cel.Overload("load_balancer_address", []*cel.Type{cel.DynType}, cel.StringType,
				cel.UnaryBinding(loadBalancerAddress))),
	}
}

// hasCondition implements condition(). It has no answer without current conditions, so that its negation is no evidence
// either.
func hasCondition(object, kindValue, status ref.Val) ref.Val {
	s := object.(subjectValue).subject
	kind := kindValue.Value().(string)
	if len(s.conditions()) == 0 {
		return types.NewErrFromString(s.describeCondition(kind))
	}
	if lag := s.conditionLag(kind); lag != "" {
		return types.NewErrFromString(lag)
	}
	found, ok := s.condition(kind)
	return types.Bool(ok && found.is(status.Value().(string)))
}

func loadBalancerAddress(object ref.Val) ref.Val {
	if address := object.(subjectValue).subject.address(); address != "" {
		return types.String(address)
	}
	return types.NewErrFromString(noAddress)
}

const noAddress = "it has no load balancer address yet"

// address reads a Service, an Ingress or a Gateway.
func (s subject) address() string {
	for _, list := range []any{s.field("status", "loadBalancer", "ingress"), s.field("status", "addresses")} {
		entries, _ := list.([]any)
		for _, entry := range entries {
			fields, _ := entry.(map[string]any)
			for _, key := range []string{"hostname", "ip", "value"} {
				if address, _ := fields[key].(string); address != "" {
					return address
				}
			}
		}
	}
	return ""
}
