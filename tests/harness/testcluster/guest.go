package testcluster

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing/fstest"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

const (
	// guestNode is the name that tests/tools/guest/init takes. The API server then asks loopback for logs.
	guestNode = "localhost"
	// apiServerInGuest is the only address outside itself that the guest can reach.
	apiServerInGuest = "10.0.2.100:443"
	guestBootTimeout = 10 * time.Minute
)

// StartWithGuest is Start with a real node: the kubelet, containerd and runc, in an emulated machine with a kernel of
// its own. The addresses of its Pods exist only there, so the API server is kept from calling webhooks.
func StartWithGuest() (*Cluster, error) {
	return start(guest, map[string]string{
		"kubelet-preferred-address-types": "Hostname",
		"disable-admission-plugins":       "MutatingAdmissionWebhook,ValidatingAdmissionWebhook",
	})
}

// startGuest returns once the node is ready.
func (c *Cluster) startGuest() error {
	port, err := ReservePort()
	if err != nil {
		return err
	}
	c.ports = append(c.ports, port)
	settings := filepath.Join(c.folder, "guest-settings.tar")
	if err := errors.Join(port.Listener.Close(), c.writeGuestSettings(settings, port)); err != nil {
		return err
	}
	err = c.run("kube-scheduler", "--kubeconfig", c.kubeconfigPath(), "--leader-elect=false", "--secure-port=0")
	if err != nil {
		return err
	}
	socat, err := exec.LookPath("socat")
	if err != nil {
		return err
	}
	network := fmt.Sprintf("user,id=net,restrict=on,hostfwd=tcp:%s-:%d,guestfwd=tcp:%s-cmd:%s STDIO TCP:%s",
		port.Address(), port.Number(), apiServerInGuest, socat, c.environment.ControlPlane.APIServer.HostPort())
	file := func(name string) string { return checkout.Path(".tools", "guest", name) }
	console := filepath.Join(c.folder, "guest-console.log")
	err = c.run("qemu-system-x86_64",
		"-accel", "tcg", "-m", "2G", "-nodefaults", "-no-reboot", "-display", "none", "-serial", "file:"+console,
		"-kernel", file("kernel"), "-initrd", file("initrd"), "-append", "console=ttyS0 quiet panic=-1 mitigations=off",
		"-drive", "if=virtio,format=raw,snapshot=on,file="+file("disk"),
		"-drive", "if=virtio,format=raw,file="+settings,
		"-netdev", network, "-device", "virtio-net-pci,netdev=net,romfile=")
	if err != nil {
		return err
	}
	if err := c.awaitGuestNode(); err != nil {
		said, _ := os.ReadFile(console)
		qemuSaid, _ := os.ReadFile(filepath.Join(c.folder, "qemu-system-x86_64.log"))
		return fmt.Errorf("the guest's node did not become ready: %w\n%s%s", err, qemuSaid, said)
	}
	return nil
}

// writeGuestSettings writes the drive from which the guest takes its kubeconfig and its kubelet's port.
func (c *Cluster) writeGuestSettings(path string, port *Port) error {
	config, err := clientcmd.Load(c.environment.KubeConfig)
	if err != nil {
		return err
	}
	for _, server := range config.Clusters {
		server.Server, server.TLSServerName = "https://"+apiServerInGuest, "localhost"
	}
	kubeconfig, err := clientcmd.Write(*config)
	if err != nil {
		return err
	}
	var drive bytes.Buffer
	archive := tar.NewWriter(&drive)
	files := fstest.MapFS{"kubeconfig": {Data: kubeconfig}, "port": {Data: fmt.Append(nil, port.Number())}}
	if err := errors.Join(archive.AddFS(files), archive.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, drive.Bytes(), 0o600)
}

func (c *Cluster) awaitGuestNode() error {
	isReady := func(condition corev1.NodeCondition) bool {
		return condition.Type == corev1.NodeReady && condition.Status == corev1.ConditionTrue
	}
	return wait.PollUntilContextTimeout(context.Background(), time.Second, guestBootTimeout, true,
		func(ctx context.Context) (bool, error) {
			var node corev1.Node
			err := c.Client.Get(ctx, client.ObjectKey{Name: guestNode}, &node)
			if err != nil || !slices.ContainsFunc(node.Status.Conditions, isReady) {
				return false, client.IgnoreNotFound(err)
			}
			// Admission taints a new Node as not ready, and the controller that would lift that is off.
			node.Spec.Taints = nil
			return c.Client.Update(ctx, &node) == nil, nil
		})
}
