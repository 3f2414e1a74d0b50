package community

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
)

const (
	podiumSize = 3
	// siegePaid is how many share a siege's pot, by the wounds that they dealt.
	siegePaid = 10
	// patience is how long a result waits for the platforms to say that its winners are still members.
	patience = 2 * time.Minute
	// splitFrom is how many players make an event whose pot is split.
	splitFrom = 4
	// wonEvent is emitted for the winner of an event.
	wonEvent = menu.EventMenu + ".won"
)

// A placing is a place on a podium.
type placing struct {
	Player games.PlayerID
	Score  int           `cbor:",omitempty"`
	Prize  ledger.Amount `cbor:",omitempty"`
}

// shares returns the parts of a pot in per cent: the winner takes all of a small event's.
func shares(kind kind, players int) []int {
	switch {
	case players < splitFrom:
		return []int{100}
	case kind == cupKind:
		return []int{70, 30}
	}
	return []int{60, 30, 10}
}

// conclude ends play, and pays the winners once they are known to be members still. It is called again with each answer.
func (s world) conclude(e *event) error {
	if e.Closed.IsZero() {
		e.Closed, e.Ends = s.Now(), s.Clock().Add(patience)
	}
	var podium []placing
	var weights []int
	if e.Cup != nil {
		podium, weights = s.finalists(e), shares(cupKind, len(e.Cup.Seeds))
		if len(podium) == 0 {
			return s.callOff(e, games.T("event.why.nobody"))
		}
	} else {
		podium, weights = s.leaders(e)
		if len(podium) < kinds[e.Kind].fewest {
			return s.tooFew(e)
		}
		if podium[0].Score == 0 {
			e.Missed++
			return s.callOff(e, games.T("event.why.scoreless"))
		}
	}
	if s.Now().Before(e.Ends) && s.awaitsPodium(e, podium) {
		return nil
	}
	return s.finish(e, podium, weights)
}

// leaders returns the podium of an event's table, and the weights of its prizes. It drops the results that do not count.
func (s world) leaders(e *event) (podium []placing, weights []int) {
	for _, r := range e.standings().Top(s, kinds[raceKind].most) {
		if len(podium) == siegePaid {
			break
		}
		if !s.counts(e, r.Member) {
			e.standings().Remove(s, r.Member)
			continue
		}
		podium, weights = append(podium, placing{Player: r.Member, Score: r.Score}), append(weights, r.Score)
	}
	if e.Siege != nil {
		return podium, weights
	}
	return podium[:min(len(podium), podiumSize)], shares(e.Kind, len(podium))
}

func (s world) tooFew(e *event) error {
	e.Missed++
	return s.callOff(e, games.T("event.why.few").N("n", kinds[e.Kind].fewest))
}

// finish gives an event its result, and splits its pot by some weights. What does not divide goes to the winner.
func (s world) finish(e *event, podium []placing, weights []int) error {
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
	e.Phase = finished
	e.Podium = podium
	e.Missed = 0
	for i, p := range podium {
		if err := s.payOut(e, p.Player, p.Prize, games.T("event.reason.prize").With("event", e.Title)); err != nil {
			return err
		}
		ledger.NoteFlow(s, ledger.Flow{From: e.Host, To: p.Player, Value: p.Prize})
		text := games.T("event.notice.placed").With("event", e.Title).N("place", i+1)
		s.notify(e, p.Player, games.Join(" ", text, s.prizeText(p.Prize)))
	}
	s.rewardWinner(e, podium[0].Player)
	return s.close(e)
}

// callOff ends an event without a winner, and gives the pot back.
func (s world) callOff(e *event, why games.Text) error {
	if e.Cup != nil {
		if err := s.stopMatches(e); err != nil {
			return err
		}
	}
	e.Phase, e.Why = calledOff, why
	if err := s.payOut(e, e.Host, e.Pot, games.T("event.reason.back").With("event", e.Title)); err != nil {
		return err
	}
	return s.close(e)
}

func (s world) payOut(e *event, to games.PlayerID, amount ledger.Amount, reason games.Text) error {
	if amount == 0 {
		return nil
	}
	account := ledger.Of(to)
	if to == games.Nobody { // a host who has deleted their account
		account = ledger.Sink("erased")
	}
	return ledger.Transfer(s, s.Now(), e.escrow(), account, ledger.Goods{e.Good: amount}, reason)
}

func (s world) notify(e *event, p games.PlayerID, text games.Text) {
	s.Notify(p, games.Notice{Text: text, Label: games.T("event.button.open"), Place: e.card()})
}

// close does what follows any end. The cards tell a chat; those who play without one get a notice.
func (s world) close(e *event) error {
	e.Ends = cmp.Or(e.Closed, s.Now())
	news := games.T("event.notice.over").With("event", e.Title)
	if e.Phase == calledOff {
		news = games.T("event.notice.off").With("event", e.Title).With("why", e.Why)
	}
	told := []games.PlayerID{e.Host}
	if len(e.Chats) == 0 && e.Entrants <= kinds[raceKind].most || e.Phase == calledOff && e.Siege == nil {
		told = append(slices.DeleteFunc(s.entrants(e), func(p games.PlayerID) bool { return p == e.Host }), e.Host)
	}
	for _, p := range told {
		if !slices.ContainsFunc(e.Podium, func(placed placing) bool { return placed.Player == p }) {
			s.Notify(p, games.Notice{Text: news, Label: games.T("event.button.open"), Place: e.card(), Unhurried: true})
		}
	}
	s.listEvent(e, false)
	s.Refresh(sealTopic(e.ID))
	s.scheduleRepeat(e)
	s.Set(e.timer(purge, s.Now().Add(keptFor)))
	return ledger.Close(s, e.escrow())
}

func (s world) prizeText(prize ledger.Amount) games.Text {
	if prize == 0 {
		return games.Text{}
	}
	return games.T("event.card.prize").With("amount", s.money(prize))
}

// money words an amount of the good that pots are made of.
func (s world) money(amount ledger.Amount) games.Text {
	bank, _, found := firstGame[ledger.Bank](s.hosted)
	if !found {
		return games.Num(int(amount))
	}
	return bank.Amount(amount)
}
