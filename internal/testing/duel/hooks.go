package duel

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

const prize = games.Record[int]("duel/prize")

// Status implements games.Reminder.
func (Game) Status(r games.Reader) []games.Text {
	if steps := stepsOf(r.Player()).Value(r); steps > 0 {
		return []games.Text{games.T("duel.status").N("steps", steps)}
	}
	return nil
}

// Abort implements games.Aborter.
func (Game) Abort(w games.World) error {
	stepsOf(w.Player()).Delete(w)
	return nil
}

// Export implements games.Exporter.
func (Game) Export(r games.Reader) any { return struct{ Steps int }{stepsOf(r.Player()).Value(r)} }

// Tools implements games.Managed, with one tool of each kind.
func (Game) Tools() []games.Tool {
	set := func(w games.World, amount int) games.Text {
		prize.Put(w, amount)
		return games.T("duel.prize").N("prize", amount)
	}
	return []games.Tool{
		{
			Name: "prize", Label: games.Sym("prize"), Looks: true,
			Use: func(w games.World, _ string) (games.Text, error) { return set(w, prize.Value(w)), nil },
		},
		{Name: "wipe", Label: games.Sym("wipe"), Use: func(w games.World, _ string) (games.Text, error) { return set(w, 0), nil }},
		{Name: "raise", Label: games.Sym("raise"), Question: games.T("duel.question"),
			Use: func(w games.World, words string) (games.Text, error) {
				amount, err := typed.Amount(words, 0, Allowance)
				return set(w, prize.Value(w)+amount), err
			}},
	}
}

// Records implements games.RecordOwner.
func (Game) Records() []games.Claim {
	return []games.Claim{
		games.Holds[[]time.Time](string(Sundays)), games.Holds[int](string(prize)),
		games.Holds[match]("duel/*"), games.Holds[int]("player/*/duel/steps"),
	}
}
