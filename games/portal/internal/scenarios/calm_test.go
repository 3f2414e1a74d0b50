package scenarios

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/games/portal/internal/state"
)

var (
	emojiForm  = regexp.MustCompile(`[\x{1F000}-\x{1FAFF}←-⇿⌀-⏿☀-➿⬀-⯿](?:\x{FE0F}?\x{200D}.)*|.\x{FE0F}?\x{20E3}`)
	numberForm = regexp.MustCompile(`\d+(?:[., \x{A0}\x{202F}/]\d+)*`)
)

// A tour collects the different screens of one stage of the game, in one language.
type tour struct {
	w       *bottest.World
	lang    string
	screens []bottest.Message
	seen    map[string]bool
}

func (t *tour) note(m bottest.Message) {
	if !t.seen[m.String()] {
		t.seen[m.String()] = true
		t.screens = append(t.screens, m)
	}
}

// speak switches players who were set up in English to the tour's language.
func (t *tour) speak(people ...*bottest.Player) {
	for _, p := range people {
		if t.lang == "ru" {
			p.Say("/lang")
			p.Tap("Русский")
		}
	}
}

func (t *tour) steer(p *bottest.Player, pilot sim.Pilot, enough func(*rules.Raid) bool) {
	steerAs(p, pilot, func(r *rules.Raid) bool {
		t.note(p.Screen())
		return enough(r)
	})
	t.note(p.Screen())
}

// depart opens a squad's bill and pays it.
func (t *tour) depart(p *bottest.Player, at route.Slot) {
	visit(p, route.Squad.At(route.SquadArgs{Slot: at}))
	t.note(p.Screen())
	p.Press(p.Screen(), p.Screen().Rows[0][0])
}

// leave looks at all that the squad carries, and goes home.
func (t *tour) leave(p *bottest.Player) {
	if e, out := raidOf(p); out {
		at := []int{int(e.Slot().Side), int(e.Slot().Size)}
		for part := range 3 {
			p.Visit(game, "kit", append(at, part)...)
			t.note(p.Screen())
		}
		p.Visit(game, "leave", at...)
		t.note(p.Screen())
		p.Choose("leave", at...)
	}
	t.note(p.Screen())
}

// browse opens the places that buttons lead to from one, two of each kind. The help is for reading, and is left out,
// as are the places that skipped names.
func (t *tour) browse(p *bottest.Player, from games.Place, skipped ...string) {
	count := map[string]int{"help": 2}
	for _, name := range skipped {
		count[name] = 2
	}
	visit(p, from)
	t.note(p.Screen())
	for queue := p.Screen().Buttons(); len(queue) > 0; queue = queue[1:] {
		fields := strings.Split(queue[0].Data, "-")
		leads := len(fields) > 2 && fields[0] == game && fields[2] == "g" && !queue[0].Disabled
		if !leads || t.seen[queue[0].Data] || count[fields[1]] == 2 {
			continue
		}
		t.seen[queue[0].Data] = true
		count[fields[1]]++
		p.Press(p.Screen(), queue[0])
		t.look(p)
		queue = append(queue, p.Screen().Buttons()...)
	}
}

func afterLevels(n int) func(*rules.Raid) bool {
	return func(r *rules.Raid) bool { return r.Cleared >= n && r.Walking() }
}

func (t *tour) newcomer() {
	ann := visitor(t.w, bottest.Direct, "Ann", t.lang)
	t.note(ann.Screen())
	ann.Choose("guide")
	t.steer(ann, sim.Careful, toTheEnd)
	ann.Choose("choose", 0)
	t.note(ann.Screen())
	t.depart(ann, route.Slot{})
	t.steer(ann, sim.Labels, afterLevels(2))
	t.leave(ann)
}

func (t *tour) firstHome() {
	ann := someone(t.w, "Ann")
	setOut(ann)
	steer(ann, afterLevels(1))
	goHome(ann)
	t.w.Pass(time.Hour)
	t.speak(ann)
	t.browse(ann, route.Home.At(route.Own))
}

// enlarge makes a base a town with stores, and with a worn Large squad that matches level 14.
func enlarge(base *state.Base) {
	base.Tier, base.Portals = rules.Town, [rules.SizeCount]bool{true, true, true}
	base.Buildings = [rules.BuildingCount]int{1, 2, 1, 2, 1, 1, 1}
	for good := rules.Pearl; good <= rules.Vest; good++ {
		base.Stock[good] = 37 * int(good)
	}
	base.Stock[rules.Coin], base.Stock[rules.Pearl], base.Stock[rules.Pass] = 412_380, 18_250, 0
	progress := rules.Progress{Passed: 13, Deepest: 13, Relics: rules.Relics{3, 12, 18, 25}, Tools: [2]rules.Tool{rules.Pebble}}
	base.Squads[rules.Large] = economy.Squad{Season: 1, Progress: progress}
	for i := range rules.Portals[rules.Large].Most {
		clone := rules.Veteran()
		clone.Accuracy, clone.Initiative, clone.Wounds = 3_600+31*i, 1_500, 7*i
		clone.Gun, clone.Elixirs, clone.Rounds, clone.Clothes = rules.NewArm(rules.Treated(rules.Shotgun)), 3, 40, 150
		if base.Guild != nil {
			clone.Sponsor = rules.Sponsor(base.Guild.Members[i%len(base.Guild.Members)].Player)
		}
		base.Admit(clone, rules.Large)
	}
}

func (t *tour) largeSquad() {
	ann := someone(t.w, "Ann")
	editOwnBase(ann, enlarge)
	t.speak(ann)
	t.depart(ann, route.Slot{Size: rules.Large})
	t.steer(ann, sim.Careful, afterLevels(2))
	t.leave(ann)
}

func (t *tour) lateHome() {
	people := guildOf(t.w, sixNames, bottest.Direct)
	ann := people[0]
	editOwnBase(ann, enlarge)
	editBase(t.w, saveOf(ann).Guild.Owner(), enlarge)
	for _, p := range people {
		setOut(p)
		steer(p, oneBand)
		goHome(p)
	}
	t.speak(ann)
	t.browse(ann, route.Home.At(route.Own))
}

// guildRaid has a helm and three scouts play a level, while a member and a group watch.
func (t *tour) guildRaid(size rules.Size) {
	people, group := guildOf(t.w, sixNames[:5], bottest.Direct), t.w.Group(bottest.Direct)
	ann, scouts, at := people[0], people[1:4], route.Slot{Side: route.Hall, Size: size}
	if size == rules.Large {
		editBase(t.w, saveOf(ann).Guild.Owner(), enlarge)
	}
	bind(ann, group)
	t.speak(people...)
	t.depart(ann, at)
	visit(people[4], route.Raid.At(at))
	for _, p := range scouts {
		scout(p)
	}
	t.steer(ann, sim.Careful, func(r *rules.Raid) bool {
		for _, p := range scouts {
			t.w.Pass(time.Second)
			t.note(p.Screen())
			p.FitsPhone()
			e, _ := raidOf(ann)
			tapAsScout(p, e)
		}
		t.w.Pass(time.Second)
		t.note(people[4].Screen())
		t.note(group.Messages()[0])
		return afterLevels(1)(r)
	})
	t.leave(ann)
}

// crowding returns what nineteen screens in twenty have at most, in their text and buttons.
func crowding(screens []bottest.Message) (emoji, numbers, lines int) {
	most := func(count func(text, all string) int) int {
		var counts []int
		for _, m := range screens {
			all := m.Text
			for _, b := range m.Buttons() {
				all += "\n" + b.Label
			}
			counts = append(counts, count(m.Text, all))
		}
		slices.Sort(counts)
		return counts[len(counts)*19/20]
	}
	emoji = most(func(_, all string) int { return len(emojiForm.FindAllString(all, -1)) })
	numbers = most(func(_, all string) int { return len(numberForm.FindAllString(emojiForm.ReplaceAllString(all, ""), -1)) })
	lines = most(func(text, _ string) int { return 1 + strings.Count(text, "\n") })
	return emoji, numbers, lines
}

func TestScreensAreCalmInEveryStage(t *testing.T) {
	t.Parallel()
	stages := map[string]func(*tour){
		"newcomer": (*tour).newcomer, "first-home": (*tour).firstHome, "large-squad": (*tour).largeSquad, "late-home": (*tour).lateHome,
		"forts": (*tour).forts, "war": (*tour).war,
		"guild-raid":       func(t *tour) { t.guildRaid(rules.Small) },
		"large-guild-raid": func(t *tour) { t.guildRaid(rules.Large) },
	}
	for name, play := range stages {
		for i, lang := range []string{"en", "ru"} {
			t.Run(name+"/"+lang, func(t *testing.T) {
				setup := onFriday()
				setup.Pictures, setup.Seed = true, *seeds+uint64(i)
				bottest.Run(t, setup, func(w *bottest.World) {
					stage := &tour{w: w, lang: lang, seen: map[string]bool{}}
					play(stage)
					emoji, numbers, lines := crowding(stage.screens)
					t.Logf("%d screens: 19 in 20 have at most %d emoji, %d numbers and %d lines", len(stage.screens), emoji, numbers, lines)
					assert.LessOrEqual(t, emoji, 22, "emoji")
					assert.LessOrEqual(t, numbers, 12, "numbers")
					assert.LessOrEqual(t, lines, 8, "lines")
					if *record != "" {
						file := filepath.Join(*record, fmt.Sprintf("%s.%s.json", name, lang))
						screens, err := json.Marshal(stage.screens)
						require.NoError(t, err)
						require.NoError(t, os.WriteFile(file, screens, 0o600))
					}
				})
			})
		}
	}
}
