package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster/kubectl"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// waitFlags say what to wait for.
type waitFlags struct {
	*connection
	files, readyWhen, failWhen []string
	selector                   string
	absent                     bool
	timeout, failAfter, settle time.Duration
}

func newWaitCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "wait TYPE/NAME... | -f FILE | TYPE -l SELECTOR",
		Short: "Wait until objects are ready, or gone",
		Long: "Wait until objects are ready, as kubewait judges them. They need not exist yet.\n" +
			"It exits with 1 if one fails, or at the timeout.",
		Example: "  kubewait wait deployment/web job/migrate\n" +
			"  kubewait wait elasticsearch/logs --ready-when \"status.health == 'green'\"\n" +
			"  kubewait wait pods -l app=old --absent",
	}
	w := &waitFlags{connection: newConnection(command)}
	command.ValidArgsFunction = w.completeObject
	flags := command.Flags()
	flags.StringArrayVarP(&w.files, "filename", "f", nil, "a file, folder or URL of manifests, or -; repeatable")
	flags.StringVarP(&w.selector, "selector", "l", "", "a label selector, as in app=web,tier in (a,b)")
	flags.StringArrayVar(&w.readyWhen, "ready-when", nil, "a predicate in place of the built-in check; repeatable")
	flags.StringArrayVar(&w.failWhen, "fail-when", nil, "a predicate that means failure; repeatable")
	flags.BoolVar(&w.absent, "absent", false, "wait until they are gone")
	flags.DurationVar(&w.timeout, "timeout", plan.DefaultTimeout, "how long to wait")
	flags.DurationVar(&w.failAfter, "fail-after", 0, "how long a failure must last (default: by its sort)")
	flags.DurationVar(&w.settle, "settle", ready.DefaultSettle, "how long a container with no probe must stay up")
	command.RunE = w.run
	return command
}

func (w *waitFlags) run(command *cobra.Command, arguments []string) error {
	settings, err := w.settings(command)
	if err != nil {
		return err
	}
	if _, err := w.client(); err != nil {
		return err
	}
	progress, started := newProgress(command), time.Now()
	defer progress.end()
	ctx, cancel := context.WithTimeout(command.Context(), w.timeout)
	defer cancel()
	waits, err := w.waits(ctx, command, progress, arguments, settings)
	if err != nil {
		return err
	}
	for i := range waits {
		waits[i].Absent, waits[i].Target.AnyVersion = w.absent, w.absent
	}
	_, err = engine.Wait(ctx, w.host(command, progress), waits)
	progress.end()
	p := newPage(command.OutOrStdout())
	w.print(p, waits, time.Since(started), err)
	if err != nil {
		return failure{err}
	}
	return p.err
}

func (w *waitFlags) settings(command *cobra.Command) (settings dialect.Settings, err error) {
	var readyErr, failErr error
	settings.ReadyWhen, readyErr = parsePredicates("--ready-when", w.readyWhen)
	settings.FailWhen, failErr = parsePredicates("--fail-when", w.failWhen)
	if command.Flags().Changed("fail-after") {
		settings.FailAfter = &w.failAfter
	}
	if command.Flags().Changed("settle") {
		settings.Settle = &w.settle
	}
	switch {
	case w.absent && len(w.readyWhen) > 0:
		err = errors.New("--ready-when cannot be set together with --absent")
	case w.timeout <= 0 || w.failAfter < 0 || w.settle < 0:
		err = errors.New("--timeout must be above 0, and no other time can be below it")
	}
	return settings, errors.Join(readyErr, failErr, err)
}

// waits returns one for each object of the files or the arguments, or one for the selector.
func (w *waitFlags) waits(
	ctx context.Context, command *cobra.Command, progress *progress, arguments []string, settings dialect.Settings,
) (waits []plan.Wait, err error) {
	namespace, err := w.kubectl.Namespace()
	hasSelector := command.Flags().Changed("selector")
	switch {
	case err != nil:
		return nil, err
	case len(w.files) > 0 && (len(arguments) > 0 || hasSelector):
		return nil, errors.New("-f cannot be set together with TYPE/NAME or -l")
	case len(w.files) > 0:
		return w.waitsOfFiles(ctx, command.InOrStdin(), namespace, settings)
	case hasSelector && (len(arguments) != 1 || strings.Contains(arguments[0], "/")):
		return nil, errors.New("-l needs one TYPE, and no name")
	case hasSelector:
		selector, err := manifest.ParseSelector(w.selector)
		if err != nil || w.selector == "" {
			// A variable that is not set must not make a wait for everything.
			return nil, fmt.Errorf("-l %q is not a selector such as app=web,tier=front", w.selector)
		}
		target, err := w.resolve(ctx, progress, arguments[0], namespace)
		target.Selector = selector
		return []plan.Wait{plan.WaitFor(settings, target)}, err
	case len(arguments) == 0:
		return nil, errors.New("name what to wait for: TYPE/NAME, -f FILE, or TYPE -l SELECTOR")
	}
	for _, argument := range withTypes(arguments) {
		kind, name, _ := strings.Cut(argument, "/")
		if kind == "" || manifest.CheckName(name) != nil {
			return nil, fmt.Errorf("%q is not of the form TYPE/NAME", argument)
		}
		target, err := w.resolve(ctx, progress, kind, namespace)
		if err != nil {
			return nil, err
		}
		target.Name = name
		waits = append(waits, plan.WaitFor(settings, target))
	}
	return waits, nil
}

// withTypes takes kubectl's other form too, TYPE NAME...
func withTypes(arguments []string) (typed []string) {
	if len(arguments) == 1 || strings.Contains(strings.Join(arguments, ""), "/") {
		return arguments
	}
	for _, name := range arguments[1:] {
		typed = append(typed, arguments[0]+"/"+name)
	}
	return typed
}

// resolve waits for a type that names a custom group, since its CRD may be on its way. Any other is a typo.
func (w *waitFlags) resolve(ctx context.Context, progress *progress, kind, namespace string) (manifest.Target, error) {
	_, group, _ := strings.Cut(kind, ".")
	_, afterVersion, _ := strings.Cut(group, ".")
	mayAppear := afterVersion != "" && !manifest.IsBuiltIn(group) && !manifest.IsBuiltIn(afterVersion)
	for backoff, isNews := cluster.NewBackoff(cluster.LongestPause), true; ; isNews = false {
		target, err := w.kubectl.Resolve(kind, namespace)
		switch {
		case !errors.Is(err, kubectl.ErrNoType):
			return target, err
		case !mayAppear:
			return target, fmt.Errorf("%w; to wait for its CRD too, give its group, as in widgets.example.com", err)
		case ctx.Err() != nil:
			return target, failure{fmt.Errorf("timed out: %w", err)}
		case isNews:
			progress.show(report.Status("waits for a CRD that has " + kind))
		}
		cluster.Pause(ctx, backoff)
	}
}

// waitsOfFiles goes by each manifest's annotations, where no flag says otherwise.
func (w *waitFlags) waitsOfFiles(
	ctx context.Context, stdin io.Reader, namespace string, settings dialect.Settings,
) (waits []plan.Wait, err error) {
	from, err := (&sourceFlags{namespace: namespace}).sources(w.files, stdin)
	if err != nil {
		return nil, err
	}
	set, _ := engine.Load(ctx, from)
	set.Place(manifest.KnownScopes(set.Objects), namespace)
	p, problems := plan.Unordered(set.Objects, []dialect.Rule{{Settings: settings}}, plan.Options{Namespace: namespace})
	problems = append(set.Problems, problems...)
	for _, item := range p.All() {
		if item.IsGenerated() {
			problems = append(problems, item.Problemf("has a generateName, so its name is not known; use -l"))
		}
		waits = append(waits, item.Wait)
	}
	if len(waits)+len(problems) == 0 {
		return nil, errors.New("the files hold no object")
	}
	return waits, manifest.Join(problems)
}

func (w *waitFlags) print(p *page, waits []plan.Wait, took time.Duration, err error) {
	goal := "ready"
	if w.absent {
		goal = "gone"
	}
	if w.isJSON() {
		result := map[string]any{"ready": err == nil, "seconds": took.Round(time.Millisecond).Seconds()}
		var objects []jsonID
		for _, wait := range waits {
			objects = append(objects, jsonID(wait.Target.ID))
		}
		if result["objects"] = objects; err != nil {
			result["error"] = err.Error()
		}
		p.json(result)
		return
	}
	for _, wait := range waits {
		if err == nil {
			p.line(wait.Target.String() + " is " + p.styled(green, goal))
		}
	}
}
