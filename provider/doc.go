// Package provider translates Pulumi's calls for internal/engine, and does nothing else. Packages resources, stored,
// program and connection know the properties, the state, the rest of the program and the provider's settings.
//
// The lifecycle works on raw property maps and not through pulumi-go-provider's infer package, which
// only writes the schema. Its codec moves the marker of a deeply nested secret to a sibling, turns
// unknowns into zero values, and replaces every resource when a credential changes.
//
// Both resources share one lifecycle. Check validates the inputs and puts them in a checked form,
// from which any later call can rebuild the plan. Diff asks for a replacement only when a
// WaitForResource becomes another object, so that protect and retainOnDelete hold for the old one.
package provider
