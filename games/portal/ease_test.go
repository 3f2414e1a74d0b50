package portal

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
)

func TestTheDailyChoresTakeFourTaps(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.someone("Ann")
		ann.taps("Den", "Rob a caravan")
		r.Pass(day)
		ann.Say("/portal")
		ann.taps("Collect", "Rob a caravan", "Raid", "Prepare and go")
		_, out := ann.raid()
		r.expect(out && ann.save().Job != nil && len(ann.Events("portal.collect")) == 1, "a chore is not done:\n%s", ann.Screen())
	})
}

func TestAMemberCoversWhatTheChestLacksInOneTap(t *testing.T) {
	t.Parallel()
	for good, label := range map[rules.Good]string{rules.Coin: "Add 1521", rules.Pearl: "Add Pearls ×254"} {
		inRealm(t, hosting(), func(r realm) {
			_, boris, hall := r.band(bottest.Direct, bottest.Direct)
			r.change(hall, func(h *holder) { h.Stock = rules.Goods{} })
			boris.change(func(h *holder) { h.Stock = rules.Of(good, 2_000) })
			boris.Say("/guild")
			boris.Tap("Raid")
			boris.Sees("Moles", "The chest is 1521")
			boris.taps(label, "Prepare and go")
			boris.Sees("Level 1")
		})
	}
}

func TestAMemberCannotKeepTheWeeksRosterToThemselves(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann, boris, hall := r.band(bottest.Direct, bottest.Direct)
		ann.Forge(name, toggle, int(hallSide), 0, 1)
		ann.Forge(name, toggle, int(hallSide), 0, 2)
		boris.visit(hallSide.at("roster"))
		boris.Sees("Ann", "Boris")
		boris.lacks("Add the best")
		boris.Forge(name, depart, int(hallSide))
		boris.Told("empty places")
		boris.lacks("Prepare")
		ann.Forge(name, toggle, int(hallSide), 0, 1)
		boris.leadOut()
		boris.steer(oneBand)
		boris.goHome()
		ann.visit(games.At("guilds"))
		ann.Sees("🥇 Moles")

		r.boss().Say("/admin dq small 1 " + hall.tag())
		ann.visit(games.At("guilds"))
		ann.Sees("Nobody has a result")
	})
}

func TestARaidStartedInAGroupSaysWhereToSteer(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(bottest.Telegram), func(r realm) {
		ann, _, _ := r.band(bottest.Telegram, bottest.Direct)
		ann.in(r.Group(bottest.Telegram)).leadOut()
		ann.Told("steer in private")
		ann.Sees("Level 1", "Leave")
	})
}

func TestPearlsSoldToPayABillCountAgainstTheAllowance(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		_, boris, hall := r.band(bottest.Direct, bottest.Direct)
		r.change(hall, func(h *holder) { h.Stock = rules.Of(rules.Pearl, 10_000) })
		before := r.stock(hall).Worth()
		boris.leadOut()
		lost, counted := before-r.stock(hall).Worth(), boris.save().Drawn.Used.Spending
		r.expect(lost == counted, "the chest lost %d, and %d were counted", lost, counted)
	})
}

func TestASquadNeedsItsPortal(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		err := r.As(name, r.someone("Ann").ID(), func(w games.World) error {
			_, err := New().Handle(w, games.Command{Verb: fill, Args: games.Args{0, int(rules.Medium)}})
			return err
		})
		r.expect(errors.Is(err, games.ErrOutdated), "filling a squad without a portal: %v", err)
	})
}

func TestAVeteransOrdersFitAPhoneInRussian(t *testing.T) {
	t.Parallel()
	inRealm(t, hosting(), func(r realm) {
		ann := r.settler(bottest.Direct, "Ann", "ru")
		ann.change(func(h *holder) {
			h.Tier, h.Portals[rules.Great], h.Stock[rules.Coin] = rules.Megapolis, true, 1_000_000
			h.Squads[rules.Great] = rules.Squad{Season: 1, Progress: rules.Progress{Passed: 14}}
			for range rules.Portals[rules.Great].Most {
				h.Admit(rules.Veteran(), rules.Great)
			}
		})
		ann.visit(ownSide.at("squad", int(rules.Great)))
		ann.Tap("Снарядить")
		ann.steer(func(raid *rules.Raid) bool {
			for _, row := range ann.Screen().Rows {
				labels := ""
				for _, b := range row {
					labels += strings.ReplaceAll(b.Label, "\ufe0f", "")
				}
				r.expect(raid.Fight == nil || utf8.RuneCountInString(labels) <= 31, "too wide: %s", labels)
			}
			return oneLevel(raid)
		})
	})
}

func TestTheMapGrowsWithWhatIsSeen(t *testing.T) {
	t.Parallel()
	raid := rules.Lend(rules.Guided, guideMaps, 0, 0)
	early := art.Map(raid).Rect.Dy()
	if err := raid.Help(rules.Scout, 1); err != nil {
		t.Fatal(err)
	}
	if whole := art.Map(raid).Rect.Dy(); 4*early > 3*whole {
		t.Errorf("the first map is %d pixels high, and the whole one %d", early, whole)
	}
}
