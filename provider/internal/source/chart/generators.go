package chart

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/bcrypt"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// generator describes a template function whose result differs from call to call.
type generator struct {
	// fixedLength is set when the arguments decide the length of the result, and any text of that length will do.
	fixedLength bool
	// fits reports whether a call could have returned a value that was found in an object. A generator with neither
	// this nor fixedLength has its values kept, and never recovered from objects.
	fits func(arguments []any, found any, now time.Time) bool
}

var generators = map[string]generator{
	"randAlpha":                {fixedLength: true},
	"randAlphaNum":             {fixedLength: true},
	"randAscii":                {fixedLength: true},
	"randBytes":                {fixedLength: true},
	"randNumeric":              {fixedLength: true},
	"uuidv4":                   {fixedLength: true},
	"bcrypt":                   {fits: isHashOfPassword},
	"htpasswd":                 {fits: isHashOfPassword},
	"genPrivateKey":            {fits: isKeyOfType},
	"genCA":                    {fits: isCertificateFor},
	"genCAWithKey":             {fits: isCertificateFor},
	"genSelfSignedCert":        {fits: isCertificateFor},
	"genSelfSignedCertWithKey": {fits: isCertificateFor},
	"genSignedCert":            {fits: isCertificateFor},
	"genSignedCertWithKey":     {fits: isCertificateFor},
	"encryptAES":               {},
	"randInt":                  {},
	"shuffle":                  {},
}

func (g generator) isRecoverable() bool { return g.fixedLength || g.fits != nil }

// isHashOfPassword takes the arguments of bcrypt, or those of htpasswd, which start with a user's name.
func isHashOfPassword(arguments []any, found any, _ time.Time) bool {
	user := ""
	if len(arguments) > 1 {
		user = value.Text(arguments, 0) + ":"
	}
	hash, isOfUser := strings.CutPrefix(value.Text(found), user)
	password := value.Text(arguments, len(arguments)-1)
	return isOfUser && bcrypt.CompareHashAndPassword([]byte(hash), []byte(password)) == nil
}

var keyTypes = map[string]string{
	"": "RSA PRIVATE KEY", "rsa": "RSA PRIVATE KEY", "dsa": "DSA PRIVATE KEY", "ecdsa": "EC PRIVATE KEY",
	"ed25519": "PRIVATE KEY",
}

func isKeyOfType(arguments []any, found any, _ time.Time) bool {
	block, _ := pem.Decode([]byte(value.Text(found)))
	return block != nil && block.Type == keyTypes[value.Text(arguments, 0)]
}

// isCertificateFor takes the arguments of any of the certificate functions: a common name and then, in some order,
// lists of addresses and DNS names, days, a CA and a key.
func isCertificateFor(arguments []any, found any, now time.Time) bool {
	certificate := parseCertificate(found)
	if certificate == nil || certificate.Subject.CommonName != value.Text(arguments, 0) || isRunningOut(found, now) {
		return false
	}
	keys, names := []string{value.Text(found, "Key")}, []string{}
	for _, argument := range arguments[1:] {
		keys = append(keys, value.Text(argument))
		for _, name := range value.Items(argument) {
			names = append(names, value.Text(name))
		}
		if ca := parseCertificate(argument); ca != nil && certificate.CheckSignatureFrom(ca) != nil {
			return false
		}
	}
	isAnotherKey := func(key string) bool {
		_, err := tls.X509KeyPair([]byte(value.Text(found, "Cert")), []byte(key))
		return key != "" && err != nil
	}
	return !slices.ContainsFunc(keys, isAnotherKey) && hasNames(certificate, names)
}

func hasNames(certificate *x509.Certificate, names []string) bool {
	isMissing := func(name string) bool {
		return !slices.Contains(certificate.DNSNames, name) &&
			!slices.ContainsFunc(certificate.IPAddresses, net.ParseIP(name).Equal)
	}
	return len(names) == len(certificate.DNSNames)+len(certificate.IPAddresses) &&
		!slices.ContainsFunc(names, isMissing)
}

// isRunningOut reports whether a value is a certificate in the last tenth of its life. Helm would have renewed it with
// each upgrade, so it must not be kept until it expires.
func isRunningOut(made any, now time.Time) bool {
	certificate := parseCertificate(made)
	return certificate != nil && certificate.NotAfter.Sub(now) < certificate.NotAfter.Sub(certificate.NotBefore)/10
}

// parseCertificate returns nil for a value that is not a certificate.
func parseCertificate(made any) *x509.Certificate {
	block, _ := pem.Decode([]byte(value.Text(made, "Cert")))
	if block == nil {
		return nil
	}
	certificate, _ := x509.ParseCertificate(block.Bytes)
	return certificate
}
