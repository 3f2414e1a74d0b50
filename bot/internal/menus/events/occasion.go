package events

import (
	"strings"
	"time"
	"unicode/utf8"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
	"gatehouse/store"
)

const (
	// maxAbout and maxPrize keep a card within a caption, in characters.
	maxName, maxAbout, maxPrize = 40, 200, 60
	// towerAllowance is what the Tower puts up for one host in a week.
	towerAllowance = 20_000
	remindBatch    = 100

	remindAll idVerb = "remind"

	// The verbs of an occasion carry the plan that they lead back to.
	nameIt, describeIt, promisePrize, titleWinner, timeIt args.Verb[Plan]   = "name", "about", "prize", "title", "when"
	pickTime                                              args.Verb[picked] = "at"
	clearOccasion                                         args.Verb[Plan]   = "clear"

	occasionPlace args.Place[Plan] = "occasion"
	timePlace     args.Place[Plan] = "when"
)

// An Occasion is what a host may add to an event, all of it optional.
type Occasion struct {
	// Prize is in words, and the host's to hand over. Title is what the winner is called.
	Name, About, Prize, Title string    `cbor:",omitempty"`
	Starts                    time.Time `cbor:",omitzero"`
}

// picked is a start that was chosen by a button, in Unix minutes, or 0 for at once.
type picked struct {
	Minute int
	Plan   Plan
}

// DraftOf is the record of the occasion that a player is setting up.
func DraftOf(p games.PlayerID) games.Record[Occasion] {
	return games.Record[Occasion](p.Key("occasion"))
}

// Questions returns those of the events' verbs.
func Questions() map[games.Verb]games.Text {
	all := map[games.Verb]games.Text{EnterCode.Verb(): games.T("event.ask.code")}
	for _, verb := range []args.Verb[Plan]{nameIt, describeIt, promisePrize, titleWinner, timeIt} {
		all[verb.Verb()] = games.T("event.occasion.ask." + string(verb))
	}
	return all
}

func routeOccasions(rt *community.Router) {
	text := func(verb args.Verb[Plan], most int, field func(*Occasion) *string) {
		draft(rt, verb, func(w community.World, o *Occasion, typed string) (err error) {
			*field(o), err = readLine(w, typed, most)
			return err
		})
	}
	text(nameIt, maxName, func(o *Occasion) *string { return &o.Name })
	text(describeIt, maxAbout, func(o *Occasion) *string { return &o.About })
	text(promisePrize, maxPrize, func(o *Occasion) *string { return &o.Prize })
	text(titleWinner, maxName, func(o *Occasion) *string { return &o.Title })
	draft(rt, timeIt, func(w community.World, o *Occasion, text string) (err error) {
		o.Starts, err = typed.Moment(text, w.Now(), w.Zone())
		return err
	})
	draft(rt, clearOccasion, func(_ community.World, o *Occasion, _ string) error { *o = Occasion{}; return nil })
	args.Handle(rt, pickTime, func(w community.World, _ games.Command, a picked) (games.Outcome, error) {
		o := DraftOf(w.Player()).Value(w)
		if o.Starts = time.Unix(int64(a.Minute)*60, 0); !o.Starts.After(w.Now()) || o.Starts.Sub(w.Now()) > 2*week {
			o.Starts = time.Time{}
		}
		DraftOf(w.Player()).Put(w, o)
		return occasionPlace.Show(a.Plan), nil
	})
	args.Show(rt, occasionPlace, occasionScreen)
	args.Show(rt, timePlace, timeScreen)
	wake(rt, remindAll, func(s World, e *Event) error { s.remind(e); return nil })
}

// draft adds a command that changes the player's occasion.
func draft(rt *community.Router, verb args.Verb[Plan], change func(community.World, *Occasion, string) error) {
	args.Handle(rt, verb, func(w community.World, c games.Command, p Plan) (games.Outcome, error) {
		o := DraftOf(w.Player()).Value(w)
		err := change(w, &o, c.Text)
		DraftOf(w.Player()).Put(w, o)
		return occasionPlace.Show(p), err
	})
}

// readLine reads a text for a card. A dash removes it.
func readLine(w community.World, text string, most int) (string, error) {
	line := strings.Join(strings.Fields(text), " ")
	switch {
	case strings.Trim(line, "-–—") == "":
		return "", nil
	case utf8.RuneCountInString(line) > most:
		return "", games.Refuse(games.T("bot.long").N("max", most))
	}
	return line, w.CheckText(line)
}

// worded reports whether the host has written anything for it.
func (o Occasion) worded() bool { return o.Name+o.About+o.Prize+o.Title != "" }

// lines returns what an occasion adds to a card, but for its name and start.
func (o Occasion) lines() (lines []games.Text) {
	if o.About != "" {
		lines = append(lines, games.Typed(o.About))
	}
	if o.Prize != "" {
		lines = append(lines, games.T("event.occasion.prize").With("prize", games.Typed(o.Prize)))
	}
	if o.Title != "" {
		lines = append(lines, games.T("event.occasion.honour").With("title", games.Typed(o.Title)))
	}
	return lines
}

// addDraft adds the whole of an occasion that is being set up.
func (o Occasion) addDraft(screen *games.Screen) {
	if o.Name != "" {
		screen.Say(games.Bold(games.Typed(o.Name)))
	}
	screen.Say(o.lines()...)
	if !o.Starts.IsZero() {
		screen.Say(startsLine(o.Starts))
	}
}

func startsLine(at time.Time) games.Text {
	return games.T("event.occasion.starts").With("at", games.Moment(at)).With("when", games.Countdown(at))
}

func occasionScreen(w community.World, p Plan) (screen games.Screen) {
	o := DraftOf(w.Player()).Value(w)
	screen.Title = games.T("event.occasion.title")
	o.addDraft(&screen)
	button := func(verb args.Verb[Plan], given string) games.Button {
		return verb.Ask(ui.Ticked(games.T("event.occasion.button."+string(verb)), given != ""), p)
	}
	screen.Row(button(nameIt, o.Name), button(describeIt, o.About))
	screen.Row(button(promisePrize, o.Prize), button(titleWinner, o.Title))
	screen.Row(games.Go(ui.Ticked(games.T("event.occasion.button.when"), !o.Starts.IsZero()), timePlace.At(p)))
	discard := clearOccasion.Do(games.T("staff.button.discard"), p).OffIf(o == Occasion{}, games.Text{})
	screen.Row(games.Go(games.T("event.occasion.button.done"), setupPlace.At(p)).Primary(), discard)
	return screen
}

func timeScreen(w community.World, p Plan) (screen games.Screen) {
	screen.Title = games.T("event.occasion.button.when")
	screen.Say(games.T("event.occasion.zone").With("time", games.Sym(w.Now().In(w.Zone()).Format("15:04 MST"))))
	buttons := []games.Button{pickTime.Do(games.T("event.occasion.time.now"), picked{Plan: p})}
	choices := [][2]string{{"hour", "in 1h"}, {"today", "today 19:00"}, {"tomorrow", "tomorrow 19:00"}, {"saturday", "sat 19:00"}}
	for _, choice := range choices {
		at, past := typed.Moment(choice[1], w.Now(), w.Zone())
		button := pickTime.Do(games.T("event.occasion.time."+choice[0]), picked{int(at.Unix() / 60), p})
		buttons = append(buttons, button.OffIf(past != nil, games.Text{}))
	}
	screen.Grid(2, append(buttons, timeIt.Ask(games.T("staff.button.when"), p))...)
	screen.Row(ui.Back(occasionPlace.At(p)))
	return screen
}

func (e *Event) reminders() string { return "reminder/" + games.Ordered(e.ID) + "/" }

func (e *Event) reminder(p games.PlayerID) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID](e.reminders() + games.Ordered(p))
}

// askReminder has the player told when an announced event begins.
func (s World) askReminder(e *Event) (games.Outcome, error) {
	if err := s.mayEnter(e, s.Player()); err != nil {
		return games.Outcome{}, err
	}
	e.reminder(s.Player()).Put(s, s.Player())
	return games.Outcome{Stay: true, Toast: games.T("event.occasion.noted")}, nil
}

// remind tells a batch of those who asked that an event has begun, or is off.
func (s World) remind(e *Event) {
	news := games.T("event.occasion.begun").With("event", e.Title)
	if e.Phase == CalledOff {
		news = games.T("event.notice.off").With("event", e.Title).With("why", e.Why)
	}
	batch := games.Scan[games.PlayerID](s, store.Range{Prefix: e.reminders(), Limit: remindBatch})
	for _, asked := range batch {
		s.NotifyOf(e, asked.Value, news)
		asked.Key.Delete(s)
	}
	if len(batch) == remindBatch {
		s.Set(e.timer(remindAll, s.Now()))
	}
}

// beginAnnounced begins an announced event, and posts its card again, since the first may be far up the chat by now.
func (s World) beginAnnounced(e *Event) {
	s.begin(e)
	for _, chat := range e.Chats {
		s.Repost(chat, e.Topic(), e.Card())
	}
	s.Set(e.timer(remindAll, s.Now()))
}

// towerLeft returns how much the Tower will still put up for the player this week. A host's event must be for everyone.
func (s World) towerLeft(everyone bool) ledger.Amount {
	switch {
	case s.Admin():
		return ledger.MaxAmount
	case s.HostsForAll() && everyone:
		return ledger.Amount(towerAllowance - s.towerQuota().Used(s, s.Player()))
	}
	return 0
}

func (s World) towerQuota() quota.Quota {
	return quota.Weekly(menu.EventMenu+"/tower", games.WeekOf(s.Now()))
}

// stake puts up an event's pot: the host's own, or the Tower's.
func (s World) stake(e *Event) error {
	bank, name, found := community.FirstGame[ledger.Bank](s.Games)
	if !found {
		return games.ErrOutdated
	}
	e.Good = bank.Goods()[0].Good
	reason := games.T("event.reason.pot").With("event", e.Title)
	if !e.Tower {
		return bank.Stake(s.As(name, s.Player()), e.Escrow(), e.Pot, reason)
	}
	if left := s.towerLeft(e.Everyone); e.Pot > left {
		return games.Refuse(games.T("event.occasion.allowance").With("amount", s.money(left)))
	}
	s.towerQuota().Add(s, s.Player(), int(e.Pot))
	menu.Audit(s, games.T("event.occasion.audit").With("event", e.Title).With("amount", s.money(e.Pot)))
	return ledger.Transfer(s, s.Now(), ledger.Mint(menu.EventMenu), e.Escrow(), ledger.Goods{e.Good: e.Pot}, reason)
}
