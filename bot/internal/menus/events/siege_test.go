package events

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/internal/menus/story"
)

// A week that starts at noon touches eight days, and its host can add one.
func TestOneMemberOfTenCannotFellTheWeakestFoe(t *testing.T) {
	days := 8 + int(siegeExtension/day)
	assert.Less(t, days*story.DailySparks*weakFactor, 10*healthEach*(100-toughness)/100)
}
