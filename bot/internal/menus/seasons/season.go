package seasons

import (
	"cmp"
	"slices"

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
	for i, r := range rows {
		table.Remove(s, r.Member)
		s.addPlace(r, menu.SeasonOf(week), at.Done+i+1)
	}
	next := counting{at.Game, at.Done + len(rows)}
	if len(rows) < countBatch {
		next = counting{Game: at.Game + 1}
	}
	s.Set(countWeek.Timer(string(countWeek), next, s.Now()))
	return nil
}

func (s World) addPlace(r community.Row, season menu.Season, place int) {
	own := seasonPointsOf(r.Member).Value(s)
	if own.Season != season {
		seasonTable(own.Season).Remove(s, r.Member)
		own = seasonPoints{Season: season}
	}
	own.add(pointsOf(place))
	seasonPointsOf(r.Member).Put(s, own)
	seasonTable(season).Set(s, community.Row{Member: r.Member, Score: own.sum(), At: r.At})
}

func (s World) closeSeason(season menu.Season) {
	past := pastSeason{Season: season}
	for i, r := range seasonTable(season).Top(s, community.PodiumSize) {
		past.Podium = append(past.Podium, community.Placing{Player: r.Member, Score: r.Score})
		text := games.T("season.notice.placed").With("season", season.Name()).N("place", i+1)
		s.Notify(r.Member, games.Notice{Kind: games.WeekNotice, Text: text, Label: games.T("season.button.fame"), Place: games.At("fame")})
	}
	if len(past.Podium) > 0 {
		hallOfFame.Put(s, append([]pastSeason{past}, hallOfFame.Value(s)...))
		s.PassHonour(menu.Honour{Key: seasonHonour, Text: games.T("season.honour")}, past.Podium[0].Player)
	}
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
	ownSeasonTable(w).Remove(w, w.Player())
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
