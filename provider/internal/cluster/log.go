package cluster

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

const largestLog = 256 << 10

// ErrLogRemoved means that the kubelet has removed the container, and its status has yet to name the next.
var ErrLogRemoved = errors.New("the kubelet has removed that run of the container")

// Log returns the last lines of a container's output, or with previous those of its run before.
func (c *Client) Log(
	ctx context.Context, pod manifest.ID, container string, previous bool, lines int,
) (text string, err error) {
	err = c.read(ctx, func(ctx context.Context) error {
		result := c.discovery.RESTClient().Get().
			AbsPath("/api/v1/namespaces", pod.Namespace, "pods", pod.Name, "log").
			Param("container", container).Param("previous", strconv.FormatBool(previous)).
			Param("tailLines", strconv.Itoa(lines)).Param("limitBytes", strconv.Itoa(largestLog)).Do(ctx)
		body, _ := result.Raw()
		text = string(body)
		return result.Error()
	})
	// The kubelet sends this in place of the log, with status 200.
	if strings.HasPrefix(text, "unable to retrieve container logs for ") {
		return "", ErrLogRemoved
	}
	if len(text) >= largestLog {
		// The cut may have gone through a secret, and half of one cannot be masked.
		text = text[:strings.LastIndex(text, "\n")+1]
	}
	return text, err
}
