package events

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
)

const (
	// siegePaid is how many share a siege's pot, by the wounds that they dealt.
	siegePaid = 10
	// patience is how long a result waits for the platforms to say that its winners are still members.
	patience = 2 * time.Minute
	// splitFrom is how many players make an event whose pot is split.
	splitFrom = 4
	// WonEvent is emitted for the winner of an event.
	WonEvent = menu.EventMenu + ".won"
	// EnteredEvent is emitted for a player who enters one.
	EnteredEvent = menu.EventMenu + ".entered"
)

// shares returns the parts of a pot in per cent: the winner takes all of a small event's.
func shares(kind Kind, players int) []int {
	switch {
	case players < splitFrom:
		return []int{100}
	case kind == CupKind:
		return []int{70, 30}
	}
	return []int{60, 30, 10}
}

// conclude ends play, and pays the winners once they are known to be members still. It is called again with each answer.
func (s World) conclude(e *Event) error {
	if e.Closed.IsZero() {
		e.Closed, e.Ends = s.Now(), s.Clock().Add(patience)
	}
	var podium []community.Placing
	var weights []int
	if e.Cup != nil {
		podium, weights = s.finalists(e), shares(CupKind, len(e.Cup.Seeds))
		if len(podium) == 0 {
			return s.callOff(e, games.T("event.why.nobody"))
		}
	} else {
		podium, weights = s.leaders(e)
		if len(podium) < Kinds[e.Kind].fewest {
			return s.tooFew(e)
		}
		if podium[0].Score == 0 {
			e.Missed++
			return s.callOff(e, games.T("event.why.scoreless"))
		}
		podium = slices.DeleteFunc(podium, func(p community.Placing) bool { return p.Score == 0 })
	}
	if s.Now().Before(e.Ends) && s.awaitsPodium(e, podium) {
		return nil
	}
	return s.finish(e, podium, weights)
}

// leaders returns the podium of an event's table, and the weights of its prizes. It drops the results that do not count.
func (s World) leaders(e *Event) (podium []community.Placing, weights []int) {
	for _, r := range e.Standings().Top(s, Kinds[RaceKind].most) {
		if len(podium) == siegePaid {
			break
		}
		if !s.counts(e, r.Member) {
			e.Standings().Remove(s, r.Member)
			continue
		}
		podium, weights = append(podium, community.Placing{Player: r.Member, Score: r.Score}), append(weights, r.Score)
	}
	if e.Siege != nil {
		return podium, weights
	}
	return podium[:min(len(podium), community.PodiumSize)], shares(e.Kind, len(podium))
}

func (s World) tooFew(e *Event) error {
	e.Missed++
	return s.callOff(e, games.T("event.why.few").N("n", Kinds[e.Kind].fewest))
}

// finish gives an event its result, and splits its pot by some weights. What does not divide goes to the winner.
func (s World) finish(e *Event, podium []community.Placing, weights []int) error {
	weights = weights[:min(len(weights), len(podium))]
	total, left := 0, e.Pot
	for _, weight := range weights {
		total += weight
	}
	for i, weight := range weights {
		podium[i].Prize = e.Pot * ledger.Amount(weight) / ledger.Amount(total)
		left -= podium[i].Prize
	}
	podium[0].Prize += left
	e.Phase = Finished
	e.Podium = podium
	e.Missed = 0
	for i, p := range podium {
		if err := s.payOut(e, p.Player, p.Prize, games.T("event.reason.prize").With("event", e.Title)); err != nil {
			return err
		}
		if !e.Tower {
			ledger.NoteFlow(s, ledger.Flow{From: e.Host, To: p.Player, Value: p.Prize})
		}
		text := games.T("event.notice.placed").With("event", e.Title).N("place", i+1)
		s.NotifyOf(e, p.Player, games.Join(" ", text, s.prizeText(p.Prize)))
	}
	s.rewardWinner(e, podium[0].Player)
	if e.Occasion.Prize != "" {
		owed := games.T("event.occasion.owed").With("name", games.Who(podium[0].Player)).With("prize", games.Typed(e.Occasion.Prize))
		s.NotifyOf(e, e.Host, owed)
	}
	return s.close(e)
}

// callOff ends an event without a winner, and gives the pot back.
func (s World) callOff(e *Event, why games.Text) error {
	if e.Cup != nil {
		if err := s.stopMatches(e); err != nil {
			return err
		}
	}
	if e.Phase == announced {
		s.Set(e.timer(remindAll, s.Now()))
	}
	e.Phase, e.Why = CalledOff, why
	if err := s.payOut(e, e.Host, e.Pot, games.T("event.reason.back").With("event", e.Title)); err != nil {
		return err
	}
	return s.close(e)
}

func (s World) payOut(e *Event, to games.PlayerID, amount ledger.Amount, reason games.Text) error {
	if amount == 0 {
		return nil
	}
	account := ledger.Of(to)
	if e.Tower && e.Phase == CalledOff {
		account = ledger.Sink(menu.EventMenu)
	} else if to == games.Nobody { // a host who has deleted their account
		account = ledger.Sink("erased")
	}
	return ledger.Transfer(s, s.Now(), e.Escrow(), account, ledger.Goods{e.Good: amount}, reason)
}

// NotifyOf sends a player a notice whose button opens an event.
func (s World) NotifyOf(e *Event, p games.PlayerID, text games.Text) {
	s.Notify(p, games.Notice{Text: text, Label: games.T("event.button.open"), Place: e.Card()})
}

// close does what follows any end. The cards tell a chat; those who play without one get a notice.
func (s World) close(e *Event) error {
	e.Ends = cmp.Or(e.Closed, s.Now())
	news := games.T("event.notice.over").With("event", e.Title)
	if e.Phase == CalledOff {
		news = games.T("event.notice.off").With("event", e.Title).With("why", e.Why)
	}
	told := []games.PlayerID{e.Host}
	if len(e.Chats) == 0 && e.Entrants <= Kinds[RaceKind].most || e.Phase == CalledOff && e.Siege == nil {
		told = append(slices.DeleteFunc(s.entrants(e), func(p games.PlayerID) bool { return p == e.Host }), e.Host)
	}
	for _, p := range told {
		if !slices.ContainsFunc(e.Podium, func(placed community.Placing) bool { return placed.Player == p }) {
			s.Notify(p, games.Notice{Text: news, Label: games.T("event.button.open"), Place: e.Card(), Unhurried: true})
		}
	}
	s.listEvent(e, false)
	s.Refresh(SealTopic(e.ID))
	s.scheduleRepeat(e)
	s.Set(e.timer(purge, s.Now().Add(keptFor)))
	return ledger.Close(s, e.Escrow())
}

func (s World) prizeText(prize ledger.Amount) games.Text {
	if prize == 0 {
		return games.Text{}
	}
	return games.T("event.card.prize").With("amount", s.money(prize))
}

// money words an amount of the good that pots are made of.
func (s World) money(amount ledger.Amount) games.Text {
	bank, _, found := community.FirstGame[ledger.Bank](s.Games)
	if !found {
		return games.Num(int(amount))
	}
	return bank.Amount(amount)
}
