package chats

import (
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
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

// OfferedBy is the record of the code that a player got last, which only they are shown.
func OfferedBy(p games.PlayerID) games.Record[typed.Code] {
	return games.Record[typed.Code](p.Key("offered"))
}

// The verbs of a community's settings. Those of switches carry whether to switch off.
const (
	SetHidden  args.Verb[bool] = "hide"
	setHosting args.Verb[bool] = "hosting"
	newsHere   args.PlainVerb  = "news"
	IssueLink  args.PlainVerb  = "issue"
	EnterLink  args.PlainVerb  = "link"
	Unlink     args.PlainVerb  = "unlink"
	pickRole   args.PlainVerb  = "role"
	dropRole   args.PlainVerb  = "norole"
)

// A change is one of a community's settings, with the root of the chat, which is stored afterwards.
type change struct {
	world
	games.Command
	id   games.ChatID
	root *community.Root
}

// settings holds what each verb of a group's admins does.
var settings = map[args.PlainVerb]func(change) error{
	args.PlainVerb(setHosting): func(c change) error {
		key := community.SharedOf(c.CommunityID(c.id))
		shared := key.Value(c)
		shared.OpenHosting = !args.Decode[bool](c.Args)
		key.Put(c, shared)
		return nil
	},
	newsHere: func(c change) error { c.root.Home = c.Chat(); return nil },
	IssueLink: func(c change) error {
		code := typed.NewCode(c.Seed())
		offerOf(OfferedBy(c.Player()).Value(c)).Delete(c)
		offerOf(code).Put(c, offer{c.id, c.Now().Add(linkLife)})
		OfferedBy(c.Player()).Put(c, code)
		return nil
	},
	EnterLink: func(c change) error { return c.link(c.id, c.root, c.Text) },
	Unlink: func(c change) error {
		c.unlink(c.id)
		*c.root = community.RootOf(c.id).Value(c)
		return nil
	},
	pickRole: func(c change) error {
		role, refusal := c.ServerRole()
		if !refusal.IsZero() {
			return games.Refuse(refusal)
		}
		c.setRole(c.id, c.root, role)
		return nil
	},
	dropRole: func(c change) error { c.setRole(c.id, c.root, menu.Role{}); return nil },
}

func changeSetting(w community.World, c games.Command, _ args.None) (games.Outcome, error) {
	outcome := games.Show("community")
	id, _ := w.Here()
	switch {
	case id == 0:
		return outcome, games.ErrOutdated
	case !w.Manages():
		return outcome, games.Refuse(games.T("home.group.admins"))
	case c.Verb == EnterLink.Verb():
		outcome.Toast = games.T("event.community.linked")
	}
	root := community.RootOf(id).Value(w)
	err := settings[args.PlainVerb(c.Verb)](change{world{w}, c, id, &root})
	root.Keeper = w.Player()
	community.RootOf(id).Put(w, root)
	return outcome, err
}

func (s world) setRole(id games.ChatID, r *community.Root, role menu.Role) {
	s.PassRole(id, r, games.Nobody)
	r.Role = role
}

func (s world) link(id games.ChatID, r *community.Root, text string) error {
	code, err := typed.ParseCode(text)
	if err != nil {
		return err
	}
	offered, found := offerOf(code).Get(s)
	offered.Root = people.RootOf(s, offered.Root)
	first := community.RootOf(offered.Root).Value(s)
	switch {
	case !found || !s.Now().Before(offered.Until):
		return games.Refuse(games.T("event.refusal.link"))
	case offered.Root == id:
		return games.Refuse(games.T("event.refusal.self"))
	case first.Partner != 0 || r.Partner != 0:
		return games.Refuse(games.T("event.refusal.linked"))
	case len(community.SharedOf(id).Value(s).Events) > 0:
		return games.Refuse(games.T("event.refusal.running"))
	}
	offerOf(code).Delete(s)
	first.Partner = id
	community.RootOf(offered.Root).Put(s, first)
	r.Partner, r.Second = offered.Root, true
	s.Announce(first.Home, games.Notice{Text: games.T("event.community.linked"), Label: games.T("event.button.events")})
	return nil
}

func (s world) communityScreen() (screen games.Screen) {
	rootID, id := s.Here()
	screen.Title = games.T("event.community.title")
	if id == 0 {
		screen.Say(games.T("event.community.private"))
		screen.Row(ui.Back(games.At("")), ui.Menu())
		return screen
	}
	r, code := community.RootOf(rootID).Value(s), OfferedBy(s.Player()).Value(s)
	screen.Say(games.T("event.community.text").N("members", s.Size(id)))
	screen.Row(ui.Switch(games.T("event.button.hide"), s.Hidden(s.Player(), s.Roots(id)...), SetHidden.Verb()))
	screen.Row(ui.Switch(games.T("event.button.hosting"), community.SharedOf(id).Value(s).OpenHosting, setHosting.Verb()),
		newsHere.Do(ui.Ticked(games.T("event.button.news"), r.Home == s.Chat())).Repeatable())
	switch offered := offerOf(code).Value(s); {
	case r.Partner != 0:
		screen.Say(games.T("event.community.linked"))
		screen.Row(Unlink.Do(games.T("event.button.unlink")).Danger())
	case offered.Root == rootID && s.Now().Before(offered.Until):
		screen.Secret = true
		screen.Say(games.T("event.community.code").With("code", code.Text()).With("when", games.Countdown(offered.Until)))
		screen.Row(games.Copy(games.T("home.button.copy"), code.String()), EnterLink.Ask(games.T("event.button.link")))
	default:
		screen.Say(games.T("event.community.link"))
		screen.Row(IssueLink.Do(games.T("event.button.issue")), EnterLink.Ask(games.T("event.button.link")))
	}
	if r.Role.ID != "" {
		screen.Say(games.T("event.community.role").With("role", games.Typed(r.Role.Name)))
		screen.Row(dropRole.Do(games.T("event.button.norole")))
	} else if rootID != s.Chat().ID { // only a server has roles
		screen.Row(pickRole.Ask(games.T("event.button.role")))
	}
	screen.Row(ui.Back(games.At("")), games.Go(games.T("home.button.group"), games.Place{Game: menu.GroupMenu}))
	return screen
}
