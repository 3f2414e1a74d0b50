package events

import (
	"slices"

	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events/internal/bracket"
	"gatehouse/bot/internal/menus/internal/art"
	"gatehouse/games"
)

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
	picture := games.Picture{Alt: games.T("event.alt.bracket")}
	var columns [][]art.State
	slot := func(p games.PlayerID, state art.State) {
		var label games.Text
		if p != games.Nobody {
			label = games.Join(" ", games.Num(slices.Index(c.Seeds, p)+1), games.Who(p))
		}
		picture.Labels = append(picture.Labels, label)
		columns[len(columns)-1] = append(columns[len(columns)-1], state)
	}
	for number, round := range c.Rounds {
		if len(round) > pairsShown && len(c.Rounds) > 1 {
			continue
		}
		columns = append(columns, nil)
		for line, p := range c.Lines(number) {
			slot(p, stateOf(&round[line/2], p))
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

func (s World) eventPicture(e *Event) games.Picture {
	switch {
	case e.Phase == Finished:
		picture := community.PodiumPicture(community.WinnersOf(e.Podium))
		for i := range picture.Labels {
			picture.Labels[i] = s.nameIn(e, e.Podium[i].Player)
		}
		return picture
	case e.Phase == announced:
		return community.Banner()
	case e.Siege != nil:
		foe := e.Siege
		return games.Picture{Alt: games.T("event.alt.foe"), Paint: art.Foe(foe.phase(), foe.Health-foe.Wounds, foe.Health, e.Entrants)}
	case e.Cup != nil && len(e.Cup.Rounds) > 0:
		return bracketPicture(e.Cup)
	case e.Cup != nil:
		caption := games.T("event.alt.gathering").N("n", e.Entrants)
		return games.Picture{Alt: caption, Labels: []games.Text{caption}, Paint: art.Gathering(e.Entrants)}
	}
	picture := games.Picture{Alt: games.T("event.alt.track")}
	var scores []int
	for _, r := range e.Standings().Top(s, art.Lanes) {
		scores = append(scores, r.Score)
		picture.Labels = append(picture.Labels, games.Who(r.Member))
	}
	picture.Paint = art.Track(scores)
	return picture
}
