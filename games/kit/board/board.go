// Package board has the games' tables: one type for every scope and period, and one way to show it.
package board

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
)

// A Scope says whose results a table holds. Scopes can be compared.
type Scope struct{ key string }

// Everyone is the scope of the whole server.
func Everyone() Scope { return Scope{} }

// Here is the scope of one group.
func Here(group games.ChatID) Scope { return Scope{"/here/" + strconv.Itoa(int(group))} }

// Guild is the scope of one guild's members.
func Guild[G ~int](id G) Scope { return Scope{"/guild/" + strconv.Itoa(int(id))} }

// A Period says when a table's results were made. Periods can be compared.
type Period struct{ key string }

// AllTime is the period that never closes.
func AllTime() Period { return Period{} }

// Week is the period from one Sunday to the next.
func Week(week games.Week) Period { return Period{"/" + strconv.Itoa(int(week))} }

// Round is one round of a tournament.Series. It stands in for Week: one name cannot have both.
func Round[S ~int](number S) Period { return Period{"/" + strconv.Itoa(int(number))} }

// Season is a numbered period of several weeks.
func Season[S ~int](number S) Period { return Period{"/season/" + strconv.Itoa(int(number))} }

// A Table ranks members of type M, such as players or guilds, in one scope and period.
type Table[M ~int] struct{ ranking.Table[M] }

// Of returns a table. Its name starts with the game's, and is part of its stored keys.
func Of[M ~int](name string, scope Scope, period Period) Table[M] {
	return Table[M]{ranking.Table[M](name + scope.key + period.key)}
}
