package tournament

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

const (
	// maxTopUp and maxExtension catch a typing mistake.
	maxTopUp     = 1_000_000_000
	maxExtension = 7 * 24 // hours
)

// sizeWords are the first letters by which an admin can name each size, besides its number from 1.
var sizeWords = [rules.SizeCount][]string{{"1", "s", "м"}, {"2", "m", "с"}, {"3", "l", "б"}, {"4", "g", "в"}}

// Tools returns what admins can do to an open tournament.
func Tools() []games.Tool {
	return []games.Tool{
		{
			Name: "tourney", Label: games.T("portal.tool.tourney.label"), Question: games.T("portal.tool.tourney.ask"),
			Looks: true, Use: bySize(showTournament),
		},
		{Name: "fund", Label: games.T("portal.tool.fund.label"), Question: games.T("portal.tool.fund.ask"), Use: bySize(topUp)},
		{Name: "extend", Label: games.T("portal.tool.extend.label"), Question: games.T("portal.tool.extend.ask"), Use: bySize(extend)},
		{Name: "close", Label: games.T("portal.tool.close.label"), Question: games.T("portal.tool.close.ask"), Use: bySize(closeEarly)},
		{
			Name: "dq", Label: games.T("portal.tool.dq.label"), Question: games.T("portal.tool.dq.ask"),
			Moderates: true, Target: disqualified, Use: bySize(disqualify), Undo: undoDisqualify,
		},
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
func bySize(use func(w games.World, id ID, rest string) (games.Text, error)) func(games.World, string) (games.Text, error) {
	return func(w games.World, words string) (games.Text, error) {
		first, rest, _ := strings.Cut(strings.TrimSpace(words), " ")
		size, known := parseSize(first)
		if !known {
			return games.Text{}, games.Refuse(games.T("portal.tool.size"))
		}
		return use(w, Current(w, size), rest)
	}
}

func showTournament(w games.World, id ID, _ string) (games.Text, error) {
	s := id.Standing(w)
	lines := []games.Text{games.T("portal.tool.tourney.state").With("size", display.Size(id.Size)).N("season", int(id.Season)).
		N("squads", id.Table().Size(w)).N("fund", int(s.fund)).With("left", state.TimeLeft(w, id.Size))}
	if id.Table().Size(w) > 0 {
		best, _ := s.view(w).Render(w, id.Place(), 0)
		lines = append(lines, best...)
	}
	return games.Join("\n", lines...), nil
}

func topUp(w games.World, id ID, words string) (games.Text, error) {
	amount, err := typed.Amount(words, 0, maxTopUp)
	if err != nil {
		return games.Text{}, err
	}
	done := games.T("portal.tool.fund.done").With("size", display.Size(id.Size)).N("n", amount)
	return done, state.Transfer(w, state.Mint, id.Fund(), state.Coins(rules.Coins(amount)), games.Text{})
}

func extend(w games.World, id ID, words string) (games.Text, error) {
	hours, err := typed.Amount(words, 0, maxExtension)
	if err != nil {
		return games.Text{}, err
	}
	round := state.Series(id.Size).Extend(w, time.Duration(hours)*time.Hour, state.Day)
	w.Set(games.Timer{Name: "turn/" + state.SizeIDs[id.Size], Verb: turnTimer.Verb(), At: round.Closes})
	return games.T("portal.tool.extend.done").With("size", display.Size(id.Size)).With("left", state.TimeLeft(w, id.Size)), nil
}

// closeEarly wants the tournament's number too, so that a repeated order cannot close the next one.
func closeEarly(w games.World, id ID, words string) (games.Text, error) {
	if season, err := typed.Amount(words, 0, maxTopUp); err != nil || economy.Season(season) != id.Season {
		which := games.T("portal.tool.close.which").With("size", games.Sym(state.SizeIDs[id.Size])).N("season", int(id.Season))
		return games.Text{}, games.Refuse(which)
	}
	closed := state.Series(id.Size).CloseNow(w)
	startPayout(w, id.Size, closed)
	return games.T("portal.tool.close.done").With("size", display.Size(id.Size)).
		N("season", int(id.Season)).With("left", state.TimeLeft(w, id.Size)), nil
}

// Tag names an owner in an admin's order.
func Tag(o state.Owner) string {
	if guildID, hall := o.Guild(); hall {
		return "g" + strconv.Itoa(int(guildID))
	}
	return "p" + games.PlayerID(o).String()
}

// disqualify wants the squad's tag too, so that it cannot hit another when the table has moved.
func disqualify(w games.World, id ID, words string) (games.Text, error) {
	number, tag, _ := strings.Cut(strings.TrimSpace(words), " ")
	if number == backWord {
		return reinstate(w, id, tag)
	}
	place, err := typed.Amount(number, 0, store.MaxRange)
	if err != nil {
		return games.Text{}, err
	}
	rows := id.Table().Top(w, place)
	if len(rows) < place {
		return games.Text{}, games.Refuse(games.T("portal.tool.dq.none").N("squads", len(rows)))
	}
	row := rows[place-1]
	if !strings.EqualFold(strings.TrimSpace(tag), Tag(row.Member)) {
		return games.Text{}, games.Refuse(games.T("portal.tool.dq.which").
			With("who", games.Clip(row.Member.Text(w), display.NameUnits)).N("crystals", row.Score).
			With("size", games.Sym(state.SizeIDs[id.Size])).N("place", place).With("tag", games.Sym(Tag(row.Member))))
	}
	if guildID, hall := row.Member.Guild(); hall {
		addGuildScore(guildID, w, games.WeekOf(w.Now()), -row.Score)
	}
	barred := id.entryOf(row.Member).Value(w)
	barred.Barred = true
	state.ScoreWeek(w, games.WeekOf(w.Now()), row.Score, 0, barred.Shares)
	id.entryOf(row.Member).Put(w, barred)
	id.Table().Remove(w, row.Member)
	id.tell(w, row.Member, games.T("portal.table.barred"))
	return games.T("portal.tool.dq.done").With("who", row.Member.Text(w)).
		With("size", display.Size(id.Size)).N("crystals", row.Score), nil
}

// disqualified returns the player whose squad an order names by its tag, or the leader of that guild.
func disqualified(r games.Reader, words string) games.PlayerID {
	var tag string
	for range 3 { // the size, the place and the tag, parted as the tool parts them
		tag, words, _ = strings.Cut(strings.TrimSpace(words), " ")
	}
	o := parseTag(tag)
	if id, hall := o.Guild(); hall {
		g := id.Record().Value(r)
		return g.Leader()
	}
	return games.PlayerID(o)
}

// backWord stands in place of the squad's place, and takes a disqualification back.
const backWord = "back"

func undoDisqualify(r games.Reader, words string) (games.Verb, string) {
	fields := strings.Fields(words)
	if len(fields) != 3 || fields[1] == backWord {
		return "", ""
	}
	size, _ := parseSize(fields[0])
	return "dq", fmt.Sprint(state.SizeIDs[size], " ", backWord, " ", fields[2], " ", Current(r, size).Season)
}

// parseTag undoes Tag.
func parseTag(tag string) state.Owner {
	tag = strings.ToLower(tag)
	if number, hall := strings.CutPrefix(tag, "g"); hall {
		id, _ := strconv.Atoi(number)
		return state.GuildID(id).Owner()
	}
	return state.Owner(games.ParsePlayerID(strings.TrimPrefix(tag, "p")))
}

// reinstate lets a disqualified squad back in with all its crystals. It wants the squad's tag and the tournament's number.
func reinstate(w games.World, id ID, words string) (games.Text, error) {
	tag, season, _ := strings.Cut(strings.TrimSpace(words), " ")
	o := parseTag(tag)
	entry := id.entryOf(o).Value(w)
	if strings.TrimSpace(season) != strconv.Itoa(int(id.Season)) || !entry.Barred {
		return games.Text{}, games.Refuse(games.T("portal.tool.dq.late"))
	}
	entry.Barred = false
	id.entryOf(o).Put(w, entry)
	if crystals := id.crystalsOf(w, o); crystals > 0 && (o < 0 || w.Denied(games.PlayerID(o), games.Ranking).IsZero()) {
		HandIn(w, id, o, games.WeekOf(w.Now()), crystals, crystals)
	}
	back := games.T("portal.tool.dq.back").With("who", o.Text(w)).With("size", display.Size(id.Size))
	id.tell(w, o, back)
	return back, nil
}
