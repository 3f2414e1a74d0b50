package tournament

import (
	"fmt"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

// An ID names one tournament, open or past. All its state is keyed by it, so that the turn of a week is one write.
type ID struct {
	Size   rules.Size
	Season economy.Season
}

// Current returns the open tournament of a size.
func Current(r games.Reader, size rules.Size) ID {
	return ID{size, state.Series(size).Open(r).Season}
}

func (id ID) String() string { return fmt.Sprintf("%s/%d", state.SizeIDs[id.Size], id.Season) }

// Table returns the tournament's table.
func (id ID) Table() board.Table[state.Owner] {
	return board.Of[state.Owner]("portal/"+state.SizeIDs[id.Size], board.Everyone(), board.Round(id.Season))
}

// Fund returns the account of the prizes.
func (id ID) Fund() ledger.Account { return ledger.Fund("portal/" + id.String()) }

// FundTotal returns the coins in the fund. It reads a shared counter.
func (id ID) FundTotal(r store.Reader) rules.Coins {
	return rules.Coins(ledger.Total(r, id.Fund(), state.LedgerGoods[rules.Coin]))
}

// Place returns the first page of the table.
func (id ID) Place() games.Place {
	return route.Table.At(route.TableArgs{Portal: int(id.Size) + 1, Season: id.Season})
}

func (id ID) raidMarkPrefix() string { return "portal/afield/" + id.String() + "/" }

// RaidMark marks an owner's raid as under way, so that the close can find it.
func (id ID) RaidMark(o state.Owner) games.Record[state.Owner] {
	return games.Record[state.Owner](id.raidMarkPrefix() + games.Ordered(o))
}

// Maps returns the tournament's maps, rotated or mirrored differently for each owner.
func (id ID) Maps(r games.Reader, o state.Owner) rules.Atlas {
	seed := dice.Dice(r.Salt() ^ uint64(id.Season)<<8 ^ uint64(id.Size))
	turn := seed ^ dice.Dice(o)<<16
	return rules.Atlas{Seed: dice.Dice(seed.Next()), Turn: uint8(turn.Below(8))}
}

// An Entry is a squad in a tournament, with those who share its prize.
type Entry struct {
	Contest ID
	Shares  []rules.Share
	Barred  bool `cbor:",omitempty"`
}

const entryPrefix = "entry/"

func (id ID) entryOf(o state.Owner) games.Record[Entry] {
	return games.Record[Entry](o.Key(entryPrefix + id.String()))
}

// Enter records a squad's entry, and who shares its prize.
func (id ID) Enter(w games.World, o state.Owner, roster rules.Roster) {
	shares := []rules.Share{{Sponsor: rules.Sponsor(o), Clones: len(roster)}}
	if _, hall := o.Guild(); hall {
		shares = roster.Shares()
	}
	id.entryOf(o).Put(w, Entry{Contest: id, Shares: shares})
	id.ScorelessMark(o).Put(w, o)
}

func (id ID) scorelessPrefix() string { return "portal/scoreless/" + id.String() + "/" }

// ScorelessMark marks a squad that has entered and is not in the table yet, so that it too hears of the close.
func (id ID) ScorelessMark(o state.Owner) games.Record[state.Owner] {
	return games.Record[state.Owner](id.scorelessPrefix() + games.Ordered(o))
}

// A winner is a squad in a paid place.
type winner struct {
	Owner    state.Owner
	Crystals int
	Prize    rules.Coins
	// Tower is what the Tower adds to the Prize from the fund.
	Tower rules.Coins `cbor:",omitempty"`
}

// winners returns the paid places as the table and the fund stand.
func (id ID) winners(r games.Reader) []winner {
	places := economy.Places(id.Table().Size(r))
	if places == 0 {
		return nil
	}
	rows := id.Table().Top(r, places)
	crystals := make([]int, len(rows))
	for i, row := range rows {
		crystals[i] = row.Score
	}
	winners := make([]winner, len(rows))
	for i, prize := range economy.Prizes(id.FundTotal(r), crystals) {
		winners[i] = winner{Owner: rows[i].Member, Crystals: rows[i].Score, Prize: prize}
	}
	for i, added := range id.towerPrizes(r) {
		if i < len(winners) {
			winners[i].Tower = added
		}
	}
	return winners
}

func (id ID) towerPrizes(r games.Reader) []rules.Coins {
	squads := 0
	for _, row := range id.Table().Top(r, economy.MostTowerSquads) {
		if row.Score > economy.RivalCrystals(id.Size, 0) {
			squads++
		}
	}
	return economy.TowerPrizes(id.Size, squads, state.TowerPrize.ValueIn(r, weekOf(r, id.opened(r))))
}

// prizeOf returns all that an owner's place pays.
func prizeOf(winners []winner, o state.Owner) (rules.Coins, bool) {
	i := slices.IndexFunc(winners, func(w winner) bool { return w.Owner == o })
	if i < 0 {
		return 0, false
	}
	return winners[i].Prize + winners[i].Tower, true
}

// closeDue closes each tournament whose time has come.
func closeDue(w games.World) {
	for size := range rules.SizeCount {
		round, due := state.Series(size).CloseDue(w)
		if due {
			startPayout(w, size, round)
		}
	}
}

// startPayout records that a tournament has closed, and sets its payout going.
func startPayout(w games.World, size rules.Size, closed kit.Round[economy.Season]) {
	id := ID{size, closed.Season}
	id.ResultRecord().Put(w, Result{Contest: id, Opened: closed.Opened})
	id.prizeHolders().Delete(w)
	startTimer(w, payoutTimer, jobArgs{Tournament: id})
}

// startTimer has the next batch of one of a tournament's jobs run in a transaction of its own.
func startTimer(w games.World, timer args.Verb[jobArgs], in jobArgs) {
	w.Set(timer.Timer(string(timer)+"/"+in.Tournament.String(), in, w.Now()))
}

// prizeHolders is who held a paid place at the last look.
func (id ID) prizeHolders() games.Record[[]state.Owner] {
	return games.Record[[]state.Owner]("portal/watched/" + id.String())
}

// watchTables tells of lost prize places and of the last day. A timer does this, so that no raid has to read the table.
func watchTables(w games.World) {
	for size := range rules.SizeCount {
		if state.Series(size).Open(w).Left(w.Now()) <= 0 {
			continue
		}
		id := Current(w, size)
		firstWarning := state.Series(size).Warn(w, state.Day)
		if firstWarning {
			startTimer(w, lastDayTimer, jobArgs{Tournament: id})
		}
		var paid []state.Owner
		for _, winner := range id.winners(w) {
			paid = append(paid, winner.Owner)
		}
		before := id.prizeHolders().Value(w)
		for _, o := range before {
			if _, ranked := id.Table().Result(w, o); ranked && !slices.Contains(paid, o) {
				id.tell(w, o, games.T("portal.notice.overtaken").With("size", display.Size(size)).With("left", state.TimeLeft(w, size)))
			}
		}
		if !slices.Equal(paid, before) {
			id.prizeHolders().Put(w, paid)
		}
	}
}

// tell sends news of a tournament to all who have a share in a squad, and to its guild's members and chats.
func (id ID) tell(w games.World, o state.Owner, text games.Text) {
	id.announce(w, o, text)
	for _, share := range id.entryOf(o).Value(w).Shares {
		w.Notify(games.PlayerID(share.Sponsor), id.notice(w, o, text))
	}
	id.tellBystanders(w, o, text)
}

// tellBystanders sends news to the members of a squad's guild who have no clone on its roster.
func (id ID) tellBystanders(w games.World, o state.Owner, text games.Text) {
	guildID, hall := o.Guild()
	if !hall {
		return
	}
	shares := id.entryOf(o).Value(w).Shares
	for _, m := range guildID.Record().Value(w).Members {
		if !slices.ContainsFunc(shares, func(s rules.Share) bool { return games.PlayerID(s.Sponsor) == m.Player }) {
			w.Notify(m.Player, id.notice(w, o, text))
		}
	}
}

func (id ID) announce(w games.World, o state.Owner, text games.Text) {
	if guildID, hall := o.Guild(); hall {
		notice := games.Notice{Kind: games.WeekNotice, Text: text, Label: ui.Top().Label, Place: id.Place()}
		for _, chat := range guildID.Record().Value(w).Chats {
			w.Announce(chat, notice)
		}
	}
}

// notice leads to the squad for another raid, or after the close to the podium.
func (id ID) notice(r games.Reader, o state.Owner, text games.Text) games.Notice {
	n := games.Notice{
		Kind: games.WeekNotice, Text: text, Label: games.T("portal.button.squad"), Place: route.SquadAt(route.Own, id.Size),
	}
	if _, hall := o.Guild(); hall {
		n.Text, n.Label, n.Place = games.Join("\n", o.Text(r), text), games.T("portal.button.guild"), route.Guild.At()
	}
	if Current(r, id.Size) != id {
		n.Label, n.Place = games.T("portal.notice.podium"), id.Place()
	}
	return n
}

// EntriesOf returns all the tournaments that an owner has entered.
func EntriesOf(o state.Owner, r store.Reader) (entries []Entry) {
	state.Each(r, o.Key(entryPrefix), func(e Entry) { entries = append(entries, e) })
	return entries
}
