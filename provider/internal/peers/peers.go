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
	"math/rand/v2"
	"net"
	"net/rpc"
	"net/rpc/jsonrpc"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
)

// Question is about a live object, or with no Object only about failures.
type Question struct {
	// Server is where the asker has read the object.
	Server string
	// Object has its identity and UID and, for a CRD, the kind that it defines.
	Object map[string]any
}

// Answer is what one plugin, or all the others together, can tell.
type Answer struct {
	Declared inventory.Declared
	// HasFailed is set when a create or an update has failed.
	HasFailed bool
}

// Group is the plugins of one Pulumi command. A nil Group has no other members.
type Group struct {
	// prefix starts the path of each member's socket.
	prefix   string
	socket   string
	listener net.Listener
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
	group := &Group{prefix: prefix + "-", socket: fmt.Sprintf("%s-%08x", prefix, rand.Uint32())}
	if group.listener, err = net.Listen("unix", group.socket); err != nil {
		return nil, err
	}
	server := rpc.NewServer()
	if err := server.RegisterName("Peer", responder(answer)); err != nil {
		return nil, errors.Join(err, group.Leave())
	}
	go func() {
		for {
			connection, err := group.listener.Accept()
			if err != nil {
				return
			}
			go server.ServeCodec(jsonrpc.NewServerCodec(connection))
		}
	}()
	return group, nil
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
func (g *Group) Leave() error { return g.listener.Close() }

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
		one, err := ask(ctx, socket, question)
		if err != nil {
			return all, fmt.Errorf("another kubewait provider of this program: %w", err)
		}
		all.Declared.Itself = all.Declared.Itself || one.Declared.Itself
		all.Declared.Contents = all.Declared.Contents || one.Declared.Contents
		all.HasFailed = all.HasFailed || one.HasFailed
	}
	return all, nil
}

func ask(ctx context.Context, socket string, question Question) (answer Answer, err error) {
	connection, err := new(net.Dialer).DialContext(ctx, "unix", socket)
	if err != nil {
		// Pulumi has closed that provider, so no resource is left to it.
		return Answer{}, ctx.Err()
	}
	client := jsonrpc.NewClient(connection)
	hangUp := func() { _ = client.Close() }
	defer hangUp()
	defer context.AfterFunc(ctx, hangUp)()
	err = client.Call("Peer.Ask", question, &answer)
	if _, wasAnswered := errors.AsType[rpc.ServerError](err); err != nil && !wasAnswered {
		return Answer{}, ctx.Err()
	}
	return answer, err
}
