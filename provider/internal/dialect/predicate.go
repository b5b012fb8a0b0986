package dialect

import (
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// predicateCache holds the predicates that have been parsed, since a set may repeat one annotation thousands of
// times, and CEL is slow to compile. It is safe for concurrent use.
type predicateCache struct {
	mu      sync.Mutex
	parsers map[string]func() (ready.Predicate, error)
}

var parsedPredicates = predicateCache{parsers: map[string]func() (ready.Predicate, error){}}

func (c *predicateCache) parse(text string) (ready.Predicate, error) {
	c.mu.Lock()
	parse, found := c.parsers[text]
	if !found {
		parse = sync.OnceValues(func() (ready.Predicate, error) { return ready.ParsePredicate(text) })
		c.parsers[text] = parse
	}
	c.mu.Unlock()
	return parse()
}

// parsePredicate is a value.Parser of predicates.
func parsePredicate(text string, secret bool) (ready.Predicate, error) {
	predicate, err := parsedPredicates.parse(text)
	if secret {
		predicate = predicate.AsSecret()
	}
	return predicate, err
}

// parseExpression is a value.Parser of CEL expressions.
func parseExpression(text string, secret bool) (*ready.Expression, error) {
	expression, err := ready.ParseExpression(text)
	if secret && err == nil {
		expression = expression.AsSecret()
	}
	return expression, err
}
