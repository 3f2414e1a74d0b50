package outvaders

import (
	"slices"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/dice"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/games/outvaders/internal/sim"
)

func hosting() bottest.Setup { return bottest.Setup{Games: []games.Game{New(), bottest.Ear{}}} }

func pictured(on bool) bottest.Setup {
	setup := hosting()
	setup.Pictures = on
	return setup
}

func saved(p *bottest.Player) save { return bottest.Stored(p.World(), saveOf(p.ID())) }

func arrive(w *bottest.World, platform games.Platform, name, lang string) *bottest.Player {
	p := w.Player(platform, name, lang)
	p.Say("/outvaders")
	return p
}

// flying returns a player who is in the middle of a run.
func flying(w *bottest.World, run *rules.Run) *bottest.Player {
	p := arrive(w, bottest.Direct, "Ann", "en")
	setRun(p, run)
	return p
}

// setRun puts a run in place of the player's, and shows it.
func setRun(p *bottest.Player, run *rules.Run) {
	p.World().T.Helper()
	p.As("outvaders", func(w games.World) error {
		s := saveOf(w.Player()).Value(w)
		s.Run = run
		saveOf(w.Player()).Put(w, s)
		return nil
	})
	p.Say("/outvaders")
}

func giveUp(p *bottest.Player) {
	p.World().T.Helper()
	p.Choose("wing")
	p.Choose("quit")
	p.Choose(abandon.Verb())
}

func command(verb games.Verb, args ...int) games.Command {
	return games.Command{Verb: verb, Args: args}
}

// advice returns a sound next move.
func advice(r *rules.Run) games.Command {
	place := func(verb games.Verb, item rules.Item) (games.Command, bool) {
		i := slices.IndexFunc(r.Wing(), func(s rules.Ship) bool { return s.Takes(item) && (item == rules.UPG || s.FreeSlot() >= 0) })
		if i < 0 {
			return command(scrap.Verb()), false
		}
		return command(verb, int(item), i, max(0, r.Wing()[i].FreeSlot())), true
	}
	switch chart := r.Chart(); r.Phase {
	case rules.Charting:
		return command(jump.Verb(), r.Here(&chart).Links[0])
	case rules.Briefing:
		return command(engage.Verb())
	case rules.Fighting:
		move := sim.Next(r).Move
		if move.Act == rules.Attack {
			return command(fight.Verb(), int(move.Act))
		}
		return command(fight.Verb(), int(move.Act), move.Target, lineUp(&r.Battle))
	case rules.Fitting:
		c, _ := place(fit.Verb(), r.Gifts[0][0])
		return c
	case rules.Deciding:
		return command(decide.Verb(), 0)
	default:
	}
	if r.CanBuy(rules.HEAL) == nil {
		return command(buy.Verb(), int(rules.HEAL))
	} else if r.CanBuy(rules.NEW) == nil {
		return command(buy.Verb(), int(rules.NEW), int(rules.Interceptor))
	}
	for _, item := range []rules.Item{rules.UPG, rules.SUP, rules.ATK, rules.ARM} {
		if c, fits := place(buy.Verb(), item); fits && r.CanBuy(item) == nil {
			return c
		}
	}
	return command(undock.Verb())
}

// follow taps the advised move, by way of the screen that chooses a ship.
func follow(p *bottest.Player, r *rules.Run) {
	p.World().T.Helper()
	c := advice(r)
	if c.Verb == buy.Verb() && len(c.Args) > 1 {
		p.Choose(pick.Verb(), c.Args[0])
	} else if c.Verb == fit.Verb() && len(r.Gifts[0]) > 1 {
		p.Choose("equip", c.Args[0])
	}
	p.FitsPhone()
	p.Choose(c.Verb, c.Args...)
}

// finish follows the advice to the end of the run.
func finish(p *bottest.Player) *rules.Run {
	p.World().T.Helper()
	run := saved(p).Run
	for ; !run.Over(); run = saved(p).Run {
		p.FitsPhone()
		follow(p, run)
	}
	return run
}

// reach follows the advice from one seed after another, and returns the first run that comes to a state.
func reach(state func(*rules.Run) bool) *rules.Run {
	for seed := range dice.Dice(500) {
		for run := rules.NewRun(seed, seed, rules.Standard(1)); !run.Over() && play(run, advice(run)) == nil; {
			if state(run) {
				return run
			}
		}
	}
	panic("no run comes to that state")
}

func in(phase rules.Phase) *rules.Run {
	return reach(func(r *rules.Run) bool { return r.Phase == phase })
}

// winnable returns a new run that the advice wins, against a given boss.
func winnable(boss rules.Kind) *rules.Run {
	seed := reach(func(r *rules.Run) bool {
		chart := r.Chart()
		return r.Phase == rules.Won && r.Here(&chart).Boss == boss
	}).Seed
	return rules.NewRun(seed, seed, rules.Standard(1))
}

// nearlyWon returns a run that one attack wins.
func nearlyWon(sector int) *rules.Run {
	run := reach(func(r *rules.Run) bool { return r.Phase == rules.Fighting && r.Battle.Level == rules.BossLevel })
	run.Sector, run.Battle.Wings[rules.Theirs] = sector, rules.Wing{{Kind: rules.Hunter, Health: 1}}
	return run
}

// atEvent returns a run that waits at an event.
func atEvent(event int) *rules.Run {
	for seed := dice.Dice(0); ; seed++ {
		for i, beacon := range rules.NewRun(seed, seed, rules.Standard(1)).Chart().Columns[0] {
			run := rules.NewRun(seed, seed, rules.Standard(1))
			if beacon.Site == rules.EventSite && beacon.Event == event && run.Jump(i) == nil {
				return run
			}
		}
	}
}

// play makes an advised move on a run that is in no store.
func play(r *rules.Run, c games.Command) error {
	switch c.Verb {
	case jump.Verb():
		return r.Jump(args.Decode[int](c.Args))
	case engage.Verb():
		return r.Engage()
	case fight.Verb():
		return r.Fight(args.Decode[fightArgs](c.Args).Move)
	case fit.Verb():
		return fitItem(r, args.Decode[equipArgs](c.Args))
	case buy.Verb():
		return buyItem(r, args.Decode[equipArgs](c.Args))
	case scrap.Verb():
		return r.ScrapGift()
	case decide.Verb():
		return r.Decide(args.Decode[int](c.Args))
	}
	return r.Undock()
}
