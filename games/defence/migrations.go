package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/kit/quota"
)

// Migrations implements games.Migrator.
func (game) Migrations() []games.Migration {
	return []games.Migration{
		games.Migrate("count the week's rated meetings by account", profiles, moveMeetings),
		games.Migrate("count the rated matches that are under way among the week's meetings", matches, countOpenMeeting),
		games.Migrate("drop the moves of an unfinished turn that today's prices do not allow", matches, dropStaleDraft),
	}
}

// A profileWithMeetings listed the opponent of each rated match of one week.
type profileWithMeetings struct {
	Met  []games.PlayerID
	Week games.Week
}

func moveMeetings(w games.World, key string, old profileWithMeetings) error {
	if len(old.Met) == 0 {
		return nil
	}
	player, meetings := games.PlayerOf(key), map[games.PlayerID]int{}
	for _, other := range old.Met {
		meetings[other]++
		for _, account := range quota.Accounts(w, other) {
			count := duel.MeetingsIn(old.Week).With(account)
			count.Set(w, player, max(meetings[other], count.Used(w, player)))
		}
	}
	duel.ChangeProfile(w, player, func(*duel.Profile) {}) // which stores it without the list
	return nil
}

func countOpenMeeting(w games.World, _ string, m duel.Match) error {
	if m.Mode == route.RandomMode && !m.Ended() && m.Counted == 0 {
		m.CountMeeting(w)
		duel.RecordOf(m.ID).Put(w, m)
	}
	return nil
}

func dropStaleDraft(w games.World, _ string, m duel.Match) error {
	if _, err := m.Drafted(); err != nil {
		m.Draft = nil
		duel.RecordOf(m.ID).Put(w, m)
	}
	return nil
}
