package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/war"
)

// All play under the platforms' send limits. With -record, it writes what each chat has seen.
func TestAWeeksWarOfThreeAgainstFiveOnTwoPlatforms(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a week through both adapters")
	}
	t.Parallel()
	setup := onFriday(bottest.Telegram, bottest.Discord)
	setup.Pacing, setup.TapsPerSecond, setup.Pictures = true, 5, *record != ""
	bottest.Run(t, setup, func(w *bottest.World) {
		moles := raiseArmy(w, "Moles", []string{"Ann", "Boris", "Cleo"}, bottest.Telegram, bottest.Discord)
		owls := raiseArmy(w, "Owls", []string{"Dima", "Eve", "Fay", "Gleb", "Hana"}, bottest.Discord, bottest.Telegram)
		everybody, chats := slices.Concat(moles, owls), []*bottest.Group{w.Group(bottest.Telegram), w.Group(bottest.Discord)}
		bind(moles[0], chats[0])
		bind(owls[0], chats[1])
		transcripts := []*transcript{{name: "moles", messages: chats[0].Messages}, {name: "owls", messages: chats[1].Messages}}
		for _, p := range []*bottest.Player{moles[1], owls[4]} {
			transcripts = append(transcripts, &transcript{name: p.Name, messages: p.Messages})
		}
		note := func() {
			w.Pass(time.Minute)
			for _, tr := range transcripts {
				if *record != "" {
					tr.note(w)
				}
			}
		}
		until := func(day time.Weekday) { passTo(w, day); note() }
		before := []int{len(chats[0].Messages()), len(chats[1].Messages())}
		moles.enlist()
		owls.enlist()
		note()
		until(time.Sunday)
		id := moles.record().War
		for _, p := range []*bottest.Player{moles[0], moles[1], owls[0], owls[2]} {
			buildFort(p, route.WarSite)
			note()
		}

		// The owls' two scouts go first.
		slices.Reverse(everybody)
		for _, day := range []time.Weekday{time.Wednesday, time.Thursday, time.Saturday} {
			until(day)
			for i, p := range everybody {
				if day != time.Thursday || i%2 == 0 {
					assault(p, sim.Pilot(i%3))
					note()
				}
			}
			fought := warOf(w, id)
			for i, chat := range chats {
				// The larger guild is the first side.
				assert.True(w.T, chat.Heard(fmt.Sprintf("%d to %d", fought.Score(1-i), fought.Score(i))), "the card is live")
			}
		}
		until(time.Sunday)

		assert.Equal(w.T, war.Over, warOf(w, id).Stage)
		for _, p := range everybody {
			assert.Equal(w.T, 1, count(p, "the Tower pays you"), p.Name)
		}
		for i, group := range chats {
			assert.True(w.T, group.Heard("The best storm") && group.Heard("The best defence"))
			assert.Contains(w.T, group.Messages()[0].Text, "Both sides are building", "the next card follows the result")
			assert.Len(w.T, group.Messages(), before[i]+5, "the call to arms, the card, the open gates, the result, and the next card")
		}
		for _, tr := range transcripts {
			if *record != "" {
				require.NoError(w.T, os.WriteFile(filepath.Join(*record, tr.name+".txt"), []byte(tr.text.String()), 0o600))
			}
		}
	})
}

// forts has a player build a fort, and another storm it. Both then look at all that there is to see.
func (t *tour) forts() {
	ann, boris := someone(t.w, "Ann"), someone(t.w, "Boris")
	t.speak(ann, boris)
	t.browse(ann, route.OwnFort.At(), string(route.Home))
	for _, habit := range fort.Habits {
		ann.Forge(game, route.ChangeFort.Verb(), int(route.OpenSite), int(fort.HabitPart), 1, int(habit))
		t.look(ann)
	}
	buildFort(ann, route.OpenSite)
	t.look(ann)
	visit(boris, route.Fort.At(ann.ID()))
	t.look(boris)
	boris.Choose(route.StormFort.Verb(), int(ann.ID()))
	stormAs(boris, sim.Careful, func(*rules.Raid) bool { t.look(boris); return false })
	t.look(boris)
	visit(boris, route.OwnReplay.At())
	t.look(boris)
	for _, place := range []games.Place{route.OwnFort.At(), route.Stormed.At(0), route.Editor.At(route.OpenSite)} {
		visit(ann, place)
		t.look(ann)
	}
}

// war has an officer look at every screen of each stage of a war, and a group at its card.
func (t *tour) war() {
	moles := raiseArmy(t.w, "Moles", []string{"Ann", "Boris", "Cleo"}, bottest.Direct)
	owls, group := enlistedArmy(t.w, "Owls", "Dima", "Eve"), t.w.Group(bottest.Direct)
	ann := moles[0]
	bind(ann, group)
	moles.enlist()
	t.speak(ann)
	lookAround := func() {
		clear(t.seen)
		t.browse(ann, route.War.At(), string(route.Guild), string(route.OwnFort), string(route.Editor), string(route.WarRules))
		t.note(group.Messages()[0])
	}
	lookAround()
	passTo(t.w, time.Sunday)
	buildFort(ann, route.WarSite)
	lookAround()
	passTo(t.w, time.Wednesday)
	for _, p := range slices.Concat(moles, owls) {
		assault(p, sim.Careful, 0)
	}
	moles[1].Forge(game, route.Quit.Verb())
	lookAround()
	passTo(t.w, time.Sunday)
	lookAround()
}

func (t *tour) look(p *bottest.Player) {
	t.note(p.Screen())
	p.FitsPhone()
}

func TestTheTextFormOfFortsAndWarsFitsAPhone(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ru"} {
		for _, play := range []func(*tour){(*tour).forts, (*tour).war} {
			bottest.Run(t, onFriday(), func(w *bottest.World) {
				stage := &tour{w: w, lang: lang, seen: map[string]bool{}}
				play(stage)
				if *record != "" {
					name := filepath.Join(*record, fmt.Sprint("text-", len(stage.screens), ".", lang, ".txt"))
					require.NoError(w.T, os.WriteFile(name, []byte(chat(stage.screens)), 0o600))
				}
			})
		}
	}
}
