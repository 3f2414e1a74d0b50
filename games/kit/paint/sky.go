package paint

import "gatehouse/games/kit/dice"

// Stars scatters a night sky, the same for the same seed.
func (c Canvas) Stars(seed dice.Dice) {
	size := c.Rect.Size()
	for range size.X * size.Y / 400 {
		c.Dot(seed.Below(size.X), seed.Below(size.Y), dice.Pick(&seed, []Ink{Grey, Grey, Grey, Blue, BrightBlue, White}))
	}
}
