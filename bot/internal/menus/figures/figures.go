// Package figures counts what players do, and shows it to the staff.
package figures

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/paint"
)

const chartDays = 14

// daily returns a counter for each of some days, the last included.
func daily(d menu.World, name string, first, last games.Day) []int64 {
	var keys []string
	for day := first; day <= last; day++ {
		keys = append(keys, menu.Counter(day, name))
	}
	if len(keys) == 0 {
		return nil
	}
	return d.Count(keys...)
}

// series returns a daily counter for the chart's days, the oldest first.
func series(d menu.World, name string) []int64 {
	today := games.DayOf(d.Now())
	return daily(d, name, today-chartDays+1, today)
}

// Activity shows the players by day and by game, and the currencies.
func Activity(d menu.World) (s games.Screen) {
	const today = chartDays - 1
	active, joined := series(d, menu.Active), series(d, menu.Joined)
	s.Say(games.T("admin.figures.activity").N("players", int(d.Count(menu.Players)[0])).N("days", chartDays).
		N("active", int(active[today])).N("joined", int(joined[today])).N("before", int(active[today-1])),
		games.Unpictured(sparkline(active)))
	s.Say(games.Gap(), games.T("admin.figures.games"))
	var economy []games.Text
	minted, sunk := ledger.Totals(d)
	for _, game := range d.Hosted() {
		players := series(d, game.Info().Name)
		s.Say(games.Join(": ", game.Info().Title, games.Join(" / ", games.Num(int(players[today])), games.Num(int(players[today-1])))))
		if issuer, issues := game.(ledger.Issuer); issues {
			currency := issuer.Goods()[0]
			made, used := minted[currency.Good], sunk[currency.Good]
			amount := func(a ledger.Amount) games.Text { return games.Fixed(int(a), currency.Places) }
			economy = append(economy, games.T("admin.figures.currency").With("name", currency.Name).
				With("minted", amount(made)).With("sunk", amount(used)).With("held", amount(made-used)))
		}
	}
	s.Say(games.Gap(), games.Join("\n", economy...))
	s.Picture.Alt = games.T("admin.figures.chart").N("days", chartDays)
	last := games.DayOf(d.Now())
	s.Picture.Paint = func([]string) *image.Paletted { return paintChart(last, active, joined) }
	return s
}

func sparkline(values []int64) games.Text {
	bars, top := []rune("▁▂▃▄▅▆▇█"), max(1, slices.Max(values))
	var line strings.Builder
	for _, value := range values {
		line.WriteRune(bars[value*int64(len(bars)-1)/top])
	}
	return games.Sym(line.String())
}

// paintChart draws each day's players as a bar, with the new ones at its foot.
func paintChart(last games.Day, active, joined []int64) *image.Paletted {
	const left, pitch, floor, height = 8, 16, 104, 84
	c, top := paint.New(240, 120), max(1, slices.Max(active))
	c.Line(image.Pt(left, floor-height), image.Pt(left+chartDays*pitch, floor-height), 3, paint.Grey)
	c.Write(strconv.FormatInt(top, 10), left, floor-height-paint.LetterHeight-4, 1, paint.BrightWhite)
	for i := range active {
		x, day := left+i*pitch, last-games.Day(chartDays-1-i)
		for _, bar := range []struct {
			value int64
			ink   paint.Ink
		}{{active[i], paint.BrightCyan}, {joined[i], paint.BrightYellow}} {
			tall := int((bar.value*height + top - 1) / top)
			c.Box(x+2, floor-tall, pitch-4, tall, bar.ink)
		}
		ink := paint.White
		if date := day.Start(time.UTC); date.Weekday() == time.Sunday {
			ink = paint.BrightRed
		}
		c.Centre(strconv.Itoa(day.Start(time.UTC).Day()), x+pitch/2, floor+5, 1, ink)
	}
	c.Box(left, floor, chartDays*pitch, 1, paint.White)
	return c.Paletted
}
