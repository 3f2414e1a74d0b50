package bot_test

import (
	"time"

	"gatehouse/store"
)

// samplePeople are few, so that each gets far and the store stays small.
const samplePeople = 12

// lacksRareRecords reports whether a sample must go on, for a kind of record that seldom lasts.
func (s *simulation) lacksRareRecords() (lacks bool) {
	s.view(func(r store.Reader) {
		for _, prefix := range []string{"portal/lot/", "portal/watched/", "portal/guilds/", "portal/afield/", "defence/queue/", "topic/"} {
			lacks = lacks || len(r.Scan(store.Range{Prefix: prefix, Limit: 1})) == 0
		}
	})
	return lacks
}

// leaveOff ends a sample in the middle of things, with a link, a question, a broadcast and letters waiting.
func (s *simulation) leaveOff() {
	for _, p := range s.people {
		for _, data := range []string{"account-issue-o---", "profile-name-a---"} {
			s.deliver(s.pressOf(p, &message{}, data), false)
		}
	}
	for _, line := range []string{"en News", "ru Новости", "send"} {
		s.say(s.people[0], "", "admin", line)
	}
	for s.pass(time.Second); s.engine.FireNext(); {
		s.counts["last timers"]++
	}
	s.must(s.store.Update(s.Context(), func(tx store.Tx) error {
		for _, prefix := range []string{"witness/", "prizes"} {
			for _, counter := range tx.Counters(store.Range{Prefix: prefix}) {
				tx.Add(counter.Key, -counter.Total)
			}
		}
		return nil
	}))
	s.Log("the sample ends at", s.now.UTC())
}
