package inventory

import "strings"

// Digests are keyed hashes of all that decides how an object is applied.
type Digests struct {
	// Manifest is of the manifest as it is stored, and so of no decrypted value.
	Manifest string
	// Bindings is of the live bindings' values, and Configuration of what restarts the Pods. Either may be "".
	Bindings, Configuration string
}

// IsZero reports whether nothing is known to have been applied.
func (d Digests) IsZero() bool { return d == Digests{} }

// HasLiveValues reports whether the object takes anything from the cluster.
func (d Digests) HasLiveValues() bool { return d.Bindings != "" || d.Configuration != "" }

// String is the form that records and marks hold.
func (d Digests) String() string {
	return strings.TrimRight(d.Manifest+"."+d.Bindings+"."+d.Configuration, ".")
}

// MarshalText writes what String does.
func (d Digests) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads that back.
func (d *Digests) UnmarshalText(text []byte) error {
	var live string
	d.Manifest, live, _ = strings.Cut(string(text), ".")
	d.Bindings, d.Configuration, _ = strings.Cut(live, ".")
	return nil
}
