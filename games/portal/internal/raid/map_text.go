package raid

import (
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
	arrows = [...]string{"⬅️", "⬆️", "⬇️", "➡️", "⏸️"}
	// occupants are shown before any danger, and grounds after it.
	occupants = map[dungeon.Thing]string{
		dungeon.Stairs: "🪜", dungeon.Chest: "🎁", dungeon.DartChest: "🎯", dungeon.BladeChest: "⚰️", dungeon.Deposit: "⛏️", dungeon.Find: "🎒",
		dungeon.Encounter: "💬", dungeon.Shrine: "⛩️", dungeon.HiddenDarts: "🔺", dungeon.HiddenBlades: "🔺", dungeon.Spikes: "🔺",
	}
	grounds = map[dungeon.Thing]string{
		dungeon.OpenDoor: "🔲", dungeon.ShutDoor: "🚪", dungeon.Snare: "🪤", dungeon.Water: "🟦", dungeon.Vent: "♨️", dungeon.Grass: "🌿", dungeon.Plate: "🔔",
	}
	// walls holds each region's wall, and its cracked one.
	walls = [dungeon.RegionCount][2]string{{"🟫", "🟤"}, {"🟪", "🟣"}, {"🌲", "🌳"}, {"🟫", "🧱"}}
)

// sign shows a cell's occupant, else its danger, else its count of traps, else its ground.
func sign(r *rules.Raid, v *dungeon.View, s dungeon.Spot) string {
	thing := v.Thing(s)
	band, hostile := v.FoeAt(s)
	switch {
	case s == r.At:
		return "🤺"
	case hostile:
		return display.BandSigns[band]
	case v.Fog.Has(s):
		return "⬛"
	case thing == dungeon.Wall:
		return walls[r.Region()][0]
	case thing == dungeon.Secret:
		return walls[r.Region()][1]
	case occupants[thing] != "":
		return occupants[thing]
	case r.Outgrown:
		return "⬜"
	case v.Watched.Has(s):
		return "🟥"
	case v.Hazards.Has(s):
		return "🌋"
	case v.Suspects.Has(s):
		return "❓"
	case v.Scanned.Has(s):
		return "🟧"
	case v.Counts[s] > 0:
		return strconv.Itoa(int(v.Counts[s])) + "\ufe0f\u20e3"
	case grounds[thing] != "":
		return grounds[thing]
	case v.Trodden(s):
		return "👣"
	}
	return "⬜"
}

// showMap gives a screen the map, as a picture and as text.
func showMap(screen *games.Screen, r *rules.Raid, v *dungeon.View) {
	var text strings.Builder
	for s := range dungeon.Spot(dungeon.Spots) {
		if s > 0 && s.X() == 0 {
			text.WriteByte('\n')
		}
		text.WriteString(sign(r, v, s))
	}
	screen.Say(games.Unpictured(games.Sym(text.String())))
	screen.Picture = games.Picture{
		Alt:   games.T("portal.dungeon.alt.map").N("column", r.At.X()+1).N("row", r.At.Y()+1),
		Paint: func([]string) *image.Paletted { return art.Map(r) },
	}
}

// bandLine says what a band watches and what it does next.
func bandLine(r *rules.Raid, v *dungeon.View, band dungeon.Band) games.Text {
	foe, name := &v.Foes[band], display.Band(r.Region(), band)
	if combat.Led(r.Level(), band) {
		name = games.Join(" ", games.Sym(display.BandSigns[band]), display.Chief(r.Region()))
	}
	facing := games.Sym(arrows[foe.Facing])
	var does games.Text
	switch {
	case foe.Dazed > 0:
		does = games.T("portal.dungeon.habit.dazed").N("n", foe.Dazed)
	case foe.Hunting:
		does = games.T("portal.dungeon.habit.hunting").With("way", games.Sym(arrows[v.Heading(band, r.At)]))
	case foe.Asleep():
		does = games.T("portal.dungeon.habit.sleeper")
	case foe.Habit == dungeon.Hunter:
		does = games.T("portal.dungeon.habit.hunter")
	case foe.Habit == dungeon.Patrol:
		does = games.T("portal.dungeon.habit.patrol").With("way", facing)
	case foe.Habit == dungeon.Keeper && r.Floor().Foes[foe.Calls].Stands():
		does = games.T("portal.dungeon.habit.keeper").With("way", facing).With("band", games.Sym(display.BandSigns[foe.Calls]))
	case foe.Habit == dungeon.Keeper || foe.Other == foe.Facing:
		does = games.T("portal.dungeon.habit.still").With("way", facing)
	default:
		does = games.T("portal.dungeon.habit.sentry").With("way", facing).With("next", games.Sym(arrows[foe.Other])).N("n", v.TurnsIn())
	}
	return games.Join(" ", name, does)
}
