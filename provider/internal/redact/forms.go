package redact

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file says how a secret may look once a server or a container has repeated it.

const (
	// shortestSecret is the least length of a value that is hidden. Pulumi's own log filter has the same floor: hiding
	// "1" would garble every message, and so reveal it.
	shortestSecret = 3
	// shortestLine is the least length at which one line of a longer secret is hidden by itself.
	shortestLine = 8
	// shortestPart is that of a password inside a longer secret, and of base64 that has lost its ends.
	shortestPart = 6
	// longestEncoded keeps a large file from being held in a dozen more forms.
	longestEncoded = 8 << 10
)

// addForms adds those of a secret, of what it decodes to, and of the passwords in either.
func addForms(forms map[string]bool, value string) {
	decoded, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(value, "=\n"))
	if err != nil {
		// The start of a text that is not base64 may be, as the "http" of a URL is.
		decoded = nil
	}
	for _, text := range []string{value, string(decoded)} {
		if len(strings.TrimSpace(text)) < shortestSecret {
			continue
		}
		addSpellings(forms, text)
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); len(line) >= shortestLine {
				forms[line] = true
			}
		}
		for _, password := range passwordsIn(text) {
			addSpellings(forms, password)
		}
	}
}

func addSpellings(forms map[string]bool, text string) {
	asJSON, _ := json.Marshal(text)
	for _, quoted := range []string{string(asJSON), strconv.Quote(text)} {
		escaped := quoted[1 : len(quoted)-1]
		twice := strconv.Quote(escaped)
		forms[escaped] = true
		forms[twice[1:len(twice)-1]] = true
	}
	forms[text] = true
	forms[base64.RawStdEncoding.EncodeToString([]byte(text))] = true

	text = strings.TrimSpace(text)
	forms[text] = true
	if len(text) > longestEncoded {
		return
	}
	forms[url.QueryEscape(text)] = true
	forms[url.PathEscape(text)] = true
	for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
		for offset := range 3 {
			if inner := encodedAt(encoding, text, offset); len(inner) >= shortestPart {
				forms[inner] = true
			}
		}
	}
}

// encodedAt returns the characters that a text gives in the base64 of a longer one, such as "user:password", where it
// starts at an offset within a group of three bytes. It leaves out those that its neighbours have a share in.
func encodedAt(encoding *base64.Encoding, text string, offset int) string {
	const bitsPerByte, bitsPerCharacter = 8, 6
	encoded := encoding.EncodeToString(append(make([]byte, offset), text...))
	from := (offset*bitsPerByte + bitsPerCharacter - 1) / bitsPerCharacter
	return encoded[from : (offset+len(text))*bitsPerByte/bitsPerCharacter]
}

// passwordPlaces match a password in its first group: in a URL or a data source name, and after a key that says what
// it is, as in a query, a connection string or a configuration file.
var passwordPlaces = []*regexp.Regexp{
	regexp.MustCompile(`(?:^|://)[^\s:/@]*:([^\s/]+)@`),
	regexp.MustCompile(`(?i)(?:password|passwd|pwd|pass|secret|token|key|auth|sig|signature)["']?[ \t]*[:=][ \t]*` +
		`["']?([^\s"'&;,]+)`),
}

// passwordsIn returns the parts of a secret that a program takes out of it, and so may print alone.
func passwordsIn(text string) (passwords []string) {
	if len(text) > longestEncoded || !strings.ContainsAny(text, ":=") {
		return nil
	}
	for _, place := range passwordPlaces {
		for _, match := range place.FindAllStringSubmatch(text, -1) {
			unescaped, _ := url.PathUnescape(match[1])
			passwords = append(passwords, match[1], unescaped)
		}
	}
	isTooShort := func(password string) bool { return len(strings.TrimSpace(password)) < shortestPart }
	return slices.DeleteFunc(passwords, isTooShort)
}
