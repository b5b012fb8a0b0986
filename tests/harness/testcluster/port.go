package testcluster

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
)

var portsGiven sync.Map

// FreePort returns a port on 127.0.0.1 that a test may leave closed for a while. It is below the range
// that the kernel hands out, so no other server or connection is given it in the meantime.
func FreePort() (int, error) {
	for range 100 {
		port := 20000 + rand.IntN(10000)
		if _, given := portsGiven.LoadOrStore(port, true); given {
			continue
		}
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			return port, listener.Close()
		}
	}
	return 0, errors.New("found no free port on 127.0.0.1")
}
