package slash

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/rules"
)

func (game) Handle(w games.World, c games.Command) (games.Outcome, error) {
	return saves.Handle(w, c, (*save).handle)
}

func (s *save) handle(w games.World, c games.Command) (games.Outcome, error) {
	if c.Verb == publish && s.Run != nil && s.Run.Over() {
		return share.Post(w, s.result(w)), nil
	}
	if c.Late && c.Verb == act && s.hurts(rules.Input(c.Args.At(0))) {
		return games.Outcome{}, ui.RefuseLate(games.Place{})
	}
	if err := s.play(w, c); err != nil {
		return games.Outcome{}, s.explain(err)
	}
	if s.contest != nil {
		s.contest.Report(w, s.Run.Fight.Style.Score, s.Run.Over())
	}
	return games.Outcome{NewScene: c.Verb != act || !s.fighting()}, nil
}

func (s *save) fighting() bool {
	return s.Training != nil || s.Run != nil && s.Run.Phase == rules.Fighting
}

// hurts reports whether an input's button warns that the fighter will be hurt.
func (s *save) hurts(in rules.Input) bool {
	if !s.fighting() {
		return false
	}
	beat, err := s.fight().Preview(in)
	return err == nil && beat.Hurt > 0
}

func (s *save) play(w games.World, c games.Command) error {
	switch {
	case s.contest != nil && c.Verb != act && c.Verb != take && c.Verb != abandon:
		return rules.ErrNotNow
	case c.Verb == train:
		s.Training = rules.NewTraining()
	case c.Verb == leave:
		s.Training = nil
	case c.Verb == act && s.Training != nil:
		return s.playTraining(w, rules.Input(c.Args.At(0)))
	case !s.running() && c.Verb == begin:
		s.begin(w)
	case !s.running() && c.Verb == compete:
		s.compete(w)
	case s.running() && c.Verb == act:
		return s.beat(w, rules.Input(c.Args.At(0)))
	case s.running() && c.Verb == take:
		return s.Run.Choose(c.Args.At(0))
	case s.running() && c.Verb == abandon:
		s.Run.Abandon()
		s.finish(w)
	default:
		return rules.ErrNotNow
	}
	return nil
}

func (s *save) begin(w games.World) {
	if s.Unplayed == nil {
		s.Unplayed = &rules.Seeds{Rooms: dice.Dice(w.Seed()), Dice: dice.Dice(w.Seed())}
	}
	s.Run, s.Week, s.Training, s.Unplayed = rules.NewRun(*s.Unplayed), 0, nil, nil
}

func emit(w games.World, name string, amount int) {
	w.Emit(games.Event{Name: name, Player: w.Player(), Amount: amount})
}

func (s *save) playTraining(w games.World, in rules.Input) error {
	if err := s.Training.Train(in); err != nil {
		return err
	}
	before := s.Learnt
	s.Learnt.Tick(&s.Training.Last)
	if s.Learnt != before && s.Learnt.Count() == len(rules.Combos) {
		emit(w, "slash.master", 1)
	}
	return nil
}

func (s *save) beat(w games.World, in rules.Input) error {
	if err := s.Run.Play(in); err != nil {
		return err
	}
	for _, kills := range s.Run.Fight.Last.BlastKills {
		if kills > 0 {
			emit(w, "slash.blast", int(kills))
		}
	}
	if s.Run.Phase == rules.Choosing || s.Run.Phase == rules.Won {
		emit(w, "slash.room", 1)
	}
	if s.Run.Over() {
		s.finish(w)
	}
	return nil
}

func (s *save) finish(w games.World) {
	score := s.Run.Fight.Style.Score
	s.Record, s.Best, s.Training = score > s.Best, max(score, s.Best), nil
	if s.Run.Phase == rules.Abandoned && s.Week == 0 {
		s.Unplayed = new(s.Run.Seeds)
	}
	// A run is not entered if its week has closed.
	s.Ranked = s.Week == table.Week(w)
	if s.Ranked {
		if best, _ := table.Score(w, w.Player()); score > best {
			table.Enter(w, w.Player(), score)
			games.WeekScore(w, table.Name, w.Player(), score)
		}
	}
	if s.Run.Phase != rules.Abandoned {
		emit(w, "slash.finished", 1)
	}
	if score > 0 || s.Run.Phase != rules.Abandoned {
		emit(w, "slash.run", score)
	}
	if s.Run.Phase == rules.Won {
		s.Wins++
		emit(w, "slash.won", 1)
	}
}

// fight returns the fight that the player's moves go to. There must be one.
func (s *save) fight() *rules.Fight {
	if s.Training != nil {
		return s.Training
	}
	return &s.Run.Fight
}

// explain turns the rules' refusals into the engine's.
func (s *save) explain(err error) error {
	var low rules.LowCharge
	switch {
	case errors.As(err, &low):
		return games.Refuse(games.T("slash.refuse.charge").N("needed", int(low)).N("level", s.fight().Fighter.Level()))
	case errors.Is(err, rules.ErrStuck):
		return games.Refuse(games.T("slash.refuse.stuck"))
	case errors.Is(err, rules.ErrWall):
		return games.Refuse(games.T("slash.refuse.wall"))
	case errors.Is(err, rules.ErrOccupied):
		return games.Refuse(games.T("slash.refuse.occupied"))
	case errors.Is(err, rules.ErrInAir):
		return games.Refuse(games.T("slash.refuse.air"))
	case errors.Is(err, rules.ErrNoTarget):
		return games.Refuse(games.T("slash.refuse.target").N("reach", rules.ParryReach))
	case errors.Is(err, rules.ErrRecovering):
		return games.Refuse(games.T("slash.refuse.recovering").N("beats", int(s.fight().Fighter.Recovering)))
	case errors.Is(err, rules.ErrWinded):
		return games.Refuse(games.T("slash.refuse.winded").N("beats", int(s.fight().Fighter.Winded)))
	}
	return games.ErrOutdated
}
