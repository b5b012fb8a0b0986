package e2e

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

const printCredential = `echo '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential",
	"status": {"token": "any"}}'`

// usesLoginScript gives the stack a credential plugin, which is the file login.sh of the project.
func usesLoginScript(f *harness.Fixture) {
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Header.Del("Authorization")
		next.ServeHTTP(w, r)
	})
	usesCredentialPlugin(f, "sh", "login.sh")
}

// usesCredentialPlugin has the stack log in by running a command on a file of the project. It returns the server
// that the stack then talks to.
func usesCredentialPlugin(f *harness.Fixture, command, file string) *httptest.Server {
	// client-go sends credentials only over TLS.
	secure := httptest.NewTLSServer(f.Proxy)
	f.Cleanup(secure.Close)
	config, err := clientcmd.Load([]byte(f.Kubeconfig(secure.URL, "")))
	f.NoError(err)
	config.Clusters["test"].InsecureSkipTLSVerify = true
	config.AuthInfos["test"].Exec = &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
		Command: command, Args: []string{filepath.Join(f.Stack.Project, file)},
	}
	kubeconfig, err := clientcmd.Write(*config)
	f.NoError(err)
	f.NoError(f.Stack.SetKubeconfig(string(kubeconfig)))
	return secure
}

func TestAFailedLoginIsRetriedThenNamedAndNeverTakenForAVanishedCluster(t *testing.T) {
	f := harness.New(t)
	usesLoginScript(f)
	f.Program(M{
		"k8s": resource.Provider(M{"deleteUnreachable": true}),
		"app": resource.WithOption(resource.Ordered(M{"objects": L{k8s.SmallConfigMap("a")}}), "provider", "${k8s}"),
	})
	f.WriteFile("login.sh", `mkdir "$0.tried" 2>/dev/null && exit 1; `+printCredential)
	f.Up()

	f.WriteFile("login.sh", "echo 'your session has expired: run sso login' >&2; exit 1")
	f.Start("refresh").Fails("credential plugin sh failed", "it says: your session has expired: run sso login")
	f.Start("destroy").Fails("run sso login", "Log in to the cluster")
	f.NotNil(f.OutputsOf("app"))
}

func TestALoginThatWaitsForTheUserShowsItsPrompt(t *testing.T) {
	f := harness.New(t)
	usesLoginScript(f)
	f.WriteFile("login.sh", `echo 'enter code 1234' >&2; until [ -e "$0.done" ]; do sleep 0.1; done; `+printCredential)
	f.Orders(M{"objects": L{k8s.SmallConfigMap("a")}})
	up := f.Start("up")
	up.Says("credential plugin sh has not finished", "enter code 1234")
	f.WriteFile("login.sh.done", "")
	up.Succeeds()
}

func TestAVariableLetsADestroyForgetAVanishedCluster(t *testing.T) {
	f := harness.New(t)
	f.Orders(M{"objects": L{k8s.SmallConfigMap("a")}, "timeout": sandbox.BriefTimeout})
	f.Up()
	f.NoError(f.Proxy.Close())
	f.Stack.Env = append(f.Stack.Env, "KUBEWAIT_DELETE_UNREACHABLE=true")
	f.Destroy("forgetting this resource")
	f.Nil(f.OutputsOf("app"))
}
