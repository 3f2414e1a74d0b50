package raid

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// newsLines and newsUnits keep the news of a full screen inside a caption.
const newsLines, newsUnits = 3, 240

var newsIDs = map[rules.Happening]string{
	rules.Opened: "opened", rules.Dug: "dug", rules.FoundWeapon: "weapon", rules.FoundIron: "iron",
	rules.LostElixir: "darts", rules.LostClone: "fallen", rules.Barred: "barred", rules.Beaten: "beaten", rules.BrokeOff: "broke",
	rules.Promoted: "promoted", rules.WornOut: "worn", rules.Answered: "answered", rules.Drank: "drank",
	rules.Fell: "fell", rules.Scored: "scored",
	rules.CaughtOut: "caught", rules.Healed: "healed", rules.Suffered: "suffered", rules.Robbed: "robbed", rules.Enraged: "enraged",
	rules.Joined: "joined", rules.Woke: "woke", rules.Noticed: "noticed", rules.Trapped: "trapped", rules.Alarmed: "alarmed",
	rules.Scalded: "scalded", rules.Rang: "rang", rules.FoundSecret: "secret", rules.FoundTool: "tool", rules.UsedTool: "used",
	rules.TookRelic: "relic", rules.Chose: "chose", rules.Revived: "revived", rules.Dodged: "dodged",
}

// figures are the news that share the line of the news before them.
var figures = []rules.Happening{rules.Exchanged, rules.Drank, rules.Fell, rules.Scored, rules.Healed, rules.Robbed}

func newsLine(r *rules.Raid, n rules.News) games.Text {
	id, told := newsIDs[n.What]
	if !told {
		return games.Text{}
	}
	line := games.T("portal.news."+id).N("n", n.N).N("lost", n.M)
	if n.What == rules.LostClone {
		line = line.With("name", display.CloneName(n.N))
	}
	switch n.What {
	case rules.FoundWeapon:
		return line.With("what", display.Good(rules.Good(n.N)))
	case rules.Beaten, rules.Joined, rules.Woke, rules.Noticed, rules.Trapped:
		return line.With("what", display.Band(r.Region(), dungeon.Band(n.N)))
	case rules.Suffered:
		if combat.Effect(n.N) == combat.Crush {
			return games.Text{}
		}
		return line.With("what", display.Effect(combat.Effect(n.N)))
	case rules.Enraged:
		return line.With("what", display.Chief(dungeon.Region(n.N)))
	case rules.FoundTool, rules.UsedTool:
		return line.With("what", display.Tool(rules.Tool(n.N))).With("use", display.ToolUse(rules.Tool(n.N)))
	case rules.TookRelic:
		return line.With("what", display.Relic(rules.Relic(n.N)))
	case rules.Drank, rules.Scored:
		if r.Fight != nil {
			return games.Unpictured(line) // in mid-fight the forecasts need the reader's attention
		}
	case rules.Chose:
		return line.With("choice", display.Choice(n.N, n.M))
	}
	return line
}

// exchangeText heads the figures of a round: with the band that it beat, else with its kills. It is empty if nobody was hurt.
func exchangeText(r *rules.Raid, round rules.News) games.Text {
	var head, loss games.Text
	if i := slices.IndexFunc(r.News, func(n rules.News) bool { return n.What == rules.Beaten }); i >= 0 {
		head = newsLine(r, r.News[i])
	} else if round.N > 0 {
		head = games.T("portal.news.slain").N("n", round.N)
	}
	if round.M > 0 {
		loss = games.T("portal.news.lost").N("n", round.M)
	}
	if head.IsZero() && round.M > 0 {
		return games.T("portal.news.hurt").N("n", round.M)
	}
	return games.Join(" · ", head, loss)
}

// newsText tells what the last move brought. If that is too much, the latest news stays.
func newsText(r *rules.Raid) games.Text {
	var lines []games.Text
	// open tells that figures can join the last line.
	open := false
	for _, n := range r.News {
		line := newsLine(r, n)
		switch n.What {
		case rules.Exchanged:
			line = exchangeText(r, n)
			open = open && n.N == 0
		case rules.Beaten:
			continue
		}
		if line.IsZero() {
			continue
		}
		if open && slices.Contains(figures, n.What) {
			lines[len(lines)-1] = games.Join(" · ", lines[len(lines)-1], line)
			continue
		}
		lines = append(lines, line)
		open = true
	}
	if len(lines) == 0 {
		return games.Text{}
	}
	return games.Clip(games.Join("\n", lines[max(0, len(lines)-newsLines):]...), newsUnits)
}
