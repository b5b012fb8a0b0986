// Package testcluster runs a throwaway Kubernetes control plane on 127.0.0.1: etcd, kube-apiserver,
// kube-controller-manager where it is installed, real operators, and a stand-in for the kubelet.
// It never reads the machine's own kubeconfig. Of ours it imports only checkout, recording and tree.
package testcluster

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
)

const startTimeout = 2 * time.Minute

// Cluster is a running control plane.
type Cluster struct {
	// Config and Client act as an administrator.
	Config *rest.Config
	Client client.WithWatch
	// Kubelet is the stand-in. It is nil with a real node, and when there is no controller manager to make Pods.
	Kubelet *Kubelet

	environment *envtest.Environment
	folder      string
	ports       []*Port
	stopKubelet context.CancelFunc

	mu        sync.Mutex
	processes []*exec.Cmd
	operators map[string]func() error
}

// HasControllerManager is false where the control plane came from setup-envtest.
func HasControllerManager() bool {
	_, err := checkout.Tool("kube-controller-manager")
	return err == nil
}

var silenceLogs = sync.OnceFunc(func() {
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
})

// nodes is what runs a cluster's Pods.
type nodes int

const (
	// none leaves out the controller manager too.
	none nodes = iota
	standIn
	guest
)

// Start returns once the API server answers. The caller must Stop the cluster.
func Start() (*Cluster, error) { return StartWith(nil) }

// StartWith is Start with more flags for the API server.
func StartWith(flags map[string]string) (*Cluster, error) {
	if !HasControllerManager() {
		return start(none, flags)
	}
	return start(standIn, flags)
}

// StartBare starts no controller manager, and so no kubelet.
func StartBare() (*Cluster, error) { return start(none, nil) }

// Attach returns a cluster that is running already. Stop leaves it running.
func Attach(kubeconfigPath string) (c *Cluster, err error) {
	c = newCluster()
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfigPath)
	if err != nil {
		return nil, err
	}
	return c, c.connect(config)
}

func newCluster() *Cluster {
	silenceLogs()
	return &Cluster{stopKubelet: func() {}, operators: map[string]func() error{}}
}

func (c *Cluster) connect(config *rest.Config) (err error) {
	c.Config = config
	c.Config.QPS = -1
	c.Config.WarningHandler = rest.NoWarnings{}
	c.Client, err = client.NewWithWatch(c.Config, client.Options{})
	return err
}

func start(node nodes, flags map[string]string) (*Cluster, error) {
	c := newCluster()
	if err := c.start(node, flags); err != nil {
		return nil, errors.Join(err, c.Stop())
	}
	return c, nil
}

func (c *Cluster) start(node nodes, flags map[string]string) (err error) {
	c.folder, err = os.MkdirTemp("", "kubewait-cluster-")
	if err != nil {
		return err
	}
	c.environment, err = newEnvironment(c.folder, node != none)
	if err != nil {
		return err
	}
	if err := c.assignPorts(); err != nil {
		return err
	}
	for name, value := range flags {
		c.environment.ControlPlane.APIServer.Configure().Set(name, value)
	}
	config, err := c.environment.Start()
	if err != nil {
		return err
	}
	if err := c.connect(config); err != nil {
		return err
	}
	if err := os.WriteFile(c.kubeconfigPath(), c.environment.KubeConfig, 0o600); err != nil {
		return err
	}
	if node == none {
		return nil
	}
	err = c.run("kube-controller-manager",
		"--kubeconfig", c.kubeconfigPath(), "--leader-elect=false", "--secure-port=0",
		"--kube-api-qps=500", "--kube-api-burst=1000", "--concurrent-namespace-syncs=20",
		// With the key that envtest wrote, it fills in the Secrets that ask for a ServiceAccount's token.
		"--service-account-private-key-file", filepath.Join(c.folder, "sa-signer.key"),
		// The stand-in kubelet sends no heartbeat.
		"--controllers=*,-node-lifecycle-controller")
	if err != nil {
		return err
	}
	if node == guest {
		return c.startGuest()
	}
	var ctx context.Context
	ctx, c.stopKubelet = context.WithCancel(context.Background())
	c.Kubelet, err = startKubelet(ctx, c.Config)
	return err
}

func newEnvironment(folder string, controllers bool) (*envtest.Environment, error) {
	etcd, etcdErr := checkout.Tool("etcd")
	apiServer, apiServerErr := checkout.Tool("kube-apiserver")
	kubectl, kubectlErr := checkout.Tool("kubectl")
	if err := errors.Join(etcdErr, apiServerErr, kubectlErr); err != nil {
		return nil, err
	}
	environment := &envtest.Environment{
		UseExistingCluster:       new(false),
		ControlPlaneStartTimeout: startTimeout,
		ControlPlane: envtest.ControlPlane{
			Etcd:        &envtest.Etcd{Path: etcd},
			APIServer:   &envtest.APIServer{Path: apiServer, CertDir: folder},
			KubectlPath: kubectl,
		},
	}
	// The loopback address cannot be published as the endpoint of the kubernetes Service.
	flags := environment.ControlPlane.APIServer.Configure().
		Set("advertise-address", "127.0.0.1").Set("endpoint-reconciler-type", "none").Set(
		"service-cluster-ip-range", "10.0.0.0/16",
	)
	// Open watches would hold up a restart for a minute.
	flags.Set("shutdown-watch-termination-grace-period", "1s")
	if controllers {
		flags.Disable("disable-admission-plugins")
	} else {
		// Each of these waits for a controller.
		flags.Set("disable-admission-plugins", "ServiceAccount,StorageObjectInUseProtection")
	}
	return environment, nil
}

// assignPorts takes the place of envtest's own choice: ports that the kernel may give to another server whenever
// etcd or the API server is not listening.
func (c *Cluster) assignPorts() error {
	for range 3 {
		port, err := ReservePort()
		if err != nil {
			return err
		}
		c.ports = append(c.ports, port)
		if err := port.Listener.Close(); err != nil {
			return err
		}
	}
	apiServer, etcdClients, etcdPeers := c.ports[0], c.ports[1], c.ports[2]
	plane := &c.environment.ControlPlane
	plane.APIServer.ListenAddr = envtest.ListenAddr{Address: "127.0.0.1", Port: strconv.Itoa(apiServer.Number())}
	plane.Etcd.URL = &url.URL{Scheme: "http", Host: etcdClients.Address()}
	plane.Etcd.Configure().Set("listen-peer-urls", "http://"+etcdPeers.Address())
	return nil
}

// WithoutAPIServer stops the API server, calls meanwhile, and starts it again with the same data, port and
// certificates.
func (c *Cluster) WithoutAPIServer(meanwhile func()) error {
	if err := c.environment.ControlPlane.APIServer.Stop(); err != nil {
		return err
	}
	meanwhile()
	return c.environment.ControlPlane.APIServer.Start()
}

func (c *Cluster) kubeconfigPath() string { return filepath.Join(c.folder, "kubeconfig") }

// Kubeconfig returns an administrator's kubeconfig whose context is in a namespace.
func (c *Cluster) Kubeconfig(namespace string) (string, error) {
	config, err := clientcmd.Load(c.environment.KubeConfig)
	if err != nil {
		return "", err
	}
	config.Contexts[config.CurrentContext].Namespace = namespace
	written, err := clientcmd.Write(*config)
	return string(written), err
}

// run starts a tool that lives until Stop. It inherits no environment, and so no one's credentials.
func (c *Cluster) run(tool string, args ...string) error {
	path, err := checkout.Tool(tool)
	if err != nil {
		return err
	}
	output, err := os.Create(filepath.Join(c.folder, tool+".log"))
	if err != nil {
		return err
	}
	process := exec.Command(path, args...)
	process.Env = []string{"KUBECONFIG=" + c.kubeconfigPath(), "HOME=" + c.folder}
	process.Stdout = output
	process.Stderr = output
	if err := errors.Join(process.Start(), output.Close()); err != nil {
		return fmt.Errorf("starting %s: %w", tool, err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.processes = append(c.processes, process)
	return nil
}

// Stop ends the processes that the cluster started, and removes their files.
func (c *Cluster) Stop() (err error) {
	c.stopKubelet()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, process := range slices.Backward(c.processes) {
		// Neither error matters: the process may have ended already, and being killed is its exit status.
		_ = process.Process.Kill()
		_ = process.Wait()
	}
	if c.environment != nil {
		err = c.environment.Stop()
	}
	for _, port := range c.ports {
		err = errors.Join(err, port.Release())
	}
	return errors.Join(err, os.RemoveAll(c.folder))
}
