package rules

// An Effect is what a choice brings.
type Effect struct {
	Credits Credits
	Scrap   int
	// Damage hits every ship, and leaves each at least 1 health.
	Damage, Repair int
	Item           Item
	// Recruit joins the wing, or pays a new ship's price if the wing is full.
	Recruit Kind
	// Ambush starts a battle against a wing of AmbushLevel.
	Ambush bool
}

// An Option is one choice of an event.
type Option struct {
	Needs Kind // a ship that the wing must have
	Cost  Credits
	// Risk is the chance in percent of Bad in place of Good.
	Risk      int
	Good, Bad Effect
}

// An Event is a small story with a choice. Its first option is open to every wing.
type Event struct {
	Name    string
	Options []Option
}

// A Decision is how an event went.
type Decision struct {
	Event, Option int
	Failed        bool
}

// Effect returns what the decision brought.
func (d Decision) Effect() Effect {
	option := Events[d.Event].Options[d.Option]
	if d.Failed {
		return option.Bad
	}
	return option.Good
}

// Events is part of every chart's seed, so its length and order stay.
var Events = []Event{
	{"hulk", []Option{
		{Good: Effect{Scrap: 12}},
		{Risk: 40, Good: Effect{Item: ATK}, Bad: Effect{Damage: 3}},
		{Needs: Destroyer, Good: Effect{Item: ARM}},
	}},
	{"pod", []Option{{Good: Effect{Credits: 2}}, {Cost: 2, Good: Effect{Recruit: Interceptor}}}},
	{"mines", []Option{
		{Good: Effect{Damage: 1}},
		{Risk: 50, Good: Effect{Item: MSL}, Bad: Effect{Damage: 4}},
		{Needs: Bomber, Good: Effect{Scrap: 15}},
	}},
	{"whale", []Option{{Good: Effect{Repair: 4}}, {Good: Effect{Credits: 4, Damage: 2}}, {Needs: Support, Good: Effect{Item: HP}}}},
	{"toll", []Option{
		{Good: Effect{Ambush: true, Credits: 2}},
		{Cost: 2, Good: Effect{Repair: 2}},
		{Needs: Interceptor, Risk: 30, Good: Effect{Credits: 3}, Bad: Effect{Ambush: true}},
	}},
	{"casino", []Option{{Good: Effect{Credits: 1}}, {Cost: 3, Risk: 50, Good: Effect{Credits: 8}}}},
	{"monks", []Option{{Good: Effect{Repair: 3}}, {Cost: 2, Good: Effect{Item: REB}}}},
	{"flare", []Option{{Good: Effect{Scrap: 6}}, {Good: Effect{Item: SP, Damage: 2}}, {Needs: Destroyer, Good: Effect{Credits: 3}}}},
	{"tape", []Option{{Good: Effect{Credits: 2}}, {Risk: 50, Good: Effect{Item: UPG}, Bad: Effect{Damage: 2}}}},
	{"convoy", []Option{
		{Good: Effect{Scrap: 8}},
		{Good: Effect{Credits: 4, Ambush: true}},
		{Needs: Interceptor, Good: Effect{Credits: 3}},
	}},
	{"granny", []Option{{Good: Effect{Repair: 3, Credits: 1}}, {Cost: 3, Good: Effect{Item: UPG}}}},
	{"comet", []Option{
		{Good: Effect{Repair: 3}},
		{Risk: 35, Good: Effect{Credits: 5}, Bad: Effect{Damage: 3}},
		{Needs: Bomber, Good: Effect{Credits: 2, Scrap: 10}},
	}},
	{"deserter", []Option{{Good: Effect{Scrap: 10}}, {Risk: 40, Good: Effect{Recruit: Bomber}, Bad: Effect{Ambush: true}}}},
	{"swarm", []Option{
		{Good: Effect{Scrap: 9}},
		{Good: Effect{Item: SUP, Damage: 4}},
		{Needs: Support, Good: Effect{Item: HEAL, Scrap: 5}},
	}},
	{"echo", []Option{{Good: Effect{Credits: 2}}, {Risk: 40, Good: Effect{Item: REB}, Bad: Effect{Damage: 2}}}},
	{"hospital", []Option{
		{Good: Effect{Item: HEAL}},
		{Cost: 2, Good: Effect{Recruit: Support}},
		{Needs: Support, Good: Effect{Credits: 3}},
	}},
	{"race", []Option{
		{Good: Effect{Credits: 1}},
		{Risk: 50, Good: Effect{Credits: 5}, Bad: Effect{Damage: 2}},
		{Needs: Interceptor, Cost: 1, Good: Effect{Item: ATK}},
	}},
	{"museum", []Option{{Good: Effect{Scrap: 10}}, {Cost: 2, Good: Effect{Recruit: Destroyer, Damage: 1}}}},
	{"vault", []Option{
		{Good: Effect{Credits: 2}},
		{Risk: 45, Good: Effect{Credits: 6}, Bad: Effect{Ambush: true}},
		{Needs: Bomber, Good: Effect{Credits: 4, Damage: 1}},
	}},
	{"cat", []Option{{Good: Effect{Item: HP}}, {Good: Effect{Credits: 3}}}},
}

// Decide takes an option of the event where the wing is.
func (r *Run) Decide(choice int) error {
	if r.Phase != Deciding {
		return ErrNotNow
	}
	chart := r.Chart()
	event := r.Here(&chart).Event
	if choice < 0 || choice >= len(Events[event].Options) {
		return ErrNotNow
	}
	option := Events[event].Options[choice]
	if !option.OpenTo(r.Wing()) {
		return ErrNotNow
	}
	if r.Credits < option.Cost {
		return Shortfall{option.Cost - r.Credits}
	}
	r.Credits -= option.Cost
	r.News.Decision = &Decision{event, choice, r.Dice.Chance(option.Risk)}
	r.apply(r.News.Decision.Effect())
	return nil
}

// OpenTo reports whether a wing has the ship that the option needs.
func (o Option) OpenTo(wing Wing) bool { return o.Needs == 0 || wing.count(o.Needs) > 0 }

func (r *Run) apply(e Effect) {
	r.Credits, r.Scrap = r.Credits+e.Credits, r.Scrap+e.Scrap
	wing := r.Wing()
	for i := range wing {
		wing[i].Health = max(1, wing[i].Health-e.Damage)
	}
	wing.repair(e.Repair)
	if e.Item != 0 {
		r.receive(e.Item)
	}
	if e.Recruit != 0 && len(wing) == MaxShips {
		r.Credits += prices[NEW]
	} else if e.Recruit != 0 {
		r.Battle.Wings[Ours] = append(wing, NewShip(e.Recruit, false))
	}
	r.resume()
	if e.Ambush {
		r.meet(r.AmbushLevel(), enemyWing(&r.Dice, r.AmbushLevel(), r.Wing()))
	}
}

// AmbushLevel returns the level of the wing that an event here can bring.
func (r *Run) AmbushLevel() int { return ambushLevels[len(r.Route)] }
