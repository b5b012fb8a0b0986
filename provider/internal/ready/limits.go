package ready

import (
	"errors"
	"fmt"
	"strings"

	"github.com/theory/jsonpath"
)

// maxLength bounds the work of parsing. CEL has a cost limit for the rest.
const maxLength = 16 << 10

var errTooLong = fmt.Errorf("is over the limit of %d KiB", maxLength>>10)

// ParsePath reads a JSONPath. Its evaluation cannot be stopped, so what multiplies its cost is counted here.
func ParsePath(text string) (*jsonpath.Path, error) {
	if len(text) > maxLength {
		return nil, errTooLong
	}
	if bare := quotedText.ReplaceAllString(text, ""); strings.Count(bare, "..")+strings.Count(bare, "$") > 3 || strings.Count(bare, ",") > 8 {
		return nil, errors.New("is over the cost limit: after its start, a JSONPath may have 2 of .. and $, and 8 commas")
	}
	return jsonpath.Parse(text)
}
