package slash

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/slash/internal/rules"
	"gatehouse/store"
)

func (game) Status(r games.Reader) []games.Text {
	if s := saveOf(r.Player()).Value(r); s.running() {
		return []games.Text{games.T("slash.status").With("room", roomName(s.Run.Room)).N("health", s.Run.Fight.Fighter.Health)}
	}
	return nil
}

func (game) Abort(w games.World) error {
	s, raced := saveOf(w.Player()).Value(w), races.EndAll(w)
	if s.running() || s.Training != nil {
		s.Run, s.Training = nil, nil
		saveOf(w.Player()).Put(w, s)
	} else if !raced {
		return games.ErrNothingToEnd
	}
	return nil
}

type export struct {
	Save     save
	Weeks    []board.Result
	Attempts []raceEntry `json:",omitempty"`
}

func hideDice(r *rules.Run) { r.Seeds, r.Fight.Dice = rules.Seeds{}, 0 }

func (game) Export(r games.Reader) any {
	s, found := saveOf(r.Player()).Get(r)
	raced := races.Export(r, hideDice)
	if !found && raced == nil {
		return nil
	}
	s.Unplayed = nil
	if s.Run != nil {
		hideDice(s.Run)
	}
	return export{s, table.Results(r), raced}
}

func (game) Check(r store.Reader) error {
	return errors.Join(games.CheckSaves(r, saveName, (*save).check), races.Check(r, (*rules.Run).Check))
}

func (s *save) check() (err error) {
	if s.Run != nil {
		err = s.Run.Check()
	}
	if s.Training != nil {
		err = errors.Join(err, s.Training.Check())
	}
	return err
}

// Records implements games.RecordOwner.
func (game) Records() []games.Claim {
	return append(races.Records(), games.Holds[save]("player/*/"+saveName))
}
