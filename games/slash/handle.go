package slash

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/rules"
)

// newScene is the outcome of every command but a move within a fight.
var newScene = games.Outcome{NewScene: true}

func (s *save) begin(w games.World, _ games.Command, _ args.None) (games.Outcome, error) {
	if s.running() {
		return games.Outcome{}, games.ErrOutdated
	}
	if s.Unplayed == nil {
		s.Unplayed = &rules.Seeds{Rooms: dice.Dice(w.Seed()), Dice: dice.Dice(w.Seed())}
	}
	s.Run, s.Week, s.Training, s.Unplayed = rules.NewRun(*s.Unplayed), 0, nil, nil
	return newScene, nil
}

func (s *save) train(games.World, games.Command, args.None) (games.Outcome, error) {
	s.Training = rules.NewTraining()
	return newScene, nil
}

// leave leaves the training room.
func (s *save) leave(games.World, games.Command, args.None) (games.Outcome, error) {
	s.Training = nil
	return newScene, nil
}

func (s *save) act(w games.World, c games.Command, in rules.Input) (games.Outcome, error) {
	if !s.fighting() {
		return games.Outcome{}, games.ErrOutdated
	}
	if c.Late && s.hurts(in) {
		return games.Outcome{}, ui.RefuseLate(games.Place{})
	}
	play := s.beat
	if s.Training != nil {
		play = s.playTraining
	}
	if err := play(w, in); err != nil {
		return games.Outcome{}, s.explain(err)
	}
	s.report(w)
	return games.Outcome{NewScene: !s.fighting()}, nil
}

func (s *save) take(_ games.World, _ games.Command, choice int) (games.Outcome, error) {
	if !s.running() || s.Run.Choose(choice) != nil {
		return games.Outcome{}, games.ErrOutdated
	}
	return newScene, nil
}

func (s *save) abandon(w games.World, _ games.Command, _ args.None) (games.Outcome, error) {
	if !s.running() {
		return games.Outcome{}, games.ErrOutdated
	}
	s.Run.Abandon()
	s.finish(w)
	s.report(w)
	return newScene, nil
}

func (s *save) publish(w games.World, _ games.Command, _ args.None) (games.Outcome, error) {
	if s.Run == nil || !s.Run.Over() {
		return games.Outcome{}, games.ErrOutdated
	}
	return share.Post(w, s.result(w)), nil
}

// report tells an attempt's contest the score.
func (s *save) report(w games.World) {
	if s.contest != nil {
		s.contest.Report(w, s.Run.Fight.Style.Score, s.Run.Over())
	}
}

func (s *save) fighting() bool {
	return s.Training != nil || s.Run != nil && s.Run.Phase == rules.Fighting
}

// hurts reports whether an input's button warns that the fighter will be hurt.
func (s *save) hurts(in rules.Input) bool {
	beat, err := s.fight().Preview(in)
	return err == nil && beat.Hurt > 0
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
	if s.Learnt == before {
		return nil
	}
	emit(w, "slash.learnt", s.Learnt.Count())
	if s.Learnt.Count() == len(rules.Combos) {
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
		if s.Run.Room > 0 {
			emit(w, "slash.deeper", s.Run.Room+1)
		}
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
	if why := refusal(&s.fight().Fighter, err); !why.IsZero() {
		return games.Refuse(why)
	}
	return games.ErrOutdated
}

// refusal words why the rules refuse a move. It is nothing for a move that no button offers.
func refusal(p *rules.Fighter, err error) games.Text {
	var low rules.LowCharge
	switch {
	case errors.As(err, &low):
		return games.T("slash.refuse.charge").N("needed", int(low)).N("level", p.Level())
	case errors.Is(err, rules.ErrStuck):
		return games.T("slash.refuse.stuck")
	case errors.Is(err, rules.ErrWall):
		return games.T("slash.refuse.wall")
	case errors.Is(err, rules.ErrOccupied):
		return games.T("slash.refuse.occupied")
	case errors.Is(err, rules.ErrInAir):
		return games.T("slash.refuse.air")
	case errors.Is(err, rules.ErrNoTarget):
		return games.T("slash.refuse.target").N("reach", rules.ParryReach)
	case errors.Is(err, rules.ErrRecovering):
		return games.T("slash.refuse.recovering").N("beats", int(p.Recovering))
	case errors.Is(err, rules.ErrWinded):
		return games.T("slash.refuse.winded").N("beats", int(p.Winded))
	}
	return games.Text{}
}
