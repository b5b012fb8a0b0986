// Command pulumi-kubewait is the plugin as `pulumi package add` builds it. For a folder or a git URL,
// Pulumi wants package main beside PulumiPlugin.yaml.
package main

import "github.com/pulumi-kubewait/pulumi-kubewait/provider"

func main() { provider.Serve() }
