package tournament

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ranking"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

const resultPrefix = "portal/result/"

// A Result is a tournament that has closed, and how far its payout has come.
type Result struct {
	Contest ID
	Opened  games.Day
	// Fund is fixed with the winners, once all raids are home.
	Fund rules.Coins `cbor:",omitempty"`
	kit.Payout[winner]
}

// ResultRecord returns where the tournament's result is stored once it has closed.
func (id ID) ResultRecord() games.Record[Result] {
	return games.Record[Result](resultPrefix + id.String())
}

// payOut does the next batch of a closed tournament's work: it brings the raids home, fixes the prizes, and pays them.
func payOut(w games.World, id ID, recall Recall) error {
	if marks := games.Scan[state.Owner](w, store.Range{Prefix: id.raidMarkPrefix(), Limit: kit.Batch}); len(marks) > 0 {
		for _, mark := range marks {
			mark.Key.Delete(w)
			if err := recall(w, mark.Value, id.Size); err != nil {
				return err
			}
		}
		startTimer(w, payoutTimer, jobArgs{Tournament: id})
		return nil
	}
	res := id.ResultRecord().Value(w)
	if !res.Counted {
		res.Fund = id.FundTotal(w)
		res.Count(id.winners(w))
		if len(res.Winners) == 0 {
			if err := id.rollOver(w, res.Fund); err != nil {
				return err
			}
		}
	}
	err := res.PayBatch(func(won winner, place int) error { return id.pay(w, won, place) })
	if err != nil {
		return err
	}
	id.ResultRecord().Put(w, res)
	if !res.Done() {
		startTimer(w, payoutTimer, jobArgs{Tournament: id})
	} else {
		startTimer(w, resultTimer, jobArgs{Tournament: id})
	}
	return nil
}

func (id ID) rollOver(w games.World, amount rules.Coins) error {
	return state.Transfer(w, id.Fund(), Current(w, id.Size).Fund(), state.Coins(amount), games.Text{})
}

// pay splits a prize among those who have a share in it, in the guild or not. If none has an account left, it rolls over.
func (id ID) pay(w games.World, won winner, place int) error {
	shares := state.PrizeShares(w, id.entryOf(won.Owner).Value(w).Shares)
	if len(shares) == 0 {
		return id.rollOver(w, won.Prize)
	}
	news := games.T("portal.notice.won").N("place", place)
	if id.beatNobody(w, won) {
		// Among the Tower's squads it came last, and that is no champion's place.
		place += len(economy.RivalLevels)
		news = games.T("portal.table.alone")
	}
	news = news.With("size", display.Size(id.Size)).N("crystals", won.Crystals).N("prize", int(won.Prize+won.Tower))
	if won.Tower > 0 {
		news = games.Join("\n", news, games.T("portal.notice.tower").N("n", int(won.Tower)))
	}
	cup := state.Cup{Size: id.Size, Opened: id.opened(w)}
	if place == 1 {
		news = games.Join("\n", news, games.T("portal.notice.cup").With("cup", cupText(w, cup)))
	}
	id.announce(w, won.Owner, news)
	id.tellBystanders(w, won.Owner, games.Join("\n", news, games.T("portal.notice.noshare")))
	added, why := state.SplitShares(won.Tower, shares), games.T("portal.why.prize").N("place", place)
	for i, part := range state.SplitShares(won.Prize, shares) {
		p := games.PlayerID(shares[i].Sponsor)
		purse := state.Owner(p).Account()
		fromFund := state.Transfer(w, id.Fund(), purse, state.Coins(part), why)
		fromTower := state.Transfer(w, state.Mint, purse, state.Coins(added[i]), games.T("portal.why.tower"))
		if err := errors.Join(fromFund, fromTower); err != nil {
			return err
		}
		if place == 1 {
			state.UpdateSave(w, p, func(s *state.Save) { s.Cups = append(s.Cups[max(0, len(s.Cups)+1-keptCups):], cup) })
		}
		share := games.T("portal.notice.again")
		if won.Owner != state.Owner(p) {
			share = games.T("portal.notice.share").N("share", int(part+added[i]))
		}
		w.Notify(p, id.notice(w, won.Owner, games.Join("\n", news, share)))
		state.Emit(w, p, "prize", place)
	}
	return nil
}

// TowerPaid returns what the Tower has added to a closed tournament's prizes.
func (id ID) TowerPaid(r games.Reader) (total rules.Coins) {
	for _, won := range id.ResultRecord().Value(r).Winners {
		total += won.Tower
	}
	return total
}

// tellResults tells the next batch of a closed tournament's squads that they scored nothing, or of a place without a prize.
func tellResults(w games.World, in jobArgs) error {
	if marks := games.Scan[state.Owner](w, store.Range{Prefix: in.Tournament.scorelessPrefix(), Limit: kit.Batch}); len(marks) > 0 {
		news := games.T("portal.notice.scoreless").With("size", display.Size(in.Tournament.Size))
		for _, mark := range marks {
			mark.Key.Delete(w)
			in.Tournament.tell(w, mark.Value, games.Join("\n", news, games.T("portal.notice.again")))
		}
		startTimer(w, resultTimer, in)
		return nil
	}
	tellSquads(w, resultTimer, in, func(place, crystals int) games.Text {
		over := games.T("portal.notice.over").With("size", display.Size(in.Tournament.Size)).N("place", place).N("crystals", crystals)
		return games.Join("\n", over, games.T("portal.notice.again"))
	})
	return nil
}

// tellLastDay tells the next batch of squads that the last day has come, unless the tournament has closed meanwhile.
func tellLastDay(w games.World, in jobArgs) error {
	size := in.Tournament.Size
	if Current(w, size) == in.Tournament {
		tellSquads(w, lastDayTimer, in, func(place, _ int) games.Text {
			return games.T("portal.notice.last").With("size", display.Size(size)).N("place", place).With("left", state.TimeLeft(w, size))
		})
	}
	return nil
}

// tellSquads sends news to the next batch of squads that have won no prize, and sets the timer again if more may follow.
func tellSquads(w games.World, timer args.Verb[jobArgs], in jobArgs, news func(place, crystals int) games.Text) {
	id := in.Tournament
	winners := id.ResultRecord().Value(w).Winners
	next := kit.Walk(w, id.Table().Table, args.Encode(in.Cursor), func(row ranking.Row[state.Owner], place int) {
		if _, paid := prizeOf(winners, row.Member); !paid {
			id.tell(w, row.Member, news(place, row.Score))
		}
	})
	if next != nil {
		startTimer(w, timer, jobArgs{Tournament: id, Cursor: args.Decode[cursor](next)})
	}
}

// Check checks that each fund is paid to the coin.
func Check(a *state.Audit) { state.Each(a, resultPrefix, func(res Result) { checkResult(a, res) }) }

func checkResult(a *state.Audit, res Result) {
	if !res.Counted {
		return
	}
	var prizes, owed rules.Coins
	for i, won := range res.Winners {
		prizes += won.Prize
		if i >= res.Paid {
			owed += won.Prize
		}
	}
	id, left, whole := res.Contest, res.Contest.FundTotal(a), prizes == res.Fund || len(res.Winners) == 0
	a.Want(whole, "the prizes of tournament %s come to %d, and its fund to %d", id, prizes, res.Fund)
	a.Want(left == owed, "the fund of tournament %s holds %d and owes %d", id, left, owed)
}
