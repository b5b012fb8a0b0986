// Package engine holds the tests that run the provider in their own process, against a real API server.
// That lets the race detector and the leak check see it, and makes a thousand runs affordable.
// Nothing imports it.
package engine
