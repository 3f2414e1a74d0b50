package defence

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

// A sea is a world with the game in it.
type sea struct{ *bottest.World }

func run(t *testing.T, setup bottest.Setup, test func(sea)) {
	t.Helper()
	setup.Games = []games.Game{New(""), bottest.Ear{}}
	bottest.Run(t, setup, func(w *bottest.World) { test(sea{w}) })
}

// events returns the amounts of the events that a match can bring a player.
func events(p *bottest.Player) map[string][]int {
	heard := map[string][]int{}
	for _, name := range []string{"wave", "played", "won", "rated", "endless", "map"} {
		if amounts := p.Events("defence." + name); amounts != nil {
			heard[name] = amounts
		}
	}
	return heard
}

func plain(t *testing.T, test func(sea)) {
	t.Helper()
	run(t, bottest.Setup{}, test)
}

func (s sea) newcomer(platform games.Platform, name string) *bottest.Player {
	p := s.Player(platform, name, "en")
	p.Say("/defence")
	p.Tap("🧭")
	return p
}

func (s sea) someone(name string) *bottest.Player { return s.newcomer(bottest.Direct, name) }

func taps(p *bottest.Player, labels ...string) {
	for _, label := range labels {
		p.Tap(label)
	}
}

var codeForm = regexp.MustCompile(`MAP1-\w+|\b[0-9A-Z]{4}-[0-9A-Z]{4}\b`)

func codeOn(p *bottest.Player) string { return codeForm.FindString(p.Screen().Text) }

// meet has the host, who is in the lobby, challenge the guest by code on the given options.
func meet(host, guest *bottest.Player, options ...string) {
	taps(host, slices.Concat([]string{"A friend"}, options, []string{"Challenge"})...)
	guest.Answer("Code", codeOn(host))
	guest.Tap("Accept")
	if host.Screen().Has("[✅ Ready]") {
		host.Tap("Ready")
	}
}

// friends returns Ann, who defends, and Boris, in a match that has begun.
func (s sea) friends(options ...string) (ann, boris *bottest.Player) {
	ann, boris = s.someone("Ann"), s.someone("Boris")
	meet(ann, boris, options...)
	return ann, boris
}

func has(p *bottest.Player, label string) bool {
	_, found := p.Screen().Find(label)
	return found
}

// takeTurn plays the turn on a player's screen as a hasty person would, and reports whether there was one.
func takeTurn(p *bottest.Player) bool {
	switch {
	case has(p, "Place them"):
		taps(p, "Place them", "End turn")
	case has(p, "End turn"):
		for _, tower := range []string{"Fix", "🏹", "🔮", "☄️"} {
			if has(p, tower) {
				p.Tap(tower)
				if has(p, "Back") {
					p.Press(p.Screen(), p.Screen().Rows[0][0])
				}
			}
		}
		p.Tap("Upgrade")
		p.Press(p.Screen(), p.Screen().Rows[0][0])
		if has(p, "Back") {
			p.Tap("Back")
		}
		p.Tap("End turn")
	case has(p, "Same again"):
		p.Tap("Same again")
	case has(p, "Launch"):
		p.Tap("Launch")
	case has(p, "I play"):
		p.Tap("I play")
	default:
		return false
	}
	return true
}

// playOut takes turns until nobody has one.
func playOut(players ...*bottest.Player) {
	for slices.ContainsFunc(players, takeTurn) {
		continue
	}
}

func (s sea) profile(p *bottest.Player) (found profile) {
	id := p.ID()
	s.View(func(r store.Reader) { found = profileOf(id).Value(r) })
	return found
}

func (s sea) match(p *bottest.Player) (m match) {
	id := s.profile(p).Current
	s.View(func(r store.Reader) { m = id.record().Value(r) })
	return m
}

func (s sea) doubloons(p *bottest.Player) (held int) {
	id := p.ID()
	s.View(func(r store.Reader) { held = int(ledger.Balance(r, ledger.Of(id))[doubloon]) })
	return held
}

func (s sea) as(p *bottest.Player, do func(games.World) error) {
	s.T.Helper()
	if err := s.As("defence", p.ID(), do); err != nil {
		s.T.Fatal(err)
	}
}

// rig changes a player's current match, and redraws it.
func (s sea) rig(p *bottest.Player, change func(*rules.State)) {
	m := s.match(p)
	change(&m.State)
	s.as(p, func(w games.World) error { m.publish(w); return nil })
}

// forge makes a move in the player's current match and turn, with a made-up button.
func (s sea) forge(p *bottest.Player, act rules.Act, args ...int) {
	m := s.match(p)
	p.Forge("defence", play, append([]int{int(m.ID), m.State.Serial(), int(act)}, args...)...)
}

func (s sea) expect(holds bool, format string, args ...any) {
	s.T.Helper()
	if !holds {
		s.T.Fatalf(format, args...)
	}
}

// winnerAndLoser tells the two apart by their screens.
func (s sea) winnerAndLoser(one, other *bottest.Player) (winner, loser *bottest.Player) {
	s.T.Helper()
	if !strings.Contains(one.Screen().Text, "You win") {
		one, other = other, one
	}
	one.Sees("You win")
	other.Sees("You lose")
	return one, other
}
