package chart

import (
	"crypto/x509"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	repo "helm.sh/helm/v4/pkg/repo/v1"
)

func TestASavedRepositoryTrustsOnlyItsOwnAuthorities(t *testing.T) {
	server := httptest.NewTLSServer(nil)
	defer server.Close()
	caFile := filepath.Join(t.TempDir(), "ca.pem")
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	if err := os.WriteFile(caFile, authority, 0o600); err != nil {
		t.Fatal(err)
	}

	config, err := tlsOf(&repo.Entry{CAFile: caFile}, nil)
	if err != nil {
		t.Fatal(err)
	}

	want := x509.NewCertPool()
	want.AddCert(server.Certificate())
	if !config.RootCAs.Equal(want) {
		t.Error("the trusted authorities are not exactly those of the repository's CA file")
	}
}
