// Package pace holds rate limits and waits.
package pace

import (
	"context"
	"math/rand/v2"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// maxKeys is far above the players or chats that are active within one limit's window.
const maxKeys = 20_000

// Limits is one rate limit for each key, in bounded memory.
type Limits struct {
	rate  rate.Limit
	burst int
	keys  *lru.Cache[string, *rate.Limiter]
}

// NewLimits allows each key perSecond events, and burst at once.
func NewLimits(perSecond float64, burst int) *Limits {
	return &Limits{rate.Limit(perSecond), burst, Recent[string, *rate.Limiter](maxKeys)}
}

// Of returns a key's limiter.
func (l *Limits) Of(key string) *rate.Limiter {
	if limiter, found := l.keys.Get(key); found {
		return limiter
	}
	limiter := rate.NewLimiter(l.rate, l.burst)
	if earlier, found, _ := l.keys.PeekOrAdd(key, limiter); found {
		return earlier
	}
	return limiter
}

// Recent returns a map that keeps only its most recently used keys.
func Recent[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, err := lru.New[K, V](size)
	if err != nil {
		panic(err) // only for a size below 1
	}
	return cache
}

// Sleep waits for d, and reports whether ctx is still alive.
func Sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		timer := time.NewTimer(d)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

// Backoff returns the wait after a number of failures in a row: it doubles
// from first up to most, plus up to a quarter so that retries spread.
func Backoff(failures int, first, most time.Duration) time.Duration {
	wait := min(first<<min(max(failures-1, 0), 16), most)
	return wait + rand.N(wait/4+1)
}
