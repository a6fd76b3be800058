package pki

import (
	"time"

	"hearth.dev/hearth/api/v1alpha1"
)

// Validity is how long the leaf certificates that the spec asks for last.
func Validity(spec v1alpha1.Certificates) time.Duration { return NewIssuer(spec, time.Time{}).validity }
