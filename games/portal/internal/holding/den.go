package holding

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// pitGame is played in the Den's pit, and pitEvent carries a run's score.
const pitGame, pitEvent = "slash", "slash.run"

// pitBoost is declared by the game of the pit.
var pitBoost = games.Boost{Name: "pit", Label: games.T("slash.pit.boost")}

var jobIDs = []string{"lookout", "debts", "caravan"}

func jobText(kind int) games.Text { return games.T("portal.den.job." + jobIDs[kind]) }

func jobTimerOf(p games.PlayerID) string { return "job/" + p.String() }

// jobUnderWay tells when a job ends, or nothing for none.
func jobUnderWay(job *state.Job) games.Text {
	if job == nil {
		return games.Text{}
	}
	return games.T("portal.menu.busy").With("job", jobText(job.Kind)).With("in", games.Countdown(job.Ends))
}

func denScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	screen.Say(games.T("portal.den.title").N("authority", base.Stock[rules.Authority]))
	table := display.NewTable("job", "authority", "coins", "risk")
	for kind, job := range economy.Jobs {
		job = job.Safer(state.JobBoost.Percent(base.Reader))
		authority := base.Respect(job.Authority)
		table.Add(jobText(kind), games.Num(authority), games.Num(int(job.Pay)), display.Percent(job.RiskPercent))
		terms := games.T("portal.den.terms").With("job", jobText(kind))
		screen.Say(games.Unpictured(terms.N("authority", authority).N("pay", int(job.Pay)).N("risk", job.RiskPercent)))
		take := route.TakeJob.Do(games.Join(" · ", jobText(kind), games.Span(job.Takes)), route.JobArgs{Job: kind})
		screen.Row(take.OffIf(base.Save.Job != nil, games.Text{}))
	}
	screen.Say(state.JobBoost.Line(base.Reader), games.Bold(jobUnderWay(base.Save.Job)))
	for size, portal := range rules.Portals {
		if authority := base.Stock[rules.Authority]; !base.Leads(rules.Size(size)) {
			portalText := games.T("portal.work.portal").With("size", display.Size(rules.Size(size)))
			screen.FieldRow(games.Labelled(portalText, display.Gauge(authority, portal.Authority)))
			break
		}
	}
	screen.Say(games.T("portal.den.pit").N("paid", base.Respect(base.Today.Pit)).N("cap", base.Respect(economy.PitCap)))
	screen.Say(pitBoost.Line(base.Reader))
	screen.Picture = table.Under(games.Picture{Alt: games.T("portal.den.alt"), Paint: art.Den})
	screen.Row(games.Go(games.T("portal.button.pit"), games.Place{Game: pitGame}))
	screen.Row(ui.Back(route.Home.At(route.Own)), ui.Menu())
	return screen, nil
}

func startJob(a *state.Action, in route.JobArgs) (games.Outcome, error) {
	kind := in.Job
	if kind < 0 || kind >= len(economy.Jobs) {
		return games.Outcome{}, games.ErrOutdated
	}
	if job := a.Save().Job; job != nil {
		return games.Outcome{}, games.Refuse(jobUnderWay(job))
	}
	taken := &state.Job{Kind: kind, Ends: a.Now().Add(economy.Jobs[kind].Takes), Dice: dice.Dice(a.Seed())}
	a.UpdateSave(func(s *state.Save) { s.Job, s.Habit = taken, kind+1 })
	a.Set(jobTimer.Timer(jobTimerOf(a.Player()), a.Player(), taken.Ends))
	state.Emit(a, a.Player(), "job", 1)
	if in.StayHome {
		toast := games.T("portal.den.taken").With("job", jobText(kind)).With("left", games.Span(economy.Jobs[kind].Takes))
		return games.Outcome{Place: route.Home.At(route.Own), Toast: toast}, nil
	}
	return route.Den.Show(), nil
}

func finishJob(w games.World, p games.PlayerID) error {
	done := state.SaveOf(p).Value(w).Job
	if done == nil {
		return nil
	}
	state.UpdateSave(w, p, func(s *state.Save) { s.Job = nil })
	base, news := state.ReadBase(w, state.Owner(p)), games.T("portal.den.failed")
	job := economy.Jobs[done.Kind]
	luck, _ := state.JobBoost.At(w, done.Ends.Add(-job.Takes)) // as it was shown when the job was taken
	paid := base.FinishJob(job.Safer(luck), done.Dice.Below(100))
	if paid != (rules.Goods{}) {
		news = games.T("portal.den.paid").With("goods", display.Goods(paid, display.LineKinds))
	}
	w.Notify(p, games.Notice{
		Kind: games.GoodsNotice, Text: news.With("job", jobText(done.Kind)), Label: games.T("portal.button.den"), Place: route.Den.At(),
	})
	return base.Store(w, jobText(done.Kind))
}

// PayForPit pays authority for the day's best run in the pit, and ignores other events.
func PayForPit(w games.World, e games.Event) error {
	if e.Name != pitEvent {
		return nil
	}
	base := state.ReadBase(w, state.Owner(e.Player))
	authority := base.Pit(e.Amount)
	if authority == 0 {
		return nil
	}
	raised := pitBoost.Raise(w, authority)
	base.Gain(rules.Of(rules.Authority, raised-authority))
	if state.SaveOf(e.Player).Value(w).Stage == state.Settled {
		cheer := games.T("portal.den.cheer").N("n", raised)
		w.Notify(e.Player, games.Notice{
			Kind: games.GoodsNotice, Text: cheer, Label: games.T("portal.button.den"), Place: route.Den.At(),
		})
	}
	return base.Store(w, games.T("portal.why.pit"))
}

// CancelJob stops the timer of a player's job for the Den.
func CancelJob(w games.World, p games.PlayerID) { w.Cancel(jobTimerOf(p)) }
