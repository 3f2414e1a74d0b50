// Package names words the things of Tower Defence: units, towers, spells, maps and ranks.
package names

import (
	"strings"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

// A Label is a thing's name in the locale files, and its emoji.
type Label struct{ ID, Icon string }

// The labels and names of things, by their numbers in the rules.
var (
	Units = [rules.UnitKinds]Label{
		rules.Melee: {"melee", "🐟"}, rules.Ranged: {"ranged", "🐠"}, rules.Mage: {"mage", "🐙"},
		rules.Tank: {"tank", "🐡"}, rules.Ram: {"ram", "🦑"}, rules.Champion: {"champion", "🦈"},
	}
	Models = [rules.Models]Label{
		rules.Archers: {"archers", "🏹"}, rules.Cannon: {"cannon", "🔫"},
		rules.Mages: {"mages", "🧙"}, rules.Artillery: {"artillery", "☄️"},
	}
	Cards = [rules.CardKinds]Label{
		rules.ArchersCard: Models[rules.Archers], rules.MagesCard: Models[rules.Mages],
		rules.ArtilleryCard: Models[rules.Artillery],
		rules.SoldiersCard:  {"soldiers", "🦀"}, rules.BowmenCard: {"bowmen", "🦐"},
		rules.SorcerersCard: {"sorcerers", "🐚"}, rules.HeroCard: {"hero", "🦸"},
	}
	Spells = [rules.SpellKinds]Label{rules.Heal: {"heal", "💚"}, rules.Blast: {"bolt", "💥"}, rules.Shield: {"shield", "💠"}}
	Sides  = [...]Label{rules.Defender: {"defender", "🛡️"}, rules.Attacker: {"attacker", "⚔️"}}

	Levels = [...]string{bots.Easy: "easy", bots.Normal: "normal", bots.Hard: "hard"}
	Modes  = [route.Modes]string{
		route.BotMode: "bot", route.FriendMode: "friend", route.RandomMode: "random",
		route.LocalMode: "local", route.EndlessMode: "endless",
	}
	Looks = [art.Looks]string{"neon", "lagoon", "magma", "sonar"}
)

// Word returns the name alone.
func (l Label) Word() games.Text { return games.T("defence.name." + l.ID) }

// Name returns the name after its emoji.
func (l Label) Name() games.Text { return games.Join(" ", games.Sym(l.Icon), l.Word()) }

// About says what the thing does.
func (l Label) About() games.Text { return games.T("defence.trait." + l.ID) }

// CardList writes out a hand: "🐟 Melee ×2 · 🐡 Tank".
func CardList(labels []Label, counts []int) games.Text {
	var cards []games.Text
	for kind, n := range counts {
		if n > 1 {
			cards = append(cards, games.Join(" ×", labels[kind].Name(), games.Num(n)))
		} else if n == 1 {
			cards = append(cards, labels[kind].Name())
		}
	}
	if cards == nil {
		return games.Sym("—")
	}
	return games.Join(" · ", cards...)
}

// Crowd names fish by their kinds: "Melee ×3, Tank".
func Crowd[N int | int8](counts []N) games.Text {
	var kinds []games.Text
	for unit, n := range counts {
		if n > 1 {
			kinds = append(kinds, games.Join(" ×", Units[unit].Word(), games.Num(int(n))))
		} else if n == 1 {
			kinds = append(kinds, Units[unit].Word())
		}
	}
	return games.Join(", ", kinds...)
}

// Tier returns a tower's name with its level.
func Tier(tier rules.Tier) games.Text {
	stats := rules.Tiers[tier]
	return games.Join(" ", Models[stats.Model].Word(), games.Sym(strings.Repeat("I", stats.Level)))
}

// Map returns a built-in map's name.
func Map(board int) games.Text { return games.T("defence.map." + rules.Maps[board].Name) }

// Board returns the name of the map that a match is played on.
func Board(t rules.Terms) games.Text {
	if t.Custom != nil {
		return games.T("defence.map.custom")
	}
	return Map(t.Map)
}

// Rank returns a rank's title.
func Rank(rank int) games.Text { return games.T("defence.rank." + career.Ranks[rank].Name) }

// EndingID returns the last part of the id of a message about a win or a loss.
func EndingID(won bool) string {
	if won {
		return "won"
	}
	return "lost"
}

// WeaponText tells a weapon's numbers.
func WeaponText(w rules.Weapon) games.Text {
	id := "defence.weapon.slow"
	if w.Period == 1 {
		id = "defence.weapon.fast"
	}
	return games.T(id).N("damage", w.Damage).N("period", w.Period).N("range", w.Range)
}

// Priced puts a price in gold after a label, unless it is free.
func Priced(label games.Text, price rules.Gold) games.Text {
	if price == 0 {
		return label
	}
	return games.T("defence.priced").With("label", label).N("price", int(price))
}

// FlawText says what is wrong with a map.
func FlawText(flaw rules.Flaw) games.Text {
	return games.T("defence.flaw."+string(flaw)).N("short", rules.MinRoad).N("long", rules.MaxRoad).
		N("few", rules.MinPads).N("many", rules.MaxPads).N("code", rules.MaxCode).With("prefix", games.Sym(rules.CodePrefix))
}

// wareName returns the name of a map or a look.
func wareName(ware career.Ware) games.Text {
	if ware.Look {
		return games.T("defence.look." + ware.Name)
	}
	return Map(ware.Index)
}

// WareText words a message about a ware, with its name, rank and price.
func WareText(id string, ware career.Ware) games.Text {
	return games.T(id).With("ware", wareName(ware)).With("rank", Rank(ware.Rank)).N("price", ware.Price)
}

// ShotLine tells how this turn's shot went, if it has been taken.
func ShotLine(strip rules.Strip) games.Text {
	switch shot := strip.Shot; {
	case shot == nil:
		return games.Text{}
	case shot.Hit:
		return games.T("defence.shot.hit").With("spell", Spells[shot.Spell].Word())
	}
	return games.T("defence.shot.miss")
}
