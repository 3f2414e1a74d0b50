package slash

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

func TestTheFirstMinuteEndsInADoubleKill(t *testing.T) {
	setup := hosting()
	setup.Pictures = true
	bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
		ann := arrive(w, platform, "Ann", "en")
		ann.Tap("Fight!")
		ann.Sees("Room 1 of 5", "hit it twice")
		ann.Tap("Cut 4+2")
		ann.Sees("💣 overloads")
		ann.Tap("Backcut 2⚡💣")
		ann.Sees("Overload!", "Kick it away!")
		ann.Tap("Bowl it")
		ann.play(rules.Light, rules.Light)
		ann.Sees("One blast, 2 robots!", "60/60")
		if got := ann.Events("slash.blast"); !slices.Equal(got, []int{2}) {
			w.T.Errorf("slash.blast: %v", got)
		}
	})
}

func TestARunIsWonByTaps(t *testing.T) {
	for lang, words := range map[string][2]string{"en": {"Fight!", "You have won!"}, "ru": {"В бой!", "Победа!"}} {
		setup := hosting()
		setup.Pictures = lang == "ru"
		bottest.Run(t, setup, func(w *bottest.World) {
			ann := arrive(w, bottest.Direct, "Ann", lang)
			// The thinking player loses one run in seven, so the test deals one that it wins.
			ann.as(func(world games.World) error {
				saveOf(world.Player()).Put(world, save{Unplayed: &rules.Seeds{Rooms: 1, Dice: 1}})
				return nil
			})
			ann.Tap(words[0])
			score := ann.finish().Fight.Style.Score
			ann.Sees(words[1])
			for event, amounts := range map[string][]int{"slash.run": {score}, "slash.won": {1}, "slash.room": {1, 1, 1, 1, 1, 1}} {
				if got := ann.Events(event); !slices.Equal(got, amounts) {
					w.T.Errorf("%s: got %v, want %v", event, got, amounts)
				}
			}
		})
	}
}

func TestALostRunEndsOnce(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		for !ann.saved().Run.Over() {
			screen := ann.Screen()
			ann.Press(screen, screen.Rows[0][0])
		}
		ann.Sees("You have fallen", "A new personal best", "New run")
		ann.Forge("slash", act, int(rules.Light))
		ann.Forge("slash", abandon)
		if runs := ann.Events("slash.run"); len(runs) != 1 || runs[0] != ann.saved().Best || ann.Events("slash.won") != nil {
			w.T.Errorf("slash.run: %v", runs)
		}
	})
}

func TestGivingUpCountsAsARunOnlyWithPoints(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		ann.giveUp()
		ann.Tap("New run")
		ann.play(rules.Light)
		ann.giveUp()
		if !slices.Equal(ann.Events("slash.run"), []int{6}) {
			w.T.Errorf("slash.run: %v", ann.Events("slash.run"))
		}
	})
}

func TestANewcomerWhoWouldMissIsToldWhatToDo(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		ann.play(rules.StepLeft, rules.Light, rules.Turn)
		ann.Sees("· miss", "Nobody ahead is in reach")
	})
}

func TestTheLaneAsText(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		ann.play(rules.Light)
		ann.Sees("▫️🥷🛢️▫️▫️🤖🤖▫️▫️\n1️⃣🟨3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣9️⃣", "Keg ❤️26 ⚡2/4 🟨 strikes 2️⃣ in 3 beats for 5")
		ann.play(rules.Light, rules.Jump)
		ann.Sees("▫️🥷▫️▫️▫️▫️▫️▫️▫️\n▫️▫️💣🤖🤖▫️▫️▫️▫️\n1️⃣🟪🟪🟪5️⃣")
	})
}

func TestARefusalGivesItsReasonAndCostsNoBeat(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		refused := func(in rules.Input, reason string) {
			w.T.Helper()
			before := ann.saved()
			ann.Forge("slash", act, int(in))
			ann.Told(reason)
			if !reflect.DeepEqual(ann.saved(), before) {
				w.T.Errorf("input %d changed the save", in)
			}
		}
		refused(rules.CastPulse, "charge level 2, and you have 0")
		refused(rules.StepRight, "A robot stands there")
		ann.play(rules.StepLeft)
		refused(rules.StepLeft, "the wall")
		ann.play(rules.Turn)
		refused(rules.Parry, "needs a target")
		ann.play(rules.Turn, rules.Parry)
		refused(rules.Parry, "ready in 3 beats")
		ann.play(rules.HeavyStinger)
		refused(rules.LightStinger, "stingers are ready in 3 beats")
		ann.play(rules.Jump)
		refused(rules.StepRight, "You are in the air")
	})
}

func TestADoubleTapIsOneBeat(t *testing.T) {
	bottest.Each(t, hosting(), func(w *bottest.World, platform games.Platform) {
		ann := arrive(w, platform, "Ann", "en")
		ann.Tap("Fight!")
		screen := ann.Screen()
		w.Together(func() {
			ann.TapOn(screen, "Cut")
			ann.TapOn(screen, "Cut")
		})
		ann.TapOn(screen, "Smash")
		if beats := ann.saved().Run.Beats; beats != 1 {
			w.T.Errorf("%d beats", beats)
		}
	})
}

func TestQuittingAndRestartingRerollNothing(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := fighting(w)
		opening := []rules.Input{rules.Light, rules.Light, rules.Heavy, rules.Light, rules.Light, rules.Heavy}
		ann.play(opening...)
		straight := ann.saved().Run
		ann.giveUp()

		ann.Tap("New run")
		for _, in := range opening {
			w.Restart()
			ann.Say("/slash")
			ann.Tap("Pause")
			ann.Tap("Training")
			ann.play(rules.Heavy)
			ann.Tap("Leave")
			ann.play(in)
		}
		if again := ann.saved().Run; !reflect.DeepEqual(again, straight) {
			w.T.Errorf("the run was\n%+v\nand is now\n%+v", straight, again)
		}

		ann.finish()
		ann.Tap("New run")
		if ann.saved().Run.Seeds == straight.Seeds {
			w.T.Error("a finished run is dealt again")
		}
	})
}

func TestTheTrainingRoomTeachesEveryMove(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		ann.Tap("Training 0/13")
		ann.play(rules.Light, rules.Heavy, rules.Light)
		ann.Sees("✅ Light 4", "▫️ Light 1")
		// From here on she taps what the screen says, or Light while that has to wait.
		for taps := 0; !ann.Screen().Has("mastered every move"); taps++ {
			_, advice, _ := strings.Cut(ann.Screen().Text, ". Tap ")
			next := slices.IndexFunc(inputEmoji[1:], func(emoji string) bool { return strings.HasPrefix(advice, emoji) }) + 1
			if _, ready := ann.Screen().Find(inputEmoji[next]); taps == 80 || next == 0 {
				w.T.Fatalf("the advice leads nowhere:\n%s", ann.Screen())
			} else if !ready {
				next = int(rules.Light)
			}
			ann.play(rules.Input(next))
		}
		ann.play(rules.Jump, rules.Heavy)
		ann.Tap("Leave")
		ann.Sees("Training 13/13")
		if len(ann.Events("slash.master")) != 1 || ann.Events("slash.run") != nil {
			w.T.Errorf("slash.master: %v, slash.run: %v", ann.Events("slash.master"), ann.Events("slash.run"))
		}
	})
}

func competing(w *bottest.World, name string) tester {
	p := arrive(w, bottest.Direct, name, "en")
	p.Tap("Table")
	p.Tap("Run of the week")
	return p
}

func TestTheRunOfTheWeek(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		hers, his := ann.saved().Run.Seeds, boris.saved().Run.Seeds
		if hers.Rooms != his.Rooms || hers.Dice == his.Dice {
			w.T.Errorf("Ann has %v and Boris %v", hers, his)
		}
		ann.play(rules.Light, rules.Light)
		ann.giveUp()
		boris.play(rules.Light)
		boris.giveUp()
		boris.Sees("Your place: 2 of 2, with 6")

		ann.Tap("Run of the week")
		if ann.saved().Run.Seeds != hers {
			w.T.Error("another try has other dice")
		}
		ann.play(rules.Light)
		ann.giveUp()
		ann.Sees("Your place: 1 of 2, with 8")

		boris.Tap("Run of the week")
		w.Pass(7 * 24 * time.Hour)
		if !ann.Heard("you took place 1") {
			w.T.Error("the winner was not told")
		}
		boris.Say("/slash")
		boris.play(rules.Light, rules.Light, rules.Heavy, rules.Light, rules.Light)
		boris.giveUp()
		boris.Sees("not in the table")
		boris.Tap("Table")
		boris.Sees("Nobody has a result")
		boris.Tap("Run of the week")
		if boris.saved().Run.Seeds.Rooms == his.Rooms {
			w.T.Error("the new week has the old rooms")
		}
	})
}

func TestAccountHooks(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann, boris := competing(w, "Ann"), competing(w, "Boris")
		for _, p := range []tester{ann, boris} {
			p.play(rules.Light)
			p.giveUp()
			p.Tap("New run")
		}
		ann.Say("/start")
		ann.Sees("Your run waits: Room 1 of 5")

		run := ann.saved().Run
		ann.as(func(world games.World) error {
			data, err := json.Marshal(game{}.Export(world))
			for _, secret := range []uint64{uint64(run.Seeds.Rooms), uint64(run.Fight.Dice)} {
				if text := string(data); strings.Contains(text, strconv.FormatUint(secret, 10)) || !strings.Contains(text, `"Score":6`) {
					w.T.Errorf("the export is %s", data)
				}
			}
			return err
		})

		ann.as(game{}.Abort)
		ann.Say("/slash")
		ann.Sees("Fight!", "Your best: 6")

		ann.as(game{}.Forget)
		boris.Visit("slash", "top")
		boris.Sees("Your place: 1 of 1")

		boris.as(func(world games.World) error {
			sound := saveOf(world.Player()).Value(world)
			saveOf(world.Player()).Put(world, save{Run: &rules.Run{Room: 9}})
			if (game{}).Check(world) == nil {
				w.T.Error("Check passes a run in room 9")
			}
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
			if len(seen) != len(helpPages) {
				w.T.Errorf("%d different pages in %s", len(seen), lang)
			}
		}
	})
}

// The world fails the test on any error in the log, and on a save that Check refuses.
func FuzzForgedButtons(f *testing.F) {
	f.Add([]byte{2, 1, 3, 0, 4, 0, 0, 0, 2, 99, 2, 255, 3, 2, 5, 0, 1, 0, 2, 12, 4, 0, 6, 0, 7, 200, 8, 0, 9, 7})
	f.Add([]byte{1, 0, 2, 1, 2, 1, 2, 2, 5, 0, 3, 0, 2, 8, 4, 0, 2, 1, 8, 0})
	verbs, places := []games.Verb{begin, compete, act, take, abandon, train, leave}, []string{"help", "quit", "top", "hall"}
	f.Fuzz(func(t *testing.T, taps []byte) {
		bottest.Run(t, hosting(), func(w *bottest.World) {
			ann := arrive(w, bottest.Direct, "Ann", "en")
			for ; len(taps) >= 2; taps = taps[2:] {
				if i, arg := int(taps[0])%(len(verbs)+len(places)), int(int8(taps[1])); i < len(verbs) {
					ann.Forge("slash", verbs[i], arg)
				} else {
					ann.Visit("slash", places[i-len(verbs)], arg)
				}
				w.Check()
			}
			ann.Say("/slash")
			ann.Sees("Games")
		})
	})
}
