// Package wire writes and reads the data of buttons and start links.
package wire

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
)

// MaxData is Telegram's limit for both, in bytes.
const MaxData = 64

// A Kind is what a button does.
type Kind byte

// The kinds of button. They stand in sent messages, so their letters stay.
const (
	Go     Kind = 'g'
	Once   Kind = 'o'
	Repeat Kind = 'r'
	Ask    Kind = 'a'
	// End is Once, but good while its scene lasts. Danger is Once for what destroys.
	End    Kind = 'e'
	Danger Kind = 'd'
)

// Commits reports whether a double tap on the kind must count once.
func (k Kind) Commits() bool { return k == Once || k == End || k == Danger }

// Lasts reports whether the kind is good while its scene lasts.
func (k Kind) Lasts() bool { return k == Repeat || k == End }

// A Button is what a tap brings back. None of it can be trusted.
type Button struct {
	Game  string
	Kind  Kind
	Owner games.PlayerID // Nobody if the button is open
	Topic games.Topic    // whose stamp it is; 0 for the owner's
	Stamp int
	Name  string // a verb, or a place
	Args  games.Args
	// Spot is where a button that commits stands. It is left out if the data has no room for it.
	Spot Spot
}

// separator is one of the few signs that a start link allows.
const separator = "-"

// maxName is the longest verb or place.
const maxName = 16

// IsName reports whether a verb or a place's name can stand in a button. kit/race starts its own with an underscore.
func IsName(name string) bool {
	name = strings.TrimPrefix(name, "_")
	return len(name) <= maxName && !strings.ContainsFunc(name, func(r rune) bool { return r < 'a' || r > 'z' })
}

// String returns the button's data.
func (b Button) String() string {
	data := make([]byte, 0, MaxData)
	data = append(append(data, b.Game...), separator...)
	data = append(append(data, b.Name...), separator...)
	data = append(data, byte(b.Kind))
	afterKind := len(data)
	data = appendNumbers(data, int(b.Owner), int(b.Topic), b.Stamp)
	data = appendNumbers(data, b.Args...)
	if b.Spot != 0 && len(data)+spotLetters <= MaxData {
		spot := strconv.AppendUint(make([]byte, 0, spotLetters), uint64(b.Spot), 16)
		return string(data[:afterKind]) + string(spot) + string(data[afterKind:])
	}
	return string(data)
}

// Parse reads a button's data.
func Parse(data string) (b Button, ok bool) {
	fields := slices.AppendSeq(make([]string, 0, 16), strings.SplitSeq(data, separator))
	if len(data) > MaxData || len(fields) < 6 || fields[2] == "" || !IsName(fields[1]) {
		return b, false
	}
	numbers, ok := parseNumbers(fields[3:])
	kind := Kind(fields[2][0])
	if !ok || kind != Go && kind != Repeat && kind != Ask && !kind.Commits() {
		return b, false
	}
	spot, ok := parseSpot(fields[2][1:])
	if !ok {
		return b, false
	}
	return Button{
		Game: fields[0], Name: fields[1], Kind: kind, Spot: spot,
		Owner: games.PlayerID(numbers[0]), Topic: games.Topic(numbers[1]), Stamp: numbers[2], Args: numbers[3:],
	}, true
}

// Start returns a place as the value of a start link.
func Start(at games.Place) string {
	return string(appendNumbers([]byte(at.Game+separator+at.Name), at.Args...))
}

// ParseStart reads the value of a start link.
func ParseStart(value string) (at games.Place, ok bool) {
	fields := strings.Split(value, separator)
	if len(value) > MaxData || len(fields) < 2 || !IsName(fields[1]) {
		return at, false
	}
	args, ok := parseNumbers(fields[2:])
	return games.Place{Game: fields[0], Name: fields[1], Args: args}, ok
}

// Numbers are in base 36, with _ for a minus and nothing for 0.
func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = append(data, separator...)
		if n != 0 {
			start := len(data)
			data = strconv.AppendInt(data, int64(n), 36)
			if n < 0 {
				data[start] = '_'
			}
		}
	}
	return data
}

func parseNumbers(fields []string) (games.Args, bool) {
	numbers := make(games.Args, len(fields))
	for i, field := range fields {
		if field == "" {
			continue
		}
		n, err := strconv.ParseInt(strings.Replace(field, "_", "-", 1), 36, 0)
		if err != nil {
			return nil, false
		}
		numbers[i] = int(n)
	}
	return numbers, true
}
