package admin

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

const (
	// maxFound is how many namesakes fit on a screen.
	maxFound = 8
	// maxQuery is above any account, in bytes.
	maxQuery = 100
)

// A notepad is what an admin last found or was told, between two screens.
type notepad struct {
	Found    []games.PlayerID
	Result   games.Text
	Draft    *draft      `cbor:",omitempty"`
	Messages []messageID `cbor:",omitempty"`
}

func notepadOf(p games.PlayerID) games.Record[notepad] {
	return games.Record[notepad](p.Key("notepad"))
}

// search finds players by our id ("#" makes that certain), by an account, or else by the start of a name.
func search(d menu.World, query string) (found []games.PlayerID, byName bool) {
	if len(query) > maxQuery || strings.ContainsRune(query, 0) {
		return nil, false
	}
	lower := strings.ToLower(query)
	if !strings.HasPrefix(query, "＃") { // a name may begin so, and an id does not
		lower = typed.Plain(lower)
	}
	if p := games.ParsePlayerID(strings.TrimPrefix(lower, "#")); d.Get(string(people.Of(p))) != nil {
		return []games.PlayerID{p}, false
	}
	accounts := []people.Account{people.ParseAccount(lower)}
	for _, platform := range d.Platforms() {
		accounts = append(accounts, people.Account{Platform: platform, User: lower})
	}
	for _, account := range accounts {
		if p, known := account.Owner().Get(d); known {
			return []games.PlayerID{p}, false
		}
	}
	if name := typed.Clean(query); name != "" && !strings.HasPrefix(query, "#") {
		return people.Named(d, name, maxFound), true
	}
	return nil, false
}

// findOne is search for an action, which must not land on a near match or a namesake.
func findOne(d menu.World, query string) (games.PlayerID, error) {
	exact, byName := search(d, query)
	exact = slices.DeleteFunc(exact, func(p games.PlayerID) bool {
		return byName && !strings.EqualFold(people.Of(p).Value(d).Name, typed.Clean(query))
	})
	switch len(exact) {
	case 0:
		return games.Nobody, games.Refuse(games.T("admin.find.none"))
	case 1:
		return exact[0], nil
	}
	return games.Nobody, games.Refuse(games.T("admin.find.many"))
}

func find(o order) (result, error) {
	switch found, _ := search(o, o.words); len(found) {
	case 0:
		return result{}, games.Refuse(games.T("admin.find.none"))
	case 1:
		return result{show: games.At("player", int(found[0]))}, nil
	default:
		notepadOf(o.Player()).Put(o, notepad{Found: found})
		return result{show: games.At("found")}, nil
	}
}

func foundScreen(d menu.World) (s games.Screen) {
	s.Say(games.T("admin.find.found").N("most", maxFound))
	var buttons []games.Button
	for i, p := range notepadOf(d.Player()).Value(d).Found {
		label := games.Join(". ", games.Num(i+1), games.Who(p))
		s.Say(games.Join(" · ", label, games.Mono(games.Sym(p.String())), games.Date(people.Of(p).Value(d).Seen)))
		buttons = append(buttons, games.Go(label, games.At("player", int(p))))
	}
	s.Grid(2, buttons...)
	return s
}

// named returns a player's name with their id, which outlasts it.
func named(p games.PlayerID) games.Text {
	return games.Join(" ", games.Who(p), games.Mono(games.Sym("#"+p.String())))
}
