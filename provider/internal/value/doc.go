// Package value works on JSON trees: paths into them, typed reads, secret and unknown marks.
//
// A marked tree is JSON in which Hidden and Unknown may stand for any value. The marks travel with the values,
// so that no step can leave one behind on the wrong key.
package value
