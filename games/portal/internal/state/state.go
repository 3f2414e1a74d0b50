// Package state has what all of Portal's jobs share: saves, bases, guilds and the ledger,
// and the wrappers that open them for a command or a screen.
package state

import (
	"errors"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/rules"
)

// Game is the game's name.
const Game = "portal"

// Day is 24 hours.
const Day = 24 * time.Hour

// YoungDays is how long an account can pass on only rules.YoungLimit a day.
const YoungDays = int(ledger.YoungAge / Day)

// Today returns the day as the rules count it.
func Today(r games.Reader) rules.Day { return rules.Day(games.DayOf(r.Now())) }

// Emit reports the event "portal.EVENT".
func Emit(w games.World, p games.PlayerID, event string, amount int) {
	w.Emit(games.Event{Name: Game + "." + event, Player: p, Amount: amount})
}

// ReasonText words a rules.Reason. For any other error it is empty.
func ReasonText(err error) games.Text {
	var reason rules.Reason
	if !errors.As(err, &reason) {
		return games.Text{}
	}
	return games.T("portal.refuse."+reason.Name).N("n", reason.N).N("days", YoungDays)
}

// SizeIDs names the sizes in keys and in the locale files.
var SizeIDs = [rules.SizeCount]string{"small", "medium", "large", "great"}
