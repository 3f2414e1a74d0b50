package slash

import (
	"gatehouse/games"
	"gatehouse/games/slash/internal/rules"
)

// story tells the last beat: the move and the blasts on one line, and any wound on the next.
func story(b *rules.Beat) games.Text {
	if b.Input == 0 {
		return games.Text{}
	}
	parts := []games.Text{moveText(b), blastText(b)}
	switch {
	case b.Hurt > 0:
	case b.Parried:
		parts = append(parts, games.T("slash.story.parried"))
	case b.Struck != 0:
		parts = append(parts, games.T("slash.story.dodged"))
	}
	if b.Points > 0 {
		parts = append(parts, games.Unpictured(games.T("slash.story.points").N("points", b.Points)))
	}
	return games.Join("\n", games.Join(" ", parts...), woundText(b))
}

func blastText(b *rules.Beat) games.Text {
	kills := 0
	for at := range b.Blasts.All() {
		kills += int(b.BlastKills[at])
	}
	switch {
	case b.Blasts == 0:
		return games.Text{}
	case kills == 0:
		return games.T("slash.story.blast")
	case kills == 1:
		return games.T("slash.story.blastkill")
	}
	return games.T("slash.story.blastkills").N("kills", kills)
}

func woundText(b *rules.Beat) games.Text {
	switch {
	case b.Hurt == 0:
		return games.Text{}
	case b.Wounds > 1:
		return games.T("slash.story.mauled").N("hits", int(b.Wounds)).N("damage", b.Hurt)
	case b.HurtBy == 0:
		return games.T("slash.story.burnt").N("damage", b.Hurt)
	}
	return games.T("slash.story.hurt").With("robot", kindName(b.HurtBy)).N("damage", b.Hurt)
}

// dealt is a move's physical and electric damage. A blow that overloads deals only the second.
func dealt(b *rules.Beat) games.Text {
	if b.Damage == 0 {
		return games.T("slash.dealt.electric").N("shock", b.Shock)
	}
	return games.T("slash.dealt.both").N("damage", b.Damage).N("shock", b.Shock)
}

// moveText tells the fighter's own move.
func moveText(b *rules.Beat) games.Text {
	switch {
	case b.Input == rules.Jump:
		return games.T("slash.story.jump")
	case b.Input == rules.Turn:
		return games.T("slash.story.turn")
	case b.Move == 0:
		return games.T("slash.story.step")
	case !b.Landed() && b.Kicked:
		return games.T("slash.story.kick")
	case !b.Landed() && b.Hit != 0:
		return games.T("slash.story.stuck")
	case !b.Landed():
		return games.T("slash.story.miss").With("move", moveName(b.Move))
	}
	name := moveName(b.Move)
	if _, finishes := b.Move.Finishes(); finishes {
		name = games.Bold(name)
	}
	damage := games.Unpictured(games.T("slash.story.damage").With("dealt", dealt(b)))
	parts := []games.Text{games.T("slash.story.lands").With("move", name), damage}
	if b.Arcs != 0 {
		parts = append(parts, games.Unpictured(games.T("slash.story.chain").N("jumps", b.Arcs.Count())))
	}
	if b.Interrupted {
		parts = append(parts, games.T("slash.story.interrupted"))
	}
	if b.Wrecks.Count() == 1 {
		parts = append(parts, games.T("slash.story.wreck"))
	} else if b.Wrecks != 0 {
		parts = append(parts, games.T("slash.story.wrecked").N("robots", b.Wrecks.Count()))
	}
	if b.Overloaded > 0 {
		parts = append(parts, games.T("slash.story.overloaded"))
	}
	return games.Join(" ", parts...)
}
