package raid

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

var (
	deedIDs    = map[party.Deed]string{party.Disarm: "disarm", party.OfferLure: "lure", party.Carry: "carry", party.Steal: "steal"}
	supportIDs = [party.SupportCount]string{"shout", "flank", "raise"}
)

// partyScreen shows a guild's raid to a member: as its helm, as a scout, or else as its card.
func partyScreen(r games.Reader, e *Ongoing) games.Screen {
	switch s := e.Party.Scout(party.Member(r.Player())); {
	case e.Helm == r.Player():
		return helmScreen(r, e)
	case s.OnMap():
		return scoutScreen(r, e, s)
	}
	return liveCard(r, e)
}

// helmScreen adds the party to the screen of whoever steers.
func helmScreen(r games.Reader, e *Ongoing) games.Screen {
	screen, raid, p := steeringScreen(e), e.Raid, e.Party
	screen.Topic = e.partyTopic()
	if raid.Fight != nil {
		screen.Say(supportsLine(p))
	}
	if !raid.Walking() && !raid.Sweeping() {
		return screen
	}
	showParty(&screen, r, e, raid, nil)
	screen.Say(logText(raid, p), games.Unpictured(scoutsLine(raid, p)))
	if p.Level.Vault.Open() {
		screen.Say(vaultLine(p))
	}
	// The row comes with the level's first scout and then stays, so that the arrows keep their place.
	if raid.Walking() && len(p.Level.Scouts) > 0 {
		screen.Rows = slices.Insert(screen.Rows, len(screen.Rows)-1, []games.Button{lureButton(e), vaultButton(e)})
	}
	return screen
}

func lureButton(e *Ongoing) games.Button {
	lure := route.LureArgs{Raid: e.guildRaid()}
	if len(e.Party.Level.Lures) == 0 {
		return route.UseLure.Do(games.T("portal.party.button.nolure"), lure).Off(games.Text{})
	}
	lure.Band = e.Party.Level.Lures[0].Band
	return route.UseLure.Do(games.T("portal.party.button.uselure"), lure).EndsScene().Primary()
}

// vaultButton runs to the vault while it is open.
func vaultButton(e *Ongoing) games.Button {
	vault := e.Party.Level.Vault
	way, found := e.Raid.View().WayTo(dungeon.SetOf(vault.At))
	button := route.GoTo.Do(games.T("portal.party.button.vault"), route.GoToArgs{Slot: e.Slot(), Spot: way.To})
	return button.Repeatable().OffIf(!found || !vault.Open(), games.Text{})
}

func scoutScreen(r games.Reader, e *Ongoing, s *party.Scout) (screen games.Screen) {
	raid, p, at := e.Raid, e.Party, e.guildRaid()
	steps := min(p.StepsLeft(s), stepsLeftToday(r))
	screen.Topic, screen.Secret = e.partyTopic(), true
	screen.Title = games.T("portal.party.you").With("sign", games.Sym(scoutSigns[s.Place])).N("steps", steps)
	showSquad(&screen, raid)
	showPartyMap(&screen, r, e, s)
	screen.Say(games.Unpictured(games.Join("\n", levelText(raid), newsText(raid))), logText(raid, p), fightLine(e))
	screen.Say(scoutAdvice(e, s, steps))
	screen.Say(games.Unpictured(games.Join("\n", vaultLine(p), games.Join(" · ", helmName(e), scoutsLine(raid, p)))))
	var row []games.Button
	var warning games.Text
	for _, d := range dungeon.Arrows {
		outlook := s.Outlook(raid, d)
		move := route.ScoutStepArgs{Raid: at, Direction: d, Warned: outlook == dungeon.Exposed}
		if move.Warned {
			warning = games.T("portal.party.seen")
		}
		step := route.ScoutStep.Do(games.Sym(arrows[d]+marks[outlook]), move).Repeatable()
		row = append(row, step.OffIf(outlook == dungeon.Blocked || steps == 0, games.Text{}))
	}
	screen.Say(warning)
	screen.Row(row...)
	screen.Row(deedButton(e, s), supportButton(r, e))
	rest := route.RestScout.Do(games.T("portal.party.button.rest"), at).EndsScene()
	screen.Row(rest, games.Go(ui.Help().Label, route.ScoutHelp.At(e.Slot())), ui.Menu())
	return screen
}

// deedButton offers the deed that a scout can do where it stands.
func deedButton(e *Ongoing, s *party.Scout) games.Button {
	deed, found := e.Party.DeedAt(e.Raid, s)
	in := route.DeedArgs{Raid: e.guildRaid(), Deed: deed}
	if !found {
		return route.ScoutDeed.Do(games.T("portal.party.button.nodeed"), in).Off(games.Text{})
	}
	return route.ScoutDeed.Do(games.T("portal.party.button."+deedIDs[deed]), in).EndsScene().Primary()
}

// supportButton offers the support that helps most now. It is greyed on a member's own screen
// if it would be refused. A group's card lags, so there it never is.
func supportButton(r games.Reader, e *Ongoing) games.Button {
	support, err := e.Party.BestSupport(e.Raid, party.Member(r.Player()))
	label := games.T("portal.party.button." + supportIDs[support])
	button := route.Support.Do(label, route.SupportArgs{Raid: e.guildRaid(), Support: support}).EndsScene()
	switch {
	case r.Player() == games.Nobody:
		return button
	case e.Raid.Fight == nil:
		return button.OffIf(err != nil, games.Text{})
	}
	return button.Primary().OffIf(err != nil, state.ReasonText(err))
}

// scoutAdvice is the one line that matters most where a scout stands.
func scoutAdvice(e *Ongoing, s *party.Scout, steps int) games.Text {
	raid, p, vault := e.Raid, e.Party, e.Party.Level.Vault
	advise := func(id string) games.Text { return withPartyNumbers(games.T("portal.party.advice." + id)) }
	if deed, found := p.DeedAt(raid, s); found {
		return advise(deedIDs[deed]).With("pearls", pearlsText(raid.Yield(party.PursePearls)))
	}
	switch {
	case p.CheckSupport(raid, s.Who, party.Flank) == nil:
		return advise("flank")
	case p.StepsLeft(s) == 0:
		return advise("spent")
	case steps == 0:
		return state.ReasonText(rules.Reason{Name: "party.today", N: party.DailySteps})
	case s.At != raid.At && party.Exposed(raid).Has(s.At):
		return advise("exposed")
	case vault.Open():
		return vaultLine(p)
	case !vault.Empty:
		return advise("plates").N("n", vault.Unpressed().Len())
	case !s.Purses(raid.Floor()).Empty():
		return advise("purses")
	}
	return advise("roam")
}

func withPartyNumbers(t games.Text) games.Text {
	t = t.N("places", party.Places).N("steps", party.FirstSteps).N("more", party.WinSteps).N("daily", party.DailySteps)
	t = t.N("range", party.LureRange).N("beats", party.LureBeats).N("carry", party.CarryPercent)
	return t.N("shout", party.ShoutPercent).N("flank", party.FlankPercent).With("idle", games.Span(party.Idle))
}

func scoutHelpScreen(_ games.Reader, at route.Slot) (screen games.Screen, err error) {
	screen.Say(withPartyNumbers(games.T("portal.party.help")))
	screen.Row(ui.Back(route.Raid.At(at)).Primary(), ui.Menu())
	return screen, nil
}

func helmName(e *Ongoing) games.Text {
	if e.Helm == games.Nobody {
		return games.T("portal.helm.free")
	}
	return games.Join(" ", games.Sym("🧭"), shortName(party.Member(e.Helm)))
}

// liveCard shows a raid to a group, or to a member who neither steers nor scouts.
func liveCard(r games.Reader, e *Ongoing) (screen games.Screen) {
	raid, p, at, helm := e.Raid, e.Party, e.guildRaid(), games.T("portal.helm.free")
	if e.Helm != games.Nobody {
		helm = games.T("portal.helm.held").With("who", games.Who(e.Helm))
	}
	screen.Topic = e.partyTopic()
	if r.Chat().Group() {
		screen.Topic = e.cardTopic()
	}
	screen.Title = games.T("portal.party.title").With("guild", e.Owner.Text(r)).N("level", raid.Level())
	showSquad(&screen, raid)
	showPartyMap(&screen, r, e, nil)
	invitation := games.T("portal.party.invite").N("free", p.FreePlaces(r.Now()))
	s := p.Scout(party.Member(r.Player()))
	seen := s != nil && s.Status == party.Seen
	if seen {
		invitation = games.T("portal.refuse.party.seen")
	}
	screen.Say(games.Join(" · ", helm, haulText(raid)), scoutsLine(raid, p), games.Unpictured(newsText(raid)))
	screen.Say(logText(raid, p), fightLine(e), games.Unpictured(vaultLine(p)), invitation)
	if e.Helm != games.Nobody {
		screen.Say(games.T("portal.party.idle").With("idle", games.Span(economy.HelmIdle)))
	}
	screen.Row(route.Scout.Do(games.T("portal.party.button.scout"), at).Primary().OffIf(seen, games.Text{}))
	screen.Row(supportButton(r, e), route.TakeHelm.Do(games.T("portal.button.helm"), route.TakeHelmArgs(at)))
	guildButton := games.Go(games.T("portal.button.guild"), route.Guild.At())
	screen.Row(guildButton, games.Go(ui.Help().Label, route.ScoutHelp.At(e.Slot())), ui.Menu())
	return screen
}

func emblemOf(r games.Reader, o state.Owner) economy.Emblem {
	id, _ := o.Guild()
	return id.Emblem().Value(r)
}
