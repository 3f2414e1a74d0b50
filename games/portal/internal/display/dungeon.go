package display

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// The dungeon's names in the locale files.
var (
	RegionIDs = [dungeon.RegionCount]string{"caves", "forges", "ruins", "citadel"}
	bandIDs   = [dungeon.BandCount]string{"brawlers", "cutthroats", "ogres", "berserkers", "duellists"}
	roleIDs   = [combat.RoleCount]string{"", "vanguard", "marksman", "medic", "sapper"}
	toolIDs   = [rules.ToolCount]string{"", "pebble", "flare", "snare"}
	effectIDs = [combat.EffectCount]string{"", "crush", "shield", "riposte", "rage", "daze", "poison", "steal", "howl", "tangle"}
	orderIDs  = [combat.OrderCount]string{
		"charge", "guard", "volley", "dodge", "feint", "hamstring", "rally", "onslaught",
		"smoke", "wall", "snipe", "barrage", "tonic", "mine", "bomb",
	}
)

// BandSigns holds each band's weapon, which stands for it in the text form of the map.
var BandSigns = [dungeon.BandCount]string{"👊", "🔪", "🏏", "🪓", "🗡️"}

// Region returns a region's name.
func Region(region dungeon.Region) games.Text {
	return games.T("portal.region." + RegionIDs[region] + ".name")
}

// FortRule is RegionRule for a fort, in which nobody has a firearm.
func FortRule(ground dungeon.Region) games.Text {
	if ground == dungeon.Ruins {
		return games.T("portal.fort.ground.open")
	}
	return RegionRule(ground)
}

// RegionRule words a region's rule of the ground.
func RegionRule(region dungeon.Region) games.Text {
	return games.T("portal.region."+RegionIDs[region]+".rule").N("percent", rules.VentPercent).N("alarm", dungeon.PlateAlarm)
}

// Band returns the name that a band has in a region, after its sign.
func Band(region dungeon.Region, band dungeon.Band) games.Text {
	return games.Join(" ", games.Sym(BandSigns[band]), games.T("portal.region."+RegionIDs[region]+"."+bandIDs[band]))
}

// Chief returns the name of a region's chief.
func Chief(region dungeon.Region) games.Text {
	return games.T("portal.region." + RegionIDs[region] + ".chief")
}

// Order returns an order's name.
func Order(o combat.Order) games.Text { return games.T("portal.order." + orderIDs[o]) }

// OrderNote words what an order does to the next round, if anything.
func OrderNote(o combat.Order) games.Text {
	drill := combat.Drills[o]
	var notes []games.Text
	note := func(text games.Text, n int) {
		if n > 0 {
			notes = append(notes, text.N("n", n))
		}
	}
	note(games.T("portal.combat.note.boost"), drill.Boost)
	note(games.T("portal.combat.note.weakens"), drill.Weakens)
	note(games.T("portal.combat.note.fuse"), drill.Fuse)
	if len(notes) == 0 {
		return games.Text{}
	}
	return games.Join(", ", notes...)
}

// SkillEffects words all that a skill does besides its blow, if anything.
func SkillEffects(o combat.Order) games.Text {
	var first, heals, next games.Text
	if combat.Drills[o].First {
		first = games.T("portal.combat.note.first")
	}
	if percent := combat.Drills[o].Heals; percent > 0 {
		heals = games.T("portal.help.rally").N("percent", percent)
	}
	if note := OrderNote(o); !note.IsZero() {
		next = games.T("portal.combat.note.next").With("note", note)
	}
	return games.Join(", ", first, heals, next)
}

// Skills lists a roster's skills.
func Skills(roster rules.Roster) games.Text {
	var names []games.Text
	for _, o := range roster.Mix().Skills() {
		names = append(names, Order(o))
	}
	if len(names) == 0 {
		return games.Text{}
	}
	return games.T("portal.combat.skills").With("skills", games.Join(", ", names...))
}

// Role returns a role's name.
func Role(role combat.Role) games.Text { return games.T("portal.combat.role." + roleIDs[role]) }

// Trick returns a trick's name.
func Trick(t combat.Trick) games.Text { return games.T("portal.combat.trick." + t.ID) }

// Answer words what foils a trick.
func Answer(t combat.Trick) games.Text {
	if t.Role == 0 {
		return Order(t.Order)
	}
	return SkillOf(t.Role)
}

// SkillOf words any skill of a role.
func SkillOf(role combat.Role) games.Text { return games.T("portal.combat.answer." + roleIDs[role]) }

// Effect words what a trick does unless it is foiled.
func Effect(e combat.Effect) games.Text {
	return games.T("portal.combat.effect."+effectIDs[e]).With("times", games.Fixed(combat.Blows[e], 2)).
		N("alarm", combat.HowlAlarm).N("rounds", combat.TangleRounds)
}

// Tool returns a tool's name.
func Tool(t rules.Tool) games.Text { return games.T("portal.dungeon.tool." + toolIDs[t]) }

// ToolUse words what a tool does.
func ToolUse(t rules.Tool) games.Text {
	return games.T("portal.dungeon.use."+toolIDs[t]).N("beats", dungeon.PebbleBeats).N("percent", dungeon.TrapPercent)
}

// Relic returns a relic's name.
func Relic(relic rules.Relic) games.Text { return games.T("portal.relic." + relic.Row().ID + ".name") }

// RelicLine words a relic's name and what it does.
func RelicLine(relic rules.Relic) games.Text {
	row := relic.Row()
	does := games.T("portal.relic."+row.ID+".does").N("n", row.N).N("limit", row.Limit)
	return games.Join(": ", games.Bold(Relic(relic)), does)
}

// Encounter returns a part of an encounter's text: "name", "story", or a choice from "a" on.
func Encounter(i int, part string) games.Text {
	return games.T("portal.encounter." + rules.Encounters[i].ID + "." + part)
}

// Choice returns the label of an encounter's choice.
func Choice(encounter, choice int) games.Text { return Encounter(encounter, string(rune('a'+choice))) }
