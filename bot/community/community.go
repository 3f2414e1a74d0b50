// Package community gives a chat things to do together: its own tables and news, events, shared results and seasons.
// It names no game: games take part through the optional interfaces of games/contest.go and games/season.go.
package community

import (
	"slices"
	"time"

	"gatehouse/bot/community/internal/art"
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/quota"
)

// The verbs. Those of an event take its id first.
const (
	beginSetup games.Verb = "new"
	startEvent games.Verb = "start"
	takePart   games.Verb = "go"
	leaveEvent games.Verb = "leave"
	getReady   games.Verb = "ready"
	enterCode  games.Verb = "code"
	typedCode  games.Verb = "line"

	manage      games.Verb = "manage"
	startNow    games.Verb = "now"
	finishNow   games.Verb = "finish"
	extendEvent games.Verb = "extend"
	removeEntry games.Verb = "remove"
	callOff     games.Verb = "calloff"
	setWeekly   games.Verb = "weekly"

	setHidden  games.Verb = "hide"
	setHosting games.Verb = "hosting"
	newsHere   games.Verb = "news"
	issueLink  games.Verb = "issue"
	enterLink  games.Verb = "link"
	unlink     games.Verb = "unlink"
	pickRole   games.Verb = "role"
	dropRole   games.Verb = "norole"

	postResult games.Verb = "post"
	tryResult  games.Verb = "try"
)

// The verbs of the timers.
const (
	tick       games.Verb = "tick"
	look       games.Verb = "look"
	redrawCard games.Verb = "redraw"
	callAbsent games.Verb = "call"
	repeat     games.Verb = "again"
	purge      games.Verb = "purge"
	digest     games.Verb = "digest"
	rollCall   games.Verb = "roll"
)

var (
	hostVerbs    = []games.Verb{manage, startNow, finishNow, extendEvent, removeEntry, callOff, setWeekly}
	settingVerbs = []games.Verb{setHosting, newsHere, issueLink, enterLink, unlink, pickRole, dropRole}
)

const colour games.Colour = 0xf0b020

type events struct{ hosted hostedGames }

var _ menu.Communities = events{}

// Menus returns the menus of events and of seasons for some games.
func Menus(hosted []games.Game) []games.Game {
	var m events
	for _, game := range hosted {
		h := hostedGame{Game: game, name: game.Info().Name, title: game.Info().Title}
		if communal, is := game.(games.Communal); is {
			h.Activity = communal.Activity()
		}
		if omened, is := game.(games.Omened); is {
			h.omens = omened.Omens()
		}
		if !h.title.IsZero() {
			m.hosted = append(m.hosted, h)
		}
	}
	return []games.Game{m, seasons(m)}
}

// A world is a transaction or a view, with the hosted games.
type world struct {
	menu.World
	hosted hostedGames
}

// AccountHashes implements games.AccountReader.
func (s world) AccountHashes(p games.PlayerID) []games.AccountHash { return quota.Accounts(s.World, p) }

func (m events) in(r games.Reader) world { return world{menu.Of(r), m.hosted} }

func banner() games.Picture {
	return games.Picture{Key: "event", Paint: art.Banner, Alt: games.T("event.alt.banner")}
}

func (events) Info() games.Info {
	return games.Info{
		Name: menu.EventMenu, Colour: colour, Banner: banner(),
		Entries:   []games.Entry{{Command: "event", About: games.T("event.about"), Verb: typedCode}},
		Questions: map[games.Verb]games.Text{enterCode: games.T("event.ask.code"), enterLink: games.T("event.ask.link"), pickRole: games.T("event.ask.role")},
		Schedule:  []games.Cron{{Spec: "5 0 * * SUN", Verb: digest}},
	}
}

// Managed implements menu.Communities.
func (events) Managed(verb games.Verb) bool {
	return verb == beginSetup || verb == startEvent || slices.Contains(hostVerbs, verb) || slices.Contains(settingVerbs, verb)
}

func (m events) Handle(w games.World, c games.Command) (games.Outcome, error) {
	s := m.in(w)
	switch c.Verb {
	case beginSetup:
		return s.beginSetup(audience(c.Args.At(0)))
	case startEvent:
		return s.startEvent(planOf(c.Args))
	case enterCode, typedCode:
		return s.enterCode(c.Text)
	case setHidden:
		return games.Show("community"), s.setHidden(c.Args.At(0) == 0)
	case postResult:
		return games.Outcome{Place: resultIDOf(c.Args).place("posted")}, nil
	case tryResult:
		return s.tryResult(resultIDOf(c.Args), c.Args.At(2) != 0)
	}
	if slices.Contains(settingVerbs, c.Verb) {
		return s.changeCommunity(c)
	}
	e, found := eventOf(games.ContestID(c.Args.At(0))).Get(s)
	if !found {
		return games.Outcome{}, games.RefuseAt(games.At(""), games.T("event.refusal.gone"))
	}
	outcome, err := s.command(&e, c)
	if err == nil {
		s.save(&e)
	}
	return outcome, err
}

func (s world) command(e *event, c games.Command) (games.Outcome, error) {
	switch {
	case c.Verb == takePart:
		return s.takePart(e)
	case c.Verb == leaveEvent && !s.entered(e, s.Player()):
		return games.Outcome{}, games.Refuse(games.T("event.cup.spectator"))
	case c.Verb == leaveEvent && e.Phase == signingUp:
		return games.Outcome{Stay: true, Toast: games.T("event.cup.left")}, s.withdraw(e, s.Player())
	case c.Verb == getReady && e.Cup != nil:
		return s.getReady(e, c.Args.At(1))
	case slices.Contains(hostVerbs, c.Verb):
		return s.hostCommand(e, c)
	}
	return games.Outcome{}, games.ErrOutdated
}

func (m events) View(r games.Reader, at games.Place) (games.Screen, error) {
	s := m.in(r)
	switch at.Name {
	case "":
		return s.listScreen(at.Args.At(0)), nil
	case "welcome":
		return s.welcomeScreen(), nil
	case "new":
		return s.kindsScreen(audience(at.Args.At(0))), nil
	case "setup":
		return s.setupScreen(planOf(at.Args))
	case "community":
		return s.communityScreen(), nil
	case "top":
		return s.tableScreen(tableOf(at.Args))
	case "digest":
		return s.digestScreen(games.Week(at.Args.At(0))), nil
	case "share", "result", "posted", menu.InlinePlace:
		return s.resultScreen(at.Name, resultIDOf(at.Args))
	}
	e, found := eventOf(games.ContestID(at.Args.At(0))).Get(s)
	if !found {
		return games.Screen{}, games.ErrOutdated
	}
	screen, err := s.eventScreen(&e, at)
	screen.Secret = !s.knownHere(&e)
	return screen, err
}

func (s world) eventScreen(e *event, at games.Place) (games.Screen, error) {
	switch at.Name {
	case "card":
		return s.cardScreen(e), nil
	case "standings":
		return s.standingsScreen(e, at.Args.At(1)), nil
	case "call":
		return s.callScreen(e)
	case "manage", "entrants", "finish", "calloff":
		return s.hostScreen(e, at), nil
	}
	return games.Screen{}, games.ErrOutdated
}

// Wake implements games.Waker.
func (m events) Wake(w games.World, t games.Timer) error {
	s := m.in(w)
	switch t.Verb {
	case digest:
		s.postDigests(games.ChatID(t.Args.At(0)))
		return nil
	case rollCall:
		s.callRoll(games.ChatID(t.Args.At(0)))
		return nil
	}
	e, found := eventOf(games.ContestID(t.Args.At(0))).Get(s)
	switch {
	case !found:
	case (t.Verb == tick || t.Verb == look) && e.Phase.open():
		return s.tick(&e)
	case t.Verb == redrawCard:
		s.Refresh(e.topic())
	case t.Verb == callAbsent:
		s.callAbsent(&e)
	case t.Verb == repeat && e.Weekly:
		s.repeat(&e)
	case t.Verb == purge:
		s.purge(&e)
	}
	return nil
}

// Hear implements games.Listener.
func (m events) Hear(w games.World, heard games.Event) error {
	if heard.Player == games.Nobody {
		return nil
	}
	s := m.in(w)
	switch heard.Name {
	case games.ProgressEvent, games.FinishEvent:
		s.hearAttempt(heard)
		return nil
	case games.MatchEvent:
		return s.hearMatch(heard)
	}
	for _, h := range s.hosted {
		if heard.Name == h.name+games.WeekScoreEvent {
			s.hearScore(h, heard)
		}
		if news := h.Firsts[heard.Name]; news != nil {
			s.hearFirst(heard, news(heard.Amount))
		}
		if wound := h.Blows[heard.Name]; wound > 0 {
			return s.hearBlow(h, heard.Player, wound)
		}
	}
	return nil
}

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
