package display

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// A Ranked is a member of a table, which may be a guild.
type Ranked interface {
	~int
	Guild() (state.GuildID, bool)
}

// Podium shows a table's best three, and the emblems of those that are guilds.
func Podium[M Ranked](r games.Reader, table ranking.Table[M]) games.Picture {
	var scores []int
	var emblems []*economy.Emblem
	for _, row := range table.Top(r, 3) {
		var emblem *economy.Emblem
		if id, hall := row.Member.Guild(); hall {
			emblem = new(id.Emblem().Value(r))
		}
		scores, emblems = append(scores, row.Score), append(emblems, emblem)
	}
	return games.Picture{Paint: func([]string) *image.Paletted { return art.WithEmblems(art.Podium(scores), emblems) }}
}

// GuildButtons open the guilds among some rows of a table. Their names are cut so that a row of so many fits a phone.
func GuildButtons[M Ranked](r games.Reader, rows []ranking.Row[M], inRow int) (buttons []games.Button) {
	const rowUnits = 32
	var guilds []state.GuildID
	for _, row := range rows {
		if id, hall := row.Member.Guild(); hall {
			guilds = append(guilds, id)
		}
	}
	for _, id := range guilds {
		name := games.Clip(id.Text(r), rowUnits/min(inRow, len(guilds)))
		buttons = append(buttons, games.Go(name, route.Listing.At(route.GuildArgs{Guild: int(id)})))
	}
	return buttons
}
