package seasons

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/tables"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/omen"
)

const (
	countWeek args.Verb[counting] = "count"
	// countedPlaces is how many of a player's weekly places make their season, and countBatch how many players are counted in
	// a transaction.
	countedPlaces, countBatch = 8, 50
	// seasonHonour is the key of the title that a season's winner holds.
	seasonHonour = "season"
)

// placePoints is what the first places of a game's week earn. Any other result earns 1.
var placePoints = []int{25, 18, 15, 12, 10, 8, 6, 4, 3, 2}

// pointsOf returns what a place earns in a table of so many people. One that is not full earns its share, and at least 1.
func pointsOf(place, people int) int {
	if place > len(placePoints) {
		return 1
	}
	full := len(placePoints)
	return (placePoints[place-1]*min(people, full) + full - 1) / full
}

// seasonPoints is a player's weekly places of their latest season, and of the one before.
type seasonPoints struct {
	Season menu.Season
	// Best holds the points that count in the latest, the highest first.
	Best   []int
	Places []earned
}

// earned is the points of one game's week.
type earned struct {
	Game   string
	Week   games.Week
	Points int
	At     time.Time
	Struck bool `cbor:",omitempty"`
}

// best returns the points that count in a season, and when the last were made.
func (sp *seasonPoints) best(season menu.Season) (points []int, at time.Time) {
	for _, e := range sp.Places {
		if menu.SeasonOf(e.Week) == season && !e.Struck {
			points, at = append(points, e.Points), e.At
		}
	}
	slices.SortFunc(points, func(a, b int) int { return cmp.Compare(b, a) })
	return points[:min(len(points), countedPlaces)], at
}

func seasonPointsOf(p games.PlayerID) games.Record[seasonPoints] {
	return games.Record[seasonPoints](p.Key("season"))
}

func seasonTable(season menu.Season) board.Table[games.PlayerID] {
	return board.Of[games.PlayerID]("season", board.Everyone(), board.Season(season))
}

// A pastSeason is one entry of the hall of fame.
type pastSeason struct {
	Season menu.Season
	Podium []community.Placing
}

// hallOfFame lists the seasons, the latest first.
const hallOfFame = games.Record[[]pastSeason]("season/fame")

// start begins the omens. On a server that has players, the week under way keeps its rules, and omens begin with the next.
func start(w menu.World) {
	week := games.WeekOf(w.Now())
	if w.Count(menu.Players)[0] > 0 {
		week++
	}
	omen.Begin(w, week)
}

// counting is how far the count of a week has come: the game's place among the hosted ones, and its players that are done.
type counting struct{ Game, Done int }

// count turns a batch of the past week's places into points, and takes them out of that week's table.
func (s World) count(at counting) error {
	week := games.WeekOf(s.Now()) - 1
	h, hosted := menu.Pick(s.Games, at.Game)
	if !hosted {
		if season := menu.SeasonOf(week); season != menu.SeasonOf(week+1) {
			s.closeSeason(season)
		}
		return nil
	}
	table := tables.Everyone(h.Name, tables.ThisWeek, week)
	rows := table.Top(s, countBatch)
	people := at.Done + table.Size(s)
	for i, r := range rows {
		table.Remove(s, r.Member)
		s.addPlace(r.Member, earned{Game: h.Name, Week: week, Points: pointsOf(at.Done+i+1, people), At: r.At})
	}
	next := counting{at.Game, at.Done + len(rows)}
	if len(rows) < countBatch {
		next = counting{Game: at.Game + 1}
	}
	s.Set(countWeek.Timer(string(countWeek), next, s.Now()))
	return nil
}

func (s World) addPlace(p games.PlayerID, place earned) {
	own, season := seasonPointsOf(p).Value(s), menu.SeasonOf(place.Week)
	own.Places = slices.DeleteFunc(own.Places, func(e earned) bool {
		old := menu.SeasonOf(e.Week) < season-1
		if old {
			seasonTable(menu.SeasonOf(e.Week)).Remove(s, p)
		}
		return old
	})
	own.Season, own.Places = season, append(own.Places, place)
	s.keep(p, own, season)
}

// keep stores a player's points, and enters them in a season's table.
func (s World) keep(p games.PlayerID, own seasonPoints, season menu.Season) {
	own.Best, _ = own.best(own.Season)
	seasonPointsOf(p).Put(s, own)
	row := community.Row{Member: p}
	var best []int
	best, row.At = own.best(season)
	for _, points := range best {
		row.Score += points
	}
	table := seasonTable(season)
	if table.Remove(s, p); row.Score > 0 {
		table.Set(s, row)
	}
	if !s.Ranks(p) {
		table.Hide(s, p)
	}
}

// Strike takes the points of a player's result away, or gives them back. A season that has ended gets its podium anew.
func (s World) Strike(p games.PlayerID, game string, week games.Week, struck bool) {
	own, season := seasonPointsOf(p).Value(s), menu.SeasonOf(week)
	i := slices.IndexFunc(own.Places, func(e earned) bool { return e.Game == game && e.Week == week })
	if i < 0 {
		return
	}
	own.Places[i].Struck = struck
	s.keep(p, own, season)
	if season < menu.SeasonOf(games.WeekOf(s.Now())) {
		s.enshrine(season)
	}
}

// enshrine puts a season's podium into the hall of fame, and gives the title to the latest winner.
func (s World) enshrine(season menu.Season) (podium []community.Placing) {
	for _, r := range seasonTable(season).Top(s, community.PodiumSize) {
		podium = append(podium, community.Placing{Player: r.Member, Score: r.Score})
	}
	fame := slices.DeleteFunc(hallOfFame.Value(s), func(past pastSeason) bool { return past.Season == season })
	if len(podium) > 0 {
		fame = append(fame, pastSeason{season, podium})
	}
	slices.SortFunc(fame, func(a, b pastSeason) int { return cmp.Compare(b.Season, a.Season) })
	hallOfFame.Put(s, fame)
	if s.RevokeHonour(seasonHonour); len(fame) > 0 && !s.Joined(fame[0].Podium[0].Player).IsZero() {
		s.PassHonour(menu.Honour{Key: seasonHonour, Text: games.T("season.honour")}, fame[0].Podium[0].Player)
	}
	return podium
}

func (s World) closeSeason(season menu.Season) {
	for i, placed := range s.enshrine(season) {
		text := games.T("season.notice.placed").With("season", season.Name()).N("place", i+1)
		notice := games.Notice{Kind: games.WeekNotice, Text: text, Label: games.T("season.button.fame"), Place: games.At("fame")}
		s.Notify(placed.Player, notice)
	}
}

// listPlaces is the migration of format 2, which kept the points without their games and weeks.
func listPlaces(w games.World, key string, own seasonPoints) error {
	row, _ := seasonTable(own.Season).Result(w, games.PlayerOf(key))
	for _, points := range own.Best {
		own.Places = append(own.Places, earned{Week: own.Season.FirstWeek(), Points: points, At: row.At})
	}
	games.Record[seasonPoints](key).Put(w, own)
	return nil
}

func records() []games.Claim {
	return append(omen.Records(), games.Holds[seasonPoints]("player/*/season"), games.Holds[[]pastSeason](string(hallOfFame)))
}

func export(r menu.World) any { return seasonPointsOf(r.Player()).Value(r) }

func ownSeasonTable(r games.Reader) board.Table[games.PlayerID] {
	return seasonTable(seasonPointsOf(r.Player()).Value(r).Season)
}

func exclude(w menu.World) error {
	ownSeasonTable(w).Hide(w, w.Player())
	return nil
}

func readmit(w menu.World) error {
	ownSeasonTable(w).Unhide(w, w.Player())
	return nil
}

// forget leaves the hall of fame alone. It keeps the place, which then has no name.
func forget(w menu.World) error {
	season := seasonPointsOf(w.Player()).Value(w).Season
	seasonTable(season).Remove(w, w.Player())
	seasonTable(season-1).Remove(w, w.Player())
	return nil
}

// Inherit gives a player another's places in the hall of fame.
func Inherit(w menu.World, from games.PlayerID) {
	if fame, found := hallOfFame.Get(w); found {
		for _, past := range fame {
			community.ReplacePlaced(past.Podium, from, w.Player())
		}
		hallOfFame.Put(w, fame)
	}
}
