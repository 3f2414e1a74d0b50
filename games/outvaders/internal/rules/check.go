package rules

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns why no moves could have led to this run, or nil.
func (r *Run) Check() error {
	if r.Phase < Charting || r.Phase > Lost || !r.Terms().Valid() || r.Credits < 0 || r.Scrap < 0 {
		return fmt.Errorf("phase %d on the terms %v, with %d credits and %d scrap", r.Phase, r.Terms(), r.Credits, r.Scrap)
	}
	chart := r.Chart()
	for jumps, beacon := range r.Route {
		if before := (Run{Route: r.Route[:jumps]}); !slices.Contains(before.Here(&chart).Links, beacon) {
			return fmt.Errorf("the route %v leaves the chart", r.Route)
		}
	}
	fighting := r.Phase == Briefing || r.Phase == Fighting
	switch {
	case r.Phase != Lost && len(r.Wing()) == 0, fighting && r.Battle.Over():
		return errors.New("a wing has no ships")
	case r.Phase == Fitting && len(r.Gifts) == 0:
		return errors.New("there is no gift to fit")
	}
	return errors.Join(r.Wing().check(), r.Battle.Wings[Theirs].check())
}

func (w Wing) check() error {
	if len(w) > MaxShips {
		return fmt.Errorf("a wing of %d ships", len(w))
	}
	for _, s := range w {
		if s.Kind < Interceptor || s.Kind > Hunter || s.Health < 1 || s.Missing() < 0 || s.Mods[0] != 0 && s.Mods[0] == s.Mods[1] ||
			slices.ContainsFunc(s.Mods[:], func(mod Item) bool { return mod != 0 && !mod.IsMod() }) {
			return fmt.Errorf("an impossible ship: kind %d, health %d, mods %d and %d", s.Kind, s.Health, int(s.Mods[0]), int(s.Mods[1]))
		}
	}
	return nil
}
