package duel

import (
	"cmp"
	"strconv"
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/store"
)

const (
	// QueuePrefix starts the key of each ticket.
	QueuePrefix = "defence/queue/"
	// ShortWait is how long a player is paired only within ratingWindow. Then it is with anybody, and a bot is offered.
	ShortWait    = 20 * time.Second
	ratingWindow = 150
	// neighbours is how many tickets are looked at on each side of a rating.
	neighbours = 8
)

// A Ticket is a player's place in the queue of one pace, which is ordered by rating.
type Ticket struct {
	Player games.PlayerID
	Pace   Pace
	Rating int
	Wide   bool `cbor:",omitempty"`
}

func (t Ticket) queue() string { return QueuePrefix + strconv.Itoa(int(t.Pace)) + "/" }

// Record holds the ticket in its queue.
func (t Ticket) Record() games.Record[Ticket] {
	return games.Record[Ticket](t.queue() + games.Ordered(max(0, t.Rating)) + "/" + t.Player.String())
}

// Timer returns the name of its timer.
func (t Ticket) Timer() string { return "search/" + t.Player.String() }

// Topic is the player's id, which has 48 bits where a match's id has 40, so the two do not clash.
func (t Ticket) Topic() games.Topic { return games.Topic(t.Player) }

// nearest returns the waiting player whose rating is closest, if either of the two accepts the gap.
func (t Ticket) nearest(r games.Reader) (best Ticket, found bool) {
	gap := func(other Ticket) int { return max(other.Rating-t.Rating, t.Rating-other.Rating) }
	for _, below := range []bool{true, false} {
		near := store.Range{Prefix: t.queue(), After: string(t.Record()), Limit: neighbours, Reverse: below}
		for _, stored := range games.Scan[Ticket](r, near) {
			other := stored.Value
			fits := t.Wide || other.Wide || gap(other) <= ratingWindow
			if fits && (!found || gap(other) < gap(best)) && r.Denied(other.Player, games.Ranking).IsZero() {
				best, found = other, true
			}
		}
	}
	return best, found
}

func startSearch(w games.World, p Profile) (games.Outcome, error) {
	if err := cmp.Or(games.Require(w, games.Ranking), p.checkOpenLimit()); err != nil {
		return games.Outcome{}, err
	}
	StopSearch(w, w.Player())
	if m := (Ticket{Player: w.Player(), Pace: p.Setup.Pace, Rating: p.Rating()}).pairOrWait(w, route.Widen, ShortWait); m != nil {
		return m.show(), nil
	}
	ChangeProfile(w, w.Player(), func(p *Profile) { p.Current, p.Editing = 0, false })
	return route.SearchPlace.Show(), nil
}

// pairOrWait returns a new match with the nearest player, or else queues the ticket until its next timer.
func (t Ticket) pairOrWait(w games.World, next args.Verb[games.PlayerID], wait time.Duration) *Match {
	other, found := t.nearest(w)
	if !found {
		t.Record().Put(w, t)
		ChangeProfile(w, t.Player, func(p *Profile) { p.Search = &t })
		w.Set(next.Timer(t.Timer(), t.Player, w.Now().Add(wait)))
		w.Refresh(t.Topic())
		return nil
	}
	lot := dice.Dice(w.Seed())
	m := NewMatch(w, route.RandomMode, t.Pace, rules.Terms{Map: lot.Below(len(rules.Maps))})
	side := rules.Side(lot.Below(len(m.Seats)))
	for _, p := range []games.PlayerID{t.Player, other.Player} {
		StopSearch(w, p)
		m.AssignSide(w, side, p)
		m.join(w, side)
		m.Seats[side].Ready, side = p == w.Player(), side.Other()
	}
	m.CountMeeting(w)
	m.askReady(w)
	return m
}

// StopSearch takes a player out of the queue, if they are in it.
func StopSearch(w games.World, player games.PlayerID) {
	p := ProfileOf(player).Value(w)
	if t := p.Search; t != nil {
		t.Record().Delete(w)
		w.Cancel(t.Timer())
		w.Refresh(t.Topic())
		p.Search = nil
		ProfileOf(player).Put(w, p)
	}
}

func widenSearch(w games.World, player games.PlayerID) error {
	if t := ProfileOf(player).Value(w).Search; t != nil {
		t.Wide = true
		t.pairOrWait(w, route.GiveUp, Paces[t.Pace].Invite)
	}
	return nil
}

func giveUpSearch(w games.World, player games.PlayerID) error {
	if ProfileOf(player).Value(w).Search != nil {
		StopSearch(w, player)
		w.Notify(player, games.Notice{
			Kind: games.TurnNotice, Text: games.T("defence.notice.nobody"),
			Label: games.T("defence.button.lobby"), Place: route.LobbyPlace.At(false),
		})
	}
	return nil
}
