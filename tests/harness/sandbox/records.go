package sandbox

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/ed25519"
	"encoding/base64"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// Records returns the ConfigMap of each set's record in a namespace.
func (s *Sandbox) Records(namespace string) []tree.M {
	return s.labelledAsRecords("ConfigMapList", namespace)
}

// Revisions returns the Secrets of their revisions.
func (s *Sandbox) Revisions(namespace string) []tree.M {
	return s.labelledAsRecords("SecretList", namespace)
}

func (s *Sandbox) labelledAsRecords(listKind, namespace string) (objects []tree.M) {
	list := &unstructured.UnstructuredList{Object: tree.M{"apiVersion": "v1", "kind": listKind}}
	s.NoError(s.Cluster.Client.List(s.Ctx, list, client.InNamespace(namespace), client.HasLabels{"kubewait/record"}))
	for _, object := range list.Items {
		objects = append(objects, object.Object)
	}
	return objects
}

// Recorded returns all that the records and revisions of the sandbox's namespace say, decoded and unzipped.
func (s *Sandbox) Recorded() string {
	var text strings.Builder
	for _, object := range append(s.Records(s.NS), s.Revisions(s.NS)...) {
		text.WriteString(tree.JSON(object))
		packed := cmp.Or(tree.At(object, "binaryData", "inventory"), tree.At(object, "data", "revision"))
		decoded, err := base64.StdEncoding.DecodeString(packed.(string))
		s.NoError(err)
		if object["kind"] == "Secret" {
			decoded = decoded[ed25519.PublicKeySize+ed25519.SignatureSize:]
		}
		reader, err := gzip.NewReader(bytes.NewReader(decoded))
		s.NoError(err)
		_, err = io.Copy(&text, reader)
		s.NoError(err)
	}
	return text.String()
}
