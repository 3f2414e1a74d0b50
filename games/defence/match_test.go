package defence

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

func TestAWholeMatchAgainstTheBotOnEachSide(t *testing.T) {
	for _, platform := range bottest.Adapters {
		run(t, bottest.Setup{Platforms: []games.Platform{platform}}, func(w *bottest.World) {
			ann := w.Player(platform, "Ann", "en")
			ann.Say("/start")
			ann.Taps("Tower Defence", "Play the bot")
			ann.Sees("Place your towers", "👉", "🛡️ Ann · ⚔️ Easy bot")
			playOut(ann)
			first := currentMatch(ann)
			require.Equal(w.T, duel.Finished, first.Stage, "the match stands at %+v", first)
			require.NotZero(w.T, first.State.Ending, "the match stands at %+v", first)

			ann.Tap("Rematch")
			ann.Sees("All your squads swim in the first wave", "🛡️ Easy bot · ⚔️ Ann")
			playOut(ann)
			second := currentMatch(ann)
			require.NotEqual(w.T, first.ID, second.ID, "the rematch stands at %+v", second)
			require.NotZero(w.T, second.State.Ending, "the rematch stands at %+v", second)
			require.Len(w.T, ann.Events("defence.played"), 2, "the events: %v", events(ann))
			require.Len(w.T, ann.Events("defence.wave"), first.State.Wave+second.State.Wave, "the events: %v", events(ann))
		})
	}
}

func TestTelegramPlaysDiscordAndAsksForARematch(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Telegram, bottest.Discord}}, func(w *bottest.World) {
		ann, boris := newcomer(w, bottest.Telegram, "Ann"), newcomer(w, bottest.Discord, "Boris")
		meet(ann, boris)
		playOut(ann, boris)
		winner, loser := winnerAndLoser(ann, boris)
		waves := currentMatch(ann).State.Wave
		require.Equal(w.T, career.Pay(waves, true, career.PersonLevel, false)/4, balance(winner))
		require.Equal(w.T, []int{0}, winner.Events("defence.won"))
		require.Nil(w.T, loser.Events("defence.won"))

		ann.Tap("Rematch")
		boris.Tap("Accept the rematch")
		boris.Sees("Place your towers", "🛡️ Boris · ⚔️ Ann")
		ann.Sees("Boris is building")
	})
}

func TestALinkInvites(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Telegram}}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), w.Player(bottest.Telegram, "Борис", "ru")
		ann.Taps("A friend", "Challenge")
		boris.Follow(regexp.MustCompile(`https://\S+`).FindString(ann.Screen().Text))
		boris.Tap("Принять вызов")
		ann.Tap("Ready")
		boris.Sees("Ann строит оборону")
	})
}

func TestAGroupWatchesAWholeMatch(t *testing.T) {
	for _, platform := range bottest.Adapters {
		run(t, bottest.Setup{Platforms: []games.Platform{platform}}, func(w *bottest.World) {
			group := w.Group(platform)
			ann, boris := w.Player(platform, "Ann", "en").In(group), w.Player(platform, "Boris", "en").In(group)
			ann.Say("/defence")
			ann.Taps("A friend", "Challenge")
			require.True(w.T, group.Heard("Ann throws down a challenge"), "the group sees %v", group.Messages())
			boris.Tap("Accept")
			boris.Sees("when Ann is ready")
			ann.Tap("Ready")
			ann.Sees("Place your towers")
			for slices.ContainsFunc([]*bottest.Player{ann, boris}, takeTurn) {
				require.False(w.T, group.Heard("🃏"), "%s shows a hand: %v", platform, group.Messages())
				require.False(w.T, group.Heard("Place your towers"), "%s shows a hand: %v", platform, group.Messages())
				if !group.Heard("The winner") {
					require.True(w.T, group.Heard("⏳"), "%s shows no clock: %v", platform, group.Messages())
				}
			}
			winner, _ := winnerAndLoser(ann, boris)
			require.True(w.T, group.Heard("The winner: "+winner.Name), "%s shows no result: %v", platform, group.Messages())

			board := group.Messages()[slices.IndexFunc(group.Messages(), func(m bottest.Message) bool { return m.Has("The winner") })]
			cleo := w.Player(platform, "Cleo", "en").In(group)
			cleo.TapOn(board, "Rematch")
			cleo.Told("other people's match")
			boris.In(group).TapOn(board, "Rematch")
			ann.TapOn(board, "Rematch")
			require.True(w.T, group.Heard("Boris is building"), "%s shows no rematch: %v", platform, group.Messages())
		})
	}
}

func TestTwoPlayOnOneDevice(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("One device", "Start", "Place them", "End turn")
		ann.Sees("Pass the device to ⚔️ Attack")
		ann.Lacks("🃏")
		playOut(ann)
		ann.Sees("The winner", "pays a quarter")
		require.Empty(w.T, events(ann))
	})
}

func TestMovesCanBeUndoneButAShotCannot(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		before := ann.Screen().Text
		ann.Taps("Place them", "Undo", "Undo", "Undo")
		require.Equal(w.T, before, ann.Screen().Text)
		require.False(w.T, ann.Offers("Undo"), "after undoing all:\n%s", ann.Screen())
		takeTurn(ann)
		takeTurn(boris)
		takeTurn(ann)
		boris.Press(boris.Screen(), boris.Screen().Rows[0][0])
		boris.Taps("Free spell shot", "Blast", "Undo")
		boris.Sees("Your shot", fmt.Sprint("Budget left: ", currentMatch(boris).State.Budget))
		forgeMove(boris, rules.Aim, 1)
		boris.Told("already this turn")
	})
}

func TestASpellWonAfterACastIsKept(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		takeTurn(ann)
		takeTurn(boris)
		takeTurn(ann)
		changeMatch(boris, func(state *rules.State) { state.Spells[rules.Heal], state.Strip.Deck = rules.MaxSpells, []int{0} })
		boris.Taps("Free spell shot", "Cast Healing", "Post 1", "Free spell shot", "Healing: 100%")
		boris.Sees("won the spell Healing", "Healing ×2")
	})
}

func TestEverySpellAndOrderWorksByTaps(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		takeTurn(ann)
		takeTurn(boris)
		changeMatch(ann, func(state *rules.State) {
			state.Gold, state.Base, state.Spells = 99, 15, [rules.SpellKinds]int{1, 1, 1}
			state.Cards, state.Hand = [rules.CardKinds]int{rules.SoldiersCard: 1}, [rules.UnitKinds]int{rules.Ram: 2}
			state.Battle.Towers = [rules.MaxPads]rules.Tower{{Tier: rules.Mages1, Health: 1}, {Tier: rules.Archers2, Health: 9}}
		})
		ann.Taps("Soldiers", "Post 1", "spells", "Hero", "Post 2", "spells", "Slow current", "Post 3", "spells", "Mine", "Post 1")
		ann.Taps("spells", "Repair", "spells", "🔀A", "D", "Upgrade", "B ·", "Back")
		ann.Sees("Gold: 50", "16/20", "D 🧙 Mages I ❤️45/45", "B 🔫 Cannon I", "🦀 Soldiers, for 1 wave", "🦸 Hero, for 3 waves")
		ann.Tap("End turn")
		boris.Sees("1️⃣ 💣 Mine", "3️⃣ 🐌 Slow current")
		boris.Taps("🦑", "🦑", "Faster", "Free spell shot", "Cast Shield", "2. Ram", "Free spell shot", "Cast Blast", "B🔫")
		boris.Taps("Free spell shot", "Cast Healing", "Post 1")
		boris.Sees("Ram, Ram with a shield", "A sprint", "Blast will destroy tower B", "Healing waits at post 1")
		boris.Tap("Launch")
		ann.Sees("Towers wrecked: B", "Hero, for 2 waves")
		ann.Tap("Replay")
		ann.Sees("Healing, Blast, Shield, a sprint", "Got through: Ram")
		ann.Taps("Back", "Upgrade", "🏗️B", "Back")
		ann.Sees("Cannon I ❤️70/70")
	})
}

func TestBadMovesAreRefusedWithTheReason(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		refused := func(p *bottest.Player, reason string, act rules.Act, args ...int) {
			t.Helper()
			before := currentMatch(p)
			forgeMove(p, act, args...)
			p.Told(reason)
			after := currentMatch(p)
			require.Len(w.T, after.Draft, len(before.Draft))
			require.Equal(w.T, before.State.Serial(), after.State.Serial())
		}
		refused(boris, "not your turn", rules.End)
		refused(ann, "Place your towers first: 3", rules.End)
		refused(ann, "first wave has no upgrades", rules.Repair)
		takeTurn(ann)
		takeTurn(boris)
		changeMatch(ann, func(state *rules.State) {
			state.Gold, state.Cards = 8, [rules.CardKinds]int{rules.ArchersCard: 1, rules.ArtilleryCard: 1}
			state.Battle.Towers = [rules.MaxPads]rules.Tower{{Tier: rules.Mages1, Health: 5}}
			state.Hand, state.Budget = [rules.UnitKinds]int{rules.Tank: 4}, 14
		})
		refused(ann, "place is taken", rules.Play, int(rules.ArchersCard), 0)
		refused(ann, "do not hold that card", rules.Play, int(rules.MagesCard), 1)
		ann.Tap("Artillery")
		ann.Told("2 gold short")
		refused(ann, "out of date", rules.Play, -1, 99)
		ann.Tap("End turn")
		refused(boris, "do not hold that card", rules.Send, int(rules.Champion))
		refused(boris, "do not hold that spell", rules.Cast, int(rules.Blast), 0)
		boris.Tap("🐡")
		refused(boris, "squads for 8 more", rules.End)
		boris.Taps("🐡", "🐡")
		refused(boris, "2 over the budget", rules.Send, int(rules.Tank))

		cleo := inLobby(w, "Cleo")
		cleo.Forge("defence", route.Resign.Verb(), int(currentMatch(ann).ID))
		cleo.Told("other people's match")
	})
}

func TestFastTapsOnCardsAllCountAndALaunchCountsOnce(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("A bot", "Attack", "Start")
		changeMatch(ann, func(state *rules.State) { state.Hand, state.Budget = [rules.UnitKinds]int{rules.Melee: 5}, 15 })
		screen := ann.Screen()
		ann.TapOn(screen, "Melee")
		ann.TapOn(screen, "Melee")
		require.Len(w.T, currentMatch(ann).Draft, 2)
		ann.TapOn(screen, "Launch")
		ann.TapOn(screen, "Launch")
		assert.Empty(w.T, ann.Toast())
		ann.Sees("Wave 2 of 6")
	})
}

// A viewer learns nothing of a hand if no screen that they can reach changes with it.
func TestNoScreenPictureOrButtonTellsAHand(t *testing.T) {
	for _, pictures := range []bool{false, true} {
		run(t, bottest.Setup{Pictures: pictures}, func(w *bottest.World) {
			group := w.Group(bottest.Direct)
			ann, boris, cleo := inLobby(w, "Ann"), inLobby(w, "Boris"), inLobby(w, "Cleo")
			ann.In(group).Say("/defence")
			ann.In(group).Taps("A friend", "Challenge")
			enterCodeAs(boris, codeOn(ann.In(group)))
			boris.Tap("Accept")
			ann.Say("/defence")
			ann.Tap("Ready")
			takeTurn(ann)
			takeTurn(boris)
			look := func(viewers ...*bottest.Player) (seen []string) {
				m := currentMatch(ann)
				note := func(shown bottest.Message) {
					seen = append(seen, shown.Text+string(shown.Picture))
					for _, b := range shown.Buttons() {
						seen = append(seen, b.Label+b.Data)
					}
				}
				for _, p := range viewers {
					for _, place := range []string{"board", "card", "orders", "shot", "cast", "more", "replay", "match"} {
						p.Visit("defence", place, int(m.ID), m.State.Serial())
						note(p.Screen())
					}
				}
				note(group.Messages()[0])
				return seen
			}
			before, own := look(boris, cleo), look(ann)
			changeMatch(ann, func(state *rules.State) { state.Cards = [rules.CardKinds]int{1, 2, 3, 1, 2, 3, 1}; state.Dice++ })
			ann.Taps("Soldiers", "Post 1")
			require.Equal(w.T, look(boris, cleo), before, "the defender's cards or draft show")
			require.NotEqual(w.T, look(ann), own, "the look misses even the defender's own cards")

			ann.Tap("End turn")
			before = look(ann, cleo)
			changeMatch(ann, func(state *rules.State) {
				state.Hand, state.Spells = [rules.UnitKinds]int{1, 1, 1, 1, 1, 2}, [rules.SpellKinds]int{1, 2, 1}
			})
			boris.Taps("🦈", "Free spell shot", "Blast:")
			require.Equal(w.T, look(ann, cleo), before, "the attacker's cards, shot or draft show")
		})
	}
}

func TestTheTurretDoublesTheRewardOnce(t *testing.T) {
	run(t, bottest.Setup{Pictures: true}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("Quick match", "Place them", "End turn", "Replay")
		require.True(w.T, bytes.HasPrefix(ann.Screen().Picture, []byte("GIF")), "the replay does not move")
		ann.Tap("Back")
		changeMatch(ann, func(state *rules.State) { state.Wave, state.Battle.Might = state.Waves(), 10 })
		ann.Tap("End turn")
		ann.Sees("You win", "35 doubloons 🔶 and 70 experience", "+1 in the weekly table")
		ann.Tap("Turret's-eye replay: +35")
		ann.Sees("Through the sight", "70 doubloons 🔶 and 140 experience", "Your new title: Diver", "Now open: Whirlpool")
		require.True(w.T, bytes.HasPrefix(ann.Screen().Picture, []byte("GIF")), "the turret does not move")
		ann.Forge("defence", route.Watch.Verb(), int(currentMatch(ann).ID))
		ann.Told("doubles a reward once")
		require.Equal(w.T, 70, balance(ann))
		require.Equal(w.T, []int{1}, ann.Events("defence.won"))
	})
}

func TestAWaveTellsItsPayAndSameAgainItsShot(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		takeTurn(ann)
		takeTurn(boris)
		ann.Sees(fmt.Sprintf("earned %d gold", currentMatch(ann).State.Gold))
		state := currentMatch(boris).State
		boris.Sees(fmt.Sprintf("You won %d more card", state.Budget-rules.FirstBudget))
		takeTurn(ann)
		boris.Press(boris.Screen(), boris.Screen().Rows[0][0])
		boris.Sees("more of the budget to launch")
		boris.Taps("Undo", "Resend wave")
		boris.Told("Your shot")
	})
}

func TestResigningAtOncePaysNothing(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := friends(w)
		boris.Taps("Menu", "Give up", "Yes, give up")
		ann.Sees("You win", "Boris gave up", "pays from 2 waves on")
		require.Zero(w.T, balance(ann))
		require.Empty(w.T, events(ann))
		w.Pass(duel.KeptFor)
		ann.Tap("Rematch")
		ann.Told("is over")
		ann.Sees("Tower Defence JRM")
	})
}

func TestAnEndlessRunEntersItsMapsTable(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		ann.Taps("Endless", "Pick a map", "Strait", "Start")
		require.Equal(w.T, 2, strings.Count(ann.Screen().Text, "🔳"))
		playOut(ann)
		state := currentMatch(ann).State
		held := state.Wave - 1
		require.Greater(w.T, held, 0)
		require.Equal(w.T, []int{held}, ann.Events("defence.endless"))
		ann.Sees("The balance held", "Your best on this map")
		ann.Tap("Table")
		ann.Sees("Endless: Strait", "🥇 Ann")
		ann.Tap("Reef")
		ann.Sees("Endless: Reef")
		require.NotContains(w.T, ann.Screen().Text, "Ann")
	})
}

// A pondering game thinks until it is let go.
type pondering struct {
	game
	release chan struct{}
}

func (p pondering) Think(r games.Reader, t games.Timer) (games.Args, error) {
	<-p.release
	return p.game.Think(r, t)
}

func TestAThinkingBotHoldsUpNobody(t *testing.T) {
	slow := pondering{game: New("").(game)}
	bottest.Run(t, bottest.Setup{Games: []games.Game{&slow}}, func(w *bottest.World) {
		slow.release = make(chan struct{}) // of this test's own clock
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		ann.Taps("A bot", "Attack", "Hard", "Start")
		w.Pass(time.Minute)
		ann.Sees("Hard bot is building")
		boris.Taps("Quick match", "Place them")
		boris.Sees("The towers stand")
		close(slow.release)
		w.Pass(0)
		ann.Sees("All your squads swim in the first wave")
	})
}
