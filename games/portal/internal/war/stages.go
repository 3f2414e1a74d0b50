package war

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/kit/ranking"
	kit "gatehouse/games/kit/tournament"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

func timerName[V ~string](verb V, id route.WarID) string {
	return string(verb) + "/" + games.Ordered(id)
}

// store writes the war, and redraws its cards.
func (w *War) store(world games.World) {
	Record(w.ID).Put(world, *w)
	world.Refresh(games.Topic(w.ID))
}

// stageEnds returns when the war's stage is over.
func (w *War) stageEnds() time.Time {
	return [...]time.Time{
		Building: w.Opens, Fighting: w.Closes.Add(-state.Day), LastDay: w.Closes, Paying: w.Closes, Over: w.Closes.Add(keptFor),
	}[w.Stage]
}

func (w *War) setClock(world games.World) {
	at := w.stageEnds()
	if w.Stage == Paying {
		at = world.Now() // a muster may have closed the war early
	}
	world.Set(stageTimer.Timer(timerName(stageTimer, w.ID), w.ID, at))
}

// enterStage stores the war in a new stage, and has its members told.
func (w *War) enterStage(world games.World, stage Stage) {
	w.Stage = stage
	w.store(world)
	w.setClock(world)
	if !w.Ended() {
		// As a deadline it runs at the true time, so that a start after downtime sends no news of a stage that is over.
		news := newsTimer.Timer(timerName(newsTimer, w.ID), w.ID, world.Now())
		news.Deadline = true
		if stage == Building {
			news.At = news.At.Add(afterResults)
		}
		world.Set(news)
	}
}

// advance ends a war's stage.
func advance(world games.World, w *War) error {
	switch w.Stage {
	case Building:
		w.freeze(world)
		w.callGarrison(world)
		w.enterStage(world, Fighting)
	case Fighting:
		w.enterStage(world, LastDay)
	case LastDay:
		w.close(world)
	case Paying:
		return w.payBatch(world)
	case Over:
		if purge(world, w.ID) {
			world.Set(stageTimer.Timer(timerName(stageTimer, w.ID), w.ID, world.Now()))
		}
	}
	return nil
}

// purge deletes a batch of a war's replays, and with the last one the war. It reports whether more are left.
func purge(w games.World, id route.WarID) (more bool) {
	tapes := w.Scan(store.Range{Prefix: tapesOf(id), Limit: kit.Batch, Damaged: true})
	for _, tape := range tapes {
		w.Delete(tape.Key)
	}
	if len(tapes) < kit.Batch {
		Record(id).Delete(w)
	}
	return len(tapes) == kit.Batch
}

// freeze fixes both sides' forts and champions. Whoever has gone by now gives way to a member who is there.
func (w *War) freeze(world games.World) {
	for side := range w.Sides {
		s, luck := &w.Sides[side], dice.Dice(world.Seed())
		if s.Tower() {
			w.Freeze(side, s.Tier.Forts(luck, w.Forts))
			continue
		}
		w.Freeze(side, fort.ReadyMade(luck, w.Forts))
		g := s.Guild.Record().Value(world)
		gone := func(seat int) bool { return !serves(world, &g, s.Seats[seat].Player) }
		there := func(seat int) bool { return !gone(seat) }
		s.Turn = slices.Concat(slices.DeleteFunc(slices.Clone(s.Turn), gone), slices.DeleteFunc(s.Turn, there))
		for _, seat := range s.Turn[:w.Champions] {
			updateSoldier(world, s.Seats[seat].Player, func(soldier *Soldier) { soldier.Championed = w.Week })
		}
	}
}

// close ends the storms under way, gives the war its result, and starts its payout.
func (w *War) close(world games.World) {
	if w.Stage == Building {
		w.freeze(world)
		w.Stage = LastDay
		Record(w.ID).Put(world, *w)
	}
	for _, e := range w.Entries {
		if !e.Over {
			endStorm(world, w.ID, e.By)
		}
	}
	*w = Record(w.ID).Value(world) // each of those has entered itself
	var rewards []Reward
	if !w.void() {
		w.finishGarrison(world)
		for side := range w.Sides {
			w.enterResult(world, side)
		}
		rewards = w.rewards()
	}
	w.Count(rewards)
	world.Cancel(timerName(garrisonTimer, w.ID))
	w.enterStage(world, Paying)
}

// void reports whether the bot was down for all the days of storms. Such a war changes no rating, and counts against nobody.
func (w *War) void() bool {
	return !w.Called && !slices.ContainsFunc(w.Entries, func(e Entry) bool { return !w.Sides[e.Side].Tower() })
}

// enterResult gives a guild what the war has brought it, and its builders the credit for what their forts withheld.
func (w *War) enterResult(world games.World, side int) {
	s, rival, outcome := &w.Sides[side], &w.Sides[1-side], w.Outcome(side)
	g, stands := s.Guild.Record().Get(world)
	if !stands || ArmyOf(s.Guild).Value(world).Closed >= w.Week {
		return
	}
	for target, f := range s.Forts {
		if w.stormed(1-side, target) {
			updateSoldier(world, f.Builder, func(soldier *Soldier) {
				soldier.Withheld += fort.MaxScore - w.Best(1-side, target)
				soldier.Sieges++
			})
		}
	}
	s.Gain = ratingGain(s.Rating, rival.Rating, outcome)
	updateArmy(world, s.Guild, func(a *Army) {
		a.Gained, a.Closed = a.Gained+s.Gain, w.Week
		a.Outcomes[outcome]++
	})
	if outcome == Won {
		points, table := winPoints, Table(seasonOf(w.Week))
		if rival.Tower() {
			points = garrisons[rival.Tier].points
		}
		row, _ := table.Result(world, s.Guild)
		table.Set(world, ranking.Row[state.GuildID]{Member: s.Guild, Score: row.Score + points, At: w.Closes})
		g.Glory.Wars++
		g.Store(world)
	}
	w.announceResult(world, side, &g)
}

// payBatch pays the next members, and ends the war after the last.
func (w *War) payBatch(world games.World) error {
	if err := w.PayBatch(func(reward Reward, _ int) error { return w.pay(world, reward) }); err != nil {
		return err
	}
	if w.Done() {
		w.Stage = Over
	}
	Record(w.ID).Put(world, *w)
	w.setClock(world)
	return nil
}

// pearls returns what a player gets for so many seals at a percent of a winner's pay.
func pearls(r games.Reader, p games.PlayerID, seals, percent int) int {
	base := state.Owner(p).Base().Value(r)
	return Boost.Raise(r, Pearls(base.Largest(), seals, percent))
}

// pay pays one member, whether or not they are still in the guild, and tells them the result.
func (w *War) pay(world games.World, reward Reward) error {
	p, outcome := reward.Player, w.Outcome(reward.Side)
	if !plays(world, p) || !world.Denied(p, games.Ranking).IsZero() || paid(w.Week).Used(world, p) > 0 {
		return nil
	}
	paid(w.Week).Set(world, p, 1)
	idle, dismissed := !slices.ContainsFunc(w.Entries, func(e Entry) bool { return e.By == p }), false
	updateSoldier(world, p, func(s *Soldier) {
		if s.Idle++; !idle {
			s.Idle = 0
		}
		if dismissed = s.Idle >= idleWars && s.Enlisted == w.Sides[reward.Side].Guild; dismissed {
			s.Enlisted, s.Idle = 0, 0
		}
	})
	amount := pearls(world, p, reward.Seals, w.payPercent(reward.Side, outcome))
	w.tellResult(world, reward, amount, dismissed)
	if reward.Seals > 0 && outcome == Won {
		state.Emit(world, p, "war", 1)
	}
	return state.Transfer(world, state.Mint, state.Owner(p).Account(), rules.Of(rules.Pearl, amount), games.T("portal.war.why.pay"))
}
