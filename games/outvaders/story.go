package outvaders

import (
	"gatehouse/games"
	"gatehouse/games/outvaders/internal/rules"
)

var actIDs = [...]string{
	rules.Attack: "attack", rules.Retreat: "retreat", rules.PartingShot: "parting", rules.Swap: "swap", rules.Snipe: "snipe",
	rules.Guard: "guard", rules.Mend: "mend", rules.Torpedoes: "torpedoes", rules.Repairs: "repairs", rules.Volley: "volley",
	rules.Launch: "launch", rules.Drag: "drag", rules.Destroyed: "destroyed", rules.Revived: "revived",
	rules.Scorched: "scorched", rules.Patched: "patched", rules.Swept: "swept",
}

var sideIDs = [...]string{rules.Ours: "ours", rules.Theirs: "theirs"}

// shipOf names a ship with whose it is.
func shipOf(side rules.Side, kind rules.Kind) games.Text {
	return games.T("outvaders.whose."+sideIDs[side]).With("ship", kindName(kind))
}

// lastLosses names a side's ships that were shot down in a battle's last turn.
func lastLosses(r flight, side rules.Side) games.Text {
	var losses []games.Text
	for _, beat := range r.Battle.Story {
		if beat.Act == rules.Destroyed && beat.Side == side {
			losses = append(losses, tell(beat))
		}
	}
	return games.Join(" ", losses...)
}

// story tells a turn in a line for each side's move, with all that followed from it.
func story(beats []rules.Beat) games.Text {
	var moves [2][]games.Text
	mover := rules.Ours
	for _, beat := range beats {
		befalls := beat.Act >= rules.Destroyed // its side is the one that it happens to
		if !befalls {
			mover = beat.Side
		}
		moves[mover] = append(moves[mover], tell(beat))
	}
	return games.Join("\n", games.Join(" ", moves[rules.Ours]...), games.Join(" ", moves[rules.Theirs]...))
}

// tell words a beat as a sentence. Repairs come every turn and show in the picture's bars, so only the text form has their
// amount.
// The enemy's are always mentioned, or a hit would seem to have done nothing.
func tell(beat rules.Beat) games.Text {
	act := actIDs[beat.Act]
	switch {
	case beat.Amount == 0 && (beat.Act == rules.Torpedoes || beat.Act == rules.PartingShot):
		return games.Text{}
	case beat.Amount == 0 && beat.Act == rules.Snipe:
		act = "blocked"
	}
	side := beat.Side.Other()
	if beat.Act == rules.Mend {
		side = beat.Side
	}
	target := games.T("outvaders.whom."+sideIDs[side]).With("ship", kindName(beat.Target))
	told := games.T("outvaders.beat."+act).With("target", target).N("n", beat.Amount)
	if beat.Actor != 0 {
		told = told.With("actor", shipOf(beat.Side, beat.Actor))
	}
	if beat.Act == rules.Repairs && beat.Side == rules.Theirs {
		return games.Join(" ", games.T("outvaders.beat.mended"), games.Unpictured(told))
	} else if beat.Act == rules.Repairs {
		return games.Unpictured(told)
	}
	return told
}
