package rules

// The tide sets each wave's might, so that sides of about equal skill come to a near miss. It looks only at what happened on the board.
const (
	// TideReserve is the health that the base has left for the last wave, if the match keeps to its course.
	TideReserve = 8
	// TidePercent is how far the tide can take a wave above its usual might. The same factor bounds it below,
	// and a side that is better by more than that wins.
	TidePercent = 60
	// TideWidening is what each wave adds to TidePercent, in tenths.
	TideWidening = 15
	// coursePercent of the usual might is added for each point that the base is ahead of its course, or taken off if it is behind.
	coursePercent = 3
	// FinalPercent is how much tougher the last wave is.
	FinalPercent = 17
)

// usualMight returns a wave's might without the tide.
func (t Terms) usualMight(wave int) int {
	growth, first := customGrowth, t.Board().firstMight()
	if t.Custom == nil {
		growth = Maps[t.Map].Growth
	}
	return first + first*growth[t.Length]*(wave-1)/1000
}

// tidalMight returns the coming wave's might: halfway between where the last one's leads, and what would keep the base on its course.
func (s *State) tidalMight() int {
	usual, before := s.usualMight(s.Wave), s.usualMight(s.Wave-1)
	carried := s.Last.Might * usual / before
	if s.Wave == 2 { // the first wave may have had a might of its own
		carried = usual
	}
	reach := 100 + TidePercent + TideWidening*s.Wave/10
	least, most := usual*100/reach, usual*reach/100
	left := s.Waves() - s.Wave // the waves from this one on, without the last
	if left == 0 {
		might := min(max((carried+s.mightToTake(s.Base, least, most))/2, least), most)
		return might + might*FinalPercent/100
	}
	share := (max(1, s.Base-TideReserve) + left - 1) / left
	ahead := s.Base - TideReserve - (s.FullBase()-TideReserve)*left/(s.Waves()-1)
	wanted := s.mightToTake(share, least, most) + usual*ahead*coursePercent/100
	return min(max((carried+wanted)/2, least), most)
}

// mightToTake returns about the might at which the last wave would have taken so much of the base. It searches a little beyond the tide's bounds.
func (s *State) mightToTake(breach, least, most int) int {
	const halvings = 5
	trial, low, high := *s.Last, least*3/4, most*9/8
	for range halvings {
		trial.Might = (low + high) / 2
		if r := trial.Run(s.Board(), nil); r.Breach >= breach {
			high = trial.Might
		} else {
			low = trial.Might
		}
	}
	return (low + high) / 2
}
