package slash

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/internal/testing/forge"
)

func TestTheFirstMinuteEndsInADoubleKill(t *testing.T) {
	setup := hosting()
	setup.Pictures = true
	bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
		ann := arrive(w, platform, "Ann", "en")
		ann.Tap("Fight!")
		ann.Sees("Room 1 of 5", "Hit the Keg twice")
		ann.Tap("Cut 4+2")
		ann.Sees("💣 overloads")
		ann.Tap("Backcut 2⚡💣")
		ann.Sees("a robot is now a bomb!", "Kick it away!")
		ann.Tap("Bowl the bomb")
		play(ann, rules.Light, rules.Light)
		ann.Sees("2 robots blown up!")
		assert.Equal(w.T, 60, saved(ann).Run.Fight.Fighter.Health)
		assert.Equal(w.T, []int{2}, ann.Events("slash.blast"))
	})
}

func TestARunIsWonByTaps(t *testing.T) {
	for lang, words := range map[string][2]string{"en": {"Fight!", "You have won!"}, "ru": {"В бой!", "Победа!"}} {
		setup := hosting()
		setup.Pictures = lang == "ru"
		bottest.Run(t, setup, func(w *bottest.World) {
			ann := arrive(w, bottest.Direct, "Ann", lang)
			// The thinking player loses one run in seven, so the test deals one that it wins.
			ann.As("slash", func(world games.World) error {
				saveOf(world.Player()).Put(world, save{Unplayed: &rules.Seeds{Rooms: 1, Dice: 1}})
				return nil
			})
			ann.Tap(words[0])
			score := finish(ann).Fight.Style.Score
			ann.Sees(words[1])
			for event, amounts := range map[string][]int{"slash.run": {score}, "slash.won": {1}, "slash.room": {1, 1, 1, 1, 1, 1}} {
				got := ann.Events(event)
				assert.Equal(w.T, amounts, got, "%s: got %v, want %v", event, got, amounts)
			}
		})
	}
}

func TestALostRunEndsOnce(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		for !saved(ann).Run.Over() {
			screen := ann.Screen()
			if light := screen.Rows[0][0]; light.Disabled {
				play(ann, rules.Jump)
			} else {
				ann.Press(screen, light)
			}
		}
		ann.Sees("You have fallen", "A new personal best", "New run")
		ann.Forge("slash", act.Verb(), int(rules.Light))
		ann.Forge("slash", abandon.Verb())
		runs := ann.Events("slash.run")
		require.Len(w.T, runs, 1)
		assert.Equal(w.T, saved(ann).Best, runs[0])
		assert.Nil(w.T, ann.Events("slash.won"))
	})
}

func TestGivingUpCountsAsARunOnlyWithPoints(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		giveUp(ann)
		ann.Tap("New run")
		play(ann, rules.Light)
		giveUp(ann)
		assert.Equal(w.T, []int{6}, ann.Events("slash.run"))
	})
}

func TestANewcomerWhoWouldMissIsToldWhatToDo(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		play(ann, rules.StepLeft, rules.Light, rules.Turn)
		ann.Sees("· miss", "Nobody is in reach")
	})
}

func TestTheLaneAsText(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		play(ann, rules.Light)
		ann.Sees("▫️🤺🛢️▫️▫️🤖🤖▫️▫️\n1️⃣🟨3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣9️⃣", "3️⃣ 🛢️ Keg ❤️26 ⚡2/4 🟨 −5 on 2️⃣ in 3\n")
		play(ann, rules.Light, rules.Jump)
		ann.Sees("▫️🤺▫️▫️▫️▫️▫️▫️▫️\n▫️▫️💣🤖🤖▫️▫️▫️▫️\n1️⃣🟪🟪🟪5️⃣")
	})
}

func TestUnderAPictureTheTextSumsUpTheBlowsToCome(t *testing.T) {
	setup := hosting()
	setup.Pictures = true
	bottest.Run(t, setup, func(w *bottest.World) {
		ann := fighting(w)
		play(ann, rules.Light)
		ann.Sees("The Keg aims at you: 5 damage in three moves.")
		ann.Lacks("❤️26", "Health")
		play(ann, rules.Light, rules.Jump)
		ann.Sees("You are beside a bomb: 18 damage in two moves.")
		play(ann, rules.Heavy)
		ann.Lacks("⚠️")
	})
}

func TestARefusalGivesItsReasonAndCostsNoBeat(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		refused := func(in rules.Input, reason string) {
			w.T.Helper()
			before := saved(ann)
			ann.Forge("slash", act.Verb(), int(in))
			ann.Told(reason)
			assert.Equal(w.T, before, saved(ann))
		}
		refused(rules.CastPulse, "charge level 2, and you have 0")
		refused(rules.StepRight, "A robot stands there")
		play(ann, rules.StepLeft)
		refused(rules.StepLeft, "the wall")
		play(ann, rules.Turn)
		refused(rules.Parry, "needs a target")
		play(ann, rules.Turn, rules.Parry)
		refused(rules.Parry, "ready in 3 beats")
		play(ann, rules.HeavyStinger)
		refused(rules.LightStinger, "dashes are ready in 3 beats")
		play(ann, rules.Jump)
		refused(rules.StepRight, "You are in the air")
	})
}

func TestFastTapsOnAnOldScreenAllCount(t *testing.T) {
	bottest.Each(t, hosting(), func(w *bottest.World, platform games.Platform) {
		ann := arrive(w, platform, "Ann", "en")
		ann.Tap("Fight!")
		screen := ann.Screen()
		w.Together(func() {
			ann.TapOn(screen, "Cut")
			ann.TapOn(screen, "Cut")
		})
		ann.TapOn(screen, "Smash")
		assert.Equal(w.T, 3, saved(ann).Run.Beats)
	})
}

func TestQuittingAndRestartingRerollNothing(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		opening := []rules.Input{rules.Light, rules.Light, rules.Heavy, rules.Light, rules.Light, rules.Heavy}
		play(ann, opening...)
		straight := saved(ann).Run
		giveUp(ann)

		ann.Tap("New run")
		for _, in := range opening {
			w.Restart()
			ann.Say("/slash")
			ann.Tap("Pause")
			ann.Tap("Training")
			play(ann, rules.Heavy)
			ann.Tap("Leave")
			play(ann, in)
		}
		assert.Equal(w.T, straight, saved(ann).Run)

		finish(ann)
		ann.Tap("New run")
		assert.NotEqual(w.T, straight.Seeds, saved(ann).Run.Seeds, "a finished run is dealt again")
	})
}

func TestTheTrainingRoomTeachesEveryMove(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		ann.Tap("Training 0/13")
		play(ann, rules.Light, rules.Heavy, rules.Light)
		ann.Sees("✅ Light 4", "1 of 13")
		ann.Tap("List of moves")
		ann.Sees("✅ 🗡️ 💪 🗡️ Flurry", "\n🗡️ 🗡️ 🗡️ Cross")
		ann.Tap("Back to the game")
		// From here on she taps what the screen says, which is never greyed.
		for taps := 0; !ann.Screen().Has("mastered every move"); taps++ {
			_, advice, _ := strings.Cut(ann.Screen().Text, ". Tap ")
			first, _, _ := strings.Cut(advice, "\n")
			if !strings.HasPrefix(first, "Dash") {
				first, _, _ = strings.Cut(first, " ")
			}
			require.Less(w.T, taps, 80, "the advice leads nowhere")
			require.NotEmpty(w.T, first, "no advice on:\n%s", ann.Screen())
			require.True(w.T, ann.Offers(first), "the advice is not offered on:\n%s", ann.Screen())
			ann.Tap(first)
		}
		play(ann, rules.Jump, rules.Heavy)
		ann.Tap("Leave")
		ann.Sees("Training 13/13")
		require.Len(w.T, ann.Events("slash.master"), 1)
		assert.Nil(w.T, ann.Events("slash.run"))
	})
}

func competing(w *bottest.World, name string) *bottest.Player {
	p := arrive(w, bottest.Direct, name, "en")
	p.Tap("Table")
	p.Tap("Run of the week")
	return p
}

func TestTheRunOfTheWeek(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		hers, his := saved(ann).Run.Seeds, saved(boris).Run.Seeds
		assert.Equal(w.T, his.Rooms, hers.Rooms)
		assert.NotEqual(w.T, his.Dice, hers.Dice)
		play(ann, rules.Light, rules.Light)
		giveUp(ann)
		play(boris, rules.Light)
		giveUp(boris)
		boris.Sees("Your place: 2 of 2, with 6")

		ann.Tap("Run of the week")
		assert.Equal(w.T, hers, saved(ann).Run.Seeds, "another try has other dice")
		play(ann, rules.Light)
		giveUp(ann)
		ann.Sees("Your place: 1 of 2, with 8")

		boris.Tap("Run of the week")
		w.Skip(7 * 24 * time.Hour)
		assert.True(w.T, ann.Heard("you took place 1"), "the winner was not told")
		boris.Say("/slash")
		play(boris, rules.Light, rules.Light, rules.Heavy, rules.Light, rules.Light)
		giveUp(boris)
		boris.Sees("not in the table")
		boris.Tap("Table")
		boris.Sees("Nobody has a result")
		boris.Tap("Run of the week")
		assert.NotEqual(w.T, his.Rooms, saved(boris).Run.Seeds.Rooms, "the new week has the old rooms")
	})
}

func TestAccountHooks(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		for _, p := range []*bottest.Player{ann, boris} {
			play(p, rules.Light)
			giveUp(p)
			p.Tap("New run")
		}
		ann.Say("/start")
		ann.Sees("Your run waits: Room 1 of 5")

		run := saved(ann).Run
		ann.As("slash", func(world games.World) error {
			data, err := json.Marshal(game{}.Export(world))
			for _, secret := range []uint64{uint64(run.Seeds.Rooms), uint64(run.Fight.Dice)} {
				text := string(data)
				assert.NotContains(w.T, text, strconv.FormatUint(secret, 10), "the export is %s", data)
				assert.Contains(w.T, text, `"Score":6`, "the export is %s", data)
			}
			return err
		})

		ann.As("slash", game{}.Abort)
		ann.Say("/slash")
		ann.Sees("Fight!", "Your best: 6")

		ann.As("slash", New().(game).Forget)
		boris.Visit("slash", "top")
		boris.Sees("Your place: 1 of 1")

		boris.As("slash", func(world games.World) error {
			sound := saveOf(world.Player()).Value(world)
			saveOf(world.Player()).Put(world, save{Run: &rules.Run{Room: 9}})
			require.Error(w.T, (game{}).Check(world), "Check passes a run in room 9")
			saveOf(world.Player()).Put(world, sound)
			return nil
		})
	})
}

func TestHelpFitsUnderAPicture(t *testing.T) {
	setup := hosting()
	setup.Pictures = true
	bottest.Run(t, setup, func(w *bottest.World) {
		for _, lang := range []string{"en", "ru"} {
			p, seen := arrive(w, bottest.Direct, "Ann", lang), map[string]bool{}
			for page := range helpPages {
				p.Visit("slash", "help", page)
				p.FitsPhone()
				seen[p.Screen().Text] = true
			}
			assert.Len(w.T, seen, len(helpPages), "%d different pages in %s", len(seen), lang)
		}
	})
}

// The world fails the test on any error in the log, and on a save that Check refuses.
func FuzzForgedButtons(f *testing.F) {
	f.Add([]byte{2, 1, 3, 0, 4, 0, 0, 0, 2, 99, 2, 255, 3, 2, 5, 0, 1, 0, 2, 12, 4, 0, 6, 0, 7, 200, 8, 0, 9, 7})
	f.Add([]byte{1, 0, 2, 1, 2, 1, 2, 2, 5, 0, 3, 0, 2, 8, 4, 0, 2, 1, 8, 0})
	verbs := []games.Verb{begin.Verb(), compete.Verb(), act.Verb(), take.Verb(), abandon.Verb(), train.Verb(), leave.Verb()}
	places := []string{"help", "quit", "top", "hall", "forecast"}
	ann := arrive(bottest.Open(f, hosting()), bottest.Direct, "Ann", "en")
	f.Fuzz(func(t *testing.T, taps []byte) {
		forge.Play(t, ann, New(), func(s forge.Session) {
			for taps = taps[:min(len(taps), 40)]; len(taps) >= 2; taps = taps[2:] {
				if i, args := int(taps[0])%(len(verbs)+len(places)), (games.Args{int(int8(taps[1]))}); i < len(verbs) {
					s.Handle(games.Command{Verb: verbs[i], Args: args})
				} else {
					s.View(games.Place{Name: places[i-len(verbs)], Args: args})
				}
			}
		})
	})
}
