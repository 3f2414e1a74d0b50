package sim

import (
	"context"
	"fmt"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// A server is some players who share their tournaments.
type server struct {
	measures
	luck    dice.Dice
	day     int
	players []*player
	// preset is the owner's, and boosted has every other week boost pearls as far as they can be.
	preset  games.Preset
	boosted bool
	// bazaar, if set, is the players' market.
	bazaar *bazaar
	// seed makes the weeks' maps.
	seed dice.Dice
	maps *mapCache
	// books is nil on a server that only needs the rules.
	books *books
	// sound counts the weeks after whose payout the books were in balance.
	sound int
}

func (s *server) season() economy.Season { return economy.Season(s.day/7 + 1) }

// setUp has the owner choose a preset, before anybody plays.
func (s *server) setUp(preset games.Preset) {
	s.preset = preset
	state.TowerPrize.Record().Put(s.books, games.Chosen{Value: s.setting(state.TowerPrize)})
}

func (s *server) setting(setting games.Setting) int {
	value, _ := setting.Under(s.preset)
	return value
}

// omen returns the week's omen. They take turns, from one that the server's seed picks.
func (s *server) omen() rules.Omen {
	return rules.Omen(1 + (int(s.seed%1_000)+s.day/7)%rules.OmenCount)
}

// run plays on up to a day.
func (s *server) run(ctx context.Context, until int) error {
	for ; s.day < until; s.day++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if s.bazaar != nil {
			s.bazaar.expire(s.day)
		}
		for _, p := range s.players {
			if err := p.live(); err != nil {
				return fmt.Errorf("day %d: %w", s.day+1, err)
			}
		}
		if s.day%7 == 6 {
			if err := s.closeWeek(); err != nil {
				return fmt.Errorf("week %d: %w", s.season(), err)
			}
		}
	}
	return nil
}

// guildDay returns the day on which five newcomers who pool what they may can first raid through a Medium portal.
func (s *server) guildDay() (int, error) {
	hall, founded := economy.NewHall(), false
	for range 5 {
		s.newPlayer(habit{minutes: 10, raids: 1, days: 10})
	}
	hall.Members = len(s.players)
	for ; s.day < 7; s.day++ {
		for i, p := range s.players {
			if err := p.live(); err != nil {
				return 0, err
			}
			if !founded {
				founded = p.Pay(rules.Of(rules.Coin, int(economy.FoundingPrice))) == nil
			}
			if !founded {
				continue
			}
			for p.Squads[rules.Small].Progress.Deepest > 0 && hall.Sponsored(rules.Sponsor(i+1)) < economy.FreeClones {
				clone := rules.Recruit()
				clone.Sponsor = rules.Sponsor(i + 1)
				hall.Admit(clone, rules.Small)
			}
			gift := min(p.Stock[rules.Pearl], int(rules.YoungLimit/rules.Pearl.Face(1)))
			p.Stock[rules.Pearl] -= gift
			hall.Stock[rules.Pearl] += gift
		}
		// Either work may be done already, or have to wait for tomorrow's gifts.
		_ = hall.Do(economy.Work{Task: economy.Expand, Subject: int(rules.Village)})
		_ = hall.Do(economy.Work{Task: economy.OpenPortal, Subject: int(rules.Medium)})
		hall.Fill(rules.Medium)
		if _, err := hall.Depart(economy.Trip{Size: rules.Medium, Lean: true}, s.maps.atlas(s.seed), s.luck); err == nil {
			break
		}
	}
	return s.day + 1, nil
}
