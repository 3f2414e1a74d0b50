package scenarios

import (
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/omen"
	"gatehouse/games/portal"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// chooseOmen gives the week an omen, as an admin can.
func chooseOmen(w *bottest.World, o rules.Omen) {
	setUp(w, func(w games.World) error {
		omen.Choose(w, game, games.WeekOf(w.Now()), omen.ID(o))
		return nil
	})
}

func TestTheWeeksOmenIsToldBeforeTheFareAndHoldsInTheFight(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		chooseOmen(w, rules.SecondWind)
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) {
			for i := range base.Clones {
				base.Clones[i].Accuracy = 20
			}
		})
		ann.Visit("season", "omens")
		ann.Sees("Second wind")
		ann.Say("/portal")
		ann.Tap("Raid")
		ann.Sees("skills need no rest, and bands hit 25% harder")
		ann.Tap("Prepare and go")
		ann.Lacks("skills need no rest") // the first fight recalls it
		chooseOmen(w, rules.Plague)      // a raid keeps the omen that it began with
		drawMap(ann, []string{"@1"})
		ann.Tap("🥷")
		ann.Sees("skills need no rest")
		ann.Taps("Dodge", "Dodge")
		ann.Sees("round 3")
		ann.Tap("Kit")
		ann.Sees("skills need no rest")
	})
}

func TestAnOmenOfTheMapMovesTheAmbush(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		chooseOmen(w, rules.GuardedBacks)
		ann := onMap(w, []string{"@1.", "..."}, dungeon.Foe{Habit: dungeon.Sentry, Facing: dungeon.Right, Other: dungeon.Right})
		ann.Sees("an ambush comes from the side")
		assert.True(t, ann.Offers("➡️⚔️"), "from behind it is face to face")
		ann.Tap("⬇️")
		ann.Lacks("🌠") // it is told once
		ann.Taps("➡️", "⬆️🥷")
		ann.Sees("Ambush!")
	})
}

func TestOnlyRankedRaidsHaveTheOmen(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		chooseOmen(w, rules.Plague)
		boris := visitor(w, bottest.Direct, "Boris", "en")
		boris.Taps("Enter the portal", "Kit")
		boris.Lacks("🌠")
		enterRush(boris, tonight)
		boris.Lacks("🌠")
		ann := someone(w, "Ann")
		editOwnBase(ann, func(base *state.Base) { base.Squads[rules.Small].Progress.Deepest = 1 })
		visit(ann, route.Squad.At(route.SquadArgs{Forage: 1}))
		ann.Lacks("🌠")
		ann.Taps("Prepare and go", "Kit")
		ann.Lacks("🌠")
	})
}

func TestEachOmenFitsACaptionInRussian(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := withEstate(w, bottest.Direct, "Ann", "ru")
		ann.Taps("В набег", "Снарядить")
		for o := range rules.Omen(rules.OmenCount) {
			editRaid(ann, func(r *rules.Raid) {
				r.Omen, r.Fight, r.Roster = o+1, nil, rules.Roster{rules.Veteran(), rules.Veteran(), rules.Veteran()}
				r.Progress = rules.Progress{Passed: rules.Levels - 1, Floor: r.Atlas.Floor(int(o), rules.Levels)}
				r.At, r.Bands = r.Floor().Entry, 0
				r.Floor().LiftFog()
			})
			require.Equal(t, !(o + 1).OfFights(), ann.Screen().Has("🌠"), "an omen of the map is told on it")
			steer(ann, func(r *rules.Raid) bool {
				require.LessOrEqual(t, len(utf16.Encode([]rune(ann.Screen().Text))), games.MaxCaption, ann.Screen().Text)
				return r.Fight != nil
			})
		}
	})
}

func TestStarsBuyALiveryThatShowsInTheRaidAndInItsSharedPicture(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann := someone(w, "Ann")
		shared := func() []byte {
			setOut(ann)
			goHome(ann)
			ann.Tap("Share")
			return theGame.(games.Sharer).SharedPicture(lastShared(ann).Scene).Paint(nil).Pix
		}
		setOut(ann)
		steer(ann, oneLevel) // which earns her stars
		goHome(ann)
		plain := shared()
		require.Equal(t, plain, shared())
		ann.Say("/profile")
		ann.Taps("Looks", "Squad liveries", "Tide Guard", "Buy")
		ann.Told("Tide Guard")
		assert.NotEqual(t, plain, shared())
		ann.Visit(game, "squad", int(route.Own))
		ann.Taps("Roster", "Looks")
		ann.Sees("Your squads wear Tide Guard")
		enterRush(ann, tonight)
		assert.Equal(t, 1, rushOf(ann).Look.Livery)
	})
}

func TestEachLiveryIsPaintedItsOwnWay(t *testing.T) {
	t.Parallel()
	bottest.Run(t, onFriday(), func(w *bottest.World) {
		ann, seen := someone(w, "Ann"), map[string]bool{}
		_, all := theGame.(games.LookSeller).Looks()
		for i, look := range all {
			ann.As(game, func(w games.World) error {
				looks.Wear(w, w.Player(), game, look.Name)
				assert.Equal(t, i+1, state.Dressed(w, state.Owner(w.Player()), rules.Look{}).Livery)
				return nil
			})
			seen[string(look.Picture.Paint(nil).Pix)] = true
		}
		assert.Len(t, seen, 10)
	})
}

func TestEachSeasonSellsTheLiveryThatSuitsIt(t *testing.T) {
	t.Parallel()
	bySeason := map[int]string{}
	_, all := portal.New().(games.LookSeller).Looks()
	for _, look := range all {
		if look.Season > 0 {
			bySeason[look.Season] += look.Name
		}
	}
	assert.Equal(t, map[int]string{1: "portal.frost", 2: "portal.surf", 3: "portal.bloom", 4: "portal.ember"}, bySeason)
}
