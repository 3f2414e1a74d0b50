package figures

import (
	"cmp"
	"math/bits"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
)

const (
	// keptDays is for how long a player's play counts, and keptRivals against how many people their wins are kept.
	keptDays, keptRivals = 14, 8
	// A person plays up to about so many taps and hours of a day, and wins so often against one other without ever losing.
	usualTaps, usualHours, usualWins = 2000, 10, 4
	// shownSuspects is how many accounts the list keeps.
	shownSuspects = 8

	suspectsRecord = games.Record[[]suspect]("admin/suspects")
)

// evidence is a player's running totals.
type evidence struct {
	Days   []dayOfPlay `json:",omitempty"`
	Rivals []rivalry   `json:",omitempty"`
}

type dayOfPlay struct {
	Day  games.Day
	Taps int
	// Hours has a bit for each hour of the day with a move in it.
	Hours uint32
}

type rivalry struct {
	Other        games.PlayerID
	Wins, Losses int
	// Day is that of their last match.
	Day games.Day
}

// A suspect is how far a player stood out on a day, in per cent of what is usual.
type suspect struct {
	Player games.PlayerID
	Score  int
	Day    games.Day
}

func evidenceOf(p games.PlayerID) games.Record[evidence] {
	return games.Record[evidence](p.Key("evidence"))
}

// recentEvidence leaves out the days, and the rivals last met, more than keptDays ago.
func recentEvidence(w menu.World, p games.PlayerID) evidence {
	e, tooOld := evidenceOf(p).Value(w), games.DayOf(w.Now())-keptDays
	e.Days = slices.DeleteFunc(e.Days, func(day dayOfPlay) bool { return day.Day <= tooOld })
	e.Rivals = slices.DeleteFunc(e.Rivals, func(r rivalry) bool { return r.Day <= tooOld })
	return e
}

// Watch has a menu keep the evidence.
func Watch(m *menu.Menu) {
	m.Records = append(m.Records, games.Holds[evidence]("player/*/evidence").Disposable(),
		games.Holds[[]suspect](string(suspectsRecord)).Disposable())
	m.Played, m.Hear = countTaps, countMatch
	m.Export = func(w menu.World) any { return evidenceOf(w.Player()).Value(w) }
}

func countTaps(w menu.World, taps int) {
	e, today := recentEvidence(w, w.Player()), games.DayOf(w.Now())
	if len(e.Days) == 0 || e.Days[0].Day < today {
		e.Days = append([]dayOfPlay{{Day: today}}, e.Days...)
	}
	e.Days[0].Taps += taps
	e.Days[0].Hours |= 1 << w.Now().Hour()
	e.store(w, w.Player())
}

func countMatch(w menu.World, heard games.Event) error {
	if heard.Name == games.BeatEvent {
		loser := games.PlayerID(heard.Amount)
		noteRivalry(w, heard.Player, rivalry{Other: loser, Wins: 1})
		noteRivalry(w, loser, rivalry{Other: heard.Player, Losses: 1})
	}
	return nil
}

func noteRivalry(w menu.World, p games.PlayerID, latest rivalry) {
	if w.Joined(p).IsZero() {
		return
	}
	e := recentEvidence(w, p)
	latest.Day = games.DayOf(w.Now())
	if i := slices.IndexFunc(e.Rivals, func(r rivalry) bool { return r.Other == latest.Other }); i >= 0 {
		latest.Wins, latest.Losses = latest.Wins+e.Rivals[i].Wins, latest.Losses+e.Rivals[i].Losses
		e.Rivals = slices.Delete(e.Rivals, i, i+1)
	}
	e.Rivals = append([]rivalry{latest}, e.Rivals[:min(len(e.Rivals), keptRivals-1)]...)
	e.store(w, p)
}

// busiest returns the most taps and the most hours of any day that is kept.
func (e evidence) busiest() (taps, hours int) {
	for _, day := range e.Days {
		taps, hours = max(taps, day.Taps), max(hours, bits.OnesCount32(day.Hours))
	}
	return taps, hours
}

// oneSided returns the wins over those who have never won back, from the second win on, and whom most of them were over.
func (e evidence) oneSided() (wins int, most rivalry) {
	for _, r := range e.Rivals {
		if r.Losses == 0 && r.Wins > 1 {
			if wins += r.Wins; r.Wins > most.Wins {
				most = r
			}
		}
	}
	return wins, most
}

// store also keeps the list of suspects. Only who reaches a fifth of what is usual reads it, so that most taps share nothing.
func (e evidence) store(w menu.World, p games.PlayerID) {
	evidenceOf(p).Put(w, e)
	taps, hours := e.busiest()
	wins, _ := e.oneSided()
	own := suspect{p, max(100*taps/usualTaps, 100*(hours-1)/usualHours, 100*wins/usualWins), games.DayOf(w.Now())}
	if own.Score < 20 {
		return
	}
	before := suspectsRecord.Value(w)
	all := slices.DeleteFunc(slices.Clone(before), func(s suspect) bool { return s.Player == p || s.Day <= own.Day-keptDays })
	all = append(all, own)
	slices.SortFunc(all, func(a, b suspect) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Player, b.Player)) })
	if all = all[:min(len(all), shownSuspects)]; !slices.Equal(all, before) {
		suspectsRecord.Put(w, all)
	}
}

// summary says in a line or two what stands out.
func (e evidence) summary() games.Text {
	taps, hours := e.busiest()
	line := games.T("staff.evidence.busiest").N("taps", taps).N("hours", hours)
	if wins, most := e.oneSided(); wins > 0 {
		return games.Join("\n", line, games.T("staff.evidence.wins").N("wins", wins).With("name", games.Who(most.Other)))
	}
	return line
}

// Evidence shows what could point to a script or to spare accounts.
func Evidence(w menu.World, p games.PlayerID) (s games.Screen) {
	const shownDays = 7
	e := recentEvidence(w, p)
	s.Say(games.T("staff.evidence.title").With("name", games.Who(p)), e.summary())
	if in, kinds := inflows(w)[p], menu.Kinds(w); in.value > 0 && len(kinds) > 0 {
		s.Say(games.T("staff.evidence.given").With("goods", menu.AmountOf(kinds[0], in.value)).N("givers", len(in.givers)))
	}
	s.Say(games.Gap())
	for _, day := range e.Days[:min(len(e.Days), shownDays)] {
		hours := bits.OnesCount32(day.Hours)
		s.Say(games.T("staff.evidence.day").With("day", games.Date(day.Day)).N("taps", day.Taps).N("hours", hours))
	}
	s.Say(games.T("staff.evidence.usual").N("taps", usualTaps).N("hours", usualHours))
	return s
}

// Suspects lists the accounts that stand out most. card leads to one.
func Suspects(w menu.World, card func(games.PlayerID) games.Place) (s games.Screen) {
	s.Say(games.T("staff.evidence.suspects"))
	var cards []games.Button
	for _, suspect := range suspectsRecord.Value(w) {
		if p := suspect.Player; !w.Joined(p).IsZero() && suspect.Day > games.DayOf(w.Now())-keptDays {
			mark := games.Sym("▫️")
			if suspect.Score > 100 {
				mark = games.Sym("🚩")
			}
			s.Say(games.Gap(), games.Join(" ", mark, games.Bold(games.Who(p))), recentEvidence(w, p).summary())
			cards = append(cards, games.Go(games.Who(p), card(p)))
		}
	}
	if len(cards) == 0 {
		s.Say(games.T("admin.flows.none"))
	}
	s.Grid(3, cards...)
	return s
}
