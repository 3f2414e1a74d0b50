package portal

import (
	"slices"
	"strconv"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/rules"
)

// borrowed is the place among the sizes of a raid with the Tower's clones.
const borrowed = rules.SizeCount

// guideMaps makes the guided level, which has a chest and a band in sight of its entry.
var guideMaps = rules.Atlas{Seed: 85}

// A slot is where a player finds a raid.
type slot struct {
	Side side       `cbor:",omitempty"`
	Size rules.Size `cbor:",omitempty"`
}

func slotOf(args games.Args) slot { return slot{side(args.At(0)), rules.Size(args.At(1))} }

func (s slot) at(place string, args ...int) games.Place {
	return s.Side.at(place, append([]int{int(s.Size)}, args...)...)
}

func (s slot) do(label games.Text, verb games.Verb, args ...int) games.Button {
	return s.Side.do(label, verb, append([]int{int(s.Size)}, args...)...)
}

// owner returns whose raid the slot is for the player. Only a hall's needs their save.
func (s slot) owner(r games.Reader) (owner, bool) {
	if s.Side == hallSide {
		return s.Side.owner(r.Player(), saveOf(r.Player()).Value(r))
	}
	return s.Side.owner(r.Player(), save{})
}

func (s slot) find(r games.Reader) (*expedition, bool) {
	o, found := s.owner(r)
	if !found {
		return nil, false
	}
	e, found := o.raid(s.Size).Get(r)
	return &e, found
}

// An expedition is a raid under way. A move reads and writes this record and no other of the game's.
type expedition struct {
	Raid   *rules.Raid
	ID     int
	Owner  owner
	Season rules.Season `cbor:",omitempty"`
	Week   games.Week   `cbor:",omitempty"`
	// Helm is who steers, and Touched when they last did in a guild's raid.
	Helm    games.PlayerID
	Touched time.Time        `cbor:",omitzero"`
	Helpers []games.PlayerID `cbor:",omitempty"`
}

func (o owner) raid(size rules.Size) games.Record[expedition] {
	return games.Record[expedition](o.key("raid/" + strconv.Itoa(int(size))))
}

func (e *expedition) slot() slot {
	s := slot{Size: e.Raid.Size}
	if e.Raid.Borrowed() {
		s.Size = borrowed
	}
	if _, hall := e.Owner.guild(); hall {
		s.Side = hallSide
	}
	return s
}

func (e *expedition) record() games.Record[expedition] { return e.Owner.raid(e.slot().Size) }

func (e *expedition) contest() contest { return contest{e.Raid.Size, e.Season} }

func (e *expedition) card() games.Place {
	return games.At("card", int(e.Owner), int(e.Raid.Size), e.ID)
}

func (a *action) launch(e *expedition) games.Outcome {
	e.ID, e.Helm = a.NewID(), a.Player()
	e.record().Put(a, *e)
	a.save.Last = e.slot()
	emit(a, a.Player(), "started", 1)
	return games.Outcome{Place: e.slot().at("raid")}
}

func (a *action) lend(kind rules.Kind, maps rules.Atlas) (games.Outcome, error) {
	if _, out := (slot{Size: borrowed}).find(a); out {
		return games.Outcome{}, games.ErrOutdated
	}
	return a.launch(&expedition{Raid: rules.Lend(kind, maps, dice.Dice(a.Seed()), today(a)), Owner: owner(a.Player())}), nil
}

func startGuide(a *action) (games.Outcome, error) {
	if a.save.Stage != arriving {
		return games.Outcome{}, games.ErrOutdated
	}
	return a.lend(rules.Guided, guideMaps)
}

func chooseRoad(a *action) (games.Outcome, error) {
	if a.save.Stage != choosing {
		return games.Outcome{}, games.ErrOutdated
	}
	a.save.Stage = settled
	outcome := games.Outcome{Place: ownSide.at("home"), Toast: games.T("portal.choice.had")}
	if !a.Once("start") {
		return outcome, nil
	}
	h := a.own()
	if h.Endow(a.Args.At(0) == 1); h.Tier == rules.Estate {
		emit(a, a.Player(), "holding", int(h.Tier))
	}
	outcome.Toast = games.T("portal.choice.given")
	return outcome, h.store(a, games.T("portal.why.gift"))
}

func borrowRaid(a *action) (games.Outcome, error) {
	h := a.own()
	if a.save.Stage != settled || !h.Ruined() || h.Today.Borrowed {
		return games.Outcome{}, games.RefuseAt(ownSide.at("home"), games.T("portal.refuse.loan"))
	}
	h.Today.Borrowed = true
	if err := h.store(a, games.Text{}); err != nil {
		return games.Outcome{}, err
	}
	return a.lend(rules.Lent, rules.Atlas{Seed: dice.Dice(a.Seed())})
}

func startRaid(a *action) (outcome games.Outcome, err error) {
	h, err := a.sided(member)
	if err != nil {
		return outcome, err
	}
	trip := rules.Trip{Size: rules.Size(a.Args.At(1)), Forage: a.Args.At(2), Lean: a.Args.At(3) == 1}
	again := h.side.at("squad", int(trip.Size), trip.Forage)
	if err := h.ready(trip); !reasonOf(err).IsZero() {
		return outcome, games.RefuseAt(again, reasonOf(err))
	} else if err != nil {
		return outcome, err
	}
	t := current(a, trip.Size)
	if !a.Now().Before(t.Closes) {
		return outcome, games.Refuse(games.T("portal.refuse.counting"))
	}
	_, need := h.Prepare(trip)
	if err := a.agreed(h, need, a.Args.At(4), again); err != nil {
		return outcome, err
	}
	e := &expedition{Owner: h.owner, Season: t.Season, Week: games.WeekOf(a.Now())}
	c, first := contest{trip.Size, t.Season}, !h.Squads[trip.Size].Locked
	if e.Raid, err = h.Depart(trip, c.maps(a, h.owner), dice.Dice(a.Seed())); err != nil {
		return outcome, err
	}
	if first {
		c.enter(a, h.owner, e.Raid.Roster)
	}
	c.afield(h.owner).Put(a, h.owner)
	if err := transfer(a, mint, c.fund(), coins(rules.FundShare(trip.Size, e.Raid.Fares)), games.Text{}); err != nil {
		return outcome, err
	}
	if h.guild != nil {
		e.Touched = a.Now()
	}
	if outcome = a.launch(e); h.guild != nil {
		for _, chat := range h.guild.Chats {
			a.Post(chat, e.card())
		}
		if a.Chat().Group() {
			outcome.Toast = games.T("portal.helm.private")
		}
	}
	return outcome, h.store(a, h.by(a, games.T("portal.why.fare")))
}

// by names the member in a reason, for the log of a guild's chest.
func (h *holder) by(r games.Reader, why games.Text) games.Text {
	if h.guild == nil {
		return why
	}
	return games.Join(": ", games.Who(r.Player()), why)
}

// move makes one move of a raid.
func move(w games.World, c games.Command) (outcome games.Outcome, err error) {
	at := slotOf(c.Args)
	e, found := at.find(w)
	if !found {
		return outcome, games.ErrOutdated
	}
	if e.Helm != w.Player() {
		return outcome, games.RefuseAt(e.card(), games.T("portal.helm.lost"))
	}
	r := e.Raid
	level, cleared, news := r.Level(), r.Cleared, 0
	r.Begin(today(w))
	if err := play(r, c.Verb, c.Args.At(2)); err != nil {
		return outcome, err
	}
	for _, n := range r.News {
		switch n.What {
		case rules.Beaten:
			emit(w, w.Player(), "band", 1)
		case rules.Opened:
			emit(w, w.Player(), "chest", 1)
		default:
			continue
		}
		news++
	}
	if r.Cleared > cleared {
		emit(w, w.Player(), "level", min(level+1, rules.Levels))
	}
	// Arrows that were tapped ahead must not run on into a fight or another level.
	outcome = games.Outcome{Place: at.at("raid"), NewScene: !r.Walking() || r.Cleared > cleared}
	if r.Ending != 0 {
		return outcome, bringHome(w, e)
	}
	if at.Side == hallSide {
		// A group takes few edits a minute, so its card shows deeds and not steps.
		if e.Touched = w.Now(); news > 0 || r.Cleared > cleared {
			w.Refresh(games.Topic(e.ID))
		}
	}
	e.record().Put(w, *e)
	return outcome, nil
}

func play(r *rules.Raid, verb games.Verb, arg int) error {
	switch verb {
	case step:
		return r.Step(rules.Direction(arg))
	case run:
		return r.Run(rules.Direction(arg))
	case goTo:
		return r.GoTo(rules.Spot(arg))
	case decide:
		return r.Decide(arg == 1)
	case order:
		return r.Command(rules.Order(arg))
	case settle:
		return r.Settle()
	}
	return r.Leave()
}

// recall brings an owner's raid of a size home, if one is under way.
func recall(w games.World, o owner, size rules.Size) error {
	e, out := o.raid(size).Get(w)
	if !out {
		return nil
	}
	e.Raid.Ending, e.Raid.News = rules.Recalled, nil
	return bringHome(w, &e)
}

func recallAll(w games.World, o owner) error {
	for size := range borrowed + 1 {
		if err := recall(w, o, size); err != nil {
			return err
		}
	}
	return nil
}

func (e *expedition) thank(p games.PlayerID) {
	if !slices.Contains(e.Helpers, p) && len(e.Helpers) < rules.MaxMembers {
		e.Helpers = append(e.Helpers, p)
	}
}
