package outvaders

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

// fly makes a move of the run that is under way, and reports what came of it.
func (s *save) fly(w games.World, play func(*rules.Run) error) error {
	if !s.flying() {
		return games.ErrOutdated
	}
	before := progressOf(s.Run)
	if err := play(s.Run); err != nil {
		return explain(err)
	}
	before.emitSince(w, s.Run)
	if s.contest != nil {
		s.contest.Report(w, s.Run.Score(), s.Run.Over())
	}
	if s.Run.Over() {
		s.finish(w)
		return paySalvage(w, s.Run.Score())
	}
	return nil
}

// A progress is where a run stood before a move.
type progress struct {
	phase       rules.Phase
	jumps, foes int
	credits     rules.Credits
}

func progressOf(r *rules.Run) progress {
	return progress{r.Phase, len(r.Route), len(r.Battle.Wings[rules.Theirs]), r.Credits}
}

// emitSince emits the events of the move that has brought a run to where it is now.
func (before progress) emitSince(w games.World, r *rules.Run) {
	emit := func(name string, amount int) { w.Emit(games.Event{Name: name, Player: w.Player(), Amount: amount}) }
	switch now := progressOf(r); {
	case now.jumps > before.jumps:
		emit("outvaders.jump", now.jumps)
	case before.phase == rules.Docked && now.credits < before.credits:
		emit("outvaders.bought", 1)
	case before.phase == rules.Deciding && !r.Over():
		emit("outvaders.signal", 1)
	case before.phase == rules.Fighting:
		for range before.foes - now.foes {
			emit("outvaders.kill", 1)
		}
		if now.foes == 0 {
			emit("outvaders.battle", 1)
		}
	}
}

// fight plays a turn. A whole battle is one scene, so that fast taps all count.
func (s *save) fight(w games.World, c games.Command, a fightArgs) (games.Outcome, error) {
	if c.Late && s.flying() && s.Run.Phase == rules.Fighting && surprises(&s.Run.Battle, a) {
		return games.Outcome{}, ui.RefuseLate(solo.Current.At())
	}
	if err := s.fly(w, func(r *rules.Run) error { return r.Fight(a.Move) }); err != nil {
		return games.Outcome{}, err
	}
	return games.Outcome{NewScene: s.Run.Phase != rules.Fighting}, nil
}

func (s *save) pick(_ games.World, _ games.Command, item rules.Item) (games.Outcome, error) {
	if !s.flying() {
		return games.Outcome{}, games.ErrOutdated
	}
	return equipPlace.Show(item), explain(s.Run.CanBuy(item))
}

func (s *save) publish(w games.World, _ games.Command, _ args.None) (games.Outcome, error) {
	if s.Run == nil || !s.Run.Over() {
		return games.Outcome{}, games.ErrOutdated
	}
	return share.Post(w, s.result(w)), nil
}

// explain turns the rules' refusals into the engine's.
func explain(err error) error {
	var short rules.Shortfall
	switch {
	case errors.As(err, &short):
		return games.Refuse(games.T("outvaders.refuse.credits").N("missing", int(short.Missing)))
	case errors.Is(err, rules.ErrRisky):
		return games.Refuse(games.T("outvaders.battle.danger"))
	case errors.Is(err, rules.ErrWhole):
		return games.Refuse(games.T("outvaders.refuse.whole"))
	case errors.Is(err, rules.ErrFull):
		return games.Refuse(games.T("outvaders.refuse.full").N("max", rules.MaxShips))
	case errors.Is(err, rules.ErrFitted):
		return games.Refuse(games.T("outvaders.gift.useless"))
	case errors.Is(err, rules.ErrNotNow):
		return games.ErrOutdated
	}
	return err
}

func (s *save) launch(w games.World, _ games.Command, sector int) (games.Outcome, error) {
	s.Week, s.Ranked = 0, false
	return s.start(w, course{dice.Dice(w.Seed()), rules.Terms{Sector: sector, Squadron: s.Squadron}})
}

func (s *save) compete(w games.World, _ games.Command, week games.Week) (games.Outcome, error) {
	if week != table.Week(w) {
		return games.Outcome{}, games.RefuseAt(solo.Top.At(solo.TopArgs{}), games.T("outvaders.newweek"))
	}
	s.Week, s.Ranked, s.Attempted = week, !s.attempted(w), week
	attempts(week).Set(w, w.Player(), 1)
	return s.start(w, courseOf(w, week))
}

func (s *save) start(w games.World, next course) (games.Outcome, error) {
	if s.flying() || !next.terms.Valid() || next.terms.Sector > s.openSectors() {
		return games.Outcome{}, games.ErrOutdated
	}
	s.Run, s.Late, s.Record = rules.NewRun(next.chart, dice.Dice(w.Seed()), next.terms), false, false
	return games.Outcome{NewScene: true}, nil
}

func (s *save) finish(w games.World) {
	score := s.Run.Score()
	s.Record, s.Best = score > s.Best, max(score, s.Best)
	if s.Run.Phase == rules.Won {
		s.Wins++
		s.Cleared = max(s.Cleared, s.Run.Sector)
		w.Emit(games.Event{Name: "outvaders.won", Player: w.Player(), Amount: s.Run.Sector})
	}
	// A run is not entered if its week has closed, or if it scored nothing.
	s.Late = s.Ranked && s.Week != table.Week(w)
	s.Ranked = s.Ranked && !s.Late
	if s.Ranked && score > 0 {
		table.Enter(w, w.Player(), score)
		games.WeekScore(w, table.Name, w.Player(), score)
	}
}
