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
	s := saveOf(w.Player()).Value(w)
	if !s.running() && s.Training == nil {
		return games.ErrNothingToEnd
	}
	s.Run, s.Training = nil, nil
	saveOf(w.Player()).Put(w, s)
	return nil
}

func (game) Exclude(w games.World) error {
	table.Exclude(w)
	return nil
}

func (game) Readmit(w games.World) error {
	table.Readmit(w)
	return nil
}

type export struct {
	Save  save
	Weeks []board.Result
}

func (game) Export(r games.Reader) any {
	if s, found := saveOf(r.Player()).Get(r); found {
		s.Unplayed = nil
		if s.Run != nil {
			s.Run.Seeds, s.Run.Fight.Dice = rules.Seeds{}, 0
		}
		return export{s, table.Results(r)}
	}
	return nil
}

func (game) Forget(w games.World) error {
	table.Forget(w)
	return nil
}

func (game) Check(r store.Reader) error { return games.CheckSaves(r, saveName, (*save).check) }

func (s *save) check() (err error) {
	if s.Run != nil {
		err = s.Run.Check()
	}
	if s.Training != nil {
		err = errors.Join(err, s.Training.Check())
	}
	return err
}
