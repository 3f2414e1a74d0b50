package admin_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal"
)

func TestAnUndoGivesNoRoleBackToSomebodyDismissedOrBanned(t *testing.T) {
	asOwner(t, func(_ *bottest.World, boss, ann *bottest.Player) {
		boss.Say("/admin role Ann moderator")
		boss.Say("/admin role Ann host")
		boss.Say("/admin revoke Ann")
		boss.Say("/admin undo 2")
		boss.Told("Undo №3 first")
		boss.Say("/admin ban Ann 1d rogue")
		boss.Say("/admin undo 3")
		boss.Told("Lift their ban first")
		ann.Say("/admin")
		ann.Told("The reason: rogue")
	})
}

func TestAGrantOfEachGoodIsUndoneExactly(t *testing.T) {
	asOwner(t, func(_ *bottest.World, boss, _ *bottest.Player) {
		for _, kind := range portal.New().(ledger.Issuer).Goods() {
			boss.Say("/admin grant Ann 1234 " + string(kind.Good))
			boss.Lacks("No goods")
			boss.Say("/admin undo")
			boss.Say("/admin find Ann")
			boss.Sees("No goods")
		}
	})
}

func TestAForgottenDraftIsNotConfirmed(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, _ *bottest.Player) {
		boss.Say("/admin role Ann owner")
		w.Skip(time.Hour)
		confirmed(boss, "set tide 5000")
		boss.Told("draft is gone")
		confirmed(boss, "boost shells 50 2d  Sat  10:00")
		boss.Sees("Shells: +50%")
	})
}

func TestASanctionIsNotEndedByDeletingTheAccount(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		boss.Say("/admin warn Ann 9d rude")
		boss.Say("/admin notrade Ann 1d spares")
		for _, verb := range []games.Verb{"erase", "unlink"} {
			ann.Forge("account", verb)
			ann.Told("while it has a sanction")
		}
		w.Skip(day)
		ann.Forge("account", "erase")
		ann.Sees("account is deleted")
	})
}

func TestAHostRunsOnlyTheirOwnEventsAndOnlyWhileAHost(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, host *bottest.Player) {
		boss.Say("/admin role Ann host")
		host.Forge("event", "start", 1, 0, 0, 3, 0, 1) // among friends, with the Tower's pot
		host.Told("will put up 0")

		boss.Say("/event")
		boss.Taps("For everyone", "Darts", "▶️ Start")
		host.Say("/event")
		host.Tap("Darts")
		assert.True(w.T, boss.Offers("Host"))
		assert.False(w.T, host.Offers("Host"))
		w.Pass(2 * time.Hour)

		host.Forge("event", "start", 3, 0, 0, 0, 1, 0) // for everyone, each week
		boss.Say("/admin revoke Ann")
		w.Pass(7*day + time.Minute)
		assert.True(w.T, host.Heard("no longer host"))
	})
}

func TestAMutedPlayerPublishesNoWordsThatTheyWroteBefore(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		name := func() {
			ann.Visit("event", "occasion", 1)
			ann.Answer("Name", "Boss smells")
		}
		name()
		ann.Forge("event", "start", 1, 0, 0, 0, 1, 0) // among friends, each week
		name()
		boss.Say("/admin mute Ann 30d rude")
		ann.Forge("event", "start", 1)
		ann.Told("may not write")
		w.Pass(7*day + time.Minute)
		assert.True(w.T, ann.Heard("no longer host"))
	})
}

func TestEvidenceIsOfTheLastTwoWeeks(t *testing.T) {
	asOwner(t, func(w *bottest.World, boss, ann *bottest.Player) {
		winner, loser := ann.ID(), boss.ID()
		beat := func(w games.World) error { games.Beat(w, winner, loser); return nil }
		for range 5 {
			ann.As("darts", beat)
		}
		boss.Say("/admin suspects")
		boss.Sees("🚩 Ann")
		w.Skip(14 * day)
		ann.Forge("beach", "dig")
		boss.Say("/admin suspects")
		boss.Lacks("Ann")
	})
}
