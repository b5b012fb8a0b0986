package resources

import (
	"crypto/rand"
	"strings"
)

// RunIDOutput is new after each create or update that succeeds. A wait that only observes takes it in `triggers`,
// and so runs again whenever this resource has.
const RunIDOutput = "runId"

// NewRunID returns a value for it.
func NewRunID() string { return strings.ToLower(rand.Text()) }
