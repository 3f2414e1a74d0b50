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
	"github.com/go-telegram/bot/models"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
)

const (
	pollSeconds = 50
	// patience is how long one update may hold up the next poll, and so everybody else.
	patience = 40 * time.Millisecond
	// repeatGap is how long Telegram answers a repeated offset with one update only.
	repeatGap = 500 * time.Millisecond
)

// errDeposed means that this replica is cut off from the store, and that another polls.
var errDeposed = errors.New("another replica leads")

// A poller fetches updates, and confirms each only once it has been dealt with or parked.
type poller struct {
	*Adapter
	offset, lastOffset int64
	lastPoll           time.Time
	// unconfirmed holds the updates from offset on that have been handed to the engine.
	unconfirmed map[int64]*inbound
}

// An inbound is one attempt at an update.
type inbound struct {
	id  int64
	raw json.RawMessage
	// ended is closed once dealt is set.
	ended  chan struct{}
	dealt  bool
	parked bool
}

func (a *Adapter) start(update *models.Update, raw json.RawMessage, from source) *inbound {
	in := &inbound{id: update.ID, raw: raw, ended: make(chan struct{})}
	var once sync.Once
	a.receive(update, from, nil, func(ok bool) {
		once.Do(func() {
			in.dealt = ok
			close(in.ended)
		})
	})
	return in
}

func (in *inbound) hasEnded() bool {
	select {
	case <-in.ended:
		return true
	default:
		return false
	}
}

func (in *inbound) isDealt() bool { return in.hasEnded() && in.dealt }

func (p *poller) poll(ctx context.Context) error {
	if p.offset == p.lastOffset && !pace.Sleep(ctx, repeatGap-time.Since(p.lastPoll)) {
		return nil
	}
	p.lastOffset, p.lastPoll = p.offset, time.Now()
	raws, err := p.fetch(ctx)
	if errors.Is(err, errWebhookSet) {
		return p.dropWebhook(ctx)
	}
	if errors.Is(err, errDeposed) {
		for ctx.Err() == nil && !p.engine.Leads() {
			pace.Sleep(ctx, time.Second)
		}
		return nil
	}
	if err != nil || len(raws) == 0 {
		return err
	}
	batch := p.startAll(ctx, raws)
	await(batch)
	p.park(ctx, batch)
	p.advance(batch)
	return nil
}

// await returns once every update of a batch has ended, or one has kept it waiting for too long.
func await(batch []*inbound) {
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	for _, in := range batch {
		if in.parked || in.hasEnded() {
			continue
		}
		timeout.Reset(patience)
		select {
		case <-in.ended:
		case <-timeout.C:
			return
		}
	}
}

// advance takes the offset from the batch alone, since ids can restart lower.
func (p *poller) advance(batch []*inbound) {
	p.unconfirmed = nil
	for _, in := range batch {
		switch {
		case p.unconfirmed != nil:
			p.unconfirmed[in.id] = in
		case !in.parked && !in.isDealt():
			p.offset, p.unconfirmed = in.id, map[int64]*inbound{in.id: in}
		case in.id != 0:
			p.offset = in.id + 1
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
	case errors.Is(err, api.ErrorConflict) && !p.engine.Leads():
		return nil, errDeposed
	case errors.Is(err, api.ErrorConflict):
		p.noteConflict(ctx)
		return nil, fmt.Errorf("another program is polling with this token, so stop that one: %w", err)
	case err == nil && len(batch) == 0:
		// All is confirmed. Without an offset, an id that restarts lower is not skipped.
		p.offset, p.lastOffset = 0, 0
	}
	return batch, err
}
