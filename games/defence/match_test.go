package defence

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
)

func TestAWholeMatchAgainstTheBotOnEachSide(t *testing.T) {
	for _, platform := range bottest.Adapters {
		run(t, bottest.Setup{Platforms: []games.Platform{platform}}, func(s sea) {
			ann := s.Player(platform, "Ann", "en")
			ann.Say("/start")
			taps(ann, "Tower Defence", "Play the bot")
			ann.Sees("Place your towers", "💡", "🛡️ Ann · ⚔️ Easy bot")
			playOut(ann)
			first := s.match(ann)
			s.expect(first.Stage == finished && first.State.Ending != 0, "the match stands at %+v", first)

			ann.Tap("Rematch")
			ann.Sees("Your whole hand goes first", "🛡️ Easy bot · ⚔️ Ann")
			playOut(ann)
			second := s.match(ann)
			s.expect(second.ID != first.ID && second.State.Ending != 0, "the rematch stands at %+v", second)
			s.expect(len(ann.Events("defence.played")) == 2, "the events: %v", events(ann))
			s.expect(len(ann.Events("defence.wave")) == first.State.Wave+second.State.Wave, "the events: %v", events(ann))
		})
	}
}

func TestTelegramPlaysDiscordAndAsksForARematch(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Telegram, bottest.Discord}}, func(s sea) {
		ann, boris := s.newcomer(bottest.Telegram, "Ann"), s.newcomer(bottest.Discord, "Boris")
		meet(ann, boris)
		playOut(ann, boris)
		winner, loser := s.winnerAndLoser(ann, boris)
		waves := s.match(ann).State.Wave
		s.expect(s.doubloons(winner) == career.Pay(waves, true, career.PersonLevel, false)/4, "the winner has %d", s.doubloons(winner))
		s.expect(slices.Equal(winner.Events("defence.won"), []int{0}) && loser.Events("defence.won") == nil, "the events: %v", events(winner))

		ann.Tap("Rematch")
		boris.Tap("Accept the rematch")
		boris.Sees("Place your towers", "🛡️ Boris · ⚔️ Ann")
		ann.Sees("Boris is building")
	})
}

func TestALinkInvites(t *testing.T) {
	run(t, bottest.Setup{Platforms: []games.Platform{bottest.Telegram}}, func(s sea) {
		ann, boris := s.someone("Ann"), s.Player(bottest.Telegram, "Борис", "ru")
		taps(ann, "A friend", "Challenge")
		boris.Follow(regexp.MustCompile(`https://\S+`).FindString(ann.Screen().Text))
		boris.Tap("Принять вызов")
		ann.Tap("Ready")
		boris.Sees("Ann строит оборону")
	})
}

func TestAGroupWatchesAWholeMatch(t *testing.T) {
	for _, platform := range bottest.Adapters {
		run(t, bottest.Setup{Platforms: []games.Platform{platform}}, func(s sea) {
			group := s.Group(platform)
			ann, boris := s.Player(platform, "Ann", "en").In(group), s.Player(platform, "Boris", "en").In(group)
			ann.Say("/defence")
			taps(ann, "A friend", "Challenge")
			s.expect(group.Heard("Ann throws down a challenge"), "the group sees %v", group.Messages())
			boris.Tap("Accept")
			host := ann
			if platform == bottest.Telegram { // the board leads to the private chats
				ann, boris = ann.In(nil), boris.In(nil)
			}
			boris.Sees("when Ann is ready")
			host.Tap("Ready")
			host.Tap("My turn")
			ann.Sees("Place your towers")
			for slices.ContainsFunc([]*bottest.Player{ann, boris}, takeTurn) {
				s.expect(!group.Heard("🃏") && !group.Heard("Place your towers"), "%s shows a hand: %v", platform, group.Messages())
				s.expect(group.Heard("⏳") || group.Heard("The winner"), "%s shows no clock: %v", platform, group.Messages())
			}
			winner, _ := s.winnerAndLoser(ann, boris)
			s.expect(group.Heard("The winner: "+winner.Name), "%s shows no result: %v", platform, group.Messages())

			board := group.Messages()[slices.IndexFunc(group.Messages(), func(m bottest.Message) bool { return m.Has("The winner") })]
			cleo := s.Player(platform, "Cleo", "en").In(group)
			cleo.TapOn(board, "Rematch")
			cleo.Told("other people's match")
			boris.In(group).TapOn(board, "Rematch")
			host.TapOn(board, "Rematch")
			s.expect(group.Heard("Boris is building"), "%s shows no rematch: %v", platform, group.Messages())
		})
	}
}

func TestTwoPlayOnOneDevice(t *testing.T) {
	plain(t, func(s sea) {
		ann := s.someone("Ann")
		taps(ann, "One device", "Start", "Place them", "End turn")
		ann.Sees("Pass the device to ⚔️ Attack")
		s.expect(!ann.Screen().Has("🃏"), "a hand shows while the device is passed:\n%s", ann.Screen())
		playOut(ann)
		ann.Sees("The winner", "pays a quarter")
		s.expect(len(events(ann)) == 0, "it emitted %v", events(ann))
	})
}

func TestMovesCanBeUndoneButAShotCannot(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends()
		before := ann.Screen().Text
		taps(ann, "Place them", "Undo", "Undo", "Undo")
		s.expect(ann.Screen().Text == before && !has(ann, "Undo"), "after undoing all:\n%s", ann.Screen())
		takeTurn(ann)
		takeTurn(boris)
		takeTurn(ann)
		boris.Press(boris.Screen(), boris.Screen().Rows[0][0])
		taps(boris, "Shot", "5💥", "Undo")
		boris.Sees("Aimed at 5", "⚡ 0/")
		s.forge(boris, rules.Aim, 1)
		boris.Told("already this turn")
	})
}

func TestASpellWonAfterACastIsKept(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends()
		takeTurn(ann)
		takeTurn(boris)
		takeTurn(ann)
		s.rig(boris, func(state *rules.State) { state.Spells[rules.Heal], state.Strip.Deck = rules.MaxSpells, []int{0} })
		taps(boris, "Healing", "1", "Shot", "2💚")
		boris.Sees("you win 💚", "💚💚")
	})
}

func TestEverySpellAndOrderWorksByTaps(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends()
		takeTurn(ann)
		takeTurn(boris)
		s.rig(ann, func(state *rules.State) {
			state.Gold, state.Base, state.Spells = 99, 15, [rules.SpellKinds]int{1, 1, 1}
			state.Cards, state.Hand = [rules.CardKinds]int{rules.SoldiersCard: 1}, [rules.UnitKinds]int{rules.Ram: 2}
			state.Battle.Towers = [rules.MaxPads]rules.Tower{{Tier: rules.Mages1, Health: 1}, {Tier: rules.Archers2, Health: 9}}
		})
		taps(ann, "Soldiers", "1", "Spells", "Hero", "2", "Spells", "Current", "3", "Spells", "Repair", "Spells", "🔀A", "D", "Upgrade", "B🏹", "Back")
		ann.Sees("💰 56", "16/20", "D 🔮 Mages I ❤️45/45", "B 💣 Cannon I", "🦀 Soldiers, for 1 wave", "🔱 Hero, for 3 waves")
		ann.Tap("End turn")
		taps(boris, "🦑", "🦑", "💠", "2 🦑", "💥", "B💣", "💚", "1", "Launch")
		ann.Sees("Cast: 💚 Healing · 💥 Blast · 💠 Shield", "Destroyed: B💣", "🦑 got through", "Hero, for 2 waves")
		ann.Tap("Fix B")
		ann.Sees("Cannon I ❤️70/70")
	})
}

func TestBadMovesAreRefusedWithTheReason(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends()
		refused := func(p *bottest.Player, reason string, act rules.Act, args ...int) {
			t.Helper()
			before := s.match(p)
			s.forge(p, act, args...)
			p.Told(reason)
			after := s.match(p)
			s.expect(len(after.Draft) == len(before.Draft) && after.State.Serial() == before.State.Serial(), "%q changed the match", reason)
		}
		refused(boris, "not your turn", rules.End)
		refused(ann, "Place your towers first: 3", rules.End)
		refused(ann, "first wave has no upgrades", rules.Repair)
		takeTurn(ann)
		takeTurn(boris)
		s.rig(ann, func(state *rules.State) {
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
		refused(boris, "do not hold that spell", rules.Cast, int(rules.Bolt), 0)
		boris.Tap("🐡")
		refused(boris, "Send 8⚡ more", rules.End)
		taps(boris, "🐡", "🐡")
		refused(boris, "2 over the budget", rules.Send, int(rules.Tank))

		cleo := s.someone("Cleo")
		cleo.Forge("defence", resign, int(s.match(ann).ID))
		cleo.Told("other people's match")
	})
}

func TestFastTapsOnCardsAllCountAndALaunchCountsOnce(t *testing.T) {
	plain(t, func(s sea) {
		ann := s.someone("Ann")
		taps(ann, "A bot", "Attack", "Start")
		s.rig(ann, func(state *rules.State) { state.Hand, state.Budget = [rules.UnitKinds]int{rules.Melee: 5}, 15 })
		screen := ann.Screen()
		ann.TapOn(screen, "🐟")
		ann.TapOn(screen, "🐟")
		ann.Sees("In order: 🐟 🐟 (🐟 🐟 🐟)\n")
		ann.TapOn(screen, "Launch")
		ann.TapOn(screen, "Launch")
		ann.Told("That turn is over")
		ann.Sees("Wave 2 of 6")
	})
}

// A viewer learns nothing of a hand if no screen that they can reach changes with it.
func TestNoScreenPictureOrButtonTellsAHand(t *testing.T) {
	for _, pictures := range []bool{false, true} {
		run(t, bottest.Setup{Pictures: pictures}, func(s sea) {
			group := s.Group(bottest.Direct)
			ann, boris, cleo := s.someone("Ann"), s.someone("Boris"), s.someone("Cleo")
			ann.In(group).Say("/defence")
			taps(ann.In(group), "A friend", "Challenge")
			boris.Answer("Code", codeOn(ann.In(group)))
			boris.Tap("Accept")
			ann.Say("/defence")
			ann.Tap("Ready")
			takeTurn(ann)
			takeTurn(boris)
			look := func(viewers ...*bottest.Player) (seen []string) {
				m := s.match(ann)
				note := func(shown bottest.Message) {
					seen = append(seen, shown.Text+string(shown.Picture))
					for _, b := range shown.Buttons() {
						seen = append(seen, b.Label+b.Data)
					}
				}
				for _, p := range viewers {
					for _, place := range []string{"match", "board", "card", "orders", "shot", "cast", "pass"} {
						p.Visit("defence", place, int(m.ID), m.State.Serial())
						note(p.Screen())
					}
				}
				note(group.Messages()[0])
				return seen
			}
			before, own := look(boris, cleo), look(ann)
			s.rig(ann, func(state *rules.State) { state.Cards = [rules.CardKinds]int{1, 2, 3, 1, 2, 3, 1}; state.Dice++ })
			taps(ann, "🦀", "1")
			s.expect(slices.Equal(before, look(boris, cleo)), "the defender's cards or draft show")
			s.expect(!slices.Equal(own, look(ann)), "the look misses even the defender's own cards")

			ann.Tap("End turn")
			before = look(ann, cleo)
			s.rig(ann, func(state *rules.State) {
				state.Hand, state.Spells = [rules.UnitKinds]int{1, 1, 1, 1, 1, 2}, [rules.SpellKinds]int{1, 2, 1}
			})
			taps(boris, "🦈", "Shot", "5💥")
			s.expect(slices.Equal(before, look(ann, cleo)), "the attacker's cards, shot or draft show")
		})
	}
}

func TestTheTurretDoublesTheRewardOnce(t *testing.T) {
	run(t, bottest.Setup{Pictures: true}, func(s sea) {
		ann := s.someone("Ann")
		taps(ann, "Quick match", "Place them", "End turn", "Replay")
		s.expect(bytes.HasPrefix(ann.Screen().Picture, []byte("GIF")), "the replay does not move")
		ann.Tap("Back")
		s.rig(ann, func(state *rules.State) { state.Wave, state.Battle.Might = state.Waves(), 10 })
		ann.Tap("End turn")
		ann.Sees("You win", "+35🪙 +70⭐", "+1 in the weekly table")
		ann.Tap("Watch the turret: +35")
		ann.Sees("Through the sight", "+70🪙 +140⭐", "Your new title: Diver", "Now open: Whirlpool")
		s.expect(bytes.HasPrefix(ann.Screen().Picture, []byte("GIF")), "the turret does not move")
		ann.Forge("defence", watch, int(s.match(ann).ID))
		ann.Told("doubles a reward once")
		s.expect(s.doubloons(ann) == 70 && slices.Equal(ann.Events("defence.won"), []int{1}), "Ann has %d; %v", s.doubloons(ann), events(ann))
	})
}

func TestAWaveTellsItsPayAndSameAgainItsShot(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends()
		takeTurn(ann)
		takeTurn(boris)
		ann.Sees(fmt.Sprintf("Defence +%d💰 · attack +", s.match(ann).State.Gold))
		takeTurn(ann)
		boris.Press(boris.Screen(), boris.Screen().Rows[0][0])
		boris.Sees("Launch: add")
		taps(boris, "Undo", "Same again")
		boris.Told("Aimed at")
	})
}

func TestResigningAtOncePaysNothing(t *testing.T) {
	plain(t, func(s sea) {
		ann, boris := s.friends()
		taps(boris, "🏳️", "Yes, give up")
		ann.Sees("You win", "Boris gave up", "pays from 2 waves on")
		s.expect(s.doubloons(ann) == 0 && len(events(ann)) == 0, "Ann has %d; %v", s.doubloons(ann), events(ann))
		s.Pass(keptFor)
		ann.Tap("Rematch")
		ann.Told("is over")
		ann.Sees("Tower Defence JRM")
	})
}

func TestAnEndlessRunEntersItsMapsTable(t *testing.T) {
	plain(t, func(s sea) {
		ann := s.someone("Ann")
		taps(ann, "Endless", "Reef", "Strait", "Start")
		s.expect(strings.Count(ann.Screen().Text, "🏁") == 2, "the hint or the board lacks the line:\n%s", ann.Screen())
		playOut(ann)
		state := s.match(ann).State
		held := state.Wave - 1
		s.expect(held > 0 && slices.Equal(ann.Events("defence.endless"), []int{held}), "%d waves held; %v", held, events(ann))
		ann.Sees("The balance held", "Your best on this map")
		ann.Tap("Table")
		ann.Sees("Endless: Strait", "🥇 Ann")
		ann.Tap("Reef")
		ann.Sees("Nobody has a result")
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
	var slow pondering
	bottest.Run(t, bottest.Setup{Games: []games.Game{&slow}}, func(w *bottest.World) {
		slow.release = make(chan struct{}) // of this test's own clock
		s := sea{w}
		ann, boris := s.someone("Ann"), s.someone("Boris")
		taps(ann, "A bot", "Attack", "Hard", "Start")
		w.Pass(time.Minute)
		ann.Sees("Hard bot is building")
		taps(boris, "Quick match", "Place them")
		boris.Sees("The towers stand")
		close(slow.release)
		w.Pass(0)
		ann.Sees("Your whole hand goes first")
	})
}
