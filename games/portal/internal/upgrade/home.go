package upgrade

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/quota"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/market"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
)

// An oldSave counted limits that are now counted for the platform account.
type oldSave struct {
	state.Save
	Free     int
	FreeWeek games.Week
	Drawn    struct {
		Day  games.Day
		Used economy.Allowance
	}
}

func countAtLeast(w games.World, p games.PlayerID, count quota.Quota, used int) {
	if used > count.Used(w, p) {
		count.Set(w, p, used)
	}
}

func countByAccount(w games.World, key string, old oldSave) error {
	p := games.PlayerOf(key)
	countAtLeast(w, p, state.FreeClones(old.FreeWeek), old.Free)
	countAtLeast(w, p, state.Withdrawn.On(old.Drawn.Day), int(old.Drawn.Used.Withdrawals))
	countAtLeast(w, p, state.Spent.On(old.Drawn.Day), int(old.Drawn.Used.Spending))
	state.SaveOf(p).Put(w, old.Save)
	return nil
}

// An oldBase noted the day's loan.
type oldBase struct {
	Today struct {
		Day      games.Day
		Borrowed bool
	}
}

func countLoan(w games.World, key string, old oldBase) error {
	if old.Today.Borrowed {
		countAtLeast(w, games.PlayerOf(key), state.Loans.On(old.Today.Day), 1)
	}
	return nil
}

// An oldGuild has the days on which its members joined. Format 1 stored no time of day.
type oldGuild struct {
	Members []struct{ Joined games.Day }
}

// completeGuild adds what format 1 did not keep: when members joined, their clones on the board, and the accounts of the
// expelled.
func completeGuild(w games.World, key string, old oldGuild) error {
	g := games.Record[state.Guild](key).Value(w)
	hall, _ := g.ID.Owner().Base().Sound(w)
	for i := range g.Members {
		m := &g.Members[i]
		if m.Since.IsZero() {
			m.Since = old.Members[i].Joined.Start(w.Now().Location())
		}
		m.Ever.Clones = max(m.Ever.Clones, hall.Sponsored(rules.Sponsor(m.Player)))
	}
	for _, p := range g.Expelled {
		for _, account := range quota.Accounts(w, p) {
			if !slices.Contains(g.ExpelledAccounts, account) {
				g.ExpelledAccounts = append(g.ExpelledAccounts, account)
			}
		}
	}
	g.ID.Record().Put(w, g)
	return nil
}

// dateLot copies a lot's end from its timer, which alone had it in format 1.
func dateLot(w games.World, _ string, l market.Lot) error {
	if ends, waits := w.Due(market.LotTimerName(l.Key)); waits && l.Ends.IsZero() {
		l.Ends = ends
		market.LotRecord(l.Key).Put(w, l)
	}
	return nil
}

// markScoreless marks a base's squads which have entered an open tournament and scored nothing yet.
func markScoreless(w games.World, key string, base economy.Base) error {
	for size, squad := range base.Squads {
		id, o := tournament.ID{Size: rules.Size(size), Season: squad.Season}, state.OwnerOf(key)
		if _, closed := id.ResultRecord().Sound(w); squad.Locked && squad.Crystals == 0 && !closed {
			id.ScorelessMark(o).Put(w, o)
		}
	}
	return nil
}

// daysBehind is about on how many days a player has raided by the time that they have a portal.
var daysBehind = [rules.SizeCount]int{rules.Small: 1, rules.Medium: 6, rules.Large: 28, rules.Great: 90}

// creditDays counts towards landmarks the days on which a player raided before those were counted.
func creditDays(w games.World, key string, base economy.Base) error {
	if base.RaidDays == 0 && (base.Largest() > rules.Small || base.Squads[rules.Small].Looted.Day > 0) {
		base.RaidDays = daysBehind[base.Largest()]
		games.Record[economy.Base](key).Put(w, base)
	}
	return nil
}
