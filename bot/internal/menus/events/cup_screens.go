package events

import (
	"slices"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events/internal/bracket"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// pairsShown is how many pairs fit a caption, and watchButtons how many matches a card offers to watch.
const pairsShown, watchButtons = 8, 2

var wayNames = map[bracket.Way]string{
	bracket.Played: "played", bracket.Bye: "bye", bracket.Walkover: "walkover",
	bracket.BothAway: "away", bracket.ByMargin: "margin", bracket.OnTime: "time",
	bracket.Withdrawn: "withdrawn",
}

// roundName names the round that has so many pairs.
func roundName(pairs int) games.Text {
	switch pairs {
	case 1:
		return games.T("event.cup.final")
	case 2:
		return games.T("event.cup.semi")
	case 4:
		return games.T("event.cup.quarter")
	case 8:
		return games.T("event.cup.last16")
	}
	return games.T("event.cup.last32")
}

// markedName shows whether a player has answered a call.
func markedName(p games.PlayerID, here bool) games.Text {
	if here {
		return games.Join("\u2060", games.Sym("✋"), community.ShortName(p)) // no line ends between the two
	}
	return community.ShortName(p)
}

func pairLine(pair *bracket.Pair, final bool) games.Text {
	var score games.Text
	if first := max(pair.Seat(pair.Winner), 0); final && pair.Wins != [2]int{} {
		score = games.Join(":", games.Num(pair.Wins[first]), games.Num(pair.Wins[1-first]))
	}
	if pair.Way != bracket.Undecided {
		winner := community.ShortName(pair.Winner)
		loser := community.ShortName(pair.Loser())
		return games.Join(" · ", games.T("event.cup.way."+wayNames[pair.Way]).With("name", winner).With("other", loser), score)
	}
	var names [2]games.Text
	for seat, p := range pair.Players {
		names[seat] = markedName(p, pair.Ready[seat] && !pair.Live())
	}
	line := games.T("event.cup.due")
	if pair.Live() {
		line = games.T("event.cup.live")
	}
	return games.Join(" · ", line.With("name", names[0]).With("other", names[1]), score)
}

// addPairs adds some pairs of a round, and returns the buttons that watch their matches.
func addPairs(screen *games.Screen, pairs []bracket.Pair, final bool) (watch []games.Button) {
	var byes []games.Text
	for i := range pairs {
		pair := &pairs[i]
		switch {
		case pair.Players[0] == games.Nobody:
		case pair.Way == bracket.Bye:
			byes = append(byes, community.ShortName(pair.Winner))
		default:
			screen.Say(pairLine(pair, final))
		}
		if pair.Live() {
			first := games.Clip(games.Who(pair.Players[0]), 7)
			second := games.Clip(games.Who(pair.Players[1]), 7)
			label := games.T("event.button.watch").With("name", first).With("other", second)
			watch = append(watch, games.Go(label, pair.Watch))
		}
	}
	if len(byes) > 0 {
		screen.Say(games.T("event.cup.byes").With("names", games.Join(", ", byes...)))
	}
	return watch
}

func (s World) addCup(screen *games.Screen, e *Event) {
	if e.Phase != playing {
		s.addSignUp(screen, e)
		return
	}
	round := slices.Clone(e.Cup.Round())
	if len(round) > pairsShown { // those who still play come first
		slices.SortStableFunc(round, func(a, b bracket.Pair) int { return int(a.Way - b.Way) })
	}
	screen.Say(games.Gap())
	watch := addPairs(screen, round[:min(len(round), pairsShown)], e.Cup.InFinal())
	if i := slices.IndexFunc(round, func(p bracket.Pair) bool { return p.Way == bracket.Undecided && !p.Live() }); i >= 0 {
		screen.Say(games.T("event.cup.deadline").With("when", games.Countdown(round[i].Until))) // a round's pairs all have the same
	}
	if e.Cup.InFinal() {
		screen.Say(games.T("event.cup.tie").With("margin", s.rules(e).Margin))
	}
	s.addOwnMatch(screen, e)
	screen.Row(watch[:min(len(watch), watchButtons)]...)
}

// addEntered says how many have signed up for a cup, and names the first of them.
func (s World) addEntered(screen *games.Screen, e *Event) {
	players := s.entrants(e)
	var names []games.Text
	for _, p := range players[:min(len(players), cardNames)] {
		names = append(names, markedName(p, slices.Contains(e.Cup.CheckedIn, p)))
	}
	if len(players) > cardNames {
		names = append(names, games.Sym("…"))
	}
	entered := games.T("event.cup.entered").N("n", e.Entrants).N("most", Kinds[CupKind].most).N("fewest", Kinds[CupKind].fewest)
	screen.Say(games.Gap(), entered, games.Join(", ", names...))
}

func (s World) addSignUp(screen *games.Screen, e *Event) {
	if e.Phase == signingUp {
		screen.Say(CupKind.Text("about"))
	}
	s.addEntered(screen, e)
	shared, entered := s.Player() == games.Nobody, s.Entered(e, s.Player())
	if e.Phase == CheckingIn {
		checkedIn := slices.Contains(e.Cup.CheckedIn, s.Player())
		screen.Row(TakePart.Do(games.T("event.button.checkin"), e.ID).Primary().OffIf(checkedIn, games.T("event.cup.checked")))
		return
	}
	screen.Row(TakePart.Do(games.T("event.button.join"), e.ID).Primary().OffIf(entered, games.T("event.cup.joined")),
		leaveEvent.Do(games.T("event.button.leave"), e.ID).OffIf(!shared && !entered, games.Text{}))
}

// addOwnMatch adds what a cup that is under way asks of the viewer.
func (s World) addOwnMatch(screen *games.Screen, e *Event) {
	p := s.Player()
	mine := TakePart.Do(games.T("event.button.match"), e.ID).Primary()
	switch pair := e.Cup.PairOf(p); {
	case p == games.Nobody:
		screen.Row(mine)
	case pair != nil && pair.Live():
		screen.Say(games.T("event.cup.begun"))
		screen.Row(mine)
	case pair == nil:
		screen.Row(mine.Off(s.whyNoMatch(e, p)), games.Go(games.T("event.button.practise"), games.Place{Game: e.Game}))
	case picksSide(pair, p):
		sides := s.rules(e).Sides
		screen.Say(games.T("event.cup.pick"))
		screen.Row(GetReady.Do(sides[0], Readied{e.ID, 0}).Primary(), GetReady.Do(sides[1], Readied{e.ID, 1}).Primary())
	case pair.Ready[pair.Seat(p)]:
		screen.Row(mine.Off(games.T("event.cup.waiting")))
	default:
		screen.Say(games.T("event.cup.ready"))
		screen.Row(GetReady.Do(games.T("event.button.ready"), Readied{Event: e.ID}).Primary())
	}
}

// whyNoMatch tells a player without an undecided pair how they stand.
func (s World) whyNoMatch(e *Event, p games.PlayerID) games.Text {
	switch {
	case e.Entry(p).Value(s).Removed:
		return games.T("event.refusal.removed")
	case !slices.Contains(e.Cup.Seeds, p):
		return games.T("event.cup.spectator")
	case s.Entered(e, p) && slices.ContainsFunc(e.Cup.Round(), func(pair bracket.Pair) bool { return pair.Winner == p }):
		return games.T("event.cup.through")
	}
	return games.T("event.cup.out")
}

// addRounds adds a page of a cup's rounds, the latest first, or of its players before the draw.
func (s World) addRounds(screen *games.Screen, e *Event, at games.Place, asked int) {
	type part struct {
		pairs []bracket.Pair
		round int
	}
	var pages [][]part
	room := 0
	for _, round := range slices.Backward(e.Cup.Rounds) {
		for pairs := range slices.Chunk(round, pairsShown) {
			if len(pairs) > room {
				pages, room = append(pages, nil), pairsShown
			}
			pages[len(pages)-1] = append(pages[len(pages)-1], part{pairs, len(round)})
			room -= len(pairs)
		}
	}
	if len(pages) == 0 {
		var names []games.Text
		for _, p := range s.entrants(e) {
			names = append(names, community.ShortName(p))
		}
		rules := games.T("event.cup.rules").With("span", games.Span(readyTime))
		screen.Say(s.PhaseLine(e), rules, games.Gap(), games.Join(", ", names...))
		return
	}
	page := ui.Paged(len(pages), 1, asked)
	var watch []games.Button
	for _, shown := range pages[page.From] {
		screen.Say(games.Bold(roundName(shown.round)))
		watch = append(watch, addPairs(screen, shown.pairs, shown.round == 1)...)
	}
	screen.Picture = bracketPicture(e.Cup)
	screen.Grid(3, watch...)
	screen.Row(page.Turners(at)...)
}
