package route

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/games/portal/internal/economy"
)

func TestReleasedArgumentsKeepTheirOrder(t *testing.T) {
	for arguments, released := range map[reflect.Type]string{
		reflect.TypeFor[CodeArgs]():       "Code",
		reflect.TypeFor[MemberArgs]():     "Player",
		reflect.TypeFor[AppointArgs]():    "Player Rank",
		reflect.TypeFor[SponsorArgs]():    "Seal",
		reflect.TypeFor[CoverArgs]():      "Good Amount Size Forage",
		reflect.TypeFor[ConfirmArgs]():    "Step Player",
		reflect.TypeFor[SquadArgs]():      "Slot Forage",
		reflect.TypeFor[ToggleArgs]():     "Slot Clone Page",
		reflect.TypeFor[PlotsArgs]():      "Side Task",
		reflect.TypeFor[ShopArgs]():       "Side Shop",
		reflect.TypeFor[WorkArgs]():       "Side Work",
		reflect.TypeFor[DoWorkArgs]():     "Side Work Seal",
		reflect.TypeFor[JobArgs]():        "Job StayHome",
		reflect.TypeFor[GoodArgs]():       "Good",
		reflect.TypeFor[AmountArgs]():     "Good Amount",
		reflect.TypeFor[ListArgs]():       "Good Amount Price",
		reflect.TypeFor[LotsArgs]():       "Good Page",
		reflect.TypeFor[ShelfArgs]():      "Side Shelf",
		reflect.TypeFor[StoredGoodArgs](): "Side Good",
		reflect.TypeFor[HistoryArgs]():    "Side Page",
		reflect.TypeFor[LotKey]():         "Good Rate ID",
		reflect.TypeFor[GiftArgs]():       "Authority",
		reflect.TypeFor[DepartArgs]():     "Slot Forage Lean Seal",
		reflect.TypeFor[WalkArgs]():       "Slot Direction",
		reflect.TypeFor[GoToArgs]():       "Slot Spot",
		reflect.TypeFor[DecideArgs]():     "Slot Open",
		reflect.TypeFor[OrderArgs]():      "Slot Order",
		reflect.TypeFor[TakeHelmArgs]():   "Size RaidID",
		reflect.TypeFor[PassHelmArgs]():   "Size Player",
		reflect.TypeFor[CardArgs]():       "Owner Size RaidID",
		reflect.TypeFor[PageArgs]():       "Page",
		reflect.TypeFor[SlotPageArgs]():   "Slot Page",
		reflect.TypeFor[Slot]():           "Side Size",
		reflect.TypeFor[TableArgs]():      "Portal Season Page",
		reflect.TypeFor[GuildTableArgs](): "LastWeek",
		reflect.TypeFor[economy.Work]():   "Task Subject Count",
	} {
		var fields []string
		for field := range arguments.Fields() {
			fields = append(fields, field.Name)
		}
		want := strings.Fields(released)
		// Only the end of a button's arguments has room for more.
		if strings.HasSuffix(arguments.Name(), "Args") {
			fields = fields[:min(len(fields), len(want))]
		}
		assert.Equal(t, want, fields, arguments.Name())
	}
}
