package outvaders

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/outvaders/internal/rules"
)

var actIDs = [...]string{
	rules.Attack: "attack", rules.Retreat: "retreat", rules.PartingShot: "parting", rules.Swap: "swap", rules.Snipe: "snipe",
	rules.Guard: "guard", rules.Mend: "mend", rules.Torpedoes: "torpedoes", rules.Repairs: "repairs", rules.Volley: "volley",
	rules.Launch: "launch", rules.Drag: "drag", rules.Destroyed: "destroyed", rules.Revived: "revived",
	rules.Scorched: "scorched", rules.Patched: "patched", rules.Swept: "swept",
}

var sideMarks = [...]string{rules.Ours: "🔹", rules.Theirs: "🔻"}

// lastTurn tells the turn just played, and how many Auto played up to it.
func lastTurn(r flight) games.Text {
	if r.News.AutoTurns == 0 {
		return story(r.Battle.Story)
	}
	return games.Join("\n", games.T("outvaders.battle.auto").N("turns", r.News.AutoTurns), story(r.Battle.Story))
}

// lastLosses tells only who was shot down in a battle's last turn, since its result needs the room.
func lastLosses(r flight) games.Text {
	return story(slices.DeleteFunc(slices.Clone(r.Battle.Story), func(b rules.Beat) bool { return b.Act != rules.Destroyed }))
}

// story tells beats, each on a line with its side's mark. A side's passives, which come every turn, join the line of its move if they did anything.
func story(beats []rules.Beat) games.Text {
	var lines []games.Text
	moveLine := [...]int{rules.Ours: -1, rules.Theirs: -1}
	for _, beat := range beats {
		act := actIDs[beat.Act]
		if beat.Amount == 0 && beat.Act == rules.Snipe {
			act = "blocked"
		}
		told := games.T("outvaders.beat."+act).With("actor", kindName(beat.Actor)).With("target", kindName(beat.Target)).N("n", beat.Amount)
		passive := beat.Act == rules.Torpedoes || beat.Act == rules.Repairs || beat.Act == rules.PartingShot
		if line := moveLine[beat.Side]; passive && line >= 0 {
			if beat.Amount > 0 {
				lines[line] = games.Join(", ", lines[line], told)
			}
			continue
		}
		if moveLine[beat.Side] < 0 && beat.Act != rules.Destroyed && beat.Act != rules.Revived {
			moveLine[beat.Side] = len(lines)
		}
		lines = append(lines, games.Join(" ", games.Sym(sideMarks[beat.Side]), told))
	}
	return games.Join("\n", lines...)
}
