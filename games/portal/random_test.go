package portal

import (
	"errors"
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/rules"
)

var seeds = flag.Uint64("seeds", 1, "how many worlds the test of random play runs")

var longName = strings.Repeat("👩‍🚀", 9)

// magnate gives a base all that there is, with fifty worn-out clones in its Great squad.
func magnate(h *holder) {
	h.Tier, h.Portals = rules.Megapolis, [rules.SizeCount]bool{true, true, true, true}
	h.Buildings = [rules.BuildingCount]int{2, 2, 2, 2, 1, 1, 1}
	for good := rules.Pearl; good < rules.GoodCount; good++ {
		h.Stock[good] = 12_345_678
	}
	h.Stock[rules.Coin] = 123_456_789
	h.Squads[rules.Great] = rules.Squad{Season: 1, Progress: rules.Progress{Passed: 14, Deepest: 20}}
	sponsor := rules.Sponsor(h.owner)
	if h.guild != nil {
		sponsor = rules.Sponsor(h.guild.leader())
	}
	for range 50 {
		h.Admit(rules.Clone{Sponsor: sponsor, Accuracy: 12_345, Initiative: 12_345, Fallen: true}, rules.Great)
	}
}

// walkAll opens every place that buttons lead to, with a few of each kind, and checks that each fits.
func (p person) walkAll() (seen map[string]bool) {
	seen, count := map[string]bool{}, map[string]int{}
	p.visit(ownSide.at("home"))
	for queue := p.Screen().Buttons(); len(queue) > 0; queue = queue[1:] {
		fields := strings.Split(queue[0].Data, "-")
		if len(fields) < 3 || fields[0] != name || fields[2] != "g" || seen[queue[0].Data] || count[fields[1]] == 16 {
			continue
		}
		seen[queue[0].Data] = true
		count[fields[1]]++
		p.Press(p.Screen(), queue[0])
		p.realm.expect(p.Toast() == "", "%s leads nowhere: %s", queue[0].Label, p.Toast())
		if fields[1] != "members" && fields[1] != "pass" { // their labels are names
			p.FitsPhone()
		}
		queue = append(queue, p.Screen().Buttons()...)
	}
	return seen
}

func TestFiftyClonesAFullMarketAndAHundredPlacesFitTheirScreens(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ru"} {
		setup := hosting()
		setup.Pictures = true
		inRealm(t, setup, func(r realm) {
			ann := r.someone(longName)
			ann.found(longName)
			ann.change(magnate)
			r.change(ann.save().Guild.owner(), magnate)
			r.crowd(500, 123_456_789)
			r.stage(ann.ID(), func(w games.World) error {
				for i := range 130 + int(rules.GoodCount-rules.Pearl) {
					seller := games.PlayerID(i + 1)
					l := lot{lotKey{max(rules.Pearl, rules.GoodCount-1-rules.Good(i)), 1000, i}, seller, 10_000, 100_000}
					l.Key.record().Put(w, l)
					w.Add(lotsOf(l.Key.Good), 1)
					amend(w, seller, func(s *save) { s.Lots = []lotKey{l.Key} })
					if err := transfer(w, mint, escrow(seller), l.goods(), games.Text{}); err != nil {
						return err
					}
				}
				return nil
			})
			if lang == "ru" {
				ann.Say("/lang")
				ann.Tap("Русский")
			}
			r.expect(len(ann.walkAll()) > 100, "few screens were reached")
			for place, last := range map[*games.Place]string{
				new(games.At("top", 1, 1, 12)): "100.", new(ownSide.at("roster", int(rules.Great), 10)): "53", new(games.At("lots", int(rules.Pearl), 19)): "🛒 120",
			} {
				ann.visit(*place)
				ann.Sees(last)
			}
			ann.visit(ownSide.at("squad", int(rules.Great)))
			ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
			ann.steer(func(r *rules.Raid) bool { return r.Bands > 1 })
			ann.visit(ownSide.at("roster", int(rules.Great)))
			ann.visit(ownSide.at("history"))
		})
	}
}

// wander taps a button of this game, answers its question, or now and then forges one.
func (p person) wander(luck *dice.Dice) {
	buttons := slices.DeleteFunc(p.Screen().Buttons(), func(b bottest.Button) bool { return !strings.HasPrefix(b.Data, name+"-") })
	commands := slices.DeleteFunc(slices.Clone(buttons), func(b bottest.Button) bool { return strings.Split(b.Data, "-")[2] == "g" })
	args := []int{luck.Between(-1, 2), luck.Between(-1, 5), luck.Between(-1, 5), luck.Below(3)}
	switch roll := luck.Below(100); {
	case roll < 4:
		p.Forge(name, dice.Pick(luck, slices.Sorted(maps.Keys(handlers))), args...)
	case roll < 12 || len(buttons) == 0:
		p.Visit(name, dice.Pick(luck, slices.Sorted(maps.Keys(views))), args[0]&1, args[1])
	case roll < 20:
		p.visit(dice.Pick(luck, []games.Place{ownSide.at("good", int(rules.Portalin)), games.At("lots", int(rules.Portalin)), hallSide.at("good"), hallSide.at("squad"), ownSide.at("squad")}))
	case roll < 75 && len(commands) > 0:
		p.Press(p.Screen(), dice.Pick(luck, commands))
	default:
		p.Press(p.Screen(), dice.Pick(luck, buttons))
	}
	if p.Asked() != "" {
		p.Type(dice.Pick(luck, []string{"1", "3", "7", "1 000", "0,5", "-1", "Badgers"}))
	}
}

func TestRandomPlayByManyKeepsTheBooksBalancedAndNoBalanceNegative(t *testing.T) {
	t.Parallel()
	for seed := range *seeds {
		setup := hosting()
		setup.Seed = seed
		inRealm(t, setup, func(r realm) {
			r.T.Log("seed", seed)
			luck := dice.Dice(seed)
			ann, boris, _ := r.band(bottest.Direct, bottest.Direct)
			people := []person{ann, boris, r.seller(), r.someone("Cleo"), r.settler(bottest.Direct, "Dima", "ru"), r.visitor(bottest.Direct, "Eve", "ru")}
			for range 10 {
				for range 100 {
					dice.Pick(&luck, people).wander(&luck)
				}
				r.Check()
				r.skip(time.Duration(luck.Between(6, 30)) * time.Hour)
			}
			r.expect(r.season() > 1, "no week closed")
			for _, p := range people {
				r.stage(p.ID(), game{}.Abort)
				r.Check()
			}
		})
	}
}

// FuzzCommands hands Handle, View and the admins' tools whatever a button or a keyboard could carry.
func FuzzCommands(f *testing.F) {
	w := bottest.Open(f, hosting())
	r := realm{w}
	ann, _, _ := r.band(bottest.Direct, bottest.Direct)
	ann.change(magnate)
	ann.setOut()
	id, verbs, places := ann.ID(), slices.Sorted(maps.Keys(handlers)), slices.Sorted(maps.Keys(views))
	for i := range verbs {
		f.Add(uint8(i), i%2, i%5, 1, "small 1")
		f.Add(uint8(i), i, -1, 1<<62, "=")
		f.Add(uint8(i), 0, 1<<40, -7, "")
	}
	f.Fuzz(func(t *testing.T, pick uint8, a, b, c int, text string) {
		args, tools := games.Args{a, b, c, c}, game{}.Tools()
		var faults []error
		err := w.As(name, id, func(w games.World) error {
			_, viewed := New().View(w, games.Place{Name: places[int(pick)%len(places)], Args: args})
			_, handled := New().Handle(w, games.Command{Verb: verbs[int(pick)%len(verbs)], Args: args, Text: text})
			if faults = []error{viewed, handled}; handled == nil {
				faults = append(faults, ledger.Check(w), game{}.Check(w))
			}
			_, used := tools[int(pick)%len(tools)].Use(w, text)
			faults = append(faults, used)
			return errUnchanged
		})
		for _, fault := range faults {
			if refusal := new(games.Refusal); fault != nil && !errors.Is(fault, games.ErrOutdated) && !errors.As(fault, &refusal) {
				t.Error(fault)
			}
		}
		if !errors.Is(err, errUnchanged) || faults == nil {
			t.Errorf("the transaction broke off: %v", err)
		}
	})
}
