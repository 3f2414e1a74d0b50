package events

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
)

// An audience is whom an event is held for.
type audience int

// The audiences.
const (
	ForCommunity audience = iota
	ForFriends
	ForGuild
	ForEveryone
)

var audienceNames = []string{"community", "friends", "guild", "everyone"}

const day = 24 * time.Hour

var (
	// lengths holds each kind's choices, the default first: a cup's sign-up, and else the whole event.
	lengths = [...][]time.Duration{
		CupKind:   {10 * time.Minute, 3 * time.Minute, time.Hour, day},
		RaceKind:  {time.Hour, 10 * time.Minute, day, week},
		RushKind:  {time.Hour, 10 * time.Minute, day, week},
		SiegeKind: {week},
	}
	// Pots holds the coins that a host can put up.
	Pots = []ledger.Amount{0, 100, 1000, 10_000}
)

// A Plan is an event that is being set up, as the arguments of its buttons. The numbers are places in lists.
type Plan struct {
	Audience           audience
	Offer, Length, Pot int
	Weekly, Tower      bool
}

// An Offering is a kind of event in a game.
type Offering struct {
	Kind  Kind
	game  string
	title games.Text
	about games.Text
}

// Offerings returns every event that the hosted games allow.
func Offerings(all community.Games) (list []Offering) {
	blows := false
	for _, h := range all {
		if racer, races := h.Game.(games.Racer); races {
			kind := RaceKind
			if racer.Race().Rush {
				kind = RushKind
			}
			list = append(list, Offering{kind, h.Name, kind.Text("title").With("game", h.Title), racer.Race().About})
		}
		if _, duels := h.Game.(games.Duelist); duels {
			list = append(list, Offering{CupKind, h.Name, CupKind.Text("title").With("game", h.Title), CupKind.Text("about")})
		}
		blows = blows || len(h.Blows) > 0
	}
	if blows {
		list = append(list, Offering{SiegeKind, "", SiegeKind.Text("title"), SiegeKind.Text("about").N("cap", story.DailySparks)})
	}
	return list
}

func (s World) offered(p Plan) (o Offering, valid bool) {
	list := Offerings(s.Games)
	if p.Offer < 0 || p.Offer >= len(list) || p.Audience < 0 || p.Audience > ForEveryone {
		return o, false
	}
	o = list[p.Offer]
	return o, p.Length >= 0 && p.Length < len(lengths[o.Kind]) && p.Pot >= 0 && p.Pot < len(Pots)
}

// holdFor fills in whom an event is for, or refuses a player who may not hold one for them.
func (s World) holdFor(e *Event, audience audience) error {
	_, id := s.Here()
	switch team, _ := s.Team(s.Player()); {
	case audience == ForFriends:
		e.Code = typed.NewCode(s.Seed())
	case audience == ForGuild && !team.Officer:
		return games.Refuse(games.T("event.refusal.officer"))
	case audience == ForGuild:
		e.Team, e.Chats = team.ID, team.Chats
	case audience == ForEveryone && !s.HostsForAll():
		return games.Refuse(games.T("admin.only"))
	case audience == ForEveryone:
		e.Everyone = true
	case id == 0 || audience != ForCommunity:
		return games.ErrOutdated
	case !s.Manages() && !community.SharedOf(id).Value(s).OpenHosting:
		return games.Refuse(games.T("event.refusal.admins"))
	case !s.IsMember(s.Player(), s.Roots(id)...):
		return games.Refuse(games.T("event.refusal.outsider"))
	default:
		e.Community, e.Chats = id, s.cardChats(s.Chat(), e.Game)
	}
	return nil
}

func (s World) beginSetup(audience audience) (games.Outcome, error) {
	DraftOf(s.Player()).Delete(s)
	return kindsPlace.Show(audience), s.holdFor(&Event{}, audience)
}

func (s World) startEvent(p Plan) (games.Outcome, error) {
	o, valid := s.offered(p)
	if !valid || !s.Playable(o.game) {
		return games.Outcome{}, games.ErrOutdated
	}
	e := &Event{
		Kind: o.Kind, Game: o.game, Title: o.title, Host: s.Player(),
		Length: lengths[o.Kind][p.Length], Pot: Pots[p.Pot], Weekly: p.Weekly,
	}
	e.Occasion, e.Tower = DraftOf(s.Player()).Value(s), p.Tower && e.Pot > 0
	DraftOf(s.Player()).Delete(s)
	if err := games.Require(s, games.FreeText); err != nil && e.Occasion.worded() { // it was written before the sanction
		return games.Outcome{}, err
	}
	if e.Occasion.Name != "" {
		e.Title = games.Typed(e.Occasion.Name)
	}
	if err := s.holdFor(e, p.Audience); err != nil {
		return games.Outcome{}, err
	}
	if refusal := s.crowded(e); !refusal.IsZero() {
		return games.Outcome{}, games.Refuse(refusal)
	}
	if rootID, _ := s.Here(); s.Manages() {
		s.ChangeRoot(rootID, func(r *community.Root) { r.Keeper = s.Player() })
	}
	s.open(e)
	if e.Pot > 0 {
		if err := s.stake(e); err != nil {
			return games.Outcome{}, err
		}
	}
	if e.Cup != nil && !e.Everyone && s.enter(e) == nil { // a host who is in too many events only hosts this one
		s.noteSignUp(e)
	}
	s.Save(e)
	if e.Everyone {
		menu.Audit(s, games.T("event.audit").With("event", e.Title))
	}
	if slices.Contains(e.Chats, s.Chat()) { // its card is being posted here
		return games.Outcome{Place: managePlace.At(e.ID), Toast: games.T("event.host.begun")}, nil
	}
	return games.Outcome{Place: e.Card()}, nil
}

// crowded returns why there is no room for another event, if there is none.
func (s World) crowded(e *Event) games.Text {
	hosting := s.OpenEvents(community.BelongingOf(e.Host).Value(s).Events)
	own := slices.DeleteFunc(hosting, func(other *Event) bool { return other.Host != e.Host })
	there := s.EventsIn(e.Community)
	switch {
	case len(there) >= communityEvents:
		return games.T("event.refusal.community").N("most", communityEvents)
	case len(own) >= hostedEvents:
		return games.T("event.refusal.hosted").N("most", hostedEvents)
	case e.Kind == SiegeKind && slices.ContainsFunc(there, func(other *Event) bool { return other.Kind == SiegeKind }):
		return games.T("event.refusal.siege")
	}
	return games.Text{}
}

// open begins or announces an event, and shows it to those whom it is for. The caller saves it.
func (s World) open(e *Event) {
	e.ID, e.Seed = games.ContestID(s.NewID()), s.Seed()|1
	if e.Phase, e.Ends = announced, e.Occasion.Starts; !e.Ends.After(s.Now()) {
		s.begin(e)
	}
	s.NoteEvent(e.Host, e)
	if e.Code != 0 {
		CodeOf(e.Code).Put(s, e.ID)
	}
	s.listEvent(e, true)
	for _, chat := range e.Chats {
		s.Post(chat, e.Card())
	}
	if e.Everyone {
		ServerEvents.Put(s, append(idsOf(s.OpenEvents(ServerEvents.Value(s))), e.ID))
		for _, chat := range menu.BroadcastChats.Value(s) {
			s.BroadcastTo(chat, games.Notice{Text: e.invitation(), Label: games.T("event.button.open"), Place: e.Card()})
		}
	}
	if team, _ := s.Team(e.Host); e.Team != 0 {
		TeamEventsOf(e.Team).Put(s, append(idsOf(s.OpenEvents(TeamEventsOf(e.Team).Value(s))), e.ID))
		for _, p := range slices.DeleteFunc(team.Members, func(p games.PlayerID) bool { return p == e.Host }) {
			s.Notify(p, games.Notice{Kind: games.GuildNotice, Text: e.invitation(), Label: games.T("event.button.open"), Place: e.Card()})
		}
	}
}

// begin starts an event's first phase.
func (s World) begin(e *Event) {
	e.Phase, e.Began, e.Watched, e.Ends = playing, s.Now(), s.Now(), s.Now().Add(e.Length)
	if e.Weekly && e.Length == week {
		e.Ends = s.slotAfter(e, e.Began) // the week in which the clocks change is an hour longer or shorter
	}
	switch e.Kind {
	case CupKind:
		e.Phase, e.Cup = signingUp, &cup{}
	case SiegeKind:
		e.Siege = s.newSiege(e)
	}
}

// HostsForAll reports whether the player may hold events for the whole server.
func (s World) HostsForAll() bool { return hostsForAll(s.Role()) }

func hostsForAll(role people.Role) bool { return role == people.Owner || role == people.Host }

func (e *Event) invitation() games.Text {
	if e.Phase == announced {
		return games.Join("\n", games.Bold(e.Title), startsLine(e.Ends))
	}
	return games.T("event.notice.begun").With("name", games.Who(e.Host)).With("event", e.Title)
}

// TeamEventsOf returns the record of a guild's events.
func TeamEventsOf(team int) games.Record[[]games.ContestID] {
	return games.Record[[]games.ContestID]("teamevents/" + games.Ordered(team))
}

func idsOf(list []*Event) (ids []games.ContestID) {
	for _, e := range list {
		ids = append(ids, e.ID)
	}
	return ids
}

func (s World) enterCode(text string) (games.Outcome, error) {
	code, err := typed.ParseCode(text)
	if err != nil {
		return games.Outcome{}, err
	}
	id, found := CodeOf(code).Get(s)
	if !found {
		return games.Outcome{}, games.Refuse(games.T("event.refusal.code"))
	}
	return cardPlace.Show(id), nil
}

// Recognize returns the card of the event among friends whose code a line is.
func Recognize(w menu.World, line string) (games.Place, bool) {
	code, err := typed.ParseCode(line)
	id, found := CodeOf(code).Get(w)
	return cardPlace.At(id), err == nil && found
}
