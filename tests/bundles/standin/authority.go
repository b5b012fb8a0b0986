package standin

import (
	"context"
	"encoding/base64"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// injectAuthority makes the API server trust the backend. It fills in the caBundle of a webhook configuration,
// a CRD's conversion or an APIService, once a Pod has run that may change that object.
func (w *World) injectAuthority(ctx context.Context) {
	for _, object := range w.bundle.Objects {
		if len(w.accounts) == 0 || len(untrustedClients(object.Object)) == 0 {
			continue
		}
		if live := w.find(object); live != nil {
			w.once("inject a caBundle into", live, func() error { return w.inject(ctx, object) })
		}
	}
}

func (w *World) inject(ctx context.Context, object *Object) error {
	if err := w.checkWriter(ctx, w.accounts, object.Unstructured); err != nil {
		return err
	}
	live, err := w.Get(ctx, object)
	if err != nil {
		return err
	}
	for _, config := range untrustedClients(live.Object) {
		config["caBundle"] = base64.StdEncoding.EncodeToString(w.backend.authority)
	}
	return w.client.Update(ctx, live)
}

// untrustedClients returns the parts of an object that tell the API server to call a Service, and have no authority
// for its certificate.
func untrustedClients(object tree.M) (untrusted []tree.M) {
	var configs tree.L
	switch object["kind"] {
	case "APIService":
		configs = append(configs, object["spec"])
	case "CustomResourceDefinition":
		configs = append(configs, tree.At(object, "spec", "conversion", "webhook", "clientConfig"))
	case "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
		for _, webhook := range list(object, "webhooks") {
			configs = append(configs, tree.At(webhook, "clientConfig"))
		}
	}
	for _, config := range configs {
		// Kubebuilder's placeholder is an encoded newline.
		hasAuthority := text(config, "caBundle") != "" && text(config, "caBundle") != "Cg=="
		if tree.At(config, "service") != nil && !hasAuthority && tree.At(config, "insecureSkipTLSVerify") != true {
			untrusted = append(untrusted, config.(tree.M))
		}
	}
	return untrusted
}
