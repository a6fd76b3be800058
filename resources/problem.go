package resources

import "fmt"

// Problem is an error that a person must act on or wait out. It becomes a False condition.
type Problem struct { //nolint:errname // It is named for what users see.
	// Reason is one of the API's reasons.
	Reason  string
	Message string
}

func (p *Problem) Error() string { return p.Message }

// Problemf makes a Problem. Its message should name the cause and what to do.
func Problemf(reason, format string, args ...any) error {
	return &Problem{Reason: reason, Message: fmt.Sprintf(format, args...)}
}
