package bot_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/duel"
)

func duelling(platforms ...games.Platform) bottest.Setup {
	return bottest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: platforms}
}

func newcomer(w *bottest.World, platform games.Platform, name string) *bottest.Player {
	p := w.Player(platform, name, "en")
	p.Say("/duel")
	return p
}

// challenge has Ann post a stake of 30 in a group, and Boris accept it.
func challenge(w *bottest.World, platform games.Platform) (ann, boris *bottest.Player, group *bottest.Group) {
	group = w.Group(platform)
	ann, boris = newcomer(w, platform, "Ann"), newcomer(w, platform, "Boris")
	ann.Tap("earn")
	boris.Tap("earn")
	ann, boris = ann.In(group), boris.In(group)
	ann.Say("/duel")
	ann.Answer("stake", "30")
	boris.Tap("accept")
	return ann, boris, group
}

func heard(t testing.TB, group *bottest.Group, text string) {
	t.Helper()
	if !group.Heard(text) {
		t.Fatalf("the group has not heard %q: %v", text, group.Messages())
	}
}

func TestTwoPlayersShareABoardAndHideTheirCards(t *testing.T) {
	for _, pictures := range []bool{false, true} {
		setup := duelling()
		setup.Pictures = pictures
		bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
			ann, boris, group := challenge(w, platform)
			heard(w.T, group, "Ann is to show")

			boris.Tap("card")
			if !boris.Heard("card is 7002") && !boris.In(nil).Heard("card is 7002") {
				w.T.Errorf("Boris cannot see his card: %v", boris.Messages())
			}
			if group.Heard("7002") || ann.Heard("7002") {
				w.T.Error("the card is no secret")
			}

			boris.Tap("show")
			boris.Told("not your turn")
			ann.Tap("show")
			heard(w.T, group, "Boris is to show")
			boris.Tap("show")
			heard(w.T, group, "Boris has won")
			if group.Heard("is to show") {
				w.T.Errorf("a board was left behind: %v", group.Messages())
			}
			if !boris.In(nil).Heard("You have won 30") {
				w.T.Error("the winner got no notice")
			}
			boris.Say("/duel")
			boris.Sees("130 coins")
			ann.Say("/duel")
			ann.Sees("70 coins")
		})
	}
}

func TestADeadlineEndsTheTurn(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		_, _, group := challenge(w, platform)
		w.Pass(duel.TurnTime - 5*time.Second)
		heard(w.T, group, "Ann is to show")
		w.Pass(5 * time.Second)
		heard(w.T, group, "Boris has won")
	})
}

func TestDowntimeIsNotCountedAgainstADeadline(t *testing.T) {
	bottest.Run(t, duelling(), func(w *bottest.World) {
		_, _, group := challenge(w, bottest.Direct)
		w.Stop()
		w.Pass(time.Hour)
		w.Start()
		w.Pass(duel.TurnTime - time.Second)
		heard(w.T, group, "Ann is to show")
		w.Pass(time.Second)
		heard(w.T, group, "Boris has won")
	})
}

func TestOneOfTwoRacersAccepts(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		group := w.Group(platform)
		ann := newcomer(w, platform, "Ann").In(group)
		boris, cleo := newcomer(w, platform, "Boris").In(group), newcomer(w, platform, "Cleo").In(group)
		ann.Say("/duel")
		ann.Answer("stake", "5")
		board := group.Messages()[0]
		w.Together(func() {
			boris.TapOn(board, "accept")
			cleo.TapOn(board, "accept")
		})
		if toasts := boris.Toast() + cleo.Toast(); strings.Count(toasts, "out of date") != 1 {
			w.T.Errorf("exactly one must be refused; the toasts: %q", toasts)
		}
	})
}

func TestARefusedAnswerNamesItsCause(t *testing.T) {
	bottest.Each(t, duelling(), func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		causes := map[string]string{"-3": "above zero", "lots": "not a number", strings.Repeat("9", games.MaxTyped+1): "too long"}
		for answer, cause := range causes {
			ann.Answer("stake", answer)
			ann.Told(cause)
		}
		ann.Answer("stake", " 10 ")
		ann.Sees("Who plays for 10?")
	})
}

func TestAnimationsAndFilesArrive(t *testing.T) {
	setup := duelling()
	setup.Pictures = true
	bottest.Each(t, setup, func(w *bottest.World, platform games.Platform) {
		ann := newcomer(w, platform, "Ann")
		ann.Tap("film")
		if !bytes.HasPrefix(ann.Screen().Picture, []byte("GIF")) {
			w.T.Error("the screen has no animation")
		}
		if file := ann.Messages()[0].File; file == nil || string(file.Data) != "1. show" {
			w.T.Errorf("the file is %v", file)
		}
		ann.Tap("Back")
		if !bytes.HasPrefix(ann.Screen().Picture, []byte("\x89PNG")) {
			w.T.Error("the picture did not come back")
		}
	})
}
