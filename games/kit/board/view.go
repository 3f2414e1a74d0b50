package board

import (
	"cmp"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
)

const (
	defaultPageSize = 10
	defaultLimit    = 100
	// nameUnits keeps a page of the longest names inside a caption.
	nameUnits = 24
)

// A View says how to show a table. Only Table and Name are required.
type View[M ~int] struct {
	Table Table[M]
	Name  func(M) games.Text
	// Rows, unless nil, are shown in place of the table's own: some of them, in its order.
	Rows []ranking.Row[M]
	// Score words what follows the name. The default is the score in bold.
	Score func(ranking.Row[M]) games.Text
	// Own lists the viewer and their team. Their rows are marked, and shown on every page.
	Own []M
	// Benchmarks are listed highest first. The lowest one that the viewer has yet to pass stands under the rows.
	Benchmarks []Benchmark
	// PageSize is 10 rows if zero, and Limit, the last place that the pages reach, 100.
	PageSize, Limit int
}

// A Benchmark is a line that takes no place, such as a score to beat. A higher result than its Score passes it.
type Benchmark struct {
	Score int
	Line  games.Text
}

// Rival returns the line of one of the Tower's own players, marked as not being a person. score words the number.
func Rival(name games.Text, n int, score games.Text) Benchmark {
	return Benchmark{Score: n, Line: games.T("kit.week.rival").With("name", name).With("score", score)}
}

// Players returns the view of a table of players, for r.Player().
func Players(r games.Reader, table Table[games.PlayerID]) View[games.PlayerID] {
	return View[games.PlayerID]{Table: table, Name: games.Who, Own: []games.PlayerID{r.Player()}}
}

// Render returns the lines of a page, counted from 0, and the row of buttons to the other pages,
// which add the page to the arguments of at. It reads shared counters, so it belongs in Game.View.
func (v View[M]) Render(r games.Reader, at games.Place, asked int) (lines []games.Text, pager []games.Button) {
	rows, page := v.upTo(r, asked)
	above, below := v.ownOffPage(r, page)
	if len(above) > 0 {
		lines = append(append(lines, above...), games.Sym("⋯"))
	}
	for i := page.From; i < len(rows); i++ {
		lines = append(lines, v.line(rows[i], i+1))
	}
	if len(below) > 0 {
		lines = append(append(lines, games.Sym("⋯")), below...)
	}
	if len(lines) == 0 {
		lines = append(lines, games.T("kit.week.empty"))
	}
	return append(lines, v.nextBenchmark(r)), page.Turners(at)
}

// Page returns the rows of a page, and the place of the first.
func (v View[M]) Page(r games.Reader, asked int) (rows []ranking.Row[M], first int) {
	rows, page := v.upTo(r, asked)
	return rows[min(page.From, len(rows)):], page.From + 1
}

// upTo returns the rows from the first to a page's last.
func (v View[M]) upTo(r games.Reader, asked int) (rows []ranking.Row[M], page ui.Page) {
	size := len(v.Rows)
	if v.Rows == nil {
		size = v.Table.Listed(r)
	}
	page = ui.Paged(min(size, cmp.Or(v.Limit, defaultLimit)), cmp.Or(v.PageSize, defaultPageSize), asked)
	if v.Rows != nil || size == 0 {
		return v.Rows[:page.To], page
	}
	return v.Table.Top(r, page.To), page
}

func (v View[M]) place(r games.Reader, member M) (row ranking.Row[M], place int) {
	if v.Rows == nil {
		return v.Table.Place(r, member)
	}
	if i := slices.IndexFunc(v.Rows, func(row ranking.Row[M]) bool { return row.Member == member }); i >= 0 {
		return v.Rows[i], i + 1
	}
	return row, 0
}

// nextBenchmark words the lowest benchmark that none of the viewer's rows has passed, unless the Tower's rivals are switched off.
func (v View[M]) nextBenchmark(r games.Reader) games.Text {
	if len(v.Benchmarks) == 0 || !games.RivalsSetting.On(r) {
		return games.Text{}
	}
	best := 0
	for _, member := range v.Own {
		if row, place := v.place(r, member); place > 0 {
			best = max(best, row.Score)
		}
	}
	for _, b := range slices.Backward(v.Benchmarks) {
		if b.Score >= best {
			return games.T("kit.week.beat").With("rival", b.Line)
		}
	}
	return games.Text{}
}

// ownOffPage words the viewer's rows that come before the page and after it.
func (v View[M]) ownOffPage(r games.Reader, page ui.Page) (above, below []games.Text) {
	type placed struct {
		row   ranking.Row[M]
		place int
	}
	var own []placed
	for _, member := range v.Own {
		if row, place := v.place(r, member); place > 0 {
			own = append(own, placed{row, place})
		}
	}
	slices.SortFunc(own, func(a, b placed) int { return cmp.Compare(a.place, b.place) })
	for _, o := range own {
		switch {
		case o.place <= page.From:
			above = append(above, v.line(o.row, o.place))
		case o.place > page.To:
			below = append(below, v.line(o.row, o.place))
		}
	}
	return above, below
}

func (v View[M]) line(row ranking.Row[M], place int) games.Text {
	score := games.Bold(games.Num(row.Score))
	if v.Score != nil {
		score = v.Score(row)
	}
	line := games.Join(" ", ui.Rank(place), games.Clip(v.Name(row.Member), nameUnits), games.Sym("·"), score)
	if slices.Contains(v.Own, row.Member) {
		return games.Join(" ", line, games.Sym("👈"))
	}
	return line
}

// Standing words a member's place, the table's size and their score, or nothing if they have no result. It belongs in Game.View.
func (t Table[M]) Standing(r games.Reader, member M) games.Text {
	row, place := t.Place(r, member)
	if place == 0 {
		return games.Text{}
	}
	return games.T("kit.week.own").N("place", place).N("of", t.Size(r)).N("score", row.Score)
}
