package slash

import (
	"errors"
	"fmt"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/weekly"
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
	if s := saveOf(w.Player()).Value(w); s.running() || s.Training != nil {
		s.Run, s.Training = nil, nil
		saveOf(w.Player()).Put(w, s)
	}
	return nil
}

type export struct {
	Save  save
	Weeks []weekly.Result
}

func (game) Export(r games.Reader) any {
	if s, found := saveOf(r.Player()).Get(r); found {
		if s.Unplayed = nil; s.Run != nil {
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

func (game) Check(r store.Reader) (faults error) {
	store.Walk(r, "player/", func(entry store.Entry) bool {
		if strings.Count(entry.Key, "/") == 2 && strings.HasSuffix(entry.Key, "/"+saveName) {
			s, _ := games.Record[save](entry.Key).Decode(r, entry.Value)
			if err := s.check(); err != nil {
				faults = errors.Join(faults, fmt.Errorf("%s: %w", entry.Key, err))
			}
		}
		return true
	})
	return faults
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
