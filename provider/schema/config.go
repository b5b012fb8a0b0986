package schema

import "github.com/pulumi/pulumi-go-provider/infer"

// Config is the provider's configuration.
type Config struct {
	Kubeconfig        *string `pulumi:"kubeconfig,optional" provider:"secret"`
	Context           *string `pulumi:"context,optional"`
	Namespace         *string `pulumi:"namespace,optional"`
	ClusterIdentifier *string `pulumi:"clusterIdentifier,optional"`
	DeleteUnreachable *bool   `pulumi:"deleteUnreachable,optional"`
	Parallelism       *int    `pulumi:"parallelism,optional"`
	PodLogs           *bool   `pulumi:"podLogs,optional"`
}

// Annotate implements infer.Annotated.
func (c *Config) Annotate(a infer.Annotator) {
	describe(a, &c,
		"How kubewait reaches a cluster. Only OperatorSecret reads the settings of the Kubernetes provider, so "+
			"give both the same ones.",
		`new kubewait.Provider("prod", { kubeconfig })`)
	describe(a, &c.Kubeconfig,
		"The contents of a kubeconfig, or its path. When unset, KUBECONFIG, ~/.kube/config and in-cluster "+
			"credentials are tried in turn. When empty or bad, it is an error.",
		`"~/.kube/prod"`)
	describe(a, &c.Context, "The kubeconfig context to use in place of the current one.", `"prod"`)
	describe(a, &c.Namespace,
		"The namespace of objects that name none. Defaults to that of the context, then to `default`.",
		`"shop"`)
	describe(a, &c.ClusterIdentifier,
		"A name for the cluster. While it stays the same, no other change replaces a resource; a new one "+
			"replaces them all.",
		`"prod-eu-1"`)
	describe(a, &c.DeleteUnreachable,
		"Lets refresh and destroy drop resources from the state when the cluster gives no answer at all. "+
			"Defaults to false.",
		"true")
	describe(a, &c.Parallelism, "How many writes may be in flight. Waits hold no slot. Defaults to 16.", "4")
	describe(a, &c.PodLogs,
		"Whether a failure report shows the last lines of the failing container's log, with known secret values "+
			"masked. Defaults to true.",
		"false")
}
