package storm

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

func shareButton() games.Button { return games.Go(games.T("kit.button.share"), route.ShareFort.At()) }

// PracticeButton leads to the Tower's forts.
func PracticeButton() games.Button {
	return games.Go(games.T("portal.storm.button.practice"), route.Practice.At())
}

func (open *OpenFort) tally() games.Text {
	if open.Storms == 0 {
		return games.T("portal.fort.untried")
	}
	return games.T("portal.fort.tally").N("n", open.Storms).N("held", open.Held)
}

func (open *OpenFort) showBest(r games.Reader, screen *games.Screen) {
	for i, b := range open.listed(r) {
		screen.Say(games.Join(" ", ui.Rank(i+1), Name(b.Player), games.Sym("·"), games.Bold(games.Num(b.Score))))
	}
}

// placeOf tells the player's place in the fort's list, if they have one.
func (open *OpenFort) placeOf(r games.Reader) games.Text {
	if i := slices.IndexFunc(open.listed(r), func(b Stormer) bool { return b.Player == r.Player() }); i >= 0 {
		return games.T("portal.fort.place").With("medal", ui.Rank(i+1))
	}
	return games.Text{}
}

// fortScreen is a fort as anybody may see it, also as a card in a group. It shows nothing of the plan but its ground.
func fortScreen(r games.Reader, builder games.PlayerID) (screen games.Screen) {
	open, stands := standing(r, builder)
	switch {
	case builder == r.Player():
		return ownFortScreen(r)
	case !stands:
		screen.Say(games.T("portal.fort.gone"))
		screen.Row(PracticeButton(), ui.Menu())
		return screen
	}
	best := Tape{Plan: open.Plan}
	if listed := open.listed(r); len(listed) > 0 {
		best.Score = listed[0].Score
	}
	screen.Title, screen.Picture = games.T("portal.storm.aim.player").With("name", Name(builder)), front(&best)
	screen.Say(games.T("portal.fort.dare"), games.Unpictured(Scoring()), open.tally())
	open.showBest(r, &screen)
	screen.Row(route.StormFort.Do(games.T("portal.storm.button.storm"), builder).Primary())
	own := games.Go(games.T("portal.fort.button.own"), route.OwnFort.At())
	if r.Player() == games.Nobody {
		screen.Topic = fortTopic(builder)
		screen.Row(own)
	} else {
		screen.Row(own, ui.Menu())
	}
	return screen
}

// ShowPlan gives a screen a fort's map without fog, with where attackers have lost their health. It is for its builder's side.
func ShowPlan(screen *games.Screen, plan fort.Plan, tolls Tolls) {
	const leastShown = 4 // percent
	total, marks, signs := 0, art.FortMarks{}, map[dungeon.Spot]string{}
	for _, lost := range tolls.Cells {
		total += lost
	}
	for s, lost := range tolls.Cells {
		if percent := 100 * lost / max(1, total); percent >= leastShown {
			marks.Tolls[s], signs[dungeon.Spot(s)] = percent, "💥"
		}
	}
	shown, title := plan.Shown(), layoutName(plan.Layout)
	for s := range shown.Floor().Occupied().All() {
		delete(signs, s)
	}
	screen.Secret = true
	screen.Say(raid.MapText(shown, signs))
	if total > 0 {
		title = games.T("portal.fort.tolls.caption")
		screen.Say(games.Unpictured(games.T("portal.fort.tolls.legend")), tolls.line(total))
	}
	alt := games.T("portal.fort.alt.plan")
	screen.Picture = games.Picture{Alt: alt, Labels: []games.Text{title}, Paint: func(words []string) *image.Paletted {
		titled := marks
		titled.Title = words[0]
		return art.FortMap(shown, titled)
	}}
}

// line names the band that has cost attackers the most, and the one that has cost them the least.
func (t *Tolls) line(total int) games.Text {
	most, least := slices.Max(t.Bands[:]), slices.Min(t.Bands[:])
	if most == least {
		return games.Text{}
	}
	band := func(lost int) games.Text { return bandName(dungeon.Band(slices.Index(t.Bands[:], lost))) }
	return games.T("portal.fort.tolls.bands").With("best", band(most)).N("most", 100*most/total).
		With("worst", band(least)).N("least", 100*least/total)
}

// ownFortScreen is the player's own page of forts.
func ownFortScreen(r games.Reader) (screen games.Screen) {
	open, stands := OpenFortOf(r.Player()).Get(r)
	edit := games.Go(games.T("portal.fort.button.edit"), route.Editor.At(route.OpenSite))
	screen.Title = games.T("portal.fort.title")
	screen.Row(ResumeButton(r))
	switch draft := worksOf(r.Player()).Value(r)[route.OpenSite].Draft; {
	case stands:
		ShowPlan(&screen, open.Plan, open.Tolls)
		screen.Say(open.tally())
		open.showBest(r, &screen)
		if !draft.IsZero() && draft != open.Plan {
			screen.Say(games.T("portal.fort.unproved"))
		}
		replays := games.Go(games.T("portal.fort.button.replays"), route.Stormed.At(0)).OffIf(len(open.Recent) == 0, games.Text{})
		screen.Row(edit, shareButton())
		screen.Row(replays, PracticeButton())
	case mayBuild(r):
		screen.Picture, edit.Label, edit.Stressed = front(&Tape{}), games.T("portal.fort.button.build"), !Busy(r)
		screen.Say(games.T("portal.fort.pitch"))
		screen.Row(edit, PracticeButton())
	default:
		screen.Picture = front(&Tape{})
		screen.Say(games.T("portal.fort.pitch"), games.T("portal.fort.early"))
		screen.Row(games.Go(games.T("portal.button.try"), route.Home.At(route.Own)).Primary(), PracticeButton())
	}
	screen.Row(ui.Back(route.Home.At(route.Own)), games.Go(ui.Help().Label, route.HelpOn("forts")), ui.Menu())
	return screen
}

func mayBuild(r games.Reader) bool { return state.SaveOf(r.Player()).Value(r).Cleared }

func shareScreen(r games.Reader) (screen games.Screen) {
	open, stands := OpenFortOf(r.Player()).Get(r)
	if !stands {
		return ownFortScreen(r)
	}
	card := route.Fort.At(r.Player())
	screen.Title, screen.Picture = games.T("portal.fort.share.title"), front(&Tape{Plan: open.Plan})
	screen.Say(games.T("portal.fort.share.about"))
	if link := r.Link(card); link != "" {
		screen.Say(games.T("portal.fort.share.link").With("link", games.URL(link)))
	}
	if r.Chat().Group() {
		screen.Row(route.PostFort.Do(games.T("portal.fort.button.post")).Primary())
	} else {
		screen.Say(games.T("portal.fort.share.group"))
	}
	screen.Row(ui.Back(route.OwnFort.At()), ui.Menu())
	return screen
}
