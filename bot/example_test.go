package bot_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/engine"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menus"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/locales"
	"gatehouse/store/bolt"
)

// A well is a whole game: draw buckets of water, until the barrel is full.
type well struct{}

const draw games.Verb = "draw"

const barrel = 2 // buckets

func bucketsOf(p games.PlayerID) games.Record[int] { return games.Record[int](p.Key("well")) }

func (well) Info() games.Info {
	return games.Info{
		Name: "well", Title: games.T("well.title"), Pitch: games.T("well.pitch"),
		Entries: []games.Entry{{Command: "well", About: games.T("well.pitch")}},
	}
}

func (well) Handle(w games.World, c games.Command) (games.Outcome, error) {
	buckets := bucketsOf(w.Player()).Value(w)
	switch {
	case c.Verb != draw:
		return games.Outcome{}, games.ErrOutdated
	case buckets == barrel:
		return games.Outcome{}, games.Refuse(games.T("well.full"))
	}
	bucketsOf(w.Player()).Put(w, buckets+1)
	return games.Outcome{}, nil
}

func (well) View(r games.Reader, _ games.Place) (screen games.Screen, err error) {
	screen.Say(games.T("well.barrel").N("buckets", bucketsOf(r.Player()).Value(r)))
	screen.Row(games.Do(games.T("well.draw"), draw).Primary())
	screen.Row(ui.Menu())
	return screen, nil
}

// A built-in game has these files in locales/en and locales/ru.
var wellWords = fstest.MapFS{
	"en/well.yaml": {Data: []byte(`
title: "The well"
pitch: "Fill the barrel."
barrel: "The barrel holds {buckets} {buckets|bucket|buckets}."
draw: "Draw water"
full: "The barrel is full."`)},
	"ru/well.yaml": {Data: []byte(`
title: "Колодец"
pitch: "Наполните бочку."
barrel: "В бочке {buckets} {buckets|ведро|ведра|вёдер}."
draw: "Набрать воды"
full: "Бочка полна."`)},
}

// The engine runs the game on a real store. The game has no code for double
// taps, languages or platforms.
func Example() {
	running, stop := host(well{})
	defer stop()

	first := sendTap(running, bot.Tap{ID: "1", Command: "well"})
	second := sendTap(running, bot.Tap{ID: "2", Button: first})
	sendTap(running, bot.Tap{ID: "3", Button: first}) // a double tap
	third := sendTap(running, bot.Tap{ID: "4", Button: second})
	sendTap(running, bot.Tap{ID: "5", Button: third})

	// Output:
	// The barrel holds 0 buckets. [Draw water]
	// The barrel holds 1 bucket. [Draw water]
	// (ignored)
	// The barrel holds 2 buckets. [Draw water]
	// (refused) The barrel is full.
}

// host does what cmd/gatehouse does, without a platform.
func host(game games.Game) (running *engine.Engine, stop func()) {
	folder := must(os.MkdirTemp("", "gatehouse"))
	db := must(bolt.Open(filepath.Join(folder, "example.db")))
	running = must(engine.New(context.Background(), hosting.Options{
		Store: db, Menus: menus.With(game),
		Catalog: must(locales.Load(wellWords)), Log: slog.Default(), Zone: time.UTC,
	}))
	return running, func() {
		db.Close()
		os.RemoveAll(folder)
	}
}

// sendTap does what an adapter does: it hands in a tap and shows the reply. It returns the first button's data.
func sendTap(running *engine.Engine, tap bot.Tap) (button string) {
	tap.Platform, tap.From, tap.At = "example", bot.User{ID: "ann", Language: "en"}, bot.Address{User: "ann"}
	replies := make(chan bot.Reply, 1)
	running.Tap(tap, func(reply bot.Reply) { replies <- reply })
	reply := <-replies
	if reply.Ignored {
		fmt.Println("(ignored)")
		return ""
	}
	if reply.Refused {
		fmt.Print("(refused) ")
	}
	if reply.Message == nil {
		fmt.Println(reply.Toast)
		return ""
	}
	for _, span := range reply.Message.Text {
		fmt.Print(span.Text)
	}
	key := reply.Message.Rows[0][0]
	fmt.Printf(" [%s]\n", key.Label)
	reply.Message.Done(tap.At, nil)
	return key.Data
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
