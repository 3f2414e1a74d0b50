package scenarios

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

var seeds = flag.Uint64("seeds", 1, "how many worlds the test of random play runs")

var longName = strings.Repeat("👩‍🚀", 9)

// maxOut gives a base all that there is, with fifty worn-out clones in its Great squad.
func maxOut(base *state.Base) {
	base.Tier, base.Portals = rules.Megapolis, [rules.SizeCount]bool{true, true, true, true}
	base.Buildings = [rules.BuildingCount]int{2, 2, 2, 2, 1, 1, 1}
	for good := rules.Pearl; good < rules.GoodCount; good++ {
		base.Stock[good] = 12_345_678
	}
	base.Stock[rules.Coin] = 123_456_789
	base.Squads[rules.Great] = economy.Squad{Season: 1, Progress: rules.Progress{Passed: 14, Deepest: 20}}
	sponsor := rules.Sponsor(base.Owner)
	if base.Guild != nil {
		sponsor = rules.Sponsor(base.Guild.Leader())
	}
	for range 50 {
		base.Admit(rules.Clone{Sponsor: sponsor, Accuracy: 12_345, Initiative: 12_345, Fallen: true}, rules.Great)
	}
}

// walkAll opens every place that buttons lead to, with a few of each kind, and checks that each fits.
func walkAll(p *bottest.Player) (seen map[string]bool) {
	seen, count := map[string]bool{}, map[string]int{}
	p.Visit(game, "home", int(route.Own))
	for queue := p.Screen().Buttons(); len(queue) > 0; queue = queue[1:] {
		fields := strings.Split(queue[0].Data, "-")
		if len(fields) < 3 || fields[0] != game || fields[2] != "g" || seen[queue[0].Data] || count[fields[1]] == 16 {
			continue
		}
		seen[queue[0].Data] = true
		count[fields[1]]++
		p.Press(p.Screen(), queue[0])
		require.Equal(p.World().T, "", p.Toast(), "%s leads nowhere: %s", queue[0].Label, p.Toast())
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
		setup := onFriday()
		setup.Pictures = true
		bottest.Run(t, setup, func(w *bottest.World) {
			ann := someone(w, longName)
			foundGuild(ann, longName)
			editOwnBase(ann, maxOut)
			editBase(w, saveOf(ann).Guild.Owner(), maxOut)
			crowd(w, 500, 123_456_789)
			ann.As(game, func(w games.World) error {
				for i := range 130 + int(rules.GoodCount-rules.Pearl) {
					seller := games.PlayerID(i + 1)
					l := market.Lot{
						Key: route.LotKey{Good: max(rules.Pearl, rules.GoodCount-1-rules.Good(i)), Rate: 1000, ID: i}, Seller: seller,
						Amount: 10_000, Price: 100_000,
					}
					market.LotRecord(l.Key).Put(w, l)
					w.Add(market.LotPrefixOf(l.Key.Good), 1)
					state.UpdateSave(w, seller, func(s *state.Save) { s.Lots = []route.LotKey{l.Key} })
					if err := state.Transfer(w, state.Mint, market.Escrow(seller), l.Goods(), games.Text{}); err != nil {
						return err
					}
				}
				return nil
			})
			if lang == "ru" {
				ann.Say("/lang")
				ann.Tap("Русский")
			}
			require.Greater(w.T, len(walkAll(ann)), 100, "few screens were reached")
			for place, last := range map[*games.Place]string{
				new(games.At("top", 1, 1, 19)): "100.", new(games.At("roster", int(route.Own), int(rules.Great), 17)): "18",
				new(games.At("lots", int(rules.Pearl), 19)): "🛒 120",
			} {
				visit(ann, *place)
				ann.Sees(last)
			}
			ann.Visit(game, "squad", int(route.Own), int(rules.Great))
			ann.Press(ann.Screen(), ann.Screen().Rows[0][0])
			steer(ann, func(r *rules.Raid) bool { return r.Bands > 1 })
			ann.Visit(game, "roster", int(route.Own), int(rules.Great))
			ann.Visit(game, "history", int(route.Own))
		})
	}
}

// wander taps a button of this game, answers its question, or now and then forges one.
func wander(p *bottest.Player, luck *dice.Dice) {
	buttons := slices.DeleteFunc(p.Screen().Buttons(), func(b bottest.Button) bool { return !strings.HasPrefix(b.Data, game+"-") })
	commands := slices.DeleteFunc(slices.Clone(buttons), func(b bottest.Button) bool { return strings.Split(b.Data, "-")[2] == "g" })
	args := []int{luck.Between(-1, 2), luck.Between(-1, 5), luck.Between(-1, 5), luck.Below(3)}
	switch roll := luck.Below(100); {
	case roll < 4:
		p.Forge(game, dice.Pick(luck, theGame.Verbs()), args...)
	case roll < 12 || len(buttons) == 0:
		p.Visit(game, dice.Pick(luck, theGame.Places()), args[0]&1, args[1])
	case roll < 20:
		visit(p, dice.Pick(luck, []games.Place{
			games.At("good", int(route.Own), int(rules.Portalin)), games.At("lots", int(rules.Portalin)),
			games.At("good", int(route.Hall)),
			games.At("squad", int(route.Hall)), games.At("squad", int(route.Own)),
		}))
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
		setup := onFriday()
		setup.Seed = seed
		bottest.Run(t, setup, func(w *bottest.World) {
			w.T.Log("seed", seed)
			luck := dice.Dice(seed)
			ann, boris, _ := smallGuild(w, bottest.Direct, bottest.Direct)
			people := []*bottest.Player{
				ann, boris, seller(w),
				someone(w, "Cleo"), withEstate(w, bottest.Direct, "Dima", "ru"), visitor(w, bottest.Direct, "Eve", "ru"),
			}
			for range 10 {
				for range 100 {
					wander(dice.Pick(&luck, people), &luck)
				}
				w.Check()
				w.Skip(time.Duration(luck.Between(6, 30)) * time.Hour)
			}
			require.Greater(w.T, season(w), economy.Season(1), "no week closed")
			for _, p := range people {
				if err := w.As(game, p.ID(), theGame.Abort); err != nil {
					require.ErrorIs(w.T, err, games.ErrNothingToEnd)
				}
				w.Check()
			}
		})
	}
}

// FuzzCommands hands Handle, View and the admins' tools whatever a button or a keyboard could carry.
func FuzzCommands(f *testing.F) {
	w := bottest.Open(f, onFriday())
	ann, _, _ := smallGuild(w, bottest.Direct, bottest.Direct)
	editOwnBase(ann, maxOut)
	setOut(ann)
	id, verbs, places := ann.ID(), theGame.Verbs(), theGame.Places()
	for i := range verbs {
		f.Add(uint8(i), i%2, i%5, 1, "small 1")
		f.Add(uint8(i), i, -1, 1<<62, "=")
		f.Add(uint8(i), 0, 1<<40, -7, "")
	}
	f.Fuzz(func(t *testing.T, pick uint8, a, b, c int, text string) {
		args, tools := games.Args{a, b, c, c}, theGame.Tools()
		var faults []error
		err := w.As(game, id, func(w games.World) error {
			_, viewed := theGame.View(w, games.Place{Name: places[int(pick)%len(places)], Args: args})
			_, handled := theGame.Handle(w, games.Command{Verb: verbs[int(pick)%len(verbs)], Args: args, Text: text})
			faults = []error{viewed, handled}
			if handled == nil {
				faults = append(faults, ledger.Check(w), theGame.Check(w))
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
