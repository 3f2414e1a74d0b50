package bot_test

import (
	"time"

	"gatehouse/games"
	"gatehouse/store"
)

// samplePeople are few, so that each gets far and the store stays small.
const samplePeople = 12

func (s *simulation) holds(prefix string) (found bool) {
	s.view(func(r store.Reader) { found = len(r.Scan(store.Range{Prefix: prefix, Limit: 1})) > 0 })
	return found
}

// reachMidWeek brings a sample to a Thursday on which a war is open and has been stormed, and an episode has sparks.
func (s *simulation) reachMidWeek() {
	const thursdayNoon = (4*24 + 12) * time.Hour
	switchOn := func() { // the simulation's owner changes settings at random
		for _, line := range []string{"set chronicle on", "confirm", "set wars on", "confirm"} {
			s.say(s.people[0], "", "admin", line)
		}
	}
	switchOn()
	s.raiseArmies()
	sunday := (games.WeekOf(s.now) + 1).Start(s.now.Location())
	for _, after := range []time.Duration{time.Hour, thursdayNoon} {
		s.pass(sunday.Add(after).Sub(s.now))
		s.work(true)
	}
	for _, p := range s.people {
		s.say(p, "", "story", "")
		s.press(p, "pick")
	}
	for i := range 100 * len(s.people) {
		s.visit(s.people[i%len(s.people)])
		s.pass(30 * time.Second)
		s.work(false)
	}
	switchOn()
	for i := range s.warfare.armies {
		war, open := s.warOf(&s.warfare.armies[i])
		if !open {
			s.Error("the sample has no open war: try another seed")
		}
		s.storm(s.warfare.armies[i].members[0], war, 300)
		s.storm(s.warfare.armies[i].members[1], war, 15)
	}
}

// leaveOff ends a sample in the middle of things, with the records that seldom last:
// a lot, a search for an opponent, a link, a question, a broadcast and letters.
func (s *simulation) leaveOff() {
	s.reachMidWeek()
	const tenPearlsForAHundred, randomOpponent = "portal-list-o----3-a-2s", "defence-start-o----2"
	for _, p := range s.people {
		s.say(s.people[0], "", "admin", "grant "+string(p.platform)+":"+p.ID+" 10 pearl a gift")
		presses := []string{tenPearlsForAHundred, "account-issue-o---", "profile-name-a---"}
		if !s.holds("defence/queue/") {
			presses = append([]string{randomOpponent}, presses...)
		}
		for _, data := range presses {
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
	prefixes := []string{
		"portal/lot/", "portal/watched/", "portal/guilds/", "portal/afield/",
		"defence/queue/", "topic/", "link/", "event/", "community/member/", "outbox/",
		"portal/war/", "story/page/", "setting/",
	}
	for _, prefix := range prefixes {
		if !s.holds(prefix) {
			s.Errorf("the sample has nothing under %s: try another seed", prefix)
		}
	}
	s.Log("the sample ends at", s.now.UTC())
}
