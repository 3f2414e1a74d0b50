package portal

import (
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/portal/internal/rules"
)

// A stage is how far a newcomer has come.
type stage int

const (
	arriving stage = iota
	choosing
	settled
)

// A save is what a player has besides their base and their goods.
type save struct {
	Stage stage `cbor:",omitempty"`
	// Last is the raid that the player last started or took over.
	Last slot      `cbor:",omitzero"`
	Seen games.Day `cbor:",omitempty"`
	// Cleared tells that a squad of their own has cleared a level.
	Cleared bool `cbor:",omitempty"`
	// Badges has a bit for each of the Tower's squads that they have passed.
	Badges uint16 `cbor:",omitempty"`
	Job    *job   `cbor:",omitempty"`
	// Habit is the kind of the last job, plus one.
	Habit int      `cbor:",omitempty"`
	Lots  []lotKey `cbor:",omitempty"`

	Guild guildID `cbor:",omitempty"`
	// Free counts the free clones sponsored, the last of them in FreeWeek.
	Free     int        `cbor:",omitempty"`
	FreeWeek games.Week `cbor:",omitempty"`
	Helped   games.Day  `cbor:",omitempty"`
	Drawn    drawn      `cbor:",omitzero"`
}

// A job is work for the Den that is under way.
type job struct {
	Kind int
	Ends time.Time
	Dice dice.Dice `json:"-" cbor:"Dice"`
}

func saveOf(p games.PlayerID) games.Record[save] { return games.Record[save](p.Key("portal/save")) }

// amend changes another player's save, unless they have deleted their account.
func amend(w games.World, p games.PlayerID, change func(*save)) {
	if s, found := saveOf(p).Get(w); found {
		change(&s)
		saveOf(p).Put(w, s)
	}
}

// An owner has a base. It is a player's id, or a guild's id negated.
type owner int

func (o owner) guild() (guildID, bool) { return guildID(-o), o < 0 }

func (o owner) key(part string) string {
	if id, hall := o.guild(); hall {
		return "portal/guild/" + games.Ordered(id) + "/" + part
	}
	return games.PlayerID(o).Key("portal/" + part)
}

func (o owner) account() ledger.Account {
	if id, hall := o.guild(); hall {
		return ledger.Vault("portal/chest/" + games.Ordered(id))
	}
	return ledger.Of(games.PlayerID(o))
}

func (o owner) base() games.Record[rules.Base] { return games.Record[rules.Base](o.key("base")) }

func (o owner) text(r games.Reader) games.Text {
	if id, hall := o.guild(); hall {
		return games.Join(" ", games.Sym("🛡️"), id.text(r))
	}
	return games.Who(games.PlayerID(o))
}

// A side says whose base a command or place is about.
type side int

const (
	ownSide side = iota
	hallSide
)

// at returns a place on this side.
func (s side) at(place string, args ...int) games.Place {
	return games.At(place, append([]int{int(s)}, args...)...)
}

// do returns a button for a command on this side.
func (s side) do(label games.Text, verb games.Verb, args ...int) games.Button {
	return games.Do(label, verb, append([]int{int(s)}, args...)...)
}

// owner returns whose base is on a side for a player, if there is one.
func (s side) owner(p games.PlayerID, theirs save) (owner, bool) {
	if s == hallSide {
		return theirs.Guild.owner(), theirs.Guild != 0
	}
	return owner(p), s == ownSide && p != games.Nobody
}

// A holder is a base that has been read, with its goods.
type holder struct {
	*rules.Base
	r     games.Reader
	owner owner
	side  side
	// booked is the stock as the ledger has it.
	booked rules.Goods
	// guild is set for a hall, and save for a player who looks.
	guild *guild
	save  save
}

func today(r games.Reader) rules.Day { return rules.Day(games.DayOf(r.Now())) }

// read reads a base and nothing that it shares with others.
func read(r games.Reader, o owner) *holder {
	base := o.base().Value(r)
	base.Open(today(r), r.Now())
	base.Stock = balance(r, o.account())
	return &holder{Base: &base, r: r, owner: o, booked: base.Stock}
}

// open reads a base and brings it up to date: its squads join the current
// tournaments, and a hall lets the clones of those who left go.
func open(r games.Reader, o owner) *holder {
	h := read(r, o)
	for size := range rules.SizeCount {
		if h.Portals[size] {
			h.Squads[size].Join(current(r, size).Season)
		}
	}
	if id, hall := o.guild(); hall {
		g := id.record().Value(r)
		h.side, h.guild, h.Members = hallSide, &g, len(g.Members)
		h.Dismiss(func(s rules.Sponsor) bool { return g.find(games.PlayerID(s)) == nil })
	}
	return h
}

// store writes the base, and books the change in its stock against the game's mint and sink.
func (h *holder) store(w games.World, why games.Text) error {
	h.owner.base().Put(w, *h.Base)
	gained, lost := h.Stock.Change(h.booked)
	h.booked = h.Stock
	if err := transfer(w, h.owner.account(), sink, lost, why); err != nil {
		return err
	}
	return transfer(w, mint, h.owner.account(), gained, why)
}

// An action is a command with the save of the player who gives it.
type action struct {
	games.World
	games.Command
	save *save
	// guild is set for the commands of a member.
	guild *guild
}

func acting(do deed) handler {
	return func(w games.World, c games.Command) (games.Outcome, error) {
		s := saveOf(w.Player()).Value(w)
		s.Seen = games.DayOf(w.Now())
		outcome, err := do(&action{World: w, Command: c, save: &s})
		saveOf(w.Player()).Put(w, s)
		return outcome, err
	}
}

func (a *action) own() *holder { return open(a, owner(a.Player())) }

// sided opens the base that the first argument names, for a player of at least a rank if it is a hall.
func (a *action) sided(least rank) (*holder, error) {
	o, found := side(a.Args.At(0)).owner(a.Player(), *a.save)
	if !found {
		return nil, games.ErrOutdated
	}
	h := open(a, o)
	if h.guild != nil {
		return h, h.guild.permits(a.Player(), least)
	}
	return h, nil
}

// agreed refuses a confirmation whose bill has changed, and counts a hall's against the member's allowance.
func (a *action) agreed(h *holder, need rules.Goods, seal int, again games.Place) error {
	bill := h.Quote(need)
	if bill.Seal() != seal {
		return games.RefuseAt(again, games.T("portal.refuse.changed"))
	}
	if h.guild != nil {
		return a.draw(h.guild, rules.Allowance{Spending: bill.Outlay()})
	}
	return nil
}

// obstacle returns why the player who looks may not pay a hall's bill, which takes a rank.
func (h *holder) obstacle(bill rules.Bill, least rank) games.Text {
	switch {
	case h.guild == nil:
		return games.Text{}
	case h.rank() < least:
		return least.needed()
	}
	return reasonOf(h.guild.allows(h.r, h.save, rules.Allowance{Spending: bill.Outlay()}))
}

// passOn counts a value that goes to other players against a young account's limit.
func (h *holder) passOn(value rules.Coins) error {
	return h.PassOn(value, h.r.Now().Sub(h.r.Joined(games.PlayerID(h.owner))))
}

func showOn(r games.Reader, s side, show scene, args games.Args) (games.Screen, error) {
	theirs := saveOf(r.Player()).Value(r)
	o, found := s.owner(r.Player(), theirs)
	if !found {
		return games.Screen{}, games.ErrOutdated
	}
	h := open(r, o)
	h.save = theirs
	return show(h, args)
}

// sided serves a place whose first argument is a side. The scene gets the arguments after it.
func sided(show scene) view {
	return func(r games.Reader, args games.Args) (games.Screen, error) {
		return showOn(r, side(args.At(0)), show, args[min(1, len(args)):])
	}
}

func own(show scene) view {
	return func(r games.Reader, args games.Args) (games.Screen, error) { return showOn(r, ownSide, show, args) }
}

func ofGuild(show scene) view {
	return func(r games.Reader, args games.Args) (games.Screen, error) { return showOn(r, hallSide, show, args) }
}
