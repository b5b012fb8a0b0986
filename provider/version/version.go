// Package version is the one source of the version. It imports nothing.
package version

// Current is in the source and not in a linker flag, since Pulumi passes none when it builds the plugin from a git URL.
const Current = "0.1.0"
