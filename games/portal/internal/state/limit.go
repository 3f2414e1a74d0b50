package state

import (
	"gatehouse/games"
	"gatehouse/games/kit/quota"
)

// A DailyLimit names a count that follows the platform account, so that deleting an account does not renew it.
type DailyLimit string

// The daily limits. Their names are stored.
const (
	// Withdrawn and Spent count the face value that a member has had from guilds' chests.
	Withdrawn DailyLimit = "withdrawn"
	Spent     DailyLimit = "spent"
	// Loans counts the raids that the Tower has lent.
	Loans      DailyLimit = "loan"
	ScoutSteps DailyLimit = "steps"
	// Knocks counts joining and applying, and News the calls, notices and new names that a member sends.
	Knocks DailyLimit = "knocks"
	News   DailyLimit = "news"
	// FortCards counts the cards of their fort that a player has posted.
	FortCards DailyLimit = "forts"
	// WarCalls counts how often an officer has called their guild to enlist.
	WarCalls DailyLimit = "warcalls"
)

// On returns the limit's count of a day.
func (l DailyLimit) On(day games.Day) quota.Quota { return quota.Daily(Game+"/"+string(l), day) }

// Today returns the limit's count of today.
func (l DailyLimit) Today(r games.Reader) quota.Quota { return l.On(games.DayOf(r.Now())) }

// FreeClones returns the count of the free clones that are sponsored in a week.
func FreeClones(week games.Week) quota.Quota { return quota.Weekly(Game+"/clones", week) }
