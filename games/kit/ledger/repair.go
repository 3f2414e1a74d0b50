package ledger

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// Repairs is the account to which a repair books what it cannot trace to an owner. It can be overdrawn.
var Repairs = Account{poolPrefix + "repair", true}

// Repair makes the books balance. Since each good sums to zero, one lost balance is exactly what the others leave over.
// Several are worked out from their histories, and never come to more than that.
func Repair(w games.World, r games.Repair) {
	var lost []Account
	var total Goods
	for _, a := range accounts(w, r) {
		r.Need(a.key)
		if a.purse().IsLost(r) {
			lost = append(lost, a)
		} else {
			a.mendHistory(w, r)
			total = sum(total, Balance(w, a))
		}
	}
	store.WalkCounters(w, poolPrefix, func(pool store.Counter) bool {
		total = sum(total, Goods{goodOf(pool.Key): Amount(pool.Total)})
		return true
	})
	left, pools := negated(total), r.Losses(poolPrefix+"**")
	pools = slices.DeleteFunc(pools, func(l games.Loss) bool { return strings.HasPrefix(l.Key, vaultPrefix) })
	for _, a := range lost {
		p := a.fromHistory(w, r)
		if len(pools) == 0 {
			p.Goods = shareOf(left, p.Goods, len(lost) == 1)
		}
		left = sum(left, negated(p.Goods))
		a.purse().Put(w, p)
		a.mendHistory(w, r)
	}
	for _, pool := range pools {
		good := goodOf(pool.Key)
		if change := int64(left[good]); !strings.HasPrefix(pool.Key, fundPrefix) || w.Count(pool.Key)[0]+change >= 0 {
			w.Add(pool.Key, change)
			delete(left, good)
		}
	}
	if len(left) > 0 {
		Repairs.book(w, Entry{Change: left})
		r.Say("The books were out by %v, which is booked to the account %s.", left, Repairs.key)
	}
}

func goodOf(counter string) Good { return Good(counter[strings.LastIndex(counter, "/")+1:]) }

func negated(goods Goods) Goods {
	turned := Goods{}
	for good, amount := range goods {
		turned[good] = -amount
	}
	return turned
}

// shareOf returns what a lost account gets of what is left over: all of it, or else as much as it claims.
func shareOf(left, claimed Goods, all bool) Goods {
	share := Goods{}
	for good, amount := range left {
		if !all {
			amount = min(amount, claimed[good])
		}
		if amount > 0 {
			share[good] = amount
		}
	}
	return share
}

// accounts returns every account that has a balance or a history, or has lost one.
func accounts(reader store.Reader, r games.Repair) (all []Account) {
	keys := map[string]bool{}
	note := func(key string) {
		if owner, rest, found := strings.Cut(key, "/"+purseName); found && (rest == "" || rest[0] == '/') {
			keys[owner+"/"+purseName] = true
		}
	}
	for _, pattern := range []games.Pattern{"player/*/" + purseName, "player/*/" + purseName + "/*", vaultPrefix + "**"} {
		pattern.Walk(reader, func(entry store.Entry) { note(entry.Key) })
		for _, loss := range r.Losses(pattern) {
			note(loss.Key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		all = append(all, Account{key: key})
	}
	return all
}

// fromHistory returns a lost purse as its copy, if it has one, and the entries since make it.
func (a Account) fromHistory(reader store.Reader, r games.Repair) purse {
	p, slots, newest := a.purse().Value(reader), 0, 0
	var latest time.Time
	for n := range keptEntries {
		entry, found := a.entry(n).Get(reader)
		if found || a.entry(n).IsLost(r) {
			slots = n + 1
		}
		if found && !entry.At.Before(latest) {
			latest, newest = entry.At, n
		}
	}
	entries := slots
	if slots == keptEntries { // the history has come full circle
		for entries = keptEntries + (newest+1)%keptEntries; entries < p.Entries; {
			entries += keptEntries
		}
	} else {
		p = purse{}
	}
	for n := max(p.Entries, entries-keptEntries); n < entries; n++ {
		p.Goods = sum(p.Goods, a.entry(n).Value(reader).Change)
	}
	maps.DeleteFunc(p.Goods, func(_ Good, amount Amount) bool { return amount < 0 })
	p.Entries = entries
	return p
}

// mendHistory makes an account's history add up to its balance. The difference is booked
// to a lost entry if there is one, and else to the sum of the entries that were dropped.
func (a Account) mendHistory(w games.World, r games.Repair) {
	p := a.purse().Value(w)
	booked, lost := sum(nil, p.Carried), -1
	for n := max(0, p.Entries-keptEntries); n < p.Entries; n++ {
		r.Need(string(a.entry(n)))
		entry, found := a.entry(n).Get(w)
		if !found {
			a.entry(n).Put(w, Entry{At: w.Now(), Reason: games.T("kit.ledger.repaired")})
		}
		if a.entry(n).IsLost(r) {
			lost = n
		}
		booked = sum(booked, entry.Change)
	}
	switch missing := sum(negated(booked), p.Goods); {
	case len(missing) == 0:
	case lost >= 0 && !a.purse().IsLost(r):
		change := sum(missing, a.entry(lost).Value(w).Change)
		a.entry(lost).Put(w, Entry{At: w.Now(), Reason: games.T("kit.ledger.repaired"), Change: change})
	default:
		p.Carried = sum(p.Carried, missing)
		a.purse().Put(w, p)
	}
}

// MovedSince reports whether an account's balance has changed after a moment.
func MovedSince(r store.Reader, a Account, moment time.Time) bool {
	return slices.ContainsFunc(History(r, a, keptEntries), func(e Entry) bool { return e.At.After(moment) })
}

// Vaults returns the numbers of the vaults that are named by a prefix and a number.
func Vaults(r store.Reader, prefix string) (numbers []int) {
	games.Pattern(vaultPrefix+prefix+"*/"+purseName).Walk(r, func(entry store.Entry) {
		name := strings.TrimSuffix(strings.TrimPrefix(entry.Key, vaultPrefix+prefix), "/"+purseName)
		if number, err := strconv.Atoi(name); err == nil {
			numbers = append(numbers, number)
		}
	})
	return numbers
}
