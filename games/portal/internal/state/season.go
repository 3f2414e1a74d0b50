package state

import (
	"gatehouse/games"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/omen"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
)

// Series returns the tournaments of one size. A base needs the open one, to move its squads on to it.
func Series(size rules.Size) kit.Series[economy.Season] {
	return kit.Series[economy.Season]("portal/tourney/" + SizeIDs[size])
}

// TimeLeft words how long the open tournament of a size lasts.
func TimeLeft(r games.Reader, size rules.Size) games.Text {
	return games.Span(Series(size).Open(r).Left(r.Now()))
}

// ScoreWeek moves a squad's total of crystals from one figure to another, and reports each sponsor's total of the week.
// Each has a part by clones. A raid that began in an earlier week adds nothing: the communities' tables of that week have closed.
func ScoreWeek(w games.World, began games.Week, from, to int, shares []rules.Share) {
	if began != games.WeekOf(w.Now()) {
		return
	}
	before := SplitShares(from, shares)
	for i, part := range SplitShares(to, shares) {
		p, total := games.PlayerID(shares[i].Sponsor), 0
		if part == before[i] {
			continue
		}
		UpdateSave(w, p, func(s *Save) {
			if s.CrystalsWeek != began {
				s.Crystals, s.CrystalsWeek = 0, began
			}
			s.Crystals = max(0, s.Crystals+part-before[i])
			total = s.Crystals
		})
		games.WeekScore(w, Game, p, total)
	}
}

// Omen returns this week's omen.
func Omen(r games.Reader) rules.Omen {
	return rules.Omen(omen.Of(r, Game, rules.OmenCount, games.WeekOf(r.Now())))
}

// Dressed returns the look of an owner's squads, with the livery that a player wears. A guild has none.
func Dressed(r games.Reader, o Owner, look rules.Look) rules.Look {
	if _, hall := o.Guild(); !hall {
		look.Livery = rules.LiveryNamed(looks.Worn(r, games.PlayerID(o), Game))
	}
	return look
}
