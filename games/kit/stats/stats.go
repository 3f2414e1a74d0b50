// Package stats sums up what the games' simulations count.
package stats

import "slices"

// Percent returns a part of a whole in percent. Of nothing it is 0.
func Percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// Median returns the middle value, or the higher of the two in the middle. Of no values it is 0.
func Median[N int | float64](values []N) float64 {
	if len(values) == 0 {
		return 0
	}
	return float64(slices.Sorted(slices.Values(values))[len(values)/2])
}
