package rig

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// pressNamed presses the last button with a verb or place.
func (u *User) pressNamed(ctx context.Context, name string) error {
	for _, key := range slices.Backward(u.Screen().Keys()) {
		if key.field(1) == name {
			return u.Press(ctx, key)
		}
	}
	return fmt.Errorf("no button leads to %s on:\n%v", name, u.Screen())
}

// Enlist takes a player who sees the first screen of Portal into a ranked raid, by the shortest way.
// For any other it does nothing.
func (u *User) Enlist(ctx context.Context) error {
	if keys := u.Screen().Keys(); len(keys) == 0 || keys[0].field(1) != "guide" {
		return nil
	}
	for _, name := range []string{"guide", "leave", "leave", "choose", "squad", "depart"} {
		if err := u.pressNamed(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

// Hunt makes a raid's move that heads for a win over a band: the first order of a fight, or else the last go-to.
// It reports whether there was one.
func (u *User) Hunt(ctx context.Context) (bool, error) {
	keys := u.Screen().Keys()
	if i := slices.IndexFunc(keys, func(k Key) bool {
		return k.field(1) == "order" || k.field(1) == "step" && strings.Contains(k.Label, "⚔")
	}); i >= 0 {
		return true, u.Press(ctx, keys[i])
	}
	if !slices.ContainsFunc(keys, func(k Key) bool { return k.field(1) == "goto" }) {
		return false, nil
	}
	return true, u.pressNamed(ctx, "goto")
}
