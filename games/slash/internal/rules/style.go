package rules

// Style is the score of a run, which rewards variety.
type Style struct {
	Score int `cbor:"1,keyasint,omitempty"`
	// Flow grows with each fresh move, shrinks with a stale one, and is halved by a hit.
	Flow   int          `cbor:"2,keyasint,omitempty"`
	Recent [Memory]Move `cbor:"3,keyasint"`
}

// Rank returns what style points are multiplied by, from 1 to Ranks.
func (s *Style) Rank() int { return 1 + s.Flow/FlowPerRank }

// score pays for a move that dealt damage: half as much for each time that it was made of late.
func (f *Fight) score(move Move) {
	s, repeats := &f.Style, 0
	for _, recent := range s.Recent {
		if recent == move {
			repeats++
		}
	}
	copy(s.Recent[1:], s.Recent[:])
	s.Recent[0] = move
	points := f.Last.Damage + f.Last.Shock
	if combo, finishes := move.Finishes(); finishes {
		points += ComboPoints * len(Combos[combo].Inputs)
	}
	f.award(points >> repeats)
	if repeats == 0 {
		s.Flow = min(s.Flow+1, FlowPerRank*Ranks-1)
	} else {
		s.Flow = max(s.Flow-repeats, 0)
	}
}

func (f *Fight) award(points int) {
	points *= f.Style.Rank()
	f.Style.Score += points
	f.Last.Points += points
}
