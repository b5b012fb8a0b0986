package ready

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/interpreter"
	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/cel/environment"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Expression is compiled CEL. Its variables are the object's top-level fields, and `self`.
type Expression struct {
	program  cel.Program
	reads    reads
	isSecret bool
	// decodes gives the expression a Secret's data as text.
	decodes bool
}

// baseEnvironment brings the Kubernetes libraries and their cost limit.
var baseEnvironment = sync.OnceValues(func() (*cel.Env, error) {
	base := environment.MustBaseEnvSet(version.MajorMinor(1, 37)).NewExpressionsEnv()
	options := append(helpers(), declareNonEmpty(),
		ext.Encoders(), cel.Variable("self", cel.DynType), cel.Variable(subjectVariable, cel.DynType))
	return base.Extend(options...)
})

// ParseExpression compiles CEL of any result type.
func ParseExpression(text string) (*Expression, error) { return compile(text, false) }

// AsSecret returns an expression whose paths stay out of messages.
func (e Expression) AsSecret() *Expression {
	e.isSecret = true
	return &e
}

// DecodingSecrets returns an expression whose value reads a Secret's data as text, and not as base64.
func (e Expression) DecodingSecrets() *Expression {
	e.decodes = true
	return &e
}

func compile(text string, boolean bool) (*Expression, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("is empty")
	}
	if len(text) > value.MaxExpressionLength {
		return nil, value.ErrTooLong
	}
	base, err := baseEnvironment()
	if err != nil {
		return nil, err
	}
	parsed, issues := base.Parse(text)
	if issues.Err() != nil {
		return nil, positioned(issues)
	}
	reads := findReads(parsed.NativeRep(), base)
	if boolean {
		requireFilteredConditions(parsed.NativeRep())
	}
	var variables []cel.EnvOption
	for _, name := range reads.variables {
		variables = append(variables, cel.Variable(name, cel.DynType))
	}
	env, err := base.Extend(variables...)
	if err != nil {
		return nil, err
	}
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		return nil, positioned(issues)
	}
	if output := checked.OutputType(); boolean && output.Kind() != types.BoolKind && output.Kind() != types.DynKind {
		return nil, fmt.Errorf("at line 1, column 1: the result is %s, not a boolean", output)
	}
	program, err := env.Program(checked)
	return &Expression{program: program, reads: reads}, err
}

func positioned(issues *cel.Issues) error {
	first := issues.Errors()[0]
	return fmt.Errorf("at line %d, column %d: %s", first.Location.Line(), first.Location.Column()+1, first.Message)
}

// activation resolves variables without copying the object.
type activation struct{ subject }

func (a activation) Parent() interpreter.Activation { return nil }

func (a activation) ResolveName(name string) (any, bool) {
	switch name {
	case "self":
		return a.Object, true
	case subjectVariable:
		return subjectValue{types.NullValue, a.subject}, true
	}
	value, ok := a.Object[name]
	return value, ok
}

// evaluate runs the expression. With no value yet it returns nil, and a result that says why.
func (e *Expression) evaluate(s subject) (ref.Val, result) {
	value, _, err := e.program.Eval(activation{s})
	if _, tooCostly := errors.AsType[interpreter.EvalCancelledError](err); tooCostly {
		return nil, result{broken: true, seen: "is over the cost limit"}
	}
	if err != nil {
		return nil, result{seen: e.reads.explainError(s, err)}
	}
	if optional, ok := value.(*types.Optional); ok {
		value = types.NullValue
		if optional.HasValue() {
			value = optional.GetValue()
		}
	}
	if value == types.NullValue {
		return nil, result{seen: e.reads.describe(s)}
	}
	return value, result{}
}

func (e *Expression) test(s subject) result {
	value, outcome := e.evaluate(s)
	if value == nil {
		return outcome
	}
	holds, isBoolean := value.(types.Bool)
	if !isBoolean {
		return result{broken: true, seen: "gives " + value.Type().TypeName() + ", not a boolean"}
	}
	return result{holds: bool(holds), seen: e.reads.describe(s)}
}

func (e *Expression) value(s subject) (any, result) {
	if e.decodes && s.kind() == "Secret" {
		s.Unstructured = withDecodedData(s.Unstructured)
		e = e.AsSecret()
	}
	value, outcome := e.evaluate(s)
	if value == nil && e.isSecret && !outcome.broken {
		return nil, result{}
	}
	if value == nil {
		return nil, outcome
	}
	native, err := value.ConvertToNative(reflect.TypeFor[*structpb.Value]())
	if err != nil {
		return nil, result{broken: true, seen: "gives " + value.Type().TypeName() + ", which JSON cannot hold"}
	}
	return native.(*structpb.Value).AsInterface(), result{holds: true}
}
