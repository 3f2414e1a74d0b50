package rules

// A Happening is a kind of news.
type Happening int

// The happenings, and what the N of each is. They are stored, so their order stays.
const (
	Arrived     Happening = iota // the level
	Opened                       // pearls
	Dug                          // pearls
	FoundWeapon                  // the good
	FoundIron                    // iron
	LostElixir
	LostClone // its number
	Barred    // bands left
	Beaten    // the band
	BrokeOff  // rounds
	Promoted  // the squad's rank
	WornOut   // things
	Answered  // the order
	Exchanged // kills, with the health lost as M
	Drank     // elixirs
	Fell      // clones
	Scored    // crystals
	_
	_
	_

	Engaged     // the band, with the opening as M
	CaughtOut   // health
	Healed      // health
	Suffered    // the trick's effect
	Robbed      // elixirs
	Enraged     // the chief's region
	Joined      // the band
	Woke        // the band
	Noticed     // the band
	Trapped     // the band
	Alarmed     // nothing
	Scalded     // health
	Rang        // alarm
	FoundSecret // pearls
	FoundTool   // the tool
	UsedTool    // the tool, with the band that it drew off as M
	TookRelic   // the relic
	Chose       // the encounter, with the choice as M
	Revived     // clones
	Dodged      // nothing
)

// News is one thing that the last move brought.
type News struct {
	What Happening `cbor:"1,keyasint,omitempty"`
	N    int       `cbor:"2,keyasint,omitempty"`
	M    int       `cbor:"3,keyasint,omitempty"`
}

func (r *Raid) tell(what Happening, n int) { r.News = append(r.News, News{What: what, N: n}) }

// tellAny tells of a number, unless it is zero.
func (r *Raid) tellAny(what Happening, n int) {
	if n > 0 {
		r.tell(what, n)
	}
}
