// Package pulumicli drives the real Pulumi CLI, offline, with a home and a state of its own.
// Of ours it imports only checkout.
package pulumicli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

// Stack is one stack of the project in a folder.
type Stack struct {
	// CLI is the path of the pulumi program.
	CLI     string
	Project string
	// Scratch holds the state, Pulumi's home and the kubeconfig.
	Scratch string
	// Program runs the project in place of a language plugin. It is nil for YAML.
	Program Program
	// Plugins is the folder from which WriteProject takes the provider, in place of bin/.
	Plugins string
	// KeyService is the URL of a StartKeyService. Without one, the stack has a passphrase.
	KeyService string
	// Env is added to the environment, and wins over it.
	Env []string
}

// StackName is the name of every stack.
const StackName = "dev"

// WriteProject writes Pulumi.yaml, with the provider from bin/ and the given top-level keys.
func (s *Stack) WriteProject(keys map[string]any) error {
	project := map[string]any{"plugins": map[string]any{
		"providers": []any{map[string]any{"name": "kubewait", "path": cmp.Or(s.Plugins, checkout.Path("bin"))}},
	}}
	maps.Copy(project, keys)
	encoded, err := json.Marshal(project)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(s.Project, "Pulumi.yaml"), encoded, 0o600)
}

// Init creates the stack, for the cluster in kubeconfig.
func (s *Stack) Init(ctx context.Context, kubeconfig string) error {
	if err := errors.Join(
		os.MkdirAll(filepath.Join(s.Scratch, "state"), 0o700), s.SetKubeconfig(kubeconfig),
	); err != nil {
		return err
	}
	secrets := "passphrase"
	if s.KeyService != "" {
		secrets = "hashivault://key"
	}
	_, err := s.Output(ctx, "stack", "init", StackName, "--secrets-provider", secrets)
	return err
}

// SetKubeconfig changes what KUBECONFIG names.
func (s *Stack) SetKubeconfig(kubeconfig string) error {
	return os.WriteFile(filepath.Join(s.Scratch, "kubeconfig"), []byte(kubeconfig), 0o600)
}

// Environment starts from nothing, so that the user's login, plugins and cluster are out of reach.
func (s *Stack) Environment() []string {
	return append([]string{
		"PATH=" + checkout.Path(".tools", "bin") + string(os.PathListSeparator) + os.Getenv("PATH"),
		"PYTHONPATH=" + checkout.Path(".tools", "python-sdk"),
		"HOME=" + s.Scratch,
		"KUBECONFIG=" + filepath.Join(s.Scratch, "kubeconfig"),
		"PULUMI_HOME=" + filepath.Join(s.Scratch, "home"),
		"PULUMI_BACKEND_URL=file://" + filepath.Join(s.Scratch, "state"),
		"PULUMI_CONFIG_PASSPHRASE=throwaway",
		"VAULT_SERVER_URL=" + s.KeyService,
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"PULUMI_DISABLE_REGISTRY_RESOLVE=true",
		// On a busy machine, pulumi-kubernetes needs over its 32 s to download the OpenAPI schema.
		"PULUMI_K8S_CLIENT_TIMEOUT=600",
	}, s.Env...)
}

func (s *Stack) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, s.CLI, append(args, "--non-interactive", "--color=never")...)
	command.Dir = s.Project
	command.Env = s.Environment()
	// An interrupt lets the CLI end its plugins, which a kill would leave running.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	command.WaitDelay = 10 * time.Second
	return command
}

// Output runs a short command and returns its standard output.
func (s *Stack) Output(ctx context.Context, args ...string) (string, error) {
	output, err := s.command(ctx, args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("pulumi %s: %w: %s", strings.Join(args, " "), err, failed.Stderr)
	}
	return string(output), err
}

// Start begins preview, up, refresh or destroy.
func (s *Stack) Start(ctx context.Context, args ...string) (*Run, error) {
	run := NewRun()
	stopHost := func() {}
	if s.Program != nil && slices.Contains([]string{"preview", "up"}, args[0]) {
		address, stop, err := serveLanguageHost(s, run)
		if err != nil {
			return nil, err
		}
		args = append(args, "--client="+address)
		stopHost = stop
	}
	command := s.command(ctx, args...)
	run.Interrupt = command.Cancel
	command.Stdout = run
	command.Stderr = run
	if err := command.Start(); err != nil {
		stopHost()
		return nil, err
	}
	go func() {
		err := command.Wait()
		stopHost()
		run.Finish(err)
	}()
	return run, nil
}
