package app

import (
	"slices"
	"strings"
	"testing"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/config"
)

func withAllGames(t *testing.T, test func(*bottest.World)) {
	t.Helper()
	bottest.Run(t, bottest.Setup{Games: hosted.with(config.Config{}), Pictures: true}, test)
}

// begin opens a game from /start and taps the first button, as a newcomer would.
func begin(p *bottest.Player, game games.Game) {
	p.Say("/start")
	buttons := p.Screen().Buttons()
	own := slices.IndexFunc(buttons, func(b bottest.Button) bool { return strings.HasPrefix(b.Data, game.Info().Name+"-") })
	p.Press(p.Screen(), buttons[own])
	p.FitsPhone()
	p.Press(p.Screen(), p.Screen().Rows[0][0])
}

func TestTheThirdTapFromStartCanBeAMove(t *testing.T) {
	for _, lang := range []string{"en", "ru"} {
		withAllGames(t, func(w *bottest.World) {
			ann := w.Player(bottest.Direct, "Wolfeschlegelsteinhausen", lang)
			for _, game := range hosted.with(config.Config{}) {
				begin(ann, game)
				noMove := func(b bottest.Button) bool { return b.Disabled || strings.Contains(b.Data, "-g-") }
				moves := slices.DeleteFunc(ann.Screen().Buttons(), noMove)
				before := ann.Screen()
				ann.Press(before, moves[0])
				if ann.Screen().String() == before.String() {
					t.Errorf("the third tap in %s did nothing (toast %q):\n%s", game.Info().Name, ann.Toast(), before)
				}
			}
			for _, command := range []string{"/start", "/help", "/top", "/profile", "/lang"} {
				ann.Say(command)
				ann.FitsPhone()
			}
		})
	}
}

func TestAnAdminRunsATournamentAndEndsEveryGame(t *testing.T) {
	withAllGames(t, func(w *bottest.World) {
		boss, ann := w.Admin(bottest.Direct, "en"), w.Player(bottest.Direct, "Ann", "en")
		for _, game := range hosted.with(config.Config{}) {
			begin(ann, game)
			boss.Say("/admin abort Ann " + game.Info().Name)
			boss.Told("Ended the game")
		}
		ann.Say("/start")
		if ann.Screen().Has("▶️") {
			t.Errorf("something still waits:\n%s", ann.Screen())
		}
		boss.Say("/admin")
		boss.Taps("Your world", "Games' tools")
		boss.Answer("Add to a fund", "small 10 000")
		boss.Answer("Extend", "small 24")
		boss.Answer("Tournament", "small")
		boss.Sees("no. 1", "a fund of 10,000", "closes in 6 d 12 h")
		boss.Say("/admin close small 1")
		boss.Say("/admin close small 1")
		boss.Told("never reopens")
		boss.Say("/admin tourney small")
		boss.Sees("no. 2", "a fund of 10,000") // nobody scored, so it rolled over
		boss.Say("/admin audit")
		boss.Sees("7 actions")
	})
}
