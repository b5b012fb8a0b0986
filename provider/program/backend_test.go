package program

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAPlaceHasWhatTwoPeopleWithOneAddressNeedNotShare(t *testing.T) {
	for address, want := range map[string]string{
		"":                                 "",
		"file://~":                         "laptop:/home/ann",
		"file://~/state?no_tmp_dir=true":   "laptop:/home/ann/state",
		"file:///srv/state/":               "laptop:/srv/state",
		"file://./state":                   "laptop:/src/shop/state",
		"https://pulumi.example.com/":      "ann@https://pulumi.example.com",
		"s3://states/shop/?region=eu-1":    "s3://states/shop",
		"postgres://ann:hunter2@db/pulumi": "postgres://db/pulumi",
	} {
		require.Equal(t, want, placeOf(address, "ann", "laptop", "/home/ann", "/src/shop"), address)
	}
}
