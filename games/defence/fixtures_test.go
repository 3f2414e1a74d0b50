package defence

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

func run(t *testing.T, setup bottest.Setup, test func(*bottest.World)) {
	t.Helper()
	setup.Games = []games.Game{New(""), bottest.Ear{}}
	bottest.Run(t, setup, test)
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

func newcomer(w *bottest.World, platform games.Platform, name string) *bottest.Player {
	p := w.Player(platform, name, "en")
	p.Say("/defence")
	p.Tap("🐟")
	return p
}

// inLobby returns a new player on Direct, who sees the whole lobby.
func inLobby(w *bottest.World, name string) *bottest.Player { return newcomer(w, bottest.Direct, name) }

var codeForm = regexp.MustCompile(`MAP1-\w+|\b[0-9A-Z]{4}-[0-9A-Z]{4}\b`)

func codeOn(p *bottest.Player) string { return codeForm.FindString(p.Screen().Text) }

// enterCodeAs has a player enter a code where a friend is told to.
func enterCodeAs(p *bottest.Player, code string) {
	p.Visit("defence", "setup", int(route.FriendMode))
	p.Answer("Enter a code", code)
}

// toLobby leaves a match that is under way.
func toLobby(p *bottest.Player) { p.Taps("Menu", "Modes") }

// meet has the host, who is in the lobby, challenge the guest by code on the given options.
func meet(host, guest *bottest.Player, options ...string) {
	host.Taps(slices.Concat([]string{"A friend"}, options, []string{"Challenge"})...)
	enterCodeAs(guest, codeOn(host))
	guest.Tap("Accept")
	if host.Screen().Has("[✅ Ready]") {
		host.Tap("Ready")
	}
}

// friends returns Ann, who defends, and Boris, in a match that has begun.
func friends(w *bottest.World, options ...string) (ann, boris *bottest.Player) {
	ann, boris = inLobby(w, "Ann"), inLobby(w, "Boris")
	meet(ann, boris, options...)
	return ann, boris
}

// takeTurn plays the turn on a player's screen as a hasty person would, and reports whether there was one.
func takeTurn(p *bottest.Player) bool {
	switch {
	case p.Offers("Place them"):
		p.Taps("Place them", "End turn")
	case p.Offers("End turn"):
		for _, tower := range []string{"🏹", "🧙", "☄️"} {
			if p.Offers(tower) {
				p.Tap(tower)
				if p.Offers("Back") {
					p.Press(p.Screen(), p.Screen().Rows[0][0])
				}
			}
		}
		p.Tap("Upgrade")
		if first := p.Screen().Rows[0][0]; !first.Disabled && strings.Contains(first.Label, "💰") {
			p.Press(p.Screen(), first)
		}
		if p.Offers("Back") {
			p.Tap("Back")
		}
		p.Tap("End turn")
	case p.Offers("Resend wave"):
		p.Tap("Resend wave")
	case p.Offers("Launch"):
		p.Tap("Launch")
	case p.Offers("I play"):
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

func storedProfile(p *bottest.Player) duel.Profile {
	return bottest.Stored(p.World(), duel.ProfileOf(p.ID()))
}

func currentMatch(p *bottest.Player) duel.Match {
	return bottest.Stored(p.World(), duel.RecordOf(storedProfile(p).Current))
}

func balance(p *bottest.Player) (held int) {
	id := p.ID()
	p.World().View(func(r store.Reader) { held = int(ledger.Balance(r, ledger.Of(id))[duel.Doubloon]) })
	return held
}

// changeMatch changes a player's current match, and redraws it.
func changeMatch(p *bottest.Player, change func(*rules.State)) {
	m := currentMatch(p)
	change(&m.State)
	p.As("defence", func(w games.World) error { m.Publish(w); return nil })
}

// forgeMove makes a move in the player's current match and turn, with a made-up button.
func forgeMove(p *bottest.Player, act rules.Act, args ...int) {
	m := currentMatch(p)
	p.Forge("defence", route.Play.Verb(), append([]int{int(m.ID), m.State.Serial(), int(act)}, args...)...)
}

// winnerAndLoser tells the two apart by their screens.
func winnerAndLoser(one, other *bottest.Player) (winner, loser *bottest.Player) {
	one.World().T.Helper()
	if !strings.Contains(one.Screen().Text, "You win") {
		one, other = other, one
	}
	one.Sees("You win")
	other.Sees("You lose")
	return one, other
}
