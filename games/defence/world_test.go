package defence

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ledger"
	"gatehouse/locales"
	"gatehouse/store"
)

// pilot gives one of the Pilot's commands.
func pilot(p *bottest.Player) {
	var next games.Command
	p.As("defence", func(w games.World) error { next = game{}.Pilot(w); return nil })
	p.Forge("defence", next.Verb, next.Args...)
}

func wounds(p *bottest.Player) (total int) {
	for event, wound := range (game{}).Activity().Blows {
		total += wound * len(p.Events(event))
	}
	return total
}

func TestTenMinutesOfPlayWoundAboutSixtyAndLosingFastLess(t *testing.T) {
	const tenMinutes, spans = 200, 4 // taps, at three seconds each
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, idle, hasty := inLobby(w, "Ann"), inLobby(w, "Boris"), inLobby(w, "Cleo")
		hasty.Taps("A bot", "Attack", "Start")
		tapAny := func(p *bottest.Player, labels ...string) { p.Tap(labels[slices.IndexFunc(labels, p.Offers)]) }
		idle.Tap("Quick match")
		for range spans * tenMinutes {
			pilot(ann)
			require.NotContains(t, ann.Toast(), "out of date")
			tapAny(idle, "Place them", "End turn", "Quick match", "Modes")
			tapAny(hasty, "Resend wave", "Launch", "Quick match", "Modes")
		}
		t.Logf("wounds in ten minutes: %d playing, %d only ending turns, %d only repeating waves",
			wounds(ann)/spans, wounds(idle)/spans, wounds(hasty)/spans)
		assert.InDelta(t, 60, wounds(ann)/spans, 10)
		assert.Less(t, max(wounds(idle), wounds(hasty)), wounds(ann))
		assert.NotEmpty(t, ann.Events("defence.attacked"), "the pilot plays both sides")
	})
}

// finish ends a quick match in its last wave, as a win for the defender or a loss.
func finish(p *bottest.Player, level string, won bool) {
	p.Visit("defence", "setup", int(route.BotMode))
	p.Taps(level, "Start", "Place them", "End turn")
	changeMatch(p, func(s *rules.State) {
		s.Wave, s.Base, s.Battle.Might = s.Waves(), 1, 5000
		if won {
			s.Base, s.Battle.Might = s.FullBase(), 1
		}
	})
	p.Tap("End turn")
}

func TestTheDaysBestResultBringsSaltAndWater(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		held := func() (goods [2]ledger.Amount) {
			id := ann.ID()
			w.View(func(r store.Reader) {
				purse := ledger.Balance(r, ledger.Of(id))
				goods = [2]ledger.Amount{purse["salt"], purse["water"]}
			})
			return goods
		}
		finish(ann, "Easy", false)
		ann.Sees("0.05 salt and 1 water")
		finish(ann, "Hard", true)
		ann.Sees("0.15 salt and 3 water")
		ann.Tap("Turret's-eye replay")
		finish(ann, "Hard", true)
		ann.Lacks("salt")
		require.Equal(t, [2]ledger.Amount{20, 4}, held())

		w.Skip(24 * time.Hour)
		ann.As("defence", func(w games.World) error {
			games.Spells.Put(w, []games.Spell{{Boost: duel.Supplies.Name, Percent: 50, From: w.Now(), To: w.Now().Add(time.Hour)}})
			return nil
		})
		finish(ann, "Easy", true)
		ann.Sees("0.15 salt and 3 water", "Salt and water from Tower Defence: +50%")
		require.Equal(t, [2]ledger.Amount{35, 7}, held())

		ann.As("defence", func(w games.World) error {
			filling := ledger.Goods{"salt": ledger.MaxAmount - 35}
			return ledger.Transfer(w, w.Now(), ledger.Mint("defence"), ledger.Of(w.Player()), filling, games.T("defence.title"))
		})
		finish(ann, "Normal", true)
		ann.Sees("You win", "0 salt and 1 water")
	})
}

func TestAStruckWeekLosesItsPointsAndRecordsUntilItIsPutBack(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		record := func(mapIndex, waves int) {
			ann.As("defence", func(w games.World) error { duel.EnterRecord(w, mapIndex, w.Player(), waves); return nil })
		}
		record(1, 5)
		w.Skip(7 * 24 * time.Hour)
		week := games.WeekOf(w.Now())
		strike := func(struck bool) {
			ann.As("defence", func(w games.World) error { return game{}.Strike(w, week, struck) })
		}
		listed := func(place string, args ...int) bool {
			boris.Visit("defence", place, args...)
			return boris.Screen().Has("Ann")
		}
		record(0, 9)
		finish(ann, "Easy", true)
		require.True(t, listed("top") && listed("records", 0))

		strike(true)
		strike(true)
		finish(ann, "Hard", true)
		ann.Lacks("weekly table")
		assert.False(t, listed("top") || listed("records", 0))
		assert.True(t, listed("records", 1), "a record of an earlier week stays")

		strike(false)
		assert.True(t, listed("top") && listed("records", 0))
		boris.Sees("9 waves")
	})
}

func TestARatedMatchSaysWhoBeatWhom(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		for range career.RatedMeetings + 1 {
			throw(ann, boris)
		}
		assert.Equal(t, slices.Repeat([]int{int(boris.ID())}, career.RatedMeetings), ann.Events(games.BeatEvent))
		assert.Empty(t, boris.Events(games.BeatEvent))
	})
}

// An unranked world denies its players the right to be ranked.
type unranked struct{ games.World }

func (unranked) Denied(games.PlayerID, games.Right) games.Text { return games.Typed("not ranked") }

func TestWhoeverMayNotBeRankedPlaysOnWithoutRating(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann, boris := inLobby(w, "Ann"), inLobby(w, "Boris")
		ann.Tap("Quick match")
		seek(ann)
		seek(boris)
		ann.Tap("Ready")
		ann.As("defence", game{}.Exclude)
		boris.Sees("You win")
		require.Len(t, storedProfile(ann).Open, 1, "her match against the bot goes on")
		err := w.As("defence", ann.ID(), func(w games.World) error {
			_, err := New("").Handle(unranked{w}, command(route.Start, route.RandomMode))
			return err
		})
		require.ErrorContains(t, err, "not ranked")
	})
}

func TestEachMissionLeadsToAScreenAndSaysWhatToDo(t *testing.T) {
	run(t, bottest.Setup{}, func(w *bottest.World) {
		ann := inLobby(w, "Ann")
		buttons := map[int]string{1: "Play the bot", 2: "Easy", 3: "Attack", 5: "Normal", 6: "Start", 8: "Road"}
		missions := game{}.Awards().Missions
		require.Len(t, missions, len(buttons))
		catalog, err := locales.Load()
		require.NoError(t, err)
		for _, m := range missions {
			ann.Visit(m.Place.Game, m.Place.Name, m.Place.Args...)
			assert.True(t, ann.Offers(buttons[m.Chapter]), "%s leads to:\n%s", m.Name, ann.Screen())
			assert.NotEmpty(t, catalog[locales.English][m.About.Value], m.Name)
			assert.NotEmpty(t, catalog[locales.English][m.Label.Value], m.Name)
		}
	})
}
