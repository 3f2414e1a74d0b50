// Package outvaders is Super Space Outvaders ZX: a wing of ships jumps from
// beacon to beacon to the gate out of a hostile sector.
package outvaders

import (
	"context"
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/games/outvaders/internal/sim"
)

const (
	launch  games.Verb = "launch" // sector
	compete games.Verb = "weekly" // week
	jump    games.Verb = "jump"   // beacon
	lead    games.Verb = "lead"   // ship
	engage  games.Verb = "engage"
	fight   games.Verb = "fight" // act, target, line-up
	auto    games.Verb = "auto"
	fit     games.Verb = "fit" // item, ship, slot
	scrap   games.Verb = "scrap"
	buy     games.Verb = "buy"  // item, ship, slot; or NEW, kind
	pick    games.Verb = "pick" // item; opens the choice of a ship, if the item can be bought
	undock  games.Verb = "undock"
	decide  games.Verb = "decide" // option
	abandon games.Verb = "abandon"
	muster  games.Verb = "muster" // squadron
	publish games.Verb = "share"

	// simulatedRuns for each habit take about 15 seconds on two cores. No rule was tuned to simulatedSeed.
	simulatedRuns, simulatedSeed = 240, 2028
)

// A save is all that a player has in this game.
type save struct {
	Run *rules.Run `cbor:",omitempty"`
	// Week is set on a run through the weekly sector, and Ranked if it is the first attempt.
	Week   games.Week `cbor:",omitempty"`
	Ranked bool       `cbor:",omitempty"`
	// Late tells that the ranked attempt ended after its week.
	Late bool `cbor:",omitempty"`
	// Attempted is the last week whose ranked attempt was started.
	Attempted games.Week `cbor:",omitempty"`
	Best      int        `cbor:",omitempty"`
	// Record tells that the ended run set Best.
	Record bool `cbor:",omitempty"`
	// Cleared is the hardest sector won.
	Cleared int `cbor:",omitempty"`
	Wins    int `cbor:",omitempty"`
	// Squadron is the wing that the next ordinary run starts with.
	Squadron rules.Squadron `cbor:",omitempty"`

	// contest is set on a save that stands in for an attempt, and is never stored.
	contest *raceEntry
}

const saveName = "outvaders"

func saveOf(p games.PlayerID) games.Record[save] { return games.Record[save](p.Key(saveName)) }

func (s save) flying() bool { return s.Run != nil && !s.Run.Over() }

func (s save) openSectors() int { return min(s.Cleared+1, rules.Sectors) }

type game struct{}

// New returns the game.
func New() games.Game { return game{} }

func (game) Info() games.Info {
	return games.Info{
		Name: "outvaders", Title: games.T("outvaders.title"), Pitch: games.T("outvaders.pitch"),
		Entries: []games.Entry{{Command: "outvaders", About: games.T("outvaders.about")}},
		Help:    "help", Top: "top", Colour: 0x6C5CE7,
		Banner:   games.Picture{Key: "outvaders", Paint: art.Banner},
		Schedule: board.WeeklySchedule(),
	}
}

func (game) Handle(w games.World, c games.Command) (games.Outcome, error) {
	if race.Commands(c) {
		return races.Handle(w, c, func(e *raceEntry, c games.Command) (games.Outcome, error) { return racing(e).handle(w, c) })
	}
	s := saveOf(w.Player()).Value(w)
	outcome, err := s.handle(w, c)
	if err == nil {
		saveOf(w.Player()).Put(w, s)
	}
	return outcome, err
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

func (game) View(r games.Reader, at games.Place) (games.Screen, error) {
	if race.Shows(at) {
		return races.View(r, at, func(e *raceEntry, at games.Place) (games.Screen, error) { return racing(e).view(r, at) })
	}
	return saveOf(r.Player()).Value(r).view(r, at)
}

func (s save) view(r games.Reader, at games.Place) (games.Screen, error) {
	run := flightOf(r, s.Run)
	switch {
	case at.Name == "help":
		return helpScreen(at.Args.At(0))
	case s.contest != nil && (at.Name == "top" || at.Name == "hangar" || at.Name == "squadrons"):
	case at.Name == "top":
		return topScreen(r, s, at), nil
	case at.Name == "squadrons":
		return squadronsScreen(r, s), nil
	case at.Name == "hangar", at.Name == "" && s.Run == nil:
		return hangarScreen(r, s), nil
	case at.Name == "" && s.Run.Over():
		return endScreen(r, s, run), nil
	case !s.flying():
	case at.Name == "":
		return phaseScreen(r, s, run), nil
	case at.Name == "wing":
		return wingScreen(s, run), nil
	case at.Name == "quit":
		return quitScreen(s), nil
	case at.Name == "equip":
		return equipScreen(run, rules.Item(at.Args.At(0)))
	case at.Name == "swap":
		return swapScreen(run, rules.Item(at.Args.At(0)), at.Args.At(1))
	}
	return games.Screen{}, games.ErrOutdated
}

func phaseScreen(r games.Reader, s save, run flight) (screen games.Screen) {
	switch run.Phase {
	case rules.Briefing:
		screen = briefingScreen(run)
	case rules.Fighting:
		screen = battleScreen(run)
	case rules.Fitting:
		screen = giftScreen(run)
	case rules.Docked:
		screen = stationScreen(run)
	case rules.Deciding:
		screen = eventScreen(run)
	default:
		screen = chartScreen(s, run, table.Week(r))
	}
	screen.Row(games.Go(games.T("outvaders.button.wing"), games.At("wing")), ui.Help(), ui.Menu())
	return screen
}

func (game) Status(r games.Reader) []games.Text {
	if s := saveOf(r.Player()).Value(r); s.flying() {
		return []games.Text{games.T("outvaders.status").N("at", len(s.Run.Route)).N("of", rules.Columns)}
	}
	return nil
}

func (game) Simulate(ctx context.Context) ([]games.Figure, error) {
	return sim.Figures(ctx, simulatedRuns, simulatedSeed)
}
