package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
)

// A Setup is the terms that a player chose last. The zero setup is the first match's.
type Setup struct {
	Side   rules.Side `cbor:",omitempty"`
	Level  bots.Level `cbor:",omitempty"`
	Length int        `cbor:",omitempty"`
	Pace   Pace       `cbor:",omitempty"`
	// Map indexes the built-in maps, followed by the player's own.
	Map int `cbor:",omitempty"`
}

// BotLevel returns the chosen level, which at first is the easy one.
func (s Setup) BotLevel() bots.Level { return max(s.Level, bots.Easy) }

// Terms returns what a mode's match is played on.
func (s Setup) Terms(r games.Reader, how route.Mode) rules.Terms {
	terms := rules.Terms{Length: s.Length}
	if how == route.EndlessMode {
		terms = rules.Terms{Endless: true}
	}
	if own := s.Map - len(rules.Maps); own < 0 {
		terms.Map = s.Map
	} else {
		terms.Custom = MapsOf(r.Player()).Value(r).Board(own)
	}
	return terms
}

func chooseOption(w games.World, _ games.Command, a route.ChooseArgs) (games.Outcome, error) {
	p, how, field, value := ProfileOf(w.Player()).Value(w), a.Mode, a.Option, a.Value
	switch {
	case value < 0 || how < 0 || how >= route.Modes:
		return games.Outcome{}, games.ErrOutdated
	case field == route.SideOption && value < len(names.Sides):
		p.Setup.Side = rules.Side(value)
	case field == route.LevelOption && value < len(names.Levels):
		p.Setup.Level = bots.Level(value)
	case field == route.LengthOption && value < len(rules.Lengths):
		p.Setup.Length = value
	case field == route.PaceOption && value < len(Paces):
		p.Setup.Pace = Pace(value)
	case field == route.MapOption && value < len(rules.Maps)+len(MapsOf(w.Player()).Value(w).Codes):
		if ware, locked := p.Lacks(false, value); locked {
			return games.Outcome{}, refuseLocked(ware)
		}
		p.Setup.Map = value
	default:
		return games.Outcome{}, games.ErrOutdated
	}
	ProfileOf(w.Player()).Put(w, p)
	return route.SetupPlace.Show(how), nil
}
