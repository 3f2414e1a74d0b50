package state

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
)

// A OpenTournament is the tournament of one size that is open now.
type OpenTournament struct {
	Season rules.Season
	Opened games.Day
	Closes time.Time
	// Warned tells that the squads have heard of the last day.
	Warned bool `cbor:",omitempty"`
}

func OpenTournamentOf(size rules.Size) games.Record[OpenTournament] {
	return games.Record[OpenTournament]("portal/tourney/" + SizeIDs[size])
}

// CurrentTournament returns the open tournament. Until one is stored, the first is that of the week in hand.
func CurrentTournament(r games.Reader, size rules.Size) OpenTournament {
	return TournamentAt(r, size, r.Now())
}

func TournamentAt(r games.Reader, size rules.Size, now time.Time) OpenTournament {
	if t, found := OpenTournamentOf(size).Get(r); found {
		return t
	}
	week := games.WeekOf(now)
	return OpenTournament{Season: 1, Opened: week.Sunday(), Closes: (week + 1).Start(now.Location())}
}

func (t OpenTournament) Left(r games.Reader) games.Text { return games.Span(t.Closes.Sub(r.Now())) }
