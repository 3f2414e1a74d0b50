// Package duel keeps Tower Defence's matches and profiles in the store, and handles every command and timer that changes them.
package duel

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/typed"
)

const (
	// MatchPrefix starts the key of each match.
	MatchPrefix = "defence/match/"
	// KeptFor is how long an ended match can be looked at, doubled and replayed.
	KeptFor = 3 * 24 * time.Hour
	// MaxMissed turns in a row forfeit a match.
	MaxMissed = 3
)

// A Pace is how long people may take. Its times are in Paces.
type Pace int

// The paces.
const (
	Common Pace = iota
	Turbo
	ByPost
)

// Paces holds the time for a turn, for a challenge or a search to find somebody, and for both to be ready.
var Paces = [...]struct {
	Name                string
	Turn, Invite, Ready time.Duration
}{
	Common: {"common", 90 * time.Second, 30 * time.Minute, 3 * time.Minute},
	Turbo:  {"turbo", 45 * time.Second, 30 * time.Minute, 3 * time.Minute},
	ByPost: {"post", 12 * time.Hour, 3 * 24 * time.Hour, 24 * time.Hour},
}

// A Stage is how far a match has come.
type Stage int

// The stages.
const (
	Inviting  Stage = iota // the match has no opponent yet
	Gathering              // somebody is not ready yet
	Playing
	Finished
	CalledOff
)

// A Cause is why a match finished or was called off.
type Cause int

// The causes.
const (
	PlayedOut Cause = iota
	Resigned
	Forfeited
	Lapsed
	Withdrawn
	Stopped // by its cup
)

// RecordOf holds a match.
func RecordOf(id route.MatchID) games.Record[Match] {
	return games.Record[Match](MatchPrefix + games.Ordered(id))
}

// MatchIndexOf is the key prefix that lists a player's matches, ended ones too.
func MatchIndexOf(p games.PlayerID) string { return p.Key("defence/seat/") }

// SeatOf marks that a player has a seat in a match.
func SeatOf(p games.PlayerID, id route.MatchID) games.Record[route.MatchID] {
	return games.Record[route.MatchID](MatchIndexOf(p) + games.Ordered(id))
}

// A Participant is one side of a match. It has a Player or a Bot,
// or neither before somebody accepts or after their account is deleted.
type Participant struct {
	Player games.PlayerID `cbor:",omitempty"`
	Bot    bots.Level     `cbor:",omitempty"`
	Rank   int            `cbor:",omitempty"`
	Ready  bool           `cbor:",omitempty"`
	Missed int            `cbor:",omitempty"`
	Prize  *Prize         `cbor:",omitempty"`
	// Moves holds those that no event has reported yet.
	Moves int `cbor:",omitempty"`
}

// A Match is the stored record of a challenge, a game under way or a result.
type Match struct {
	ID    route.MatchID
	Mode  route.Mode `cbor:",omitempty"`
	Pace  Pace       `cbor:",omitempty"`
	Stage Stage      `cbor:",omitempty"`
	Seats [2]Participant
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

	Winner  rules.Side    `cbor:",omitempty"`
	Cause   Cause         `cbor:",omitempty"`
	Rematch route.MatchID `cbor:",omitempty"`
}

// NewMatch deals a match under an unused id. It is not stored yet.
func NewMatch(w games.World, how route.Mode, speed Pace, terms rules.Terms) *Match {
	m := &Match{Mode: how, Pace: speed, State: rules.New(terms, dice.Dice(w.Seed()))}
	for taken := true; taken; taken = w.Get(string(RecordOf(m.ID))) != nil {
		m.ID = route.MatchID(typed.NewCode(w.Seed()))
	}
	return m
}

// Topic is what the match's screens follow.
func (m *Match) Topic() games.Topic { return games.Topic(m.ID) }

// Place returns the match's own screen.
func (m *Match) Place() games.Place { return route.MatchPlace.At(m.ID) }

func (m *Match) show() games.Outcome { return games.Outcome{Place: m.Place()} }

// Versus reports whether two people play each other, on a clock and with hidden cards.
func (m *Match) Versus() bool { return m.Mode == route.FriendMode || m.Mode == route.RandomMode }

// Solo reports whether one account plays both sides.
func (m *Match) Solo() bool { return m.Mode == route.LocalMode || m.Mode == route.EndlessMode }

// Ended reports whether the match has finished or was called off.
func (m *Match) Ended() bool { return m.Stage >= Finished }

// counts reports whether the match feeds achievements and tables.
func (m *Match) counts() bool { return m.Mode != route.LocalMode && m.State.Custom == nil }

// SideOf returns a player's side. Whoever plays both has the one whose turn it is, and at the end the defender's.
func (m *Match) SideOf(p games.PlayerID) (rules.Side, bool) {
	side := rules.Side(slices.IndexFunc(m.Seats[:], func(s Participant) bool { return s.Player == p }))
	if p == games.Nobody || side < 0 {
		return 0, false
	}
	if m.Solo() && !m.Ended() {
		side = m.State.Turn
	}
	return side, true
}

// People returns the sides that have a player, naming each player once.
func (m *Match) People() (sides []rules.Side) {
	for side, s := range m.Seats {
		if s.Player != games.Nobody && (side == 0 || !m.Solo()) {
			sides = append(sides, rules.Side(side))
		}
	}
	return sides
}

// Drafted returns the state as the player whose turn it is sees it.
func (m *Match) Drafted() (rules.State, error) {
	s := m.State
	for _, move := range m.Draft {
		if err := s.Apply(s.Turn, move); err != nil {
			return m.State, err
		}
	}
	return s, nil
}

// AssignSide gives a player a side.
func (m *Match) AssignSide(w games.World, side rules.Side, p games.PlayerID) {
	m.Seats[side] = Participant{Player: p, Rank: ProfileOf(p).Value(w).Rank()}
	SeatOf(p, m.ID).Put(w, m.ID)
}

// join makes the match one of a seated player's open ones, and their current one.
func (m *Match) join(w games.World, side rules.Side) {
	ChangeProfile(w, m.Seats[side].Player, func(p *Profile) {
		p.Open, p.Current, p.Editing = append(Without(p.Open, m.ID), m.ID), m.ID, false
	})
}

// Publish stores a change that others can see.
func (m *Match) Publish(w games.World) {
	RecordOf(m.ID).Put(w, *m)
	w.Refresh(m.Topic())
}

// Timer returns the name of its timer.
func (m *Match) Timer() string { return "match/" + games.Ordered(m.ID) }

func (m *Match) hurryTimer() string { return "hurry/" + games.Ordered(m.ID) }

// WakeIn sets the match's main timer, and drops the warning that went with the last one.
func (m *Match) WakeIn(w games.World, verb args.Verb[route.MatchID], d time.Duration) {
	if m.Versus() {
		w.Cancel(m.hurryTimer())
	}
	timer := verb.Timer(m.Timer(), m.ID, w.Now().Add(d))
	timer.Deadline, timer.Think = verb == route.TimeOut, verb == route.Think
	w.Set(timer)
}

// tell sends one side's player a notice that leads to the match.
func (m *Match) tell(w games.World, side rules.Side, text games.Text) {
	if p := m.Seats[side].Player; p != games.Nobody {
		text = text.With("name", m.Name(side.Other()))
		w.Notify(p, games.Notice{Kind: games.TurnNotice, Text: text, Label: games.T("defence.button.open"), Place: m.Place()})
	}
}

// Close takes an ended match off its players' lists, and keeps it for a while.
func (m *Match) Close(w games.World, to Stage, why Cause) {
	m.Stage, m.Cause, m.Draft, m.StandIn = to, why, nil, false
	for _, side := range m.People() {
		ChangeProfile(w, m.Seats[side].Player, func(p *Profile) { p.Open = Without(p.Open, m.ID) })
	}
	m.WakeIn(w, route.Purge, KeptFor)
	m.Publish(w)
}

// Remove deletes the match, with its seats and its timer.
func (m *Match) Remove(w games.World) {
	for _, side := range m.People() {
		SeatOf(m.Seats[side].Player, m.ID).Delete(w)
	}
	RecordOf(m.ID).Delete(w)
	w.Cancel(m.Timer())
}

// Name returns who plays a side.
func (m *Match) Name(side rules.Side) games.Text {
	switch s := m.Seats[side]; {
	case s.Bot != 0:
		return games.T("defence.bot." + names.Levels[s.Bot])
	case m.Solo():
		return games.T("defence.name." + names.Sides[side].ID)
	case s.Player == games.Nobody:
		return games.T("defence.name.nobody")
	}
	return games.Who(m.Seats[side].Player)
}

// Awaits reports whether the match cannot go on without a player.
func (m *Match) Awaits(p games.PlayerID) bool {
	side, inMatch := m.SideOf(p)
	return inMatch && (m.Stage == Playing && m.State.Turn == side || m.Stage == Gathering && !m.Seats[side].Ready)
}

func (m *Match) takeDevice(w games.World, _ rules.Side) (games.Outcome, error) {
	m.Passing = false
	m.Publish(w)
	return games.Outcome{Place: m.Place(), NewScene: true}, nil
}
