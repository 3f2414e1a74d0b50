package community

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/store"
)

// A simEvent is one event as the simulation plays it.
type simEvent struct {
	*simWorld
	id    games.ContestID
	group string
	// users holds the host first. Those in away sign up and never come back.
	users []string
	away  map[string]bool
	// stated is the end that the card has promised, which only the host or an outage may put back.
	stated time.Time
	tally  *simTally
}

// A simTally counts what the events came to.
type simTally struct {
	played, finished                   [len(kinds)]int
	late, results, coins               int
	bans, deletions, restarts, matches int
	// busiest is the most messages and edits that a group got in a minute, for each kind.
	busiest [len(kinds)]int
}

// gather makes a group of so many members, and has the first start an event with the largest pot that they may.
func (w *simWorld) gather(offer, size int, tally *simTally) *simEvent {
	se := &simEvent{simWorld: w, group: w.newID(), away: map[string]bool{}, tally: tally}
	for range size {
		user := w.newID()
		se.users = append(se.users, user)
		se.away[user] = w.chance(10)
		w.command(user, se.group, setHidden, 1)
	}
	p := plan{audience: forCommunity, offer: offer}
	if bank, _, banked := firstGame[ledger.Bank](w.hosted); banked {
		p.pot = 2
		w.as(se.users[0], func(s world) error {
			return ledger.Transfer(s, s.Now(), ledger.Mint(simGame), ledger.Of(s.Player()), ledger.Goods{bank.Goods()[0].Good: pots[p.pot]}, games.Text{})
		})
	}
	if reply := w.command(se.users[0], se.group, startEvent, p.args()...); reply.Refused {
		w.fail(errors.New("an event was refused: " + reply.Toast))
		return se
	}
	host := w.player(se.users[0])
	w.read(func(r store.Reader) { se.id = belongingOf(host).Value(r).Events[0] })
	w.pass(0)
	return se
}

// restate reads the end that the card shows now.
func (se *simEvent) restate() {
	se.as("clerk", func(s world) error {
		e := eventOf(se.id).Value(s)
		se.stated = e.Ends
		if e.Cup != nil && e.Phase.open() {
			se.stated = s.latestEnd(&e)
		}
		return nil
	})
}

// mishap now and then bans a player, deletes an account, restarts the bot, or has the host step in.
func (se *simEvent) mishap(odds int) {
	user := se.users[se.luck.IntN(len(se.users))]
	switch se.luck.IntN(odds) {
	case 0:
		se.tally.bans++
		se.as(user, banForGood)
	case 1:
		se.tally.deletions++
		se.away[user] = true
		se.as(user, func(s world) error { return s.Erase(s.Player()) })
	case 2:
		se.tally.restarts++
		se.restart(time.Duration(se.luck.IntN(600)) * time.Second)
		se.pass(grace)
		se.restate()
	case 3:
		se.command("admin", se.group, removeEntry, int(se.id), int(se.player(user)))
	case 4:
		if se.chance(30) {
			se.command("admin", se.group, extendEvent, int(se.id))
			se.restate()
		}
	}
}

func banForGood(s world) error {
	player := people.Of(s.Player()).Value(s)
	player.Ban.Until = people.Forever
	people.Of(s.Player()).Put(s, player)
	for _, game := range s.Games() {
		if excluder, excludes := game.(games.Excluder); excludes {
			if err := excluder.Exclude(s.As(game.Info().Name, s.Player())); err != nil {
				return err
			}
		}
	}
	return nil
}

// playRace has everybody who comes begin their attempt within a few minutes, and play some of it.
func (se *simEvent) playRace() {
	moves := max(8, min(60, 1500/len(se.users)))
	for _, user := range se.users {
		if se.away[user] {
			continue
		}
		se.command(user, se.group, takePart, int(se.id))
		for range moves {
			se.move(user)
		}
		se.pass(time.Second)
		se.mishap(max(25, len(se.users)/2))
	}
}

// playCup has everybody sign up, and those who come answer each call and play.
func (se *simEvent) playCup() {
	for _, user := range se.users {
		se.command(user, se.group, takePart, int(se.id))
		se.pass(time.Second)
	}
	// Some check in, and then go away.
	leaves := map[string]bool{}
	for e := se.event(se.id); e.Phase.open() && se.fault == nil && !se.now.After(se.stated); e = se.event(se.id) {
		for _, user := range se.users {
			pair := e.Cup.PairOf(se.player(user))
			switch {
			case se.away[user]:
			case e.Phase == checkingIn:
				se.command(user, se.group, takePart, int(se.id))
				leaves[user] = se.chance(8)
			case pair == nil || leaves[user]:
			case !pair.Live():
				se.command(user, se.group, getReady, int(se.id), se.luck.IntN(2))
			default:
				se.command(user, "", takePart, int(se.id))
				for range 5 {
					se.move(user)
				}
			}
		}
		for range 5 {
			se.pass(redrawGap)
		}
		se.mishap(150)
	}
}

// judge lets the stated time pass, and counts what is wrong with the event then.
func (se *simEvent) judge(winsBefore int) {
	if se.stated.After(se.now) {
		se.pass(se.stated.Sub(se.now))
	}
	e, t := se.event(se.id), se.tally
	t.played[e.Kind]++
	t.late += boolToInt(e.Phase.open() || e.Ends.After(se.stated))
	t.finished[e.Kind] += boolToInt(e.Phase == finished)
	t.results += boolToInt(se.wins-winsBefore != boolToInt(e.Phase == finished) || (e.Phase == finished) != (len(e.Podium) > 0))
	if e.Cup != nil {
		for _, pair := range slices.Concat(e.Cup.Rounds...) {
			t.matches += pair.Wins[0] + pair.Wins[1]
		}
	}
	unpaid := e.Pot
	if e.Phase == calledOff && e.Host == games.Nobody {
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
	se.read(func(r store.Reader) { t.coins += int(max(unpaid, -unpaid) + ledger.Balance(r, e.escrow())[e.Good]) })
	posts := se.posts[se.group]
	for i, at := range posts {
		within, _ := slices.BinarySearchFunc(posts, at.Add(time.Minute), time.Time.Compare)
		t.busiest[e.Kind] = max(t.busiest[e.Kind], within-i)
	}
}

// playEvent plays a cup, a race or a rush from its start to its end.
func (w *simWorld) playEvent(offer, size int, tally *simTally) {
	se, wins := w.gather(offer, size, tally), w.wins
	if w.fault != nil {
		return
	}
	se.restate()
	if w.event(se.id).Cup != nil {
		se.playCup()
	} else {
		se.playRace()
	}
	se.judge(wins)
}

// playSiege has some of a group's members play on so many days, for so many minutes each, and reports whether the foe fell.
func (w *simWorld) playSiege(offer, size, players, days int, minutes func() int, tally *simTally) bool {
	se, wins := w.gather(offer, size, tally), w.wins
	if w.fault != nil {
		return false
	}
	calendar := 8 // a week that starts at noon touches eight days
	if days > calendar {
		se.command("admin", se.group, extendEvent, int(se.id))
		calendar = days
	}
	se.restate()
	var plans [][]int
	for range players {
		plans = append(plans, w.luck.Perm(calendar)[:days])
	}
	for today := range calendar {
		for i, plan := range plans {
			if slices.Contains(plan, today) {
				w.as(se.users[i], func(s world) error { return se.session(s, minutes()) })
			}
		}
		if today < calendar-1 {
			w.pass(day - time.Minute)
		}
	}
	se.judge(wins)
	return w.event(se.id).Phase == finished
}

// session stands for some minutes of play in one game, as a rule the one that the card names. It deals what games.Activity promises.
func (se *simEvent) session(s world, minutes int) error {
	const woundsAMinute = 6
	e := eventOf(se.id).Value(s)
	h := s.hosted[se.luck.IntN(len(s.hosted))]
	if se.chance(50) || len(h.Blows) == 0 {
		h = s.weakness(&e)
	}
	if err := s.hearBlow(h, s.Player(), minutes*woundsAMinute); err != nil {
		return fmt.Errorf("a siege's session: %w", err)
	}
	return nil
}
