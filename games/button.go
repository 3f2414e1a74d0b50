package games

// A Button goes to a place, gives a command, asks for text or opens a link.
// Build one with Go, Do, Ask, Link or Copy. Its data must fit 64 bytes, which leaves
// room for a verb of 8 letters, one id and a few small arguments.
type Button struct {
	Label Text
	Place Place
	Verb  Verb
	Args  Args
	URL   string
	Topic Topic

	// Copies is the text of Copy, and Why the reason of Off.
	Copies string
	Why    Text

	Asks, Repeats, Public, Stressed, Ends, Destroys, Greyed, Forwards bool
}

// Go returns a button that shows a place and changes nothing. It never goes out of date.
func Go(label Text, to Place) Button { return Button{Label: label, Place: to} }

// Do returns a button that gives a command. It commits, so a double tap counts once:
// the player's next accepted command in this game outdates it, and it does nothing
// within 0.6 seconds of another that commits and stood in the same spot.
func Do(label Text, verb Verb, args ...int) Button {
	return Button{Label: label, Verb: verb, Args: args}
}

// Ask returns a button that asks the verb's question of Info.Questions, and
// gives the command with the answer. It is good once.
func Ask(label Text, verb Verb, args ...int) Button {
	return Button{Label: label, Verb: verb, Args: args, Asks: true}
}

// Link returns a button that opens an address. Without an address it is left out.
func Link(label Text, url string) Button {
	if url == "" {
		return Button{}
	}
	return Button{Label: label, URL: url}
}

// Forward returns a link that is for sending on.
// Where a platform has inline mode, it sends a place to a chat of the player's choice.
func Forward(label Text, url string, sent Place) Button {
	return Button{Label: label, URL: url, Place: sent, Forwards: true}
}

// Copy returns a button that copies a text. Not every platform has those, so the screen must show the text too.
func Copy(label Text, text string) Button { return Button{Label: label, Copies: text} }

// Repeatable makes the button a move that commits to nothing, so that fast taps all count.
// It is good while its scene lasts; see Outcome.NewScene and Command.Late.
func (b Button) Repeatable() Button { b.Repeats = true; return b }

// EndsScene keeps a button that commits, such as End turn, good while its scene lasts,
// so that it counts straight after fast moves.
func (b Button) EndsScene() Button { b.Ends = true; return b }

// Danger marks in red a button that destroys something. As a command, it does nothing within
// 0.6 seconds of the tap that brought its screen.
func (b Button) Danger() Button { b.Destroys = true; return b }

// Off greys a button that cannot be used now, and keeps its place. why becomes a line of the
// screen, once; leave it zero where the screen says so already. Handle must still refuse.
func (b Button) Off(why Text) Button { b.Greyed, b.Why, b.Stressed = true, why, false; return b }

// OffIf is Off under a condition.
func (b Button) OffIf(off bool, why Text) Button {
	if off {
		return b.Off(why)
	}
	return b
}

// Open lets anybody tap the button, any number of times. The tapped message
// stays; it changes only through World.Refresh.
func (b Button) Open() Button { b.Public = true; return b }

// On stamps the button with a topic and not the player: it is good until the
// topic is refreshed, which accepting it does too.
func (b Button) On(t Topic) Button { b.Topic = t; return b }

// Primary marks the obvious next move, where a platform can show that.
func (b Button) Primary() Button { b.Stressed = true; return b }
