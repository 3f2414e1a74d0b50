package outvaders

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/store"
)

func (game) Abort(w games.World) error {
	s, raced := saveOf(w.Player()).Value(w), races.EndAll(w)
	if s.flying() {
		s.Run = nil
		saveOf(w.Player()).Put(w, s)
	} else if !raced {
		return games.ErrNothingToEnd
	}
	return nil
}

func hideDice(r *rules.Run) { r.Seed, r.Dice = 0, 0 }

func (game) Export(r games.Reader) any {
	s, found := saveOf(r.Player()).Get(r)
	raced := races.Export(r, hideDice)
	if !found && raced == nil {
		return nil
	}
	if s.Run != nil {
		hideDice(s.Run)
	}
	return struct {
		Save     save
		Weeks    []board.Result
		Attempts []raceEntry `json:",omitempty"`
		Salvage  haul        `json:",omitzero"`
	}{s, table.Results(r), raced, haulOf(r.Player()).Value(r)}
}

func (game) Check(r store.Reader) error {
	return errors.Join(races.Check(r, (*rules.Run).Check), games.CheckSaves(r, saveName, func(s *save) error {
		if s.Run == nil {
			return nil
		}
		return s.Run.Check()
	}))
}

func (game) Status(r games.Reader) []games.Text {
	if s := saveOf(r.Player()).Value(r); s.flying() {
		return []games.Text{games.T("outvaders.status").N("at", len(s.Run.Route)).N("of", rules.Columns)}
	}
	return nil
}

// Records implements games.RecordOwner.
func (game) Records() []games.Claim {
	return append(races.Records(), games.Holds[save](savesKeys), games.Holds[haul]("player/*/"+haulName).Disposable())
}
