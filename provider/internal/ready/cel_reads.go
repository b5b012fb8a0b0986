package ready

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
)

// reads is what an expression looks at, kept so that a message can say what was there.
type reads struct {
	variables  []string
	paths      []fieldPath
	conditions []string
}

// fieldPath holds string keys and int64 indexes.
type fieldPath []any

func (p fieldPath) String() string {
	var text strings.Builder
	for _, element := range p {
		if key, ok := element.(string); ok {
			text.WriteString("." + key)
		} else {
			fmt.Fprintf(&text, "[%v]", element)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

// functionNamespaces are the prefixes of library functions, which look like variables in sets.contains(a, b).
var functionNamespaces = []string{"base64", "format", "ip", "lists", "optional", "sets", "strings"}

func findReads(parsed *ast.AST, env *cel.Env) reads {
	var found reads
	declared := map[string]bool{}
	for _, variable := range env.Variables() {
		declared[variable.Name()] = true
	}
	local := map[string]bool{subjectVariable: true}
	inLongerPath := map[int64]bool{}
	ast.PreOrderVisit(parsed.Expr(), ast.NewExprVisitor(func(expr ast.Expr) {
		switch expr.Kind() {
		case ast.ComprehensionKind:
			loop := expr.AsComprehension()
			local[loop.IterVar()], local[loop.IterVar2()], local[loop.AccuVar()] = true, true, true
		case ast.IdentKind:
			name := expr.AsIdent()
			if _, isType := env.CELTypeProvider().FindIdent(name); isType {
				return
			}
			if !declared[name] && !strings.HasPrefix(name, "@") {
				declared[name] = true
				found.variables = append(found.variables, name)
			}
		case ast.CallKind:
			if call := expr.AsCall(); call.FunctionName() == "condition" && len(call.Args()) > 1 {
				if kind, ok := literal(call.Args()[1]).(string); ok {
					found.conditions = append(found.conditions, kind)
				}
			}
		}
		if !inLongerPath[expr.ID()] {
			found.addPath(pathOf(expr, inLongerPath), local)
		}
	}))
	return found
}

func (r *reads) addPath(path fieldPath, local map[string]bool) {
	if len(path) == 0 {
		return
	}
	root := path[0].(string)
	if local[root] || (len(path) == 1 && slices.Contains(functionNamespaces, root)) {
		return
	}
	if path[0] == "self" {
		path = path[1:]
	}
	if len(path) > 0 && !slices.ContainsFunc(r.paths, func(known fieldPath) bool { return slices.Equal(known, path) }) {
		r.paths = append(r.paths, path)
	}
}

// accessOperators are the calls that a[b], a[?b] and a.?b are parsed into.
var accessOperators = []string{operators.Index, operators.OptIndex, operators.OptSelect}

// pathOf returns the path of a chain such as status.nodes[0].name, and nil for any other expression.
func pathOf(expr ast.Expr, inLongerPath map[int64]bool) fieldPath {
	var operand ast.Expr
	var element any
	switch {
	case expr.Kind() == ast.IdentKind:
		return fieldPath{expr.AsIdent()}
	case expr.Kind() == ast.SelectKind:
		operand = expr.AsSelect().Operand()
		element = expr.AsSelect().FieldName()
	case expr.Kind() == ast.CallKind && slices.Contains(accessOperators, expr.AsCall().FunctionName()):
		operand = expr.AsCall().Args()[0]
		element = literal(expr.AsCall().Args()[1])
	}
	if element == nil {
		return nil
	}
	path := pathOf(operand, inLongerPath)
	if path == nil {
		return nil
	}
	inLongerPath[operand.ID()] = true
	return append(path, element)
}

func literal(expr ast.Expr) any {
	if expr.Kind() != ast.LiteralKind {
		return nil
	}
	switch value := expr.AsLiteral().Value().(type) {
	case string, int64:
		return value
	}
	return nil
}

func (r reads) describe(s subject) string {
	var parts []string
	for _, path := range r.paths {
		if slices.Equal(path, fieldPath{"status", "conditions"}) && len(s.conditions()) > 0 {
			for _, condition := range s.conditions() {
				parts = append(parts, condition.kind+"="+condition.status)
			}
		} else if description, _ := s.describe(path); !slices.Contains(parts, description) {
			parts = append(parts, description)
		}
	}
	for _, kind := range r.conditions {
		parts = append(parts, s.describeCondition(kind))
	}
	return strings.Join(parts, ", ")
}

func (r reads) explainError(s subject, err error) string {
	for _, path := range r.paths {
		if _, missing := s.describe(path); missing {
			return r.describe(s)
		}
	}
	if s.isSecret() {
		return "it cannot be evaluated yet"
	}
	if errors.Is(err, errNoSuchCondition) {
		return join(": ", err.Error(), r.describe(s))
	}
	return err.Error()
}

// describe says what is at a path, or where the path ends and what is there in its place.
func (s subject) describe(path fieldPath) (description string, missing bool) {
	var value any = s.Object
	for i, element := range path {
		parent := value
		found := false
		switch element := element.(type) {
		case string:
			fields, _ := parent.(map[string]any)
			value, found = fields[element]
		case int64:
			items, _ := parent.([]any)
			found = element >= 0 && element < int64(len(items))
			if found {
				value = items[element]
			}
		}
		if found {
			continue
		}
		owner := path[:i].String()
		contents := "is " + s.show(parent)
		if i == 0 {
			owner = "the object"
		}
		if fields, _ := parent.(map[string]any); len(fields) > 0 {
			contents = "has: " + strings.Join(slices.Sorted(maps.Keys(fields)), ", ")
		}
		return fmt.Sprintf("%s is missing (%s %s)", path[:i+1], owner, contents), true
	}
	return fmt.Sprintf("%s is %s", path, s.show(value)), false
}
