package community

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

const (
	// A community has so many open events at most, a player hosts so many, and takes part in so many.
	communityEvents, hostedEvents, enteredEvents = 5, 3, 12
	// redrawGap spaces the edits of a card, so that even 500 players stay within a group's limit.
	redrawGap = 5 * time.Second
	// keptFor is how long a finished event can be looked at, and purgeBatch how many entrants go in one transaction then.
	keptFor    = 30 * 24 * time.Hour
	purgeBatch = 100
	// keptLog is how many of the host's actions a card shows.
	keptLog = 3
)

// A kind is stored, as a phase is, so their numbers stay.
type kind int

const (
	cupKind kind = iota
	raceKind
	rushKind
	siegeKind
)

// kinds holds each kind's name in the locale files, and the fewest and the most players.
var kinds = [...]struct {
	name         string
	fewest, most int
}{{"cup", 3, 32}, {"race", 2, 500}, {"rush", 2, 500}, {"siege", 1, maxMembers}}

func (k kind) text(part string) games.Text {
	return games.T("event.kind." + kinds[k].name + "." + part)
}

type phase int

const (
	signingUp phase = iota
	checkingIn
	playing
	finished
	calledOff
)

func (p phase) open() bool { return p < finished }

// An event is a cup, a race, a rush or a siege.
type event struct {
	ID    games.ContestID
	Kind  kind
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
	// Weekly has it start again, until so many in a row have been Missed.
	Weekly   bool `cbor:",omitempty"`
	Missed   int  `cbor:",omitempty"`
	Entrants int
	Log      []games.Text `cbor:",omitempty"`
	Cup      *cup         `cbor:",omitempty"`
	Siege    *siege       `cbor:",omitempty"`
	Podium   []placing    `cbor:",omitempty"`
	// Why says why it was called off.
	Why games.Text `cbor:",omitzero"`
}

func eventOf(id games.ContestID) games.Record[event] {
	return games.Record[event]("event/" + games.Ordered(id))
}

func codeOf(code typed.Code) games.Record[games.ContestID] {
	return games.Record[games.ContestID]("eventcode/" + code.String())
}

// inPlay reports whether an event is open, and does not only wait to learn who is to be paid.
func (e *event) inPlay() bool { return e.Phase.open() && e.Closed.IsZero() }

func (e *event) topic() games.Topic { return games.Topic(e.ID) }

func (e *event) card() games.Place {
	return games.Place{Game: menu.EventMenu, Name: "card", Args: games.Args{int(e.ID)}}
}

func (e *event) escrow() ledger.Account { return ledger.Vault("event/" + strconv.Itoa(int(e.ID))) }

func (e *event) standings() board.Table[games.PlayerID] {
	return board.Of[games.PlayerID]("event/"+strconv.Itoa(int(e.ID)), board.Everyone(), board.AllTime())
}

func (e *event) timer(verb games.Verb, at time.Time) games.Timer {
	return games.Timer{Name: string(verb) + "/" + strconv.Itoa(int(e.ID)), Verb: verb, Args: games.Args{int(e.ID)}, At: at}
}

func (e *event) note(line games.Text) { e.Log = append(e.Log[max(0, len(e.Log)+1-keptLog):], line) }

// save stores an event, and has its cards redrawn soon.
func (s world) save(e *event) {
	s.keep(e)
	s.redrawSoon(e)
}

// keep stores an event, and sets its timers.
func (s world) keep(e *event) {
	e.Watched = cmp.Or(e.Watched, s.Now())
	eventOf(e.ID).Put(s, *e)
	for _, next := range []games.Timer{e.timer(tick, e.Ends), e.timer(look, e.nextLook())} {
		if due, set := s.Due(next.Name); !e.Phase.open() {
			s.Cancel(next.Name)
		} else if !set || !due.Equal(next.At) {
			s.Set(next)
		}
	}
}

func (s world) redrawSoon(e *event) {
	redraw := e.timer(redrawCard, s.Now().Add(redrawGap))
	if _, waits := s.Due(redraw.Name); !waits {
		s.Set(redraw)
	}
}

// openEvents returns those of some events that are still open.
func (s world) openEvents(ids []games.ContestID) (open []*event) {
	for _, id := range ids {
		if e, found := eventOf(id).Get(s); found && e.Phase.open() {
			open = append(open, &e)
		}
	}
	return open
}

// noteEvent adds an event to a player's own, and drops those that are gone. It returns how many others are open.
func (s world) noteEvent(p games.PlayerID, e *event) (others []*event) {
	s.changeBelonging(p, func(b *belonging) {
		b.Events = slices.DeleteFunc(b.Events, func(id games.ContestID) bool { return id == e.ID || s.Get(string(eventOf(id))) == nil })
		others = s.openEvents(b.Events)
		b.Events = append(b.Events, e.ID)
	})
	return others
}

// takePart does what an event asks of the player now: it enters them, checks them in, or opens their game.
func (s world) takePart(e *event) (games.Outcome, error) {
	switch {
	case !e.inPlay():
		return games.Outcome{Place: e.card()}, nil
	case e.Cup != nil:
		return s.joinCup(e)
	case e.Siege != nil:
		return s.joinSiege(e)
	}
	return s.race(e)
}

// changeEventsOf lets a function change each of a player's open events. One that waited to hear of its winners may then end.
func (s world) changeEventsOf(p games.PlayerID, change func(*event) (changed bool, err error)) error {
	for _, e := range s.openEvents(belongingOf(p).Value(s).Events) {
		changed, err := change(e)
		if err == nil && e.Phase.open() && !e.inPlay() {
			changed, err = true, s.conclude(e)
		}
		if err != nil {
			return err
		}
		if changed {
			s.save(e)
		}
	}
	return nil
}

// tick looks for an outage, and deals with an event's deadline if that has come.
func (s world) tick(e *event) (err error) {
	switch {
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
	s.save(e)
	return err
}

// purge removes a batch of a finished event's entrants, and at last the event.
func (s world) purge(e *event) {
	batch := games.Scan[entrant](s, store.Range{Prefix: e.entrantPrefix(), Limit: purgeBatch})
	for _, stored := range batch {
		stored.Key.Delete(s)
		e.standings().Remove(s, stored.Value.Player)
	}
	if len(batch) == purgeBatch {
		s.Set(e.timer(purge, s.Now()))
		return
	}
	codeOf(e.Code).Delete(s)
	eventOf(e.ID).Delete(s)
}
