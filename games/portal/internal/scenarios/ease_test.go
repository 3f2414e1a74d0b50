package scenarios

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

func TestTheDailyChoresTakeFourTaps(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		ann.Taps("Den", "Rob a caravan")
		w.Pass(state.Day)
		ann.Say("/portal")
		ann.Taps("Collect", "Rob a caravan", "Raid", "Prepare and go")
		_, out := raidOf(ann)
		require.True(w.T, out, "the squad is still at home")
		require.NotNil(w.T, saveOf(ann).Job)
		require.Len(w.T, ann.Events("portal.collect"), 1)
	})
}

func TestAMemberCoversWhatTheChestLacksInOneTap(t *testing.T) {
	t.Parallel()
	for good, label := range map[rules.Good]string{rules.Coin: "Add 1521", rules.Pearl: "Add Pearls ×254"} {
		bottest.Run(t, onFriday(), func(w *bottest.World) {
			_, boris, hall := smallGuild(w, bottest.Direct, bottest.Direct)
			editBase(w, hall, func(base *state.Base) { base.Stock = rules.Goods{} })
			editOwnBase(boris, func(base *state.Base) { base.Stock = rules.Of(good, 2_000) })
			boris.Say("/guild")
			boris.Tap("Raid")
			boris.Sees("Moles", "The chest is 1521")
			boris.Taps(label, "Prepare and go")
			boris.Sees("Level 1")
		})
	}
}

func TestAMemberCannotKeepTheWeeksRosterToThemselves(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		ann.Forge(game, "toggle", int(route.Hall), 0, 1)
		ann.Forge(game, "toggle", int(route.Hall), 0, 2)
		boris.Visit(game, "roster", int(route.Hall))
		boris.Sees("Ann", "Boris")
		lacksButton(boris, "Best roster")
		boris.Forge(game, "depart", int(route.Hall))
		boris.Told("empty places")
		lacksButton(boris, "Prepare")
		ann.Forge(game, "toggle", int(route.Hall), 0, 1)
		leadOut(boris)
		steer(boris, oneBand)
		goHome(boris)
		ann.Visit(game, "guilds")
		ann.Sees("🥇 ⚜️ Moles")

		admin(w).Say("/admin dq small 1 " + tournament.Tag(hall))
		ann.Visit(game, "guilds")
		ann.Lacks("Moles")
	})
}

func TestARaidStartedInAGroupIsSteeredUnseen(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(bottest.Telegram), func(w *bottest.World) {
		ann, _, _ := smallGuild(w, bottest.Telegram, bottest.Direct)
		group := w.Group(bottest.Telegram)
		leadOut(ann.In(group))
		ann.In(group).Sees("Level 1", "Leave")
		assert.False(w.T, group.Heard("Leave"), "the helm is shown to all")
	})
}

func TestPearlsSoldToPayABillCountAgainstTheAllowance(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		_, boris, hall := smallGuild(w, bottest.Direct, bottest.Direct)
		editBase(w, hall, func(base *state.Base) { base.Stock = rules.Of(rules.Pearl, 10_000) })
		before := stock(w, hall).Worth()
		leadOut(boris)
		var counted int
		boris.As(game, func(w games.World) error {
			counted = state.Spent.Today(w).Used(w, w.Player())
			return nil
		})
		require.Equal(w.T, before-stock(w, hall).Worth(), rules.Coins(counted))
	})
}

func TestASquadNeedsItsPortal(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		err := w.As(game, someone(w, "Ann").ID(), func(w games.World) error {
			_, err := theGame.Handle(w, games.Command{Verb: "fill", Args: games.Args{0, int(rules.Medium)}})
			return err
		})
		require.ErrorIs(w.T, err, games.ErrOutdated)
	})
}

func TestAVeteransOrdersFitAPhoneInRussian(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "ru")
		editOwnBase(ann, func(base *state.Base) {
			base.Tier, base.Portals[rules.Great], base.Stock[rules.Coin] = rules.Megapolis, true, 1_000_000
			base.Squads[rules.Great] = economy.Squad{Season: 1, Progress: rules.Progress{Passed: 14}}
			for range rules.Portals[rules.Great].Most {
				base.Admit(rules.Veteran(), rules.Great)
			}
		})
		ann.Visit(game, "squad", int(route.Own), int(rules.Great))
		ann.Tap("Снарядить")
		steer(ann, func(raid *rules.Raid) bool {
			for _, row := range ann.Screen().Rows {
				labels := ""
				for _, b := range row {
					labels += strings.ReplaceAll(b.Label, "\ufe0f", "")
				}
				if raid.Fight != nil {
					require.LessOrEqual(w.T, utf8.RuneCountInString(labels), 31, labels)
				}
			}
			return oneLevel(raid)
		})
	})
}
