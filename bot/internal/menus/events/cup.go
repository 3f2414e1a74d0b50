package events

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events/internal/bracket"
	"gatehouse/games"
)

const (
	checkInTime = 2 * time.Minute
	// readyTime is how long a pair has to get ready for a match.
	readyTime = 3 * time.Minute
	// callDelay lets the notices of a check-in or a round show who cannot be sent one.
	callDelay = 20 * time.Second
)

// A cup is the state of such an event.
type cup struct {
	bracket.Bracket
	CheckedIn []games.PlayerID `cbor:",omitempty"`
}

// duelist returns the game of a cup. One that is no longer hosted has no matches, so its cups end by walkovers.
func (s World) duelist(e *Event) (games.Duelist, bool) {
	h, _ := s.Games.Named(e.Game)
	game, hosted := h.Game.(games.Duelist)
	return game, hosted
}

func (s World) rules(e *Event) (rules games.Cup) {
	if game, hosted := s.duelist(e); hosted {
		rules = game.Cup()
	}
	return rules
}

// LatestEnd returns when a cup ends if every match takes all its time.
func (s World) LatestEnd(e *Event) time.Time {
	match := readyTime + s.rules(e).Longest
	switch e.Phase {
	case signingUp:
		return e.Ends.Add(checkInTime + time.Duration(bracket.Depth(Kinds[CupKind].most)+1)*match)
	case CheckingIn:
		return e.Ends.Add(time.Duration(bracket.Depth(e.Entrants)+1) * match)
	}
	end, left := s.Now(), bracket.Depth(len(e.Cup.Seeds))+1-len(e.Cup.Rounds)
	for _, p := range e.Cup.Round() {
		if e.Cup.InFinal() {
			left -= p.Wins[0] + p.Wins[1]
		}
		if p.Way == bracket.Undecided {
			end = later(end, p.Until)
		}
		if p.Way == bracket.Undecided && !p.Live() {
			end = later(end, p.Until.Add(s.rules(e).Longest))
		}
	}
	return end.Add(time.Duration(left) * match)
}

func (s World) joinCup(e *Event) (games.Outcome, error) {
	p, outcome := s.Player(), games.Outcome{Place: e.Card()}
	if e.Phase == playing {
		if pair := e.Cup.PairOf(p); pair != nil && pair.Live() {
			outcome.Place = pair.Play
		} else if pair != nil && !picksSide(pair, p) {
			return s.getReady(e, 0)
		}
		return outcome, nil
	}
	if !s.Entered(e, p) {
		if err := s.enter(e); err != nil {
			return outcome, err
		}
	}
	s.noteSignUp(e)
	outcome = games.Outcome{Stay: true, Toast: games.T("event.cup.joined")}
	if e.Phase == CheckingIn {
		outcome.Toast = games.T("event.cup.checked")
	}
	if e.Phase == CheckingIn && !slices.Contains(e.Cup.CheckedIn, p) {
		e.Cup.CheckedIn = append(e.Cup.CheckedIn, p)
		if len(e.Cup.CheckedIn) == e.Entrants {
			return outcome, s.seed(e)
		}
	}
	return outcome, nil
}

func (s World) leaveCup(e *Event) (games.Outcome, error) {
	switch {
	case !s.Entered(e, s.Player()):
		return games.Outcome{}, games.Refuse(games.T("event.cup.spectator"))
	case e.Phase != signingUp:
		return games.Outcome{}, games.ErrOutdated
	}
	return games.Outcome{Stay: true, Toast: games.T("event.cup.left")}, s.Withdraw(e, s.Player())
}

// noteSignUp notes that the player is at hand, if they are in the cup.
func (s World) noteSignUp(e *Event) {
	if p := s.Player(); s.Entered(e, p) {
		e.Entry(p).Put(s, Entrant{Player: p, SignedUp: s.Now()})
	}
}

// closeSignUp begins the check-in. Whoever has only just signed up needs none, and if that is everybody,
// the draw follows at once.
func (s World) closeSignUp(e *Event) error {
	if e.Entrants < Kinds[CupKind].fewest {
		return s.tooFew(e)
	}
	e.Phase, e.Ends = CheckingIn, s.Now().Add(checkInTime)
	for _, p := range s.entrants(e) {
		if s.Now().Sub(e.Entry(p).Value(s).SignedUp) <= checkInTime {
			e.Cup.CheckedIn = append(e.Cup.CheckedIn, p)
		} else {
			s.NotifyOf(e, p, games.T("event.notice.checkin").With("event", e.Title).With("span", games.Span(checkInTime)))
		}
	}
	if len(e.Cup.CheckedIn) == e.Entrants {
		return s.seed(e)
	}
	s.Set(e.timer(callAbsent, s.Now().Add(callDelay)))
	return nil
}

// picksSide reports whether a player's getting ready is their choice of a side.
func picksSide(pair *bracket.Pair, p games.PlayerID) bool {
	return pair.Seat(p) == 0 && !pair.Ready[0] && pair.Wins == [2]int{}
}

// tickCup ends the present phase, or decides the pairs whose time is up.
func (s World) tickCup(e *Event) error {
	switch e.Phase {
	case signingUp:
		return s.closeSignUp(e)
	case CheckingIn:
		return s.seed(e)
	}
	for i := range e.Cup.Round() {
		pair := &e.Cup.Round()[i]
		if pair.Way != bracket.Undecided || pair.Until.After(s.Now()) {
			continue
		}
		if !pair.Live() {
			s.noShow(e, pair)
			continue
		}
		ahead, err := s.stopMatch(e, pair)
		if err != nil {
			return err
		}
		s.win(e, pair, pair.Players[max(pair.Seat(ahead), 0)], 0, bracket.OnTime)
	}
	return s.advance(e)
}

// noShow decides a pair that did not get ready, and tells whoever is out without a place.
func (s World) noShow(e *Event, pair *bracket.Pair) {
	e.Cup.NoShow(pair)
	for _, p := range pair.Players {
		if e.Cup.InFinal() && e.Cup.Absentee(p) || !e.Cup.InFinal() && p == pair.Loser() {
			s.NotifyOf(e, p, games.T("event.notice.walkover").With("event", e.Title))
		}
	}
}

// seed orders those who have checked in by their rating, and draws the first round.
func (s World) seed(e *Event) error {
	game, hosted := s.duelist(e)
	e.Cup.Seeds = slices.DeleteFunc(slices.Clone(e.Cup.CheckedIn), func(p games.PlayerID) bool { return !s.counts(e, p) })
	if !hosted || len(e.Cup.Seeds) < Kinds[CupKind].fewest {
		return s.tooFew(e)
	}
	slices.SortStableFunc(e.Cup.Seeds, func(a, b games.PlayerID) int {
		return game.Rating(s.As(e.Game, b), b) - game.Rating(s.As(e.Game, a), a)
	})
	for _, p := range s.entrants(e) {
		if !slices.Contains(e.Cup.Seeds, p) {
			e.Entry(p).Delete(s)
			s.NotifyOf(e, p, games.T("event.notice.missed").With("event", e.Title))
		}
	}
	e.Phase = playing
	e.Entrants = len(e.Cup.Seeds)
	e.Log = nil // it was about the sign-up
	return s.advance(e)
}

// advance draws each round whose last is decided, and ends the cup after its final.
func (s World) advance(e *Event) error {
	in := func(p games.PlayerID) bool { return s.counts(e, p) }
	for {
		if next, waits := e.Cup.Next(); waits {
			e.Ends = next
			return nil
		}
		if e.Cup.InFinal() {
			return s.conclude(e)
		}
		e.Cup.Draw(s.Now().Add(readyTime), in)
		for i := range e.Cup.Round() {
			s.notifyPair(e, &e.Cup.Round()[i])
		}
	}
}

// notifyPair tells an undecided pair that their match is ready.
func (s World) notifyPair(e *Event, pair *bracket.Pair) {
	if pair.Way != bracket.Undecided {
		return
	}
	for seat, p := range pair.Players {
		call := games.T("event.notice.match").With("event", e.Title).With("other", games.Who(pair.Players[1-seat]))
		s.NotifyOf(e, p, call.With("span", games.Span(readyTime)))
	}
	s.Set(e.timer(callAbsent, s.Now().Add(callDelay)))
}

// finalists returns a cup's podium. Somebody who was called and never came to a match has no place on it.
func (s World) finalists(e *Event) []community.Placing {
	final := &e.Cup.Round()[0]
	podium := []community.Placing{{Player: final.Winner}, {Player: final.Loser()}}
	return slices.DeleteFunc(podium, func(p community.Placing) bool { return !s.counts(e, p.Player) || e.Cup.Absentee(p.Player) })
}

// getReady notes that the player is there, and starts their match once both are.
func (s World) getReady(e *Event, side int) (games.Outcome, error) {
	if e.Cup == nil {
		return games.Outcome{}, games.ErrOutdated
	}
	pair := e.Cup.PairOf(s.Player())
	game, hosted := s.duelist(e)
	if !hosted || e.Phase != playing || pair == nil || pair.Live() || side < 0 || side > 1 {
		return games.Outcome{}, games.RefuseAt(e.Card(), games.T("bot.outdated"))
	}
	if picksSide(pair, s.Player()) {
		pair.Side = side
	}
	seat := pair.Seat(s.Player())
	pair.Ready[seat] = true
	if !pair.Ready[1-seat] {
		return games.Outcome{Place: e.Card(), Toast: games.T("event.cup.waiting")}, nil
	}
	pairing := games.Pairing{Contest: e.ID, Seed: e.Seed + uint64(len(e.Cup.Rounds)), Title: e.Title, Back: e.Card()}
	pairing.Players[pair.Side], pairing.Players[1-pair.Side] = pair.Players[0], pair.Players[1]
	play, watch, err := game.StartMatch(s.As(e.Game, s.Player()), pairing)
	if err != nil {
		return games.Outcome{}, err
	}
	play.Game, watch.Game = e.Game, e.Game
	pair.Play, pair.Watch, pair.Until = play, watch, s.Now().Add(game.Cup().Longest)
	if other := pair.Players[1-seat]; !s.Turn(other, e.Topic(), play) {
		s.Send(other, play) // whoever cannot be sent it finds it on their card
	}
	return games.Outcome{Place: play}, s.advance(e)
}

func (s World) win(e *Event, pair *bracket.Pair, winner games.PlayerID, margin int, way bracket.Way) {
	e.Cup.Win(pair, winner, margin, way, s.Now().Add(readyTime))
	s.notifyPair(e, pair)
}

// HearMatch takes the result of a match of a cup.
func (s World) HearMatch(heard games.Event) error {
	e, found := EventOf(heard.Contest).Get(s)
	if !found || e.Cup == nil || e.Phase != playing {
		return nil
	}
	pair := e.Cup.PairOf(heard.Player)
	if pair == nil || !pair.Live() {
		return nil
	}
	s.win(&e, pair, heard.Player, heard.Amount, bracket.Played)
	if err := s.advance(&e); err != nil {
		return err
	}
	s.Save(&e)
	return nil
}

func (s World) stopMatch(e *Event, pair *bracket.Pair) (ahead games.PlayerID, err error) {
	if game, hosted := s.duelist(e); hosted && pair.Live() {
		return game.StopMatch(s.As(e.Game, games.Nobody), pair.Play)
	}
	return games.Nobody, nil
}

func (s World) stopMatches(e *Event) error {
	for i := range e.Cup.Round() {
		pair := &e.Cup.Round()[i]
		if _, err := s.stopMatch(e, pair); err != nil {
			return err
		}
		pair.Play, pair.Watch = games.Place{}, games.Place{}
	}
	return nil
}

// dropFromCup lets the opponent of a player who has left go on.
func (s World) dropFromCup(e *Event, p games.PlayerID) error {
	e.Cup.CheckedIn = menu.Toggled(e.Cup.CheckedIn, p, false)
	pair := e.Cup.PairOf(p)
	if pair == nil {
		return nil
	}
	if _, err := s.stopMatch(e, pair); err != nil {
		return err
	}
	pair.Decide(pair.Players[1-pair.Seat(p)], bracket.Withdrawn)
	return s.advance(e)
}
