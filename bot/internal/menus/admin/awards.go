package admin

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/home"
	"gatehouse/games"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

// maxStars is over a year of daily tasks.
const maxStars = 2000

func awardActions() []action {
	look := func(w menu.World, a buttonArgs) string {
		l, _ := menu.Pick(allLooks(w), a.Choice)
		return l.Name
	}
	return []action{
		{verb: "stars", personal: true, question: games.T("staff.ask.stars"), run: awardStars},
		{verb: "look", personal: true, button: look, run: awardLook},
		{verb: "title", personal: true, question: games.T("staff.ask.title"), run: awardTitle},
	}
}

// awarded is the result of an award. Each is undone by its own action, with the words that name it.
func (o order) awarded(what games.Text, words string) (result, error) {
	if o.undoing {
		return o.onCard(games.T("staff.award.taken").With("what", what)), nil
	}
	told := games.T("staff.award.told").With("what", what)
	o.Notify(o.target, games.Notice{Text: told, Label: games.T("home.button.profile"), Place: games.Place{Game: menu.ProfileMenu}})
	r := o.onCard(games.T("staff.award.done").With("what", what))
	r.undo = menu.Undo{Verb: o.verb, Words: words}
	return r, nil
}

func awardStars(o order) (result, error) {
	stars, err := typed.Amount(o.words, 0, maxStars)
	if err != nil {
		return result{}, err
	}
	if o.undoing {
		stars = -home.AddStars(o, o.target, -stars)
	} else {
		home.AddStars(o, o.target, stars)
	}
	return o.awarded(games.Join(" ", games.Sym("⭐"), games.Num(stars)), strconv.Itoa(stars))
}

func allLooks(w menu.World) (all []games.Look) {
	for _, game := range w.Menus() {
		if game.Looks != nil {
			kind, sold := game.Looks()
			for _, look := range sold {
				look.Label = games.Join(": ", kind, look.Label)
				all = append(all, look)
			}
		}
	}
	return all
}

func awardLook(o order) (result, error) {
	all, owned := allLooks(o), looks.Of(o.target).Value(o)
	i := slices.IndexFunc(all, func(l games.Look) bool { return strings.EqualFold(l.Name, o.words) })
	switch {
	case i < 0:
		return result{show: games.At("looks", int(o.target))}, nil
	case owned.Has(all[i].Name) && !o.undoing:
		return result{}, games.Refuse(games.T("staff.unchanged"))
	}
	owned.Names = menu.Toggled(owned.Names, all[i].Name, !o.undoing)
	maps.DeleteFunc(owned.Worn, func(_, worn string) bool { return o.undoing && worn == all[i].Name })
	looks.Of(o.target).Put(o, owned)
	return o.awarded(all[i].Label, all[i].Name)
}

// takeTitles takes off every title that somebody has typed, a host's too.
func takeTitles(o order) (result, error) {
	var taken []games.Text
	held := slices.DeleteFunc(menu.HonoursOf(o.target).Value(o), func(h menu.Honour) bool {
		if h.Text.Kind == games.TypedText {
			taken = append(taken, h.Text)
		}
		return h.Text.Kind == games.TypedText
	})
	if len(taken) == 0 {
		return result{}, games.Refuse(games.T("staff.unchanged"))
	}
	menu.HonoursOf(o.target).Put(o, held)
	return o.onCard(games.T("staff.award.taken").With("what", games.Join(", ", taken...))), nil
}

func awardTitle(o order) (result, error) {
	if o.words == "-" {
		return takeTitles(o)
	}
	title, err := typed.Name(o.words)
	if err != nil {
		return result{}, err
	}
	honour := menu.Honour{Key: "award/" + o.target.String() + "/" + title, Text: games.Typed(title)}
	held := slices.DeleteFunc(menu.HonoursOf(o.target).Value(o), func(h menu.Honour) bool { return h.Key == honour.Key })
	if !o.undoing {
		held = append(held, honour)
	}
	menu.HonoursOf(o.target).Put(o, held)
	return o.awarded(games.Join(" ", games.Sym("👑"), honour.Text), title)
}

func giveScreen(w menu.World, p games.PlayerID) (s games.Screen) {
	s.Say(games.T("staff.award.title").With("name", named(p)), games.Clip(holdings(w, p), maxGoods))
	s.Row(games.Ask(games.T("admin.button.grant"), "grant", int(p)), games.Ask(games.T("admin.button.take"), "take", int(p)))
	stars := games.Ask(games.T("staff.button.stars"), "stars", int(p))
	s.Row(stars, games.Go(games.T("season.button.looks"), games.At("looks", int(p))),
		games.Ask(games.T("profile.button.title"), "title", int(p)))
	s.Row(games.Go(games.T("admin.button.goods"), games.At("goods")))
	return s
}

func looksScreen(w menu.World, a playerPage) (s games.Screen) {
	s.Say(games.T("staff.award.looks").With("name", named(a.Player)))
	place := games.At("looks", int(a.Player))
	list, owned := ui.List{Prompt: games.T("home.choose"), Columns: 1, Rows: 3, Place: place}, looks.Of(a.Player).Value(w)
	for i, look := range allLooks(w) {
		if !owned.Has(look.Name) {
			list.Options = append(list.Options, games.Do(look.Label, "look", int(a.Player), i))
		}
	}
	list.AddTo(&s, a.Page)
	return s
}
