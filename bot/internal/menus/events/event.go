package events

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

const (
	// A community has so many open events at most, a player hosts so many, and takes part in so many.
	communityEvents, hostedEvents, enteredEvents = 5, 3, 12
	// RedrawGap spaces the edits of a card, so that even 500 players stay within a group's limit.
	RedrawGap = 5 * time.Second
	// keptFor is how long a finished event can be looked at, and purgeBatch how many entrants go in one transaction then.
	keptFor    = 30 * 24 * time.Hour
	purgeBatch = 100
	// keptLog is how many of the host's actions a card shows.
	keptLog = 3
)

// A Kind is stored, as a phase is, so their numbers stay.
type Kind int

// The kinds of event.
const (
	CupKind Kind = iota
	RaceKind
	RushKind
	SiegeKind
)

// Kinds holds each kind's name in the locale files, and the fewest and the most players.
var Kinds = [...]struct {
	Name         string
	fewest, most int
}{{"cup", 3, 32}, {"race", 2, 500}, {"rush", 2, 500}, {"siege", 1, community.MaxMembers}}

// Text returns one of the kind's messages, such as its name.
func (k Kind) Text(part string) games.Text {
	return games.T("event.kind." + Kinds[k].Name + "." + part)
}

type phase int

// The phases of an event, in their order.
const (
	announced phase = iota - 1
	signingUp
	CheckingIn
	playing
	Finished
	CalledOff
)

func (p phase) Open() bool { return p < Finished }

// An Event is a cup, a race, a rush or a siege.
type Event struct {
	ID    games.ContestID
	Kind  Kind
	Game  string `cbor:",omitempty"`
	Title games.Text
	Phase phase
	Host  games.PlayerID
	// It is held for a community, for a guild, for the friends who have its code, or for everyone.
	Community games.ChatID `cbor:",omitempty"`
	Team      int          `cbor:",omitempty"`
	Code      typed.Code   `cbor:",omitempty"`
	Everyone  bool         `cbor:",omitempty"`
	// Chats is where its card stands.
	Chats []games.Chat `cbor:",omitempty"`
	Seed  uint64
	// Length is that of the first phase, and Ends is when the present phase ends.
	Began, Ends time.Time
	Length      time.Duration
	// Watched is when it last looked for an outage. Closed is when play ended, if the platforms were then asked about its winners.
	Watched, Closed time.Time `cbor:",omitzero"`
	// First is when the first of a weekly event began, if this is a later one.
	First time.Time `cbor:",omitzero"`
	// Extended is what the host has added.
	Extended time.Duration `cbor:",omitempty"`
	Pot      ledger.Amount `cbor:",omitempty"`
	Good     ledger.Good   `cbor:",omitempty"`
	// Tower tells that the Tower has put up the pot.
	Tower    bool     `cbor:",omitempty"`
	Occasion Occasion `cbor:",omitzero"`
	// Weekly has it start again, until so many in a row have been Missed.
	Weekly   bool `cbor:",omitempty"`
	Missed   int  `cbor:",omitempty"`
	Entrants int
	Log      []games.Text        `cbor:",omitempty"`
	Cup      *cup                `cbor:",omitempty"`
	Siege    *siege              `cbor:",omitempty"`
	Podium   []community.Placing `cbor:",omitempty"`
	// Why says why it was called off.
	Why games.Text `cbor:",omitzero"`
}

// EventOf returns the record of an event.
func EventOf(id games.ContestID) games.Record[Event] {
	return games.Record[Event]("event/" + games.Ordered(id))
}

// CodeOf returns the record of the event that a code lets a player into.
func CodeOf(code typed.Code) games.Record[games.ContestID] {
	return games.Record[games.ContestID]("eventcode/" + code.String())
}

// inPlay reports whether an event is open, and does not only wait to learn who is to be paid.
func (e *Event) inPlay() bool { return e.Phase.Open() && e.Closed.IsZero() }

// Topic is the topic of the event's cards.
func (e *Event) Topic() games.Topic { return games.Topic(e.ID) }

// Card is the place of the event's main screen.
func (e *Event) Card() games.Place {
	return menu.Within(menu.EventMenu, cardPlace.At(e.ID))
}

// Escrow is the account that holds the pot.
func (e *Event) Escrow() ledger.Account { return ledger.Vault("event/" + strconv.Itoa(int(e.ID))) }

// Standings is the table of the entrants' scores.
func (e *Event) Standings() board.Table[games.PlayerID] {
	return board.Of[games.PlayerID]("event/"+strconv.Itoa(int(e.ID)), board.Everyone(), board.AllTime())
}

func (e *Event) timer(verb idVerb, at time.Time) games.Timer {
	return verb.Timer(string(verb)+"/"+strconv.Itoa(int(e.ID)), e.ID, at)
}

// Note adds a line to the card's log, which keeps only the latest.
func (e *Event) Note(line games.Text) { e.Log = append(e.Log[max(0, len(e.Log)+1-keptLog):], line) }

// Save stores an event, and has its cards redrawn soon.
func (s World) Save(e *Event) {
	s.keep(e)
	s.RedrawSoon(e)
}

// keep stores an event, and sets its timers.
func (s World) keep(e *Event) {
	e.Watched = cmp.Or(e.Watched, s.Now())
	EventOf(e.ID).Put(s, *e)
	for _, next := range []games.Timer{e.timer(tick, e.Ends), e.timer(look, e.nextLook())} {
		if due, set := s.Due(next.Name); !e.Phase.Open() || e.Phase == announced && next.Verb == look.Verb() {
			s.Cancel(next.Name)
		} else if !set || !due.Equal(next.At) {
			s.Set(next)
		}
	}
}

// RedrawSoon has an event's cards redrawn within RedrawGap, once for all changes until then.
func (s World) RedrawSoon(e *Event) {
	redraw := e.timer(redrawCard, s.Now().Add(RedrawGap))
	if _, waits := s.Due(redraw.Name); !waits {
		s.Set(redraw)
	}
}

// OpenEvents returns those of some events that are still open.
func (s World) OpenEvents(ids []games.ContestID) (open []*Event) {
	for _, id := range ids {
		if e, found := EventOf(id).Get(s); found && e.Phase.Open() {
			open = append(open, &e)
		}
	}
	return open
}

// NoteEvent adds an event to a player's own, sets aside those that have ended, and drops those that are gone.
// It returns the others that are open.
func (s World) NoteEvent(p games.PlayerID, e *Event) (others []*Event) {
	s.ChangeBelonging(p, func(b *community.Belonging) {
		earlier := slices.DeleteFunc(b.Events, func(id games.ContestID) bool { return id == e.ID })
		b.Events = nil
		for _, id := range earlier {
			if other, found := EventOf(id).Get(s); found && other.Phase.Open() {
				others, b.Events = append(others, &other), append(b.Events, id)
			} else if found {
				b.Past = append(b.Past, id)
			}
		}
		b.Events = append(b.Events, e.ID)
		for len(b.Past) > 0 && s.Get(string(EventOf(b.Past[0]))) == nil {
			b.Past = b.Past[1:]
		}
	})
	return others
}

// takePart does what an event asks of the player now: it enters them, checks them in, or opens their game.
func (s World) takePart(e *Event) (games.Outcome, error) {
	switch {
	case !e.inPlay():
		return games.Outcome{Place: e.Card()}, nil
	case e.Phase == announced:
		return s.askReminder(e)
	case e.Cup != nil:
		return s.joinCup(e)
	case e.Siege != nil:
		return s.joinSiege(e)
	}
	return s.race(e)
}

// ChangeEventsOf lets a function change each of a player's open events. One that waited to hear of its winners may then end.
func (s World) ChangeEventsOf(p games.PlayerID, change func(*Event) (changed bool, err error)) error {
	for _, e := range s.OpenEvents(community.BelongingOf(p).Value(s).Events) {
		changed, err := change(e)
		if err == nil && e.Phase.Open() && !e.inPlay() {
			changed, err = true, s.conclude(e)
		}
		if err != nil {
			return err
		}
		if changed {
			s.Save(e)
		}
	}
	return nil
}

// tick looks for an outage, and deals with an event's deadline if that has come.
func (s World) tick(e *Event) (err error) {
	switch {
	case !e.Phase.Open():
		return nil
	case e.Phase == announced:
		s.beginAnnounced(e)
	case s.makeUp(e):
	case e.Ends.After(s.Now()):
		s.keep(e)
		return nil
	case e.Cup != nil && e.inPlay():
		err = s.tickCup(e)
	case e.Siege != nil && e.Siege.Wounds < e.Siege.Health:
		err = s.liftSiege(e)
	default:
		err = s.conclude(e)
	}
	s.Save(e)
	return err
}

// purge removes a batch of a finished event's entrants, and at last the event.
func (s World) purge(e *Event) {
	batch := games.Scan[Entrant](s, store.Range{Prefix: e.entrantPrefix(), Limit: purgeBatch})
	for _, stored := range batch {
		stored.Key.Delete(s)
		e.Standings().Remove(s, stored.Value.Player)
	}
	if len(batch) == purgeBatch {
		s.Set(e.timer(purge, s.Now()))
		return
	}
	CodeOf(e.Code).Delete(s)
	EventOf(e.ID).Delete(s)
}

// ServerEvents is the record of the events that admins hold for everybody.
const ServerEvents = games.Record[[]games.ContestID]("serverevents")

// EventsFor returns the open events that a player can take part in, the soonest deadline first.
// In a group, those of their other chats are left out.
func (s World) EventsFor(p games.PlayerID) []*Event {
	ids := ServerEvents.Value(s)
	if _, id := s.Here(); id != 0 {
		ids = append(ids, community.SharedOf(id).Value(s).Events...)
	} else {
		for _, id := range s.CommunitiesOf(p, false) {
			ids = append(ids, community.SharedOf(id).Value(s).Events...)
		}
		if team, inTeam := s.Team(p); inTeam {
			ids = append(ids, TeamEventsOf(team.ID).Value(s)...)
		}
	}
	ids = append(ids, community.BelongingOf(p).Value(s).Events...)
	slices.Sort(ids)
	open := s.OpenEvents(slices.Compact(ids))
	slices.SortFunc(open, func(a, b *Event) int { return cmp.Or(a.Ends.Compare(b.Ends), cmp.Compare(a.ID, b.ID)) })
	return open
}

// SealTopic is that of the posted results which wait for an event's end. Its card has the event's id for a topic.
func SealTopic(id games.ContestID) games.Topic { return games.Topic(id) << 1 }
