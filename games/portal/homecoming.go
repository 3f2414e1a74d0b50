package portal

import (
	"slices"
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/ranking"
	"gatehouse/games/portal/internal/rules"
)

// A report is how an owner's last raid of a size ended.
type report struct {
	ID     int
	Kind   rules.Kind
	Ending rules.Ending
	// Level is where the squad ended, and Cleared how many levels it finished.
	Level, Cleared, Bands int
	Crystals, Pearls      int
	Iron                  int              `cbor:",omitempty"`
	Finds                 []rules.Good     `cbor:",omitempty"`
	Repaid                int              `cbor:",omitempty"`
	Badges                []int            `cbor:",omitempty"`
	Helm                  games.PlayerID   `cbor:",omitempty"`
	Helpers               []games.PlayerID `cbor:",omitempty"`
}

func (o owner) report(size rules.Size) games.Record[report] {
	return games.Record[report](o.key("report/" + strconv.Itoa(int(size))))
}

// bringHome ends a raid: the clones return, the haul is handed out and the crystals are handed in.
func bringHome(w games.World, e *expedition) error {
	r := e.Raid
	rep := report{
		ID: e.ID, Kind: r.Kind, Ending: r.Ending, Level: r.Level(), Cleared: r.Cleared, Bands: r.Bands,
		Crystals: r.Crystals, Pearls: r.Pearls, Iron: r.Iron, Finds: r.Finds, Helm: e.Helm, Helpers: e.Helpers,
	}
	e.record().Delete(w)
	h, haul := read(w, e.Owner), r.Haul()
	h.Return(r)
	p := games.PlayerID(e.Owner)
	_, hall := e.Owner.guild()
	switch {
	case hall:
		var err error
		if rep.Repaid, err = shareHaul(w, e); err != nil {
			return err
		}
		haul[rules.Pearl] = rep.Repaid
	case r.Kind == rules.Guided:
		amend(w, p, func(s *save) { s.Stage = choosing })
		if !w.As(name, p).Once("guide") {
			haul, rep.Pearls, rep.Iron = rules.Goods{}, 0, 0
		}
	case r.Cleared > 0 && !r.Borrowed():
		amend(w, p, func(s *save) { s.Cleared = true })
	}
	if !r.Borrowed() {
		e.contest().afield(e.Owner).Delete(w)
	}
	if r.Kind == rules.Ranked && r.Crystals > 0 {
		rep.Badges = handIn(w, e, h.Squads[r.Size].Crystals)
	}
	if e.Helm != games.Nobody {
		emit(w, e.Helm, "raid", r.Crystals)
	}
	e.Owner.report(e.slot().Size).Put(w, rep)
	h.Stock.Add(haul, 1)
	return h.store(w, games.T("portal.why.haul"))
}

// shareHaul keeps back the pearls that repay a guild's fare, and splits the rest among the sponsors.
func shareHaul(w games.World, e *expedition) (kept int, err error) {
	w.Refresh(games.Topic(e.ID))
	kept = e.Raid.Repayment()
	shares := present(w, e.Raid.Roster.Shares())
	if len(shares) == 0 {
		return e.Raid.Pearls, nil
	}
	for i, pearls := range split(e.Raid.Pearls-kept, shares) {
		to := owner(shares[i].Sponsor).account()
		if err := transfer(w, mint, to, rules.Of(rules.Pearl, pearls), games.T("portal.why.share")); err != nil {
			return 0, err
		}
	}
	return kept, nil
}

// present leaves out the shares of those who have deleted their accounts.
func present(r games.Reader, shares []rules.Share) []rules.Share {
	return slices.DeleteFunc(slices.Clone(shares), func(s rules.Share) bool {
		return r.Get(string(saveOf(games.PlayerID(s.Sponsor)))) == nil
	})
}

func split[N ~int](total N, shares []rules.Share) []N {
	weights := make([]int, len(shares))
	for i, share := range shares {
		weights[i] = share.Clones
	}
	return rules.Split(total, weights)
}

// handIn enters a squad's new total, and returns the Tower's squads that this raid has passed.
// It adds to shared counters and reads none.
func handIn(w games.World, e *expedition, total int) (passed []int) {
	c := e.contest()
	entered := c.entry(e.Owner).Value(w)
	if entered.Barred {
		return nil
	}
	c.table().Set(w, ranking.Row[owner]{Member: e.Owner, Score: total, At: w.Now()})
	if id, hall := e.Owner.guild(); hall {
		id.score(w, e.Week, e.Raid.Crystals)
	}
	for rival := range rules.RivalLevels {
		if score := rules.RivalCrystals(c.Size, rival); total > score && total-e.Raid.Crystals <= score {
			passed = append(passed, rival)
			for _, share := range entered.Shares {
				award(w, games.PlayerID(share.Sponsor), badge(c.Size, rival))
			}
		}
	}
	return passed
}

func badge(size rules.Size, rival int) uint16 { return 1 << (int(size)*len(rules.RivalLevels) + rival) }

func award(w games.World, p games.PlayerID, badge uint16) {
	amend(w, p, func(s *save) {
		if s.Badges&badge == 0 {
			s.Badges |= badge
			emit(w, p, "badge", 1)
		}
	})
}
