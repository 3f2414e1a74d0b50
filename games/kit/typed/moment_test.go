package typed_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

func TestMoment(t *testing.T) {
	zone := time.FixedZone("MSK", 3*60*60)
	now := time.Date(2026, time.December, 30, 15, 0, 0, 0, zone) // a Wednesday
	for want, texts := range map[string]string{
		"2027-01-02 19:00": "сб 19:00|В субботу в 19|Sat 7pm|7 PM on Saturday|сб, " +
			"19.00|2.01 19:00|02.01.2027 19:00|2027-01-02 19:00|Jan 2nd 7pm|" +
			"2 января 7 вечера|ｓａｔ １９：００",
		"2026-12-31 19:30":  "tomorrow 7:30pm|завтра в 19:30|12/31 19:30|31/12 19:30",
		"2026-12-31 12:00":  "noon|12pm|12:00",
		"2026-12-30 17:00":  "in 2h|через 2 часа|17:00|today 5pm|wed 17",
		"2027-01-06 09:00":  "wed 9am",
		"kit.moment.order":  "3/1 19:00",
		"kit.moment.past":   "today 9:00|2026-01-01 10:00",
		"kit.moment.far":    "1.12 10:00|in 1 year",
		"kit.moment.unread": "|soon|saturday|3.01|Jan 3|25:00|31.02 10:00|in a while|blursday 19:00",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			at, err := typed.Moment(text, now, zone)
			got := at.Format("2006-01-02 15:04")
			if refusal, refused := errors.AsType[*games.Refusal](err); refused {
				got = refusal.Why.Value
			}
			assert.Equal(t, want, got, text)
		}
	}
}
