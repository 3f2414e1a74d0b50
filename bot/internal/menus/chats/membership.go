package chats

import (
	"cmp"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/menus/tables"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// Visit implements menu.Communities. It writes once a day for a player.
func (m chats) Visit(w menu.World) error {
	s, today := m.in(w), games.DayOf(w.Now())
	rootID := s.meetRoot(m)
	if own, known := community.MemberOf(rootID, s.Player()).Get(s); known && own.Seen >= today {
		return nil
	}
	s.countVisit(rootID)
	s.PlanRoll(rootID, community.FirstRoll)
	id := s.CommunityID(rootID)
	if c := community.SharedOf(id).Value(s); c.Played < today {
		c.Played = today
		community.SharedOf(id).Put(s, c)
	}
	if roots := s.Join(rootID, community.Member{Player: s.Player(), Seen: today}); len(roots) > community.MaxCommunities {
		return s.leave(roots[0], s.Player())
	}
	return nil
}

// meetRoot returns the root of the chat, once it is stored and has a home.
func (s world) meetRoot(m chats) games.ChatID {
	group := people.GroupOf(s.Chat().ID).Value(s)
	rootID := cmp.Or(group.Server, s.Chat().ID)
	if group.Server != 0 {
		if old, was := community.RootOf(s.Chat().ID).Get(s); was {
			s.adopt(s.Chat().ID, old, rootID)
		}
	}
	switch r, found := community.RootOf(rootID).Get(s); {
	case !r.Welcomed && group.Server != 0 && group.Met == games.DayOf(s.Now()):
		m.Welcome(s.World.World) // a server does not always say that it has added the bot
	case !found:
		community.RootOf(rootID).Put(s, community.Root{Home: s.Chat(), Welcomed: true})
	case r.Homeless:
		s.settleHere(rootID, r)
	}
	return rootID
}

// Welcome implements menu.Communities.
func (m chats) Welcome(w menu.World) {
	rootID, _ := m.in(w).Here()
	if r := community.RootOf(rootID).Value(w); !r.Welcomed {
		r.Home, r.Welcomed = w.Chat(), true
		community.RootOf(rootID).Put(w, r)
		w.Post(w.Chat(), games.At("welcome"))
	}
}

func (s world) welcomeScreen() (screen games.Screen) {
	screen.Title = games.T("event.welcome.title")
	screen.Say(games.T("event.welcome.text"))
	begin := events.BeginSetup.Do(games.T("event.button.new"), events.ForCommunity)
	screen.Row(games.Go(games.T("bot.play"), games.Home()).Primary(), begin)
	return screen
}

func (s world) setHidden(hidden bool) error {
	_, id := s.Here()
	if id == 0 {
		return games.ErrOutdated
	}
	for _, rootID := range s.Roots(id) {
		if own, found := community.MemberOf(rootID, s.Player()).Get(s); found {
			own.Hidden = hidden
			community.MemberOf(rootID, s.Player()).Put(s, own)
		}
		s.ChangeBelonging(s.Player(), func(b *community.Belonging) { b.Hid = menu.Toggled(b.Hid, rootID, false) })
	}
	for _, e := range events.In(s.World).EventsIn(id) {
		if e.Siege != nil {
			events.In(s.World).RedrawSoon(e)
		}
	}
	return nil
}

// Answer implements menu.Communities.
func (m chats) Answer(w menu.World, rootID games.ChatID, presence menu.Presence) error {
	s, p := m.in(w), w.Player()
	own, found := community.MemberOf(rootID, p).Get(s)
	if !found {
		return nil
	}
	if presence == menu.Absent || presence == menu.Untold && own.Seen < games.DayOf(s.Now())-community.LapseDays {
		return s.leave(rootID, p)
	}
	own.Answered = s.Now()
	community.MemberOf(rootID, p).Put(s, own)
	return events.In(s.World).ChangeEventsOf(p, func(*events.Event) (bool, error) { return false, nil })
}

// leave ends a player's membership of a root, and every right that came from it.
func (s world) leave(rootID games.ChatID, p games.PlayerID) error {
	hid := community.MemberOf(rootID, p).Value(s).Hidden
	community.MemberOf(rootID, p).Delete(s)
	s.ChangeBelonging(p, func(b *community.Belonging) {
		b.Roots = menu.Toggled(b.Roots, rootID, false)
		b.Hid = menu.Toggled(b.Hid, rootID, hid)
		b.Hid = b.Hid[max(0, len(b.Hid)-community.MaxCommunities):]
	})
	if offered := offerOf(OfferedBy(p).Value(s)); offered.Value(s).Root == rootID {
		offered.Delete(s)
	}
	s.ChangeRoot(rootID, func(r *community.Root) {
		if r.Keeper == p {
			r.Keeper = games.Nobody
		}
	})
	s.CheckHolders(s.Roots(rootID)...)
	tables.In(s.World).CheckRecords(s.CommunityID(rootID), p)
	return events.In(s.World).ChangeEventsOf(p, func(e *events.Event) (bool, error) {
		if !events.In(s.World).Entered(e, p) || events.In(s.World).Belongs(e, p) {
			return false, nil
		}
		events.In(s.World).NotifyOf(e, p, games.T("event.notice.left").With("event", e.Title))
		return true, events.In(s.World).Withdraw(e, p)
	})
}
