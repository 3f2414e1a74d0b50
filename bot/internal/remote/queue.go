package remote

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/lane"
	"gatehouse/bot/internal/pace"
)

const (
	// queueDepth is more sends than wait for one chat or message in real play.
	queueDepth = 64
	// maxTries covers about half a minute of outage. The outbox keeps its own items beyond that.
	maxTries = 7
	// maxLimited is how many rate limits one send sits through.
	maxLimited = 10
)

var (
	// ErrBusy ends a send that cannot be made now. The outbox offers its own items again later.
	ErrBusy = errors.New("too many messages wait")
	// ErrRerouted is the result of a try that has changed its send, which is then tried again at once.
	ErrRerouted = errors.New("the message goes another way")
)

// A LimitError means that the platform takes no such call for a while.
type LimitError struct{ Wait time.Duration }

func (e *LimitError) Error() string { return fmt.Sprint("rate limited for ", e.Wait) }

// RetryAfter returns the wait of a LimitError, and otherwise 0.
func RetryAfter(err error) time.Duration {
	if limit, is := errors.AsType[*LimitError](err); is {
		return limit.Wait
	}
	return 0
}

// A Sender is a platform's part of a Queue.
type Sender[T any] struct {
	// Pace, if set, waits until a send may be tried.
	Pace func(T) error
	// Try makes one attempt. A LimitError or ErrRerouted brings another; ErrBusy and the errors of package bot are final;
	// any other is a passing fault.
	Try func(T) (bot.Address, error)
	// Finish is called once for each send, however it ends.
	Finish func(T, bot.Address, error)
	// Warn logs a passing fault.
	Warn func(trouble string, cause error)
}

// A Queue makes sends in order within each lane, through limits and passing faults.
type Queue[T any] struct {
	Sender[T]
	ctx    context.Context
	lanes  *lane.Lanes[queued[T]]
	engine bot.Engine
	open   chan struct{}
}

type queued[T any] struct {
	send T
	slot string
}

// NewQueue returns a queue that holds its sends until Open, and gives them up once ctx ends.
func NewQueue[T any](ctx context.Context, sender Sender[T]) *Queue[T] {
	q := &Queue[T]{Sender: sender, ctx: ctx, open: make(chan struct{})}
	q.lanes = lane.New(queueDepth, q.deliver)
	return q
}

// Open starts the sending.
func (q *Queue[T]) Open(e bot.Engine) {
	q.engine = e
	close(q.open)
}

// Opened is closed once the queue is open.
func (q *Queue[T]) Opened() <-chan struct{} { return q.open }

// Wait returns when no send is left.
func (q *Queue[T]) Wait() { q.lanes.Wait() }

// Push queues a send and returns at once. An edit takes the place of an older one in its lane that has yet to be made.
func (q *Queue[T]) Push(key string, edit bool, send T) {
	job := queued[T]{send: send}
	if edit {
		job.slot = "edit"
	}
	// Finish may write to the store, which the caller must not wait for.
	switch dropped, fate := q.lanes.Push(key, job.slot, job); fate {
	case lane.Replaced:
		go q.Finish(dropped.send, bot.Address{}, bot.ErrSuperseded)
	case lane.Refused:
		go q.Finish(dropped.send, bot.Address{}, ErrBusy)
	case lane.Queued:
	}
}

func (q *Queue[T]) deliver(key string, job queued[T]) {
	select {
	case <-q.open:
	case <-q.ctx.Done():
		q.Finish(job.send, bot.Address{}, q.ctx.Err())
		return
	}
	defer q.engine.Guard("a send")
	sent, err := bot.Address{}, bot.ErrRejected // after a panic
	defer func() { q.Finish(job.send, sent, err) }()
	sent, err = q.persist(key, &job)
}

func (q *Queue[T]) persist(key string, job *queued[T]) (bot.Address, error) {
	for tries, limited := 0, 0; ; {
		if q.Pace != nil {
			if err := q.Pace(job.send); err != nil {
				return bot.Address{}, err
			}
		}
		if newer, found := q.lanes.Take(key, job.slot); found {
			go q.Finish(job.send, bot.Address{}, bot.ErrSuperseded)
			*job = newer
		}
		sent, err := q.Try(job.send)
		pause := RetryAfter(err)
		switch {
		case err == nil, q.ctx.Err() != nil, errors.Is(err, ErrBusy):
			return sent, err
		case errors.Is(err, bot.ErrRejected), errors.Is(err, bot.ErrUnreachable), errors.Is(err, bot.ErrNoPass):
			return sent, err
		case errors.Is(err, ErrRerouted):
		case pause > 0:
			limited++
		default:
			q.Warn("cannot send a message", err)
			tries++
			pause = pace.Backoff(tries, 500*time.Millisecond, time.Minute)
		}
		if tries == maxTries || limited > maxLimited || !pace.Sleep(q.ctx, pause) {
			return sent, err
		}
	}
}

// Persist repeats a call, with waits that grow up to longest, until it works, ctx ends or failed
// returns false. failed gets each error with the wait that follows it.
func Persist(
	ctx context.Context, longest time.Duration, try func(context.Context) error,
	failed func(err error, wait time.Duration) (again bool),
) {
	for failures := 1; ; failures++ {
		err := try(ctx)
		if err == nil || ctx.Err() != nil {
			return
		}
		wait := max(pace.Backoff(failures, time.Second, longest), RetryAfter(err))
		if !failed(err, wait) || !pace.Sleep(ctx, wait) {
			return
		}
	}
}
