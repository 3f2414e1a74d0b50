package community_test

import (
	"testing"
	"testing/fstest"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal"
	"gatehouse/store"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
	// redrawn is the time in which a card follows its event.
	redrawn = 6 * time.Second
)

// darts is a game in which a test names the score. It has every optional interface but that of cups.
type darts struct{}

func attemptOf(p games.PlayerID) games.Record[games.Attempt] {
	return games.Record[games.Attempt](p.Key("darts"))
}

func (darts) Info() games.Info {
	return games.Info{Name: "darts", Title: games.T("darts.title"), Top: "top", Entries: []games.Entry{{Command: "darts", About: games.T("darts.title")}}}
}

func (darts) Records() []games.Claim {
	return []games.Claim{games.Holds[games.Attempt]("player/*/darts")}
}

func (darts) Handle(w games.World, c games.Command) (games.Outcome, error) {
	score, a := c.Args.At(0), attemptOf(w.Player()).Value(w)
	switch c.Verb {
	case "finish":
		a.Report(w, score, true)
		return games.Outcome{Place: a.Back}, nil
	case "week":
		games.WeekScore(w, "darts", w.Player(), score)
	case "hit":
		w.Emit(games.Event{Name: "darts.hit", Player: w.Player(), Amount: score})
	case "share":
		result := share.Result{Game: "darts", Text: games.Join(" ", games.Who(w.Player()), games.Num(score)), Seed: 7, Score: score, Contest: a.Contest}
		if c.Args.At(1) != 0 {
			result.Sealed = (games.WeekOf(w.Now()) + 1).Start(time.UTC)
		}
		return share.Post(w, result), nil
	}
	return games.Outcome{}, nil
}

func (darts) View(r games.Reader, at games.Place) (screen games.Screen, _ error) {
	screen.Title = games.T("darts.title")
	if a := attemptOf(r.Player()).Value(r); at.Name == "throw" {
		screen.Say(a.Title, games.Join(" ", games.Sym("#"), games.Num(int(a.Seed%1000))))
	}
	screen.Row(games.Do(games.T("darts.throw"), "hit"), ui.Menu())
	return screen, nil
}

func (darts) Race() games.Race { return games.Race{About: games.T("darts.throw")} }

func (darts) Attempt(w games.World, a games.Attempt) (games.Place, error) {
	attemptOf(w.Player()).Put(w, a)
	return games.At("throw"), nil
}

func (darts) Activity() games.Activity {
	return games.Activity{
		Table: games.T("darts.throw"), Blows: map[string]int{"darts.hit": 30},
		Firsts: map[string]func(int) games.Text{"darts.hit": func(n int) games.Text { return games.T("darts.first").N("n", n) }},
	}
}

func (darts) Omens() (all []games.Omen) {
	for _, name := range []string{"Wind", "Fog", "Rain", "Heat", "Snow", "Dark"} {
		all = append(all, games.Omen{Label: games.Typed(name), About: games.T("darts.throw")})
	}
	return all
}

var dartsWords = fstest.MapFS{"en/darts.yaml": {Data: []byte(`{title: Darts, throw: Throw, first: "{name} is the first to hit {n}"}`)}}

// setup hosts darts, and Portal for its coins.
func setup(platforms ...games.Platform) bottest.Setup {
	return bottest.Setup{Games: []games.Game{darts{}, portal.New()}, Locales: dartsWords, Platforms: platforms, Pictures: true}
}

// A club is a group, and people who have played there. The first runs it.
type club struct {
	*bottest.Group
	people []*bottest.Player
}

func newClub(w *bottest.World, platform games.Platform, names ...string) club {
	c := club{Group: w.Group(platform)}
	for _, name := range names {
		c.people = append(c.people, w.Player(platform, name, "en").In(c.Group))
	}
	c.Admins = []string{c.people[0].User}
	for _, p := range c.people {
		p.Say("/event")
	}
	return c
}

// card returns the last changed message that the whole group sees and that holds a text.
func (c club) card(t testing.TB, text string) bottest.Message {
	t.Helper()
	for _, m := range c.Messages() {
		if m.Has(text) {
			return m
		}
	}
	t.Fatalf("the group has no card with %q: %v", text, c.Messages())
	return bottest.Message{}
}

func give(p *bottest.Player, coins ledger.Amount) {
	p.As("portal", func(w games.World) error {
		return ledger.Transfer(w, w.Now(), ledger.Mint("portal"), ledger.Of(w.Player()), ledger.Goods{"coin": coins}, games.Text{})
	})
}

func coins(p *bottest.Player) (held int) {
	id := p.ID()
	p.World().View(func(r store.Reader) { held = int(ledger.Balance(r, ledger.Of(id))["coin"]) })
	return held
}

// race plays an attempt from a card to a score.
func race(p *bottest.Player, card bottest.Message, score int) {
	p.TapOn(card, "Play my attempt")
	p.Forge("darts", "finish", score)
}

func inDirect(t *testing.T, test func(*bottest.World)) { bottest.Run(t, setup(), test) }
