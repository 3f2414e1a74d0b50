package defence

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
)

const doubloon ledger.Good = "doubloon"

// A prize is what a match brought one player.
type prize struct {
	Doubloons int  `cbor:",omitempty"`
	Doubled   bool `cbor:",omitempty"`
	// Promoted is the rank that the match earned, if any.
	Promoted int `cbor:",omitempty"`
	// Rating is the new one after a rated match, and Change the difference.
	Rating int `cbor:",omitempty"`
	Change int `cbor:",omitempty"`
	// Uncontested marks a rated win that brought neither, since the loser hardly played.
	Uncontested bool `cbor:",omitempty"`
	// Points went into the weekly table, and Record marks a best endless run.
	Points int  `cbor:",omitempty"`
	Record bool `cbor:",omitempty"`
}

func (game) Goods() []ledger.Kind {
	return []ledger.Kind{{Good: doubloon, Name: games.T("defence.doubloons")}}
}

func doubloons(r games.Reader) int { return int(ledger.Balance(r, ledger.Of(r.Player()))[doubloon]) }

// friendly reports whether the result could have been arranged, and so pays little.
func (m *match) friendly() bool { return m.Mode == friendMode || !m.counts() }

func (m *match) finish(w games.World, winner rules.Side, why cause) error {
	m.Winner = winner
	for _, side := range m.people() {
		m.Seats[side].Prize = &prize{}
	}
	if m.Mode == randomMode && m.Counted == 0 { // paired by an earlier release
		m.countMeeting(w)
	}
	if m.Mode == randomMode {
		m.rate(w)
	}
	for _, side := range m.people() {
		if err := m.reward(w, side); err != nil {
			return err
		}
		if m.versus() && m.Seats[side].Player != w.Player() && (m.Pace == byPost || why != playedOut) {
			m.tell(w, side, games.T("defence.notice."+endingID(side == winner)))
		}
	}
	m.close(w, finished, why)
	if m.Cup != nil {
		m.Cup.Report(w, m.Seats[winner].Player, m.margin())
	}
	return nil
}

// countMeeting counts a rated match among the two players' meetings of the week, or makes it a friendly one if they have had theirs.
func (m *match) countMeeting(w games.World) {
	one, other, week, meetings := m.Seats[rules.Defender].Player, m.Seats[rules.Attacker].Player, table.Week(w), 0
	p := profileOf(one).Value(w)
	for _, met := range p.Met { // all that a week begun under an earlier release has
		if met == other && p.Week == week {
			meetings++
		}
	}
	for _, account := range quota.Accounts(w, other) {
		meetings = max(meetings, meetingsIn(week).With(account).Used(w, one))
	}
	if meetings >= career.RatedMeetings {
		m.Mode, m.Unrated = friendMode, true
		return
	}
	m.Counted = week
	m.addMeetings(w, week, 1)
}

func meetingsIn(week games.Week) quota.Quota { return quota.Weekly("defence/met", week) }

func (m *match) addMeetings(w games.World, week games.Week, n int) {
	for side, s := range m.Seats {
		for _, account := range quota.Accounts(w, m.Seats[rules.Side(side).Other()].Player) {
			meetingsIn(week).With(account).Add(w, s.Player, n)
		}
	}
}

// contested reports whether the loser has played enough of the match, and not only their stand-in, for the win to be worth something.
func (m *match) contested() bool {
	played := m.State.Fought() - m.Seats[m.Winner.Other()].Missed
	return played >= career.PaidWaves || m.State.Ending != 0 && played > 0
}

// rate moves rating to the winner. Whoever walks out of a match pays for it, but an uncontested win earns nothing.
func (m *match) rate(w games.World) {
	won, loser, week := profileOf(m.Seats[m.Winner].Player).Value(w), m.Seats[m.Winner.Other()].Player, table.Week(w)
	stake := career.Stake(won.rating(), profileOf(loser).Value(w).rating())
	for _, side := range m.people() {
		s := m.Seats[side]
		switch {
		case side == m.Winner && !m.contested():
			s.Prize.Uncontested = true
		case side == m.Winner:
			s.Prize.Change, s.Prize.Points = stake, career.WinPoints
		case m.State.Ending != 0 && m.contested():
			s.Prize.Change, s.Prize.Points = -stake, career.LossPoints
		default:
			s.Prize.Change = -stake // only a match that is played out earns the loser's point
		}
		changeProfile(w, s.Player, func(p *profile) {
			if p.Week != week {
				p.Week, p.Met = week, nil
			}
			p.Met, p.Gained = append(p.Met, m.Seats[side.Other()].Player), p.Gained+s.Prize.Change
			s.Prize.Rating = p.rating()
		})
		if !s.Prize.Uncontested {
			m.emit(w, side, "defence.rated", s.Prize.Rating)
		}
	}
}

func (m *match) reward(w games.World, side rules.Side) error {
	s, won, bot := m.Seats[side], side == m.Winner && !m.solo(), int(m.Seats[side.Other()].Bot)
	level := bot
	if bot == 0 {
		level = career.PersonLevel
	}
	s.Prize.Doubloons = career.Pay(m.State.Fought(), won, level, m.friendly())
	if s.Prize.Doubloons > 0 {
		changeProfile(w, s.Player, func(p *profile) {
			p.Played[side]++
			if won {
				p.Won++
			}
			if today := games.DayOf(w.Now()); p.Day != today {
				p.Day, p.Beaten = today, 0
			}
			if won && m.counts() && bot > p.Beaten {
				s.Prize.Points, p.Beaten = bot-p.Beaten, bot
			}
		})
		m.emit(w, side, "defence.played", 1)
		if won {
			m.emit(w, side, "defence.won", bot)
		}
	}
	if s.Prize.Points > 0 {
		points, _ := table.Score(w, s.Player)
		table.Enter(w, s.Player, points+s.Prize.Points)
		games.WeekScore(w, table.Name, s.Player, points+s.Prize.Points)
	}
	if held := m.State.Survived(); m.Mode == endlessMode && m.counts() && held > 0 {
		s.Prize.Record = enterRecord(w, m.State.Map, s.Player, held)
		m.emit(w, side, "defence.endless", held)
	}
	return s.pay(w, games.T("defence.reason.match"))
}

// pay hands out the prize's doubloons, and the experience that goes with them.
func (s participant) pay(w games.World, reason games.Text) error {
	if s.Prize.Doubloons == 0 {
		return nil
	}
	changeProfile(w, s.Player, func(p *profile) {
		before := p.rank()
		p.Experience += s.Prize.Doubloons * career.ExperiencePerCoin
		if p.rank() > before {
			s.Prize.Promoted = p.rank()
		}
	})
	return ledger.Transfer(w, w.Now(), ledger.Mint("defence"), ledger.Of(s.Player), ledger.Goods{doubloon: ledger.Amount(s.Prize.Doubloons)}, reason)
}

// doubles reports whether watching the turret would pay a side's prize again.
func (m *match) doubles(side rules.Side) bool {
	won := m.Seats[side].Prize
	return won != nil && won.Doubloons > 0 && !won.Doubled && !m.friendly()
}

func (m *match) double(w games.World, side rules.Side) error {
	if !m.doubles(side) {
		return games.RefuseAt(m.place(), games.T("defence.refuse.doubled"))
	}
	m.Seats[side].Prize.Doubled = true
	if err := m.Seats[side].pay(w, games.T("defence.reason.turret")); err != nil {
		return err
	}
	m.ID.record().Put(w, *m)
	return nil
}
