package community

import (
	"cmp"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/omen"
)

const (
	countWeek games.Verb = "count"
	// countedPlaces is how many of a player's weekly places make their season, and countBatch how many players are counted in a transaction.
	countedPlaces, countBatch = 8, 50
	// seasonHonour is the key of the title that a season's winner holds.
	seasonHonour = "season"
)

// placePoints is what the first places of a game's week earn. Any other result earns 1.
var placePoints = []int{25, 18, 15, 12, 10, 8, 6, 4, 3, 2}

func pointsOf(place int) int {
	if place > len(placePoints) {
		return 1
	}
	return placePoints[place-1]
}

// seasonPoints is a player's best weekly places of one season, as points, the highest first.
type seasonPoints struct {
	Season menu.Season
	Best   []int
}

func seasonPointsOf(p games.PlayerID) games.Record[seasonPoints] {
	return games.Record[seasonPoints](p.Key("season"))
}

func (sp *seasonPoints) add(points int) {
	sp.Best = append(sp.Best, points)
	slices.SortFunc(sp.Best, func(a, b int) int { return cmp.Compare(b, a) })
	sp.Best = sp.Best[:min(len(sp.Best), countedPlaces)]
}

func (sp *seasonPoints) sum() (sum int) {
	for _, points := range sp.Best {
		sum += points
	}
	return sum
}

func seasonTable(season menu.Season) board.Table[games.PlayerID] {
	return board.Of[games.PlayerID]("season", board.Everyone(), board.Season(season))
}

// A pastSeason is one entry of the hall of fame.
type pastSeason struct {
	Season menu.Season
	Podium []placing
}

// hallOfFame lists the seasons, the latest first.
const hallOfFame = games.Record[[]pastSeason]("season/fame")

// seasons is the menu of seasons and omens.
type seasons struct{ hosted hostedGames }

func (m seasons) in(r games.Reader) world { return world{menu.Of(r), m.hosted} }

func (seasons) Info() games.Info {
	return games.Info{
		Name: menu.SeasonMenu, Colour: colour, Banner: banner(),
		Entries:  []games.Entry{{Command: "season", About: games.T("season.about")}},
		Schedule: []games.Cron{{Spec: "3 0 * * SUN", Verb: countWeek}},
	}
}

// Start implements menu.Starter. On a server that has players, the week under way keeps its rules, and omens begin with the next.
func (seasons) Start(w menu.World) {
	week := games.WeekOf(w.Now())
	if w.Count(menu.Players)[0] > 0 {
		week++
	}
	omen.Begin(w, week)
}

// Wake implements games.Waker. It turns a batch of the past week's places into points, and takes them out of that week's table.
// Its arguments are the game's place among the hosted ones, and how many of its players are done.
func (m seasons) Wake(w games.World, t games.Timer) error {
	s, week := m.in(w), games.WeekOf(w.Now())-1
	game, done := t.Args.At(0), t.Args.At(1)
	h, hosted := s.hosted.at(game)
	if !hosted {
		if season := menu.SeasonOf(week); season != menu.SeasonOf(week+1) {
			s.closeSeason(season)
		}
		return nil
	}
	table := everyone(h.name, thisWeek, week)
	rows := table.Top(s, countBatch)
	for i, r := range rows {
		table.Remove(s, r.Member)
		s.addPlace(r, menu.SeasonOf(week), done+i+1)
	}
	next := games.Args{game, done + len(rows)}
	if len(rows) < countBatch {
		next = games.Args{game + 1}
	}
	s.Set(games.Timer{Name: string(countWeek), Verb: countWeek, Args: next, At: s.Now()})
	return nil
}

func (s world) addPlace(r row, season menu.Season, place int) {
	own := seasonPointsOf(r.Member).Value(s)
	if own.Season != season {
		seasonTable(own.Season).Remove(s, r.Member)
		own = seasonPoints{Season: season}
	}
	own.add(pointsOf(place))
	seasonPointsOf(r.Member).Put(s, own)
	seasonTable(season).Set(s, row{Member: r.Member, Score: own.sum(), At: r.At})
}

func (s world) closeSeason(season menu.Season) {
	past := pastSeason{Season: season}
	for i, r := range seasonTable(season).Top(s, podiumSize) {
		past.Podium = append(past.Podium, placing{Player: r.Member, Score: r.Score})
		text := games.T("season.notice.placed").With("season", season.Name()).N("place", i+1)
		s.Notify(r.Member, games.Notice{Kind: games.WeekNotice, Text: text, Label: games.T("season.button.fame"), Place: games.At("fame")})
	}
	if len(past.Podium) > 0 {
		hallOfFame.Put(s, append([]pastSeason{past}, hallOfFame.Value(s)...))
		s.passHonour(menu.Honour{Key: seasonHonour, Text: games.T("season.honour")}, past.Podium[0].Player)
	}
}

// Records implements games.RecordOwner.
func (seasons) Records() []games.Claim {
	return append(omen.Records(), games.Holds[seasonPoints]("player/*/season"), games.Holds[[]pastSeason](string(hallOfFame)))
}

// Export implements games.Exporter.
func (seasons) Export(r games.Reader) any { return seasonPointsOf(r.Player()).Value(r) }

func ownSeasonTable(r games.Reader) board.Table[games.PlayerID] {
	return seasonTable(seasonPointsOf(r.Player()).Value(r).Season)
}

// Exclude implements games.Excluder.
func (seasons) Exclude(w games.World) error {
	ownSeasonTable(w).Hide(w, w.Player())
	return nil
}

// Readmit implements games.Excluder.
func (seasons) Readmit(w games.World) error {
	ownSeasonTable(w).Unhide(w, w.Player())
	return nil
}

// Forget implements games.Forgetter. The hall of fame keeps the place, which then has no name.
func (seasons) Forget(w games.World) error {
	ownSeasonTable(w).Remove(w, w.Player())
	return nil
}
