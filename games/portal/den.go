package portal

import (
	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
)

// pitGame is played in the Den's pit, and pitEvent carries a run's score.
const pitGame, pitEvent = "slash", "slash.run"

var jobIDs = []string{"lookout", "debts", "caravan"}

func jobText(kind int) games.Text { return games.T("portal.den.job." + jobIDs[kind]) }

func jobTimerOf(p games.PlayerID) string { return "job/" + p.String() }

func denScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(games.T("portal.den.title").N("authority", h.Stock[rules.Authority]), games.Gap())
	if job := h.save.Job; job != nil {
		screen.Say(games.T("portal.den.busy").With("job", jobText(job.Kind)).With("left", games.Span(job.Ends.Sub(h.r.Now()))))
	} else {
		for kind, job := range rules.Jobs {
			screen.Say(games.T("portal.den.terms").With("job", jobText(kind)).N("authority", h.Respect(job.Authority)).N("pay", int(job.Pay)).N("risk", job.RiskPercent))
			screen.Row(games.Do(games.Join(" · ", jobText(kind), games.Span(job.Takes)), takeJob, kind))
		}
	}
	screen.Say(games.Gap(), games.T("portal.den.pit").N("paid", h.Respect(h.Today.Pit)).N("cap", h.Respect(rules.PitCap)))
	screen.Picture = games.Picture{Key: "portal/den", Paint: art.Den}
	screen.Row(games.Go(games.T("portal.button.pit"), games.Place{Game: pitGame}))
	screen.Row(ui.Back(ownSide.at("home")), ui.Menu())
	return screen, nil
}

func startJob(a *action) (games.Outcome, error) {
	kind := a.Args.At(0)
	if a.save.Job != nil || kind < 0 || kind >= len(rules.Jobs) {
		return games.Outcome{}, games.ErrOutdated
	}
	a.save.Job = &job{kind, a.Now().Add(rules.Jobs[kind].Takes), dice.Dice(a.Seed())}
	a.Set(games.Timer{Name: jobTimerOf(a.Player()), Verb: jobTimer, Args: games.Args{int(a.Player())}, At: a.save.Job.Ends})
	if a.save.Habit = kind + 1; a.Args.At(1) == 1 {
		taken := games.T("portal.den.taken").With("job", jobText(kind)).With("left", games.Span(rules.Jobs[kind].Takes))
		return games.Outcome{Place: ownSide.at("home"), Toast: taken}, nil
	}
	return games.Show("den"), nil
}

func finishJob(w games.World, p games.PlayerID) error {
	done := saveOf(p).Value(w).Job
	if done == nil {
		return nil
	}
	amend(w, p, func(s *save) { s.Job = nil })
	h, news := read(w, owner(p)), games.T("portal.den.failed")
	if paid := h.FinishJob(rules.Jobs[done.Kind], done.Dice.Below(100)); paid != (rules.Goods{}) {
		news = games.T("portal.den.paid").With("goods", goodsText(paid, billKinds))
	}
	w.Notify(p, games.Notice{Kind: games.GoodsNotice, Text: news.With("job", jobText(done.Kind)), Label: games.T("portal.button.den"), Place: games.At("den")})
	return h.store(w, jobText(done.Kind))
}

// Hear pays authority for the day's best run in the pit.
func (game) Hear(w games.World, e games.Event) error {
	if e.Name != pitEvent {
		return nil
	}
	h := read(w, owner(e.Player))
	authority := h.Pit(e.Amount)
	if authority == 0 {
		return nil
	}
	if saveOf(e.Player).Value(w).Stage == settled {
		w.Notify(e.Player, games.Notice{
			Kind: games.GoodsNotice, Text: games.T("portal.den.cheer").N("n", authority), Label: games.T("portal.button.den"), Place: games.At("den"),
		})
	}
	return h.store(w, games.T("portal.why.pit"))
}
