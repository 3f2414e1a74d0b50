package raid

import (
	"image"
	"math/bits"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// JournalOf returns where a player's journal is stored.
func JournalOf(p games.PlayerID) games.Record[rules.Journal] {
	return games.Record[rules.Journal](p.Key("portal/journal"))
}

func noteInJournal(w games.World, met rules.Journal) {
	if met == (rules.Journal{}) {
		return
	}
	before := JournalOf(w.Player()).Value(w)
	after := before
	after.Add(met)
	if after != before {
		JournalOf(w.Player()).Put(w, after)
	}
}

func journalButton() games.Button {
	return games.Go(games.T("portal.dungeon.journal.title"), route.Journal.At(route.JournalArgs{}))
}

// A journalPart is one kind of entry.
type journalPart struct {
	id             string
	total, perPage int
	met            func(rules.Journal) uint64
	entry          func(int) games.Text
}

var journalParts = []journalPart{
	{"bands", int(dungeon.RegionCount) * int(dungeon.BandCount), 3, func(j rules.Journal) uint64 { return j.Bands }, bandEntry},
	{"chiefs", int(dungeon.RegionCount), 1, func(j rules.Journal) uint64 { return j.Chiefs }, chiefEntry},
	{"relics", int(rules.RelicCount), 4, func(j rules.Journal) uint64 {
		return j.Relics
	}, func(i int) games.Text { return display.RelicLine(rules.Relic(i)) }},
	{"encounters", len(rules.Encounters), 2, func(j rules.Journal) uint64 { return j.Encounters }, func(i int) games.Text {
		return games.Join("\n", games.Bold(display.Encounter(i, "name")), display.Encounter(i, "story"))
	}},
}

func bandEntry(i int) games.Text {
	f := combat.Fight{Region: dungeon.Region(i / int(dungeon.BandCount)), Band: dungeon.Band(i) % dungeon.BandCount}
	var tricks []games.Text
	for _, intent := range combat.RegionTricks[f.Region] {
		trick, _ := f.Trick(intent)
		tricks = append(tricks, games.Join(" → ", display.Trick(trick), display.Answer(trick)))
	}
	return games.Join("\n", games.Bold(display.Band(f.Region, f.Band)), games.Join("; ", tricks...))
}

func chiefEntry(i int) games.Text {
	f := combat.Fight{Region: dungeon.Region(i), Band: dungeon.Duellists}
	lines := []games.Text{games.Bold(display.Chief(f.Region)), games.T("portal.region." + display.RegionIDs[i] + ".tale")}
	for phase, pattern := range combat.Chiefs[i].Patterns {
		var moves []games.Text
		for _, intent := range pattern {
			moves = append(moves, intentName(&f, intent))
		}
		lines = append(lines, games.T("portal.dungeon.journal.phase").N("n", phase+1).With("moves", games.Join(" → ", moves...)))
	}
	return games.Join("\n", lines...)
}

func journalScreen(r games.Reader, in route.JournalArgs) (screen games.Screen, err error) {
	if in.Part < 0 || in.Part >= len(journalParts) {
		return screen, games.ErrOutdated
	}
	j, shown := JournalOf(r.Player()).Value(r), journalParts[in.Part]
	var met []int
	for i := range shown.total {
		if shown.met(j)>>i&1 != 0 {
			met = append(met, i)
		}
	}
	page := ui.Paged(len(met), shown.perPage, in.Page)
	screen.Title = games.T("portal.dungeon.journal.title")
	for _, i := range met[page.From:page.To] {
		screen.Say(shown.entry(i))
	}
	if len(met) == 0 {
		screen.Say(games.T("portal.dungeon.journal.empty"))
	}
	screen.FieldRow(games.Labelled(games.T("portal.dungeon.journal.secrets"), games.Num(j.Secrets)))
	var tabs []games.Button
	for i, part := range journalParts {
		label := games.T("portal.dungeon.journal.part."+part.id).N("n", bits.OnesCount64(part.met(j))).N("of", part.total)
		tabs = append(tabs, games.Go(label, route.Journal.At(route.JournalArgs{Part: i})).OffIf(i == in.Part, games.Text{}))
	}
	screen.Grid(2, tabs...)
	screen.Row(page.Turners(route.Journal.Pages(in))...)
	screen.Row(ui.Back(route.Current.At()), ui.Menu())
	screen.Picture = games.Picture{Alt: games.T("portal.dungeon.alt.journal"), Paint: func([]string) *image.Paletted {
		return art.Journal(j)
	}}
	return screen, nil
}
