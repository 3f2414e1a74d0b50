package words

import (
	"time"

	"gatehouse/games"
)

// time words a countdown or a moment as one span, whose text is for a platform without timestamps.
func (s *Speaker) time(spans []Span, t games.Text, style Span) []Span {
	at := time.Unix(int64(t.Number), 0).In(s.Now.Location())
	style.Time, style.Countdown = at.Add(-s.Shift).Unix(), t.Kind == games.CountdownText
	plain := games.Join(", ", games.Date(games.DayOf(at)), games.Sym(at.Format("15:04 MST")))
	switch left := at.Sub(s.Now.Truncate(time.Second)); {
	case style.Countdown && left >= 0:
		plain = games.T("bot.time.in").With("span", games.Span(left))
	case style.Countdown:
		plain = games.T("bot.time.ago").With("span", games.Span(-left))
	}
	return add(spans, style, s.String(plain))
}
