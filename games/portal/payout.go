package portal

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/store"
)

// batch is how many squads one transaction of a job deals with, so that taps get their turn in between.
const batch = 10

const resultPrefix = "portal/result/"

// A result is a tournament that has closed, and how far its payout has come.
type result struct {
	Contest contest
	Opened  games.Day
	// Counted is set once all raids are home. From then on Fund and Winners are final.
	Counted bool        `cbor:",omitempty"`
	Fund    rules.Coins `cbor:",omitempty"`
	Winners []winner    `cbor:",omitempty"`
	// Paid is how many of the winners have their prize.
	Paid int `cbor:",omitempty"`
}

func (c contest) result() games.Record[result] {
	return games.Record[result](resultPrefix + c.String())
}

// payOut does the next batch of a closed tournament's work: it brings the raids home, fixes the prizes, and pays them.
func payOut(w games.World, t games.Timer) error {
	c := contestOf(t)
	if afield := games.Scan[owner](w, store.Range{Prefix: c.afieldPrefix(), Limit: batch}); len(afield) > 0 {
		for _, out := range afield {
			out.Key.Delete(w)
			if err := recall(w, out.Value, c.Size); err != nil {
				return err
			}
		}
		c.start(w, payoutTimer)
		return nil
	}
	res := c.result().Value(w)
	if !res.Counted {
		res.Counted, res.Fund, res.Winners = true, c.funded(w), c.winners(w)
		if len(res.Winners) == 0 {
			if err := c.rollOver(w, res.Fund); err != nil {
				return err
			}
		}
	}
	for end := min(res.Paid+batch, len(res.Winners)); res.Paid < end; res.Paid++ {
		if err := c.pay(w, res.Winners[res.Paid], res.Paid+1); err != nil {
			return err
		}
	}
	c.result().Put(w, res)
	if res.Paid < len(res.Winners) {
		c.start(w, payoutTimer)
	} else {
		c.start(w, resultTimer)
	}
	return nil
}

func (c contest) rollOver(w games.World, amount rules.Coins) error {
	return transfer(w, c.fund(), running(w, c.Size).fund(), coins(amount), games.Text{})
}

// pay splits a prize among those who have a share in it, in the guild or not. If none has an account left, it rolls over.
func (c contest) pay(w games.World, won winner, place int) error {
	shares := present(w, c.entry(won.Owner).Value(w).Shares)
	if len(shares) == 0 {
		return c.rollOver(w, won.Prize)
	}
	news := games.T("portal.notice.won").With("size", sizeText(c.Size)).N("place", place).N("crystals", won.Crystals).N("prize", int(won.Prize))
	c.announce(w, won.Owner, news)
	for i, part := range split(won.Prize, shares) {
		p := games.PlayerID(shares[i].Sponsor)
		if err := transfer(w, c.fund(), owner(p).account(), coins(part), games.T("portal.why.prize").N("place", place)); err != nil {
			return err
		}
		share := games.T("portal.notice.again")
		if won.Owner != owner(p) {
			share = games.T("portal.notice.share").N("share", int(part))
		}
		w.Notify(p, c.notice(w, won.Owner, games.Join("\n", news, share)))
		emit(w, p, "prize", place)
	}
	return nil
}

// tellSquads tells the next batch of a table's squads of the last day, or of a result without a prize.
// Its cursor is the place, owner, score and time of the last row told.
func tellSquads(w games.World, t games.Timer) {
	c, place := contestOf(t), t.Args.At(2)
	open := current(w, c.Size)
	if t.Verb == lastDayTimer && open.Season != c.Season {
		return
	}
	var rows []ranking.Row[owner]
	if place == 0 {
		rows = c.table().Top(w, batch)
	} else {
		last := ranking.Row[owner]{Member: owner(t.Args.At(3)), Score: t.Args.At(4), At: time.Unix(0, int64(t.Args.At(5)))}
		rows = c.table().After(w, last, batch)
	}
	winners := c.result().Value(w).Winners
	for _, row := range rows {
		place++
		news := games.Join("\n", games.T("portal.notice.over").With("size", sizeText(c.Size)).N("place", place).N("crystals", row.Score),
			games.T("portal.notice.again"))
		if t.Verb == lastDayTimer {
			news = games.T("portal.notice.last").With("size", sizeText(c.Size)).N("place", place).With("left", open.left(w))
		}
		if _, paid := prizeOf(winners, row.Member); !paid {
			c.tell(w, row.Member, news)
		}
	}
	if len(rows) == batch {
		last := rows[batch-1]
		c.start(w, t.Verb, place, int(last.Member), last.Score, int(last.At.UnixNano()))
	}
}
