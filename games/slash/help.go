package slash

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/slash/internal/rules"
)

var helpPages = []string{"fight", "combos", "defence", "charge", "bombs", "robots", "style"}

func combosButton() games.Button {
	return games.Go(games.T("slash.help.tab.combos"), games.At("help", slices.Index(helpPages, "combos")))
}

func (s *save) helpScreen(page int) (screen games.Screen, err error) {
	if page < 0 || page >= len(helpPages) {
		return screen, games.ErrOutdated
	}
	screen.Title = games.T("slash.help.page."+helpPages[page]).
		N("rooms", rules.Rooms).N("heal", rules.RoomHeal).N("follow", rules.Follow).N("steady", rules.SteadyBeats).
		N("air", rules.AirBeats).N("juggle", rules.JugglePercent).N("parry", rules.ParryRecover).N("stinger", rules.StingerRecover).
		N("reach", rules.ParryReach).N("crash", rules.CrashDamage).N("levels", rules.MaxLevel).N("shock", rules.ShockPercent).
		N("risk", rules.RiskPercent).N("chain", rules.ChainLevel).N("fuse", rules.FuseBeats).N("blast", rules.BlastDamage).
		N("burn", rules.BlastHurt).N("memory", rules.Memory).N("flow", rules.FlowPerRank).N("ranks", rules.Ranks).
		N("single", rules.BlastPoints).N("double", 4*rules.BlastPoints).N("boss", rules.BossPoints)
	switch helpPages[page] {
	case "combos":
		for i, combo := range rules.Combos {
			line := games.Join(" ", comboKeys(combo), games.Join(": ", games.Bold(moveName(combo.Finisher)), moveUse(combo.Finisher)))
			screen.Say(ui.Ticked(line, s.Learnt.Has(i)))
		}
	case "charge":
		for in := rules.CastBolt; in <= rules.CastStorm; in++ {
			move := in.Move()
			screen.Say(games.T("slash.help.special").With("emoji", games.Sym(inputEmoji[in])).With("move", moveName(move)).With("use", moveUse(move)).
				N("levels", move.Stats().Cost).N("damage", move.Stats().Damage).N("shock", move.Stats().Shock))
		}
	case "robots":
		for kind := rules.Scrapper; kind < rules.Dummy; kind++ {
			screen.Say(games.T("slash.help.robot").With("robot", kindLabel(kind)).With("trait", kindTrait(kind)).
				N("health", kind.Stats().Health).N("capacity", kind.Stats().Capacity))
		}
	}
	screen.Grid(4, ui.Tabs(helpPages, page, func(name string) games.Text { return games.T("slash.help.tab." + name) })...)
	screen.Row(ui.HelpExits()...)
	return screen, nil
}
