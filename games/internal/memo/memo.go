// Package memo remembers the results of slow pure functions, such as a bot's run through a week's course.
package memo

import lru "github.com/hashicorp/golang-lru/v2"

// Of returns compute with its last size results remembered. It is safe for concurrent use, and panics unless size is positive.
func Of[K comparable, V any](size int, compute func(K) V) func(K) V {
	cache, err := lru.New[K, V](size)
	if err != nil {
		panic(err)
	}
	return func(key K) V {
		value, found := cache.Get(key)
		if !found {
			value = compute(key)
			cache.Add(key, value)
		}
		return value
	}
}
