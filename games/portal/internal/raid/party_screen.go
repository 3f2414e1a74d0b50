package raid

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

var (
	deedIDs    = [party.DeedCount]string{"disarm", "lure", "hold", "carry", "mark"}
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
	screen.Say(logText(raid, p, 1), games.Unpictured(scoutsLine(raid, p)))
	if p.Held() > 0 {
		screen.Say(vaultLine(p))
	}
	if raid.Walking() {
		tools := &screen.Rows[len(screen.Rows)-2]
		*tools = append(*tools, lureButton(e), partyGoalButton(e))
	}
	return screen
}

func lureButton(e *Ongoing) games.Button {
	label := games.T("portal.party.button.lure")
	if len(e.Party.Level.Lures) == 0 {
		return route.UseLure.Do(label, route.LureArgs{Raid: e.guildRaid()}).Off(games.T("portal.party.greyed.helm"))
	}
	band := e.Party.Level.Lures[0].Band
	return route.UseLure.Do(games.Join("", games.Sym("🪝"), games.Sym(display.BandSigns[band])), route.LureArgs{Raid: e.guildRaid(), Band: band}).EndsScene().Primary()
}

// partyGoalButton runs to the open vault, or else to the nearest mark.
func partyGoalButton(e *Ongoing) games.Button {
	label, goals := games.T("portal.party.button.mark"), dungeon.SetOf(e.Party.Level.Marks...)
	if e.Party.VaultOpen() {
		label, goals = games.T("portal.party.button.vault"), dungeon.SetOf(e.Party.Level.Vault.At)
	}
	way, found := e.Raid.View().WayTo(goals)
	return route.GoTo.Do(label, route.GoToArgs{Slot: e.Slot(), Spot: way.To}).Repeatable().OffIf(!found, games.T("portal.party.greyed.helm"))
}

func scoutScreen(r games.Reader, e *Ongoing, s *party.Scout) (screen games.Screen) {
	raid, p, at := e.Raid, e.Party, e.guildRaid()
	steps := min(party.LevelSteps-s.Steps, stepsLeftToday(r))
	screen.Topic, screen.Secret = e.partyTopic(), true
	screen.Title = games.T("portal.party.you").With("sign", games.Sym(scoutSigns[s.Place])).N("steps", steps).N("deeds", party.LevelDeeds-s.Deeds)
	showSquad(&screen, raid)
	showPartyMap(&screen, r, e, s)
	screen.Say(games.Unpictured(levelText(raid)), scoutAdvice(e, s, steps), vaultLine(p), fightLine(e), games.Unpictured(newsText(raid)), logText(raid, p, 2), games.Join(" · ", helmName(e), scoutsLine(raid, p)))
	var row []games.Button
	for _, d := range dungeon.Arrows {
		outlook := s.Outlook(raid, d)
		step := route.ScoutStep.Do(games.Sym(arrows[d]+marks[outlook]), route.ScoutStepArgs{Raid: at, Direction: d, Warned: outlook == dungeon.Exposed})
		row = append(row, step.Repeatable().OffIf(outlook == dungeon.Blocked || steps == 0, games.Text{}))
	}
	screen.Row(row...)
	row = nil
	for deed, id := range deedIDs {
		_, err := p.Check(raid, s.Who, party.Deed(deed))
		button := route.ScoutDeed.Do(games.T("portal.party.button."+id), route.DeedArgs{Raid: at, Deed: party.Deed(deed)}).EndsScene()
		button.Stressed = party.Deed(deed) == party.Hold && p.Level.Vault.Needs(s.At)
		row = append(row, button.OffIf(err != nil, whyNoDeed(raid, err)))
	}
	screen.Grid(4, append(row, supportButton(r, e, party.Shout), supportButton(r, e, party.Flank), supportButton(r, e, party.Raise))...)
	screen.Row(route.RestScout.Do(games.T("portal.party.button.rest"), at).EndsScene(),
		games.Go(games.T("portal.button.home"), route.Home.At(route.Own)),
		games.Go(ui.Help().Label, route.ScoutHelp.At(e.Slot())), ui.Menu())
	return screen
}

// whyNoDeed is one line for all of a scout's greyed buttons. In a fight the supports' reasons take its room.
func whyNoDeed(raid *rules.Raid, err error) games.Text {
	switch {
	case raid.Fight != nil:
		return games.Text{}
	case errors.Is(err, party.ErrNoDeeds):
		return state.ReasonText(err)
	}
	return games.T("portal.party.greyed.scout")
}

// supportButton is greyed on a member's own screen if it would be refused. A group's card lags, so there it never is.
func supportButton(r games.Reader, e *Ongoing, support party.Support) games.Button {
	button := route.Support.Do(games.T("portal.party.button."+supportIDs[support]), route.SupportArgs{Raid: e.guildRaid(), Support: support}).EndsScene()
	if r.Player() == games.Nobody {
		return button
	}
	button.Stressed = e.Raid.Fight != nil && e.Party.Scout(party.Member(r.Player())).OnMap()
	err := e.Party.CheckSupport(e.Raid, party.Member(r.Player()), support)
	if e.Raid.Fight == nil {
		return button.OffIf(err != nil, games.Text{})
	}
	return button.OffIf(err != nil, state.ReasonText(err))
}

// scoutAdvice is the one line that matters most where a scout stands.
func scoutAdvice(e *Ongoing, s *party.Scout, steps int) games.Text {
	raid, p := e.Raid, e.Party
	can := func(deed party.Deed) bool {
		_, err := p.Check(raid, s.Who, deed)
		return err == nil
	}
	advise := func(id string) games.Text { return withPartyNumbers(games.T("portal.party.advice." + id)) }
	switch {
	case s.Status == party.Holding:
		return advise("holding")
	case can(party.Hold) && p.Level.Vault.Needs(s.At):
		return advise("plate")
	case p.CheckSupport(raid, s.Who, party.Flank) == nil:
		return advise("flank")
	case steps > 0 && s.At != raid.At && party.Exposed(raid).Has(s.At):
		return advise("exposed")
	case can(party.Disarm):
		return advise("disarm")
	case can(party.Carry):
		return advise("carry")
	case can(party.OfferLure):
		target, _ := p.Check(raid, s.Who, party.OfferLure)
		band, _ := raid.Floor().FoeAt(target)
		return advise("lure").With("band", display.Band(raid.Region(), band))
	case can(party.Hold):
		return advise("door")
	case steps == 0:
		return advise("spent")
	case s.At == p.Level.Vault.At && !p.Level.Vault.Empty:
		return advise("vault")
	case !p.Level.Vault.Empty && !p.VaultOpen():
		return advise("start")
	case p.VaultOpen():
		return games.Text{} // the vault's own line says what to do
	case can(party.Mark) && raid.Floor().Alarm > 0:
		return advise("mark")
	}
	return advise("roam")
}

func withPartyNumbers(t games.Text) games.Text {
	return t.N("places", party.Places).N("steps", party.LevelSteps).N("deeds", party.LevelDeeds).N("daily", party.DailySteps).With("idle", games.Span(party.Idle)).
		N("range", party.LureRange).N("beats", party.LureBeats).N("slam", party.SlamBeats).N("carry", party.CarryPercent).N("alarm", party.MarkAlarm).
		N("shout", party.ShoutPercent).N("flank", party.FlankPercent)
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
	screen.Title = games.Join(" · ", e.Owner.Text(r), levelText(raid), haulText(raid))
	showSquad(&screen, raid)
	showPartyMap(&screen, r, e, nil)
	invitation := games.T("portal.party.invite").N("free", p.FreePlaces(r.Now())).N("places", party.Places)
	s := p.Scout(party.Member(r.Player()))
	seen := s != nil && s.Status == party.Seen
	if seen {
		invitation = games.T("portal.refuse.party.seen")
	}
	screen.Say(helm, scoutsLine(raid, p), newsText(raid), logText(raid, p, 2), fightLine(e), vaultLine(p), invitation)
	screen.Row(route.Scout.Do(games.T("portal.party.button.scout"), at).Primary().OffIf(seen, games.Text{}), route.TakeHelm.Do(games.T("portal.button.helm"), route.TakeHelmArgs(at)))
	cheered := slices.Contains(p.Level.Cheered, party.Member(r.Player()))
	screen.Row(supportButton(r, e, party.Shout), supportButton(r, e, party.Raise), route.Cheer.Do(games.T("portal.party.button.cheer"), at).OffIf(cheered, games.Text{}))
	screen.Row(games.Go(games.T("portal.button.guild"), route.Guild.At()), games.Go(ui.Help().Label, route.ScoutHelp.At(e.Slot())), ui.Menu())
	return screen
}

func emblemOf(r games.Reader, o state.Owner) economy.Emblem {
	id, _ := o.Guild()
	return id.Emblem().Value(r)
}
