package apply

import (
	"reflect"

	"k8s.io/apimachinery/pkg/util/sets"
)

// exactFields change meaning when anything is added inside them.
var exactFields = sets.New("selector", "rules", "subjects")

// contains compares two JSON values. A false "differs" costs one apply that stores nothing.
func contains(have, want any) bool {
	switch want := want.(type) {
	case nil:
		return true
	case map[string]any:
		fields, _ := have.(map[string]any)
		for name, value := range want {
			if !contains(fields[name], value) || exactFields.Has(name) && !contains(value, fields[name]) {
				return false
			}
		}
		return true
	case []any:
		items, _ := have.([]any)
		if len(items) != len(want) {
			return false
		}
		for i := range want {
			if !contains(items[i], want[i]) {
				return false
			}
		}
		return true
	default:
		// The server leaves zero values out.
		return have == want || have == nil && reflect.ValueOf(want).IsZero()
	}
}
