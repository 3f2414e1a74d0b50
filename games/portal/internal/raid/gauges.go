package raid

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// A painter paints a scene of a raid, given its gauges and any further labels in the viewer's language.
type painter func(g art.Gauges, more []string) *image.Paletted

// raidPicture returns a picture under the squad's gauges. A screen reader hears them after alt.
func raidPicture(r *rules.Raid, alt games.Text, paint painter, more ...games.Text) games.Picture {
	gauge := func(id string, n int) games.Text { return games.T("portal.dungeon.gauge."+id).N("n", n) }
	m := r.Roster.Muster()
	progress, threat := gauge("beaten", bandsBeaten(r)).N("of", int(dungeon.BandCount)), gauge("alarm", r.Floor().Alarm)
	switch {
	case r.Fight != nil:
		progress, threat = gauge("round", r.Fight.Round), gauge("enemy", r.Fight.Health)
	case r.Outgrown:
		threat = games.Text{}
	}
	gauges := []games.Text{gauge("health", m.Health), gauge("elixirs", m.Elixirs), progress, threat}
	return games.Picture{
		Alt: games.Join("\n", alt, games.Join(", ", gauges...)), Labels: append(gauges, more...),
		Paint: func(labels []string) *image.Paletted {
			return paint(art.Gauges{Health: labels[0], Elixirs: labels[1], Progress: labels[2], Threat: labels[3]}, labels[4:])
		},
	}
}

func bandsBeaten(r *rules.Raid) int { return int(dungeon.BandCount) - r.Floor().BandsLeft() }

// showSquad gives the text form what the picture's gauges show, and the clones who stand.
func showSquad(screen *games.Screen, r *rules.Raid) {
	const cells = 5
	field := func(id string, value games.Text) games.Field {
		return games.Labelled(games.T("portal.dungeon.field."+id), value)
	}
	m := r.Roster.Muster()
	var threat games.Field
	switch {
	case r.Fight != nil:
		threat = field("foe", ui.Meter(r.Fight.Health, r.Fight.FullHealth(r.Setting()), cells))
	case !r.Outgrown:
		threat = field("alarm", ui.Meter(r.Floor().Alarm, dungeon.FullAlarm, cells))
	}
	beaten := field("beaten", games.Join("/", games.Num(bandsBeaten(r)), games.Num(int(dungeon.BandCount))))
	screen.FieldRow(ui.Unpictured(field("squad", ui.Meter(m.Health, m.MaxHealth, cells)), threat)...)
	screen.FieldRow(ui.Unpictured(field("elixirs", games.Num(m.Elixirs)), clonesField(r), beaten)...)
}

// clonesField tells the clones who stand, and their rounds where firearms work.
func clonesField(r *rules.Raid) games.Field {
	m := r.Roster.Muster()
	clones := games.Join("/", games.Num(m.Standing), games.Num(len(r.Roster)))
	if r.Surface() {
		clones = games.Join(", ", clones, games.T("portal.raid.rounds").N("n", m.Rounds))
	}
	return games.Labelled(games.T("portal.menu.field.clones"), clones)
}
