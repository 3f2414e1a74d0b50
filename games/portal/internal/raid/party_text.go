package raid

import (
	"image"
	"slices"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/rules"
)

// shortNameUnits keeps five names and their news inside a caption.
const shortNameUnits = 14

var (
	scoutSigns = [party.Places]string{"🐭", "🐸", "🦊", "🐰"}
	entryIDs   = map[party.Happening]string{
		party.Joined: "joined", party.WasSeen: "seen", party.Disarmed: "disarmed", party.Offered: "offered", party.Lured: "lured",
		party.Pressed: "plate", party.Carried: "carried", party.Opened: "opened", party.Won: "won", party.Readied: "readied",
		party.Shouted: "shouted", party.Flanked: "flanked", party.Raised: "raised", party.Stole: "stole", party.Renewed: "renewed",
	}
)

func shortName(who party.Member) games.Text {
	return games.Clip(games.Who(games.PlayerID(who)), shortNameUnits)
}

func entryText(r *rules.Raid, e party.Entry) games.Text {
	line := games.T("portal.party.log."+entryIDs[e.What]).With("who", shortName(e.Who)).N("n", e.N)
	switch e.What {
	case party.WasSeen, party.Offered, party.Lured:
		return line.With("band", display.Band(r.Region(), dungeon.Band(e.N)))
	case party.Won:
		if e.Who == 0 {
			line = games.T("portal.party.log.taken")
		}
		return line.With("trophy", display.Trophy(rules.VaultTrophy(e.N)))
	}
	return line
}

// logText tells the party's latest happening. The text form has the one before it too.
func logText(r *rules.Raid, p *party.Party) games.Text {
	var before, latest games.Text
	for _, e := range p.Log {
		before, latest = latest, entryText(r, e)
	}
	return games.Join("\n", games.Unpictured(before), latest)
}

// scoutsLine names the scouts on the map. The text form adds the steps that each has left, and whether it risks being seen.
func scoutsLine(r *rules.Raid, p *party.Party) games.Text {
	var names []games.Text
	exposed := party.Exposed(r)
	for _, s := range slices.SortedFunc(slices.Values(p.OnMap()), func(a, b *party.Scout) int { return a.Place - b.Place }) {
		doing := games.Join("", games.Sym("👣"), games.Num(p.StepsLeft(s)))
		if s.At != r.At && exposed.Has(s.At) {
			doing = games.Join("", doing, games.Sym("❗"))
		}
		names = append(names, games.Join(" ", games.Sym(scoutSigns[s.Place]), shortName(s.Who), games.Unpictured(doing)))
	}
	if len(names) == 0 {
		return games.Text{}
	}
	return games.T("portal.party.scouts").With("names", games.Join(" · ", names...))
}

func vaultLine(p *party.Party) games.Text {
	vault := p.Level.Vault
	switch {
	case vault.Empty:
		return games.Text{}
	case vault.Open():
		return games.T("portal.party.vault.open").With("trophy", display.Trophy(vault.Trophy))
	}
	return games.T("portal.party.vault.shut").With("trophy", display.Trophy(vault.Trophy)).N("n", vault.Unpressed().Len())
}

// supportsLine names the supports of the fight that is on.
func supportsLine(p *party.Party) games.Text {
	var given []games.Text
	for _, g := range p.Fight.Given {
		line := games.T("portal.party.given."+supportIDs[g.Support]).With("who", shortName(g.Who))
		given = append(given, line)
	}
	return games.Join(" · ", given...)
}

// fightLine tells those who do not steer of a fight.
func fightLine(e *Ongoing) games.Text {
	f := e.Raid.Fight
	if f == nil {
		return games.Text{}
	}
	return games.T("portal.party.fight").With("band", display.Band(e.Raid.Region(), f.Band))
}

// showPartyMap gives the map to a screen that is not the helm's. A band that fights is drawn as watching nothing.
func showPartyMap(screen *games.Screen, r games.Reader, e *Ongoing, own *party.Scout) {
	raid := e.Raid
	if raid.Fight != nil {
		raid = raid.Copy()
		raid.Floor().Foes[raid.Fight.Band].Dazed = 1
	}
	showMap(screen, raid, raid.View())
	showParty(screen, r, e, raid, own)
}

// showParty adds the party to both forms of a screen's map. own is the viewer's scout, if they have one.
func showParty(screen *games.Screen, r games.Reader, e *Ongoing, raid *rules.Raid, own *party.Scout) {
	p, emblem, plain := e.Party, emblemOf(r, e.Owner), screen.Picture.Paint
	screen.Picture.Paint = func(labels []string) *image.Paletted { return art.WithParty(plain(labels), raid, p, own, emblem) }
	if own != nil {
		screen.Picture.Alt = games.T("portal.party.alt.map").N("column", own.At.X()+1).N("row", own.At.Y()+1)
	}
	v := raid.View()
	text := mapTextWith(raid, v, func(s dungeon.Spot) string { return partySign(raid, v, p, own, s) })
	// The map is the first line that stands in for the picture.
	i := slices.IndexFunc(screen.Lines, func(t games.Text) bool { return t.Kind == games.UnpicturedText })
	screen.Lines[i] = games.Unpictured(games.Sym(text))
}

// partySign shows the viewer's scout before all else.
// The squad, bands and danger come before the party's own things, and get no sign here.
func partySign(r *rules.Raid, v *dungeon.View, p *party.Party, own *party.Scout, s dungeon.Spot) string {
	scouts := p.OnMap()
	here := slices.IndexFunc(scouts, func(scout *party.Scout) bool { return scout.At == s })
	switch {
	case own != nil && own.At == s:
		return scoutSigns[own.Place]
	case s == r.At || v.Occupied().Has(s):
	case here >= 0:
		return scoutSigns[scouts[here].Place]
	case v.Watched.Has(s) && !r.Outgrown:
	case own != nil && own.Traps(r).Has(s):
		return occupants[dungeon.HiddenDarts]
	case p.Level.Vault.Unpressed().Has(s):
		return "🔘"
	case s == p.Level.Vault.At && !p.Level.Vault.Empty:
		return "🔐"
	}
	return ""
}
