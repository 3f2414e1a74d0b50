// Package ledger moves goods by double entry: whatever one account gains,
// another loses. Mints and sinks are accounts too, so every good sums to zero.
package ledger

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

const (
	// MaxAmount bounds a transfer and a balance, so that no total can overflow.
	MaxAmount Amount = 1_000_000_000_000
	// keptEntries is how far back an account's history goes.
	keptEntries = 200

	purseName  = "purse"
	poolPrefix = "ledger/"
)

// A Good is a kind of coin or item.
type Good string

// An Amount counts a good, in its smallest unit.
type Amount int64

// Goods is an amount of each of several goods.
type Goods map[Good]Amount

// A Kind presents a good.
type Kind struct {
	Good Good
	Name games.Text
	// Places is how many decimal places its amounts are shown with: 2 if it is counted in hundredths.
	Places int
}

// An Issuer is a game that creates goods. Admins can grant and take those that it lists.
type Issuer interface {
	// Goods lists the game's goods, its currency first.
	Goods() []Kind
}

// An Account holds goods.
type Account struct {
	key string
	// A pool is shared by everybody. It is only added to, never read, so it causes no conflicts.
	pool bool
}

// Of returns a player's account.
func Of(p games.PlayerID) Account { return Account{key: p.Key(purseName)} }

// Mint returns the source of goods that a game creates. Its balance is negative.
func Mint(name string) Account { return Account{poolPrefix + "mint/" + name, true} }

// Sink returns the end of goods that a game uses up.
func Sink(name string) Account { return Account{poolPrefix + "sink/" + name, true} }

// A Shortage is the error of a transfer from an account that holds too little.
type Shortage struct {
	Good    Good
	Missing Amount
}

func (s *Shortage) Error() string { return fmt.Sprintf("%d %s short", s.Missing, s.Good) }

// An Entry is one side of a transfer.
type Entry struct {
	At     time.Time
	Reason games.Text
	Change Goods
}

type purse struct {
	Goods   Goods
	Entries int
	// Carried is the sum of the entries that the history has dropped.
	Carried Goods `cbor:",omitempty"`
}

func (a Account) purse() games.Record[purse] { return games.Record[purse](a.key) }

func (a Account) entry(n int) games.Record[Entry] {
	return games.Record[Entry](fmt.Sprintf("%s/%d", a.key, n%keptEntries))
}

// Balance returns what a player's account or a vault holds.
func Balance(r store.Reader, a Account) Goods { return a.purse().Value(r).Goods }

// History returns an account's latest entries, the newest first.
func History(r store.Reader, a Account, limit int) (entries []Entry) {
	count := a.purse().Value(r).Entries
	for n := count - 1; n >= max(0, count-min(limit, keptEntries)); n-- {
		entries = append(entries, a.entry(n).Value(r))
	}
	return entries
}

// Transfer moves goods between two accounts, all or nothing. It returns a
// *Shortage if the giver holds too little.
func Transfer(tx store.Tx, now time.Time, from, to Account, goods Goods, reason games.Text) error {
	if from == to {
		return errors.New("a transfer needs two accounts")
	}
	var held, holding Goods
	if !from.pool {
		held = Balance(tx, from)
	}
	if !to.pool {
		holding = Balance(tx, to)
	}
	given := Goods{}
	for _, good := range slices.Sorted(maps.Keys(goods)) {
		switch amount := goods[good]; {
		case amount <= 0 || amount > MaxAmount-holding[good] || strings.Contains(string(good), "/"):
			return fmt.Errorf("cannot move %d of %q: an amount and a balance lie between 1 and %d", amount, good, MaxAmount)
		case !from.pool && held[good] < amount:
			return &Shortage{good, amount - held[good]}
		default:
			given[good] = -amount
		}
	}
	from.book(tx, Entry{now, reason, given})
	to.book(tx, Entry{now, reason, goods})
	return nil
}

func (a Account) book(tx store.Tx, entry Entry) {
	if a.pool {
		for good, amount := range entry.Change {
			tx.Add(a.key+"/"+string(good), int64(amount))
		}
		return
	}
	p := a.purse().Value(tx)
	p.Carried = sum(p.Carried, a.entry(p.Entries).Value(tx).Change)
	a.entry(p.Entries).Put(tx, entry)
	p.Goods, p.Entries = sum(p.Goods, entry.Change), p.Entries+1
	a.purse().Put(tx, p)
}

// sum adds change to total, which it may reuse, and leaves out what comes to zero.
func sum(total, change Goods) Goods {
	if total == nil {
		total = Goods{}
	}
	for good, amount := range change {
		total[good] += amount
		if total[good] == 0 {
			delete(total, good)
		}
	}
	return total
}

// Check verifies the ledger: no purse, vault or fund is negative, each purse and
// vault is the sum of its history, and each good sums to zero.
func Check(r store.Reader) error {
	var faults []error
	var total Goods
	checkPurse := func(stored store.Entry) bool {
		if !strings.HasSuffix(stored.Key, "/"+purseName) {
			return true
		}
		account := Account{key: stored.Key}
		p := account.purse().Value(r)
		booked := p.Carried
		for _, entry := range History(r, account, keptEntries) {
			booked = sum(booked, entry.Change)
		}
		negative := slices.ContainsFunc(slices.Collect(maps.Values(p.Goods)), func(a Amount) bool { return a < 0 })
		if negative || !maps.Equal(booked, p.Goods) {
			faults = append(faults, fmt.Errorf("%s holds %v, and its history comes to %v", stored.Key, p.Goods, booked))
		}
		total = sum(total, p.Goods)
		return true
	}
	store.Walk(r, "player/", checkPurse)
	store.Walk(r, vaultPrefix, checkPurse)
	store.WalkCounters(r, poolPrefix, func(pool store.Counter) bool {
		if pool.Total < 0 && strings.HasPrefix(pool.Key, fundPrefix) {
			faults = append(faults, fmt.Errorf("%s is overdrawn by %d", pool.Key, -pool.Total))
		}
		total = sum(total, Goods{Good(pool.Key[strings.LastIndex(pool.Key, "/")+1:]): Amount(pool.Total)})
		return true
	})
	if len(total) > 0 {
		faults = append(faults, fmt.Errorf("the books are out by %v", total))
	}
	return errors.Join(faults...)
}

// Records claims the keys of all accounts.
func Records() []games.Claim {
	var claims []games.Claim
	for _, account := range []string{
		"player/*/", vaultPrefix + "*/", vaultPrefix + "*/*/", vaultPrefix + "*/*/*/", vaultPrefix + "*/*/*/*/",
	} {
		claims = append(claims, games.Holds[purse](account+purseName), games.Holds[Entry](account+purseName+"/*"))
	}
	return claims
}

// A Bank is an Issuer whose first good can be put up as an event's pot.
type Bank interface {
	Issuer
	// Stake moves so much of w.Player()'s into an account, within what they may pass on to others, or refuses and says why.
	Stake(w games.World, into Account, amount Amount, reason games.Text) error
	// Amount words so much of that good.
	Amount(n Amount) games.Text
}
