package community

import (
	"cmp"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/internal/art"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
)

const (
	// NameUnits keeps a card with the longest names within a caption.
	NameUnits = 14
	// PodiumSize is how many places a podium has.
	PodiumSize = 3
	// Colour marks the cards of events and seasons.
	Colour games.Colour = 0xf0b020
)

// Banner stands on their screens that have no picture of their own.
func Banner() games.Picture {
	return games.Picture{Key: "event", Paint: art.Banner, Alt: games.T("event.alt.banner")}
}

// ShortName returns a player's name, cut to fit a line of a card.
func ShortName(p games.PlayerID) games.Text { return games.Clip(games.Who(p), NameUnits) }

// A Placing is a place on a podium.
type Placing struct {
	Player games.PlayerID
	Score  int           `cbor:",omitempty"`
	Prize  ledger.Amount `cbor:",omitempty"`
}

// ReplacePlaced gives one player's place on a podium to another.
func ReplacePlaced(podium []Placing, from, to games.PlayerID) {
	for i := range podium {
		if podium[i].Player == from {
			podium[i].Player = to
		}
	}
}

// WinnersOf returns the players of a podium, in order.
func WinnersOf(podium []Placing) (winners []games.PlayerID) {
	for _, p := range podium {
		winners = append(winners, p.Player)
	}
	return winners
}

// PodiumPicture shows the first winners on a podium.
func PodiumPicture(winners []games.PlayerID) games.Picture {
	picture := games.Picture{Alt: games.T("event.alt.podium"), Paint: art.Podium}
	for _, p := range winners[:min(len(winners), PodiumSize)] {
		picture.Labels = append(picture.Labels, games.Who(p))
	}
	return picture
}

// ScoreText words a score of a game's races.
func (s World) ScoreText(game string, score int) games.Text {
	if racer, races := s.Games.Racer(game); races && racer.Race().Score != nil {
		return racer.Race().Score(score)
	}
	return games.Bold(games.Num(score))
}

// A Row is a player's result in a table.
type Row = ranking.Row[games.PlayerID]

// CompareRows orders results as a stored table does.
func CompareRows(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), a.At.Compare(b.At), cmp.Compare(a.Member, b.Member))
}

// TablePage is one row of buttons, each of which opens a profile.
const TablePage = games.MaxColumns

// AddProfiles adds a button for each row of a page, which opens that player's profile, unless they hide.
func AddProfiles(
	screen *games.Screen, r games.Reader, view board.View[games.PlayerID], page int, hides func(games.PlayerID) bool,
) {
	var short, named []games.Button
	rows, first := view.Page(r, page)
	for i, row := range rows {
		if hides != nil && hides(row.Member) {
			continue
		}
		to := menu.PlaceOf(row.Member)
		short = append(short, games.Go(games.Join(" ", games.Sym("👤"), games.Num(first+i)), to))
		named = append(named, games.Go(games.Join(" ", ui.Rank(first+i), games.Who(row.Member)), to))
	}
	screen.Choose(games.T("event.top.profiles"), named, short)
}
