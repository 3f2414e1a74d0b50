package slash

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/solo"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/art"
	"gatehouse/games/slash/internal/rules"
)

var helpPages = []string{"fight", "moves", "charge", "bombs", "robots", "style"}

func movesButton() games.Button {
	return games.Go(games.T("slash.button.moves"), solo.Help.At(slices.Index(helpPages, "moves")))
}

// helpScreen shows the page that is nearest to the one asked for.
func (s *save) helpScreen(_ games.Reader, page int) (screen games.Screen, err error) {
	page = min(max(page, 0), len(helpPages)-1)
	screen.Title = games.T("slash.help.page."+helpPages[page]).
		N("rooms", rules.Rooms).N("heal", rules.RoomHeal).N("follow", rules.Follow).N("steady", rules.SteadyBeats).
		N("air", rules.AirBeats).N("juggle", rules.JugglePercent).N("parry", rules.ParryRecover).N("stinger", rules.StingerRecover).
		N("reach", rules.ParryReach).N("crash", rules.CrashDamage).N("levels", rules.MaxLevel).N("shock", rules.ShockPercent).
		N("risk", rules.RiskPercent).N("chain", rules.ChainLevel).N("fuse", rules.FuseBeats).N("blast", rules.BlastDamage).
		N("burn", rules.BlastHurt).N("memory", rules.Memory).N("flow", rules.FlowPerRank).N("ranks", rules.Ranks).
		N("single", rules.BlastPoints).N("double", 4*rules.BlastPoints).N("boss", rules.BossPoints)
	switch helpPages[page] {
	case "moves":
		addCombos(&screen, s.Learnt)
	case "charge":
		for in := rules.CastBolt; in <= rules.CastStorm; in++ {
			move := in.Move()
			screen.Say(games.T("slash.help.spends").With("move", moveName(move)).With("use", moveUse(move)).N("levels", move.Stats().Cost))
		}
	case "robots":
		addRobots(&screen)
	}
	screen.Grid(3, ui.Tabs(helpPages, page, func(name string) games.Text { return games.T("slash.help.tab." + name) })...)
	screen.Row(ui.HelpExits()...)
	return screen, nil
}

// addCombos lists the combos in the picture and in its text form, with those ticked that the player has learnt.
func addCombos(screen *games.Screen, learnt rules.Checklist) {
	var lines, labels []games.Text
	for i, combo := range rules.Combos {
		about := games.Join(" — ", games.Bold(moveName(combo.Finisher)), moveUse(combo.Finisher))
		if keyEmoji[combo.Inputs[0]] != "" {
			about = games.Join(" ", comboKeys(combo), about)
		}
		lines = append(lines, ui.Ticked(about, learnt.Has(i)))
		labels = append(labels, moveName(combo.Finisher), moveUse(combo.Finisher))
	}
	list := games.Join("\n", lines...)
	screen.Say(games.Unpictured(list))
	screen.Picture = games.Picture{
		Alt: list, Labels: labels, Paint: func(words []string) *image.Paletted { return art.Combos(learnt, words) },
	}
}

// addRobots says how each robot fights, and leaves its numbers to the picture. A boss is described before its room.
func addRobots(screen *games.Screen) {
	screen.Picture.Paint = art.Robots
	for kind := rules.Scrapper; kind < rules.Dummy; kind++ {
		stats := kind.Stats()
		bars := games.T("slash.help.bars").N("health", stats.Health).N("capacity", stats.Capacity)
		line := games.Join(" ", kindLine(kind), games.Unpictured(bars))
		if stats.Boss {
			line = games.Unpictured(line)
		}
		screen.Say(line)
		screen.Picture.Labels = append(screen.Picture.Labels, kindName(kind))
	}
}
