package raid

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

var (
	arrows = [...]string{"⬅️", "⬆️", "⬇️", "➡️"}
	// occupants are shown before any danger, and grounds after it.
	occupants = map[dungeon.Thing]string{
		dungeon.Stairs: "🪜", dungeon.Chest: "🎁", dungeon.DartChest: "☣️",
		dungeon.BladeChest: "⚰️", dungeon.Deposit: "⛏️", dungeon.Find: "🎒",
		dungeon.Encounter: "💬", dungeon.Shrine: "⛩️", dungeon.HiddenDarts: "🔺", dungeon.HiddenBlades: "🔺", dungeon.Spikes: "🔺",
	}
	grounds = map[dungeon.Thing]string{
		dungeon.OpenDoor: "🔲", dungeon.ShutDoor: "🚪", dungeon.Snare: "🪤", dungeon.Water: "🟦",
		dungeon.Vent: "♨️", dungeon.Grass: "🌿", dungeon.Plate: "🎐",
	}
	// walls holds each region's wall, and its cracked one.
	walls = [dungeon.RegionCount][2]string{{"🟫", "🟤"}, {"🟪", "🟣"}, {"🌲", "🌳"}, {"🟫", "🧱"}}
)

// The signs of the text form that stand for no thing.
const (
	squadSign, fogSign, floorSign, trailSign = "🤺", "⬛", "⬜", "👣"
	watchedSign, scannedSign, eruptingSign   = "🟥", "🟧", "🌋"
	suspectSign, lockedSign                  = "⁉️", "🔒"
	ambushSign, loopSign                     = "🟩", "🔸"
)

// signIDs names each sign in the locale files, in the order of a legend.
var signIDs = [][2]string{
	{squadSign, "squad"}, {watchedSign, "watched"}, {ambushSign, "ambush"},
	{scannedSign, "scanned"}, {loopSign, "loop"}, {eruptingSign, "erupting"},
	{suspectSign, "suspect"}, {"🔺", "trap"}, {"🪤", "snare"}, {"🪜", "stairs"},
	{"🎁", "chest"}, {lockedSign, "locked"}, {"☣️", "darts"}, {"⚰️", "blades"},
	{"⛏️", "deposit"}, {"🎒", "find"}, {"💬", "encounter"}, {"⛩️", "shrine"}, {"🚪", "shut"}, {"🔲", "open"},
	{"🟦", "water"}, {"♨️", "vent"}, {"🌿", "grass"}, {"🎐", "plate"}, {trailSign, "trail"}, {fogSign, "fog"},
}

// legend explains the wall, and at most so many more of the signs that stand on the map now. It is for the text form alone.
func legend(r *rules.Raid, v *dungeon.View, most int) games.Text {
	explained := func(sign, id string) games.Text {
		return games.Join(" ", games.Sym(sign), games.T("portal.dungeon.sign."+id))
	}
	var parts []games.Text
	text := mapText(r, v)
	for _, known := range signIDs {
		if len(parts) < most && strings.Contains(text, known[0]) {
			parts = append(parts, explained(known[0], known[1]))
		}
	}
	return games.Unpictured(games.Join(" · ", append(parts, explained(walls[v.Region][0], "wall"))...))
}

// plans returns where the bands in sight can be ambushed from, and where they patrol.
func plans(v *dungeon.View) (ambushes, loops dungeon.Set) {
	for band := range dungeon.BandCount {
		ambushes, loops = ambushes.Or(v.AmbushSpots(band)), loops.Or(v.Foes[band].Loop())
	}
	return ambushes, loops
}

// sign shows a cell's occupant, else its danger, else its count of traps, else its ground.
func sign(r *rules.Raid, v *dungeon.View, s dungeon.Spot, ambush, loop bool) string {
	thing := v.Thing(s)
	band, hostile := v.FoeAt(s)
	switch {
	case s == r.At:
		return squadSign
	case hostile:
		return display.BandSigns[band]
	case v.Fog.Has(s):
		return fogSign
	case thing == dungeon.Wall:
		return walls[v.Region][0]
	case thing == dungeon.Secret:
		return walls[v.Region][1]
	case thing == dungeon.Chest && v.Locked() && !r.Outgrown:
		return lockedSign
	case occupants[thing] != "":
		return occupants[thing]
	case r.Outgrown:
		return floorSign
	case v.Watched.Has(s):
		return watchedSign
	case v.Hazards.Has(s):
		return eruptingSign
	case v.Suspects.Has(s):
		return suspectSign
	case v.Scanned.Has(s):
		return scannedSign
	case v.Counts[s] > 0:
		return strconv.Itoa(int(v.Counts[s])) + "\ufe0f\u20e3"
	case grounds[thing] != "":
		return grounds[thing]
	case ambush:
		return ambushSign
	case loop:
		return loopSign
	case v.Trodden(s):
		return trailSign
	}
	return floorSign
}

func mapText(r *rules.Raid, v *dungeon.View) string {
	return mapTextWith(r, v, func(dungeon.Spot) string { return "" })
}

// mapTextWith draws the map, with the signs that over gives in place of the cells' own.
func mapTextWith(r *rules.Raid, v *dungeon.View, over func(dungeon.Spot) string) string {
	var text strings.Builder
	ambushes, loops := plans(v)
	for s := range dungeon.Spot(dungeon.Spots) {
		if s > 0 && s.X() == 0 {
			text.WriteByte('\n')
		}
		text.WriteString(cmp.Or(over(s), sign(r, v, s, ambushes.Has(s), loops.Has(s))))
	}
	return text.String()
}

// showMap gives a screen the map, as a picture and as text.
func showMap(screen *games.Screen, r *rules.Raid, v *dungeon.View) {
	screen.Say(games.Unpictured(games.Sym(mapText(r, v))))
	alt := games.T("portal.dungeon.alt.map").N("column", r.At.X()+1).N("row", r.At.Y()+1)
	screen.Picture = raidPicture(r, alt, func(g art.Gauges, _ []string) *image.Paletted { return art.Map(r, g) })
}

// bandLine says what a band watches and what it does next.
func bandLine(r *rules.Raid, v *dungeon.View, band dungeon.Band) games.Text {
	foe, name := &v.Foes[band], display.Band(r.Region(), band)
	if combat.Led(r.Level(), band) {
		name = games.T("portal.dungeon.led").With("band", name).With("chief", display.Chief(r.Region()))
	}
	facing := wayText(foe.Facing)
	var does games.Text
	switch {
	case foe.Dazed > 0:
		does = games.T("portal.dungeon.habit.dazed").N("n", foe.Dazed)
	case foe.Hunting:
		does = games.T("portal.dungeon.habit.hunting").With("way", wayText(v.Heading(band, r.At)))
	case foe.Asleep():
		does = games.T("portal.dungeon.habit.sleeper")
	case foe.Habit == dungeon.Hunter:
		does = games.T("portal.dungeon.habit.hunter")
	case foe.Habit == dungeon.Patrol:
		does = games.T("portal.dungeon.habit.patrol").With("way", facing)
	case foe.Habit == dungeon.Keeper && r.Floor().Foes[foe.Calls].Stands():
		does = games.T("portal.dungeon.habit.keeper")
		if r.Kind == rules.Storm { // a fort has no chest
			does = games.T("portal.storm.keeper")
		}
		does = does.With("way", facing).With("band", display.Band(r.Region(), foe.Calls))
	case foe.Habit == dungeon.Keeper || foe.Other == foe.Facing:
		does = games.T("portal.dungeon.habit.still").With("way", facing)
	default:
		does = games.T("portal.dungeon.habit.sentry").With("way", facing).With("next", wayText(foe.Other)).N("n", v.TurnsIn())
	}
	if foe.Hurt > 0 {
		does = games.Join(", ", does, games.T("portal.dungeon.habit.hurt").N("percent", foe.Hurt))
	}
	return games.Join(" ", name, does)
}

var wayIDs = [...]string{"left", "up", "down", "right", "stay"}

func wayText(d dungeon.Direction) games.Text { return games.T("portal.dungeon.way." + wayIDs[d]) }
