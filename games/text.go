package games

import (
	"strings"
	"time"
)

// A Text is something to say, not yet in any language. It is plain data, and
// can be stored. The zero Text says nothing. Build one with the functions below.
type Text struct {
	Kind   TextKind `cbor:"1,keyasint,omitempty"`
	Value  string   `cbor:"2,keyasint,omitempty"`
	Number int      `cbor:"3,keyasint,omitempty"`
	// Parts are a message's arguments, or what is joined or wrapped.
	Parts []Text `cbor:"4,keyasint,omitempty"`
	// Name is the placeholder that this text fills in its message.
	Name string `cbor:"5,keyasint,omitempty"`
}

// A TextKind tells the engine how to word a Text. Each has a function of its name.
type TextKind uint8

// The kinds of Text. They are stored, so their order stays.
const (
	MessageText TextKind = iota + 1
	NumText
	SymText
	TypedText
	WhoText
	JoinText
	SpanText
	DateText
	BoldText
	MonoText
	UnpicturedText
	URLText
	FixedText
	ClipText
	SlashText
	CountdownText
	MomentText
	BarText
	MentionText
)

// T returns the message with an id in the locale files: "outvaders.battle.won".
func T(id string) Text { return Text{Kind: MessageText, Value: id} }

// N fills the placeholder {name} with a number, which also picks the plural
// form in {name|ship|ships}.
func (t Text) N(name string, n int) Text { return t.With(name, Num(n)) }

// With fills the placeholder {name} with another text.
func (t Text) With(name string, value Text) Text {
	value.Name = name
	t.Parts = append(append(make([]Text, 0, len(t.Parts)+1), t.Parts...), value) // a copy, since texts are shared
	return t
}

// IsZero reports whether the text says nothing.
func (t Text) IsZero() bool { return t.Kind == 0 }

// Num returns a number. From five digits on it is grouped as the language does.
func Num(n int) Text { return Text{Kind: NumText, Number: n} }

// Fixed returns n divided by 10 to the power of places, without trailing
// zeros: Fixed(507, 4) is 0.0507 in English and 0,0507 in Russian.
func Fixed(n, places int) Text { return Text{Kind: FixedText, Number: n, Parts: []Text{Num(places)}} }

// Sym returns emoji, digits or punctuation, the same in every language. Words belong in T.
func Sym(symbols string) Text { return Text{Kind: SymText, Value: symbols} }

// Typed returns what a user wrote. It is shown as it is, and pings nobody.
func Typed(text string) Text { return Text{Kind: TypedText, Value: text} }

// Who returns a player's name, which is looked up when the text is worded.
func Who(p PlayerID) Text { return Text{Kind: WhoText, Number: int(p)} }

// Mention is Who, but calls the player's attention in a group, where the platform can.
func Mention(p PlayerID) Text { return Text{Kind: MentionText, Number: int(p)} }

// Join returns the texts that say something, with a separator between them.
func Join(separator string, texts ...Text) Text {
	return Text{Kind: JoinText, Value: separator, Parts: texts}
}

// Span returns a length of time in its two largest units: "2 d 5 h".
func Span(d time.Duration) Text {
	return Text{Kind: SpanText, Number: int((max(d, 0) + time.Second - 1) / time.Second)}
}

// Date returns a day: "25 Dec".
func Date(d Day) Text { return Text{Kind: DateText, Number: int(d)} }

// Countdown returns a time relative to now, with its preposition: "in 5 min", "2 h ago". Where the
// platform can, it counts down in the reader's client. It belongs in a screen's lines and fields.
func Countdown(t time.Time) Text { return Text{Kind: CountdownText, Number: int(t.Unix())} }

// Moment returns a date and a time: in the reader's zone where the platform can, else in the server's, which it names.
func Moment(t time.Time) Text { return Text{Kind: MomentText, Number: int(t.Unix())} }

// Bar returns a bar of so many cells. Anything above nothing shows, and only the whole fills it.
func Bar(part, whole, cells int) Text {
	full := 0
	if part > 0 && whole > 0 {
		full = max(1, cells*min(part, whole)/whole)
	}
	return Text{Kind: BarText, Value: strings.Repeat("▰", full) + strings.Repeat("▱", cells-full)}
}

// Bold stresses a text, as *stars* do in a locale file.
func Bold(t Text) Text { return Text{Kind: BoldText, Parts: []Text{t}} }

// Mono sets a text in a fixed width, to be copied, as `backticks` do in a locale file.
func Mono(t Text) Text { return Text{Kind: MonoText, Parts: []Text{t}} }

// Unpictured returns the text form of a picture, which shows only with pictures off.
func Unpictured(t Text) Text { return Text{Kind: UnpicturedText, Parts: []Text{t}} }

// URL returns an address of ours that stays a link.
func URL(address string) Text { return Text{Kind: URLText, Value: address} }

// Clip returns a text that ends in an ellipsis past so many UTF-16 units.
func Clip(t Text, units int) Text { return Text{Kind: ClipText, Number: units, Parts: []Text{t}} }

// Slash returns a chat command in the form that works in this chat, as {/start} does in a locale file.
func Slash(command string) Text { return Text{Kind: SlashText, Value: command} }

// Gap is an empty line between two lines of a screen.
func Gap() Text { return Sym("") }
