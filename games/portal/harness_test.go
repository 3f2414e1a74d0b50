package portal

import (
	"errors"
	"fmt"
	"regexp"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
	"gatehouse/store"
)

// untilSunday is how long the first week of a test's world lasts, with a minute to spare.
const untilSunday = 26*time.Hour + time.Minute

type (
	realm  struct{ *bottest.World }
	person struct {
		*bottest.Player
		realm realm
	}
)

func hosting(platforms ...games.Platform) bottest.Setup {
	friday := time.Date(2026, time.January, 9, 22, 0, 0, 0, time.UTC)
	return bottest.Setup{Games: []games.Game{New(), bottest.Ear{}}, Platforms: platforms, Start: friday}
}

func inRealm(t *testing.T, setup bottest.Setup, test func(realm)) {
	t.Helper()
	bottest.Run(t, setup, func(w *bottest.World) { test(realm{w}) })
}

func (r realm) expect(holds bool, format string, args ...any) {
	r.T.Helper()
	if !holds {
		r.T.Fatalf(format, args...)
	}
}

// skip lets days go by with the bot stopped, which is quicker, and has it catch up.
func (r realm) skip(d time.Duration) {
	r.Stop()
	r.Pass(d)
	r.Start()
}

// stage sets a scene that would take too many taps.
func (r realm) stage(p games.PlayerID, set func(games.World) error) {
	r.T.Helper()
	if err := r.As(name, p, set); err != nil {
		r.T.Fatal(err)
	}
}

func (r realm) visitor(platform games.Platform, called, lang string) person {
	p := person{r.Player(platform, called, lang), r}
	p.Say("/portal")
	return p
}

// settler returns a player who has walked out of the guided raid and taken the estate.
func (r realm) settler(platform games.Platform, called, lang string) person {
	p := r.visitor(platform, called, lang)
	p.Choose(guide)
	p.Choose("leave", 0, int(borrowed))
	p.Choose(leave, 0, int(borrowed))
	p.Choose(choose, 0)
	return p
}

// veteran returns a settler who has cleared a level and has some coins.
func (r realm) veteran(platform games.Platform, called string) person {
	p := r.settler(platform, called, "en")
	p.change(func(h *holder) { h.Stock[rules.Coin] = 100_000 })
	r.stage(p.ID(), func(w games.World) error { amend(w, w.Player(), func(s *save) { s.Cleared = true }); return nil })
	return p
}

func (r realm) someone(called string) person { return r.veteran(bottest.Direct, called) }

func (r realm) boss() person { return person{r.Admin(bottest.Direct, "en"), r} }

func (r realm) change(o owner, change func(*holder)) {
	r.T.Helper()
	r.stage(games.Nobody, func(w games.World) error {
		h := open(w, o)
		change(h)
		return h.store(w, games.Sym("!"))
	})
}

func (p person) change(change func(*holder)) { p.realm.change(owner(p.ID()), change) }

func (p person) in(g *bottest.Group) person { return person{p.In(g), p.realm} }

func (p person) taps(labels ...string) {
	p.realm.T.Helper()
	for _, label := range labels {
		p.Tap(label)
	}
}

// lacks fails the test if the player's screen has a button.
func (p person) lacks(label string) {
	p.realm.T.Helper()
	_, offered := p.Screen().Find(label)
	p.realm.expect(!offered, "%q is offered:\n%s", label, p.Screen())
}

func (p person) visit(at games.Place) { p.Visit(name, at.Name, at.Args...) }

func fetch[T any](r realm, key games.Record[T]) (value T, found bool) {
	r.View(func(s store.Reader) { value, found = key.Get(s) })
	return value, found
}

func (p person) save() save {
	s, _ := fetch(p.realm, saveOf(p.ID()))
	return s
}

func (r realm) stock(o owner) (goods rules.Goods) {
	r.View(func(s store.Reader) { goods = balance(s, o.account()) })
	return goods
}

func (p person) has(good rules.Good) int { return p.realm.stock(owner(p.ID()))[good] }

func (r realm) funded(c contest) (fund rules.Coins) {
	r.View(func(s store.Reader) { fund = c.funded(s) })
	return fund
}

// raid returns the raid that the player last steered, while it lasts.
func (p person) raid() (*expedition, bool) {
	s := p.save()
	o, _ := s.Last.Side.owner(p.ID(), s)
	e, out := fetch(p.realm, o.raid(s.Last.Size))
	return &e, out
}

var pilotVerbs = map[sim.MoveKind]games.Verb{sim.Step: step, sim.Run: run, sim.GoTo: goTo, sim.Decide: decide, sim.Command: order, sim.Settle: settle}

// steer taps the buttons that the simulation's pilot picks, until the raid has come far enough or has ended.
func (p person) steer(enough func(*rules.Raid) bool) {
	p.realm.T.Helper()
	for e, out := p.raid(); out && !enough(e.Raid); e, out = p.raid() {
		p.FitsPhone()
		m := sim.Pilot{}.Next(e.Raid)
		p.Choose(pilotVerbs[m.Kind], int(e.slot().Side), int(e.slot().Size), m.Arg)
	}
}

func toTheEnd(*rules.Raid) bool { return false }

func oneBand(r *rules.Raid) bool { return r.Bands > 0 }

func oneLevel(r *rules.Raid) bool { return r.Cleared > 0 }

func (p person) setOut() {
	p.realm.T.Helper()
	p.visit(ownSide.at("squad"))
	p.Tap("Prepare and go")
}

func (p person) goHome() {
	p.realm.T.Helper()
	p.taps("Leave", "end the raid")
}

// score enters a squad in the Small tournament, as if it had raided.
func score(w games.World, o owner, crystals int) {
	c := running(w, rules.Small)
	c.enter(w, o, rules.Roster{{}})
	c.table().Set(w, ranking.Row[owner]{Member: o, Score: crystals, At: w.Now()})
}

// crowd fills the Small tournament with so many squads that have scored 1,000 and up, and its fund.
func (r realm) crowd(squads int, fund rules.Coins) {
	const perTransaction = 500
	for from := 0; from < squads; from += perTransaction {
		r.stage(games.Nobody, func(w games.World) error {
			for i := from; i < min(squads, from+perTransaction); i++ {
				saveOf(games.PlayerID(i+1)).Put(w, save{Stage: settled})
				score(w, owner(i+1), 1_000+i%5_000)
			}
			return nil
		})
	}
	r.stage(games.Nobody, func(w games.World) error {
		return transfer(w, mint, running(w, rules.Small).fund(), coins(fund), games.Text{})
	})
}

var codeForm = regexp.MustCompile(`[0-9A-Z]{4}-[0-9A-Z]{4}`)

// found has the player found a guild, and returns its invitation code.
func (p person) found(called string) string {
	p.realm.T.Helper()
	p.Say("/guild")
	p.Answer("Found a guild", called)
	p.Tap("Invite")
	return codeForm.FindString(p.Screen().Text)
}

func (p person) join(code string) {
	p.realm.T.Helper()
	p.Say("/guild")
	p.Answer("Enter a code", code)
	p.Tap("Join the guild")
}

func (p person) sponsor(clones int) {
	p.realm.T.Helper()
	p.visit(games.At("barracks"))
	for range clones {
		p.Tap("Sponsor a clone")
	}
}

// band returns a guild whose leader sponsors two clones and whose member one, with coins in its chest.
func (r realm) band(leads, follows games.Platform) (ann, boris person, hall owner) {
	ann, boris = r.veteran(leads, "Ann"), r.veteran(follows, "Boris")
	boris.join(ann.found("Moles"))
	ann.sponsor(2)
	boris.sponsor(1)
	hall = ann.save().Guild.owner()
	r.change(hall, func(h *holder) { h.Stock[rules.Coin] = 50_000 })
	return ann, boris, hall
}

func (p person) deleteAccount() {
	p.realm.T.Helper()
	p.Say("/lang")
	p.taps("Account", "Delete", "Yes, delete everything")
}

// errUnchanged rolls a staged transaction back.
var errUnchanged = errors.New("only looking")

func nth(i int) string { return fmt.Sprintf("Player%d", i) }
