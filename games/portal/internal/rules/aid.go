package rules

import "slices"

// An Aid is what a guild's member can do for a raid that another steers.
type Aid int

// The aids.
const (
	Scout Aid = iota
	SendElixir
	Raise
	AidCount
)

// Help gives the squad an aid, and names the helper in its news.
func (r *Raid) Help(aid Aid, helper Sponsor) error {
	switch aid {
	case Scout:
		f := r.Floor()
		if f.Scouted {
			return Reason{Name: "scouted"}
		}
		f.Scout()
	case SendElixir:
		i := slices.IndexFunc(r.Roster, func(c Clone) bool { return c.Elixirs < min(RigElixirs, c.Rig) })
		if i < 0 {
			return Reason{Name: "rigs"}
		}
		r.Roster[i].Elixirs++
	case Raise:
		if r.Roster.raise(1) == 0 {
			return Reason{Name: "standing"}
		}
	default:
		return ErrNotNow
	}
	// The latest helper stands for all: the news must fit a screen however many help between two moves.
	r.News = slices.DeleteFunc(r.News, func(n News) bool { return n.What >= Scouted && n.What <= Raised })
	r.tell(Scouted+Happening(aid), int(helper))
	return nil
}

// Repayment returns the pearls of the haul that repay the raid's fare to a guild's chest.
func (r *Raid) Repayment() int {
	fare, each := Fare.Worth()*Coins(r.Fares), Pearl.Face(1)
	return min(r.Pearls, int((fare+each-1)/each))
}
