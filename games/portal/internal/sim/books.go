package sim

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/tournament"
	"gatehouse/store"
)

// firstSunday is when a simulated server opens.
var firstSunday = time.Date(2026, time.January, 4, 0, 0, 0, 0, time.UTC)

// books runs the game's own ledger, tables and payout for a server, on a store in memory.
// It is a games.World in which nobody taps, and whose messages and events go nowhere.
type books struct {
	*store.Buffer
	game   games.Game
	now    time.Time
	luck   dice.Dice
	timers map[string]games.Timer
	// given holds the gifts that Once has marked.
	given map[string]bool
}

var _ interface {
	games.World
	games.AccountReader
} = (*books)(nil)

// emptyStore has nothing, and lies under the Buffer.
type emptyStore struct{ store.Reader }

func (emptyStore) Get(string) []byte                    { return nil }
func (emptyStore) GetMany(keys ...string) [][]byte      { return make([][]byte, len(keys)) }
func (emptyStore) Scan(store.Range) []store.Entry       { return nil }
func (emptyStore) Count(keys ...string) []int64         { return make([]int64, len(keys)) }
func (emptyStore) Counters(store.Range) []store.Counter { return nil }
func (emptyStore) Err() error                           { return nil }

func newBooks(game games.Game) *books {
	return &books{
		Buffer: store.NewBuffer(emptyStore{}), game: game, now: firstSunday, timers: map[string]games.Timer{}, given: map[string]bool{},
	}
}

func (b *books) Now() time.Time                                 { return b.now }
func (*books) Player() games.PlayerID                           { return games.Nobody }
func (*books) Chat() games.Chat                                 { return games.Chat{} }
func (*books) Zone() *time.Location                             { return time.UTC }
func (*books) Salt() uint64                                     { return 0 }
func (*books) Joined(games.PlayerID) time.Time                  { return firstSunday }
func (*books) Banned(games.PlayerID) bool                       { return false }
func (*books) Link(games.Place) string                          { return "" }
func (*books) AccountHashes(games.PlayerID) []games.AccountHash { return nil }
func (b *books) Seed() uint64                                   { return b.luck.Next() }
func (b *books) NewID() int                                     { return 1 + int(b.luck.Next()>>17) }
func (b *books) Set(t games.Timer)                              { b.timers[t.Name] = t }
func (b *books) Cancel(name string)                             { delete(b.timers, name) }
func (*books) Notify(games.PlayerID, games.Notice)              {}
func (*books) Announce(games.Chat, games.Notice)                {}
func (*books) Send(games.PlayerID, games.Place)                 {}
func (*books) Post(games.Chat, games.Place)                     {}
func (*books) Refresh(games.Topic)                              {}
func (*books) Outdate(games.PlayerID)                           {}
func (*books) Emit(games.Event)                                 {}
func (b *books) Once(gift string) bool                          { return playerBooks{b, games.Nobody}.Once(gift) }
func (b *books) As(_ string, p games.PlayerID) games.World      { return playerBooks{b, p} }

func (b *books) Due(name string) (time.Time, bool) {
	timer, set := b.timers[name]
	return timer.At, set
}

// playerBooks is the books as one player sees them.
type playerBooks struct {
	*books
	player games.PlayerID
}

func (b playerBooks) Player() games.PlayerID { return b.player }

func (b playerBooks) Once(gift string) bool {
	had := b.given[b.player.Key(gift)]
	b.given[b.player.Key(gift)] = true
	return !had
}

// book enters in the ledger what a player has gained and spent.
func (b *books) book(p *player) error {
	gained, spent := p.TakeChange().Change(rules.Goods{})
	purse := p.owner.Account()
	err := state.Transfer(b, state.Mint, purse, gained, games.Text{})
	return cmp.Or(err, state.Transfer(b, purse, state.Sink, spent, games.Text{}))
}

func noonOf(day int) time.Time { return firstSunday.Add(time.Duration(day)*state.Day + 12*time.Hour) }

// enter pays a raid's share of the fares into the fund, and hands its crystals in.
func (b *books) enter(p *player, r *rules.Raid) error {
	if b == nil {
		return nil
	}
	b.now = noonOf(p.day)
	id := tournament.Current(b, r.Size)
	state.SaveOf(games.PlayerID(p.owner)).Put(b, state.Save{Stage: state.Settled})
	id.Enter(b, p.owner, r.Roster)
	if r.Crystals > 0 {
		tournament.HandIn(b, id, p.owner, games.WeekOf(b.now), r.Crystals, p.Squads[r.Size].Crystals)
	}
	return b.payFund(p, r.Size, r.Fares)
}

// payFund pays a trip's share of its fares into the fund.
func (b *books) payFund(p *player, size rules.Size, fares int) error {
	if b == nil {
		return nil
	}
	b.now = noonOf(p.day)
	fund := tournament.Current(b, size).Fund()
	return state.Transfer(b, state.Mint, fund, state.Coins(economy.FundShare(size, fares)), games.Text{})
}

// wake fires Sunday's close, and then the timers of its payout.
func (b *books) wake() error {
	waker := b.game.(games.Waker)
	b.Set(games.Timer{Verb: b.game.Info().Schedule[0].Verb, At: b.now})
	for {
		names := slices.Sorted(maps.Keys(b.timers))
		i := slices.IndexFunc(names, func(name string) bool { return !b.timers[name].At.After(b.now) })
		if i < 0 {
			return b.Err()
		}
		timer := b.timers[names[i]]
		b.Cancel(timer.Name)
		if err := waker.Wake(b, timer); err != nil {
			return err
		}
	}
}

// closeWeek has the game pay the prizes. The week is sound if the ledger and the game's Check agree,
// each purse held what its player had counted, and the players gained just what left the funds and the Tower added.
func (s *server) closeWeek() error {
	b, sound := s.books, true
	funds := func() (total rules.Coins) {
		for size := range rules.SizeCount {
			for _, season := range []economy.Season{s.season(), s.season() + 1} {
				total += tournament.ID{Size: size, Season: season}.FundTotal(b)
			}
		}
		return total
	}
	for _, p := range s.players {
		if err := b.book(p); err != nil {
			return err
		}
		sound = sound && state.Balance(b, p.owner.Account()) == p.Stock
	}
	before, prizes := funds(), 0
	b.now = firstSunday.Add(time.Duration(s.day+1) * state.Day)
	if err := b.wake(); err != nil {
		return err
	}
	for _, p := range s.players {
		purse := state.Balance(b, p.owner.Account())
		prizes += purse[rules.Coin] - p.Stock[rules.Coin]
		p.Stock = purse
	}
	var added rules.Coins
	for size := range rules.SizeCount {
		added += tournament.ID{Size: size, Season: s.season()}.TowerPaid(b)
	}
	paid := prizes > 0 && rules.Coins(prizes) == before-funds()+added
	if sound && paid && ledger.Check(b) == nil && b.game.(games.Checker).Check(b) == nil {
		s.sound++
	}
	return nil
}

func (*books) Denied(games.PlayerID, games.Right) games.Text { return games.Text{} }
func (*books) CheckText(string) error                        { return nil }
