package bot_test

import (
	"image"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/games/kit/paint"
)

// A gallery is a game with one of each kind of button and part. It counts what it is told to do.
type gallery struct{ schedule []games.Cron }

type galleryLog []string

func logOf(p games.PlayerID) games.Record[galleryLog] {
	return games.Record[galleryLog](p.Key("gallery"))
}

func (g gallery) Info() games.Info {
	return games.Info{
		Name: "gallery", Title: games.Sym("Gallery"), Colour: 0x123456, Schedule: g.schedule,
		Entries:   []games.Entry{{Command: "gallery", About: games.Sym("Gallery")}},
		Questions: map[games.Verb]games.Text{"sell": games.Sym("Sell?\nHow many"), "buy": games.Sym("Buy?\nHow many")},
	}
}

func (gallery) Handle(w games.World, c games.Command) (games.Outcome, error) {
	did := string(c.Verb) + c.Text
	switch {
	case c.Text == "no", c.Verb == "locked":
		return games.Outcome{}, games.Refuse(games.Sym("Not that."))
	case c.Verb == "pick":
		did += strconv.Itoa(c.Args.At(0))
	case c.Late:
		did += "(late)"
	}
	logOf(w.Player()).Put(w, append(logOf(w.Player()).Value(w), did))
	return games.Outcome{Toast: games.Sym("Did " + did)}, nil
}

func (gallery) Wake(w games.World, t games.Timer) error {
	logOf(games.Nobody).Put(w, append(logOf(games.Nobody).Value(w), string(t.Verb)))
	return nil
}

func (gallery) Recognize(_ games.Reader, line string) (games.Place, bool) {
	return games.At("sure"), line == "CODE-1"
}

func (gallery) View(r games.Reader, at games.Place) (s games.Screen, _ error) {
	s.Title = games.Sym("The gallery")
	moves := games.Num(len(logOf(r.Player()).Value(r)))
	s.Say(games.Join(" ", games.Sym("Moves:"), moves), games.Unpictured(games.Sym("a drawn map")))
	s.Picture = games.Picture{Alt: games.Sym("A map"), Paint: func([]string) *image.Paletted { return paint.New(240, 20).Paletted }}
	switch at.Name {
	case "sure":
		s.Row(games.Do(games.Sym("Yes, wipe"), "wipe").Danger())
	case "typo":
		s.Row(games.Do(games.Sym("Draw"), "draw2"), games.Go(games.Sym("Page"), games.At("Page")), games.Ask(games.Sym("Ask"), "rent"))
	case "film":
		s.Picture.Animate = noise
		s.Row(games.Go(games.Sym("Back"), games.Place{}))
	default:
		ends := games.Labelled(games.Sym("Ends"), games.Countdown(r.Now().Add(5*time.Minute)))
		s.FieldRow(games.Labelled(games.Sym("Health"), games.Bar(2, 4, 4)), ends)
		step := games.Do(games.Sym("Step"), "step").Repeatable().Primary()
		s.Row(step, games.Do(games.Sym("End"), "end").EndsScene(), games.Do(games.Sym("Pay"), "pay"))
		s.Row(games.Ask(games.Sym("Sell"), "sell"), games.Ask(games.Sym("Buy"), "buy"), games.Go(games.Sym("Wipe"), games.At("sure")))
		lock := games.Do(games.Sym("Lock"), "locked").Off(games.Sym("No key."))
		s.Row(lock, games.Do(games.Sym("Gate"), "locked").Off(games.Sym("No key.")), games.Copy(games.Sym("Copy"), "CODE-1"))
		var options []games.Button
		for i := range 12 {
			options = append(options, games.Do(games.Sym("Option "+strconv.Itoa(i)), "pick", i))
		}
		s.Choose(games.Sym("Pick"), options, options[:2])
	}
	return s, nil
}

// noise is an animation that packs badly, and so is a large upload.
func noise([]string) (frames []games.Frame) {
	luck := rand.New(rand.NewPCG(1, 1))
	for range 6 {
		c := paint.New(240, 160)
		for i := range c.Pix {
			c.Pix[i] = uint8(luck.IntN(15))
		}
		frames = append(frames, games.Frame{Image: c.Paletted, Shown: time.Second})
	}
	return frames
}

func exhibiting(platforms ...games.Platform) bottest.Setup {
	return bottest.Setup{Games: []games.Game{gallery{}}, Platforms: platforms, TapsPerSecond: 10}
}

func visitor(w *bottest.World, platform games.Platform) *bottest.Player {
	ann := w.Player(platform, "Ann", "en")
	ann.Say("/start")
	ann.Say("/gallery")
	return ann
}

func did(p *bottest.Player) galleryLog { return bottest.Stored(p.World(), logOf(p.ID())) }

func key(p *bottest.Player, label string) bottest.Button {
	b, found := p.Screen().Find(label)
	require.True(p.World().T, found, "no %q on %v", label, p.Screen())
	return b
}

func TestEachPlatformDrawsTheParts(t *testing.T) {
	setup := exhibiting()
	setup.Pictures = true
	bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
		ann := visitor(w, platform)
		ann.Sees("The gallery\nMoves: 0\nNo key.\nHealth: ▰▰▱▱", "Ends: in 5 min", "(Lock) (Gate)")
		assert.True(w.T, key(ann, "Step").Primary)
		switch screen := ann.Screen(); platform {
		case bottest.Telegram:
			assert.Regexp(w.T, `<tg-time unix="\d+" format="r">in 5 min</tg-time>`, screen.Markup)
			assert.Equal(w.T, "CODE-1", key(ann, "Copy").Copy)
			ann.Lacks("Option 11")
		case bottest.Discord:
			assert.Regexp(w.T, `<t:\d+:R>`, screen.Markup)
			assert.Equal(w.T, games.Colour(0x123456), screen.Colour)
			assert.Equal(w.T, "A map", screen.Alt)
			ann.Lacks("Copy")
			ann.Tap("Option 11")
			assert.Equal(w.T, galleryLog{"pick11"}, did(ann))
		}
		ann.Tap("Wipe")
		assert.True(w.T, key(ann, "Yes, wipe").Danger)
	})
}

func TestOnDiscordARemarkGoesIntoTheCard(t *testing.T) {
	bottest.Run(t, exhibiting(bottest.Discord), func(w *bottest.World) {
		ann := visitor(w, bottest.Discord)
		before := len(w.Discord.Calls(""))
		ann.Tap("Pay")
		ann.Told("Did pay")
		ann.Answer("Sell", "no")
		ann.Told("⚠️ Not that.")
		assert.Len(t, w.Discord.Calls("")[before:], 3, "two updates and a modal")
		ann.Say("/help")
		assert.Contains(t, ann.Screen().Markup, "</start:1>")
	})
}

func TestALargeUploadIsDeferredFirst(t *testing.T) {
	setup := exhibiting(bottest.Discord)
	setup.Pictures = true
	bottest.Run(t, setup, func(w *bottest.World) {
		ann := visitor(w, bottest.Discord).In(w.Group(bottest.Discord))
		ann.Say("/gallery")
		ann.Visit("gallery", "film")
		assert.Greater(t, len(ann.Screen().Picture), 500<<10)
		assert.Zero(t, w.Discord.Unanswered())
	})
}

func TestADoubleTapNeverCommitsTwice(t *testing.T) {
	for name, c := range map[string]struct {
		taps []string
		old  bool // every tap lands on the first screen
		want galleryLog
	}{
		"moves on an old screen":          {[]string{"Step", "Step", "Step"}, true, galleryLog{"step", "step(late)", "step(late)"}},
		"the end of a turn after moves":   {[]string{"Step", "End", "End", "Step"}, true, galleryLog{"step", "end(late)"}},
		"a payment on an old screen":      {[]string{"Pay", "Pay"}, true, galleryLog{"pay"}},
		"another button that commits":     {[]string{"Pay", "End"}, false, galleryLog{"pay", "end"}},
		"a payment on the next screen":    {[]string{"Pay", "Pay"}, false, galleryLog{"pay"}},
		"the end of the next turn":        {[]string{"End", "End"}, false, galleryLog{"end"}},
		"a move after a commit, and back": {[]string{"End", "Step", "End"}, false, galleryLog{"end", "step", "end"}},
		"a confirmation under the finger": {[]string{"Wipe", "Yes, wipe"}, false, nil},
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Run(t, exhibiting(), func(w *bottest.World) {
				ann := visitor(w, bottest.Direct)
				screen := ann.Screen()
				for _, label := range c.taps {
					if !c.old {
						screen = ann.Screen()
					}
					ann.TapOn(screen, label)
					assert.NotContains(t, ann.Toast(), "out of date")
					w.Pass(250 * time.Millisecond)
				}
				assert.Equal(t, c.want, did(ann))
				w.Pass(350 * time.Millisecond)
				ann.Tap(c.taps[len(c.taps)-1])
				assert.Len(t, did(ann), len(c.want)+1, "a tap that is meant counts")
			})
		})
	}
}

func TestAButtonThatCannotWorkIsLoggedWithItsCause(t *testing.T) {
	bottest.Run(t, exhibiting(), func(w *bottest.World) {
		visitor(w, bottest.Direct).Visit("gallery", "typo")
		w.Logged(`button=draw2 cause="a verb or a place has at most 16 letters`)
		w.Logged(`button=Page cause="a verb or a place`)
		w.Logged(`button=rent cause="it asks, but Info.Questions lacks its verb"`)
	})
}

func TestARuleThatAGameDropsIsRetired(t *testing.T) {
	setup := exhibiting()
	setup.Games[0] = gallery{[]games.Cron{{Spec: "0 0 * * *", Verb: "old"}, {Spec: "0 1 * * *", Verb: "kept"}}}
	bottest.Run(t, setup, func(w *bottest.World) {
		w.Stop()
		w.Pass(24 * time.Hour)
		setup.Games[0] = gallery{[]games.Cron{{Spec: "0 1 * * *", Verb: "kept"}}}
		w.Start()
		w.Pass(24 * time.Hour)
		assert.Equal(t, galleryLog{"kept", "kept"}, bottest.Stored(w, logOf(games.Nobody)))
	})
}

func TestAPastedCodeOpensItsPlace(t *testing.T) {
	bottest.Run(t, exhibiting(), func(w *bottest.World) {
		ann := visitor(w, bottest.Direct)
		ann.Say("CODE-1")
		ann.Sees("Yes, wipe")
	})
}

func TestNamesKeepTheirPlaceAndTheirEmoji(t *testing.T) {
	bottest.Run(t, duelling(), func(w *bottest.World) {
		newcomer(w, bottest.Direct, "שלום").Sees("\u200eשלום\u200e has made 0")
		newcomer(w, bottest.Direct, "Ann").Lacks("\u200e")
	})
	assert.Equal(t, "ab…", words.Cut("ab👩‍👩‍👧‍👦cd", 10))
}

func TestAnOldTelegramServerGetsNoGreyedButton(t *testing.T) {
	for _, version := range []string{"10.0", "10.2"} {
		bottest.Run(t, exhibiting(bottest.Telegram), func(w *bottest.World) {
			w.Telegram.SelfHost(version)
			w.Restart()
			ann := visitor(w, bottest.Telegram)
			ann.Tap("🔒 Lock")
			ann.Told("Not that.")
		})
	}
}
