package duel

import (
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"gatehouse/games"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/typed"
)

// longestInvitation tells a mistyped invitation from a mistyped map, whose code is far longer.
const longestInvitation = 16

// enterCode opens an invitation, or takes a map into the player's own.
func enterCode(w games.World, c games.Command, _ args.None) (games.Outcome, error) {
	text := c.Text
	startsAsMap := strings.HasPrefix(strings.ToUpper(text), rules.CodePrefix) && len(text) > len("XXXX-XXXX")
	if startsAsMap || utf8.RuneCountInString(text) > longestInvitation {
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
	m, found := RecordOf(route.MatchID(code)).Get(w)
	if !found || !m.Versus() {
		return games.Outcome{}, games.Refuse(games.T("defence.refuse.code"))
	}
	return m.show(), nil
}

// packBase makes each argument of a packed map twelve characters of a button's data, so that the largest map fits.
const packBase = 1 << 62

// pack puts a 1 before a board's bytes, which keeps their leading zeros.
func pack(board *rules.Board) route.PackedMap {
	var digits games.Args
	rest, digit := new(big.Int).SetBytes(append([]byte{1}, board.Bytes()...)), new(big.Int)
	for rest.Sign() > 0 {
		rest.DivMod(rest, big.NewInt(packBase), digit)
		digits = append(digits, int(digit.Int64()))
	}
	return args.Decode[route.PackedMap](digits)
}

// Unpack returns the board, or games.ErrOutdated for a forged one.
func Unpack(packed route.PackedMap) (*rules.Board, error) {
	number := new(big.Int)
	for _, digit := range slices.Backward(args.Encode(packed)) {
		number.Mul(number, big.NewInt(packBase))
		number.Add(number, big.NewInt(int64(digit)))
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

func keepPacked(w games.World, _ games.Command, packed route.PackedMap) (games.Outcome, error) {
	board, err := Unpack(packed)
	if err != nil {
		return games.Outcome{}, err
	}
	return keepMap(w, board)
}

// Recognize returns the place of a map's code or a challenge's that was pasted into the chat, also among other words.
func Recognize(r games.Reader, line string) (games.Place, bool) {
	for _, text := range append(strings.Fields(line), line) {
		text = strings.Trim(text, ".,!\"«»()")
		if board, err := rules.ParseBoard(text); err == nil {
			return route.SharedPlace.At(pack(board)), true
		}
		if code, err := typed.ParseCode(text); err == nil {
			if m, found := RecordOf(route.MatchID(code)).Get(r); found && m.Versus() {
				return m.Place(), true
			}
		}
	}
	return games.Place{}, false
}
