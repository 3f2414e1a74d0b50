package defence

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/typed"
)

const (
	matchPrefix = "defence/match/"
	// keptFor is how long an ended match can be looked at, doubled and replayed.
	keptFor = 3 * 24 * time.Hour
	// maxMissed turns in a row forfeit a match.
	maxMissed = 3
)

// A mode says who the opponent is.
type mode int

const (
	botMode mode = iota
	friendMode
	randomMode
	localMode
	endlessMode
	modes
)

// A pace is how long people may take. Its times are in paces.
type pace int

const (
	common pace = iota
	turbo
	byPost
)

// paces holds the time for a turn, for a challenge or a search to find somebody, and for both to be ready.
var paces = [...]struct {
	name                string
	turn, invite, ready time.Duration
}{
	common: {"common", 90 * time.Second, 30 * time.Minute, 3 * time.Minute},
	turbo:  {"turbo", 45 * time.Second, 30 * time.Minute, 3 * time.Minute},
	byPost: {"post", 12 * time.Hour, 3 * 24 * time.Hour, 24 * time.Hour},
}

type stage int

const (
	inviting  stage = iota // the match has no opponent yet
	gathering              // somebody is not ready yet
	playing
	finished
	calledOff
)

// A cause is why a match finished or was called off.
type cause int

const (
	playedOut cause = iota
	resigned
	forfeited
	lapsed
	withdrawn
	stopped // by its cup
)

// A matchID is also the match's topic and the code of its invitation.
type matchID typed.Code

func (id matchID) record() games.Record[match] {
	return games.Record[match](matchPrefix + games.Ordered(id))
}

// matchIndexOf is the key prefix that lists a player's matches, ended ones too.
func matchIndexOf(p games.PlayerID) string { return p.Key("defence/seat/") }

func (id matchID) indexRecord(p games.PlayerID) games.Record[matchID] {
	return games.Record[matchID](matchIndexOf(p) + games.Ordered(id))
}

// A participant is one side of a match. It has a Player or a Bot, or neither before somebody accepts or after their account is deleted.
type participant struct {
	Player games.PlayerID `cbor:",omitempty"`
	Bot    bots.Level     `cbor:",omitempty"`
	Rank   int            `cbor:",omitempty"`
	Ready  bool           `cbor:",omitempty"`
	Missed int            `cbor:",omitempty"`
	Prize  *prize         `cbor:",omitempty"`
}

type match struct {
	ID    matchID
	Mode  mode  `cbor:",omitempty"`
	Pace  pace  `cbor:",omitempty"`
	Stage stage `cbor:",omitempty"`
	Seats [2]participant
	// Chat is the group that watches, if any.
	Chat games.Chat `cbor:",omitzero"`
	// Cup is set on a cup's match, which is otherwise a friendly one.
	Cup *games.Pairing `cbor:",omitempty"`

	// State is the match as the turn began, which is all that others are shown.
	// Draft holds the turn's moves so far, which can still be undone.
	State rules.State
	Draft []rules.Move `cbor:",omitempty"`
	// StandIn is set while the bot finishes a turn that was missed.
	StandIn bool `cbor:",omitempty"`
	// Passing is set while one device goes to the other side, whose hand stays hidden meanwhile.
	Passing bool `cbor:",omitempty"`
	// Counted is the week among whose rated meetings the match counts. Unrated tells that the two had had theirs.
	Counted games.Week `cbor:",omitempty"`
	Unrated bool       `cbor:",omitempty"`

	Winner  rules.Side `cbor:",omitempty"`
	Cause   cause      `cbor:",omitempty"`
	Rematch matchID    `cbor:",omitempty"`
}

func newMatch(w games.World, how mode, speed pace, terms rules.Terms) *match {
	m := &match{Mode: how, Pace: speed, State: rules.New(terms, dice.Dice(w.Seed()))}
	for taken := true; taken; taken = w.Get(string(m.ID.record())) != nil {
		m.ID = matchID(typed.NewCode(w.Seed()))
	}
	return m
}

func (m *match) topic() games.Topic { return games.Topic(m.ID) }

func (m *match) place() games.Place { return games.At("match", int(m.ID)) }

func (m *match) show() games.Outcome { return games.Outcome{Place: m.place()} }

// versus reports whether two people play each other, on a clock and with hidden cards.
func (m *match) versus() bool { return m.Mode == friendMode || m.Mode == randomMode }

// solo reports whether one account plays both sides.
func (m *match) solo() bool { return m.Mode == localMode || m.Mode == endlessMode }

func (m *match) ended() bool { return m.Stage >= finished }

// counts reports whether the match feeds achievements and tables.
func (m *match) counts() bool { return m.Mode != localMode && m.State.Custom == nil }

// sideOf returns a player's side. Whoever plays both has the one whose turn it is, and at the end the defender's.
func (m *match) sideOf(p games.PlayerID) (rules.Side, bool) {
	side := rules.Side(slices.IndexFunc(m.Seats[:], func(s participant) bool { return s.Player == p }))
	if p == games.Nobody || side < 0 {
		return 0, false
	}
	if m.solo() && !m.ended() {
		side = m.State.Turn
	}
	return side, true
}

// people returns the sides that have a player, naming each player once.
func (m *match) people() (sides []rules.Side) {
	for side, s := range m.Seats {
		if s.Player != games.Nobody && (side == 0 || !m.solo()) {
			sides = append(sides, rules.Side(side))
		}
	}
	return sides
}

// drafted returns the state as the player whose turn it is sees it.
func (m *match) drafted() (rules.State, error) {
	s := m.State
	for _, move := range m.Draft {
		if err := s.Apply(s.Turn, move); err != nil {
			return m.State, err
		}
	}
	return s, nil
}

// assignSide gives a player a side.
func (m *match) assignSide(w games.World, side rules.Side, p games.PlayerID) {
	m.Seats[side] = participant{Player: p, Rank: profileOf(p).Value(w).rank()}
	m.ID.indexRecord(p).Put(w, m.ID)
}

// join makes the match one of a seated player's open ones, and their current one.
func (m *match) join(w games.World, side rules.Side) {
	changeProfile(w, m.Seats[side].Player, func(p *profile) {
		p.Open, p.Current, p.Editing = append(without(p.Open, m.ID), m.ID), m.ID, false
	})
}

// publish stores a change that others can see.
func (m *match) publish(w games.World) {
	m.ID.record().Put(w, *m)
	w.Refresh(m.topic())
}

func (m *match) timer() string { return "match/" + games.Ordered(m.ID) }

func (m *match) hurryTimer() string { return "hurry/" + games.Ordered(m.ID) }

// wakeIn sets the match's main timer, and drops the warning that went with the last one.
func (m *match) wakeIn(w games.World, verb games.Verb, d time.Duration) {
	if m.versus() {
		w.Cancel(m.hurryTimer())
	}
	w.Set(games.Timer{
		Name: m.timer(), Verb: verb, Args: games.Args{int(m.ID)}, At: w.Now().Add(d),
		Deadline: verb == timeOut, Think: verb == think,
	})
}

// tell sends one side's player a notice that leads to the match.
func (m *match) tell(w games.World, side rules.Side, text games.Text) {
	if p := m.Seats[side].Player; p != games.Nobody {
		w.Notify(p, games.Notice{
			Kind: games.TurnNotice, Text: text.With("name", m.name(side.Other())), Label: games.T("defence.button.open"), Place: m.place(),
		})
	}
}

// close takes an ended match off its players' lists, and keeps it for a while.
func (m *match) close(w games.World, to stage, why cause) {
	m.Stage, m.Cause, m.Draft, m.StandIn = to, why, nil, false
	for _, side := range m.people() {
		changeProfile(w, m.Seats[side].Player, func(p *profile) { p.Open = without(p.Open, m.ID) })
	}
	m.wakeIn(w, purge, keptFor)
	m.publish(w)
}

func (m *match) remove(w games.World) {
	for _, side := range m.people() {
		m.ID.indexRecord(m.Seats[side].Player).Delete(w)
	}
	m.ID.record().Delete(w)
	w.Cancel(m.timer())
}
