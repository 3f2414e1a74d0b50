package admin

import (
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// The verbs of a draft. "pay" confirms only a gift.
const (
	confirm games.Verb = "confirm"
	pay     games.Verb = "pay"
	discard games.Verb = "discard"
)

// A draft is an order that waits to be confirmed, with the effect that was shown for it.
type draft struct {
	// ID is carried by its button, which so cannot confirm a later draft.
	ID     int
	At     time.Time
	Verb   games.Verb
	Target games.PlayerID `cbor:",omitempty"`
	Words  string
	Effect games.Text
	Yes    games.Text
	// Replaces tells that another draft was waiting, and is dropped.
	Replaces bool `cbor:",omitempty"`
}

// draftLife is how long a draft can be confirmed. An older one may be forgotten, and its effect is no longer what was shown.
const draftLife = time.Hour

func (d *draft) meantBy(o order) bool {
	named := o.words == "" || readNumber(o.words) == d.ID
	return named && (o.verb != pay || d.Verb == draftGift) && o.Now().Sub(d.At) < draftLife
}

// ask shows an order's effect, and keeps it until that is confirmed. yes stands on the button that does so.
func (o order) ask(effect, yes games.Text) (result, error) {
	old := notepadOf(o.Player()).Value(o).Draft
	replaces := old != nil && old.Verb != o.verb && o.Now().Sub(old.At) < draftLife
	notepadOf(o.Player()).Put(o, notepad{Draft: &draft{o.NewID(), o.Now(), o.verb, o.target, o.words, effect, yes, replaces}})
	return result{show: games.At("draft")}, nil
}

// drafts reports whether an action deals with a draft, whose own action then decides who may.
func (a action) drafts() bool { return a.verb == confirm || a.verb == pay || a.verb == discard }

func (m *adminMenu) draftActions() []action {
	run := func(o order) (result, error) {
		d := notepadOf(o.Player()).Value(o).Draft
		if d == nil || !d.meantBy(o) {
			return result{}, games.RefuseAt(games.At(""), games.T("staff.draft.none"))
		}
		notepadOf(o.Player()).Delete(o)
		if d.Target != games.Nobody && o.Joined(d.Target).IsZero() {
			return result{}, games.Refuse(games.T("admin.find.none"))
		}
		return m.carryOut(order{World: o.World, verb: d.Verb, target: d.Target, words: d.Words, confirmed: true})
	}
	drop := func(o order) (result, error) {
		notepadOf(o.Player()).Delete(o)
		return result{}, nil
	}
	return []action{{verb: confirm, button: numbered, run: run}, {verb: pay, run: run}, {verb: discard, run: drop}}
}

func draftScreen(w menu.World, _ args.None) (s games.Screen, _ error) {
	d := notepadOf(w.Player()).Value(w).Draft
	if d == nil {
		return s, games.ErrOutdated
	}
	s.Say(games.Clip(d.Effect, maxResult), games.Gap(), games.T("staff.draft.waits"))
	if d.Replaces {
		s.Say(games.T("staff.draft.replaces"))
	}
	s.Row(games.Do(d.Yes, confirm, d.ID).Danger(), games.Do(games.T("staff.button.discard"), discard))
	return s, nil
}
