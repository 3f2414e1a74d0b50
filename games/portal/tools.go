package portal

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

const (
	// maxTopUp and maxExtension bound a slip of the finger.
	maxTopUp     = 1_000_000_000
	maxExtension = 7 * 24 // hours
	// nameSeparator stands between a guild's name and its new one.
	nameSeparator = "="
)

// sizeWords are the first letters by which an admin can name each size, besides its number from 1.
var sizeWords = [rules.SizeCount][]string{{"1", "s", "м"}, {"2", "m", "с"}, {"3", "l", "б"}, {"4", "g", "в"}}

func (game) Tools() []games.Tool {
	return []games.Tool{
		{Name: "tourney", Label: games.T("portal.tool.tourney.label"), Question: games.T("portal.tool.tourney.ask"), Looks: true, Use: bySize(showTourney)},
		{Name: "fund", Label: games.T("portal.tool.fund.label"), Question: games.T("portal.tool.fund.ask"), Use: bySize(topUp)},
		{Name: "extend", Label: games.T("portal.tool.extend.label"), Question: games.T("portal.tool.extend.ask"), Use: bySize(extend)},
		{Name: "close", Label: games.T("portal.tool.close.label"), Question: games.T("portal.tool.close.ask"), Use: bySize(closeEarly)},
		{Name: "dq", Label: games.T("portal.tool.dq.label"), Question: games.T("portal.tool.dq.ask"), Use: bySize(disqualify)},
		{Name: "guild", Label: games.T("portal.tool.guild.label"), Question: games.T("portal.tool.guild.ask"), Use: renameGuild},
	}
}

func parseSize(word string) (rules.Size, bool) {
	word = strings.ToLower(word)
	for size, starts := range sizeWords {
		if word == starts[0] || slices.ContainsFunc(starts[1:], func(start string) bool { return strings.HasPrefix(word, start) }) {
			return rules.Size(size), true
		}
	}
	return 0, false
}

// bySize serves a tool whose first word names an open tournament.
func bySize(use func(w games.World, c contest, rest string) (games.Text, error)) func(games.World, string) (games.Text, error) {
	return func(w games.World, words string) (games.Text, error) {
		first, rest, _ := strings.Cut(strings.TrimSpace(words), " ")
		size, known := parseSize(first)
		if !known {
			return games.Text{}, games.Refuse(games.T("portal.tool.size"))
		}
		return use(w, running(w, size), rest)
	}
}

func showTourney(w games.World, c contest, _ string) (games.Text, error) {
	s := c.standing(w)
	lines := []games.Text{games.T("portal.tool.tourney.state").With("size", sizeText(c.Size)).N("season", int(c.Season)).
		N("squads", c.table().Size(w)).N("fund", int(s.fund)).With("left", current(w, c.Size).left(w))}
	for i, row := range c.table().Top(w, tableRows) {
		lines = append(lines, s.row(w, i+1, row))
	}
	return games.Join("\n", lines...), nil
}

func topUp(w games.World, c contest, words string) (games.Text, error) {
	amount, err := typed.Amount(words, 0, maxTopUp)
	if err != nil {
		return games.Text{}, err
	}
	return games.T("portal.tool.fund.done").With("size", sizeText(c.Size)).N("n", amount), transfer(w, mint, c.fund(), coins(rules.Coins(amount)), games.Text{})
}

func extend(w games.World, c contest, words string) (games.Text, error) {
	hours, err := typed.Amount(words, 0, maxExtension)
	if err != nil {
		return games.Text{}, err
	}
	t := current(w, c.Size)
	t.Closes = t.Closes.Add(time.Duration(hours) * time.Hour)
	t.Warned = t.Warned && t.Closes.Sub(w.Now()) <= day
	tourneyOf(c.Size).Put(w, t)
	w.Set(games.Timer{Name: "turn/" + sizeIDs[c.Size], Verb: turnTimer, At: t.Closes})
	return games.T("portal.tool.extend.done").With("size", sizeText(c.Size)).With("left", t.left(w)), nil
}

// closeEarly wants the tournament's number too, so that a repeated order cannot close the next one.
func closeEarly(w games.World, c contest, words string) (games.Text, error) {
	if season, err := typed.Amount(words, 0, maxTopUp); err != nil || rules.Season(season) != c.Season {
		return games.Text{}, games.Refuse(games.T("portal.tool.close.which").With("size", games.Sym(sizeIDs[c.Size])).N("season", int(c.Season)))
	}
	closeTourney(w, c.Size, current(w, c.Size))
	return games.T("portal.tool.close.done").With("size", sizeText(c.Size)).N("season", int(c.Season)).With("left", current(w, c.Size).left(w)), nil
}

// tag names an owner in an admin's order.
func (o owner) tag() string {
	if id, hall := o.guild(); hall {
		return "g" + strconv.Itoa(int(id))
	}
	return "p" + games.PlayerID(o).String()
}

// disqualify wants the squad's tag too, so that it cannot hit another when the table has moved.
func disqualify(w games.World, c contest, words string) (games.Text, error) {
	number, tag, _ := strings.Cut(strings.TrimSpace(words), " ")
	place, err := typed.Amount(number, 0, store.MaxRange)
	if err != nil {
		return games.Text{}, err
	}
	rows := c.table().Top(w, place)
	if len(rows) < place {
		return games.Text{}, games.Refuse(games.T("portal.tool.dq.none").N("squads", len(rows)))
	}
	row := rows[place-1]
	if !strings.EqualFold(strings.TrimSpace(tag), row.Member.tag()) {
		return games.Text{}, games.Refuse(games.T("portal.tool.dq.which").With("who", games.Clip(row.Member.text(w), nameUnits)).N("crystals", row.Score).
			With("size", games.Sym(sizeIDs[c.Size])).N("place", place).With("tag", games.Sym(row.Member.tag())))
	}
	if id, hall := row.Member.guild(); hall {
		id.score(w, games.WeekOf(w.Now()), -row.Score)
	}
	barred := c.entry(row.Member).Value(w)
	barred.Barred = true
	c.entry(row.Member).Put(w, barred)
	c.table().Remove(w, row.Member)
	c.tell(w, row.Member, games.T("portal.table.barred"))
	return games.T("portal.tool.dq.done").With("who", row.Member.text(w)).With("size", sizeText(c.Size)).N("crystals", row.Score), nil
}

func renameGuild(w games.World, words string) (games.Text, error) {
	// The old name may hold the separator; the new one is the admin's to choose.
	at := strings.LastIndex(words, nameSeparator)
	g, found := guildNamed(typed.Clean(words[:max(at, 0)])).Value(w).record().Get(w)
	if !found {
		return games.Text{}, games.Refuse(games.T("portal.tool.guild.none"))
	}
	if err := g.ID.rename(w, words[at+1:]); err != nil {
		return games.Text{}, err
	}
	done := games.T("portal.tool.guild.done").With("guild", g.ID.text(w))
	g.announce(w, done, g.leader())
	return done, nil
}
