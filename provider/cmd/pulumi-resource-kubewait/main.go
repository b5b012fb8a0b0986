// Command pulumi-resource-kubewait is the plugin that Pulumi starts.
package main

import "github.com/pulumi-kubewait/pulumi-kubewait/provider"

func main() { provider.Serve() }
