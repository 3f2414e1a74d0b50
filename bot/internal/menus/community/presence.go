package community

import (
	"fmt"
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
)

const (
	// LapseDays is how long after their last tap there somebody stays a member, where the platform will not say.
	LapseDays = 30
	// askEvery spaces the questions about a member who scores from elsewhere.
	askEvery = time.Hour
	// A day's roll call asks about rollSize members of a root.
	rollSize = 200
	// FirstRoll is the wait for a roll call after the tap that ends a quiet time.
	FirstRoll = time.Minute
)

// RollCall is the verb of the timer that calls CallRoll.
const RollCall args.Verb[games.ChatID] = "roll"

// RootChat returns a root as the engine names it.
func (s World) RootChat(id games.ChatID) games.Chat {
	return games.Chat{Platform: RootOf(id).Value(s).Home.Platform, ID: id}
}

// Ask has a platform asked about a member, unless it has been since a moment. It reports whether the answer is still to come.
func (s World) Ask(rootID games.ChatID, m Member, since time.Time, urgent bool) (awaited bool) {
	if !m.Answered.Before(since) {
		return false
	}
	if m.Asked.Before(since) {
		if !s.AskMember(s.RootChat(rootID), m.Player, urgent) {
			return false
		}
		m.Asked = s.Clock()
		MemberOf(rootID, m.Player).Put(s, m)
	}
	return true
}

// AskAbout asks whether a player who has scored is still in their other chats.
func (s World) AskAbout(p games.PlayerID) {
	here, _ := s.Here()
	for _, rootID := range BelongingOf(p).Value(s).Roots {
		if m, found := MemberOf(rootID, p).Get(s); found && (rootID != here || p != s.Player()) {
			s.Ask(rootID, m, s.Now().Add(-askEvery), false)
		}
	}
}

// PlanRoll sets a root's next roll call, unless one waits.
func (s World) PlanRoll(rootID games.ChatID, in time.Duration) {
	name := fmt.Sprint(RollCall, "/", rootID)
	if _, waits := s.Due(name); !waits {
		s.Set(RollCall.Timer(name, rootID, s.Clock().Add(in)))
	}
}

// CallRoll asks about the members of a root who were heard of longest ago. It comes again daily while somebody plays there.
func (s World) CallRoll(rootID games.ChatID) {
	yesterday := games.DayOf(s.Now()) - 1
	unheard := slices.DeleteFunc(s.MembersOfRoot(rootID), func(m Member) bool { return m.Seen >= yesterday })
	slices.SortStableFunc(unheard, func(a, b Member) int { return a.Asked.Compare(b.Asked) })
	for _, m := range unheard[:min(len(unheard), rollSize)] {
		s.Ask(rootID, m, s.Now().Add(-askEvery), false)
	}
	if s.Lively(s.CommunityID(rootID), IdleDays) {
		s.PlanRoll(rootID, 24*time.Hour)
	}
}
