package screens

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// HelpPages names the pages of help, in order.
var HelpPages = []string{"match", "defence", "attack", "towers", "troops", "units", "people", "rewards", "endless"}

func (v *view) helpButton() games.Button {
	return games.Go(ui.Help().Label, route.HelpPlace.At(route.HelpArgs{Match: v.m.ID}))
}

// helpScreen leads back to the match that it was opened from, if any, and tells when a turn there begins.
func helpScreen(r games.Reader, p duel.Profile, a route.HelpArgs) (screen games.Screen, _ error) {
	page := min(max(a.Page, 0), len(HelpPages)-1)
	screen.Say(helpText(HelpPages[page]))
	switch HelpPages[page] {
	case "towers":
		towerSheet(&screen, p.Look)
	case "troops":
		troopSheet(&screen, p.Look)
	case "units":
		fishSheet(&screen, p.Look)
	}
	tabs := ui.Tabs(HelpPages, page, func(name string) games.Text { return games.T("defence.help.tab." + name) })
	for i := range tabs {
		tabs[i].Place = route.HelpPlace.At(route.HelpArgs{Page: i, Match: a.Match})
	}
	screen.Grid(3, tabs...)
	m, found := duel.RecordOf(a.Match).Get(r)
	if !found {
		screen.Row(ui.HelpExits()...)
		return screen, nil
	}
	v, exits := newView(r, p, &m), ui.HelpExits()
	exits[0].Place = m.Place()
	screen.Say(v.turnReminder())
	screen.Row(exits...)
	return v.live(screen), nil
}

func helpText(page string) games.Text {
	return games.T("defence.help.page."+page).
		N("towers", rules.FirstTowers).N("first", rules.FirstHand).N("hand", rules.Hand).N("spend", rules.SpendPercent).
		N("income", int(rules.Income)).N("bounty", int(rules.Bounty)).N("markup", int(rules.TwinMarkup)).
		N("kills", rules.KillsPerTower).N("hero", rules.KillsPerHero).N("copies", rules.MaxCopies).
		N("rebuild", int(rules.RebuildPrice)).N("through", rules.ThroughPerPrize).N("spells", rules.MaxSpells).
		N("compound", rules.EndlessPercent).N("interest", rules.EndlessIncomePercent).N("surge", rules.SurgePercent).
		With("turbo", games.Span(duel.Paces[duel.Turbo].Turn)).With("common", games.Span(duel.Paces[duel.Common].Turn)).
		With("post", games.Span(duel.Paces[duel.ByPost].Turn)).
		N("missed", duel.MaxMissed).N("open", duel.MaxOpen).N("meetings", career.RatedMeetings).
		N("wave", career.WavePay).N("win", career.WinPay).N("level", career.LevelPay).
		N("share", career.FriendlyShare).N("paid", career.PaidWaves)
}
