package eventsim

import (
	"errors"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/chats"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

// A simEvent is one event as the simulation plays it.
type simEvent struct {
	*simWorld
	id games.ContestID
	// group began it. partner, if any, is linked with that until they have parted, and has every third user.
	group, partner string
	parted         bool
	// users holds the host first. Those in away sign up and never come back.
	users []string
	away  map[string]bool
	// gone holds those who have left their chat or deleted their account, and excused others who have lost their entry with cause.
	gone, excused           map[string]bool
	banned, linked, entered map[string]bool
	// stated is the end that the card has promised, which only the host or an outage may put back.
	stated time.Time
	tally  *simTally
}

// A simTally counts what the events came to.
type simTally struct {
	played, finished     [len(events.Kinds)]int
	late, results, coins int
	matches              int
	mishaps              map[string]int
	// These count prizes for somebody who may not win, entries lost or refused without cause,
	// time not given back, and cards not moved.
	undeserved, wronged, shortened, cardless int
	// busiest is the most messages and edits that a group got in a minute, for each kind.
	busiest [len(events.Kinds)]int
}

// gather makes a group of so many members, and has the first start an event with the largest pot that they may.
func (w *simWorld) gather(offer, size int, linked bool, tally *simTally) *simEvent {
	se := &simEvent{simWorld: w, group: w.newID(), tally: tally}
	for _, set := range []*map[string]bool{&se.away, &se.gone, &se.excused, &se.banned, &se.linked, &se.entered} {
		*set = map[string]bool{}
	}
	if linked {
		se.linkChats()
	}
	for range size {
		user := w.newID()
		se.users = append(se.users, user)
		se.away[user] = w.chance(10)
		w.command(user, se.chatOf(user), chats.SetHidden.Do(label, true))
	}
	p := events.Plan{Audience: events.ForCommunity, Offer: offer}
	if bank, _, banked := community.FirstGame[ledger.Bank](w.hosted); banked {
		p.Pot = 2
		w.as(se.users[0], func(s community.World) error {
			pot := ledger.Goods{bank.Goods()[0].Good: events.Pots[p.Pot]}
			return ledger.Transfer(s, s.Now(), ledger.Mint(simGame), ledger.Of(s.Player()), pot, games.Text{})
		})
	}
	if reply := w.command(se.users[0], se.group, events.StartEvent.Do(label, p)); reply.Refused {
		w.fail(errors.New("an event was refused: " + reply.Toast))
		return se
	}
	host := w.player(se.users[0])
	w.read(func(r store.Reader) { se.id = community.BelongingOf(host).Value(r).Events[0] })
	w.pass(0)
	return se
}

// linkChats links the group with another, which holds their community.
func (se *simEvent) linkChats() {
	se.partner = se.newID()
	host := se.newID()
	se.command(host, se.partner, chats.IssueLink.Do(label))
	p, code := se.player(host), ""
	se.read(func(r store.Reader) { code = chats.OfferedBy(p).Value(r).String() })
	button := wire.Button{Game: menu.EventMenu, Kind: wire.Ask, Name: string(chats.EnterLink)}.String()
	reply := se.answer(host, se.group, button, code)
	if reply.Refused {
		se.fail(errors.New("a link was refused: " + reply.Toast))
	}
}

func (se *simEvent) chatOf(user string) string {
	if se.partner != "" && slices.Index(se.users, user)%3 == 2 {
		return se.partner
	}
	return se.group
}

// enter has a user tap the card, and counts a refusal that has no cause.
func (se *simEvent) enter(user string) {
	if se.gone[user] || se.banned[user] {
		return
	}
	inPlay, chat := se.event(se.id).Phase.Open(), se.chatOf(user)
	refused := se.command(user, chat, events.TakePart.Do(label, se.id)).Refused
	se.entered[user] = se.entered[user] || inPlay && !refused
	se.tally.wronged += boolToInt(refused && !se.excused[user] && (chat == se.group || !se.parted))
}

// restate reads the end that the card shows now.
func (se *simEvent) restate() {
	se.as(simClerk, func(s community.World) error {
		e := events.EventOf(se.id).Value(s)
		se.stated = e.Ends
		if e.Cup != nil && e.Phase.Open() {
			se.stated = events.In(s).LatestEnd(&e)
		}
		return nil
	})
}

// playRace has everybody who comes begin their attempt within a few minutes, and play some of it.
func (se *simEvent) playRace() {
	moves := max(8, min(60, 1500/len(se.users)))
	for _, user := range se.users {
		if se.away[user] {
			continue
		}
		se.enter(user)
		for i := 0; i < moves && !se.gone[user]; i++ {
			se.move(user)
			se.mishap(moves * max(3, len(se.users)/12))
		}
		se.pass(time.Second)
	}
}

// playCup has everybody sign up, and those who come answer each call and play.
func (se *simEvent) playCup() {
	for _, user := range se.users {
		se.enter(user)
		se.pass(time.Second)
		se.mishap(10)
	}
	// Some check in, and then go away.
	leaves := map[string]bool{}
	for e := se.event(se.id); e.Phase.Open() && se.fault == nil && !se.now.After(se.stated); e = se.event(se.id) {
		for _, user := range se.users {
			pair := e.Cup.PairOf(se.player(user))
			switch {
			case se.away[user], se.gone[user]:
			case e.Phase == events.CheckingIn:
				se.command(user, se.chatOf(user), events.TakePart.Do(label, se.id))
				leaves[user] = se.chance(8)
			case pair == nil || leaves[user]:
			case !pair.Live():
				se.command(user, se.chatOf(user), events.GetReady.Do(label, events.Readied{Event: se.id, Side: se.luck.IntN(2)}))
			default:
				se.command(user, "", events.TakePart.Do(label, se.id))
				for range 5 {
					se.move(user)
				}
			}
		}
		for range 5 {
			se.pass(events.RedrawGap)
		}
		se.mishap(25)
	}
}

// judge lets the stated time pass, and counts what is wrong with the event then.
func (se *simEvent) judge(winsBefore int) {
	if se.stated.After(se.now) {
		se.pass(se.stated.Sub(se.now))
	}
	e, t := se.event(se.id), se.tally
	t.played[e.Kind]++
	t.late += boolToInt(e.Phase.Open() || e.Ends.After(se.stated))
	t.finished[e.Kind] += boolToInt(e.Phase == events.Finished)
	won := boolToInt(e.Phase == events.Finished)
	t.results += boolToInt(se.wins-winsBefore != won || (e.Phase == events.Finished) != (len(e.Podium) > 0))
	if e.Cup != nil {
		for _, pair := range slices.Concat(e.Cup.Rounds...) {
			t.matches += pair.Wins[0] + pair.Wins[1]
		}
	}
	unpaid := e.Pot
	if e.Phase == events.CalledOff && e.Host == games.Nobody {
		unpaid = 0 // it goes with its host's account
	}
	for _, user := range se.users {
		p := se.player(user)
		se.read(func(r store.Reader) {
			for _, entry := range ledger.History(r, ledger.Of(p), store.MaxRange) {
				if entry.Reason.Value == "event.reason.prize" || entry.Reason.Value == "event.reason.back" {
					unpaid -= entry.Change[e.Good]
				}
			}
		})
	}
	se.read(func(r store.Reader) { t.coins += int(max(unpaid, -unpaid) + ledger.Balance(r, e.Escrow())[e.Good]) })
	se.judgePlayers(&e)
	posts := se.posts[se.group]
	for i, at := range posts {
		within, _ := slices.BinarySearchFunc(posts, at.Add(time.Minute), time.Time.Compare)
		t.busiest[e.Kind] = max(t.busiest[e.Kind], within-i)
	}
}

// judgePlayers counts who was paid and should not have been, and who is out without cause.
func (se *simEvent) judgePlayers(e *events.Event) {
	for _, user := range se.users {
		p, out := se.player(user), se.gone[user] || se.banned[user]
		placed := slices.ContainsFunc(e.Podium, func(placed community.Placing) bool { return placed.Player == p })
		se.tally.undeserved += boolToInt(placed && out)
		missedCheckIn := e.Cup != nil && se.away[user]
		if se.entered[user] && !out && !se.excused[user] && !missedCheckIn {
			se.read(func(r store.Reader) { se.tally.wronged += boolToInt(e.Entry(p).Value(r).Player != p) })
		}
	}
}

// playTroubledSiege has everybody play each day, while things change around them.
func (se *simEvent) playTroubledSiege() {
	for se.event(se.id).Phase.Open() && se.fault == nil && se.now.Before(se.stated) {
		for _, user := range se.users {
			if !se.gone[user] {
				se.as(user, func(s community.World) error { return se.session(s, 5) })
				se.pass(0)
			}
			se.mishap(len(se.users))
		}
		se.pass(day)
	}
}

// playEvent plays an event from its start to its end.
func (w *simWorld) playEvent(offer, size int, tally *simTally) {
	se, wins := w.gather(offer, size, w.chance(75), tally), w.wins
	if w.fault != nil {
		return
	}
	se.restate()
	switch w.event(se.id).Kind {
	case events.CupKind:
		se.playCup()
	case events.SiegeKind:
		se.playTroubledSiege()
	default:
		se.playRace()
	}
	se.judge(wins)
}
