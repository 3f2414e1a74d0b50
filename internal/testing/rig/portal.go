package rig

import (
	"context"
	"fmt"
	"slices"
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

// Enlist takes a player who sees the first screen of Portal into a ranked raid, by the shortest way. For any other it does nothing.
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
