package portal

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

// An audit gathers what is wrong in a store.
type audit struct {
	store.Reader
	faults []error
}

func (a *audit) want(sound bool, format string, args ...any) {
	if !sound {
		a.faults = append(a.faults, fmt.Errorf("portal: "+format, args...))
	}
}

func each[T any](r store.Reader, prefix string, visit func(T)) {
	store.Walk(r, prefix, func(stored store.Entry) bool {
		value, _ := games.Record[T](stored.Key).Decode(r, stored.Value)
		visit(value)
		return true
	})
}

// Check proves what the ledger cannot: that escrow matches the lots, each fund
// is paid to the coin, guilds and their members agree, and every raid has its squad.
func (game) Check(r store.Reader) error {
	a := &audit{Reader: r}
	store.Walk(r, "player/", func(stored store.Entry) bool {
		id, _, _ := strings.Cut(strings.TrimPrefix(stored.Key, "player/"), "/")
		if p, err := strconv.ParseInt(id, 36, 64); err == nil && stored.Key == string(saveOf(games.PlayerID(p))) {
			a.player(games.PlayerID(p))
		}
		return true
	})
	each(r, guildPrefix, a.guild)
	each(r, resultPrefix, a.result)
	counts := map[rules.Good]int64{}
	each(r, lotPrefix, func(l lot) {
		counts[l.Key.Good]++
		a.want(slices.Contains(saveOf(l.Seller).Value(r).Lots, l.Key), "a lot of player %s is not in their save", l.Seller)
	})
	for _, good := range slices.Sorted(maps.Keys(counts)) {
		a.want(lotCount(r, good)[0] == counts[good], "the count of lots of %s is wrong", ledgerGoods[good])
	}
	return errors.Join(a.faults...)
}

func (a *audit) player(p games.PlayerID) {
	s := saveOf(p).Value(a)
	var listed rules.Goods
	for _, key := range s.Lots {
		l, found := key.record().Get(a)
		a.want(found, "player %s has a lot that is not on the market", p)
		listed.Add(l.goods(), 1)
	}
	a.want(balance(a, escrow(p)) == listed, "the escrow of player %s does not match their lots", p)
	if g := s.Guild.record().Value(a); s.Guild != 0 {
		a.want(g.find(p) != nil, "player %s is not a member of their guild", p)
	}
	a.base(owner(p))
}

func (a *audit) guild(g guild) {
	leaders := 0
	for _, m := range g.Members {
		if m.Rank == leader {
			leaders++
		}
		a.want(saveOf(m.Player).Value(a).Guild == g.ID, "guild %d lists player %s, who is not in it", g.ID, m.Player)
	}
	a.want(leaders == 1 && len(g.Members) <= rules.MaxMembers, "guild %d has %d leaders and %d members", g.ID, leaders, len(g.Members))
	a.want(invitedBy(g.Code).Value(a) == g.ID && guildNamed(g.ID.name().Value(a)).Value(a) == g.ID, "guild %d cannot be found by its code and name", g.ID)
	a.base(g.ID.owner())
}

func (a *audit) base(o owner) {
	base := o.base().Value(a)
	for size := range rules.SizeCount {
		squad := base.Squads[size]
		_, out := o.raid(size).Get(a)
		_, marked := contest{size, squad.Season}.afield(o).Get(a)
		a.want(squad.Away == out && marked == out, "the %s squad of %s and its raid disagree", sizeIDs[size], o.key(""))
		a.want(len(base.Roster(size)) <= rules.Portals[size].Most, "the %s squad of %s is too large", sizeIDs[size], o.key(""))
	}
}

func (a *audit) result(res result) {
	if !res.Counted {
		return
	}
	var prizes, owed rules.Coins
	for i, won := range res.Winners {
		if prizes += won.Prize; i >= res.Paid {
			owed += won.Prize
		}
	}
	a.want(prizes == res.Fund || len(res.Winners) == 0, "the prizes of tournament %s come to %d, and its fund to %d", res.Contest, prizes, res.Fund)
	a.want(res.Contest.funded(a) == owed, "the fund of tournament %s holds %d and owes %d", res.Contest, res.Contest.funded(a), owed)
}
