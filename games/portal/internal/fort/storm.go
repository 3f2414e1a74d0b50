package fort

import (
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// Storm returns the lent squad at the fort's entry. luck turns or mirrors the fort, and known is what the squad's guild
// has uncovered of it.
func (p Plan) Storm(luck dice.Dice, known dungeon.Chart) *rules.Raid {
	const turns = 8
	f := p.Floor()
	f.Uncover(known)
	turned := f.Turned(dungeon.Turn(luck.Below(turns)))
	return rules.NewStorm(turned, Level, Elixirs, luck)
}

// Shown returns the fort unturned and without fog, as its builder sees it.
func (p Plan) Shown() *rules.Raid {
	f := p.Floor()
	f.Scout()
	return rules.NewStorm(f, Level, Elixirs, 0)
}

// Charted returns the fort unturned, as far as a chart has it.
func (p Plan) Charted(known dungeon.Chart) *rules.Raid {
	f := p.Floor()
	f.Uncover(known)
	return rules.NewStorm(f, Level, Elixirs, 0)
}

// Chart returns all that a storm's squad knows of the fort now.
func (p Plan) Chart(r *rules.Raid) (known dungeon.Chart) {
	known.Note(r.Floor(), dungeon.Party{At: r.At}, p.Floor())
	return known
}

// FullHealth is the lent squad's health at the start, with what its elixirs would restore.
var FullHealth = Bare().Shown().Reserve()

// Percent returns a loss as a percent of FullHealth. It rounds up, so that a small loss does not look like none.
func Percent(lost int) int { return (100*max(0, lost) + FullHealth - 1) / FullHealth }

// Score returns what a storm has scored so far.
func Score(r *rules.Raid) int {
	score := r.Bands * BandPoints
	if r.Ending == rules.Finished {
		score += HealthPoints * min(r.Reserve(), FullHealth) / FullHealth
	}
	return score
}

// Seals returns how many seals a score breaks.
func Seals(score int) (broken int) {
	for _, mark := range SealScores {
		if score >= mark {
			broken++
		}
	}
	return broken
}
