package tournament

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ranking"
	"gatehouse/store"
)

// Batch is how many winners or rows one transaction of a long job takes, so that taps run in between.
const Batch = 10

// A Payout is the winners of a closed round, and how many of them are paid. Embed it in the
// round's stored result. A timer loads that, calls PayBatch, stores it, and sets itself again until Done.
type Payout[W any] struct {
	// Counted is set once Winners is final.
	Counted bool `cbor:",omitempty"`
	Winners []W  `cbor:",omitempty"`
	Paid    int  `cbor:",omitempty"`
}

// Count fixes the winners, best first. Once they are fixed it changes nothing.
func (p *Payout[W]) Count(winners []W) {
	if !p.Counted {
		p.Counted, p.Winners = true, winners
	}
}

// PayBatch calls pay for the next Batch of unpaid winners, with places counted from 1. It stops at an error.
func (p *Payout[W]) PayBatch(pay func(winner W, place int) error) error {
	end := min(p.Paid+Batch, len(p.Winners))
	for p.Paid < end {
		if err := pay(p.Winners[p.Paid], p.Paid+1); err != nil {
			return err
		}
		p.Paid++
	}
	return nil
}

// Done reports whether the winners are fixed and all paid.
func (p *Payout[W]) Done() bool { return p.Counted && p.Paid >= len(p.Winners) }

// Walk calls visit for the next Batch of a table's rows. It starts at the top for an empty cursor,
// and returns the cursor to store in the next timer's arguments, or nil at the table's end.
func Walk[M ~int](
	r store.Reader, table ranking.Table[M], cursor games.Args, visit func(row ranking.Row[M], place int),
) (next games.Args) {
	type visited struct {
		Place  int
		Member M
		Score  int
		At     int64
	}
	from := args.Decode[visited](cursor)
	var rows []ranking.Row[M]
	if from.Place == 0 {
		rows = table.Top(r, Batch)
	} else {
		rows = table.After(r, ranking.Row[M]{Member: from.Member, Score: from.Score, At: time.Unix(0, from.At)}, Batch)
	}
	for i, row := range rows {
		visit(row, from.Place+i+1)
	}
	if len(rows) < Batch {
		return nil
	}
	last := rows[Batch-1]
	return args.Encode(visited{from.Place + Batch, last.Member, last.Score, last.At.UnixNano()})
}
