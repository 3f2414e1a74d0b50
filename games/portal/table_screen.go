package portal

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
)

const (
	tableRows = 8
	// nameUnits keeps a table of the longest names inside a caption.
	nameUnits = 24
)

var rivalIDs = [len(rules.RivalLevels)]string{"novices", "adepts", "archmages"}

func rivalText(rival int) games.Text { return games.T("portal.rival." + rivalIDs[rival]) }

// A standing is a tournament as it is shown: open, being counted, or paid.
type standing struct {
	contest
	open    bool
	opened  games.Day
	fund    rules.Coins
	winners []winner
}

func (c contest) standing(r games.Reader) standing {
	res, closed := c.result().Get(r)
	if res.Counted {
		return standing{c, false, res.Opened, res.Fund, res.Winners}
	}
	if !closed {
		res.Opened = current(r, c.Size).Opened
	}
	return standing{c, !closed, res.Opened, c.funded(r), c.winners(r)}
}

func (s standing) row(r games.Reader, place int, row ranking.Row[owner]) games.Text {
	line := games.Join(" ", ui.Rank(place), games.Clip(row.Member.text(r), nameUnits), games.Sym("· 💎"), games.Bold(games.Num(row.Score)))
	prize, _ := prizeOf(s.winners, row.Member)
	return priced(line, prize)
}

// placeOf tells an owner's place, and what it pays or what a paid one takes.
func (s standing) placeOf(r games.Reader, o owner) games.Text {
	if s.entry(o).Value(r).Barred {
		return games.T("portal.table.barred")
	}
	row, place := s.table().Place(r, o)
	if place == 0 {
		return games.Text{}
	}
	line := games.T("portal.table.own")
	if _, hall := o.guild(); hall {
		line = games.T("portal.table.hall")
	}
	line = line.N("place", place).N("of", s.table().Size(r)).N("crystals", row.Score)
	switch prize, paid := prizeOf(s.winners, o); {
	case paid && s.open:
		return games.Join(" ", line, games.T("portal.table.pays").N("prize", int(prize)))
	case paid:
		return games.Join(" ", line, games.T("portal.table.paid").N("prize", int(prize)))
	case s.open:
		return games.Join(" ", line, games.T("portal.table.behind").N("n", s.winners[len(s.winners)-1].Crystals-row.Score+1))
	}
	return line
}

// lines lists a page of the table, with the Tower's squads where their scores put them.
func (s standing) lines(r games.Reader, rows []ranking.Row[owner], page ui.Page) (lines []games.Text) {
	rival := len(rivalIDs) - 1
	rivalsDownTo := func(score int, shown bool) {
		for ; rival >= 0 && rules.RivalCrystals(s.Size, rival) >= score; rival-- {
			if shown {
				lines = append(lines, games.T("portal.table.rival").With("name", rivalText(rival)).N("crystals", rules.RivalCrystals(s.Size, rival)))
			}
		}
	}
	for i, row := range rows[:page.To] {
		if rivalsDownTo(row.Score, i >= page.From); i >= page.From {
			lines = append(lines, s.row(r, i+1, row))
		}
	}
	rivalsDownTo(0, page.To == len(rows) && len(rows) < rules.MostPlaces)
	return lines
}

// tableScreen takes the size plus one, the season and the page. Without them it shows the player's largest squad's open tournament.
func tableScreen(r games.Reader, args games.Args) (screen games.Screen, err error) {
	me, size := owner(r.Player()), rules.Size(args.At(0)-1)
	if args.At(0) == 0 {
		base := me.base().Value(r)
		size = base.Largest()
	}
	if !size.Valid() {
		return screen, games.ErrOutdated
	}
	now := current(r, size)
	c := contest{size, now.Season}
	if asked := rules.Season(args.At(1)); asked > 0 {
		c.Season = min(asked, now.Season)
	}
	s, rows := c.standing(r), c.table().Top(r, rules.MostPlaces)
	page := ui.Paged(len(rows), tableRows, args.At(2))
	screen.Say(games.T("portal.table.title").With("size", sizeText(size)).With("from", games.Date(s.opened)),
		games.T("portal.table.fund").N("fund", int(s.fund)).N("places", max(rules.FewestPlaces, len(s.winners))))
	if s.open {
		screen.Say(games.T("kit.week.left").With("left", now.left(r)))
	}
	screen.Say(games.Gap())
	screen.Say(s.lines(r, rows, page)...)
	screen.Say(games.Gap(), s.placeOf(r, me))
	if id := saveOf(r.Player()).Value(r).Guild; id != 0 {
		screen.Say(s.placeOf(r, id.owner()))
	}
	if _, ranked := c.table().Result(r, me); !ranked && s.open {
		screen.Say(games.T("portal.table.enter"))
	}
	screen.Picture = podium(rows)

	var sizes, weeks []games.Button
	for other := range rules.SizeCount {
		if other != size {
			sizes = append(sizes, games.Go(sizeText(other), games.At("top", int(other)+1)))
		}
	}
	if c.Season > 1 {
		weeks = append(weeks, games.Go(games.T("kit.button.earlier"), contest{size, c.Season - 1}.place()))
	}
	if !s.open {
		weeks = append(weeks, games.Go(games.T("kit.button.current"), games.At("top", int(size)+1)))
	}
	screen.Row(page.Turners(c.place())...)
	screen.Row(sizes...)
	screen.Row(weeks...)
	screen.Row(games.Go(games.T("portal.button.badges"), games.At("badges")), games.Go(games.T("portal.button.guilds"), games.At("guilds")))
	screen.Row(ui.Back(games.Place{}), ui.Menu())
	return screen, nil
}

func podium[M ~int](rows []ranking.Row[M]) games.Picture {
	var scores []int
	for _, row := range rows[:min(3, len(rows))] {
		scores = append(scores, row.Score)
	}
	return games.Picture{Paint: func([]string) *image.Paletted { return art.Podium(scores) }}
}

func badgesScreen(h *holder, _ games.Args) (screen games.Screen, err error) {
	screen.Say(games.T("portal.table.badges"))
	for size := range rules.SizeCount {
		screen.Say(games.Gap(), games.Bold(sizeText(size)))
		for rival := range rivalIDs {
			mark := "▫️"
			if h.save.Badges&badge(size, rival) != 0 {
				mark = "🏅"
			}
			screen.Say(games.Join(" ", games.Sym(mark), rivalText(rival), games.Sym("· 💎"), games.Num(rules.RivalCrystals(size, rival))))
		}
	}
	screen.Row(ui.Back(games.At("top")), ui.Menu())
	return screen, nil
}
