// Package race keeps a player's attempts at contests, each beside their own run.
//
// A game plays an attempt with the commands and screens of an ordinary run. This package puts the
// contest into each of their buttons and places, so that a tap never lands on another run.
package race

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/quota"
	"gatehouse/store"
)

const (
	// Kept is how many attempts a player holds in one game. One more drops the oldest finished one, or else ends the oldest.
	Kept = 12
	// remembered is how many entered contests are kept for an account, so that it cannot enter them again once their runs are gone.
	remembered = 200
	// offeredFor is how long after its last move an attempt is offered on the game's own menu.
	offeredFor = 24 * time.Hour
)

// An Entry is one attempt, with the game's run R.
type Entry[R any] struct {
	Attempt games.Attempt
	Run     *R
	// Score and Over are what was last reported.
	Score int  `cbor:",omitempty"`
	Over  bool `cbor:",omitempty"`
	Moved time.Time
}

// Report tells the contest the score, if there is anything new to tell.
func (e *Entry[R]) Report(w games.World, score int, over bool) {
	if e.Over || score == e.Score && !over {
		return
	}
	e.Score, e.Over = score, over
	e.Attempt.Report(w, score, over)
}

// Attempts are the attempts of one game.
type Attempts[R any] struct {
	// Game is the game's name.
	Game string
	// GiveUp ends a run where it is, and returns its score.
	GiveUp func(*R) int
}

func (a Attempts[R]) prefix(p games.PlayerID) string { return p.Key(a.Game + "/race/") }

func (a Attempts[R]) record(p games.PlayerID, id games.ContestID) games.Record[Entry[R]] {
	return games.Record[Entry[R]](a.prefix(p) + games.Ordered(id))
}

// entered lists the contests of a platform account, so that deleting a player gives no second try.
func (a Attempts[R]) entered(account games.AccountHash) games.Record[[]games.ContestID] {
	return games.Record[[]games.ContestID]("raced/" + a.Game + "/" + string(account))
}

// Records claims the attempts' keys.
func (a Attempts[R]) Records() []games.Claim {
	return []games.Claim{
		games.Holds[Entry[R]]("player/*/" + a.Game + "/race/*"),
		games.Holds[[]games.ContestID]("raced/" + a.Game + "/*"),
	}
}

// closed says why an unfinished attempt cannot go on, or nothing if it can.
func (e *Entry[R]) closed(r games.Reader) games.Text {
	if e.Over {
		return games.Text{}
	}
	return r.(games.ContestReader).ContestClosed(e.Attempt)
}

func (e *Entry[R]) underWay(r games.Reader) bool { return !e.Over && e.closed(r).IsZero() }

// Inherit copies another player's attempts in a game to w.Player(), except for contests that w.Player() has entered too.
func Inherit(w games.World, game string, from games.PlayerID) {
	attempts := Attempts[struct{}]{Game: game}
	for _, stored := range w.Scan(store.Range{Prefix: attempts.prefix(from)}) {
		if key := attempts.prefix(w.Player()) + strings.TrimPrefix(stored.Key, attempts.prefix(from)); w.Get(key) == nil {
			w.Put(key, stored.Value)
		}
	}
}

// All returns r.Player()'s attempts, the longest untouched first.
func (a Attempts[R]) All(r games.Reader) (entries []Entry[R]) {
	store.Walk(r, a.prefix(r.Player()), func(stored store.Entry) bool {
		entry, _ := games.Record[Entry[R]](stored.Key).Decode(r, stored.Value)
		entries = append(entries, entry)
		return true
	})
	slices.SortStableFunc(entries, func(x, y Entry[R]) int { return x.Moved.Compare(y.Moved) })
	return entries
}

// Begin does the work of games.Racer's Attempt. newRun is called only for an attempt that has not begun.
func (a Attempts[R]) Begin(w games.World, attempt games.Attempt, newRun func() *R) (games.Place, error) {
	p, place := w.Player(), a.place(attempt.Contest)
	if _, begun := a.record(p, attempt.Contest).Get(w); begun {
		return place, nil
	}
	for _, account := range quota.Accounts(w, p) {
		entered := a.entered(account).Value(w)
		if slices.Contains(entered, attempt.Contest) {
			return games.Place{}, games.Refuse(games.T("kit.race.spent"))
		}
		a.entered(account).Put(w, append(entered[max(0, len(entered)+1-remembered):], attempt.Contest))
	}
	if all := a.All(w); len(all) >= Kept {
		oldest := all[max(0, slices.IndexFunc(all, func(e Entry[R]) bool { return !e.underWay(w) }))]
		a.end(w, &oldest)
		a.record(p, oldest.Attempt.Contest).Delete(w)
	}
	a.record(p, attempt.Contest).Put(w, Entry[R]{Attempt: attempt, Run: newRun(), Moved: w.Now()})
	return place, nil
}

func (a Attempts[R]) end(w games.World, e *Entry[R]) {
	if !e.Over {
		e.Report(w, a.GiveUp(e.Run), true)
	}
}

// EndAll gives up w.Player()'s unfinished attempts, and reports whether there were any.
func (a Attempts[R]) EndAll(w games.World) (ended bool) {
	for _, e := range a.All(w) {
		if e.underWay(w) {
			a.end(w, &e)
			a.record(w.Player(), e.Attempt.Contest).Put(w, e)
			ended = true
		}
	}
	return ended
}

// ResumeButton leads to the attempt that r.Player() has lately left unfinished. Without one it is left out.
func (a Attempts[R]) ResumeButton(r games.Reader) games.Button {
	for _, e := range slices.Backward(a.All(r)) {
		if r.Now().Sub(e.Moved) < offeredFor && e.underWay(r) {
			return games.Go(games.T("kit.race.resume"), a.place(e.Attempt.Contest))
		}
	}
	return games.Button{}
}

// Export returns r.Player()'s attempts without their seeds. hide takes the dice out of a run.
func (a Attempts[R]) Export(r games.Reader, hide func(*R)) []Entry[R] {
	entries := a.All(r)
	for i := range entries {
		entries[i].Attempt = games.Attempt{Contest: entries[i].Attempt.Contest}
		hide(entries[i].Run)
	}
	return entries
}

// Check checks every player's attempts, for a games.Checker.
func (a Attempts[R]) Check(r store.Reader, check func(*R) error) (faults error) {
	store.Walk(r, "player/", func(stored store.Entry) bool {
		if !strings.Contains(stored.Key, "/"+a.Game+"/race/") {
			return true
		}
		err := errors.New("it has no run")
		if e, _ := games.Record[Entry[R]](stored.Key).Decode(r, stored.Value); e.Run != nil {
			err = check(e.Run)
		}
		if err != nil {
			faults = errors.Join(faults, fmt.Errorf("%s: %w", stored.Key, err))
		}
		return true
	})
	return faults
}

// Rescore returns a migration that reports the score of each unfinished attempt anew.
func (a Attempts[R]) Rescore(score func(*R) int) games.Migration {
	keys := games.Pattern("player/*/" + a.Game + "/race/*")
	return games.Migrate("report the scores of unfinished attempts", keys, func(w games.World, key string, e Entry[R]) error {
		e.Report(w.As(a.Game, games.ParsePlayerID(strings.Split(key, "/")[1])), score(e.Run), false)
		games.Record[Entry[R]](key).Put(w, e)
		return nil
	})
}
