package war

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
	"gatehouse/games/portal/internal/storm"
)

var outcomeIDs = [...]string{Lost: "lost", Drawn: "drawn", Won: "won"}

func notice(text games.Text) games.Notice {
	return games.Notice{
		Kind: games.GuildNotice, Text: text, Label: games.T("portal.war.button.war"), Place: route.War.At(), Unhurried: true,
	}
}

// name returns a guild's emblem and name, or the garrison's, which says that it is not people.
func (s *Side) name(r games.Reader) games.Text {
	if s.Tower() {
		return games.T("portal.war.notice.garrison").With("tier", storm.TierName(s.Tier))
	}
	return s.Guild.Title(r)
}

// attacker names who made a storm.
func (w *War) attacker(r games.Reader, e Entry) games.Text {
	if side := &w.Sides[e.Side]; side.Tower() {
		return side.name(r)
	}
	return storm.Name(e.By)
}

// callToArms tells a guild that an officer has switched wars on.
func callToArms(w games.World, g *state.Guild) {
	sunday := (games.WeekOf(w.Now()) + 1).Sunday()
	call := notice(games.T("portal.war.notice.call").With("guild", g.ID.Title(w)).With("name", storm.Name(w.Player())).
		With("day", games.Date(sunday)))
	for _, chat := range g.Chats {
		w.Announce(chat, call)
	}
	for _, p := range g.Listeners(w) {
		if p != w.Player() {
			w.Notify(p, call)
		}
	}
}

// postCards gives the war's card to each bound chat that lacks it, and returns those that had it, by side.
func (w *War) postCards(world games.World) (had [2][]games.Chat) {
	for side := range w.Sides {
		s := &w.Sides[side]
		for _, chat := range s.Guild.Record().Value(world).Chats {
			if slices.Contains(s.Carded, chat) {
				had[side] = append(had[side], chat)
				continue
			}
			s.Carded = append(s.Carded, chat)
			world.Post(chat, route.WarCard.At(route.WarCardArgs{War: w.ID, Side: side}))
		}
	}
	return had
}

// tellStage tells the members what the war's stage asks of them, unless downtime has outlasted it.
func tellStage(world games.World, w *War) error {
	if w.Ended() || !world.Now().Before(w.stageEnds()) {
		return nil
	}
	carded, gatesOpen := w.postCards(world), w.Open() && !w.Called
	for side := range w.Sides {
		s, rival := &w.Sides[side], w.Sides[1-side].name(world)
		gates := games.T("portal.war.notice.gates").With("rival", rival).With("at", games.Moment(w.Closes))
		for _, chat := range carded[side] {
			if gatesOpen {
				world.Announce(chat, notice(gates))
			}
		}
		g := s.Guild.Record().Value(world)
		for _, p := range s.players() {
			left, seat := w.stormsLeft(side, p)
			switch {
			case !serves(world, &g, p):
			case w.Stage == Building:
				declared := games.T("portal.war.notice.declared").With("rival", rival).With("at", games.Moment(w.Opens))
				world.Notify(p, notice(games.Join("\n", declared, fortAdvice(s.Seats[seat].Plan))))
			case gatesOpen:
				world.Notify(p, notice(games.Join("\n", gates, role(w.IsChampion(side, seat), left))))
			case left > 0 && w.Stage == LastDay:
				last := games.T("portal.war.notice.last").With("rival", rival).N("own", w.Score(side)).N("theirs", w.Score(1-side))
				world.Notify(p, notice(games.Join("\n", last, role(w.IsChampion(side, seat), left))))
			}
		}
	}
	w.Called = w.Called || w.Open()
	Record(w.ID).Put(world, *w)
	return nil
}

func fortAdvice(plan fort.Plan) games.Text {
	if plan.IsZero() {
		return games.T("portal.war.notice.unbuilt")
	}
	return games.T("portal.war.notice.built")
}

// role tells a member how many storms they have left, and what those are good for.
func role(champion bool, left int) games.Text {
	if champion {
		return games.T("portal.war.notice.champion").N("n", left)
	}
	return games.T("portal.war.notice.scout").N("n", left)
}

// tellBuilder tells a fort's builder of a storm of it, unless they have heard of another within the hour.
func (w *War) tellBuilder(world games.World, entry int) {
	e := w.Entries[entry]
	defenders := &w.Sides[1-e.Side]
	f := &defenders.Forts[e.Fort]
	if world.Now().Sub(f.Told) < storm.NewsEvery || !serves(world, new(defenders.Guild.Record().Value(world)), f.Builder) {
		return
	}
	f.Told = world.Now()
	world.Notify(f.Builder, games.Notice{
		Kind: games.GuildNotice,
		Text: games.T("portal.war.notice.stormed").With("name", w.attacker(world, e)).
			N("score", e.Score).N("seals", fort.Seals(e.Score)),
		Label: games.T("portal.storm.button.replay"), Place: route.WarReplay.At(route.WarReplayArgs{War: w.ID, Storm: entry}),
	})
}

// verdict words a side's result with both scores.
func (w *War) verdict(r games.Reader, side int) games.Text {
	return games.T("portal.war.notice."+outcomeIDs[w.Outcome(side)]).With("rival", w.Sides[1-side].name(r)).
		N("own", w.Score(side)).N("theirs", w.Score(1-side))
}

// honours names a side's best storm that counts, and the builder whose fort gave up the least.
func (w *War) honours(side int) (storms, defence games.Text) {
	var best Entry
	for _, e := range w.Entries {
		if e.Side == side && e.Counts && e.Score > best.Score {
			best = e
		}
	}
	if best.Score > 0 {
		storms = games.T("portal.war.notice.beststorm").With("name", storm.Name(best.By)).N("score", best.Score)
	}
	least := fort.MaxScore + 1
	for target, f := range w.Sides[side].Forts {
		if given := w.Best(1-side, target); f.Builder != games.Nobody && w.stormed(1-side, target) && given < least {
			least, defence = given, games.T("portal.war.notice.bestfort").With("name", storm.Name(f.Builder)).N("score", given)
		}
	}
	return storms, defence
}

func (w *War) resultNotice(text games.Text) games.Notice {
	return games.Notice{
		Kind: games.WeekNotice, Text: text, Label: games.T("portal.war.button.result"), Place: route.WarResult.At(w.ID),
	}
}

func (w *War) announceResult(world games.World, side int, g *state.Guild) {
	storms, defence := w.honours(side)
	for _, chat := range g.Chats {
		world.Announce(chat, w.resultNotice(games.Join("\n", w.verdict(world, side), storms, defence)))
	}
}

func (w *War) tellResult(world games.World, reward Reward, pearls int, dismissed bool) {
	pay := games.T("portal.war.notice.paid").N("seals", reward.Seals).N("n", pearls)
	switch {
	case dismissed:
		pay = games.T("portal.war.notice.dismissed").N("n", idleWars)
	case reward.Seals == 0:
		pay = games.T("portal.war.notice.unpaid")
	}
	world.Notify(reward.Player, w.resultNotice(games.Join("\n", w.verdict(world, reward.Side), pay)))
}
