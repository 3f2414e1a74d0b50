package defence

import (
	"math/big"
	"strings"
	"unicode/utf8"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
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

// Recognize opens a map's code or a challenge's that was pasted into the chat, also among other words.
func (game) Recognize(r games.Reader, line string) (games.Place, bool) {
	for _, text := range append(strings.Fields(line), line) {
		text = strings.Trim(text, ".,!\"«»()")
		if board, err := rules.ParseBoard(text); err == nil {
			return games.At("shared", pack(board)...), true
		}
		if code, err := typed.ParseCode(text); err == nil {
			if m, found := matchID(code).record().Get(r); found && m.versus() {
				return m.place(), true
			}
		}
	}
	return games.Place{}, false
}

// packBase makes each argument of a packed map twelve characters of a button's data, so that the largest map fits.
const packBase = 1 << 62

// pack returns a board as arguments: the digits of its bytes after a 1, which keeps leading zeros.
func pack(board *rules.Board) (args games.Args) {
	rest, digit := new(big.Int).SetBytes(append([]byte{1}, board.Bytes()...)), new(big.Int)
	for rest.Sign() > 0 {
		rest.DivMod(rest, big.NewInt(packBase), digit)
		args = append(args, int(digit.Int64()))
	}
	return args
}

func unpack(args games.Args) (*rules.Board, error) {
	number := new(big.Int)
	for i := range args {
		number.Mul(number, big.NewInt(packBase))
		number.Add(number, big.NewInt(int64(args[len(args)-1-i])))
	}
	if number.Sign() <= 0 {
		return nil, games.ErrOutdated
	}
	board, err := rules.ParseBoard(rules.CodeOf(number.Bytes()[1:]))
	if err != nil {
		return nil, games.ErrOutdated
	}
	return board, nil
}

func keepPacked(w games.World, args games.Args) (games.Outcome, error) {
	board, err := unpack(args)
	if err != nil {
		return games.Outcome{}, err
	}
	return keepMap(w, board)
}

// sharedMapScreen shows a pasted map. Its button is open, since the map leaves no room for a stamp.
func sharedMapScreen(p profile, args games.Args) (screen games.Screen, err error) {
	board, err := unpack(args)
	if err != nil {
		return screen, err
	}
	screen.Title = games.T("defence.shared.title")
	showBoard(&screen, art.Scene{Look: p.Look, Board: board})
	screen.Row(games.Do(games.T("defence.shared.keep"), keep, args...).Open().Primary())
	screen.Row(lobbyButton(), ui.Menu())
	return screen, nil
}
