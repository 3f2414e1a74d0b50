package upgrade

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/rules"
)

// firstBandThing and the next four things were the bands in a level of format 1.
const firstBandThing = dungeon.Find + 1

// convertFloor turns the bands that were stored as cells into sleepers.
func convertFloor(f *dungeon.Floor) {
	if f == nil {
		return
	}
	for s := range dungeon.Spot(dungeon.Spots) {
		if band := dungeon.Band(f.Thing(s)) - dungeon.Band(firstBandThing); band >= 0 && band < dungeon.BandCount {
			f.Foes[band] = dungeon.Foe{Habit: dungeon.Sleeper, At: s, Spotted: f.Seen(s)}
			f.Put(s, dungeon.Ground)
		}
	}
}

func convertBase(w games.World, key string, base economy.Base) error {
	for _, squad := range base.Squads {
		convertFloor(squad.Progress.Floor)
	}
	games.Record[economy.Base](key).Put(w, base)
	return nil
}

// oldEnemyHealth is the health of one enemy in format 1, whose fights did not store it.
func oldEnemyHealth(level int) int { return 22 + 7*level + 9*level*level/10 + level*level*level/14 }

// An oldRaid of format 1 listed the members who had helped it, and had no party.
type oldRaid struct {
	raid.Ongoing
	Helpers []games.PlayerID
}

func convertRaid(w games.World, key string, old oldRaid) error {
	e, r := old.Ongoing, old.Raid
	convertFloor(r.Floor())
	if r.Fight != nil && r.Fight.Each == 0 {
		r.Fight.Each = oldEnemyHealth(r.Level())
	}
	// The three kinds of news after Scored told of helpers.
	r.News = slices.DeleteFunc(r.News, func(n rules.News) bool { return n.What > rules.Scored && n.What < rules.Engaged })
	if _, hall := e.Owner.Guild(); hall {
		if e.Party == nil {
			e.Party = party.New(r, w.Now())
		}
		convertParty(e.Party, r)
		e.Party.Crew = withHelpers(w, e.Party.Crew, old.Helpers)
	}
	games.Record[raid.Ongoing](key).Put(w, e)

	if base, sound := e.Owner.Base().Sound(w); sound && !r.Borrowed() {
		base.Squads[r.Size].Raid = e.ID
		e.Owner.Base().Put(w, base)
	}
	return nil
}

// withHelpers counts each help of format 1 as a support, unless its player has deleted their account.
func withHelpers(r games.Reader, crew []party.Work, helpers []games.PlayerID) []party.Work {
	for _, p := range helpers {
		listed := slices.ContainsFunc(crew, func(work party.Work) bool { return work.Who == party.Member(p) })
		if !listed && !r.Joined(p).IsZero() {
			crew = append(crew, party.Work{Who: party.Member(p), Supports: 1})
		}
	}
	return crew
}

// An oldReport of format 1 named the helm and the helpers, and had no party.
type oldReport struct {
	raid.Report
	Helm    games.PlayerID
	Helpers []games.PlayerID
}

func convertReport(w games.World, key string, old oldReport) error {
	if old.Party == nil {
		var crew []party.Work
		if old.Helm != games.Nobody {
			crew = append(crew, party.Work{Who: party.Member(old.Helm)})
		}
		old.Party = &raid.PartyReport{Crew: withHelpers(w, crew, old.Helpers)}
	}
	games.Record[raid.Report](key).Put(w, old.Report)
	return nil
}

// convertParty presses the plates that scouts held in format 2. Its doors, marks and cheers are gone from the log.
func convertParty(p *party.Party, r *rules.Raid) {
	const holding party.Status = 1
	const heldDoor, slammed, marked, cheered, sheltered party.Happening = 6, 7, 9, 16, 17
	vault := &p.Level.Vault
	for i := range p.Level.Scouts {
		s := &p.Level.Scouts[i]
		if s.Status != holding {
			continue
		}
		s.Status = party.Walking
		if plate := slices.Index(vault.Plates[:], s.At); plate >= 0 {
			vault.Pressed[plate] = true
		}
	}
	p.Level.Beaten = int(dungeon.BandCount) - r.Floor().BandsLeft()
	p.Log = slices.DeleteFunc(p.Log, func(e party.Entry) bool {
		return slices.Contains([]party.Happening{heldDoor, slammed, marked, cheered, sheltered}, e.What)
	})
}
