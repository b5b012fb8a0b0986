package provider

import (
	"math"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// tree is a property map as marked JSON.
type tree = map[string]any

// Pulumi's numbers are float64, so a larger integer from YAML text travels as {"$int64": "digits"}.
const (
	largestExactInteger = 1 << 53
	int64Key            = "$int64"
)

// foreignValue is an asset or an archive, which no input takes.
type foreignValue struct{}

func toTree(properties property.Map) tree {
	fields := make(tree, properties.Len())
	for key, node := range properties.All {
		fields[key] = toValue(node)
	}
	return fields
}

func toValue(node property.Value) any {
	return value.HideIf(node.Secret(), toBareValue(node))
}

func toBareValue(node property.Value) any {
	switch {
	case node.IsNull():
		return nil
	case node.IsComputed():
		return value.Unknown{}
	case node.IsBool():
		return node.AsBool()
	case node.IsString():
		return node.AsString()
	case node.IsNumber():
		if number := node.AsNumber(); number == math.Trunc(number) && math.Abs(number) < math.MaxInt64 {
			return int64(number)
		}
		return node.AsNumber()
	case node.IsResourceReference():
		return toValue(node.AsResourceReference().ID)
	case node.IsArray():
		items := make([]any, node.AsArray().Len())
		for i, item := range node.AsArray().All {
			items[i] = toValue(item)
		}
		return items
	case node.IsMap():
		fields := toTree(node.AsMap())
		if number, err := strconv.ParseInt(value.Text(fields[int64Key]), 10, 64); err == nil && len(fields) == 1 {
			return number
		}
		return fields
	}
	return foreignValue{}
}

// toInputs keeps every integer exact, since the inputs come back to be applied.
func toInputs(fields tree) property.Map { return toProperty(fields, true).AsMap() }

// toOutputs gives programs ordinary numbers.
func toOutputs(fields tree) property.Map { return toProperty(fields, false).AsMap() }

func toProperty(node any, exact bool) property.Value {
	switch node := node.(type) {
	case value.Hidden:
		return toProperty(node.Value, exact).WithSecret(true)
	case value.Unknown:
		return property.New(property.Computed)
	case bool:
		return property.New(node)
	case string:
		return property.New(node)
	case float64:
		return property.New(node)
	case int64:
		if exact && (node > largestExactInteger || node < -largestExactInteger) {
			return toProperty(tree{int64Key: strconv.FormatInt(node, 10)}, exact)
		}
		return property.New(float64(node))
	case []any:
		items := make([]property.Value, len(node))
		for i, item := range node {
			items[i] = toProperty(item, exact)
		}
		return property.New(property.NewArray(items))
	case tree:
		fields := make(map[string]property.Value, len(node))
		for key, field := range node {
			fields[key] = toProperty(field, exact)
		}
		return property.New(property.NewMap(fields))
	}
	return property.Value{}
}

// unknownOutputs is the preview of a resource whose wait is going to run.
func unknownOutputs(names []string) property.Map {
	outputs := tree{}
	for _, name := range names {
		outputs[name] = value.Unknown{}
	}
	return toOutputs(outputs)
}
