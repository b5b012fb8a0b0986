// Package properties converts between Pulumi's property maps and marked JSON trees.
package properties

import (
	"math"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Pulumi's numbers are float64, so a larger integer from YAML text travels as {"$int64": "digits"}.
const (
	largestExactInteger = 1 << 53
	int64Key            = "$int64"
)

// Unsupported stands for an asset or an archive, which no input takes.
type Unsupported struct{}

// Tree converts a property map, and keeps each secret and unknown mark on its own value.
func Tree(from property.Map) map[string]any {
	fields := make(map[string]any, from.Len())
	for key, given := range from.All {
		fields[key] = toValue(given)
	}
	return fields
}

func toValue(given property.Value) any {
	return value.HideIf(given.Secret(), toBareValue(given))
}

func toBareValue(given property.Value) any {
	switch {
	case given.IsNull():
		return nil
	case given.IsComputed():
		return value.Unknown{}
	case given.IsBool():
		return given.AsBool()
	case given.IsString():
		return given.AsString()
	case given.IsNumber():
		number := given.AsNumber()
		if number == math.Trunc(number) && math.Abs(number) < math.MaxInt64 {
			return int64(number)
		}
		return number
	case given.IsResourceReference():
		return toValue(given.AsResourceReference().ID)
	case given.IsArray():
		items := make([]any, given.AsArray().Len())
		for i, item := range given.AsArray().All {
			items[i] = toValue(item)
		}
		return items
	case given.IsMap():
		fields := Tree(given.AsMap())
		number, err := strconv.ParseInt(value.Text(fields[int64Key]), 10, 64)
		if err == nil && len(fields) == 1 {
			return number
		}
		return fields
	}
	return Unsupported{}
}

// Inputs converts checked inputs. It keeps every integer exact, since the inputs come back to be applied.
func Inputs(fields map[string]any) property.Map { return toProperty(fields, true).AsMap() }

// Outputs converts outputs. It gives programs ordinary numbers.
func Outputs(fields map[string]any) property.Map { return toProperty(fields, false).AsMap() }

func toProperty(given any, exact bool) property.Value {
	switch given := given.(type) {
	case value.Hidden:
		return toProperty(given.Value, exact).WithSecret(true)
	case value.Unknown:
		return property.New(property.Computed)
	case bool:
		return property.New(given)
	case string:
		return property.New(given)
	case float64:
		return property.New(given)
	case int64:
		if exact && (given > largestExactInteger || given < -largestExactInteger) {
			return toProperty(map[string]any{int64Key: strconv.FormatInt(given, 10)}, exact)
		}
		return property.New(float64(given))
	case []any:
		items := make([]property.Value, len(given))
		for i, item := range given {
			items[i] = toProperty(item, exact)
		}
		return property.New(property.NewArray(items))
	case map[string]any:
		fields := make(map[string]property.Value, len(given))
		for key, field := range given {
			fields[key] = toProperty(field, exact)
		}
		return property.New(property.NewMap(fields))
	}
	return property.Value{}
}
