package figures

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/paint"
	"gatehouse/store"
)

const (
	// cohortWeeks is how many weeks of newcomers the chart of returns shows.
	cohortWeeks = 8
	// startDays is how far back the newcomers go whose first screens are shown, and shownStops how many places are named.
	startDays, shownStops = 28, 5
)

// A share is so many of some players.
type share struct{ part, whole int }

func (s share) percent() int { return (100*s.part + s.whole/2) / max(1, s.whole) }

func (s share) text() games.Text {
	if s.whole == 0 {
		return games.Sym("—")
	}
	return games.Sym(strconv.Itoa(s.percent()) + "%")
}

// sum adds up a daily counter over some days, the last included.
func sum(d menu.World, name string, first, last games.Day) (total int) {
	for _, n := range daily(d, name, first, last) {
		total += int(n)
	}
	return total
}

// A cohort is those who began on some days, and the shares of them that came back, in the order of menu.ReturnAges.
type cohort struct {
	first games.Day
	size  int
	back  [len(menu.ReturnAges)]share
}

// cohortOf leaves a player out of a share until the day that it asks about is over.
func cohortOf(d menu.World, first, last games.Day) cohort {
	c := cohort{first: first, size: sum(d, menu.CameBack(0), first, last)}
	for i, age := range menu.ReturnAges {
		oldEnough := min(last, games.DayOf(d.Now())-games.Day(age)-1)
		c.back[i] = share{sum(d, menu.CameBack(age), first, oldEnough), sum(d, menu.CameBack(0), first, oldEnough)}
	}
	return c
}

// Returns shows which newcomers came back.
func Returns(d menu.World) (s games.Screen) {
	const week = 7
	cohorts, total := make([]cohort, cohortWeeks), cohort{}
	var rows []games.Text
	for i := range cohorts {
		first := games.DayOf(d.Now()) + 1 - games.Day((cohortWeeks-i)*week)
		c := cohortOf(d, first, first+week-1)
		cohorts[i] = c
		total.size += c.size
		for age, back := range c.back {
			total.back[age].part += back.part
			total.back[age].whole += back.whole
		}
		if c.size > 0 {
			shares := games.Join(" / ", c.back[0].text(), c.back[1].text(), c.back[2].text())
			rows = append(rows, games.T("admin.returns.week").With("from", games.Date(first)).N("players", c.size).With("shares", shares))
		}
	}
	s.Say(games.T("admin.returns.title").N("weeks", cohortWeeks).N("players", total.size))
	for i, back := range total.back {
		s.Say(games.T("admin.returns.after").With("mark", games.Sym(returnMarks[i].emoji)).N("days", menu.ReturnAges[i]).
			With("share", back.text()).N("part", back.part).N("whole", back.whole))
	}
	s.Say(games.Gap(), games.T("admin.returns.how"), games.Join("\n", rows...))
	s.Picture.Alt = games.T("admin.returns.chart")
	s.Picture.Paint = func([]string) *image.Paletted { return paintReturns(cohorts) }
	return s
}

// returnMarks tie the lines of the screen to the bars of the chart.
var returnMarks = [len(menu.ReturnAges)]struct {
	emoji string
	ink   paint.Ink
}{{"🟦", paint.BrightCyan}, {"🟨", paint.BrightYellow}, {"🟩", paint.BrightGreen}}

// The frame of a chart of shares, in pixels.
const shareLeft, shareWidth, shareFloor, shareHeight = 26, 210, 104, 90

// shareChart returns an empty chart from 0 to 100 per cent.
func shareChart() paint.Canvas {
	c := paint.New(240, 120)
	for _, percent := range []int{50, 100} {
		y := shareFloor - percent*shareHeight/100
		c.Line(image.Pt(shareLeft, y), image.Pt(shareLeft+shareWidth, y), 3, paint.Grey)
		c.Centre(strconv.Itoa(percent), shareLeft/2, y-paint.LetterHeight/2, 1, paint.White)
	}
	c.Box(shareLeft, shareFloor, shareWidth, 1, paint.White)
	return c
}

// paintShare draws a bar, which for nobody of some is still a line.
func paintShare(c paint.Canvas, x, width int, s share, ink paint.Ink) {
	if s.whole > 0 {
		tall := max(1, s.percent()*shareHeight/100)
		c.Box(x, shareFloor-tall, width, tall, ink)
	}
}

func paintReturns(cohorts []cohort) *image.Paletted {
	const pitch, bar = shareWidth / cohortWeeks, 7
	c := shareChart()
	for i, week := range cohorts {
		x := shareLeft + i*pitch
		for age, back := range week.back {
			paintShare(c, x+3+age*bar, bar-1, back, returnMarks[age].ink)
		}
		c.Centre(strconv.Itoa(week.first.Start(time.UTC).Day()), x+pitch/2, shareFloor+5, 1, paint.White)
	}
	return c.Paletted
}

// Starts shows how far the newcomers of the last weeks came in their first screens.
func Starts(d menu.World) (s games.Screen) {
	today := games.DayOf(d.Now())
	first, reached := today-startDays+1, make([]share, menu.FirstScreens)
	newcomers := sum(d, menu.Reached(1), first, today)
	var bars []games.Text
	for i := range reached {
		reached[i] = share{sum(d, menu.Reached(i+1), first, today), newcomers}
		bar := games.Bar(reached[i].part, max(1, newcomers), 10)
		bars = append(bars, games.Join(" ", bar, games.Join(": ", games.Num(i+1), reached[i].text())))
	}
	last := reached[len(reached)-1]
	title := games.T("admin.starts.title").N("days", startDays).N("players", newcomers)
	s.Say(title.N("screens", menu.FirstScreens).With("share", last.text()))
	s.Say(games.Unpictured(games.Join("\n", bars...)))
	stops := stopsOf(d, first, today)
	commonest := func(a, b string) int { return cmp.Or(cmp.Compare(stops[b], stops[a]), cmp.Compare(a, b)) }
	places := slices.SortedFunc(maps.Keys(stops), commonest)
	if len(places) > 0 {
		s.Say(games.Gap(), games.T("admin.starts.stops"))
	}
	for _, place := range places[:min(len(places), shownStops)] {
		s.Say(games.Join(": ", placeName(d, place), games.Num(stops[place])))
	}
	s.Picture.Alt = games.T("admin.starts.chart").N("screens", menu.FirstScreens)
	s.Picture.Paint = func([]string) *image.Paletted { return paintStarts(reached) }
	return s
}

// stopsOf counts, by place, those who began on some days and went no further.
func stopsOf(d menu.World, first, last games.Day) map[string]int {
	stops := map[string]int{}
	for day := first; day <= last; day++ {
		prefix := menu.Stopped(day, "")
		store.WalkCounters(d, prefix, func(c store.Counter) bool {
			if c.Total > 0 {
				stops[strings.TrimPrefix(c.Key, prefix)] += int(c.Total)
			}
			return true
		})
	}
	return stops
}

// placeName words a "game/place": a game by its title, and a menu by its command's name.
func placeName(d menu.World, place string) games.Text {
	name, screen, _ := strings.Cut(place, "/")
	title := games.Mono(games.Sym(name))
	if game := d.Game(name); game != nil {
		title = game.Info().Title
	} else if name == games.Home().Game {
		title = games.Slash("start")
	}
	if screen == "" {
		return title
	}
	return games.Join(" › ", title, games.Mono(games.Sym(screen)))
}

func paintStarts(reached []share) *image.Paletted {
	const pitch = shareWidth / menu.FirstScreens
	c := shareChart()
	for i, s := range reached {
		x := shareLeft + i*pitch
		paintShare(c, x+3, pitch-5, s, paint.BrightCyan)
		c.Centre(strconv.Itoa(i+1), x+pitch/2+1, shareFloor+5, 1, paint.White)
	}
	return c.Paletted
}
