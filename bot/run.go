package bot

import (
	"context"
	"errors"
	"fmt"
	"sync"
)

// Run serves until ctx ends. An adapter that fails stops alone; Run returns an error once none is left.
func (e *Engine) Run(ctx context.Context) error {
	holding, release := context.WithCancel(context.WithoutCancel(ctx))
	defer release()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var background, platforms sync.WaitGroup
	// What fell due while the server was down happens before the first tap.
	caughtUp := make(chan struct{})
	background.Go(func() { e.seekLead(ctx, holding, sync.OnceFunc(func() { close(caughtUp) })) })
	<-caughtUp
	background.Go(func() { e.supervise(ctx, "the watch", e.watch) })

	failures := make([]error, len(e.platformNames))
	for i, name := range e.platformNames {
		platforms.Go(func() {
			failures[i] = e.serve(ctx, e.platforms[name])
			if failures[i] != nil {
				e.log.Error("the platform has stopped", "platform", name, "cause", failures[i])
				e.SetHearing(name, false)
				e.stopped(string(name), failures[i])
			}
		})
	}
	platforms.Wait()
	asked := ctx.Err() != nil
	stop()
	background.Wait()
	e.lanes.Wait()
	if asked {
		return nil
	}
	return fmt.Errorf("no platform is left: %w", errors.Join(failures...))
}

func (e *Engine) serve(ctx context.Context, p *platform) error {
	posting, stop := context.WithCancel(ctx)
	var sender sync.WaitGroup
	outbox := newSender(e, p)
	sender.Go(func() { _ = e.during(posting, &e.leadership, "the outbox of "+string(p.Platform()), outbox.run) }) // it never fails
	defer sender.Wait()
	defer stop()
	if err := p.Run(ctx, e); err != nil || ctx.Err() != nil {
		return err
	}
	return errors.New("its adapter has returned")
}
