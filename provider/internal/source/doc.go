// Package source reads files, text, kustomizations and inline objects into one set of objects, with bindings filled in.
package source
