package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/internal/memo"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/dice"
)

const (
	daysInWeek = 7
	// rivalDays is how many days of the rivals' matches are remembered, for all levels.
	rivalDays = 512
	// rivalRuns is how many endless runs a rival has on each map.
	rivalRuns = 3
)

func rivalName(level bots.Level) games.Text { return games.T("defence.rival." + names.Levels[level]) }

// playBots plays a match to its end. It returns nil if a bot's move is refused.
func playBots(terms rules.Terms, seed dice.Dice, levels [2]bots.Level) *rules.State {
	s := rules.New(terms, seed)
	for s.Ending == 0 {
		for _, move := range bots.Turn(s, levels[s.Turn]) {
			if s.Apply(s.Turn, move) != nil {
				return nil
			}
		}
	}
	return &s
}

// A rivalDay names the matches of one rival on one day.
type rivalDay struct {
	level bots.Level
	seed  dice.Dice
}

// dayPoints has a rival defend once against each bot up to its own level, and returns what the best win brings a player.
var dayPoints = memo.Of(rivalDays, func(o rivalDay) int {
	for foe := o.level; foe >= bots.Easy; foe-- {
		terms := rules.Terms{Map: o.seed.Below(len(rules.Maps))}
		if s := playBots(terms, dice.Dice(o.seed.Next()), [2]bots.Level{o.level, foe}); s != nil && s.Ending == rules.Held {
			return int(foe)
		}
	}
	return 0
})

// Rivals returns the points that the game's bots have won in a week, up to today.
func Rivals(r games.Reader, week games.Week) (all []games.Rival) {
	last := min(games.DayOf(r.Now()), week.Sunday()+daysInWeek-1)
	for level := bots.Easy; level <= bots.Hard; level++ {
		rival := games.Rival{Name: rivalName(level)}
		for day := week.Sunday(); day <= last; day++ {
			rival.Score += dayPoints(rivalDay{level, dice.Dice(r.Salt() ^ uint64(day)<<32 ^ uint64(level))})
		}
		all = append(all, rival)
	}
	return board.Ranked(all)
}

// EndlessRivals returns the best endless runs of the bots on a map, each playing both sides.
var EndlessRivals = memo.Of(len(rules.Maps), func(mapIndex int) (all []games.Rival) {
	for level := bots.Easy; level <= bots.Hard; level++ {
		rival := games.Rival{Name: rivalName(level)}
		for seed := range dice.Dice(rivalRuns) {
			if s := playBots(rules.Terms{Map: mapIndex, Endless: true}, seed, [2]bots.Level{level, level}); s != nil {
				rival.Score = max(rival.Score, s.Survived())
			}
		}
		all = append(all, rival)
	}
	return board.Ranked(all)
})
