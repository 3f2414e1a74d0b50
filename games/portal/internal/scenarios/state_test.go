package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

func TestABaseBooksOnlyChangesThatHaveAReason(t *testing.T) {
	t.Parallel()
	why := games.Sym("!")
	for name, c := range map[string]struct {
		edit  func(*state.Base)
		why   games.Text
		want  error
		coins int
	}{
		"a gain":    {func(b *state.Base) { b.Gain(state.Coins(5)) }, why, nil, 100_005},
		"a payment": {func(b *state.Base) { b.Agree(state.Coins(5)); b.Spend(state.Coins(5)) }, why, nil, 99_995},
		"more than was agreed": {func(b *state.Base) {
			b.Agree(state.Coins(5))
			b.Spend(state.Coins(6))
		}, why, state.ErrUnbilled, 100_000},
		"a payment without a bill": {func(b *state.Base) { b.Spend(state.Coins(5)) }, why, state.ErrUnbilled, 100_000},
		"no change":                {func(*state.Base) {}, games.Text{}, nil, 100_000},
		"coins from nowhere":       {func(b *state.Base) { b.Stock[rules.Coin]++ }, why, state.ErrUnexplained, 100_000},
		"coins that vanish":        {func(b *state.Base) { b.Stock[rules.Coin]-- }, why, state.ErrUnexplained, 100_000},
		"a gain without a reason":  {func(b *state.Base) { b.Gain(state.Coins(5)) }, games.Text{}, state.ErrUnexplained, 100_000},
		"a stray pearl beside a gain": {func(b *state.Base) {
			b.Gain(state.Coins(5))
			b.Stock[rules.Pearl]++
		}, why, state.ErrUnexplained, 100_000},
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Run(t, onFriday(), func(w *bottest.World) {
				ann := someone(w, "Ann")
				err := w.As(game, ann.ID(), func(tx games.World) error {
					base := state.OpenBase(tx, state.Owner(tx.Player()))
					c.edit(base)
					return base.Store(tx, c.why)
				})
				require.ErrorIs(w.T, err, c.want)
				require.Equal(w.T, c.coins, has(ann, rules.Coin))
			})
		})
	}
}

func TestAnOlderCopyOfABaseCannotOverwriteANewer(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		var first, again, stale error
		ann.As(game, func(tx games.World) error {
			one, other := state.OpenBase(tx, state.Owner(tx.Player())), state.OpenBase(tx, state.Owner(tx.Player()))
			one.Tier = rules.Village
			one.Gain(state.Coins(1))
			first = one.Store(tx, games.Sym("!"))
			again = one.Store(tx, games.Sym("!"))
			stale = other.Store(tx, games.Sym("!"))
			return nil
		})
		require.NoError(w.T, first)
		require.NoError(w.T, again)
		require.ErrorIs(w.T, stale, state.ErrStale)
		require.Equal(w.T, rules.Village, bottest.Stored(w, state.Owner(ann.ID()).Base()).Tier)
		require.Equal(w.T, 100_001, has(ann, rules.Coin))
	})
}

func TestACommandKeepsWhatOthersWroteToThePlayersSave(t *testing.T) {
	t.Parallel()
	command := state.Act(func(a *state.Action, _ args.None) (games.Outcome, error) {
		state.UpdateSave(a, a.Player(), func(s *state.Save) { s.Badges = 4 })
		a.UpdateSave(func(s *state.Save) { s.Habit = 2 })
		return games.Outcome{}, nil
	})
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		ann.As(game, func(tx games.World) error {
			_, err := command(tx, games.Command{}, args.None{})
			return err
		})
		require.EqualValues(w.T, 4, saveOf(ann).Badges)
		require.Equal(w.T, 2, saveOf(ann).Habit)
	})
}

func TestOnlyTheWeeksOwnTimersCloseIt(t *testing.T) {
	t.Parallel()
	for verb, season := range map[games.Verb]economy.Season{"turn": 2, "watch": 2, "retired": 1, "job": 1, "lot": 1, "heir": 1} {
		bottest.Run(t, onFriday(), func(w *bottest.World) {
			var got economy.Season
			setUp(w, func(tx games.World) error {
				state.Series(rules.Small).Extend(tx, -7*state.Day, 0)
				err := theGame.Wake(tx, games.Timer{Verb: verb})
				got = tournament.Current(tx, rules.Small).Season
				return err
			})
			require.Equal(w.T, season, got, "after the timer %q", verb)
		})
	}
}

func TestLeavingAGuildCountsAsBeingSeen(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		_, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		w.Pass(state.Day)
		boris.Visit(game, "manage")
		boris.Taps("Leave the guild", "Leave the guild")
		require.Zero(w.T, saveOf(boris).Guild)
		require.Equal(w.T, games.DayOf(w.Now()), saveOf(boris).Seen)
	})
}
