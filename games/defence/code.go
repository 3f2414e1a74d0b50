package defence

import (
	"strings"
	"unicode/utf8"

	"gatehouse/games"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/typed"
)

// longestInvitation tells a mistyped invitation from a mistyped map, whose code is far longer.
const longestInvitation = 16

// enterCode opens an invitation, or takes a map into the player's own.
func enterCode(w games.World, text string) (games.Outcome, error) {
	if utf8.RuneCountInString(text) > longestInvitation || strings.HasPrefix(strings.ToUpper(text), rules.CodePrefix) && len(text) > len("XXXX-XXXX") {
		board, err := rules.ParseBoard(text)
		if err != nil {
			return games.Outcome{}, explain(err)
		}
		return keepMap(w, board)
	}
	code, err := typed.ParseCode(text)
	if err != nil {
		return games.Outcome{}, err
	}
	m, found := matchID(code).record().Get(w)
	if !found || !m.versus() {
		return games.Outcome{}, games.Refuse(games.T("defence.refuse.code"))
	}
	return m.show(), nil
}
