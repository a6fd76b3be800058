package resources

import "encoding/json"

// Convert copies between two types with the same JSON form, such as an API type and its apply configuration.
func Convert[To, From any](from From) (To, error) {
	var to To
	data, err := json.Marshal(from)
	if err != nil {
		return to, err
	}
	err = json.Unmarshal(data, &to)
	return to, err
}
