package tournament

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/internal/args"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

// batch is how many squads one transaction of a job deals with, so that taps get their turn in between.
const batch = 10

const resultPrefix = "portal/result/"

// A Result is a tournament that has closed, and how far its payout has come.
type Result struct {
	Contest ID
	Opened  games.Day
	// Counted is set once all raids are home. From then on Fund and Winners are final.
	Counted bool        `cbor:",omitempty"`
	Fund    rules.Coins `cbor:",omitempty"`
	Winners []winner    `cbor:",omitempty"`
	// Paid is how many of the winners have their prize.
	Paid int `cbor:",omitempty"`
}

// ResultRecord returns where the tournament's result is stored once it has closed.
func (id ID) ResultRecord() games.Record[Result] {
	return games.Record[Result](resultPrefix + id.String())
}

// payOut does the next batch of a closed tournament's work: it brings the raids home, fixes the prizes, and pays them.
func payOut(w games.World, id ID, recall Recall) error {
	if afield := games.Scan[state.Owner](w, store.Range{Prefix: id.raidMarkPrefix(), Limit: batch}); len(afield) > 0 {
		for _, out := range afield {
			out.Key.Delete(w)
			if err := recall(w, out.Value, id.Size); err != nil {
				return err
			}
		}
		startTimer(w, payoutTimer, jobArgs{Tournament: id})
		return nil
	}
	res := id.ResultRecord().Value(w)
	if !res.Counted {
		res.Counted, res.Fund, res.Winners = true, id.FundTotal(w), id.winners(w)
		if len(res.Winners) == 0 {
			if err := id.rollOver(w, res.Fund); err != nil {
				return err
			}
		}
	}
	for end := min(res.Paid+batch, len(res.Winners)); res.Paid < end; res.Paid++ {
		if err := id.pay(w, res.Winners[res.Paid], res.Paid+1); err != nil {
			return err
		}
	}
	id.ResultRecord().Put(w, res)
	if res.Paid < len(res.Winners) {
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
	shares := state.WithAccounts(w, id.entryOf(won.Owner).Value(w).Shares)
	if len(shares) == 0 {
		return id.rollOver(w, won.Prize)
	}
	news := games.T("portal.notice.won").With("size", display.Size(id.Size)).N("place", place).N("crystals", won.Crystals).N("prize", int(won.Prize))
	id.announce(w, won.Owner, news)
	for i, part := range state.SplitShares(won.Prize, shares) {
		p := games.PlayerID(shares[i].Sponsor)
		if err := state.Transfer(w, id.Fund(), state.Owner(p).Account(), state.Coins(part), games.T("portal.why.prize").N("place", place)); err != nil {
			return err
		}
		share := games.T("portal.notice.again")
		if won.Owner != state.Owner(p) {
			share = games.T("portal.notice.share").N("share", int(part))
		}
		w.Notify(p, id.notice(w, won.Owner, games.Join("\n", news, share)))
		state.Emit(w, p, "prize", place)
	}
	return nil
}

// tellResults tells the next batch of a closed tournament's squads of a place without a prize.
func tellResults(w games.World, in jobArgs) error {
	tellSquads(w, resultTimer, in, func(place, crystals int) games.Text {
		over := games.T("portal.notice.over").With("size", display.Size(in.Tournament.Size)).N("place", place).N("crystals", crystals)
		return games.Join("\n", over, games.T("portal.notice.again"))
	})
	return nil
}

// tellLastDay tells the next batch of squads that the last day has come, unless the tournament has closed meanwhile.
func tellLastDay(w games.World, in jobArgs) error {
	size := in.Tournament.Size
	if now := state.CurrentTournament(w, size); now.Season == in.Tournament.Season {
		tellSquads(w, lastDayTimer, in, func(place, _ int) games.Text {
			return games.T("portal.notice.last").With("size", display.Size(size)).N("place", place).With("left", now.Left(w))
		})
	}
	return nil
}

// tellSquads sends news to the next batch of squads that have won no prize, and sets the timer again if more may follow.
func tellSquads(w games.World, timer args.Verb[jobArgs], in jobArgs, news func(place, crystals int) games.Text) {
	id := in.Tournament
	var rows []ranking.Row[state.Owner]
	if in.Place == 0 {
		rows = id.Table().Top(w, batch)
	} else {
		rows = id.Table().After(w, ranking.Row[state.Owner]{Member: in.Owner, Score: in.Crystals, At: time.Unix(0, in.UnixNano)}, batch)
	}
	winners := id.ResultRecord().Value(w).Winners
	for i, row := range rows {
		if _, paid := prizeOf(winners, row.Member); !paid {
			id.tell(w, row.Member, news(in.Place+i+1, row.Score))
		}
	}
	if len(rows) == batch {
		last := rows[batch-1]
		startTimer(w, timer, jobArgs{Tournament: id, Place: in.Place + batch, Owner: last.Member, Crystals: last.Score, UnixNano: last.At.UnixNano()})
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
	a.Want(prizes == res.Fund || len(res.Winners) == 0, "the prizes of tournament %s come to %d, and its fund to %d", res.Contest, prizes, res.Fund)
	a.Want(res.Contest.FundTotal(a) == owed, "the fund of tournament %s holds %d and owes %d", res.Contest, res.Contest.FundTotal(a), owed)
}
