package duel

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
)

// Doubloon is what matches pay.
const Doubloon ledger.Good = "doubloon"

// A Prize is what a match brought one player.
type Prize struct {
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
	// Salt and Water are what the day's best result added to the player's supplies in Portal squads.
	Salt  int `cbor:",omitempty"`
	Water int `cbor:",omitempty"`
}

// Friendly reports whether the result could have been arranged, and so pays little.
func (m *Match) Friendly() bool { return m.Mode == route.FriendMode || !m.counts() }

func (m *Match) finish(w games.World, winner rules.Side, why Cause) error {
	m.Winner = winner
	for _, side := range m.People() {
		m.Seats[side].Prize = &Prize{}
	}
	if m.Mode == route.RandomMode {
		m.rate(w)
	}
	for _, side := range m.People() {
		if err := m.reward(w, side); err != nil {
			return err
		}
		if m.Versus() && m.Seats[side].Player != w.Player() && (m.Pace == ByPost || why != PlayedOut) {
			m.tell(w, side, games.T("defence.notice."+names.EndingID(side == winner)))
		}
	}
	m.Close(w, Finished, why)
	if m.Cup != nil {
		m.Cup.Report(w, m.Seats[winner].Player, m.Margin())
	}
	return nil
}

// CountMeeting counts a rated match among the two players' meetings of the week,
// or makes it a friendly one if they have had theirs.
func (m *Match) CountMeeting(w games.World) {
	one, other, week, meetings := m.Seats[rules.Defender].Player, m.Seats[rules.Attacker].Player, Table.Week(w), 0
	for _, account := range quota.Accounts(w, other) {
		meetings = max(meetings, MeetingsIn(week).With(account).Used(w, one))
	}
	if meetings >= career.RatedMeetings {
		m.Mode, m.Unrated = route.FriendMode, true
		return
	}
	m.Counted = week
	m.addMeetings(w, week, 1)
}

// MeetingsIn counts the rated matches between two accounts in a week.
func MeetingsIn(week games.Week) quota.Quota { return quota.Weekly("defence/met", week) }

func (m *Match) addMeetings(w games.World, week games.Week, n int) {
	for side, s := range m.Seats {
		for _, account := range quota.Accounts(w, m.Seats[rules.Side(side).Other()].Player) {
			MeetingsIn(week).With(account).Add(w, s.Player, n)
		}
	}
}

// SidesPrefix starts the key of each map's wins by side.
const SidesPrefix = "defence/sides/"

// sidesOf counts each side's wins in the rated matches that were played out on a map.
func sidesOf(mapIndex int) games.Record[career.Sides] {
	return games.Record[career.Sides](SidesPrefix + rules.Maps[mapIndex].Name)
}

// contested reports whether the loser has played enough waves in person for the win to be worth something.
func (m *Match) contested() bool {
	played := m.State.Fought() - m.Seats[m.Winner.Other()].Missed
	return played >= career.PaidWaves || m.State.Ending != 0 && played > 0
}

// rate moves rating to the winner. Whoever walks out of a match pays for it, but an uncontested win earns nothing.
func (m *Match) rate(w games.World) {
	var strength [2]int
	for side, s := range m.Seats {
		strength[side] = ProfileOf(s.Player).Value(w).Rating()
	}
	games.Beat(w, m.Seats[m.Winner].Player, m.Seats[m.Winner.Other()].Player)
	sides := sidesOf(m.State.Map).Value(w)
	strength[rules.Attacker] += sides.AttackersEdge()
	stake := career.Stake(strength[m.Winner], strength[m.Winner.Other()])
	if m.Cause == PlayedOut && m.contested() {
		sidesOf(m.State.Map).Put(w, sides.After(m.Winner == rules.Attacker))
	}
	for _, side := range m.People() {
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
		ChangeProfile(w, s.Player, func(p *Profile) {
			p.Gained += s.Prize.Change
			s.Prize.Rating = p.Rating()
		})
		if !s.Prize.Uncontested {
			m.emit(w, side, "defence.rated", s.Prize.Rating)
		}
	}
}

func (m *Match) reward(w games.World, side rules.Side) error {
	s, won, bot := m.Seats[side], side == m.Winner && !m.Solo(), int(m.Seats[side.Other()].Bot)
	level := bot
	if bot == 0 {
		level = career.PersonLevel
	}
	s.Prize.Doubloons = career.Pay(m.State.Fought(), won, level, m.Friendly())
	if s.Prize.Doubloons > 0 {
		ChangeProfile(w, s.Player, func(p *Profile) {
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
		if side == rules.Attacker && !m.Solo() {
			m.emit(w, side, "defence.attacked", 1)
		}
		if err := m.supply(w, side, level); err != nil {
			return err
		}
	}
	ranked := mayRank(w, s.Player)
	if !ranked {
		s.Prize.Points = 0
	}
	if s.Prize.Points > 0 {
		points, _ := Table.Score(w, s.Player)
		Table.Enter(w, s.Player, points+s.Prize.Points)
		games.WeekScore(w, Table.Name, s.Player, points+s.Prize.Points)
	}
	if held := m.State.Survived(); m.Mode == route.EndlessMode && m.counts() && held > 0 {
		s.Prize.Record = ranked && EnterRecord(w, m.State.Map, s.Player, held)
		m.emit(w, side, "defence.endless", held)
	}
	return s.pay(w, games.T("defence.reason.match"))
}

// pay hands out the prize's doubloons, and the experience that goes with them.
func (s Participant) pay(w games.World, reason games.Text) error {
	if s.Prize.Doubloons == 0 {
		return nil
	}
	ChangeProfile(w, s.Player, func(p *Profile) {
		before := p.Rank()
		p.Experience += s.Prize.Doubloons * career.ExperiencePerCoin
		if p.Rank() > before {
			s.Prize.Promoted = p.Rank()
		}
	})
	paid := ledger.Goods{Doubloon: ledger.Amount(s.Prize.Doubloons)}
	return ledger.Transfer(w, w.Now(), ledger.Mint("defence"), ledger.Of(s.Player), paid, reason)
}

// Doubles reports whether watching the turret would pay a side's prize again.
func (m *Match) Doubles(side rules.Side) bool {
	won := m.Seats[side].Prize
	return won != nil && won.Doubloons > 0 && !won.Doubled && !m.Friendly()
}

func (m *Match) double(w games.World, side rules.Side) error {
	if !m.Doubles(side) {
		return games.RefuseAt(m.Place(), games.T("defence.refuse.doubled"))
	}
	m.Seats[side].Prize.Doubled = true
	if err := m.Seats[side].pay(w, games.T("defence.reason.turret")); err != nil {
		return err
	}
	RecordOf(m.ID).Put(w, *m)
	return nil
}

// Margin measures a win, for a cup's final that stands at one win each. The same side has then won both matches,
// so the two sides' margins are never compared. A defender's margin is the health left. An attacker's is higher
// for an earlier fall of the base, and then for a weaker base before that wave. An opponent who left gives the highest.
func (m *Match) Margin() int {
	s := &m.State
	switch {
	case m.Cause != PlayedOut:
		return s.Waves() * s.FullBase()
	case m.Winner == rules.Defender:
		return s.Base
	}
	return (s.Waves()-s.Wave)*s.FullBase() + s.FullBase() - s.LastBase
}
