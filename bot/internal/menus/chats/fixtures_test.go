package chats_test

import (
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal"
	"gatehouse/internal/testing/darts"
	"gatehouse/store"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
	// redrawn is the time in which a card follows its event.
	redrawn = 6 * time.Second
)

// setup hosts darts, and Portal for its coins.
func setup(platforms ...games.Platform) bottest.Setup {
	return bottest.Setup{
		Games: []games.Game{darts.New(), portal.New()}, Locales: darts.Locales, Platforms: platforms, Pictures: true,
	}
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
