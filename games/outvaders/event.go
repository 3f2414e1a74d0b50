package outvaders

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/outvaders/internal/art"
	"gatehouse/games/outvaders/internal/rules"
)

func eventID(event int) string { return "outvaders.event." + rules.Events[event].Name }

func eventScreen(r flight) (screen games.Screen) {
	chart := r.Chart()
	event := r.Here(&chart).Event
	screen.Picture = picture(r, games.Text{}, art.Signal)
	screen.Title = games.T(eventID(event) + ".story")
	screen.Say(games.Gap())
	for i, option := range rules.Events[event].Options {
		label := games.T(eventID(event) + ".do" + strconv.Itoa(i+1))
		if !option.OpenTo(r.Wing()) {
			locked := games.T("outvaders.option.locked").With("option", label).With("ship", kindName(option.Needs))
			screen.Row(decide.Do(label, i).Off(locked))
			continue
		}
		terms := effect(r, option.Good)
		if option.Risk > 0 {
			terms = games.T("outvaders.option.risk").N("chance", 100-option.Risk).With("good", terms).With("bad", effect(r, option.Bad))
		}
		screen.Say(games.T("outvaders.option.line").With("option", label).With("terms", terms))
		button := decide.Do(label, i).Repeatable()
		if option.Cost > 0 {
			button = decide.Do(priced(label, option.Cost), i).OffIf(option.Cost > r.Credits, games.T("outvaders.greyed.credits"))
		}
		screen.Row(button)
	}
	addSupplies(&screen, r)
	addHealth(&screen, r.Wing())
	return screen
}

func priced(label games.Text, price rules.Credits) games.Text {
	return games.T("outvaders.priced").With("label", label).N("price", int(price))
}

func effect(r flight, e rules.Effect) games.Text {
	var parts []games.Text
	for _, part := range []struct {
		holds bool
		text  games.Text
	}{
		{e.Credits > 0, games.T("outvaders.effect.credits").N("n", int(e.Credits))},
		{e.Scrap > 0, games.T("outvaders.effect.scrap").N("n", e.Scrap)},
		{e.Item != 0 && e.Item != rules.HEAL, games.T("outvaders.effect.item").With("item", explained(e.Item))},
		{e.Item == rules.HEAL, games.T("outvaders.item.heal")},
		{e.Recruit != 0, games.T("outvaders.effect.recruit").With("ship", kindName(e.Recruit))},
		{e.Repair > 0, games.T("outvaders.effect.repair").N("n", e.Repair)},
		{e.Damage > 0, games.T("outvaders.effect.damage").N("n", e.Damage)},
		{e.Ambush, games.T("outvaders.effect.ambush").With("skulls", games.Sym(skulls(r.AmbushLevel())))},
	} {
		if part.holds {
			parts = append(parts, part.text)
		}
	}
	if len(parts) == 0 {
		return games.T("outvaders.effect.nothing")
	}
	return games.Join(", ", parts...)
}

// explained names an item, with its effect in brackets.
func explained(item rules.Item) games.Text {
	return games.Join("", itemName(item), games.Sym(" ("), itemEffect(item), games.Sym(")"))
}
