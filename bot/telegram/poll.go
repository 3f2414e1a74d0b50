package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	api "github.com/go-telegram/bot"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
)

const (
	pollSeconds = 50
	// repeatGap is how long Telegram answers a repeated offset with one update only.
	repeatGap = 500 * time.Millisecond
)

// A poller fetches updates, and confirms each only once it has been dealt with.
type poller struct {
	*Adapter
	offset, lastOffset int64
	lastPoll           time.Time
	// settled holds updates that were dealt with behind one that was not.
	settled map[int64]bool
}

func (p *poller) poll(ctx context.Context) error {
	if p.offset == p.lastOffset && !pace.Sleep(ctx, repeatGap-time.Since(p.lastPoll)) {
		return nil
	}
	p.lastOffset, p.lastPoll = p.offset, time.Now()
	batch, err := p.fetch(ctx)
	if errors.Is(err, errWebhookSet) {
		return p.dropWebhook(ctx)
	}
	if err != nil || len(batch) == 0 {
		return err
	}
	ids, dealt := make([]int64, len(batch)), make([]bool, len(batch))
	var waiting sync.WaitGroup
	for i, raw := range batch {
		update := p.decode(raw)
		ids[i], dealt[i] = update.ID, p.settled[update.ID]
		if !dealt[i] {
			waiting.Add(1)
			var once sync.Once
			p.receive(update, func(ok bool) { once.Do(func() { dealt[i] = ok; waiting.Done() }) })
		}
	}
	// A stop must not wait for a chat that is slow to take the news of a failure.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(remote.Grace, p.abort) })()
	waiting.Wait()
	p.advance(ids, dealt)
	return nil
}

// advance takes the offset from the batch alone, since ids can restart lower.
func (p *poller) advance(ids []int64, dealt []bool) {
	p.settled = nil
	for i, id := range ids {
		switch {
		case p.settled != nil:
			p.settled[id] = dealt[i]
		case !dealt[i]:
			p.offset, p.settled = id, map[int64]bool{}
		case id != 0:
			p.offset = id + 1
		}
	}
}

func (p *poller) fetch(ctx context.Context) ([]json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, pollSeconds*time.Second+remote.CallTimeout)
	defer cancel()
	batch, err := call[[]json.RawMessage](ctx, p.Adapter, "getUpdates", struct {
		Offset  int64    `json:"offset"`
		Timeout int      `json:"timeout"`
		Wanted  []string `json:"allowed_updates"`
	}{p.offset, pollSeconds, wantedUpdates})
	switch {
	case errors.Is(err, api.ErrorConflict) && strings.Contains(err.Error(), "webhook"):
		return nil, errWebhookSet
	case errors.Is(err, api.ErrorConflict):
		return nil, fmt.Errorf("another program is polling with this token, so stop that one: %w", err)
	case err == nil && len(batch) == 0:
		// All is confirmed. Without an offset, an id that restarts lower is not skipped.
		p.offset, p.lastOffset = 0, 0
	}
	return batch, err
}
