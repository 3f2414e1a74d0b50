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
const newsLines, newsUnits = 4, 190

var newsIDs = map[rules.Happening]string{
	rules.Opened: "opened", rules.Dug: "dug", rules.FoundWeapon: "weapon", rules.FoundIron: "iron",
	rules.LostElixir: "darts", rules.LostClone: "blades", rules.Barred: "barred", rules.Beaten: "beaten", rules.BrokeOff: "broke",
	rules.Promoted: "promoted", rules.WornOut: "worn", rules.Answered: "answered", rules.Exchanged: "exchanged", rules.Drank: "drank",
	rules.Fell: "fell", rules.Scored: "scored", rules.Scouted: "scouted", rules.SentElixir: "elixir", rules.Raised: "raised",
	rules.CaughtOut: "caught", rules.Healed: "healed", rules.Suffered: "suffered", rules.Robbed: "robbed", rules.Enraged: "enraged",
	rules.Joined: "joined", rules.Woke: "woke", rules.Noticed: "noticed", rules.Trapped: "trapped", rules.Alarmed: "alarmed",
	rules.Scalded: "scalded", rules.Rang: "rang", rules.FoundSecret: "secret", rules.FoundTool: "tool", rules.UsedTool: "used",
	rules.TookRelic: "relic", rules.Chose: "chose", rules.Revived: "revived", rules.Dodged: "dodged",
}

// figures are the news that share the line of the news before them.
var figures = []rules.Happening{rules.Drank, rules.Fell, rules.Scored, rules.Healed, rules.Robbed, rules.Beaten}

func newsLine(r *rules.Raid, n rules.News) games.Text {
	id, told := newsIDs[n.What]
	if !told {
		return games.Text{}
	}
	line := games.T("portal.news."+id).N("n", n.N).N("lost", n.M)
	switch n.What {
	case rules.FoundWeapon:
		return line.With("what", display.Good(rules.Good(n.N)))
	case rules.Beaten, rules.Joined, rules.Woke, rules.Noticed, rules.Trapped:
		return line.With("what", display.Band(r.Region(), dungeon.Band(n.N)))
	case rules.Answered:
		return line.With("what", display.Order(combat.Order(n.N)))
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
	case rules.Chose:
		return line.With("what", display.Encounter(n.N, "name")).With("choice", display.Choice(n.N, n.M))
	case rules.Scouted, rules.SentElixir, rules.Raised:
		return line.With("who", games.Who(games.PlayerID(n.N)))
	}
	return line
}

// newsText tells what the last move brought. If that is too much, the latest news stays.
func newsText(r *rules.Raid) games.Text {
	var lines []games.Text
	for _, n := range r.News {
		switch line := newsLine(r, n); {
		case line.IsZero():
		case slices.Contains(figures, n.What) && len(lines) > 0:
			lines[len(lines)-1] = games.Join(" · ", lines[len(lines)-1], line)
		default:
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return games.Text{}
	}
	return games.Clip(games.Join("\n", lines[max(0, len(lines)-newsLines):]...), newsUnits)
}
