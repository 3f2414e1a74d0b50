package outvaders

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/outvaders/internal/rules"
)

// news tells what the last move brought.
func news(r flight) games.Text {
	var lines []games.Text
	switch n := r.News; {
	case n.Spoils != nil:
		lines = spoilsLines(r)
	case n.Decision != nil:
		ending := ".good"
		if n.Decision.Failed {
			ending = ".bad"
		}
		event, option := eventID(n.Decision.Event), strconv.Itoa(n.Decision.Option+1)
		told := games.Join(" ", games.T("outvaders.news.chosen").With("option", games.T(event+".do"+option)),
			games.T(event+ending+option))
		lines = append(lines, told, games.T("outvaders.news.effect").With("effect", effect(r, n.Decision.Effect())))
	case n.Scrapped:
		lines = append(lines, games.T("outvaders.news.scrapped").N("refund", int(rules.ScrapRefund)))
	case n.Item == rules.HEAL:
		lines = append(lines, games.T("outvaders.news.healed"))
	case n.Item == rules.NEW:
		lines = append(lines, games.T("outvaders.news.joined").With("ship", kindName(n.On)))
	case n.Item == rules.UPG:
		lines = append(lines, games.T("outvaders.news.upgraded").With("ship", kindName(n.On)))
	case n.Item != 0:
		lines = append(lines, games.T("outvaders.news.fitted").With("ship", kindName(n.On)).With("item", itemName(n.Item)))
	default:
		return games.Text{}
	}
	return games.Join("\n", lines...)
}

func spoilsLines(r flight) []games.Text {
	spoils := r.News.Spoils
	lines := []games.Text{
		games.Unpictured(lastLosses(r, rules.Theirs)), lastLosses(r, rules.Ours),
		games.T("outvaders.news.won").N("credits", int(spoils.Credits)).N("scrap", spoils.Scrap).N("repair", rules.VictoryRepair),
	}
	if len(spoils.Dice) == 0 {
		return lines
	}
	var rolls, loot []games.Text
	for _, roll := range spoils.Dice {
		rolls = append(rolls, games.Num(roll))
	}
	for _, item := range spoils.Items {
		loot = append(loot, itemName(item))
	}
	if spoils.Bonus > 0 {
		loot = append(loot, games.T("outvaders.effect.credits").N("n", int(spoils.Bonus)))
	}
	return append(lines, games.Join(" ",
		games.Unpictured(games.T("outvaders.news.dice").With("dice", games.Join("+", rolls...))),
		games.T("outvaders.news.loot").With("loot", games.Join(", ", loot...))))
}
