package community

import (
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

// linkLife is how long the code that links two communities is good.
const linkLife = 15 * time.Minute

// An offer is a root's code, which the admins of another enter to link the two.
type offer struct {
	Root  games.ChatID
	Until time.Time
}

func offerOf(code typed.Code) games.Record[offer] {
	return games.Record[offer]("community/link/" + code.String())
}

// offeredBy is the record of the code that a player got last, which only they are shown.
func offeredBy(p games.PlayerID) games.Record[typed.Code] {
	return games.Record[typed.Code](p.Key("offered"))
}

func (s world) changeCommunity(c games.Command) (outcome games.Outcome, err error) {
	rootID, id := s.here()
	if id == 0 {
		return outcome, games.ErrOutdated
	}
	if !s.Manages() {
		return outcome, games.Refuse(games.T("home.group.admins"))
	}
	if c.Verb == unlink {
		s.unlink(rootID)
	}
	r := rootOf(rootID).Value(s)
	r.Keeper = s.Player()
	switch c.Verb {
	case setHosting:
		shared := communityOf(id).Value(s)
		shared.OpenHosting = c.Args.At(0) == 0
		communityOf(id).Put(s, shared)
	case newsHere:
		r.Home = s.Chat()
	case issueLink:
		code := typed.NewCode(s.Seed())
		offerOf(offeredBy(s.Player()).Value(s)).Delete(s)
		offerOf(code).Put(s, offer{rootID, s.Now().Add(linkLife)})
		offeredBy(s.Player()).Put(s, code)
	case enterLink:
		outcome.Toast, err = games.T("event.community.linked"), s.link(rootID, &r, c.Text)
	case pickRole:
		role, refusal := s.Role()
		if !refusal.IsZero() {
			return outcome, games.Refuse(refusal)
		}
		s.setRole(rootID, &r, role)
	case dropRole:
		s.setRole(rootID, &r, menu.Role{})
	}
	rootOf(rootID).Put(s, r)
	outcome.Place = games.At("community")
	return outcome, err
}

func (s world) setRole(id games.ChatID, r *root, role menu.Role) {
	s.passRole(id, r, games.Nobody)
	r.Role = role
}

func (s world) link(id games.ChatID, r *root, text string) error {
	code, err := typed.ParseCode(text)
	if err != nil {
		return err
	}
	offered, found := offerOf(code).Get(s)
	offered.Root = people.RootOf(s, offered.Root)
	first := rootOf(offered.Root).Value(s)
	switch {
	case !found || !s.Now().Before(offered.Until):
		return games.Refuse(games.T("event.refusal.link"))
	case offered.Root == id:
		return games.Refuse(games.T("event.refusal.self"))
	case first.Partner != 0 || r.Partner != 0:
		return games.Refuse(games.T("event.refusal.linked"))
	case len(communityOf(id).Value(s).Events) > 0:
		return games.Refuse(games.T("event.refusal.running"))
	}
	offerOf(code).Delete(s)
	first.Partner = id
	rootOf(offered.Root).Put(s, first)
	r.Partner, r.Second = offered.Root, true
	s.Announce(first.Home, games.Notice{Text: games.T("event.community.linked"), Label: games.T("event.button.events")})
	return nil
}

func (s world) communityScreen() (screen games.Screen) {
	rootID, id := s.here()
	screen.Title = games.T("event.community.title")
	if id == 0 {
		screen.Say(games.T("event.community.private"))
		screen.Row(ui.Back(games.At("")), ui.Menu())
		return screen
	}
	r, code := rootOf(rootID).Value(s), offeredBy(s.Player()).Value(s)
	screen.Say(games.T("event.community.text").N("members", len(s.members(id))))
	screen.Row(ui.Switch(games.T("event.button.hide"), s.hidden(s.Player(), s.roots(id)...), setHidden))
	screen.Row(ui.Switch(games.T("event.button.hosting"), communityOf(id).Value(s).OpenHosting, setHosting),
		games.Do(ui.Ticked(games.T("event.button.news"), r.Home == s.Chat()), newsHere).Repeatable())
	switch offered := offerOf(code).Value(s); {
	case r.Partner != 0:
		screen.Say(games.T("event.community.linked"))
		screen.Row(games.Do(games.T("event.button.unlink"), unlink).Danger())
	case offered.Root == rootID && s.Now().Before(offered.Until):
		screen.Secret = true
		screen.Say(games.T("event.community.code").With("code", code.Text()).With("when", games.Countdown(offered.Until)))
		screen.Row(games.Copy(games.T("home.button.copy"), code.String()), games.Ask(games.T("event.button.link"), enterLink))
	default:
		screen.Say(games.T("event.community.link"))
		screen.Row(games.Do(games.T("event.button.issue"), issueLink), games.Ask(games.T("event.button.link"), enterLink))
	}
	if r.Role.ID != "" {
		screen.Say(games.T("event.community.role").With("role", games.Typed(r.Role.Name)))
		screen.Row(games.Do(games.T("event.button.norole"), dropRole))
	} else if rootID != s.Chat().ID { // only a server has roles
		screen.Row(games.Ask(games.T("event.button.role"), pickRole))
	}
	screen.Row(ui.Back(games.At("")), games.Go(games.T("home.button.group"), games.Place{Game: menu.GroupMenu}))
	return screen
}
