package program

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// Backend tells the running stack from its namesakes. Pulumi gives a plugin no id of the stack, and neither part would
// do alone: an upgrade of the plugin brings a new default provider, and a state may move.
type Backend struct {
	// ProviderID is that of the provider's own resource, a UUID in the state. An old engine does not send it.
	ProviderID string
	// Place says where the state is kept, or is "".
	Place string
}

// StackOf returns the stack of a resource.
func (b Backend) StackOf(urn resource.URN) inventory.Stack {
	return inventory.NewStack(stored.StackOf(urn), b.ProviderID, b.Place)
}

// FindPlace looks where the Pulumi CLI does, in its order. Pulumi starts a plugin in the program's folder.
func FindPlace(folder string) string {
	_, project, _ := readProject(folder)
	// With no login there is only the provider's id to go by.
	logins, _ := workspace.GetStoredCredentials()
	address := cmp.Or(os.Getenv("PULUMI_BACKEND_URL"), project.Backend.URL, logins.Current)
	machine, _ := os.Hostname()
	home, _ := os.UserHomeDir()
	absolute, _ := filepath.Abs(folder)
	return placeOf(address, logins.Accounts[address].Username, machine, home, absolute)
}

// placeOf adds to a backend's address what two people with that same address need not have in common.
func placeOf(address, user, machine, home, folder string) string {
	address, _, _ = strings.Cut(address, "?")
	path, isFile := strings.CutPrefix(address, "file://")
	switch {
	case isFile && strings.HasPrefix(path, "~"):
		return machine + ":" + filepath.Join(home, path[1:])
	case isFile && filepath.IsAbs(path):
		return machine + ":" + filepath.Clean(path)
	case isFile:
		return machine + ":" + filepath.Join(folder, path)
	case strings.HasPrefix(address, "http"):
		// A service has an organization for each user, and does not tell a plugin which this is.
		return user + "@" + strings.TrimSuffix(address, "/")
	}
	// A database's address may have a password, which not even a hash should stand for.
	if parsed, err := url.Parse(address); err == nil {
		parsed.User = nil
		return strings.TrimSuffix(parsed.String(), "/")
	}
	return ""
}
