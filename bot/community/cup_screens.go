package community

import (
	"slices"

	"gatehouse/bot/community/internal/art"
	"gatehouse/bot/community/internal/bracket"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

// pairsShown is how many pairs fit a caption, and watchButtons how many matches a card offers to watch.
const pairsShown, watchButtons = 8, 2

var wayNames = map[bracket.Way]string{
	bracket.Played: "played", bracket.Bye: "bye", bracket.Walkover: "walkover", bracket.BothAway: "away", bracket.ByMargin: "margin", bracket.OnTime: "time",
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
		return games.Join("", games.Sym("✋"), shortName(p))
	}
	return shortName(p)
}

func pairLine(pair *bracket.Pair, final bool) games.Text {
	var score games.Text
	if first := max(pair.Seat(pair.Winner), 0); final && pair.Wins != [2]int{} {
		score = games.Join(":", games.Num(pair.Wins[first]), games.Num(pair.Wins[1-first]))
	}
	if pair.Way != bracket.Undecided {
		return games.Join(" · ", games.T("event.cup.way."+wayNames[pair.Way]).With("name", shortName(pair.Winner)).With("other", shortName(pair.Loser())), score)
	}
	var names [2]games.Text
	for seat, p := range pair.Players {
		names[seat] = markedName(p, pair.Ready[seat] && !pair.Live())
	}
	line := games.T("event.cup.due").With("when", games.Countdown(pair.Until))
	if pair.Live() {
		line = games.T("event.cup.live")
	}
	return games.Join(" · ", line.With("name", names[0]).With("other", names[1]), score)
}

// addPairs adds some pairs of a round, and returns the buttons that watch their matches.
func addPairs(screen *games.Screen, pairs []bracket.Pair, final bool) (watch []games.Button) {
	for i := range pairs {
		pair := &pairs[i]
		if pair.Players[0] != games.Nobody {
			screen.Say(pairLine(pair, final))
		}
		if pair.Live() {
			label := games.T("event.button.watch").With("name", games.Clip(games.Who(pair.Players[0]), 7)).With("other", games.Clip(games.Who(pair.Players[1]), 7))
			watch = append(watch, games.Go(label, pair.Watch))
		}
	}
	return watch
}

func (s scene) addCup(screen *games.Screen, e *event) {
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
	if e.Cup.InFinal() {
		screen.Say(games.T("event.cup.tie").With("margin", s.rules(e).Margin))
	}
	s.addOwnMatch(screen, e)
	screen.Row(watch[:min(len(watch), watchButtons)]...)
}

func (s scene) addSignUp(screen *games.Screen, e *event) {
	id, players := int(e.ID), s.entrants(e)
	var names []games.Text
	for _, p := range players[:min(len(players), cardNames)] {
		names = append(names, markedName(p, slices.Contains(e.Cup.CheckedIn, p)))
	}
	if len(players) > cardNames {
		names = append(names, games.Sym("…"))
	}
	screen.Say(cupKind.text("about"), games.Gap())
	screen.Say(games.T("event.cup.entered").N("n", e.Entrants).N("most", kinds[cupKind].most).N("fewest", kinds[cupKind].fewest), games.Join(", ", names...))
	shared, entered := s.Player() == games.Nobody, s.entered(e, s.Player())
	if e.Phase == checkingIn {
		screen.Row(games.Do(games.T("event.button.checkin"), takePart, id).Primary().OffIf(slices.Contains(e.Cup.CheckedIn, s.Player()), games.T("event.cup.checked")))
		return
	}
	screen.Row(games.Do(games.T("event.button.join"), takePart, id).Primary().OffIf(entered, games.T("event.cup.joined")),
		games.Do(games.T("event.button.leave"), leaveEvent, id).OffIf(!shared && !entered, games.Text{}))
}

// addOwnMatch adds what a cup that is under way asks of the viewer.
func (s scene) addOwnMatch(screen *games.Screen, e *event) {
	id, p := int(e.ID), s.Player()
	mine := games.Do(games.T("event.button.match"), takePart, id).Primary()
	switch pair := e.Cup.PairOf(p); {
	case p == games.Nobody, pair != nil && pair.Live():
		screen.Row(mine)
	case pair == nil:
		screen.Row(mine.Off(s.whyNoMatch(e, p)))
	case picksSide(pair, p):
		sides := s.rules(e).Sides
		screen.Say(games.T("event.cup.pick").With("when", games.Countdown(pair.Until)))
		screen.Row(games.Do(sides[0], getReady, id, 0).Primary(), games.Do(sides[1], getReady, id, 1).Primary())
	case pair.Ready[pair.Seat(p)]:
		screen.Row(mine.Off(games.T("event.cup.waiting")))
	default:
		screen.Say(games.T("event.cup.ready").With("when", games.Countdown(pair.Until)))
		screen.Row(games.Do(games.T("event.button.ready"), getReady, id).Primary())
	}
}

// whyNoMatch tells a player without an undecided pair how they stand.
func (s scene) whyNoMatch(e *event, p games.PlayerID) games.Text {
	switch {
	case !slices.Contains(e.Cup.Seeds, p):
		return games.T("event.cup.spectator")
	case s.entered(e, p) && slices.ContainsFunc(e.Cup.Round(), func(pair bracket.Pair) bool { return pair.Winner == p }):
		return games.T("event.cup.through")
	}
	return games.T("event.cup.out")
}

// addRounds adds a page of a cup's rounds, the latest first, or of its players before the draw.
func (s scene) addRounds(screen *games.Screen, e *event, at games.Place, asked int) {
	type part struct {
		pairs []bracket.Pair
		round int
	}
	var parts []part
	for _, round := range slices.Backward(e.Cup.Rounds) {
		for pairs := range slices.Chunk(round, pairsShown) {
			parts = append(parts, part{pairs, len(round)})
		}
	}
	if len(parts) == 0 {
		var names []games.Text
		for _, p := range s.entrants(e) {
			names = append(names, shortName(p))
		}
		screen.Say(s.phaseLine(e), games.T("event.cup.rules"), games.Gap(), games.Join(", ", names...))
		return
	}
	page := ui.Paged(len(parts), 1, asked)
	shown := parts[page.From]
	screen.Say(games.Bold(roundName(shown.round)))
	screen.Grid(3, addPairs(screen, shown.pairs, shown.round == 1)...)
	screen.Row(page.Turners(at)...)
}

func stateOf(pair *bracket.Pair, p games.PlayerID) art.State {
	switch {
	case p == games.Nobody:
		return art.Empty
	case pair.Live():
		return art.Playing
	case pair.Way == bracket.Undecided:
		return art.Waiting
	case pair.Winner == p:
		return art.Won
	}
	return art.Lost
}

// bracketPicture draws the rounds so far and those to come. A first round of 32 is left out once it is over.
func bracketPicture(c *cup) games.Picture {
	picture, rounds := games.Picture{Alt: games.T("event.alt.bracket")}, c.Rounds
	if len(rounds) > 1 && len(rounds[0]) > pairsShown {
		rounds = rounds[1:]
	}
	var columns [][]art.State
	slot := func(p games.PlayerID, state art.State) {
		var label games.Text
		if p != games.Nobody {
			label = games.Join(" ", games.Num(slices.Index(c.Seeds, p)+1), games.Who(p))
		}
		picture.Labels = append(picture.Labels, label)
		columns[len(columns)-1] = append(columns[len(columns)-1], state)
	}
	for _, round := range rounds {
		columns = append(columns, nil)
		for i := range round {
			for _, p := range round[i].Players {
				slot(p, stateOf(&round[i], p))
			}
		}
	}
	for slots := len(c.Round()); slots > 0; slots /= 2 {
		columns = append(columns, nil)
		for i := range slots {
			if slots == len(c.Round()) {
				slot(c.Round()[i].Winner, art.Waiting)
			} else {
				slot(games.Nobody, art.Empty)
			}
		}
	}
	picture.Paint = art.Bracket(columns)
	return picture
}

// callScreen mentions those whom a cup waits for, and who cannot be sent a notice.
func (s scene) callScreen(e *event) (screen games.Screen, _ error) {
	if e.Cup == nil {
		return screen, games.ErrOutdated
	}
	var names []games.Text
	for _, p := range s.absent(e, s.Chat().Platform) {
		names = append(names, games.Clip(games.Mention(p), nameUnits))
	}
	if len(names) == 0 {
		return screen, games.ErrOutdated
	}
	text, label := games.T("event.cup.call.match"), games.T("event.button.match")
	if e.Phase == checkingIn {
		text, label = games.T("event.cup.call.checkin"), games.T("event.button.checkin")
	}
	screen.Picture = s.eventPicture(e)
	screen.Say(text.With("event", e.Title).With("names", games.Join(", ", names...)).With("when", games.Countdown(e.Ends)))
	screen.Row(games.Do(label, takePart, int(e.ID)).Primary())
	return screen, nil
}
