package schema

import "github.com/pulumi/pulumi-go-provider/infer"

// Chart is an entry of OrderedManifest's charts.
type Chart struct {
	Name       string            `pulumi:"name"`
	Chart      string            `pulumi:"chart"`
	Version    *string           `pulumi:"version,optional"`
	Repo       *string           `pulumi:"repo,optional"`
	Namespace  *string           `pulumi:"namespace,optional"`
	Values     map[string]any    `pulumi:"values,optional"`
	ValueFiles []string          `pulumi:"valueFiles,optional"`
	SkipCRDs   *bool             `pulumi:"skipCrds,optional"`
	Username   *string           `pulumi:"username,optional"`
	Password   *string           `pulumi:"password,optional"`
	CAFile     *string           `pulumi:"caFile,optional"`
	Keyring    *string           `pulumi:"keyring,optional"`
	Test       *bool             `pulumi:"test,optional"`
	Regenerate map[string]string `pulumi:"regenerate,optional"`
}

// Annotate implements infer.Annotated.
func (c *Chart) Annotate(a infer.Annotator) {
	describe(a, &c,
		"A Helm chart to install as one release. It is rendered again when the chart, its values, its namespace or "+
			"`triggers` change, or when a refresh finds that what it has looked up has. The passwords and "+
			"certificates that it generates stay the same across upgrades.",
		`{ name: "certs", chart: "oci://registry.example/charts/cert-manager", version: "1.21.3" }`)
	describe(a, &c.Name,
		"The name of the release, which templates read as `.Release.Name`. A rule selects the chart's objects "+
			"by giving this name as `match.chart`.",
		`"certs"`)
	describe(a, &c.Chart,
		"Where the chart is: a folder, an archive, the URL of an archive, an `oci://` reference, the name of a "+
			"chart in `repo`, `alias/name` after `helm repo add`, or a folder in Git, as in "+
			"`git+https://example.com/charts.git//shop?ref=v1.4.0`. A relative path starts at the folder of the "+
			"Pulumi program.",
		`"./charts/shop"`)
	describe(a, &c.Version,
		"The chart's version in a repository or a registry, or a range of versions. Defaults to the latest. An "+
			"exact version is fetched only when the chart must be rendered again. It is not read for a folder, an "+
			"archive or a URL.",
		`"1.21.3"`)
	describe(a, &c.Repo,
		"The URL of the chart repository that holds `chart`. It must use `https://`, unless it is on the "+
			"loopback address.",
		`"https://charts.example"`)
	describe(a, &c.Namespace,
		"The namespace of the release. Defaults to the OrderedManifest's `namespace`. It must exist or be "+
			"declared as a Namespace object, unless `createNamespace` is set.",
		`"cert-manager"`)
	describe(a, &c.Values,
		"The chart's values, which win over those of `valueFiles`. Every rendered field that depends on a "+
			"secret value is secret too. Pulumi drops a null in some languages, so put a null in one of the "+
			"`valueFiles`.",
		`{ crds: { enabled: true } }`)
	describe(a, &c.ValueFiles,
		"Paths or URLs of values files. A later file wins over an earlier one. A relative path starts at the "+
			"folder of the Pulumi program. A file that SOPS has encrypted is decrypted by the `sops` on the PATH.",
		`["values.yaml", "prod.yaml"]`)
	describe(a, &c.SkipCRDs, "Leaves out the CRDs in the chart's `crds/` folder. Defaults to false.", "true")
	describe(a, &c.Username,
		"The user name for the repository or the registry. Without it, the logins that `helm repo add`, `helm "+
			"registry login` and Docker have saved are used.",
		`"deploy"`)
	describe(a, &c.Password, "The password that goes with `username`. It is always stored as a secret.", "token")
	describe(a, &c.CAFile,
		"A PEM file with certificate authorities to trust for the chart's server, beside those of the system.",
		`"ca.pem"`)
	describe(a, &c.Keyring,
		"A file with PGP public keys. The chart's archive must have a provenance file that one of them has signed.",
		`"pubring.gpg"`)
	describe(a, &c.Test,
		"Runs the chart's test hooks at each install and upgrade, once the release is ready. A test that fails "+
			"fails the update. Defaults to false.",
		"true")
	describe(a, &c.Regenerate,
		"Rotates what the chart has generated. A key names one of its objects as `Kind/name`. When that key's "+
			"token is new, the object's random values are generated again, once, wherever they are used.",
		`{ "Secret/db": "2026-12" }`)
}

// ChartRelease is an entry of OrderedManifest's output of the same name.
type ChartRelease struct {
	Version    string `pulumi:"version"`
	AppVersion string `pulumi:"appVersion"`
	Revision   int    `pulumi:"revision"`
	Notes      string `pulumi:"notes"`
}

// Annotate implements infer.Annotated.
func (c *ChartRelease) Annotate(a infer.Annotator) {
	describe(a, &c, "A chart as it has been deployed.",
		`{ version: "1.4.0", appVersion: "2.7", revision: 3, notes: "" }`)
	describe(a, &c.Version, "The `version` in its Chart.yaml.", `"1.4.0"`)
	describe(a, &c.AppVersion, "The `appVersion` in its Chart.yaml.", `"2.7"`)
	describe(a, &c.Revision, "What its templates read as `.Release.Revision`. An install is 1.", "3")
	describe(a, &c.Notes, "What its NOTES.txt gives. It is secret if it depends on a secret, or quotes a Secret.",
		`"Open https://shop.example"`)
}
