package doctor

import (
	"context"
	"image"
	"strconv"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/pixels"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/kit/paint"
)

// A Sample is one kind of message or edit.
type Sample struct {
	Name string
	*bot.Message
	// Edits tells that it goes onto the message before it, and Asks that it is a question.
	Edits, Asks bool
}

func frame(n int) *image.Paletted {
	c := paint.New(240, 40)
	c.Centre("TRIAL "+strconv.Itoa(n), 120, 14, 2, paint.BrightCyan)
	return c.Paletted
}

func picture(name string, encode func() ([]byte, error)) *bot.Picture {
	data, _ := encode() // a picture without data is left out
	return &bot.Picture{Name: name, Data: func() []byte { return data }}
}

func still(n int) *bot.Picture {
	return picture("screen.png", func() ([]byte, error) { return pixels.PNG(frame(n)) })
}

// samples returns one of each kind that needs no tap to answer. Their buttons lead to the menu.
func samples() []Sample {
	home := wire.Button{Game: games.Home().Game, Kind: wire.Go}.String()
	keys := func(row ...bot.Key) [][]bot.Key { return [][]bot.Key{row} }
	plain, soon := keys(bot.Key{Label: "Menu", Data: home}), time.Now().Add(time.Hour).Unix()
	film := picture("screen.gif", func() ([]byte, error) {
		return pixels.GIF([]games.Frame{{Image: frame(1), Shown: time.Second}, {Image: frame(2), Shown: time.Second}})
	})
	card := &bot.Card{
		Title: []bot.Span{{Text: "A card"}}, Colour: 0x00d7d7,
		Fields: [][]bot.Field{{{Name: "Health", Value: []bot.Span{{Text: "▰▰▱"}}}}},
	}
	all := []Sample{
		{
			Name: "a notice with styles",
			Message: &bot.Message{
				Text: []bot.Span{{Text: "bold ", Bold: true}, {Text: "code", Mono: true}, {Text: " <@a_name>", Typed: true}},
			},
		},
		{
			Name: "timestamps", Message: &bot.Message{
				Text: []bot.Span{{Text: "in 1 h", Time: soon, Countdown: true}, {Text: " at "}, {Text: "that time", Time: soon}},
			},
		},
		{
			Name: "coloured buttons", Message: &bot.Message{
				Rows: keys(bot.Key{Label: "Obvious", Data: home, Primary: true}, bot.Key{Label: "Red", Data: home, Danger: true}),
			},
		},
		{Name: "a greyed button", Message: &bot.Message{Rows: keys(bot.Key{Label: "Greyed", Data: home, Disabled: true})}},
		{
			Name: "a link and a button that copies",
			Message: &bot.Message{
				Rows: keys(bot.Key{Label: "Link", URL: "https://example.org/"}, bot.Key{Label: "Copy", Data: home, Copy: "1234"}),
			},
		},
		{
			Name:    "a card with a choice",
			Message: &bot.Message{Card: card, Rows: plain, Choice: &bot.Choice{Prompt: "Choose", Options: plain[0], To: 1}},
		},
		{Name: "an edit of its text", Edits: true, Message: &bot.Message{Card: card, Rows: plain}},
		{Name: "an edit into a picture", Edits: true, Message: &bot.Message{Card: card, Rows: plain, Picture: still(1)}},
		{Name: "an edit of the picture", Edits: true, Message: &bot.Message{Card: card, Rows: plain, Picture: still(2)}},
		{Name: "an edit into an animation", Edits: true, Message: &bot.Message{Card: card, Rows: plain, Picture: film}},
		{Name: "an edit back into text", Edits: true, Message: &bot.Message{Card: card, Rows: plain}},
		{Name: "a picture that was sent before", Message: &bot.Message{Card: card, Picture: still(2)}},
		{Name: "an animation", Message: &bot.Message{Card: card, Picture: film}},
		{Name: "a file", Message: &bot.Message{File: &games.File{Name: "trial.json", Data: []byte("{}")}}},
		{Name: "a question", Asks: true, Message: &bot.Message{Rows: plain}},
	}
	for _, s := range all {
		s.Text, s.Alt = append([]bot.Span{{Text: "Gatehouse trial: " + s.Name + "\n"}}, s.Text...), "A trial picture"
	}
	return all
}

// A Visit says how far the doctor may go with a platform.
type Visit struct {
	// Admins are the platform's users who are admins. With Send, the first gets the samples, Gap apart.
	Admins []string
	Send   bool
	Gap    time.Duration
	// PrivacyURL is the privacy_url setting.
	PrivacyURL string
	// Served tells that a bot may be running on this store, and StoredTime reads a record of that store.
	Served     bool
	StoredTime func(games.Record[time.Time]) time.Time
}

// Trial sends the samples if that was asked for, and reports each refusal. send returns errors without a token in them.
func (v Visit) Trial(ctx context.Context, r *Report, send func(Sample) (bot.Address, error)) {
	switch {
	case len(v.Admins) == 0 && v.Send:
		r.Fault("There is no admin here to send to. Run `gatehouse owner` to become one.")
		return
	case len(v.Admins) == 0:
		r.Note("No admin is on this platform, so it gets no alerts or reports. Run `gatehouse owner` to become one.")
	}
	if !v.Send {
		return
	}
	var last bot.Address
	delivered := false
	for _, s := range samples() {
		s.To = bot.Address{User: v.Admins[0], Channel: last.Channel}
		if s.Edits {
			s.To.Message, s.To.Media = last.Message, last.Media
		}
		sent, err := send(s)
		if err != nil {
			r.Fault("Refused: %s: %v", s.Name, err)
		} else {
			last, delivered = sent, true
			r.OK("Sent %s.", s.Name)
		}
		if !pace.Sleep(ctx, v.Gap) {
			return
		}
	}
	if !delivered {
		r.Note("Nothing got through. Have the admin send the bot /start, and try again.")
	}
	r.Note("Hidden messages need a tap, so they were not tried. To see one, send /start in a group.")
}
