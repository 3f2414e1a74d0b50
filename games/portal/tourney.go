package portal

import (
	"fmt"
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

const day = 24 * time.Hour

// A tourney is the tournament of one size that is open now.
type tourney struct {
	Season rules.Season
	Opened games.Day
	Closes time.Time
	// Warned tells that the squads have heard of the last day.
	Warned bool `cbor:",omitempty"`
}

func tourneyOf(size rules.Size) games.Record[tourney] {
	return games.Record[tourney]("portal/tourney/" + sizeIDs[size])
}

// current returns the open tournament. Until one is stored, the first is that of the week in hand.
func current(r games.Reader, size rules.Size) tourney { return currentAt(r, size, r.Now()) }

func currentAt(r games.Reader, size rules.Size, now time.Time) tourney {
	if t, found := tourneyOf(size).Get(r); found {
		return t
	}
	week := games.WeekOf(now)
	return tourney{Season: 1, Opened: week.Sunday(), Closes: (week + 1).Start(now.Location())}
}

func (t tourney) left(r games.Reader) games.Text { return games.Span(t.Closes.Sub(r.Now())) }

// A contest names one tournament, open or past. All its state is keyed by it, so that the turn of a week is one write.
type contest struct {
	Size   rules.Size
	Season rules.Season
}

func running(r games.Reader, size rules.Size) contest { return contest{size, current(r, size).Season} }

func (c contest) String() string { return fmt.Sprintf("%s/%d", sizeIDs[c.Size], c.Season) }

func (c contest) table() ranking.Table[owner] { return ranking.Table[owner]("portal/" + c.String()) }

func (c contest) fund() ledger.Account { return ledger.Fund("portal/" + c.String()) }

func (c contest) funded(r store.Reader) rules.Coins {
	return rules.Coins(ledger.Total(r, c.fund(), ledgerGoods[rules.Coin]))
}

func (c contest) place() games.Place { return games.At("top", int(c.Size)+1, int(c.Season)) }

func (c contest) afieldPrefix() string { return "portal/afield/" + c.String() + "/" }

// afield marks an owner's raid as under way, so that the close can find it.
func (c contest) afield(o owner) games.Record[owner] {
	return games.Record[owner](c.afieldPrefix() + games.Ordered(o))
}

// maps returns the tournament's maps, turned in a way of the owner's own.
func (c contest) maps(r games.Reader, o owner) rules.Atlas {
	seed := dice.Dice(r.Salt() ^ uint64(c.Season)<<8 ^ uint64(c.Size))
	turn := seed ^ dice.Dice(o)<<16
	return rules.Atlas{Seed: dice.Dice(seed.Next()), Turn: uint8(turn.Below(8))}
}

// An entry is a squad in a tournament, with those who share its prize.
type entry struct {
	Contest contest
	Shares  []rules.Share
	Barred  bool `cbor:",omitempty"`
}

const entryPrefix = "entry/"

func (c contest) entry(o owner) games.Record[entry] {
	return games.Record[entry](o.key(entryPrefix + c.String()))
}

func (c contest) enter(w games.World, o owner, roster rules.Roster) {
	shares := []rules.Share{{Sponsor: rules.Sponsor(o), Clones: len(roster)}}
	if _, hall := o.guild(); hall {
		shares = roster.Shares()
	}
	c.entry(o).Put(w, entry{Contest: c, Shares: shares})
}

// A winner is a squad in a paid place.
type winner struct {
	Owner    owner
	Crystals int
	Prize    rules.Coins
}

// winners returns the paid places as the table and the fund stand.
func (c contest) winners(r store.Reader) []winner {
	places := rules.Places(c.table().Size(r))
	if places == 0 {
		return nil
	}
	rows := c.table().Top(r, places)
	crystals := make([]int, len(rows))
	for i, row := range rows {
		crystals[i] = row.Score
	}
	winners := make([]winner, len(rows))
	for i, prize := range rules.Prizes(c.funded(r), crystals) {
		winners[i] = winner{rows[i].Member, rows[i].Score, prize}
	}
	return winners
}

func prizeOf(winners []winner, o owner) (rules.Coins, bool) {
	i := slices.IndexFunc(winners, func(w winner) bool { return w.Owner == o })
	if i < 0 {
		return 0, false
	}
	return winners[i].Prize, true
}

// turnWeek closes each tournament whose time has come.
func turnWeek(w games.World) {
	for size := range rules.SizeCount {
		// On the first Sunday of a store, the week in hand is the one that ends at this moment.
		if t := currentAt(w, size, w.Now().Add(-time.Nanosecond)); !w.Now().Before(t.Closes) {
			closeTourney(w, size, t)
		}
	}
}

// closeTourney opens the next tournament, until the first Sunday that is a day away, and starts the payout of this one.
func closeTourney(w games.World, size rules.Size, t tourney) {
	now := w.Now()
	closes := (games.WeekOf(now.Add(day)) + 1).Start(now.Location())
	tourneyOf(size).Put(w, tourney{Season: t.Season + 1, Opened: games.DayOf(now), Closes: closes})
	c := contest{size, t.Season}
	c.result().Put(w, result{Contest: c, Opened: t.Opened})
	c.watched().Delete(w)
	c.start(w, payoutTimer)
}

// start sets one of the tournament's jobs going.
func (c contest) start(w games.World, verb games.Verb, cursor ...int) {
	args := append(games.Args{int(c.Size), int(c.Season)}, cursor...)
	w.Set(games.Timer{Name: string(verb) + "/" + c.String(), Verb: verb, Args: args, At: w.Now()})
}

func contestOf(t games.Timer) contest {
	return contest{rules.Size(t.Args.At(0)), rules.Season(t.Args.At(1))}
}

// watched is who held a paid place at the last look.
func (c contest) watched() games.Record[[]owner] {
	return games.Record[[]owner]("portal/watched/" + c.String())
}

// watchTables tells of lost prize places and of the last day. A timer does this, so that no raid has to read the table.
func watchTables(w games.World) {
	for size := range rules.SizeCount {
		t := current(w, size)
		c := contest{size, t.Season}
		if !t.Warned && t.Closes.Sub(w.Now()) <= day {
			t.Warned = true
			tourneyOf(size).Put(w, t)
			c.start(w, lastDayTimer)
		}
		var paid []owner
		for _, winner := range c.winners(w) {
			paid = append(paid, winner.Owner)
		}
		before := c.watched().Value(w)
		for _, o := range before {
			if _, ranked := c.table().Result(w, o); ranked && !slices.Contains(paid, o) {
				c.tell(w, o, games.T("portal.notice.overtaken").With("size", sizeText(size)).With("left", t.left(w)))
			}
		}
		if !slices.Equal(paid, before) {
			c.watched().Put(w, paid)
		}
	}
}

// tell sends news of a tournament to all who have a share in a squad, and to its guild's chats.
func (c contest) tell(w games.World, o owner, text games.Text) {
	c.announce(w, o, text)
	for _, share := range c.entry(o).Value(w).Shares {
		w.Notify(games.PlayerID(share.Sponsor), c.notice(w, o, text))
	}
}

func (c contest) announce(w games.World, o owner, text games.Text) {
	if id, hall := o.guild(); hall {
		notice := games.Notice{Kind: games.WeekNotice, Text: text, Label: ui.Top().Label, Place: c.place()}
		for _, chat := range id.record().Value(w).Chats {
			w.Announce(chat, notice)
		}
	}
}

// notice leads to the squad: for another raid, or after the close for a look at its roster.
func (c contest) notice(r games.Reader, o owner, text games.Text) games.Notice {
	n := games.Notice{Kind: games.WeekNotice, Text: text, Label: games.T("portal.button.squad"), Place: ownSide.at("squad", int(c.Size))}
	if _, hall := o.guild(); hall {
		n.Text, n.Label, n.Place = games.Join("\n", o.text(r), text), games.T("portal.button.guild"), games.At("guild")
	}
	return n
}
