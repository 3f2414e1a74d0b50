// Package chats is the menu behind /event. It follows who joins and leaves a community and how its chats are linked,
// and passes that on to the events, the tables and sharing.
package chats

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/menus/sharing"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/bot/internal/menus/tables"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

type chats struct{ hosted community.Games }

var _ menu.Communities = chats{}

type world struct{ community.World }

func (m chats) in(w menu.World) world { return world{m.hosted.In(w)} }

// Menu returns the menu of communities for some games.
func Menu(hosted community.Games) menu.Menu {
	var rt community.Router
	events.Route(&rt)
	tables.Route(&rt)
	sharing.Route(&rt)
	for verb := range settings {
		args.Handle(&rt, verb, changeSetting)
	}
	args.Handle(&rt, SetHidden, func(w community.World, _ games.Command, off bool) (games.Outcome, error) {
		return games.Show("community"), world{w}.setHidden(!off)
	})
	args.Show(&rt, args.Place[int](""), func(w community.World, page int) games.Screen { return world{w}.listScreen(page) })
	args.Plain(&rt, "welcome", func(w community.World) games.Screen { return world{w}.welcomeScreen() })
	args.Plain(&rt, "community", func(w community.World) games.Screen { return world{w}.communityScreen() })
	args.Wake(&rt, community.RollCall, func(w community.World, root games.ChatID) error { w.CallRoll(root); return nil })

	m, c := hosted.Menu(games.Info{
		Name:      menu.EventMenu,
		Entries:   []games.Entry{{Command: "event", About: games.T("event.about"), Verb: events.TypedCode.Verb()}},
		Questions: events.Questions(),
		Schedule:  []games.Cron{{Spec: "5 0 * * SUN", Verb: tables.Digest.Verb()}},
	}, &rt), chats{hosted}
	m.Questions[EnterLink.Verb()], m.Questions[pickRole.Verb()] = games.T("event.ask.link"), games.T("event.ask.role")
	m.Communities, m.Hear, m.Recognize, m.Awards = c, c.hear, events.Recognize, awards
	m.Export, m.Forget, m.Exclude, m.Readmit = c.Export, c.Forget, c.Exclude, c.Readmit
	m.Records, m.Migrations, m.Repair = records(), menu.Migrations(tables.Migration()), c.Repair
	m.Managed = func(verb games.Verb) bool { return events.Managed(verb) || settings[args.PlainVerb(verb)] != nil }
	return m
}

// Doubts implements menu.Communities.
func (m chats) Doubts(w menu.World, c games.Command) []games.Chat {
	return events.In(m.hosted.In(w)).Doubts(c)
}

// Closed implements menu.Communities.
func (m chats) Closed(w menu.World, a games.Attempt) games.Text {
	return events.In(m.hosted.In(w)).Closed(a)
}

func (m chats) hear(w menu.World, heard games.Event) error {
	if heard.Player == games.Nobody {
		return nil
	}
	s := m.hosted.In(w)
	switch heard.Name {
	case games.ProgressEvent, games.FinishEvent:
		if !events.In(s).HearAttempt(heard) && heard.Name == games.FinishEvent {
			sharing.In(s).HearChallenge(heard)
		}
		return nil
	case games.MatchEvent:
		return events.In(s).HearMatch(heard)
	}
	for _, h := range s.Games {
		if heard.Name == h.Name+games.WeekScoreEvent {
			tables.In(s).HearScore(h, heard)
		}
		if news := h.Firsts[heard.Name]; news != nil {
			tables.In(s).HearFirst(heard, news(heard.Amount))
		}
		if heard.Name == h.Name+story.SparkEvent {
			return events.In(s).HearSparks(h, heard.Player, heard.Amount)
		}
	}
	return nil
}
