package schedule

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

func TestAWaitWithNoNewsPrintsALineEachMinute(t *testing.T) {
	// The clock in here is not the real one.
	synctest.Test(t, func(t *testing.T) {
		lines := make(chan string, 1)
		var status statusLine
		progress := report.NewProgress(report.Ready, 1, "k8s", redact.New())
		progress.Start(manifest.ID{Kind: "Job", Name: "migrate"}.V1(), time.Now()).Waiting("1 active")
		defer status.follow(progress, false, func(line report.Own) { lines <- string(line) })()
		for _, elapsed := range []string{"0s", "1m0s", "2m0s"} {
			require.Equal(t, "Job/migrate (1 active, "+elapsed+") on k8s", <-lines)
		}
	})
}
