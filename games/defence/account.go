package defence

import (
	"errors"
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

func openMatches(r games.Reader, p profile) (open []*match) {
	for _, id := range p.Open {
		if m, found := id.record().Get(r); found {
			open = append(open, &m)
		}
	}
	return open
}

// playerMatches returns every stored match that names r.Player().
func playerMatches(r games.Reader) (inMatch []*match) {
	store.Walk(r, matchIndexOf(r.Player()), func(entry store.Entry) bool {
		id, _ := games.Record[matchID](entry.Key).Decode(r, entry.Value)
		if m, found := id.record().Get(r); found {
			inMatch = append(inMatch, &m)
		}
		return true
	})
	return inMatch
}

// awaits reports whether the match cannot go on without a player.
func (m *match) awaits(p games.PlayerID) bool {
	side, inMatch := m.sideOf(p)
	return inMatch && (m.Stage == playing && m.State.Turn == side || m.Stage == gathering && !m.Seats[side].Ready)
}

func (game) Status(r games.Reader) (lines []games.Text) {
	p := profileOf(r.Player()).Value(r)
	var turns, running, gathered int
	for _, m := range openMatches(r, p) {
		switch {
		case m.awaits(r.Player()):
			turns++
		case m.Stage == playing:
			running++
		default:
			gathered++
		}
	}
	switch {
	case turns > 0:
		lines = append(lines, games.T("defence.status.turn").N("count", turns))
	case running > 0:
		lines = append(lines, games.T("defence.status.running").N("count", running))
	case gathered > 0:
		lines = append(lines, games.T("defence.status.open").N("count", gathered))
	}
	if p.Search != nil {
		lines = append(lines, games.T("defence.status.search"))
	}
	return lines
}

// Abort gives up the player's search, challenges and matches.
func (game) Abort(w games.World) error {
	if p := profileOf(w.Player()).Value(w); p.Search == nil && !p.Editing && !slices.ContainsFunc(playerMatches(w), func(m *match) bool { return !m.ended() }) {
		return games.ErrNothingToEnd
	}
	return leaveAll(w)
}

// Exclude gives up the player's matches too, since the bot could still win points for them.
func (game) Exclude(w games.World) error {
	if err := leaveAll(w); err != nil {
		return err
	}
	for mapIndex := range rules.Maps {
		recordsOf(mapIndex).Hide(w, w.Player())
	}
	table.Exclude(w)
	return nil
}

func (game) Readmit(w games.World) error {
	for mapIndex := range rules.Maps {
		recordsOf(mapIndex).Unhide(w, w.Player())
	}
	table.Readmit(w)
	return nil
}

func leaveAll(w games.World) error {
	stopSearch(w, w.Player())
	for _, m := range playerMatches(w) {
		if side, _ := m.sideOf(w.Player()); !m.ended() {
			if err := m.leave(w, side); err != nil {
				return err
			}
		}
	}
	if p, found := profileOf(w.Player()).Get(w); found {
		p.Current, p.Editing = 0, false
		profileOf(w.Player()).Put(w, p)
	}
	return nil
}

// Forget leaves each opponent their ended match, without the forgotten player.
func (game) Forget(w games.World) error {
	if err := leaveAll(w); err != nil {
		return err
	}
	for _, m := range playerMatches(w) {
		if side, _ := m.sideOf(w.Player()); len(m.people()) > 1 {
			m.Seats[side] = participant{}
			if m.Cup != nil {
				m.Cup.Players[side] = games.Nobody
			}
			m.publish(w)
		} else {
			m.remove(w)
		}
	}
	for _, met := range profileOf(w.Player()).Value(w).Met {
		if p, found := profileOf(met).Get(w); found {
			p.Met = without(p.Met, w.Player())
			profileOf(met).Put(w, p)
		}
	}
	for mapIndex := range rules.Maps {
		recordsOf(mapIndex).Remove(w, w.Player())
	}
	table.Forget(w)
	return nil
}

func (game) Export(r games.Reader) any {
	type seen struct {
		Code  string
		Side  rules.Side
		Seat  participant
		State rules.State
	}
	p, found := profileOf(r.Player()).Get(r)
	if !found {
		return nil
	}
	var matches []seen
	for _, m := range playerMatches(r) {
		side, _ := m.sideOf(r.Player())
		matches = append(matches, seen{typed.Code(m.ID).String(), side, m.Seats[side], m.State.SeenBy(side)})
	}
	records := map[string]int{}
	for mapIndex, m := range rules.Maps {
		if best, ran := recordsOf(mapIndex).Result(r, r.Player()); ran {
			records[m.Name] = best.Score
		}
	}
	return struct {
		Profile profile
		Maps    mapCollection
		Matches []seen
		Endless map[string]int
		Weeks   []board.Result
	}{p, mapsOf(r.Player()).Value(r), matches, records, table.Results(r)}
}

// Check proves that matches, the queue and the players' lists agree.
func (game) Check(r store.Reader) error {
	var faults []error
	store.Walk(r, matchPrefix, func(entry store.Entry) bool {
		m, _ := games.Record[match](entry.Key).Decode(r, entry.Value)
		if err := m.check(r); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", entry.Key, err))
		}
		return true
	})
	store.Walk(r, queuePrefix, func(entry store.Entry) bool {
		t, _ := games.Record[ticket](entry.Key).Decode(r, entry.Value)
		if held := profileOf(t.Player).Value(r).Search; held == nil || *held != t {
			faults = append(faults, fmt.Errorf("%s: its player is not searching", entry.Key))
		}
		return true
	})
	return errors.Join(faults...)
}

func (m *match) check(r store.Reader) error {
	now, err := m.drafted()
	switch {
	case err != nil:
		return fmt.Errorf("its turn cannot be replayed: %w", err)
	case now.Gold < 0 || now.Base < 0 || now.Base > now.FullBase() || now.Wave > now.Waves():
		return errors.New("its gold, base or wave is out of bounds")
	case m.Stage == playing && now.Ending != 0:
		return errors.New("it goes on after its end")
	case len(m.people()) == 0:
		return errors.New("it has no player")
	}
	for _, side := range m.people() {
		p := m.Seats[side].Player
		listed := slices.Contains(profileOf(p).Value(r).Open, m.ID)
		if m.ID.indexRecord(p).Value(r) != m.ID || m.Stage != gathering && listed == m.ended() {
			return fmt.Errorf("the lists of player %s disagree with it", p)
		}
	}
	return nil
}
