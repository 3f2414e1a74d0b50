package raid

import (
	"cmp"
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// namedCrew is how many a report names and draws.
const namedCrew = party.Places + 1

// A PartyReport is what a guild's raid adds to its Report.
type PartyReport struct {
	Emblem economy.Emblem `cbor:",omitzero"`
	// Crew holds the busiest first.
	Crew     []party.Work        `cbor:",omitempty"`
	Trophies []rules.VaultTrophy `cbor:",omitempty"`
	Shares   []Share             `cbor:",omitempty"`
	// Clones and Hands are what the sponsors' and the crew's pearls were divided by.
	Clones, Hands int
}

// A Share is one player's pearls of a guild's haul, and why.
type Share struct {
	Player             games.PlayerID
	Clones             int  `cbor:",omitempty"`
	Crew               bool `cbor:",omitempty"`
	ForClones, ForCrew int  `cbor:",omitempty"`
}

// divide splits the pearls. The crew share evenly what the scouts won and party.CrewPercent of the squad's haul, and the
// sponsors the rest by their clones. If one of the two has nobody left, the other takes all.
func (rep *PartyReport) divide(r games.Reader, haul, won int, roster rules.Roster) {
	var hands []rules.Share
	for _, work := range rep.Crew {
		hands = append(hands, rules.Share{Sponsor: work.Who, Clones: 1})
	}
	hands = state.WithAccounts(r, hands)
	sponsors := state.WithAccounts(r, roster.Shares())
	pearls, forCrew := haul+won, won+haul*party.CrewPercent/100
	switch {
	case len(hands) == 0:
		forCrew = 0
	case len(sponsors) == 0:
		forCrew = pearls
	}
	for i, part := range state.SplitShares(pearls-forCrew, sponsors) {
		rep.Shares = append(rep.Shares, Share{Player: games.PlayerID(sponsors[i].Sponsor), Clones: sponsors[i].Clones, ForClones: part})
		rep.Clones += sponsors[i].Clones
	}
	for i, part := range state.SplitShares(forCrew, hands) {
		p := games.PlayerID(hands[i].Sponsor)
		if rep.share(p) == nil {
			rep.Shares = append(rep.Shares, Share{Player: p})
		}
		share := rep.share(p)
		share.Crew, share.ForCrew = true, part
	}
	rep.Hands = len(hands)
}

func (rep *PartyReport) share(p games.PlayerID) *Share {
	if i := slices.IndexFunc(rep.Shares, func(s Share) bool { return s.Player == p }); i >= 0 {
		return &rep.Shares[i]
	}
	return nil
}

// finishParty ends a guild's raid. It keeps back the pearls that repay the fare, pays and tells each share, and brings the
// trophies to the hall.
func finishParty(w games.World, e *Ongoing, rep *Report) error {
	p, r := e.Party, e.Raid
	e.redraw(w, true)
	busy := func(work party.Work) int { return work.Moves + work.Steps + work.Deeds + work.Supports }
	rep.Party = &PartyReport{Emblem: emblemOf(w, e.Owner), Trophies: p.Trophies}
	rep.Party.Crew = slices.SortedStableFunc(slices.Values(p.Crew), func(a, b party.Work) int {
		return cmp.Compare(busy(b), busy(a))
	})
	rep.Pearls, rep.Repaid = r.Pearls+p.Pearls, r.Repayment()
	rep.Party.divide(w, r.Pearls-rep.Repaid, p.Pearls, r.Roster)
	if len(rep.Party.Shares) == 0 {
		rep.Repaid = rep.Pearls
	}
	tell := func(p games.PlayerID) {
		if p != games.Nobody && p != w.Player() {
			w.Notify(p, games.Notice{
				Kind: games.GuildNotice, Text: games.Join("\n", e.Owner.Text(w), rep.headline(), rep.shareOf(p)),
				Label: games.T("portal.dungeon.button.report"),
				Place: route.Card.At(route.CardArgs{Owner: int(e.Owner), Size: r.Size, RaidID: e.ID}),
			})
		}
	}
	tell(e.Helm)
	for _, share := range rep.Party.Shares {
		pearls := rules.Of(rules.Pearl, share.ForClones+share.ForCrew)
		if err := state.Transfer(w, state.Mint, state.Owner(share.Player).Account(), pearls, games.T("portal.why.share")); err != nil {
			return err
		}
		if share.Player != e.Helm && (share.Crew || share.ForClones > 0) {
			tell(share.Player)
		}
	}
	bringHome(w, e)
	return nil
}

// bringHome credits the crew on the guild's board, and adds the raid to its glory.
func bringHome(w games.World, e *Ongoing) {
	id, _ := e.Owner.Guild()
	g, found := id.Record().Get(w)
	if !found {
		return
	}
	for _, work := range e.Party.Crew {
		g.Credit(w, games.PlayerID(work.Who), state.Gifts{Steps: work.Moves + work.Steps, Supports: work.Deeds + work.Supports})
	}
	g.Achieve(w, func(glory *state.Glory) {
		glory.Raids += min(1, e.Raid.Bands)
		glory.Deepest = max(glory.Deepest, e.Raid.Progress.Deepest)
		for _, trophy := range e.Party.Trophies {
			glory.Trophies[trophy]++
		}
	})
	g.Store(w)
}

// shareOf tells a player their share of a guild's haul and why, if they have one.
func (rep Report) shareOf(p games.PlayerID) games.Text {
	if rep.Party == nil || rep.Party.share(p) == nil || rep.Pearls == 0 {
		return games.Text{}
	}
	if rep.Pearls == rep.Repaid {
		return games.T("portal.party.share.none")
	}
	share := rep.Party.share(p)
	var reasons []games.Text
	if share.Clones > 0 {
		clones := games.T("portal.party.share.clones").N("n", share.ForClones)
		reasons = append(reasons, clones)
	}
	if share.Crew {
		reasons = append(reasons, games.T("portal.party.share.crew").N("n", share.ForCrew))
	}
	return games.T("portal.party.share.own").N("n", share.ForClones+share.ForCrew).With("why", games.Join(" + ", reasons...))
}

// partyLines tell of the trophies, of what each did, and of how the pearls were split.
func (rep Report) partyLines() (lines []games.Text) {
	if trophies := rep.Party.Trophies; len(trophies) > 0 {
		lines = append(lines, games.T("portal.party.report.trophies").N("n", len(trophies)).
			With("last", display.Trophy(trophies[len(trophies)-1])))
	}
	crew := rep.Party.Crew
	for _, work := range crew[:min(len(crew), namedCrew)] {
		var did []games.Text
		for i, n := range [...]int{work.Moves, work.Steps, work.Deeds, work.Supports} {
			if n > 0 {
				did = append(did, games.T("portal.party.report.did."+[...]string{"moves", "steps", "deeds", "supports"}[i]).N("n", n))
			}
		}
		sign := scoutSigns[work.Place]
		if !work.Scouted() {
			sign = "🧭"
		}
		line := games.Join(" ", games.Sym(sign), games.Join(": ", shortName(work.Who), games.Join(", ", did...)))
		lines = append(lines, games.Unpictured(line))
	}
	if len(crew) > namedCrew {
		lines = append(lines, games.Unpictured(games.T("portal.party.report.more").N("n", len(crew)-namedCrew)))
	}
	if rep.Pearls == 0 {
		return lines
	}
	forCrew := 0
	for _, share := range rep.Party.Shares {
		forCrew += share.ForCrew
	}
	forClones := rep.Pearls - rep.Repaid - forCrew
	split := games.T("portal.party.report.split").N("repaid", rep.Repaid).N("clones", forClones).N("crew", forCrew)
	return append(lines, games.Unpictured(split))
}

func (rep Report) partyPicture() games.Picture {
	scene := art.PartyScene{
		Emblem: rep.Party.Emblem, Crew: rep.Party.Crew[:min(len(rep.Party.Crew), namedCrew)], Trophies: rep.Party.Trophies,
		Crystals: rep.Crystals, Pearls: rep.Pearls, Defeated: rep.Ending == rules.Defeated, Look: rep.Look,
	}
	picture := games.Picture{Alt: games.T("portal.party.alt.report"), Paint: func(labels []string) *image.Paletted {
		return art.PartyReport(scene, labels)
	}}
	for _, column := range []string{"moves", "steps", "deeds", "supports"} {
		picture.Labels = append(picture.Labels, games.T("portal.column."+column))
	}
	for _, work := range scene.Crew {
		picture.Labels = append(picture.Labels, games.Who(games.PlayerID(work.Who)))
	}
	return picture
}
