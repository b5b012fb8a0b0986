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
	ServerPreview     *bool   `pulumi:"serverPreview,optional"`

	InheritKubernetesConfig *bool `pulumi:"inheritKubernetesConfig,optional"`
}

// Annotate implements infer.Annotated.
func (c *Config) Annotate(a infer.Annotator) {
	describe(a, &c,
		"The settings with which kubewait reaches a cluster. They are separate from those of the Kubernetes "+
			"provider, so give both providers the same values, or set `inheritKubernetesConfig`.",
		`new kubewait.Provider("prod", { kubeconfig })`)
	describe(a, &c.Kubeconfig,
		"The contents of a kubeconfig, or the path of one. It is stored as a secret. When it is not set, "+
			"kubewait tries `KUBECONFIG`, `~/.kube/config` and the Pod's ServiceAccount, in that order. An empty or "+
			"invalid value is an error, and never falls back to those.",
		`"~/.kube/prod"`)
	describe(a, &c.Context, "The kubeconfig context to use. Defaults to the kubeconfig's current context.", `"prod"`)
	describe(a, &c.InheritKubernetesConfig,
		"Takes `kubernetes:kubeconfig` and `kubernetes:context` from the stack's configuration file, so that "+
			"both default providers use one cluster. It has no effect when `kubeconfig` is set. An encrypted value "+
			"cannot be read, and is an error. Defaults to false.",
		"true")
	describe(a, &c.Namespace,
		"The namespace for objects that do not name one. Defaults to the namespace of the kubeconfig context, "+
			"or to `default` if that has none. A resource keeps that default once it has been created.",
		`"shop"`)
	describe(a, &c.ClusterIdentifier,
		"A name of your choice for the cluster. While it stays the same, no change to the other settings "+
			"replaces a resource. When it changes, every resource is created in the new cluster and deleted from "+
			"the old one.",
		`"prod-eu-1"`)
	describe(a, &c.DeleteUnreachable,
		"Lets `pulumi refresh` and `pulumi destroy` remove resources from the state when their cluster no "+
			"longer exists. The environment variable `KUBEWAIT_DELETE_UNREACHABLE` does the same. Defaults to "+
			"false.",
		"true")
	describe(a, &c.Parallelism,
		"The most writes that kubewait sends to the API server at once. Waiting for an object does not count "+
			"against it. Defaults to 16, plus one for each millisecond of the round trip to the server, up to 96.",
		"4")
	describe(a, &c.ServerPreview,
		"Makes a preview send each change to the API server as a dry run, and show the live values of fields "+
			"that have drifted. Without a cluster or without permission, the preview says so and passes. Defaults "+
			"to false.",
		"true")
	describe(a, &c.PodLogs,
		"Whether container logs may be shown, in a failure report or with `logs: \"stream\"`. Known secret "+
			"values are masked in them. Defaults to true.",
		"false")
}
