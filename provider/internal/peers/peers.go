// Package peers lets the kubewait plugins of one Pulumi command ask each other questions. Pulumi starts a process for
// each provider instance, and tells none of them about the others. They meet at Unix sockets in a folder that only
// the user can open, so nothing is left to go stale: a plugin that has ended does not answer.
package peers

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net"
	"net/rpc"
	"net/rpc/jsonrpc"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// Question is about a live object or a resource that is being deleted, or with neither only about failures.
type Question struct {
	// Server is where the asker has read the objects.
	Server string
	// Object has its identity and UID and, for a CRD, the kind that it defines.
	Object  map[string]any
	Leaving *Leaving
}

// Leaving is a resource that is being deleted.
type Leaving struct {
	URN     string
	Records []inventory.Record
}

// Answer is what one plugin, or all the others together, can tell.
type Answer struct {
	Declared inventory.Declared
	// HasFailed is set when a create or an update has failed.
	HasFailed  bool
	Successors []Successor
}

// Successor is a resource of the running program that has taken the place of one that is being deleted.
type Successor struct {
	// IsReplacement is set if it has the same URN. Otherwise it declares some of the other's objects.
	IsReplacement bool
	// IsNew is set if it is being created.
	IsNew   bool
	Pruning plan.Pruning
	// Empty names its sources that hold no object, unless it allows that. EmptyIsSecret keeps them out of messages.
	Empty         []string
	EmptyIsSecret bool
}

// Group is the plugins of one Pulumi command. A nil Group has no other members.
type Group struct {
	// prefix starts the path of each member's socket.
	prefix   string
	socket   string
	listener net.Listener
	// left ends the connections, both ways.
	left  context.Context
	leave context.CancelFunc

	mu sync.Mutex
	// clients has the connection to each member that has been asked, by its socket.
	clients map[string]*rpc.Client
}

// Join starts to answer the plugins that have the same engine. The caller must Leave.
func Join(engine string, answer func(Question) (Answer, error)) (*Group, error) {
	folder, err := privateFolder()
	if err != nil {
		return nil, err
	}
	// A socket's path may have only about 100 bytes.
	hash := sha256.Sum256([]byte(engine))
	prefix := filepath.Join(folder, hex.EncodeToString(hash[:6]))
	socket := fmt.Sprintf("%s-%08x", prefix, rand.Uint32())
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return nil, err
	}
	group, err := answering(listener, answer)
	if err == nil {
		group.prefix, group.socket = prefix+"-", socket
	}
	return group, err
}

// answering returns a member that answers at a listener.
func answering(listener net.Listener, answer func(Question) (Answer, error)) (*Group, error) {
	server := rpc.NewServer()
	if err := server.RegisterName("Peer", responder(answer)); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	group := &Group{listener: listener, clients: map[string]*rpc.Client{}}
	group.left, group.leave = context.WithCancel(context.Background())
	go group.serve(server)
	return group, nil
}

// acceptPause follows an error that may pass, such as too many open files.
const acceptPause = 50 * time.Millisecond

func (g *Group) serve(server *rpc.Server) {
	for {
		connection, err := g.listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			time.Sleep(acceptPause)
		default:
			context.AfterFunc(g.left, func() { _ = connection.Close() })
			go server.ServeCodec(jsonrpc.NewServerCodec(connection))
		}
	}
}

// privateFolder returns the user's folder of sockets, less those that killed plugins have left long ago.
func privateFolder() (string, error) {
	folder := filepath.Join(os.TempDir(), fmt.Sprint("kubewait-", os.Getuid()))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	// This fails for a folder that another user has made.
	if err := os.Chmod(folder, 0o700); err != nil {
		return "", err
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 7*24*time.Hour {
			// Another plugin may have removed it already.
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	return folder, err
}

type responder func(Question) (Answer, error)

// Ask is the one method that net/rpc serves.
func (r responder) Ask(question Question, answer *Answer) (err error) {
	*answer, err = r(question)
	return err
}

// Leave stops answering, and removes the socket.
func (g *Group) Leave() error {
	defer g.leave()
	return g.listener.Close()
}

// Ask puts a question to every other member, and combines their answers.
func (g *Group) Ask(ctx context.Context, question Question) (all Answer, err error) {
	if g == nil {
		return all, nil
	}
	folder := filepath.Dir(g.socket)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return all, err
	}
	for _, entry := range entries {
		socket := filepath.Join(folder, entry.Name())
		if socket == g.socket || !strings.HasPrefix(socket, g.prefix) {
			continue
		}
		one, err := g.ask(ctx, socket, question)
		if err != nil {
			return all, fmt.Errorf("another kubewait provider of this program: %w", err)
		}
		all.Declared.Itself = all.Declared.Itself || one.Declared.Itself
		all.Declared.Contents = all.Declared.Contents || one.Declared.Contents
		all.HasFailed = all.HasFailed || one.HasFailed
		all.Successors = append(all.Successors, one.Successors...)
	}
	return all, nil
}

// ask takes only a socket at which nobody listens as proof that Pulumi has closed a provider, so that no resource is
// left to it. After a broken connection it dials once more, to see which it is.
func (g *Group) ask(ctx context.Context, socket string, question Question) (Answer, error) {
	for isRetry := false; ; isRetry = true {
		client, err := g.clientFor(ctx, socket)
		if errors.Is(err, fs.ErrNotExist) || isRefused(err) {
			return Answer{}, nil
		}
		if err != nil {
			return Answer{}, err
		}
		var answer Answer
		select {
		case <-ctx.Done():
			return Answer{}, ctx.Err()
		case call := <-client.Go("Peer.Ask", question, &answer, nil).Done:
			err = call.Error
		}
		if _, wasAnswered := errors.AsType[rpc.ServerError](err); err == nil || wasAnswered || isRetry {
			return answer, err
		}
		g.hangUp(socket, client)
	}
}

// windowsRefused is WSAECONNREFUSED, which package syscall does not name.
const windowsRefused = syscall.Errno(10061)

func isRefused(err error) bool {
	return errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, windowsRefused)
}

func (g *Group) clientFor(ctx context.Context, socket string) (*rpc.Client, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.clients[socket] == nil {
		connection, err := new(net.Dialer).DialContext(ctx, "unix", socket)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(g.left, func() { _ = connection.Close() })
		g.clients[socket] = jsonrpc.NewClient(connection)
	}
	return g.clients[socket], nil
}

func (g *Group) hangUp(socket string, broken *rpc.Client) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.clients[socket] == broken {
		delete(g.clients, socket)
	}
	// It may be closed already.
	_ = broken.Close()
}
