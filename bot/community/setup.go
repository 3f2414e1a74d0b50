package community

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
)

// An audience is whom an event is held for.
type audience int

const (
	forCommunity audience = iota
	forFriends
	forGuild
	forEveryone
)

var audienceNames = []string{"community", "friends", "guild", "everyone"}

const day = 24 * time.Hour

var (
	// lengths holds each kind's choices, the default first: a cup's sign-up, and else the whole event.
	lengths = [...][]time.Duration{
		cupKind:   {10 * time.Minute, 3 * time.Minute, time.Hour, day},
		raceKind:  {time.Hour, 10 * time.Minute, day, week},
		rushKind:  {time.Hour, 10 * time.Minute, day, week},
		siegeKind: {week},
	}
	pots = []ledger.Amount{0, 100, 1000, 10_000}
)

// A plan is an event that is being set up, as the arguments of its buttons. All but the audience are places in lists.
type plan struct {
	audience                   audience
	offer, length, pot, weekly int
}

func planOf(args games.Args) plan {
	return plan{audience(args.At(0)), args.At(1), args.At(2), args.At(3), args.At(4)}
}

func (p plan) args() []int { return []int{int(p.audience), p.offer, p.length, p.pot, p.weekly} }

// An offering is a kind of event in a game.
type offering struct {
	kind  kind
	game  string
	title games.Text
	about games.Text
}

// offerings returns every event that the hosted games allow.
func (all hostedGames) offerings() (list []offering) {
	blows := false
	for _, h := range all {
		if racer, races := h.Game.(games.Racer); races {
			kind := raceKind
			if racer.Race().Rush {
				kind = rushKind
			}
			list = append(list, offering{kind, h.name, kind.text("title").With("game", h.title), racer.Race().About})
		}
		if _, duels := h.Game.(games.Duelist); duels {
			list = append(list, offering{cupKind, h.name, cupKind.text("title").With("game", h.title), cupKind.text("about")})
		}
		blows = blows || len(h.Blows) > 0
	}
	if blows {
		list = append(list, offering{siegeKind, "", siegeKind.text("title"), siegeKind.text("about").N("cap", dailyWounds)})
	}
	return list
}

func (s world) offered(p plan) (o offering, valid bool) {
	list := s.hosted.offerings()
	if p.offer < 0 || p.offer >= len(list) || p.audience < 0 || p.audience > forEveryone {
		return o, false
	}
	o = list[p.offer]
	return o, p.length >= 0 && p.length < len(lengths[o.kind]) && p.pot >= 0 && p.pot < len(pots)
}

func (s world) playable(game string) bool {
	return !menu.SwitchesRecord.Value(s).Closed(game) && !people.Rules(s, s.Chat()).Bars(game)
}

// holdFor fills in whom an event is for, or refuses a player who may not hold one for them.
func (s world) holdFor(e *event, audience audience) error {
	_, id := s.here()
	switch team, _ := s.team(s.Player()); {
	case audience == forFriends:
		e.Code = typed.NewCode(s.Seed())
	case audience == forGuild && !team.Officer:
		return games.Refuse(games.T("event.refusal.officer"))
	case audience == forGuild:
		e.Team, e.Chats = team.ID, team.Chats
	case audience == forEveryone && !s.Admin():
		return games.Refuse(games.T("admin.only"))
	case audience == forEveryone:
		e.Everyone = true
	case id == 0 || audience != forCommunity:
		return games.ErrOutdated
	case !s.Manages() && !communityOf(id).Value(s).OpenHosting:
		return games.Refuse(games.T("event.refusal.admins"))
	case !s.isMember(s.Player(), s.roots(id)...):
		return games.Refuse(games.T("event.refusal.outsider"))
	default:
		e.Community, e.Chats = id, s.cardChats(s.Chat(), e.Game)
	}
	return nil
}

func (s world) beginSetup(audience audience) (games.Outcome, error) {
	return games.Show("new", int(audience)), s.holdFor(&event{}, audience)
}

func (s world) startEvent(p plan) (games.Outcome, error) {
	o, valid := s.offered(p)
	if !valid || !s.playable(o.game) {
		return games.Outcome{}, games.ErrOutdated
	}
	e := &event{Kind: o.kind, Game: o.game, Title: o.title, Host: s.Player(), Length: lengths[o.kind][p.length], Pot: pots[p.pot], Weekly: p.weekly != 0}
	if err := s.holdFor(e, p.audience); err != nil {
		return games.Outcome{}, err
	}
	if refusal := s.crowded(e); !refusal.IsZero() {
		return games.Outcome{}, games.Refuse(refusal)
	}
	if rootID, _ := s.here(); s.Manages() {
		s.changeRoot(rootID, func(r *root) { r.Keeper = s.Player() })
	}
	s.open(e)
	if e.Pot > 0 {
		bank, name, found := firstGame[ledger.Bank](s.hosted)
		if !found {
			return games.Outcome{}, games.ErrOutdated
		}
		e.Good = bank.Goods()[0].Good
		if err := bank.Stake(s.As(name, s.Player()), e.escrow(), e.Pot, games.T("event.reason.pot").With("event", e.Title)); err != nil {
			return games.Outcome{}, err
		}
	}
	if e.Cup != nil && !e.Everyone && s.enter(e) == nil { // a host who is in too many events only hosts this one
		s.noteSignUp(e)
	}
	s.save(e)
	if e.Everyone {
		menu.Audit(s, games.T("event.audit").With("event", e.Title))
	}
	if slices.Contains(e.Chats, s.Chat()) { // its card is being posted here
		return games.Outcome{Place: games.At("manage", int(e.ID)), Toast: games.T("event.host.begun")}, nil
	}
	return games.Outcome{Place: e.card()}, nil
}

// crowded returns why there is no room for another event, if there is none.
func (s world) crowded(e *event) games.Text {
	own := slices.DeleteFunc(s.openEvents(belongingOf(e.Host).Value(s).Events), func(other *event) bool { return other.Host != e.Host })
	there := s.eventsIn(e.Community)
	switch {
	case len(there) >= communityEvents:
		return games.T("event.refusal.community").N("most", communityEvents)
	case len(own) >= hostedEvents:
		return games.T("event.refusal.hosted").N("most", hostedEvents)
	case e.Kind == siegeKind && slices.ContainsFunc(there, func(other *event) bool { return other.Kind == siegeKind }):
		return games.T("event.refusal.siege")
	}
	return games.Text{}
}

// open begins an event, and shows it to those whom it is for. The caller saves it.
func (s world) open(e *event) {
	e.ID, e.Seed = games.ContestID(s.NewID()), s.Seed()|1
	e.Phase, e.Began, e.Ends = playing, s.Now(), s.Now().Add(e.Length)
	if e.Weekly && e.Length == week {
		e.Ends = s.slotAfter(e, e.Began) // the week in which the clocks change is an hour longer or shorter
	}
	switch e.Kind {
	case cupKind:
		e.Phase, e.Cup = signingUp, &cup{}
	case siegeKind:
		e.Siege = s.newSiege(e)
	}
	s.noteEvent(e.Host, e)
	if e.Code != 0 {
		codeOf(e.Code).Put(s, e.ID)
	}
	s.listEvent(e, true)
	for _, chat := range e.Chats {
		s.Post(chat, e.card())
	}
	if e.Everyone {
		serverEvents.Put(s, append(idsOf(s.openEvents(serverEvents.Value(s))), e.ID))
		for _, chat := range menu.BroadcastChats.Value(s) {
			s.BroadcastTo(chat, games.Notice{Text: e.invitation(), Label: games.T("event.button.open"), Place: e.card()})
		}
	}
	if team, _ := s.team(e.Host); e.Team != 0 {
		teamEventsOf(e.Team).Put(s, append(idsOf(s.openEvents(teamEventsOf(e.Team).Value(s))), e.ID))
		for _, p := range slices.DeleteFunc(team.Members, func(p games.PlayerID) bool { return p == e.Host }) {
			s.Notify(p, games.Notice{Kind: games.GuildNotice, Text: e.invitation(), Label: games.T("event.button.open"), Place: e.card()})
		}
	}
}

func (e *event) invitation() games.Text {
	return games.T("event.notice.begun").With("name", games.Who(e.Host)).With("event", e.Title)
}

func teamEventsOf(team int) games.Record[[]games.ContestID] {
	return games.Record[[]games.ContestID]("teamevents/" + games.Ordered(team))
}

func idsOf(list []*event) (ids []games.ContestID) {
	for _, e := range list {
		ids = append(ids, e.ID)
	}
	return ids
}

func (s world) enterCode(text string) (games.Outcome, error) {
	code, err := typed.ParseCode(text)
	if err != nil {
		return games.Outcome{}, err
	}
	id, found := codeOf(code).Get(s)
	if !found {
		return games.Outcome{}, games.Refuse(games.T("event.refusal.code"))
	}
	return games.Show("card", int(id)), nil
}

// Recognize implements games.Recognizer, for the code of an event among friends.
func (events) Recognize(r games.Reader, line string) (games.Place, bool) {
	code, err := typed.ParseCode(line)
	id, found := codeOf(code).Get(r)
	return games.At("card", int(id)), err == nil && found
}
