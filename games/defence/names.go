package defence

import (
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
)

// A label is a thing's name in the locale files, and its emoji.
type label struct{ id, icon string }

var (
	unitLabels = [rules.UnitKinds]label{
		rules.Melee: {"melee", "🐟"}, rules.Ranged: {"ranged", "🐠"}, rules.Mage: {"mage", "🐙"},
		rules.Tank: {"tank", "🐡"}, rules.Ram: {"ram", "🦑"}, rules.Champion: {"champion", "🦈"},
	}
	modelLabels = [rules.Models]label{
		rules.Archers: {"archers", "🏹"}, rules.Cannon: {"cannon", "🔫"}, rules.Mages: {"mages", "🧙"}, rules.Artillery: {"artillery", "☄️"},
	}
	cardLabels = [rules.CardKinds]label{
		rules.ArchersCard: modelLabels[rules.Archers], rules.MagesCard: modelLabels[rules.Mages], rules.ArtilleryCard: modelLabels[rules.Artillery],
		rules.SoldiersCard: {"soldiers", "🦀"}, rules.BowmenCard: {"bowmen", "🦐"}, rules.SorcerersCard: {"sorcerers", "🐚"}, rules.HeroCard: {"hero", "🦸"},
	}
	spellLabels = [rules.SpellKinds]label{rules.Heal: {"heal", "💚"}, rules.Blast: {"bolt", "💥"}, rules.Shield: {"shield", "💠"}}
	sideLabels  = [...]label{rules.Defender: {"defender", "🛡️"}, rules.Attacker: {"attacker", "⚔️"}}

	levelNames = [...]string{bots.Easy: "easy", bots.Normal: "normal", bots.Hard: "hard"}
	modeNames  = [modes]string{botMode: "bot", friendMode: "friend", randomMode: "random", localMode: "local", endlessMode: "endless"}
	lookNames  = [art.Looks]string{"neon", "lagoon", "magma", "sonar"}
)

func (l label) name() games.Text {
	return games.Join(" ", games.Sym(l.icon), games.T("defence.name."+l.id))
}

func (l label) about() games.Text { return games.T("defence.trait." + l.id) }

// icons writes out a hand or a crowd: "🐟×4 🐡🐡".
func icons[N int | int8](labels []label, counts []N) games.Text {
	var groups []string
	for kind, n := range counts {
		if n > 2 {
			groups = append(groups, labels[kind].icon+"×"+strconv.Itoa(int(n)))
		} else if n > 0 {
			groups = append(groups, strings.Repeat(labels[kind].icon, int(n)))
		}
	}
	if groups == nil {
		return games.Sym("—")
	}
	return games.Sym(strings.Join(groups, " "))
}

// cardList writes out a hand with its names, which the buttons have no room for: "🐟 Melee ×2 · 🐡 Tank".
func cardList(labels []label, counts []int) games.Text {
	var cards []games.Text
	for kind, n := range counts {
		if n > 1 {
			cards = append(cards, games.Join(" ×", labels[kind].name(), games.Num(n)))
		} else if n == 1 {
			cards = append(cards, labels[kind].name())
		}
	}
	if cards == nil {
		return games.Sym("—")
	}
	return games.Join(" · ", cards...)
}

func tierName(tier rules.Tier) games.Text {
	stats := rules.Tiers[tier]
	return games.Join(" ", modelLabels[stats.Model].name(), games.Sym(strings.Repeat("I", stats.Level)))
}

// padLabel returns a pad's letter with what stands on it: "C🏹".
func padLabel(pad int, t rules.Tower) games.Text {
	switch {
	case t.Wrecked():
		return games.Sym(art.Letter(pad) + "🪦")
	case t.Tier != 0:
		return games.Sym(art.Letter(pad) + modelLabels[t.Stats().Model].icon)
	}
	return games.Sym(art.Letter(pad))
}

func keycap(post int) string { return strconv.Itoa(post+1) + "\ufe0f\u20e3" }

func mapName(board int) games.Text { return games.T("defence.map." + rules.Maps[board].Name) }

func boardName(t rules.Terms) games.Text {
	if t.Custom != nil {
		return games.T("defence.map.custom")
	}
	return mapName(t.Map)
}

func paceName(p pace) games.Text {
	return games.T("defence.pace."+paces[p].name).With("turn", games.Span(paces[p].turn))
}

func rankName(rank int) games.Text { return games.T("defence.rank." + career.Ranks[rank].Name) }

func endingID(won bool) string {
	if won {
		return "won"
	}
	return "lost"
}

// name returns who plays a side.
func (m *match) name(side rules.Side) games.Text {
	switch s := m.Seats[side]; {
	case s.Bot != 0:
		return games.T("defence.bot." + levelNames[s.Bot])
	case m.solo():
		return games.T("defence.name." + sideLabels[side].id)
	case s.Player == games.Nobody:
		return games.T("defence.name.nobody")
	}
	return games.Who(m.Seats[side].Player)
}

func weaponText(w rules.Weapon) games.Text {
	id := "defence.weapon.slow"
	if w.Period == 1 {
		id = "defence.weapon.fast"
	}
	return games.T(id).N("damage", w.Damage).N("period", w.Period).N("range", w.Range)
}

func priced(label games.Text, price rules.Gold) games.Text {
	if price == 0 {
		return label
	}
	return games.T("defence.priced").With("label", label).N("price", int(price))
}

func lobbyButton() games.Button {
	return games.Go(games.T("defence.button.lobby"), games.At("lobby", 1))
}
