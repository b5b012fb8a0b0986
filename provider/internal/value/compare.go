package value

import "reflect"

// Compare calls visit for each place where two marked trees differ. What one of them lacks is nil there.
// A secret counts as one value, since its keys are secret too.
func Compare(path Path, before, after any, visit func(path Path, before, after any)) {
	beforeFields, wasMap := before.(map[string]any)
	afterFields, isMap := after.(map[string]any)
	beforeItems, wasList := before.([]any)
	afterItems, isList := after.([]any)
	switch {
	case wasMap && isMap:
		for key, field := range beforeFields {
			Compare(path.With(key), field, afterFields[key], visit)
		}
		for key, field := range afterFields {
			if _, compared := beforeFields[key]; !compared {
				Compare(path.With(key), nil, field, visit)
			}
		}
	case wasList && isList:
		for i := range max(len(beforeItems), len(afterItems)) {
			Compare(path.With(i), At(before, i), At(after, i), visit)
		}
	case !reflect.DeepEqual(before, after):
		visit(path, before, after)
	}
}
