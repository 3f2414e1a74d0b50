package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/store"
)

func (game) Abort(w games.World) error {
	s := saveOf(w.Player()).Value(w)
	if !s.flying() {
		return games.ErrNothingToEnd
	}
	s.Run = nil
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

func (game) Export(r games.Reader) any {
	s, found := saveOf(r.Player()).Get(r)
	if !found {
		return nil
	}
	if s.Run != nil {
		s.Run.Seed, s.Run.Dice = 0, 0
	}
	return struct {
		Save  save
		Weeks []board.Result
	}{s, table.Results(r)}
}

func (game) Check(r store.Reader) error {
	return games.CheckSaves(r, saveName, func(s *save) error {
		if s.Run == nil {
			return nil
		}
		return s.Run.Check()
	})
}

func (game) Forget(w games.World) error {
	table.Forget(w)
	return nil
}
