package outvaders

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

func (s *save) endScreen(r games.Reader, run flight) (screen games.Screen) {
	next := run.Sector
	screen.Picture.Paint = func([]string) *image.Paletted { return art.EndingOf(run).Paint() }
	screen.Say(games.Unpictured(lastLosses(run, rules.Theirs)))
	if run.Phase == rules.Won {
		screen.Title = games.T("outvaders.end.won").N("ships", len(run.Wing())).N("credits", int(run.Credits)).N("turns", run.Turns)
		var sector, squadron games.Text
		if s.contest == nil && next < s.openSectors() {
			next++
			sector = games.T("outvaders.end.opened").N("sector", next)
		}
		if s.contest == nil && s.Wins > 0 && s.Wins < int(rules.Squadrons) {
			squadron = games.T("outvaders.end.squadron").With("name", squadronName(rules.Squadron(s.Wins)))
		}
		screen.Say(games.Join(" ", sector, squadron))
	} else {
		screen.Title = games.T("outvaders.end.lost").N("at", len(run.Route)).N("of", rules.Columns)
		screen.Say(lastLosses(run, rules.Ours))
		if len(run.Wing()) == 0 {
			screen.Say(games.T("outvaders.end.advice"))
		}
	}
	screen.Say(games.T("outvaders.end.score").N("score", run.Score()))
	if s.contest != nil {
		screen.Say(salvageLine(r))
		own := games.Go(games.T("outvaders.button.own"), games.Place{Game: "outvaders"})
		solo.AddAttemptExits(&screen, s.contest.Attempt, publish.Verb(), own)
		return screen
	}
	if s.Record {
		screen.Say(games.T("outvaders.end.record"))
	} else if s.Best > 0 {
		screen.Say(games.T("outvaders.hangar.best").N("best", s.Best))
	}
	screen.Say(salvageLine(r))
	if s.Ranked {
		screen.Say(table.Table(s.Week).Standing(r, r.Player()))
	} else if s.Late {
		screen.Say(games.T("outvaders.end.late"))
	}
	again := games.T("outvaders.button.again")
	if next > run.Sector {
		again = games.T("outvaders.button.sector").N("sector", next)
	}
	s.addStarts(&screen, r, launch.Do(again, next), share.Button(publish.Verb()))
	screen.Row(s.squadronButton(), races.ResumeButton(r))
	screen.Row(games.Go(games.T("outvaders.button.hangar"), hangarPlace.At()), ui.Top(), ui.Menu())
	return screen
}
