package inventory

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestDigestsKeepTheirStoredForm(t *testing.T) {
	for stored, digests := range map[string]Digests{
		``:                  {},
		`,"digest":"m"`:     {Manifest: "m"},
		`,"digest":"m.b"`:   {Manifest: "m", Bindings: "b"},
		`,"digest":"m..c"`:  {Manifest: "m", Configuration: "c"},
		`,"digest":"m.b.c"`: {Manifest: "m", Bindings: "b", Configuration: "c"},
	} {
		var read Record
		require.NoError(t, json.Unmarshal([]byte(`{"name":"a"`+stored+`}`), &read))
		require.Equal(t, digests, read.Digests)
		written, err := json.Marshal(read)
		require.NoError(t, err)
		require.Contains(t, string(written), stored)
		require.Equal(t, stored != "", strings.Contains(string(written), "digest"))
	}
}
