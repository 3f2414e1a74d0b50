// Package dice is a random generator that is part of a save: the same save
// and the same move give the same result, in every release.
package dice

// Dice is the whole state of a SplitMix64 generator. Any value is a good seed.
type Dice uint64

// Next returns 64 random bits.
func (d *Dice) Next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (d *Dice) Below(n int) int { return int(d.Next() % uint64(n)) }

// Between returns a number from low to high, both included.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }

// Chance reports true so many times in a hundred.
func (d *Dice) Chance(percent int) bool { return d.Below(100) < percent }

// Pick returns one of the items.
func Pick[T any](d *Dice, items []T) T { return items[d.Below(len(items))] }

// Shuffle puts the items in a random order.
func Shuffle[T any](d *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
