package scenarios

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/games/portal/internal/upgrade"
	"gatehouse/store"
)

func timesHeard(p *bottest.Player, text string) int {
	return len(slices.DeleteFunc(p.Messages(), func(m bottest.Message) bool { return !strings.Contains(m.String(), text) }))
}

func TestTheHelmIsNotToldOfNoRaidAndAScoutCanGoHome(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
		leadOut(ann)
		ann.Say("/guild")
		require.Contains(t, labels(ann), "Back to the raid")
		require.NotContains(t, labels(ann), "scout")
		boris.Say("/guild")
		boris.Tap("Join as a scout")
		boris.FitsPhone()
		boris.Taps("Stop scouting", "Guild", "◀️ Back")
		boris.Sees("Estate")
		scout(boris)
		boris.Say("/portal")
		require.True(t, boris.Offers("Stop scouting"), "the command leads back to his scout")
	})
}

func TestEverybodyHearsOfSundayOnce(t *testing.T) {
	t.Parallel()
	for result, far := range map[string]func(*rules.Raid) bool{
		"brought no crystals": func(*rules.Raid) bool { return true }, "had no clone on it": oneBand,
	} {
		bottest.Run(t, onFriday(), func(w *bottest.World) {
			ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
			cleo, dima := someone(w, "Cleo"), someone(w, "Dima")
			ann.Say("/guild")
			ann.Tap("Invite")
			joinGuild(cleo, codeForm.FindString(ann.Screen().Text))
			leadOut(ann)
			steer(ann, far)
			setOut(dima)
			goHome(dima)
			w.Pass(untilSunday)
			require.Equal(t, 1, timesHeard(ann, "The report"), chat(ann.Messages()))
			require.Equal(t, 1, timesHeard(cleo, result), chat(cleo.Messages()))
			require.Equal(t, 1, timesHeard(dima, "brought no crystals"), chat(dima.Messages()))
			for _, p := range []*bottest.Player{ann, boris, cleo, dima} {
				require.Equal(t, 1, timesHeard(p, "the week is over"), chat(p.Messages()))
			}
		})
	}
}

func TestAHallsRosterIsSharedOutUnlessAnOfficerHasPickedIt(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		all := []*bottest.Player{someone(w, "Ann"), someone(w, "Boris"), someone(w, "Cleo")}
		ann, code := all[0], foundGuild(all[0], "Moles")
		joinGuild(all[1], code)
		joinGuild(all[2], code)
		for _, p := range all {
			sponsor(p, 2)
		}
		serving := func() (counts []int) {
			editBase(w, saveOf(ann).Guild.Owner(), func(base *state.Base) {
				for _, p := range all {
					counts = append(counts, base.Roster(rules.Small).Of(rules.Sponsor(p.ID())))
				}
			})
			return counts
		}
		require.Equal(t, []int{1, 1, 1}, serving())
		ann.Visit(game, "roster", int(route.Hall))
		ann.Choose("toggle", int(route.Hall), int(rules.Small), 3)
		ann.Choose("toggle", int(route.Hall), int(rules.Small), 2)
		require.Equal(t, []int{2, 0, 1}, serving())
	})
}

func TestASquadThatEnteredBeforeTheUpgradeHearsOfSunday(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, boris := someone(w, "Ann"), someone(w, "Boris")
		setOut(ann)
		goHome(ann)
		for _, p := range []*bottest.Player{ann, boris} {
			p.As(game, func(w games.World) error {
				o := state.Owner(w.Player())
				tournament.Current(w, rules.Small).ScorelessMark(o).Delete(w)
				for _, m := range upgrade.Migrations() {
					if key := string(o.Base()); m.Keys == "player/*/portal/base" {
						require.NoError(t, m.Run(w, store.Entry{Key: key, Value: w.Get(key)}))
					}
				}
				return nil
			})
		}
		w.Pass(untilSunday)
		require.Equal(t, 1, timesHeard(ann, "brought no crystals"))
		require.Zero(t, timesHeard(boris, "the week is over"))
	})
}
