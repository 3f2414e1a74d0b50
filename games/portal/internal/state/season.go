package state

import (
	"gatehouse/games"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/rules"
)

// Series returns the tournaments of one size. A base needs the open one, to move its squads on to it.
func Series(size rules.Size) kit.Series[rules.Season] {
	return kit.Series[rules.Season]("portal/tourney/" + SizeIDs[size])
}

// TimeLeft words how long the open tournament of a size lasts.
func TimeLeft(r games.Reader, size rules.Size) games.Text {
	return games.Span(Series(size).Open(r).Left(r.Now()))
}
