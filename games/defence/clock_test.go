package defence

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/internal/testing/standin"
)

func TestEachPaceGivesItsTimeAndThenTheBotPlays(t *testing.T) {
	for name, times := range map[string][2]time.Duration{
		"Turbo": {90 * time.Second, 45 * time.Second}, "Common": {3 * time.Minute, 90 * time.Second},
		"By post": {12 * time.Hour, 12 * time.Hour},
	} {
		run(t, bottest.Setup{}, func(w *bottest.World) {
			ann, boris := friends(w, name)
			for _, allowed := range times {
				w.Pass(allowed - time.Second)
				boris.Sees("Ann is building")
				w.Pass(time.Second)
				ann.Sees("Boris is lining up")
				takeTurn(boris)
			}
			require.True(w.T, ann.Heard("the bot finished your turn. That is 2 of the 3"), "Ann has %v", ann.Messages())
		})
	}
}

func TestWhoeverWalksAwayOrBlocksTheBotForfeits(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Telegram}}, func(w *bottest.World) {
		ann, boris := newcomer(w, bottest.Telegram, "Ann"), inLobby(w, "Boris")
		meet(ann, boris, "By post", "30")
		miss := func(times int) {
			for range times {
				w.Pass(duel.Paces[duel.ByPost].Turn)
				takeTurn(boris)
			}
		}
		miss(2)
		takeTurn(ann)
		takeTurn(boris)
		w.Telegram.Spoil(func(c standin.Call) *standin.Fault {
			if c.Chat != ann.User {
				return nil
			}
			const blocked = `{"ok":false,"error_code":403,"description":"Forbidden: bot was blocked by the user"}`
			return &standin.Fault{Status: 403, Body: blocked}
		})
		miss(2)
		boris.Sees("Ann is building")
		miss(1)
		boris.Sees("You win", "Ann missed 3 turns in a row")
	})
}

func TestTheBotKeepsTheMovesOfAnUnfinishedTurn(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, _ := friends(w, "Turbo")
		ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
		ann.Tap("A ·")
		w.Pass(90 * time.Second)
		m := currentMatch(ann)
		require.Equal(w.T, rules.Attacker, m.State.Turn)
		require.NotZero(w.T, m.State.Battle.Towers[0].Tier)
	})
}

func TestOneOfATapAndTheTimerCounts(t *testing.T) {
	for _, early := range []time.Duration{time.Nanosecond, 0} {
		for seed := range uint64(4) {
			run(t, bottest.Setup{Seed: seed}, func(w *bottest.World) {
				ann, boris := friends(w, "Turbo")
				takeTurn(ann)
				screen := boris.Screen()
				w.Together(func() {
					time.Sleep(90*time.Second - early)
					boris.TapOn(screen, "Launch")
				})
				w.Pass(time.Second)
				m, refused := currentMatch(ann), boris.Toast() != ""
				require.Equal(w.T, 2, m.State.Wave, "the match stands at %+v", m.State)
				require.Equal(w.T, rules.Defender, m.State.Turn, "the match stands at %+v", m.State)
				require.Equal(w.T, m.Seats[rules.Attacker].Missed == 1, refused, "the toast %q with %+v", boris.Toast(), m.Seats)
				if early > 0 {
					require.Empty(w.T, boris.Toast(), "a tap in time is refused")
				}
				require.Len(w.T, boris.Events("defence.wave"), 1, "the events: %v", events(boris))
			})
		}
	}
}

func TestOneOfTwoPeopleAcceptsAChallenge(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Discord}}, func(w *bottest.World) {
		group := w.Group(bottest.Discord)
		member := func(name string) *bottest.Player { return w.Player(bottest.Discord, name, "en").In(group) }
		ann, boris, cleo := member("Ann"), member("Boris"), member("Cleo")
		ann.Say("/defence")
		ann.Taps("A friend", "Challenge", "Accept")
		ann.Told("your own challenge")
		board := group.Messages()[slices.IndexFunc(group.Messages(), func(m bottest.Message) bool { return m.Has("throws down") })]
		w.Together(func() {
			boris.TapOn(board, "Accept")
			cleo.TapOn(board, "Accept")
		})
		require.Equal(w.T, 1, strings.Count(boris.Toast()+cleo.Toast(), "accepted this challenge already"))
		require.Equal(w.T, 1, len(storedProfile(boris).Open)+len(storedProfile(cleo).Open), "both or neither are in the match")
	})
}

func TestChallengesExpire(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		ann.Taps("A friend", "Challenge")
		enterCodeAs(boris, codeOn(ann))
		offer := boris.Screen()
		w.Pass(duel.Paces[duel.Common].Invite)
		ann.Sees("has expired")
		boris.TapOn(offer, "Accept")
		boris.Told("is over")

		ann.Taps("Modes", "A friend", "Challenge")
		boris.Say("/defence " + codeOn(ann))
		boris.Tap("Accept")
		boris.Sees("The clock starts when Ann is ready")
		w.Pass(duel.Paces[duel.Common].Ready)
		boris.Sees("has expired")
		require.Zero(w.T, len(storedProfile(ann).Open)+len(storedProfile(boris).Open), "somebody is still held")
	})
}

func TestARestartInMidTurnCostsNothing(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w, "Turbo")
		ann.Tap("Place them")
		w.Pass(80 * time.Second)
		w.Stop()
		w.Pass(5 * time.Hour)
		w.Start()
		w.Pass(80 * time.Second)
		ann.Tap("End turn")
		boris.Sees("All your squads swim in the first wave")
		require.Zero(w.T, currentMatch(ann).Seats[rules.Defender].Missed, "the downtime counted")
	})
}

func TestSeveralMatchesGoOnByPost(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w, "By post")
		cleo := inLobby(w, "Cleo")
		toLobby(ann)
		meet(ann, cleo)
		ann.Say("/start")
		ann.Sees("Your move in 2 matches")
		ann.Taps("Tower Defence", "Menu", "Modes", "My matches", "▶️ 1")
		takeTurn(ann)
		require.True(w.T, boris.Heard("your turn against Ann"), "the notices: %v %v", boris.Messages(), cleo.Messages())
		require.False(w.T, cleo.Heard("your turn"), "the notices: %v %v", boris.Messages(), cleo.Messages())
		cleo.Sees("Ann is building")

		for range duel.MaxOpen - 1 {
			ann.Taps("Menu", "Modes", "Quick match")
		}
		ann.Told("8 matches under way")
	})
}

func seek(p *bottest.Player) {
	p.Visit("defence", "setup", int(route.RandomMode))
	p.Tap("Find an opponent")
}

func TestTheSameOpponentIsRatedTwiceAWeek(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		seek(ann) // her second search must not find her first
		throw(ann, boris)
		ann.Sees("Rating 1016 (+16)", "+5 in the weekly table")
		boris.Sees("Rating 984 (−16)")
		throw(ann, boris)
		throw(ann, boris)
		ann.Sees("You win")
		require.Equal(w.T, []int{1016, 1031}, ann.Events("defence.rated"))
		ann.Taps("Modes", "This week")
		ann.Sees("🥇 Ann · 10")

		w.Skip(7 * 24 * time.Hour)
		require.True(w.T, ann.Heard("you took place 1"), "Ann has %v", ann.Messages())
		throw(ann, boris)
		require.Len(w.T, ann.Events("defence.rated"), career.RatedMeetings+1)
	})
}

func TestFriendsEarnNoRating(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		playOut(ann, boris)
		winnerAndLoser(ann, boris)
		ann.Taps("Modes", "This week")
		ann.Sees("Nobody has a result")
		require.Zero(w.T, storedProfile(ann).Gained)
		require.Nil(w.T, ann.Events("defence.rated"))
	})
}

func TestASearchPrefersANearRatingAndThenOffersABot(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		rated := func(name string, gained int) *bottest.Player {
			p := inLobby(w, name)
			p.As("defence", func(w games.World) error {
				duel.ChangeProfile(w, w.Player(), func(p *duel.Profile) { p.Gained = gained })
				return nil
			})
			seek(p)
			return p
		}
		ann, boris, cleo := rated("Ann", 0), rated("Boris", 200), rated("Cleo", 120)
		cleo.Sees("when Boris is ready")
		boris.Sees("Cleo", "Ready")
		require.False(w.T, ann.Offers("Play the bot"), "a bot is offered at once")
		w.Pass(duel.ShortWait)
		ann.Sees("Nobody yet", "Play the bot")
		rated("Dan", 900).Sees("when Ann is ready")

		eve := rated("Eve", 0)
		w.Pass(duel.ShortWait)
		eve.Tap("Play the bot")
		eve.Sees("Place your towers")
		fay := rated("Fay", 0)
		w.Pass(duel.ShortWait + duel.Paces[duel.Common].Invite)
		require.True(w.T, fay.Heard("no opponent turned up"), "Fay has %v", fay.Messages())
	})
}

func TestAChoiceLeftOpenDoesNotComeBackInALaterTurn(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w, "Turbo")
		ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
		ann.Sees("Pick a lettered pad")
		w.Pass(90 * time.Second)
		takeTurn(boris)
		ann.Sees("Your turn to defend")
	})
}

func TestAReplayTellsThatTheViewersClockRuns(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w, "Turbo")
		takeTurn(ann)
		takeTurn(boris)
		boris.Tap("Replay")
		boris.Lacks("⏳")
		takeTurn(ann)
		boris.Sees("replayed", "It is your turn", "⏳ Ends in 45 s")
	})
}
