package storm

import (
	"image"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/tournament"
)

// The screen tells how long a storm has left at its start, and from so many moves or minutes before its end.
const fewMoves, littleTime = 30, 10 * time.Minute

// Name returns a player's name, short enough for a list.
func Name(p games.PlayerID) games.Text { return games.Clip(games.Who(p), display.NameUnits) }

// TierName names a tier of the Tower's garrison.
func TierName(tier fort.Tier) games.Text { return tournament.RivalText(int(tier)) }

// Result words a score with the seals that it breaks.
func Result(score int) games.Text {
	return games.T("portal.storm.result").N("score", score).N("seals", fort.Seals(score))
}

func (a Aim) name() games.Text {
	switch a.Purpose {
	case Proving:
		return games.T("portal.storm.aim.own")
	case Visiting:
		return games.T("portal.storm.aim.player").With("name", Name(a.Builder))
	case Practising:
		return games.T("portal.storm.aim.tower").With("tier", TierName(a.Tier))
	default:
		return games.T("portal.storm.aim.war").N("n", a.Fort+1)
	}
}

func timeLeft(r games.Reader, s *Storm) games.Text {
	ends, _ := r.Due(clockName(r.Player()))
	return games.T("portal.storm.clock").With("in", games.Countdown(ends)).N("moves", fort.MostMoves-len(s.Tape.Moves))
}

func playScreen(r games.Reader, s *Storm) games.Screen {
	screen := raid.StormScreen(s.Raid)
	if s.Raid.Fight == nil {
		screen.Title = games.Join(" · ", s.Aim.name(), games.T("portal.storm.points").N("n", s.Tape.Score))
	}
	moves := len(s.Tape.Moves)
	if moves == 0 {
		screen.Say(games.T("portal.storm.task"))
	}
	if ends, _ := r.Due(clockName(r.Player())); moves == 0 || moves >= fort.MostMoves-fewMoves || ends.Sub(r.Now()) <= littleTime {
		screen.Say(timeLeft(r, s))
	}
	return screen
}

func giveUpScreen(r games.Reader, s *Storm) (screen games.Screen) {
	screen.Title, screen.Picture = games.T("portal.storm.leave.title"), front(&s.Tape)
	screen.Say(games.T("portal.storm.leave.keeps").With("result", Result(s.Tape.Score)), timeLeft(r, s))
	screen.Row(route.Leave.Do(games.T("kit.button.surrender"), route.StormSlot).Danger())
	screen.Row(ui.Back(Place), ui.Menu())
	return screen
}

// front shows a fort from outside, with what a storm has done to it.
func front(t *Tape) games.Picture {
	ground, score, look, fell := t.Plan.Ground, t.Score, t.Look, t.Ending == rules.Defeated
	return games.Picture{
		Alt:   games.T("portal.fort.alt.front").N("n", fort.Seals(score)),
		Paint: func([]string) *image.Paletted { return art.FortFront(ground, score, look, fell) },
	}
}

// Scoring says how a storm is scored, and which scores break the seals.
func Scoring() games.Text {
	return games.T("portal.storm.scoring").N("band", fort.BandPoints).N("health", fort.HealthPoints).
		N("first", fort.SealScores[0]).N("second", fort.SealScores[1]).N("third", fort.SealScores[2])
}

var endingIDs = map[rules.Ending]string{
	rules.Finished: "taken", rules.Defeated: "fell", rules.Withdrew: "left", rules.Recalled: "late",
}

// lesson names what cost a storm the most, so that the next can be better.
func lesson(t *Tape) games.Text {
	var worst Clash
	for _, clash := range t.Clashes {
		if clash.Lost > worst.Lost {
			worst = clash
		}
	}
	if worst.Lost == 0 {
		return games.Text{}
	}
	return games.T("portal.storm.costliest").With("clash", clashLine(worst))
}

func reportScreen(r games.Reader, s *Storm) (screen games.Screen) {
	t := &s.Tape
	screen.Title, screen.Picture = games.T("portal.storm.ended."+endingIDs[t.Ending]), front(t)
	bands := s.Raid.Bands * fort.BandPoints
	screen.Say(games.Join(" · ", s.Aim.name(), games.Bold(Result(t.Score))))
	screen.Say(games.T("portal.storm.sum").N("bands", bands).N("health", t.Score-bands), lesson(t))
	if seals := fort.Seals(t.Score); seals < len(fort.SealScores) && s.Aim.Purpose != Proving {
		screen.Say(games.T("portal.storm.short").N("n", fort.SealScores[seals]-t.Score))
	}
	replay := games.Go(games.T("portal.storm.button.replay"), route.OwnReplay.At())
	back := ui.Back(route.OwnFort.At())
	switch aim := s.Aim; aim.Purpose {
	case Proving:
		back = showProof(&screen, s)
	case Visiting:
		screen.Say(new(OpenFortOf(aim.Builder).Value(r)).placeOf(r))
		screen.Row(route.StormFort.Do(games.T("portal.storm.button.again"), aim.Builder).Primary())
		screen.Row(games.Go(games.T("portal.fort.button.own"), route.OwnFort.At()))
		back = ui.Back(route.Fort.At(aim.Builder))
	case Practising:
		screen.Row(route.Practise.Do(games.T("portal.storm.button.another"), aim.Tier).Primary())
	case Warring:
		screen.Row(games.Go(games.T("portal.war.button.war"), route.War.At()).Primary())
		back = ui.Back(route.WarFort.At(route.WarFortArgs{Side: route.WarSideArgs{War: aim.War}, Fort: aim.Fort}))
	}
	screen.Row(back, replay, ui.Menu())
	return screen
}

// showProof says what a builder's own storm has done for the fort, and returns the way back.
func showProof(screen *games.Screen, s *Storm) games.Button {
	edit := route.Editor.At(s.Aim.Site)
	switch {
	case s.Tape.Ending != rules.Finished:
		screen.Say(games.T("portal.fort.proof.failed"))
		screen.Row(games.Go(games.T("portal.fort.button.edit"), edit).Primary())
		return ui.Back(siteHome(s.Aim.Site))
	case s.Aim.Site == route.WarSite:
		screen.Say(games.T("portal.fort.proof.war"))
		screen.Row(games.Go(games.T("portal.war.button.war"), route.War.At()).Primary())
	default:
		screen.Say(games.T("portal.fort.proof.open"))
		screen.Row(shareButton().Primary(), games.Go(games.T("portal.fort.button.own"), route.OwnFort.At()))
	}
	return ui.Back(edit)
}

func practiceScreen(r games.Reader) (screen games.Screen) {
	screen.Title, screen.Picture = games.T("portal.storm.practice.title"), front(&Tape{})
	screen.Say(games.T("portal.storm.practice.about"), Scoring())
	screen.Row(ResumeButton(r))
	var tiers []games.Button
	for tier := range fort.TierCount {
		button := route.Practise.Do(games.T("portal.storm.practice."+tierIDs[tier]).With("tier", TierName(tier)), tier)
		button.Stressed = tier == fort.Novices
		tiers = append(tiers, button.OffIf(Busy(r), games.T("portal.storm.busy")))
	}
	screen.Grid(1, tiers...)
	screen.Row(ui.Back(route.OwnFort.At()), ui.Menu())
	return screen
}

// tierIDs names how hard each tier is in the locale files.
var tierIDs = [fort.TierCount]string{"easy", "fair", "hard"}
