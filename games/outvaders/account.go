package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/store"
)

func (game) Abort(w games.World) error {
	if s := saveOf(w.Player()).Value(w); s.flying() {
		s.Run = nil
		saveOf(w.Player()).Put(w, s)
	}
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
