package defence

import (
	"errors"
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

// playerMatches returns every stored match that names r.Player().
func playerMatches(r games.Reader) (inMatch []*duel.Match) {
	store.Walk(r, duel.MatchIndexOf(r.Player()), func(entry store.Entry) bool {
		id, _ := games.Record[route.MatchID](entry.Key).Decode(r, entry.Value)
		if m, found := duel.RecordOf(id).Get(r); found {
			inMatch = append(inMatch, &m)
		}
		return true
	})
	return inMatch
}

// Abort gives up the player's search, challenges and matches.
func (game) Abort(w games.World) error {
	underWay := slices.ContainsFunc(playerMatches(w), func(m *duel.Match) bool { return !m.Ended() })
	if p := duel.ProfileOf(w.Player()).Value(w); p.Search == nil && !p.Editing && !underWay {
		return games.ErrNothingToEnd
	}
	return leaveAll(w)
}

// Exclude also gives up the player's search, and their rated and cup matches. A ban gives up all others too.
func (game) Exclude(w games.World) error {
	ranked := func(m *duel.Match) bool { return m.Mode == route.RandomMode || m.Cup != nil || w.Banned(w.Player()) }
	if err := leaveMatches(w, ranked); err != nil {
		return err
	}
	for mapIndex := range rules.Maps {
		duel.RecordsOf(mapIndex).Hide(w, w.Player())
	}
	duel.Table.Exclude(w)
	return nil
}

func (game) Readmit(w games.World) error {
	for mapIndex := range rules.Maps {
		duel.RecordsOf(mapIndex).Unhide(w, w.Player())
	}
	duel.Table.Readmit(w)
	return nil
}

func (game) Strike(w games.World, week games.Week, struck bool) error {
	duel.Strike(w, week, struck)
	return nil
}

// leaveMatches stops the player's search, and gives up those of their matches that are picked.
func leaveMatches(w games.World, picked func(*duel.Match) bool) error {
	duel.StopSearch(w, w.Player())
	for _, m := range playerMatches(w) {
		if side, _ := m.SideOf(w.Player()); !m.Ended() && picked(m) {
			if err := m.Leave(w, side); err != nil {
				return err
			}
		}
	}
	return nil
}

func leaveAll(w games.World) error {
	if err := leaveMatches(w, func(*duel.Match) bool { return true }); err != nil {
		return err
	}
	if p, found := duel.ProfileOf(w.Player()).Get(w); found {
		p.Current, p.Editing = 0, false
		duel.ProfileOf(w.Player()).Put(w, p)
	}
	return nil
}

// Forget leaves each opponent their ended match, without the forgotten player.
func (game) Forget(w games.World) error {
	if err := leaveAll(w); err != nil {
		return err
	}
	for _, m := range playerMatches(w) {
		if side, _ := m.SideOf(w.Player()); len(m.People()) > 1 {
			m.Seats[side] = duel.Participant{}
			if m.Cup != nil {
				m.Cup.Players[side] = games.Nobody
			}
			m.Publish(w)
		} else {
			m.Remove(w)
		}
	}
	for mapIndex := range rules.Maps {
		duel.RecordsOf(mapIndex).Remove(w, w.Player())
	}
	duel.Table.Forget(w)
	return nil
}

func (game) Export(r games.Reader) any {
	type seen struct {
		Code  string
		Side  rules.Side
		Seat  duel.Participant
		State rules.State
	}
	p, found := duel.ProfileOf(r.Player()).Get(r)
	if !found {
		return nil
	}
	var matches []seen
	for _, m := range playerMatches(r) {
		side, _ := m.SideOf(r.Player())
		matches = append(matches, seen{typed.Code(m.ID).String(), side, m.Seats[side], m.State.SeenBy(side)})
	}
	records := map[string]int{}
	for mapIndex, m := range rules.Maps {
		if best, ran := duel.RecordsOf(mapIndex).Result(r, r.Player()); ran {
			records[m.Name] = best.Score
		}
	}
	return struct {
		Profile duel.Profile
		Maps    duel.MapCollection
		Matches []seen
		Endless map[string]int
		Weeks   []board.Result
	}{p, duel.MapsOf(r.Player()).Value(r), matches, records, duel.Table.Results(r)}
}

// Check proves that matches, the queue and the players' lists agree.
func (game) Check(r store.Reader) error {
	var faults []error
	store.Walk(r, duel.MatchPrefix, func(entry store.Entry) bool {
		m, _ := games.Record[duel.Match](entry.Key).Decode(r, entry.Value)
		if err := checkMatch(r, &m); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", entry.Key, err))
		}
		return true
	})
	store.Walk(r, duel.QueuePrefix, func(entry store.Entry) bool {
		t, _ := games.Record[duel.Ticket](entry.Key).Decode(r, entry.Value)
		if held := duel.ProfileOf(t.Player).Value(r).Search; held == nil || *held != t {
			faults = append(faults, fmt.Errorf("%s: its player is not searching", entry.Key))
		}
		return true
	})
	return errors.Join(faults...)
}

func checkMatch(r store.Reader, m *duel.Match) error {
	now, err := m.Drafted()
	switch {
	case err != nil:
		return fmt.Errorf("its turn cannot be replayed: %w", err)
	case now.Gold < 0 || now.Base < 0 || now.Base > now.FullBase() || now.Wave > now.Waves():
		return errors.New("its gold, base or wave is out of bounds")
	case m.Stage == duel.Playing && now.Ending != 0:
		return errors.New("it goes on after its end")
	case len(m.People()) == 0:
		return errors.New("it has no player")
	}
	for _, side := range m.People() {
		p := m.Seats[side].Player
		listed := slices.Contains(duel.ProfileOf(p).Value(r).Open, m.ID)
		if duel.SeatOf(p, m.ID).Value(r) != m.ID || m.Stage != duel.Gathering && listed == m.Ended() {
			return fmt.Errorf("the lists of player %s disagree with it", p)
		}
	}
	return nil
}
