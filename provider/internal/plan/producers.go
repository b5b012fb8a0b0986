package plan

import (
	"cmp"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// secretProducers lists, for each Secret, the objects whose operator makes it.
func (b *builder) secretProducers() map[manifest.ID][]*Item {
	producers := map[manifest.ID][]*Item{}
	for _, item := range b.itemsWhere((*Item).isCustom) {
		for _, secret := range producedSecrets(item.Object) {
			producers[secret] = append(producers[secret], item)
		}
	}
	return producers
}

func producedSecrets(object manifest.Object) (secrets []manifest.ID) {
	spec, name, namespace := object.Content.Object["spec"], object.ID.Name, object.ID.Namespace
	var names []string
	switch object.ID.GroupKind().String() {
	case "ExternalSecret.external-secrets.io":
		names = []string{cmp.Or(manifest.Text(spec, "target", "name"), name)}
	case "SealedSecret.bitnami.com", "KafkaUser.kafka.strimzi.io", "OnePasswordItem.onepassword.com":
		names = []string{name}
	case "Certificate.cert-manager.io":
		names = []string{manifest.Text(spec, "secretName")}
	case "Elasticsearch.elasticsearch.k8s.elastic.co":
		names = []string{name + "-es-elastic-user", name + "-es-http-certs-public"}
	case "Cluster.postgresql.cnpg.io":
		names = []string{name + "-app", name + "-superuser", name + "-ca", name + "-server", name + "-replication"}
	case "RabbitmqCluster.rabbitmq.com":
		names = []string{name + "-default-user"}
	case "VaultStaticSecret.secrets.hashicorp.com", "VaultDynamicSecret.secrets.hashicorp.com", "VaultPKISecret.secrets.hashicorp.com":
		names = []string{manifest.Text(spec, "destination", "name")}
	default:
		// Crossplane's convention, which its providers share across many groups.
		names = []string{manifest.Text(spec, "writeConnectionSecretToRef", "name")}
		namespace = cmp.Or(manifest.Text(spec, "writeConnectionSecretToRef", "namespace"), namespace)
	}
	for _, name := range names {
		if name != "" {
			secrets = append(secrets, manifest.ID{Kind: manifest.Secret.Kind, Namespace: namespace, Name: name})
		}
	}
	return secrets
}
