package value

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/base64"
)

// Seal encrypts bytes with a random secret, for a place that others can read and write. The result opens only beside
// the same bound bytes, which it does not hold.
func Seal(secret string, content, bound []byte) string {
	return base64.RawURLEncoding.EncodeToString(cipherOf(secret).Seal(nil, nil, Gzip(content), bound))
}

// Unseal reads what Seal wrote. It reports false for anything else.
func Unseal(secret, sealed string, bound []byte) (content []byte, ok bool) {
	decoded, err := base64.RawURLEncoding.DecodeString(sealed)
	if err != nil || secret == "" {
		return nil, false
	}
	packed, err := cipherOf(secret).Open(nil, nil, decoded, bound)
	if err != nil {
		return nil, false
	}
	content, err = Gunzip(packed)
	return content, err == nil
}

func cipherOf(secret string) cipher.AEAD {
	key := sha256.Sum256([]byte("kubewait-seal-" + secret))
	// Neither fails with a key of this size.
	block, _ := aes.NewCipher(key[:])
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}
