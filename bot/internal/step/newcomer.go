package step

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// countReturn counts a player's first tap of a day towards each age that they have reached since they last came.
func (s *tapStep) countReturn(player people.Player, today games.Day) {
	if player.Start == nil {
		return
	}
	for _, age := range menu.ReturnAges {
		if due := player.Start.Day + games.Day(age); player.Seen < due && due <= today {
			s.Add(menu.Counter(player.Start.Day, menu.CameBack(age)), 1)
		}
	}
}

// countScreen counts a newcomer's first screens, and where they stand.
func (s *tapStep) countScreen() {
	if s.profile.Start == nil || s.profile.Start.Screens >= menu.FirstScreens || s.show.Game == "" || s.repeated || s.refused {
		return
	}
	// The tap may have changed the profile, or erased it.
	player := people.Of(s.player).Value(s.Tx)
	start := player.Start
	if start == nil || start.Screens >= menu.FirstScreens {
		return
	}
	if start.Last != "" {
		s.Add(menu.Stopped(start.Day, start.Last), -1)
	}
	start.Screens++
	start.Last = ""
	if start.Screens < menu.FirstScreens {
		start.Last = s.show.Game + "/" + s.show.Name
		s.Add(menu.Stopped(start.Day, start.Last), 1)
	}
	s.Add(menu.Counter(start.Day, menu.Reached(start.Screens)), 1)
	people.Of(s.player).Put(s.Tx, player)
}
