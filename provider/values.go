package provider

import (
	"math"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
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
	for key, value := range properties.All {
		fields[key] = toValue(value)
	}
	return fields
}

func toValue(value property.Value) any {
	return manifest.HideIf(value.Secret(), toBareValue(value))
}

func toBareValue(value property.Value) any {
	switch {
	case value.IsNull():
		return nil
	case value.IsComputed():
		return manifest.Unknown{}
	case value.IsBool():
		return value.AsBool()
	case value.IsString():
		return value.AsString()
	case value.IsNumber():
		if number := value.AsNumber(); number == math.Trunc(number) && math.Abs(number) < math.MaxInt64 {
			return int64(number)
		}
		return value.AsNumber()
	case value.IsResourceReference():
		return toValue(value.AsResourceReference().ID)
	case value.IsArray():
		items := make([]any, value.AsArray().Len())
		for i, item := range value.AsArray().All {
			items[i] = toValue(item)
		}
		return items
	case value.IsMap():
		fields := toTree(value.AsMap())
		if number, err := strconv.ParseInt(manifest.Text(fields[int64Key]), 10, 64); err == nil && len(fields) == 1 {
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

func toProperty(value any, exact bool) property.Value {
	switch value := value.(type) {
	case manifest.Hidden:
		return toProperty(value.Value, exact).WithSecret(true)
	case manifest.Unknown:
		return property.New(property.Computed)
	case bool:
		return property.New(value)
	case string:
		return property.New(value)
	case float64:
		return property.New(value)
	case int64:
		if exact && (value > largestExactInteger || value < -largestExactInteger) {
			return toProperty(tree{int64Key: strconv.FormatInt(value, 10)}, exact)
		}
		return property.New(float64(value))
	case []any:
		items := make([]property.Value, len(value))
		for i, item := range value {
			items[i] = toProperty(item, exact)
		}
		return property.New(property.NewArray(items))
	case tree:
		fields := make(map[string]property.Value, len(value))
		for key, field := range value {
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
		outputs[name] = manifest.Unknown{}
	}
	return toOutputs(outputs)
}
