package defence

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
)

func TestEachPaceGivesItsTimeAndThenTheBotPlays(t *testing.T) {
	for name, times := range map[string][2]time.Duration{
		"Turbo": {90 * time.Second, 45 * time.Second}, "Common": {3 * time.Minute, 90 * time.Second}, "By post": {12 * time.Hour, 12 * time.Hour},
	} {
		plain(t, func(s sea) {
			ann, boris := s.friends(name)
			for _, allowed := range times {
				s.Pass(allowed - time.Second)
				boris.Sees("Ann is building")
				s.Pass(time.Second)
				ann.Sees("Boris is lining up")
				takeTurn(boris)
			}
			s.expect(ann.Heard("the bot finished your turn. That is 2 of the 3"), "Ann has %v", ann.Messages())
		})
	}
}

func TestWhoeverWalksAwayOrBlocksTheBotForfeits(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Telegram}}, func(s sea) {
		ann, boris := s.newcomer(bottest.Telegram, "Ann"), s.someone("Boris")
		meet(ann, boris, "By post", "30")
		miss := func(times int) {
			for range times {
				s.Pass(paces[byPost].turn)
				takeTurn(boris)
			}
		}
		miss(2)
		takeTurn(ann)
		takeTurn(boris)
		s.Telegram.Spoil(func(c bottest.Call) *bottest.Fault {
			if c.Chat != ann.User {
				return nil
			}
			return &bottest.Fault{Status: 403, Body: `{"ok":false,"error_code":403,"description":"Forbidden: bot was blocked by the user"}`}
		})
		miss(2)
		boris.Sees("Ann is building")
		miss(1)
		boris.Sees("You win", "Ann missed 3 turns in a row")
	})
}

func TestTheBotKeepsTheMovesOfAnUnfinishedTurn(t *testing.T) {
	plain(t, func(s sea) {
		ann, _ := s.friends("Turbo")
		ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
		ann.Tap("A ·")
		s.Pass(90 * time.Second)
		m := s.match(ann)
		s.expect(m.State.Turn == rules.Attacker && m.State.Battle.Towers[0].Tier != 0, "the match stands at %+v", m.State)
	})
}

func TestOneOfATapAndTheTimerCounts(t *testing.T) {
	for _, early := range []time.Duration{time.Nanosecond, 0} {
		for seed := range uint64(4) {
			run(t, bottest.Setup{Seed: seed}, func(s sea) {
				ann, boris := s.friends("Turbo")
				takeTurn(ann)
				screen := boris.Screen()
				s.Together(func() {
					time.Sleep(90*time.Second - early)
					boris.TapOn(screen, "Launch")
				})
				s.Pass(time.Second)
				m, refused := s.match(ann), boris.Toast() != ""
				s.expect(m.State.Wave == 2 && m.State.Turn == rules.Defender, "the match stands at %+v", m.State)
				s.expect(refused == (m.Seats[rules.Attacker].Missed == 1) && (early == 0 || !refused), "the toast %q with %+v", boris.Toast(), m.Seats)
				s.expect(len(boris.Events("defence.wave")) == 1, "the events: %v", events(boris))
			})
		}
	}
}

func TestOneOfTwoPeopleAcceptsAChallenge(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Discord}}, func(s sea) {
		group := s.Group(bottest.Discord)
		ann, boris, cleo := s.Player(bottest.Discord, "Ann", "en").In(group), s.Player(bottest.Discord, "Boris", "en").In(group), s.Player(bottest.Discord, "Cleo", "en").In(group)
		ann.Say("/defence")
		taps(ann, "A friend", "Challenge", "Accept")
		ann.Told("your own challenge")
		board := group.Messages()[slices.IndexFunc(group.Messages(), func(m bottest.Message) bool { return m.Has("throws down") })]
		s.Together(func() {
			boris.TapOn(board, "Accept")
			cleo.TapOn(board, "Accept")
		})
		s.expect(strings.Count(boris.Toast()+cleo.Toast(), "accepted this challenge already") == 1, "the toasts: %q, %q", boris.Toast(), cleo.Toast())
		s.expect(len(s.profile(boris).Open)+len(s.profile(cleo).Open) == 1, "both or neither are in the match")
	})
}

func TestChallengesExpire(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.someone("Ann"), s.someone("Boris")
		taps(ann, "A friend", "Challenge")
		boris.Answer("Code", codeOn(ann))
		offer := boris.Screen()
		s.Pass(paces[common].invite)
		ann.Sees("has expired")
		boris.TapOn(offer, "Accept")
		boris.Told("is over")

		taps(ann, "New match", "Challenge")
		boris.Say("/defence " + codeOn(ann))
		boris.Tap("Accept")
		boris.Sees("The clock starts when Ann is ready")
		s.Pass(paces[common].gather)
		boris.Sees("has expired")
		s.expect(len(s.profile(ann).Open)+len(s.profile(boris).Open) == 0, "somebody is still held")
	})
}

func TestARestartInMidTurnCostsNothing(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends("Turbo")
		ann.Tap("Place them")
		s.Pass(80 * time.Second)
		s.Stop()
		s.Pass(5 * time.Hour)
		s.Start()
		s.Pass(80 * time.Second)
		ann.Tap("End turn")
		boris.Sees("Your whole hand goes first")
		s.expect(s.match(ann).Seats[rules.Defender].Missed == 0, "the downtime counted")
	})
}

func TestSeveralMatchesGoOnByPost(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends("By post")
		cleo := s.someone("Cleo")
		ann.Tap("Modes")
		meet(ann, cleo)
		ann.Say("/start")
		ann.Sees("Your move in 2 matches")
		taps(ann, "Tower Defence", "Modes", "My matches", "▶️ 1")
		takeTurn(ann)
		s.expect(boris.Heard("your turn against Ann") && !cleo.Heard("your turn"), "the notices: %v %v", boris.Messages(), cleo.Messages())
		cleo.Sees("Ann is building")

		for range maxOpen - 1 {
			taps(ann, "Modes", "Quick match")
		}
		ann.Told("8 matches under way")
	})
}

func seek(p *bottest.Player) {
	p.Visit("defence", "setup", int(randomMode))
	p.Tap("Find an opponent")
}

func TestTheSameOpponentIsRatedTwiceAWeek(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.someone("Ann"), s.someone("Boris")
		throw := func() {
			seek(ann)
			seek(ann) // which must not find herself
			seek(boris)
			ann.Tap("Ready")
			taps(boris, "🏳️", "Yes, give up")
		}
		throw()
		ann.Sees("Rating 1016 (+16)", "+5 in the weekly table")
		boris.Sees("Rating 984 (−16)")
		throw()
		throw()
		ann.Sees("You win")
		s.expect(slices.Equal(ann.Events("defence.rated"), []int{1016, 1031}), "the events: %v", events(ann))
		ann.Tap("Table")
		ann.Sees("🥇 Ann · 10")

		s.Pass(7 * 24 * time.Hour)
		s.expect(ann.Heard("you took place 1"), "Ann has %v", ann.Messages())
		throw()
		s.expect(len(ann.Events("defence.rated")) == career.RatedMeetings+1, "the events: %v", events(ann))
	})
}

func TestFriendsEarnNoRating(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends()
		playOut(ann, boris)
		s.winnerAndLoser(ann, boris)
		ann.Tap("Table")
		ann.Sees("Nobody has a result")
		s.expect(s.profile(ann).Gained == 0 && ann.Events("defence.rated") == nil, "Ann has %+v", s.profile(ann))
	})
}

func TestASearchPrefersANearRatingAndThenOffersABot(t *testing.T) {
	plain(t, func(s sea) {
		rated := func(name string, gained int) *bottest.Player {
			p := s.someone(name)
			s.as(p, func(w games.World) error {
				changeProfile(w, w.Player(), func(p *profile) { p.Gained = gained })
				return nil
			})
			seek(p)
			return p
		}
		ann, boris, cleo := rated("Ann", 0), rated("Boris", 200), rated("Cleo", 120)
		cleo.Sees("when Boris is ready")
		boris.Sees("Cleo", "Ready")
		s.expect(!has(ann, "Play the bot"), "a bot is offered at once")
		s.Pass(shortWait)
		ann.Sees("Nobody yet", "Play the bot")
		rated("Dan", 900).Sees("when Ann is ready")

		eve := rated("Eve", 0)
		s.Pass(shortWait)
		eve.Tap("Play the bot")
		eve.Sees("Place your towers")
		fay := rated("Fay", 0)
		s.Pass(shortWait + paces[common].invite)
		s.expect(fay.Heard("no opponent turned up"), "Fay has %v", fay.Messages())
	})
}

func TestAChoiceLeftOpenDoesNotComeBackInALaterTurn(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends("Turbo")
		ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
		ann.Sees("Pick a pad")
		s.Pass(90 * time.Second)
		takeTurn(boris)
		ann.Sees("Your turn: defend")
	})
}

func TestAReplayTellsThatTheViewersClockRuns(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends("Turbo")
		takeTurn(ann)
		takeTurn(boris)
		boris.Tap("Replay")
		s.expect(!boris.Screen().Has("⏳"), "Boris waits, and sees:\n%s", boris.Screen())
		takeTurn(ann)
		boris.Sees("replayed", "It is your turn", "⏳ 45 s")
	})
}
