package state

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// A Base is a player's or a guild's base as one transaction has read it, with its goods.
type Base struct {
	*economy.Base
	Reader games.Reader
	Owner  Owner
	Side   route.Side
	// booked is the stock as the ledger has it.
	booked rules.Goods
	// agreed is what the player has been shown and has agreed to pay.
	agreed rules.Goods
	// stored is the record as it was read, to notice a write by another copy.
	stored []byte
	// Guild is set for a hall.
	Guild *Guild
	// Save is that of the player who looks at a screen. It is never stored.
	Save Save
}

// ReadBase reads a base and its goods, and nothing that it shares with others.
func ReadBase(r games.Reader, o Owner) *Base {
	stored := bytes.Clone(r.Get(string(o.Base())))
	b, _ := o.Base().Decode(r, stored)
	b.Open(Today(r), r.Now())
	b.World = economy.World{Pace: Pace.Value(r), Harvest: HarvestBoost.Percent(r)}
	b.Stock = Balance(r, o.Account())
	return &Base{Base: &b, Reader: r, Owner: o, booked: b.Stock, stored: stored}
}

// OpenBase reads a base and brings it up to date: its squads join the current
// tournaments, and a hall lets the clones of those who left go and shares its rosters out.
func OpenBase(r games.Reader, o Owner) *Base {
	base := ReadBase(r, o)
	for size := range rules.SizeCount {
		if base.Portals[size] {
			base.Squads[size].Join(Series(size).Open(r).Season)
		}
	}
	if id, hall := o.Guild(); hall {
		g := id.Record().Value(r)
		base.Side, base.Guild, base.Members = route.Hall, &g, len(g.Members)
		base.Dismiss(func(s rules.Sponsor) bool { return g.Find(games.PlayerID(s)) == nil })
		for size := range rules.SizeCount {
			base.ShareOut(size)
		}
	}
	return base
}

// The errors of a base's Store. Each is a bug in the caller, and fails the transaction.
var (
	ErrStale       = errors.New("the base was stored by another copy after this one was read")
	ErrUnexplained = errors.New("goods changed without a reason")
	ErrUnbilled    = errors.New("goods were spent that the player had not agreed to pay")
)

// Agree lets the next Store spend goods. It is for package till, and for an amount that the
// tapped button names or the player has typed. Anything that is worked out from the stores needs a bill.
func (base *Base) Agree(goods rules.Goods) { base.agreed.Add(goods, 1) }

// Store writes the base, and books what the rules have gained and spent against the mint and the sink.
// It fails if the stock was changed in any other way, if goods changed and why is empty,
// if more was spent than agreed, or if it would overwrite what another copy has stored.
func (base *Base) Store(w games.World, why games.Text) error {
	key := base.Owner.Base()
	if !bytes.Equal(w.Get(string(key)), base.stored) {
		return fmt.Errorf("store %s: %w", key, ErrStale)
	}
	change := base.TakeChange()
	base.booked.Add(change, 1)
	if base.booked != base.Stock || why.IsZero() && change != (rules.Goods{}) {
		return fmt.Errorf("store %s: %w", key, ErrUnexplained)
	}
	gained, spent := change.Change(rules.Goods{})
	if unbilled, _ := spent.Change(base.agreed); unbilled != (rules.Goods{}) {
		return fmt.Errorf("store %s: %w", key, ErrUnbilled)
	}
	base.agreed = rules.Goods{}
	key.Put(w, *base.Base)
	base.stored = bytes.Clone(w.Get(string(key)))
	if err := Transfer(w, base.Owner.Account(), Sink, spent, why); err != nil {
		return err
	}
	return Transfer(w, Mint, base.Owner.Account(), gained, why)
}

// Young reports whether the owner's account is so new that what it passes on has a daily limit.
func (base *Base) Young() bool {
	return base.Reader.Now().Sub(base.Reader.Joined(games.PlayerID(base.Owner))) < ledger.YoungAge
}

// CountPassedOn counts a value that goes to other players against a young account's limit.
func (base *Base) CountPassedOn(value rules.Coins) error {
	if !base.Young() {
		return nil
	}
	return base.PassOn(value)
}

// HasPortal reports whether a base has the portal of a size, which may be forged.
func (base *Base) HasPortal(size rules.Size) bool { return size.Valid() && base.Portals[size] }

// MayBorrow reports whether the Tower would lend the owner a raid now. It lends none to a guild.
func (base *Base) MayBorrow() bool {
	return base.Guild == nil && base.Ruined() && Loans.Today(base.Reader).Used(base.Reader, games.PlayerID(base.Owner)) == 0
}

// PlayerRank returns the player's rank in a hall's guild.
func (base *Base) PlayerRank() economy.GuildRank { return base.Guild.Find(base.Reader.Player()).Rank }

// MayEditRosters reports whether the player may change the base's rosters.
func (base *Base) MayEditRosters() bool {
	return base.Guild == nil || base.PlayerRank() >= economy.Officer
}

// CanDepart returns why the player cannot send a squad out, whatever it costs.
// An ordinary member may not lock a hall's roster while it has gaps and only their own clones.
func (base *Base) CanDepart(trip economy.Trip) error {
	if err := base.Ready(trip); err != nil || base.MayEditRosters() || base.Vacancies(trip.Size) == 0 {
		return err
	}
	if slices.ContainsFunc(base.Roster(trip.Size), func(c rules.Clone) bool {
		return games.PlayerID(c.Sponsor) != base.Reader.Player()
	}) {
		return nil
	}
	return rules.Reason{Name: "gaps"}
}

// PaymentRefusal returns why the player may not pay a hall's bill: too low a rank, or too little allowance.
func (base *Base) PaymentRefusal(bill economy.Bill, least economy.GuildRank) games.Text {
	switch {
	case base.Guild == nil:
		return games.Text{}
	case base.PlayerRank() < least:
		return rankNeeded(least)
	}
	return ReasonText(base.Guild.allows(base.Reader, economy.Allowance{Spending: bill.Outlay()}))
}

// LogReason names the member in a reason, for the log of a guild's chest.
func (base *Base) LogReason(r games.Reader, why games.Text) games.Text {
	if base.Guild == nil {
		return why
	}
	return games.Join(": ", games.Who(r.Player()), why)
}

// WhyUnranked says why the crystals of a player's own squads do not count now, if they do not.
func (base *Base) WhyUnranked() games.Text {
	if base.Guild != nil {
		return games.Text{}
	}
	return base.Reader.Denied(games.PlayerID(base.Owner), games.Ranking)
}
