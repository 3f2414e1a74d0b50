package scenarios

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
)

var record = flag.String("record", "", "write the transcripts and pictures of some long scenes into this `folder`")

// A transcript keeps each version of each message that a person or a group has seen.
type transcript struct {
	name     string
	messages func() []bottest.Message
	seen     map[string]string
	text     strings.Builder
	pictures int
}

func (tr *transcript) note(w *bottest.World) {
	if tr.seen == nil {
		tr.seen = map[string]string{}
	}
	for _, m := range slices.Backward(tr.messages()) {
		if tr.seen[m.ID] == m.String() {
			continue
		}
		tr.seen[m.ID] = m.String()
		fmt.Fprintf(&tr.text, "--- %s, message %s\n%s\n", w.Now().Format("Mon 15:04:05"), m.ID, m)
		if m.Picture != nil {
			tr.pictures++
			file := fmt.Sprintf("%s-%d.png", tr.name, tr.pictures)
			fmt.Fprintln(&tr.text, file)
			require.NoError(w.T, os.WriteFile(filepath.Join(*record, file), m.Picture, 0o600))
		}
	}
}

// tapAsScout presses the button of a good scout's next move, if it has one.
func tapAsScout(p *bottest.Player, e *raid.Ongoing) {
	p.World().T.Helper()
	if m, found := sim.NextScoutMove(e.Raid, e.Party, party.Member(p.ID())); found {
		verb := map[sim.ScoutMoveKind]games.Verb{
			sim.Walk: route.ScoutStep.Verb(), sim.DoDeed: route.ScoutDeed.Verb(), sim.GiveSupport: route.Support.Verb(),
		}[m.Kind]
		p.Choose(verb, int(e.Raid.Size), e.ID, m.Arg)
	}
}

// lagging returns the screens with a map that do not yet count the steps that each scout has left.
// Under a picture the helm has no such count.
func lagging(people []*bottest.Player) (screens []bottest.Message) {
	e, _ := raidOf(people[0])
	for _, p := range people {
		screen := p.Screen()
		behind := slices.ContainsFunc(people, func(walker *bottest.Player) bool {
			s := e.Party.Scout(party.Member(walker.ID()))
			return s.OnMap() && !screen.Has(fmt.Sprintf("%s 👣%d", walker.Name, e.Party.StepsLeft(s)))
		})
		if behind && (p.ID() != e.Helm || e.Raid.Walking() && screen.Picture == nil) {
			screens = append(screens, screen)
		}
	}
	return screens
}

// All five tap at the same moment, every two seconds, under Telegram's send limits.
func TestFivePeopleOnTwoPlatformsRaidAtOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a raid through both adapters")
	}
	t.Parallel()
	// A chat that is held to one send a second can be one send behind.
	const within, oneSend = 2 * time.Second, 1100 * time.Millisecond
	if *record != "" {
		require.NoError(t, os.MkdirAll(*record, 0o700))
	}
	setup := onFriday(bottest.Telegram, bottest.Discord)
	setup.Pacing, setup.TapsPerSecond, setup.Pictures = true, 5, *record != ""
	bottest.Run(t, setup, func(w *bottest.World) {
		people := guildOf(w, []string{"Ann", "Boris", "Cleo", "Dima", "Eve"}, bottest.Telegram, bottest.Discord)
		ann, boris, scouts := people[0], people[1], people[1:]
		group, channel := w.Group(bottest.Telegram), w.Group(bottest.Discord)
		appoint(ann, boris)
		bind(ann, group)
		bind(boris, channel)
		for _, p := range people[2:4] {
			p.Say("/lang")
			p.Tap("Русский")
		}
		transcripts := []*transcript{{name: "group", messages: group.Messages}, {name: "channel", messages: channel.Messages}}
		for _, p := range people {
			transcripts = append(transcripts, &transcript{name: p.Name, messages: p.Messages})
		}
		note := func() {
			for _, tr := range transcripts {
				tr.note(w)
			}
		}
		for _, tr := range transcripts {
			if *record != "" {
				defer func() {
					assert.NoError(t, os.WriteFile(filepath.Join(*record, tr.name+".txt"), []byte(tr.text.String()), 0o600))
				}()
			}
		}

		ann.Say("/guild")
		ann.Tap("Raid")
		note()
		ann.Tap("Prepare and go")
		for _, p := range scouts {
			p.Say("/guild")
			note()
			p.Tap("🔭")
			ann.Sees(p.Name + " joins as a scout") // one tap after /guild
		}
		began, posted := w.Now(), len(group.Messages())
		rounds, late := 0, 0
		w.Together(func() {
			for e, _ := raidOf(ann); e.Raid.Cleared < 2 || !e.Raid.Walking(); e, _ = raidOf(ann) {
				require.Less(t, w.Now().Sub(began), 20*time.Minute)
				for _, p := range scouts {
					p.FitsPhone()
					tapAsScout(p, e)
				}
				if _, lure := sim.LureToUse(e.Raid, e.Party); lure {
					ann.Tap("🪝")
				} else {
					tap(ann, e, sim.Careful.Next(e.Raid))
				}
				w.Pass(within)
				rounds++
				if len(lagging(people)) > 0 {
					late++
					w.Pass(oneSend)
					require.Empty(t, lagging(people))
				}
				note()
			}
		})
		played := w.Now().Sub(began)
		t.Logf("in %d of %d rounds a step took over %v to reach somebody", late, rounds, within)
		assert.LessOrEqual(t, 20*late, rounds, "at most one round in twenty is late")
		assert.Len(t, group.Messages(), posted, "the raid has one card")
		e, _ := raidOf(ann)
		goHome(ann)
		w.Pass(10 * time.Second)
		note()

		edits := 0
		for _, call := range w.Telegram.Calls("edit") {
			if call.Chat == group.ID {
				edits++
			}
		}
		t.Logf("%v of play, %d edits in the group, %d calls refused for their rate", played, edits, w.Telegram.Limited())
		assert.LessOrEqual(t, float64(edits), 20*played.Minutes(), "edits of the group's card")
		assert.NotEmpty(t, e.Party.Trophies)
		assert.Positive(t, stock(w, e.Owner)[rules.Pearl], "the fare comes back")
		for _, tr := range transcripts {
			for _, p := range people {
				assert.Contains(t, tr.text.String(), p.Name+": ", "the report that %s saw", tr.name)
			}
		}
		for _, p := range scouts {
			i := slices.IndexFunc(e.Party.Crew, func(work party.Work) bool { return work.Who == party.Member(p.ID()) })
			assert.Positive(t, e.Party.Crew[i].Deeds+e.Party.Crew[i].Supports, "the deeds and supports of %s", p.Name)
			assert.Positive(t, has(p, rules.Pearl), "the share of %s", p.Name)
		}
	})
}
