// Package quota counts what players use of a daily or weekly limit. The count follows
// their platform accounts, so that deleting or unlinking an account does not renew it.
package quota

import (
	"maps"
	"slices"

	"gatehouse/games"
)

// A Quota is one limit in one period. Only an account's latest period is stored.
type Quota struct {
	name   string
	period int
	// subject tells apart the counts that share a record.
	subject string
}

// Daily returns a limit for one day. Its name starts with the game's, and is part of its stored keys.
func Daily(name string, day games.Day) Quota { return Quota{name: name, period: int(day)} }

// Weekly is Daily for one week.
func Weekly(name string, week games.Week) Quota { return Quota{name: name, period: int(week)} }

// With returns the quota's count of dealings with one other account.
func (q Quota) With(other games.AccountHash) Quota {
	q.subject = string(other)
	return q
}

type usage struct {
	Period int
	Used   map[string]int
}

func (q Quota) record(account games.AccountHash) games.Record[usage] {
	return games.Record[usage]("quota/" + string(account) + "/" + q.name)
}

// Accounts returns a player's platform accounts. r must be a games.AccountReader.
func Accounts(r games.Reader, p games.PlayerID) []games.AccountHash {
	return r.(games.AccountReader).AccountHashes(p)
}

// HadGift reports whether World.Once would refuse a game's gift to a player, so that a screen need not promise it.
func HadGift(r games.Reader, p games.PlayerID, game, gift string) bool {
	had := func(account games.AccountHash) bool { return account.Gift(game + "/" + gift).Value(r) }
	return slices.ContainsFunc(Accounts(r, p), had)
}

// Used returns the most that any of the player's accounts has used.
func (q Quota) Used(r games.Reader, p games.PlayerID) (used int) {
	for _, account := range Accounts(r, p) {
		if stored := q.record(account).Value(r); stored.Period == q.period {
			used = max(used, stored.Used[q.subject])
		}
	}
	return used
}

// Set records how much the player has used, on each of their accounts. It leaves a later period's count alone.
func (q Quota) Set(w games.World, p games.PlayerID, used int) {
	for _, account := range Accounts(w, p) {
		stored, counts := q.record(account).Value(w), map[string]int{}
		if stored.Period > q.period {
			continue
		}
		if stored.Period == q.period {
			maps.Copy(counts, stored.Used)
		}
		counts[q.subject] = max(0, used)
		q.record(account).Put(w, usage{q.period, counts})
	}
}

// Add counts more as used, or gives some back if n is negative.
func (q Quota) Add(w games.World, p games.PlayerID, n int) { q.Set(w, p, q.Used(w, p)+n) }

// Records claims the keys of all quotas.
func Records() []games.Claim { return []games.Claim{games.Holds[usage]("quota/**")} }
