package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	// maxSetAside is a few disk blocks' worth of records. More than that is no stray damage, but a broken disk or the wrong build.
	maxSetAside   = 200
	setAsideCount = store.SetAsidePrefix + "count"
	// A scrub reads every record. It rests after each page, to leave the processors to taps.
	scrubEvery, scrubRest = 24 * time.Hour, 20 * time.Millisecond
)

var errWideDamage = fmt.Errorf("%d damaged records are set aside already, and no more will be: restore a backup", maxSetAside)

// A setAside is a damaged record, kept for whoever wants to look at it. To play, its key holds nothing.
type setAside struct {
	Key, Cause string
	Value      []byte
	At         time.Time
}

// despiteDamage runs a transaction, and again after each damaged record that it has met and that could be set aside.
func (e *Engine) despiteDamage(ctx context.Context, run func() error) error {
	for range maxSetAside {
		err := run()
		damage, damaged := errors.AsType[*store.DamageError](err)
		if !damaged {
			return err
		}
		if failure := e.setAside(ctx, damage); failure != nil {
			return errors.Join(err, failure)
		}
	}
	return run()
}

// eraseSetAside empties a player's damaged records. Their keys stay, so that the loss is still reported.
func (t *transaction) eraseSetAside(p games.PlayerID) {
	for _, kept := range games.Scan[setAside](t, store.Range{Prefix: store.SetAsidePrefix, Limit: maxSetAside}) {
		if strings.HasPrefix(kept.Value.Key, p.Key("")) {
			kept.Value.Value = nil
			kept.Key.Put(t, kept.Value)
		}
	}
}

func (e *Engine) setAside(ctx context.Context, damage *store.DamageError) error {
	var moved bool
	cause := damage.Cause.Error()
	seeds := *rand.NewPCG(e.options.Seed(), e.options.Seed())
	move := func(tx store.Tx) error {
		t := &transaction{tx, &effects{seeds: seeds}, e, e.now()}
		stored := t.Get(damage.Key)
		if again, damaged := errors.AsType[*store.DamageError](t.Err()); damaged {
			stored, again.Cause = again.Value, nil
		}
		moved = bytes.Equal(stored, damage.Value) // else another transaction was first
		if !moved {
			return nil
		}
		held := int(t.Count(setAsideCount)[0])
		if held >= maxSetAside {
			return errWideDamage
		}
		t.Add(setAsideCount, 1)
		t.Delete(damage.Key)
		games.Record[setAside](store.SetAsidePrefix+games.Ordered(held)).Put(t, setAside{
			Key: strings.ToValidUTF8(damage.Key, "?"), Cause: strings.ToValidUTF8(cause, "?"), Value: stored[:min(len(stored), store.MaxValue/2)], At: t.now,
		})
		t.rebuildTimer(damage.Key)
		return nil
	}
	// Not by e.update, whose own reads may be what is damaged.
	err := e.despiteDamage(ctx, func() error { return e.store.Update(ctx, move) })
	if errors.Is(err, errWideDamage) {
		e.troubles.set("damage", err.Error())
	}
	if err != nil || !moved {
		return err
	}
	e.wakeLoops()
	e.log.Error("a damaged record was set aside", "key", damage.Key, "cause", cause)
	e.Alert(games.T("bot.alert.damaged").With("key", games.Typed(words.Cut(damage.Key, maxToast))))
	return nil
}

// scrub finds the damage that no tap has met yet, at once and then daily.
func (e *Engine) scrub(ctx context.Context) {
	for wait := time.Duration(0); pace.Sleep(ctx, wait); {
		wait = scrubEvery
		switch err := e.scrubOnce(ctx); {
		case err == nil:
			e.troubles.clear("scrub")
		case ctx.Err() != nil, errors.Is(err, store.ErrUnavailable):
			wait = longestWait
		default:
			e.log.Error("the store is not sound", "cause", err)
			e.troubles.set("scrub", "the store is not sound: "+err.Error())
			e.Alert(games.T("bot.alert.unsound").With("cause", causeOf(err)))
		}
	}
}

func (e *Engine) scrubOnce(ctx context.Context) error {
	for page, more := (store.Range{}), true; more; {
		err := e.view(ctx, func(t *transaction) error {
			entries := t.Scan(page)
			for _, entry := range entries {
				if _, damage := e.claims.decode(entry); damage != nil {
					return damage
				}
				page.After = entry.Key
			}
			more = len(entries) == page.Size()
			return nil
		})
		if err != nil || more && !pace.Sleep(ctx, scrubRest) {
			return err
		}
	}
	if pages, has := e.store.(interface{ Verify() error }); has {
		return e.despiteDamage(ctx, pages.Verify)
	}
	return nil
}
