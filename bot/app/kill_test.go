package app

import (
	"errors"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"gatehouse/games"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
	"gatehouse/store"
)

var kills = flag.Int("kills", 6, "how often the bot is killed under load")

// turns returns how many of each player's commands a stopped or shared store has accepted.
func (h *host) turns(location string, players []*player) (turns []int) {
	h.Helper()
	db, err := openStore(h.Context(), location)
	h.must(err)
	defer db.Close()
	h.must(db.View(h.Context(), func(r store.Reader) error {
		for _, p := range players {
			id := games.Record[games.PlayerID]("account/" + string(p.Platform) + "/" + p.ID).Value(r)
			turns = append(turns, games.Record[struct{ Turn int }](id.Key("seat/"+p.game)).Value(r).Turn)
		}
		return nil
	}))
	return turns
}

// keepsWhatWasSeen fails the test unless a store holds every move whose screen a player saw.
func (h *host) keepsWhatWasSeen(location string, players []*player) (moves int) {
	h.Helper()
	for i, stored := range h.turns(location, players) {
		moves += stored
		if stored < players[i].seen.Stamp() {
			h.Fatalf("player %s saw move %d of %s, and %d are stored", players[i].ID, players[i].seen.Stamp(), players[i].game, stored)
		}
	}
	return moves
}

func TestAKillLosesNothingThatAPlayerSaw(t *testing.T) {
	t.Parallel()
	t.Run("file", func(t *testing.T) { killUnderLoad(t, filepath.Join(t.TempDir(), "gatehouse.db")) })
	t.Run("postgres", func(t *testing.T) { killUnderLoad(t, pgtest.Database(t)) })
}

func killUnderLoad(t *testing.T, location string) {
	t.Parallel()
	h := newHost(t, "GATEHOUSE_STORE_LOCATION="+location)
	h.Posted[rig.Discord] = true // on the gateway, each start would wait for its turn to identify
	players, luck, moves := h.players(48), rand.New(rand.NewPCG(1, 2)), 0
	for range *kills {
		bot := h.serve()
		h.SetReplicas(bot.Address("webhook.listen"))
		h.play(players, 1+luck.IntN(600), bot.Kill)
		if strings.Contains(bot.Log(), "ERROR") {
			t.Fatal(bot.Log())
		}
		moves = h.keepsWhatWasSeen(location, players)
		h.run(0, "the books balance", "check")
	}
	t.Logf("%d kills, %d moves", *kills, moves)
	if moves < *kills*20 {
		t.Errorf("only %d moves were made", moves)
	}
}

func TestABattleGoesOnAfterAKill(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot, ann, luck := h.serve(), h.User(rig.Telegram, 1), rand.New(rand.NewPCG(1, 2))
	h.must(ann.Say(t.Context(), "/outvaders"))
	attack := func() bool { _, found := ann.Screen().Find("Attack"); return found }
	for taps := 0; !attack(); taps++ {
		key, found := ann.Screen().Find("Fly on")
		if !found {
			key, _ = ann.Screen().Pick("outvaders", luck)
		}
		h.must(ann.Press(t.Context(), key))
		if taps == 200 {
			t.Fatal("no battle:", ann.Screen())
		}
	}
	seen := ann.Screen()
	bot.Kill()
	bot = h.serve()
	// The last update may come again and bring a screen of its own, so another screen goes between.
	h.must(errors.Join(ann.Say(t.Context(), "/id"), ann.Await("Your id")))
	h.must(ann.Say(t.Context(), "/outvaders"))
	if ann.Screen().Text != seen.Text {
		t.Fatalf("before the kill:\n%s\nafter it:\n%s", seen.Text, ann.Screen().Text)
	}
	old, _ := seen.Find("Attack")
	h.must(ann.Press(t.Context(), old))
	bot.Stop()
	if turns := h.turns(h.path("gatehouse.db"), []*player{{User: ann, game: "outvaders"}}); turns[0] != old.Stamp()+1 {
		t.Errorf("the old button with the stamp %d left %d moves", old.Stamp(), turns[0])
	}
}
