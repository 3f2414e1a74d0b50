// Package duel is a tiny two-player game that exercises the contract in tests:
// a typed stake, a deadline, a shared board, a hidden card and a ledger transfer.
// Each player is dealt a card, both show theirs in turn, and the higher takes the stake.
package duel

import (
	"embed"
	"errors"
	"image"
	"slices"
	"strconv"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/paint"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

// Locales holds the game's words.
//
//go:embed en ru
var Locales embed.FS

// The game's numbers.
const (
	Coin      ledger.Good = "coin"
	Allowance             = 100
	TurnTime              = time.Minute
)

type match struct {
	Players [2]games.PlayerID
	Cards   [2]int
	Stake   ledger.Amount
	Shown   int
	Winner  games.PlayerID
}

func matchOf(id int) games.Record[match] { return games.Record[match]("duel/" + strconv.Itoa(id)) }

func stepsOf(p games.PlayerID) games.Record[int] { return games.Record[int](p.Key("duel/steps")) }

// Sundays records the time of each weekly event.
const Sundays = games.Record[[]time.Time]("duel/sundays")

// A Game is the duel. Ponder, if set, is called while the game thinks.
type Game struct{ Ponder func() }

// Info implements games.Game.
func (Game) Info() games.Info {
	return games.Info{
		Name: "duel", Title: games.T("duel.title"), Pitch: games.T("duel.title"),
		Entries:   []games.Entry{{Command: "duel", About: games.T("duel.title")}},
		Banner:    games.Picture{Key: "duel", Paint: func([]string) *image.Paletted { return dots(0) }},
		Questions: map[games.Verb]games.Text{"stake": games.T("duel.question")},
		Schedule:  []games.Cron{{Spec: "30 2 * * SUN", Verb: "sunday"}},
	}
}

// Goods implements ledger.Issuer.
func (Game) Goods() []ledger.Kind { return []ledger.Kind{{Good: Coin, Name: games.T("duel.coins")}} }

func dots(n int) *image.Paletted {
	c := paint.New(240, 20)
	c.Write(strconv.Itoa(n), 2, 2, 1, paint.White)
	return c.Paletted
}

// Handle implements games.Game.
func (Game) Handle(w games.World, c games.Command) (games.Outcome, error) {
	steps := stepsOf(w.Player())
	switch c.Verb {
	case "step":
		steps.Put(w, steps.Value(w)+1)
	case "panic":
		steps.Put(w, -1)
		panic("the duel broke")
	case "earn":
		allowance := ledger.Goods{Coin: Allowance}
		return games.Outcome{}, ledger.Transfer(w, w.Now(), ledger.Mint("duel"),
			ledger.Of(w.Player()), allowance, games.T("duel.title"))
	case "think", "remind":
		w.Set(games.Timer{
			Name: w.Player().String(), Verb: "remind", Args: games.Args{int(w.Player())},
			At: w.Now().Add(time.Hour), Think: c.Verb == "think",
		})
	case "stray":
		steps.Put(w, steps.Value(w)+1)
		return games.Show("nowhere"), nil
	case "toil":
		w.Set(games.Timer{Name: "toil", Verb: "toil", At: w.Now()})
	case "stake":
		stake, err := typed.Amount(c.Text, 0, Allowance)
		if err != nil {
			return games.Outcome{}, err
		}
		id := w.NewID()
		matchOf(id).Put(w, match{Players: [2]games.PlayerID{w.Player()}, Cards: [2]int{7001, 7002}, Stake: ledger.Amount(stake)})
		w.Post(w.Chat(), games.At("board", id))
		return games.Show("board", id), nil
	default:
		return move(w, c)
	}
	return games.Outcome{}, nil
}

func move(w games.World, c games.Command) (games.Outcome, error) {
	id := int(c.Topic)
	m, found := matchOf(id).Get(w)
	switch {
	case !found || m.Winner != games.Nobody:
		return games.Outcome{}, games.ErrOutdated
	case c.Verb == "accept" && m.Players[1] == games.Nobody && m.Players[0] != w.Player():
		m.Players[1] = w.Player()
	case c.Verb == "show" && m.Players[1] != games.Nobody && m.Players[m.Shown] == w.Player():
		m.Shown++
		if m.Shown == len(m.Players) {
			return games.Outcome{Stay: true}, end(w, id, m, 1)
		}
	default:
		return games.Outcome{}, games.Refuse(games.T("duel.wait"))
	}
	matchOf(id).Put(w, m)
	w.Set(games.Timer{Name: strconv.Itoa(id), Verb: "late", Args: games.Args{id}, At: w.Now().Add(TurnTime), Deadline: true})
	return games.Outcome{Stay: true}, nil
}

func end(w games.World, id int, m match, winner int) error {
	m.Winner = m.Players[winner]
	matchOf(id).Put(w, m)
	w.Cancel(strconv.Itoa(id))
	w.Refresh(games.Topic(id))
	w.Notify(m.Winner, games.Notice{Kind: games.TurnNotice, Text: games.T("duel.paid").N("stake", int(m.Stake))})
	stake := ledger.Goods{Coin: m.Stake}
	err := ledger.Transfer(w, w.Now(), ledger.Of(m.Players[1-winner]), ledger.Of(m.Winner), stake, games.T("duel.title"))
	if short := new(ledger.Shortage); errors.As(err, &short) {
		return nil
	}
	return err
}

// Think implements games.Thinker.
func (g Game) Think(games.Reader, games.Timer) (games.Args, error) {
	if g.Ponder != nil {
		g.Ponder()
	}
	return games.Args{42}, nil
}

// Wake implements games.Waker.
func (Game) Wake(w games.World, t games.Timer) error {
	switch t.Verb {
	case "toil": // a job without end
		w.Set(t)
	case "sunday":
		Sundays.Put(w, append(Sundays.Value(w), w.Now()))
	case "remind":
		reminder := games.T("duel.reminder").N("thought", t.Thought.At(0))
		w.Notify(games.PlayerID(t.Args.At(0)), games.Notice{Kind: games.TurnNotice, Text: reminder})
	default:
		m := matchOf(t.Args.At(0)).Value(w)
		return end(w, t.Args.At(0), m, 1-m.Shown)
	}
	return nil
}

// View implements games.Game.
func (Game) View(r games.Reader, at games.Place) (s games.Screen, err error) {
	id := at.Args.At(0)
	m, found := matchOf(id).Get(r)
	switch steps := stepsOf(r.Player()).Value(r); {
	case at.Name == "":
		coins := int(ledger.Balance(r, ledger.Of(r.Player()))[Coin])
		s.Say(games.T("duel.lobby").With("name", games.Who(r.Player())).N("steps", steps).N("coins", coins))
		s.Picture.Paint = func([]string) *image.Paletted { return dots(steps) }
		s.Row(games.Do(games.Sym("step"), "step"), games.Do(games.Sym("run"), "step").Repeatable(), games.Do(games.Sym("earn"), "earn"))
		s.Row(games.Ask(games.Sym("stake"), "stake"), games.Do(games.Sym("think"), "think"), games.Do(games.Sym("remind"), "remind"))
		essay := games.Go(games.Sym("essay"), games.At("essay"))
		s.Row(games.Do(games.Sym("panic"), "panic"), games.Go(games.Sym("film"), games.At("film")), essay, ui.Menu())
	case at.Name == "film":
		s.Say(games.T("duel.title"))
		s.Picture.Animate = func([]string) []games.Frame {
			return []games.Frame{{Image: dots(1), Shown: time.Second}, {Image: dots(2), Shown: time.Second}}
		}
		s.File = &games.File{Name: "moves.txt", Data: []byte("1. show")}
		s.Row(ui.Back(games.Place{}))
	case at.Name == "essay":
		s.Say(games.Bold(games.Join("", slices.Repeat([]games.Text{games.Typed("<😀*")}, 700)...)))
		s.Row(ui.Back(games.Place{}))
	case at.Name == "board" && found:
		s = board(id, m)
	case at.Name == "card" && found && slices.Contains(m.Players[:], r.Player()):
		s.Secret, s.Topic = true, games.Topic(id)
		s.Say(games.T("duel.card").N("card", m.Cards[slices.Index(m.Players[:], r.Player())]), board(id, m).Lines[0])
		s.Row(ui.Menu())
	default:
		err = games.ErrOutdated
	}
	return s, err
}

func board(id int, m match) (s games.Screen) {
	s.Topic = games.Topic(id)
	switch {
	case m.Winner != games.Nobody:
		s.Say(games.T("duel.won").With("name", games.Who(m.Winner)))
	case m.Players[1] == games.Nobody:
		s.Say(games.T("duel.open").N("stake", int(m.Stake)))
		s.Row(games.Do(games.Sym("accept"), "accept").Open().On(s.Topic))
	default:
		s.Say(games.T("duel.turn").With("name", games.Who(m.Players[m.Shown])))
		s.Row(games.Do(games.Sym("show"), "show").Open().On(s.Topic), games.Go(games.Sym("card"), games.At("card", id)).Open())
	}
	s.Row(ui.Menu())
	return s
}
