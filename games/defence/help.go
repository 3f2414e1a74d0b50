package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

var helpPages = []string{"match", "defence", "attack", "towers", "troops", "units", "people", "rewards", "endless"}

// matchHelp is a page of help that leads back to the match it was opened from, if any, and tells when a turn there begins.
func matchHelp(r games.Reader, p profile, page int, id matchID) games.Screen {
	screen := helpScreen(page)
	m, found := id.record().Get(r)
	if !found {
		return screen
	}
	for _, row := range screen.Rows {
		for i := range row {
			if row[i].Place.Name == "help" {
				row[i].Place.Args = append(row[i].Place.Args, int(id))
			}
		}
	}
	screen.Rows[len(screen.Rows)-1][0].Place = m.place()
	v := newView(r, p, &m)
	if v.acting && m.versus() {
		screen.Say(games.Gap(), games.Join(" ", games.T("defence.replay.turn"), v.clock()))
	}
	return v.live(screen)
}

func (v *view) helpButton() games.Button {
	return games.Go(ui.Help().Label, games.At("help", 0, int(v.m.ID)))
}

func helpScreen(page int) (screen games.Screen) {
	page = min(max(page, 0), len(helpPages)-1)
	screen.Say(games.T("defence.help.page."+helpPages[page]).
		N("towers", rules.FirstTowers).N("first", rules.FirstHand).N("hand", rules.Hand).N("spend", rules.SpendPercent).
		N("income", int(rules.Income)).N("bounty", int(rules.Bounty)).N("salvage", int(rules.Salvage)).N("markup", int(rules.TwinMarkup)).
		N("kills", rules.KillsPerTower).N("hero", rules.KillsPerHero).N("hire", int(rules.HeroPrice)).N("copies", rules.MaxCopies).
		N("slow", int(rules.SlowPrice)).N("repair", int(rules.RepairPrice)).N("rebuild", int(rules.RebuildPrice)).N("mend", rules.RepairHealth).
		N("through", rules.ThroughPerPrize).N("tougher", rules.FinalPercent).N("final", rules.FinalBudget).N("spells", rules.MaxSpells).
		N("compound", rules.EndlessPercent).N("interest", rules.EndlessIncomePercent).N("surge", rules.SurgePercent).
		With("turbo", games.Span(paces[turbo].turn)).With("common", games.Span(paces[common].turn)).With("post", games.Span(paces[byPost].turn)).
		N("missed", maxMissed).N("open", maxOpen).N("meetings", career.RatedMeetings).
		N("wave", career.WavePay).N("win", career.WinPay).N("level", career.LevelPay).N("share", career.FriendlyShare).N("paid", career.PaidWaves))
	screen.Say(helpSheet(helpPages[page])...)
	screen.Grid(3, ui.Tabs(helpPages, page, func(name string) games.Text { return games.T("defence.help.tab." + name) })...)
	screen.Row(ui.HelpExits()...)
	return screen
}

// helpSheet returns the numbers that belong on a page.
func helpSheet(page string) (lines []games.Text) {
	heading := func(l label) {
		lines = append(lines, games.Join(" — ", games.Bold(l.name()), l.about()))
	}
	switch page {
	case "towers":
		for _, tier := range rules.Tiers[rules.Archers1:] {
			if tier.Level == 1 {
				heading(modelLabels[tier.Model])
			}
			lines = append(lines, games.T("defence.help.tier").N("price", int(tier.Price)).N("health", tier.Health).With("weapon", weaponText(tier.Weapon)))
		}
	case "troops":
		for card := rules.SoldiersCard; card < rules.CardKinds; card++ {
			stats := rules.Cards[card]
			heading(cardLabels[card])
			if card == rules.HeroCard {
				stats.Price = rules.HeroPrice
			}
			lines = append(lines, games.T("defence.help.tier").N("price", int(stats.Price)).N("health", stats.Health).With("weapon", weaponText(stats.Weapon)))
		}
	case "units":
		for unit, stats := range rules.Units {
			heading(unitLabels[unit])
			lines = append(lines, games.T("defence.help.unit").N("cost", stats.Cost).N("squad", stats.Squad).N("health", stats.Health).
				N("hit", stats.Hit).N("breach", stats.Breach))
		}
	}
	return lines
}
