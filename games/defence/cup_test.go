package defence

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/share"
)

// pair starts a cup's match, and shows it to both.
func pair(defender, attacker *bottest.Player) (played, watched games.Place) {
	pairing := games.Pairing{
		Contest: 5, Players: [2]games.PlayerID{defender.ID(), attacker.ID()},
		Seed: 9, Title: games.Typed("Friday cup"), Back: games.Home(),
	}
	w := defender.World()
	require.NoError(w.T, w.As("defence", games.Nobody, func(w games.World) (err error) {
		played, watched, err = game{}.StartMatch(w, pairing)
		return err
	}))
	defender.Visit(played.Game, played.Name, played.Args...)
	attacker.Visit(played.Game, played.Name, played.Args...)
	return played, watched
}

func TestACupMatchIsPlayedWatchedAndShared(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris, cleo := inLobby(w, "Ann"), inLobby(w, "Boris"), inLobby(w, "Cleo")
		for range duel.MaxOpen {
			ann.Taps("Quick match", "Menu", "Modes")
		}
		current := storedProfile(ann).Current
		_, watch := pair(ann, boris)
		assert.Equal(t, current, storedProfile(ann).Current)
		ann.Sees("Friday cup", "Whirlpool", "⏳")
		cleo.Visit(watch.Game, watch.Name, watch.Args...)
		cleo.Sees("Ann is building")
		takeTurn(ann)
		cleo.Sees("Boris is lining up")
		cleo.Lacks("🃏")
		boris.FitsPhone()
		playOut(ann, boris)
		winner, loser := winnerAndLoser(ann, boris)
		assert.Len(t, winner.Events(games.MatchEvent), 1)
		assert.Empty(t, loser.Events(games.MatchEvent))
		cleo.Sees("The winner")
		cleo.Lacks("Share")
		winner.Lacks("Rematch")
		winner.Tap("Share")
		results := bottest.Stored(w, share.Of(winner.ID()))
		require.Len(t, results, 1)
		assert.Zero(t, results[0].Seed, "a match has no Beat this")
		assert.NotNil(t, game{}.SharedPicture(results[0].Scene).Paint(nil))
	})
}

func TestACupHearsOfItsWinnerHoweverTheMatchEnds(t *testing.T) {
	for name, end := range map[string]func(ann, boris *bottest.Player){
		"resignation": func(ann, _ *bottest.Player) { ann.Taps("Menu", "Give up", "Yes, give up") },
		"timeouts":    func(ann, _ *bottest.Player) { ann.World().Restart(); ann.World().Pass(game{}.Cup().Longest) },
		"ban":         func(ann, _ *bottest.Player) { ann.As("defence", game{}.Exclude) },
		"deletion":    func(ann, _ *bottest.Player) { ann.As("defence", game{}.Forget) },
		"admin":       func(ann, _ *bottest.Player) { ann.As("defence", game{}.Abort) },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, bottest.Setup{}, func(w *bottest.World) {
				ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
				pair(ann, boris)
				end(ann, boris)
				assert.Len(t, boris.Events(games.MatchEvent), 1)
				assert.Empty(t, ann.Events(games.MatchEvent))
			})
		})
	}
}

func TestAStoppedMatchNamesWhoIsAheadAndReportsNothing(t *testing.T) {
	for name, c := range map[string]struct{ wave, base, ahead int }{
		"unplayed": {1, 20, -1}, "held": {4, 11, 0}, "level": {4, 10, -1}, "battered": {4, 9, 1},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, bottest.Setup{}, func(w *bottest.World) {
				both := []*bottest.Player{inLobby(w, "Ann"), inLobby(w, "Boris")}
				play, _ := pair(both[0], both[1])
				want := games.Nobody
				if c.ahead >= 0 {
					want = both[c.ahead].ID()
				}
				require.NoError(t, w.As("defence", games.Nobody, func(w games.World) error {
					m := duel.RecordOf(route.MatchID(play.Args[0])).Value(w)
					m.State.Wave, m.State.Base = c.wave, c.base*m.State.FullBase()/20
					m.Publish(w)
					ahead, err := game{}.StopMatch(w, play)
					assert.Equal(t, want, ahead)
					return err
				}))
				w.Pass(game{}.Cup().Longest)
				for _, p := range both {
					p.Sees("The cup has stopped this match")
					assert.Empty(t, p.Events(games.MatchEvent))
				}
			})
		})
	}
}

func TestTheBetterOfTwoWinsHasTheHigherMargin(t *testing.T) {
	margin := func(winner rules.Side, why duel.Cause, wave, base, before int) int {
		return (&duel.Match{Winner: winner, Cause: why, State: rules.State{Wave: wave, Base: base, LastBase: before}}).Margin()
	}
	full := rules.Terms{}.FullBase()
	assert.IsIncreasing(t, []int{
		margin(rules.Defender, duel.PlayedOut, 6, 1, 5), margin(rules.Defender, duel.PlayedOut, 6, full, full),
		margin(rules.Defender, duel.Resigned, 2, 3, 5),
	})
	assert.IsIncreasing(t, []int{
		margin(rules.Attacker, duel.PlayedOut, 6, 0, 9), margin(rules.Attacker, duel.PlayedOut, 6, 0, 1),
		margin(rules.Attacker, duel.PlayedOut, 5, 0, full),
		margin(rules.Attacker, duel.PlayedOut, 2, 0, 1), margin(rules.Attacker, duel.Forfeited, 3, 9, 9),
	})
}
