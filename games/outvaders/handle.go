package outvaders

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

func (game) Handle(w games.World, c games.Command) (games.Outcome, error) {
	return saves.Handle(w, c, (*save).handle)
}

func (s *save) handle(w games.World, c games.Command) (games.Outcome, error) {
	var err error
	switch {
	case (c.Verb == launch || c.Verb == compete) && s.contest == nil:
		err = s.start(w, c)
	case c.Verb == muster && s.contest == nil:
		return games.Show("squadrons"), s.chooseSquadron(rules.Squadron(c.Args.At(0)))
	case c.Verb == publish && s.Run != nil && s.Run.Over():
		return share.Post(w, s.result(w)), nil
	case !s.flying():
		err = rules.ErrNotNow
	case c.Late && c.Verb == fight && s.Run.Phase == rules.Fighting && surprises(&s.Run.Battle, c.Args):
		return games.Outcome{}, ui.RefuseLate(games.Place{})
	case c.Verb == pick:
		return games.Show("equip", c.Args.At(0)), explain(s.Run.CanBuy(rules.Item(c.Args.At(0))))
	default:
		err = s.fly(w, c)
	}
	if err != nil {
		return games.Outcome{}, explain(err)
	}
	return games.Outcome{NewScene: c.Verb != fight || s.Run.Phase != rules.Fighting}, nil
}

func (s *save) fly(w games.World, c games.Command) error {
	fighting := s.Run.Phase == rules.Fighting
	if err := play(s.Run, c); err != nil {
		return err
	}
	if fighting && len(s.Run.Battle.Wings[rules.Theirs]) == 0 {
		w.Emit(games.Event{Name: "outvaders.battle", Player: w.Player(), Amount: 1})
	}
	if s.contest != nil {
		s.contest.Report(w, s.Run.Score(), s.Run.Over())
	}
	if s.Run.Over() {
		s.finish(w)
	}
	return nil
}

func play(r *rules.Run, c games.Command) error {
	first, second := c.Args.At(0), c.Args.At(1)
	shipSlot := rules.ShipSlot{Ship: second, Slot: c.Args.At(2)}
	switch c.Verb {
	case jump:
		return r.Jump(first)
	case lead:
		return r.Lead(first)
	case engage:
		return r.Engage()
	case fight:
		return r.Fight(rules.Move{Act: rules.Act(first), Target: second})
	case auto:
		return r.Auto()
	case fit:
		return r.Fit(rules.Item(first), shipSlot)
	case scrap:
		return r.ScrapGift()
	case buy:
		return r.Buy(rules.Item(first), shipSlot, rules.Kind(second))
	case undock:
		return r.Undock()
	case decide:
		return r.Decide(first)
	case abandon:
		return r.Abandon()
	}
	return rules.ErrNotNow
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

func (s *save) start(w games.World, c games.Command) error {
	next := course{dice.Dice(w.Seed()), rules.Standard(c.Args.At(0))}
	next.terms.Squadron = s.Squadron
	s.Week, s.Ranked, s.Late, s.Record = 0, false, false, false
	if c.Verb == compete {
		s.Week = table.Week(w)
		next = courseOf(w, s.Week)
		variedFrom.Put(w, firstVaried(w))
		if games.Week(c.Args.At(0)) != s.Week {
			return games.RefuseAt(games.At("top"), games.T("outvaders.newweek"))
		}
		s.Ranked, s.Attempted = !s.attempted(w), s.Week
		attempts(s.Week).Set(w, w.Player(), 1)
	}
	if s.flying() || !next.terms.Valid() || next.terms.Sector > s.openSectors() {
		return rules.ErrNotNow
	}
	s.Run = rules.NewRun(next.chart, dice.Dice(w.Seed()), next.terms)
	return nil
}

func (s *save) finish(w games.World) {
	score := s.Run.Score()
	s.Record, s.Best = score > s.Best, max(score, s.Best)
	if s.Run.Phase == rules.Won {
		s.Wins = s.wins() + 1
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
