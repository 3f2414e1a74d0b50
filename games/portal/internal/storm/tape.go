package storm

import (
	"maps"
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// A Move is one recorded tap: its verb, and its argument after the slot.
type Move struct {
	_    struct{} `cbor:",toarray"`
	Verb games.Verb
	Arg  int
}

type moveArgs struct {
	Slot route.Slot
	Arg  int
}

// Command returns the command that makes the move.
func (m Move) Command() games.Command {
	return games.Command{Verb: m.Verb, Args: args.Encode(moveArgs{route.StormSlot, m.Arg})}
}

// A Clash is a fight, a trap or a vent, with the health that it cost.
type Clash struct {
	Fight   bool            `cbor:"1,keyasint,omitempty"`
	Band    dungeon.Band    `cbor:"2,keyasint,omitempty"`
	Opening dungeon.Opening `cbor:"3,keyasint,omitempty"`
	// At is where the squad stood, in the fort as it was built.
	At   dungeon.Spot `cbor:"4,keyasint,omitempty"`
	Lost int          `cbor:"5,keyasint,omitempty"`
}

// A Tape is the record of a storm, from which it can be played again.
type Tape struct {
	// By is Nobody for the Tower's garrison, and once the attacker has deleted their account.
	By    games.PlayerID `cbor:",omitempty"`
	Began time.Time
	Plan  fort.Plan
	Known dungeon.Chart `cbor:",omitzero"`
	Dice  dice.Dice
	Look  rules.Look `cbor:",omitzero"`

	Moves   []Move       `cbor:",omitempty"`
	Clashes []Clash      `cbor:",omitempty"`
	Score   int          `cbor:",omitempty"`
	Ending  rules.Ending `cbor:",omitempty"`
}

// Start returns the storm before its first move.
func (t *Tape) Start() *rules.Raid {
	r := t.Plan.Storm(t.Dice, t.Known)
	r.Look = t.Look
	return r
}

// Play makes a move of the tape's storm, and records it. The last move that a storm has time for ends it.
func (t *Tape) Play(r *rules.Raid, c games.Command) (newScene bool, err error) {
	health, fighting := r.Reserve(), r.Fight != nil
	if newScene, err = raid.PlayInStorm(r, c); err != nil {
		return false, err
	}
	t.Moves = append(t.Moves, Move{Verb: c.Verb, Arg: args.Decode[moveArgs](c.Args).Arg})
	here := Clash{At: r.Floor().Unturned(r.At), Lost: health - r.Reserve()}
	if fighting {
		t.Clashes[len(t.Clashes)-1].Lost += here.Lost
		here.Lost = 0
	}
	if i := slices.IndexFunc(r.News, func(n rules.News) bool { return n.What == rules.Engaged }); i >= 0 {
		here.Fight, here.Band, here.Opening = true, dungeon.Band(r.News[i].N), dungeon.Opening(r.News[i].M)
	}
	if here.Fight || here.Lost > 0 {
		t.Clashes = append(t.Clashes, here)
	}
	if r.Ending == 0 && len(t.Moves) >= fort.MostMoves {
		r.Ending, newScene = rules.Recalled, true
	}
	t.Score, t.Ending = fort.Score(r), r.Ending
	return newScene, nil
}

// mostFrames keeps a replay's file small. A longer one leaves out some of its steps.
const mostFrames = 100

// How long a replay shows each kind of frame.
const (
	stepShown  = 280 * time.Millisecond
	fightShown = 800 * time.Millisecond
	endShown   = 3 * time.Second
)

// A moment is a frame of a replay before it is painted.
type moment struct {
	art.ReplayFrame
	// meets marks the start of a fight.
	meets bool
	shown time.Duration
}

// moments plays the tape again: a moment for each step, and for the start and the end of each fight. For a builder,
// they have neither fog nor hidden traps. If later rules refuse a move, the replay ends there.
func (t *Tape) moments(forBuilder bool) (all []moment) {
	r, again := t.Start(), Tape{}
	var path []dungeon.Spot
	lost, health := map[dungeon.Spot]int{}, r.Reserve()
	note := func(shown time.Duration) {
		if len(path) == 0 || path[len(path)-1] != r.At {
			path = append(path, r.At)
		}
		frame := art.ReplayFrame{Raid: r.Copy(), Path: slices.Clip(path), Lost: maps.Clone(lost)}
		if forBuilder {
			frame.Raid.Floor().Scout()
		}
		all = append(all, moment{frame, r.Fight != nil, shown})
	}
	note(fightShown)
	r.Stepped = func() { note(stepShown) }
	for _, move := range t.Moves {
		fight := r.Fight
		if _, err := again.Play(r, move.Command()); err != nil {
			break
		}
		if fight != nil && r.Fight != fight || r.Fight == nil && r.Reserve() != health {
			lost[r.At] += health - r.Reserve()
			health = r.Reserve()
		} else if r.Fight == fight {
			continue
		}
		note(fightShown)
	}
	r.Fight = nil
	note(endShown)
	return thinned(all)
}

// thinned leaves out every other step until few enough moments are left.
func thinned(all []moment) []moment {
	for before := 0; len(all) > mostFrames && len(all) != before; {
		before = len(all)
		steps := 0
		all = slices.DeleteFunc(all, func(m moment) bool {
			steps++
			return m.shown == stepShown && steps%2 == 0
		})
	}
	return all
}
