package raid

import (
	"errors"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const (
	// redrawEvery is how often the moves of five people redraw the others' screens. A private chat takes about one edit a second.
	redrawEvery = time.Second
	// redrawAfter lets taps that come together share one redraw. A second one would have to wait for its chat.
	redrawAfter = 200 * time.Millisecond
)

const redrawTimer args.Verb[games.Topic] = "redraw"

func registerParty(rt *args.Router) {
	args.Handle(rt, route.Scout, state.Act(sendScout))
	args.Handle(rt, route.RestScout, state.Act(restScout))
	args.Handle(rt, route.ScoutStep, state.Act(stepScout))
	args.Handle(rt, route.ScoutDeed, state.Act(doDeed))
	args.Handle(rt, route.Support, state.Act(support))
	args.Handle(rt, route.UseLure, state.Act(useLure))
	args.View(rt, route.ScoutHelp, scoutHelpScreen)
	args.Wake(rt, redrawTimer, func(w games.World, topic games.Topic) error {
		w.Refresh(topic)
		return nil
	})
}

func (e *Ongoing) guildRaid() route.GuildRaid {
	return route.GuildRaid{Size: e.Raid.Size, RaidID: e.ID}
}

// cardTopic is that of the cards in groups, and partyTopic that of the members' own screens.
func (e *Ongoing) cardTopic() games.Topic { return games.Topic(e.ID) }

func (e *Ongoing) partyTopic() games.Topic { return games.Topic(e.ID + 1) }

// redraw shows a change on the members' screens. Only news reaches the groups' cards too, which take few edits a minute.
func (e *Ongoing) redraw(w games.World, news bool) {
	if news {
		w.Refresh(e.cardTopic())
	}
	since := w.Now().Sub(e.Redrawn)
	if since < 0 && since >= -redrawEvery { // one is due; further ahead, the clock was set back
		return
	}
	wait := redrawAfter
	if since >= 0 {
		wait = max(wait, redrawEvery-since)
	}
	e.Redrawn = w.Now().Add(wait)
	w.Set(redrawTimer.Timer("redraw/"+games.Ordered(e.ID), e.partyTopic(), e.Redrawn))
}

// steered follows a move of the helm.
func (e *Ongoing) steered(w games.World, news bool) {
	p := e.Party
	told := p.Told
	p.Steered(e.Raid, party.Member(e.Helm), w.Now())
	e.Touched = w.Now()
	e.redraw(w, news || p.Told != told)
}

// Scouted returns the raid in which the player has moved a scout in the last party.Idle, if there is one.
func Scouted(r games.Reader) (route.Slot, bool) {
	id := state.SaveOf(r.Player()).Value(r).Guild
	for size := rules.Small; id != 0 && size < rules.SizeCount; size++ {
		if e, _ := Record(id.Owner(), size).Get(r); e.Party != nil {
			if s := e.Party.Scout(party.Member(r.Player())); s.OnMap() && r.Now().Sub(s.Touched) < party.Idle {
				return e.Slot(), true
			}
		}
	}
	return route.Slot{}, false
}

// ScoutButton returns the button that joins the guild's raid that was steered last, or leads back to it.
// There is none unless somebody else steers a raid.
func ScoutButton(r games.Reader, id state.GuildID) games.Button {
	var latest Ongoing
	for size := range rules.SizeCount {
		if e, out := Record(id.Owner(), size).Get(r); out && e.Helm != r.Player() && !e.Touched.Before(latest.Touched) {
			latest = e
		}
	}
	if latest.Raid == nil {
		return games.Button{}
	}
	return route.Scout.Do(games.T("portal.party.button.scout"), latest.guildRaid()).Primary()
}

func stepsLeftToday(r games.Reader) int {
	return max(0, party.DailySteps-state.ScoutSteps.Today(r).Used(r, r.Player()))
}

// assist makes the move of a member who does not steer. Its outcome is their screen of the raid, with what they did as the toast.
func assist(a *state.Action, in route.GuildRaid, play func(e *Ongoing, me party.Member) error) (games.Outcome, error) {
	e, err := guildRaid(a, in)
	if err != nil {
		return games.Outcome{}, err
	}
	at := route.Raid.At(e.Slot())
	if e.Helm == a.Player() {
		return games.Outcome{}, games.RefuseAt(at, games.T("portal.helm.steering"))
	}
	me, told := party.Member(a.Player()), e.Party.Told
	helped := e.Party.HasHelped(me)
	if err := play(e, me); err != nil {
		return games.Outcome{}, err
	}
	if !helped && e.Party.HasHelped(me) {
		state.Emit(a, a.Player(), "helped", 1)
	}
	outcome := games.Outcome{Place: at}
	if e.Party.Told != told {
		outcome.Toast = entryText(e.Raid, e.Party.Log[len(e.Party.Log)-1])
	}
	e.redraw(a, e.Party.Told != told)
	e.record().Put(a, *e)
	return outcome, nil
}

// needsOwnLevel keeps an account that was made for it from adding strength to a raid.
func needsOwnLevel(a *state.Action) error {
	if !a.Save().Cleared {
		return rules.Reason{Name: "party.untried"}
	}
	return nil
}

// sendScout leads to the raid even if no scout can go, since a member can still watch or support there.
func sendScout(a *state.Action, in route.GuildRaid) (games.Outcome, error) {
	outcome, err := assist(a, in, func(e *Ongoing, me party.Member) error {
		if err := needsOwnLevel(a); err != nil {
			return err
		}
		if stepsLeftToday(a) == 0 && !e.Party.Scout(me).OnMap() {
			return rules.Reason{Name: "party.today", N: party.DailySteps}
		}
		return e.Party.Join(e.Raid, me, a.Now())
	})
	if why := state.ReasonText(err); !why.IsZero() && !a.Chat().Group() {
		err = games.RefuseAt(route.Raid.At(route.Slot{Side: route.Hall, Size: in.Size}), why)
	}
	return outcome, err
}

func restScout(a *state.Action, in route.GuildRaid) (games.Outcome, error) {
	return assist(a, in, func(e *Ongoing, me party.Member) error {
		e.redraw(a, e.Party.Rest(me))
		return nil
	})
}

// stepScout refuses a step into a band's sight that its button did not warn of.
func stepScout(a *state.Action, in route.ScoutStepArgs) (games.Outcome, error) {
	return scouting(a, in.Raid, func(e *Ongoing, me party.Member) error {
		switch s := e.Party.Scout(me); {
		case in.Direction < dungeon.Left || in.Direction >= dungeon.Stay:
			return games.ErrOutdated
		case stepsLeftToday(a) == 0:
			return rules.Reason{Name: "party.today", N: party.DailySteps}
		case s.OnMap() && !in.Warned && s.Outlook(e.Raid, in.Direction) == dungeon.Exposed:
			return rules.Reason{Name: "party.watched"}
		}
		state.ScoutSteps.Today(a).Add(a, a.Player(), 1)
		return e.Party.Step(e.Raid, me, in.Direction, a.Now())
	})
}

func doDeed(a *state.Action, in route.DeedArgs) (games.Outcome, error) {
	return scouting(a, in.Raid, func(e *Ongoing, me party.Member) error { return e.Party.Do(e.Raid, me, in.Deed, a.Now()) })
}

// scouting is assist for the buttons of a scout's own screen. What is refused there has changed, so the refusal shows it anew.
func scouting(a *state.Action, in route.GuildRaid, play func(e *Ongoing, me party.Member) error) (games.Outcome, error) {
	outcome, err := assist(a, in, play)
	why := state.ReasonText(err)
	if refusal, refused := errors.AsType[*games.Refusal](err); refused {
		why = refusal.Why
	}
	if !why.IsZero() {
		err = games.RefuseAt(route.Raid.At(route.Slot{Side: route.Hall, Size: in.Size}), why)
	}
	return outcome, err
}

func support(a *state.Action, in route.SupportArgs) (games.Outcome, error) {
	outcome, err := assist(a, in.Raid, func(e *Ongoing, me party.Member) error {
		if err := needsOwnLevel(a); err != nil {
			return err
		}
		return e.Party.Give(e.Raid, me, in.Support, a.Now())
	})
	outcome.Stay = true
	return outcome, err
}

func useLure(a *state.Action, in route.LureArgs) (games.Outcome, error) {
	e, err := guildRaid(a, in.Raid)
	if err != nil {
		return games.Outcome{}, err
	}
	if e.Helm != a.Player() {
		return games.Outcome{}, games.RefuseAt(e.card(), games.T("portal.helm.lost"))
	}
	e.Raid.Begin(state.Today(a))
	if err := e.Party.UseLure(e.Raid, in.Band); err != nil {
		return games.Outcome{}, err
	}
	e.steered(a, true)
	e.record().Put(a, *e)
	return route.Raid.Show(e.Slot()), nil
}
