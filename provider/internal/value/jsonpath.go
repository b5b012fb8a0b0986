package value

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/theory/jsonpath"
)

// MaxExpressionLength bounds the work of parsing a JSONPath or a predicate. CEL has a cost limit for the rest.
const MaxExpressionLength = 16 << 10

// ErrTooLong is the error of an expression past that length.
var ErrTooLong = fmt.Errorf("is over the limit of %d KiB", MaxExpressionLength>>10)

var quotedText = regexp.MustCompile(`'[^']*'|"[^"]*"`)

// ParseJSONPath reads a JSONPath. Its evaluation cannot be stopped, so what multiplies its cost is counted here.
func ParseJSONPath(text string) (*jsonpath.Path, error) {
	if len(text) > MaxExpressionLength {
		return nil, ErrTooLong
	}
	bare := quotedText.ReplaceAllString(text, "")
	if strings.Count(bare, "..")+strings.Count(bare, "$") > 3 || strings.Count(bare, ",") > 8 {
		return nil, errors.New("is over the cost limit: " +
			"after its start, a JSONPath may have 2 of .. and $, and 8 commas")
	}
	return jsonpath.Parse(text)
}
