package telegram

import (
	"cmp"
	"context"
	"math"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"gatehouse/bot/internal/pace"
)

// Telegram does not publish its limits. Its FAQ gives about one message a second in a chat, 20 a minute
// in a group and 30 a second for bulk notices, and each figure here keeps within those, burst included.
const (
	chatGap, groupGap = 1050 * time.Millisecond, 3100 * time.Millisecond
	groupRate         = rate.Limit(16.0 / 60)
	groupBurst        = 4
	bulkRate          = 25
	bulkBurst         = 3
	// cardRate keeps the cards of many groups that change at one moment within the overall limit.
	cardRate = 20
	// leastBulkRate is what notices keep while replies use the rest.
	leastBulkRate = 2
	// chatCaution is how long a chat keeps its gap after a 429. The gap then fades over as long again.
	chatCaution = time.Minute
	// overallCaution is how long the overall rate takes to double after it was cut. It then grows ever faster.
	overallCaution = time.Minute
	// manyRefusals is how many quiet chats must get a 429 within about a second for the limit to be an overall one.
	manyRefusals = 2.5
	// longestYield is how long a notice gives way to replies, in its chat and overall.
	longestYield = 2 * time.Second
	// knownChats is far above the chats that are written to within chatCaution.
	knownChats = 20_000
)

// A meter counts the events of about the last second.
type meter struct {
	count float64
	at    time.Time
}

func (m *meter) read(now time.Time) float64 { return m.count * math.Exp(-now.Sub(m.at).Seconds()) }

func (m *meter) add(now time.Time) { m.count, m.at = m.read(now)+1, now }

// A target is whatever has a limit of its own: a private chat, a group, or one member's hidden messages in a group.
type target struct {
	key   string
	group bool
}

type chatPace struct {
	// last is the time of the latest send, which may be one that still waits, and before that of the one before.
	last, before time.Time
	// limited is the time of the last 429, and opens the end of its wait.
	limited, opens time.Time
	// budget is a group's 20 a minute.
	budget *rate.Limiter
	// unhurried lets one of its cards or news at a time wait for that, in the order in which they came.
	unhurried chan struct{}
}

func (c *chatPace) fullGap() time.Duration {
	if c.budget != nil {
		return groupGap
	}
	return chatGap
}

// gap is nothing until the chat has met a limit.
func (c *chatPace) gap(now time.Time) time.Duration {
	share := 2 - float64(now.Sub(c.limited))/float64(chatCaution)
	return time.Duration(float64(c.fullGap()) * min(max(share, 0), 1))
}

// A pacer lets replies go at once until Telegram objects, and keeps everything else behind them.
type pacer struct {
	mu    sync.Mutex
	chats *lru.Cache[string, *chatPace]
	// overall has no limit until one is met. It was last cut at cutAt, to cutTo.
	overall                  *rate.Limiter
	cutAt                    time.Time
	cutTo                    float64
	taken, replies, refusals meter

	cards, notices *rate.Limiter
	// noticeTurn lets one notice at a time book its moment, at the rate that holds then.
	// Of the unhurried ones, only the holder of newsTurn stands in line for it.
	noticeTurn, newsTurn chan struct{}
}

func newPacer() *pacer {
	return &pacer{
		chats: pace.Recent[string, *chatPace](knownChats), overall: rate.NewLimiter(rate.Inf, bulkBurst),
		cards:   rate.NewLimiter(cardRate, bulkBurst),
		notices: rate.NewLimiter(bulkRate, bulkBurst), noticeTurn: make(chan struct{}, 1), newsTurn: make(chan struct{}, 1),
	}
}

func (p *pacer) locked(change func(now time.Time)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(time.Now())
}

// with runs a change of a target's state under the lock.
func (p *pacer) with(to target, change func(c *chatPace, now time.Time)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	c, known := p.chats.Get(to.key)
	if !known {
		c = &chatPace{}
		if to.group {
			c.budget, c.unhurried = rate.NewLimiter(groupRate, groupBurst), make(chan struct{}, 1)
		}
		p.chats.Add(to.key, c)
	}
	change(c, time.Now())
}

// reply waits only for the limits that Telegram has shown.
func (p *pacer) reply(ctx context.Context, to target) error {
	p.with(to, func(c *chatPace, now time.Time) {
		p.replies.add(now)
		if c.budget != nil && c.budget.Tokens() > -groupBurst {
			c.budget.Reserve()
		}
	})
	return p.turn(ctx, to)
}

// spend waits for a group's budget. What is unhurried leaves one message of it, so that a call can go at once.
func (p *pacer) spend(ctx context.Context, to target, unhurried bool) error {
	var budget *rate.Limiter
	var line chan struct{}
	p.with(to, func(c *chatPace, _ time.Time) { budget, line = c.budget, c.unhurried })
	if budget == nil {
		return nil
	}
	if unhurried {
		line <- struct{}{}
		defer func() { <-line }()
		for lack := 2 - budget.Tokens(); lack > 0 && ctx.Err() == nil; lack = 2 - budget.Tokens() {
			pace.Sleep(ctx, time.Duration(lack/float64(groupRate)*float64(time.Second))+time.Millisecond)
		}
	}
	return budget.Wait(ctx)
}

// card waits for its group's budget, and for the rate that all cards share. Notices then make room for it as for a reply.
func (p *pacer) card(ctx context.Context, to target) error {
	if err := cmp.Or(p.spend(ctx, to, true), p.cards.Wait(ctx)); err != nil {
		return err
	}
	p.locked(p.replies.add)
	return p.turn(ctx, to)
}

// notice waits for its group's budget, for a lull in its chat, and for the part of the bulk rate that replies leave.
func (p *pacer) notice(ctx context.Context, to target, unhurried bool) error {
	if err := p.spend(ctx, to, unhurried); err != nil {
		return err
	}
	for began, lull := time.Now(), time.Duration(1); lull > 0 && time.Since(began) < longestYield && pace.Sleep(ctx, lull); {
		p.with(to, func(c *chatPace, now time.Time) { lull = c.last.Add(chatGap).Sub(now) })
	}
	if err := p.bulkTurn(ctx, unhurried); err != nil {
		return err
	}
	return p.turn(ctx, to)
}

func (p *pacer) bulkTurn(ctx context.Context, unhurried bool) error {
	if unhurried {
		p.newsTurn <- struct{}{}
		defer func() { <-p.newsTurn }()
	}
	p.noticeTurn <- struct{}{}
	defer func() { <-p.noticeTurn }()
	p.locked(func(now time.Time) {
		left := max(bulkRate-p.replies.read(now), leastBulkRate)
		// Replies alone are well above the bulk rate and Telegram takes them, so there is no room to make.
		if p.replies.read(now) > 2*bulkRate && p.overall.Limit() == rate.Inf {
			left = bulkRate
		}
		p.notices.SetLimit(rate.Limit(left))
	})
	err := p.notices.Wait(ctx)
	spent := func() bool { return p.overall.Limit() != rate.Inf && p.overall.Tokens() < 1 }
	for began := time.Now(); err == nil && spent() && time.Since(began) < longestYield; {
		pace.Sleep(ctx, time.Second/bulkRate)
		err = ctx.Err()
	}
	return err
}

// turn books the target's next free moment, and waits for it and for the overall rate.
func (p *pacer) turn(ctx context.Context, to target) error {
	var wait time.Duration
	var capped bool
	p.with(to, func(c *chatPace, now time.Time) {
		if gap := c.gap(now); gap > 0 {
			wait = max(c.last.Add(gap).Sub(now), c.opens.Sub(now), 0)
		}
		c.before, c.last = c.last, now.Add(wait)
		capped = p.recover(now)
	})
	if !pace.Sleep(ctx, wait) || !capped {
		return ctx.Err()
	}
	err := p.overall.Wait(ctx)
	p.with(to, func(c *chatPace, now time.Time) {
		if now.After(c.last) {
			c.last = now
		}
	})
	return err
}

// recover raises an overall rate that was cut, and reports whether there still is one.
func (p *pacer) recover(now time.Time) bool {
	if p.cutTo == 0 {
		return false
	}
	since := float64(now.Sub(p.cutAt)) / float64(overallCaution)
	if since > 3 {
		p.cutTo = 0
		p.overall.SetLimit(rate.Inf)
		return false
	}
	p.overall.SetLimit(rate.Limit(p.cutTo * math.Exp2(since*since)))
	return true
}

// took notes a send that Telegram accepted.
func (p *pacer) took() { p.locked(p.taken.add) }

// limit notes a 429. It slows the target, and all targets if many get one that were not fast themselves.
func (p *pacer) limit(to target, wait time.Duration) {
	p.with(to, func(c *chatPace, now time.Time) {
		c.limited, c.opens = now.Add(wait), now.Add(wait)
		if to.group || c.last.Sub(c.before) < time.Second {
			return
		}
		p.refusals.add(now)
		if p.refusals.read(now) >= manyRefusals && now.Sub(p.cutAt) > time.Second {
			p.cutAt, p.cutTo = now, max(bulkRate, 0.8*p.taken.read(now))
			p.overall.SetLimit(rate.Limit(p.cutTo))
		}
	})
}
