package hosting

import (
	"context"

	"gatehouse/bot"
	"gatehouse/games"
)

// ChecksMembers reports whether a platform can be asked who is in a group.
func (h *Host) ChecksMembers(platform games.Platform) bool {
	_, checks := h.Adapter(platform).(bot.MemberChecker)
	return checks
}

// CheckMember asks a platform, unless the player has no account on it.
func (h *Host) CheckMember(ctx context.Context, platform games.Platform, q bot.MemberQuestion) (bot.Presence, error) {
	checker, checks := h.Adapter(platform).(bot.MemberChecker)
	switch {
	case !checks:
		return bot.Untold, nil
	case q.User == "":
		return bot.Absent, nil
	}
	return checker.CheckMember(ctx, q)
}
