package defence

import (
	"strconv"
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ui"
	"gatehouse/store"
)

const (
	queuePrefix = "defence/queue/"
	// For the first shortWait a player is paired only within ratingWindow. Then with anybody, and a bot is offered.
	shortWait    = 20 * time.Second
	ratingWindow = 150
	// neighbours is how many tickets are looked at on each side of a rating.
	neighbours = 8
)

// A ticket is a player's place in the queue of one pace, which is ordered by rating.
type ticket struct {
	Player games.PlayerID
	Pace   pace
	Rating int
	Wide   bool `cbor:",omitempty"`
}

func (t ticket) queue() string { return queuePrefix + strconv.Itoa(int(t.Pace)) + "/" }

func (t ticket) record() games.Record[ticket] {
	return games.Record[ticket](t.queue() + games.Ordered(max(0, t.Rating)) + "/" + t.Player.String())
}

func (t ticket) timer() string { return "search/" + t.Player.String() }

// topic is the player's id, which has 48 bits where a match's id has 40, so the two do not clash.
func (t ticket) topic() games.Topic { return games.Topic(t.Player) }

// nearest returns the waiting player whose rating is closest, if either of the two accepts the gap.
func (t ticket) nearest(r games.Reader) (best ticket, found bool) {
	gap := func(other ticket) int { return max(other.Rating-t.Rating, t.Rating-other.Rating) }
	for _, below := range []bool{true, false} {
		for _, stored := range games.Scan[ticket](r, store.Range{Prefix: t.queue(), After: string(t.record()), Limit: neighbours, Reverse: below}) {
			other := stored.Value
			if (t.Wide || other.Wide || gap(other) <= ratingWindow) && (!found || gap(other) < gap(best)) && !r.Banned(other.Player) {
				best, found = other, true
			}
		}
	}
	return best, found
}

func startSearch(w games.World, p profile) (games.Outcome, error) {
	if err := p.checkOpenLimit(); err != nil {
		return games.Outcome{}, err
	}
	stopSearch(w, w.Player())
	if m := (ticket{Player: w.Player(), Pace: p.Setup.Pace, Rating: p.rating()}).pairOrWait(w, widen, shortWait); m != nil {
		return m.show(), nil
	}
	changeProfile(w, w.Player(), func(p *profile) { p.Current, p.Editing = 0, false })
	return games.Show("search"), nil
}

// pairOrWait returns a new match with the nearest player, or else queues the ticket until its next timer.
func (t ticket) pairOrWait(w games.World, next games.Verb, wait time.Duration) *match {
	other, found := t.nearest(w)
	if !found {
		t.record().Put(w, t)
		changeProfile(w, t.Player, func(p *profile) { p.Search = &t })
		w.Set(games.Timer{Name: t.timer(), Verb: next, Args: games.Args{int(t.Player)}, At: w.Now().Add(wait)})
		w.Refresh(t.topic())
		return nil
	}
	lot := dice.Dice(w.Seed())
	m := newMatch(w, randomMode, t.Pace, rules.Terms{Map: lot.Below(len(rules.Maps))})
	side := rules.Side(lot.Below(len(m.Seats)))
	for _, p := range []games.PlayerID{t.Player, other.Player} {
		stopSearch(w, p)
		m.assignSide(w, side, p)
		m.join(w, side)
		m.Seats[side].Ready, side = p == w.Player(), side.Other()
	}
	m.countMeeting(w)
	m.askReady(w)
	return m
}

func stopSearch(w games.World, player games.PlayerID) {
	p := profileOf(player).Value(w)
	if t := p.Search; t != nil {
		t.record().Delete(w)
		w.Cancel(t.timer())
		w.Refresh(t.topic())
		p.Search = nil
		profileOf(player).Put(w, p)
	}
}

func wakeSearch(w games.World, player games.PlayerID, verb games.Verb) {
	switch t := profileOf(player).Value(w).Search; {
	case t == nil:
	case verb == widen:
		t.Wide = true
		t.pairOrWait(w, giveUp, paces[t.Pace].invite)
	default:
		stopSearch(w, player)
		w.Notify(player, games.Notice{
			Kind: games.TurnNotice, Text: games.T("defence.notice.nobody"), Label: games.T("defence.button.lobby"), Place: games.At("lobby"),
		})
	}
}

// searchScreen is secret, because it turns into the match once an opponent is found.
func searchScreen(r games.Reader, p profile) (screen games.Screen) {
	t := p.Search
	if t == nil {
		if m, found := p.Current.record().Get(r); found {
			return newView(r, p, &m).screen()
		}
		return lobbyScreen(r, p, true)
	}
	screen.Topic, screen.Secret = t.topic(), true
	screen.Say(games.T("defence.search.title").N("rating", t.Rating).With("pace", paceName(t.Pace)))
	if due, _ := r.Due(t.timer()); t.Wide {
		screen.Say(games.T("defence.searching").With("in", games.Countdown(due)))
		screen.Row(games.Do(games.T("defence.button.first"), start, int(botMode)).Primary())
	} else {
		screen.Say(games.T("defence.search.near").With("wait", games.Span(shortWait)))
	}
	screen.Row(games.Do(games.T("defence.button.halt"), cancelSearch))
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}
