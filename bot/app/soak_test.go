package app

import (
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
	"gatehouse/store"
)

var soakWeeks = flag.Int("soak", 1, "how many weeks the soak lasts, each with every kind of fault")

// A soak is two real replicas on a PostgreSQL of their own, with Telegram polled and Discord posting.
type soak struct {
	*cluster
	server   *pgtest.Server
	cable    *pgtest.Cable
	replicas [2]*rig.Process
	offset   time.Duration
	boss     *rig.User
	// witnesses tap only during outages, one on each platform.
	witnesses []*rig.User
	// slowest is the longest that one of them waited to be told.
	slowest        time.Duration
	outages, kills int
	// givers are admins, who make one grant each.
	givers []*rig.User
}

func (s *soak) restart(i int) {
	if s.replicas[i] != nil {
		s.replicas[i].Kill()
		s.kills++
	}
	s.replicas[i] = s.serve("GATEHOUSE_DEBUG_CLOCK_OFFSET=" + s.offset.String())
	if s.replicas[1] != nil {
		s.SetReplicas(s.replicas[0].Address("webhook.listen"), s.replicas[1].Address("webhook.listen"))
	}
}

func (s *soak) await(what string, yes func() bool) {
	s.Helper()
	for began := time.Now(); !yes(); time.Sleep(50 * time.Millisecond) {
		require.Less(s, time.Since(began), time.Minute, "%s:\n%s\nand the other:\n%s",
			what, lastOf(s.replicas[0].Log()), lastOf(s.replicas[1].Log()))
	}
}

// lastOf returns the end of a log, without the noise of the platforms' faults.
func lastOf(log string) string {
	lines := slices.DeleteFunc(strings.Split(log, "\n"), func(line string) bool { return strings.Contains(line, "HTTP 502") })
	return strings.Join(lines[max(0, len(lines)-15):], "\n")
}

func (s *soak) awaitHealth(status int) {
	for _, replica := range s.replicas {
		s.await(fmt.Sprint("/healthz never says ", status), func() bool {
			response, err := http.Get("http://" + replica.Address("ops.listen") + "/healthz")
			s.must(err)
			defer response.Body.Close()
			return response.StatusCode == status
		})
	}
}

// settle waits until one replica leads and both are well, and returns the leader's number.
func (s *soak) settle() (leader int) {
	s.awaitHealth(http.StatusOK)
	s.await("nobody leads", func() bool {
		leader = slices.IndexFunc(s.replicas[:], func(p *rig.Process) bool { return p.Metric("gatehouse_leading") == 1 })
		return leader >= 0
	})
	return leader
}

func heard(u *rig.User, text string) int {
	return len(slices.DeleteFunc(u.Remarks(), func(remark string) bool { return !strings.Contains(remark, text) }))
}

// outage lasts until players have been told, and health and an alert have shown it.
func (s *soak) outage(begin, end func()) {
	s.settle()
	s.must(s.witnesses[0].Say(s.Context(), "/start")) // the leader has begun to poll
	s.Failing.Store(0)                                // a retry would count into the wait
	alerts, recoveries := heard(s.boss, "The database is away"), heard(s.boss, "PostgreSQL works again")
	s.gift()
	begin()
	began := time.Now()
	var told []int
	for _, witness := range s.witnesses {
		told = append(told, heard(witness, "try again"))
		witness.Send(s.Context(), "/start")
	}
	for i, witness := range s.witnesses {
		s.await("a player is not told", func() bool { return heard(witness, "try again") > told[i] })
	}
	s.slowest = max(s.slowest, time.Since(began))
	s.Failing.Store(failingPercent)
	s.awaitHealth(http.StatusServiceUnavailable)
	s.await("no alert comes", func() bool { return heard(s.boss, "The database is away") > alerts })
	end()
	s.await("the end is not told", func() bool { return heard(s.boss, "PostgreSQL works again") > recoveries })
	s.outages++
}

// gift has an admin grant a coin on Discord, where each post reaches both replicas. A typed command has no stamp,
// so only its id keeps it from counting twice. Each has another amount, to tell them apart in the ledger.
func (s *soak) gift() {
	giver := s.User(rig.Discord, firstGiver+len(s.givers))
	s.givers = append(s.givers, giver)
	giver.Send(s.Context(), fmt.Sprintf("/admin grant telegram:901 %d coin soak", len(s.givers)))
}

func (s *soak) step(by time.Duration) {
	s.offset += by
	leader := s.settle()
	s.gift()
	s.restart(leader)
	s.restart(1 - leader)
}

// catchUp waits for the timers of the days that were stepped over, for as long as they move on.
func (s *soak) catchUp() {
	lag := func() float64 { return s.replicas[0].Metric("gatehouse_timer_lag_seconds") }
	for before := lag(); !(before < 60); before = lag() { // it is NaN while the database is away
		s.await("the timers stand still", func() bool { return lag() < before || math.IsNaN(before) })
		time.Sleep(500 * time.Millisecond)
	}
}

func (s *soak) result(week int) (p payout) {
	_ = s.db.View(s.Context(), func(r store.Reader) error { // the database may just be coming back
		p = games.Record[payout](fmt.Sprint("portal/result/small/", week)).Value(r)
		return nil
	})
	return p
}

const (
	failingPercent         = 3
	firstGiver, giftsAWeek = 2000, 5
)

func TestSoak(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a while")
	}
	t.Parallel()
	s := &soak{server: pgtest.Own(t)}
	s.cable = pgtest.NewCable(t, s.server.URL)
	admins := "GATEHOUSE_ADMINS=telegram:999"
	for i := range giftsAWeek * *soakWeeks {
		admins += fmt.Sprint(",discord:", firstGiver+i)
	}
	s.cluster = &cluster{location: s.server.URL, host: newHost(t, "GATEHOUSE_STORE_LOCATION="+s.cable.URL, admins)}
	s.Posted[rig.Discord] = true
	s.offset = time.Until((games.WeekOf(time.Now().UTC()) + 1).Start(time.UTC)) + 25*time.Hour // a Monday, at one
	s.boss, s.witnesses = s.User(rig.Telegram, 999), []*rig.User{s.User(rig.Telegram, 901), s.User(rig.Discord, 902)}
	s.restart(0)
	s.restart(1)
	s.db = must(openStore(t.Context(), s.location))
	defer s.db.Close()
	const playing, raiding = 16, 8
	players := s.players(playing + raiding**soakWeeks)
	stop := s.keepPlaying(players[:playing])
	defer stop()
	for week := range *soakWeeks {
		s.settle()
		s.Failing.Store(0)
		s.Twice.Store(false)
		s.enlist(players[playing+raiding*week:][:raiding])
		s.Failing.Store(failingPercent)
		s.Twice.Store(true)
		s.outage(s.server.Crash, s.server.Start)
		s.step(6 * 24 * time.Hour) // over the close, to Sunday at one
		s.outage(func() { s.cable.Cut.Store(true) }, func() { s.cable.Cut.Store(false) })
		s.step(-2 * time.Hour) // back before it
		s.step(26 * time.Hour)
		s.catchUp()
		paid := func() bool { p := s.result(week + 1); return p.Counted && p.Paid == len(p.Winners) }
		s.await(fmt.Sprint("week ", week+1, " is not paid"), paid)
	}
	s.settle()
	stop()
	for _, replica := range s.replicas {
		require.Zero(t, replica.Stop(), "the exit code")
		assert.NotContains(t, replica.Log(), "panic")
	}
	moves := s.keepsWhatWasSeen(s.location, players[:playing])
	booked, prizes := s.checkBooks()
	assert.Positive(t, prizes, "the prizes")
	s.env = append(s.env, "GATEHOUSE_DEBUG_CLOCK_OFFSET="+s.offset.String())
	s.run(0, "the books balance", "check")
	t.Logf("%d weeks with %d prizes, %d outages, %d kills, %d moves, %d of %d grants booked; "+
		"players were told of an outage within %v",
		*soakWeeks, prizes, s.outages, s.kills, moves, booked, len(s.givers), s.slowest.Round(100*time.Millisecond))
}

func (s *soak) keepPlaying(players []*player) (stop func()) {
	ctx, cancel := context.WithCancel(s.Context())
	var playing sync.WaitGroup
	for _, p := range players {
		playing.Go(func() {
			for ctx.Err() == nil {
				patient, giveUp := context.WithTimeout(ctx, 5*time.Second)
				_ = p.tap(patient) // a kill leaves some unanswered
				giveUp()
				time.Sleep(rand.N(600 * time.Millisecond))
			}
		})
	}
	return func() {
		cancel()
		playing.Wait()
	}
}

// checkBooks proves that each answered grant and each prize was booked once, and no other grant twice.
func (s *soak) checkBooks() (booked, prizes int) {
	owed := map[games.PlayerID][]ledger.Amount{}
	for week := range *soakWeeks {
		for _, won := range s.result(week + 1).Winners {
			owed[games.PlayerID(won.Owner)] = append(owed[games.PlayerID(won.Owner)], ledger.Amount(won.Prize))
			prizes++
		}
	}
	s.view(func(r store.Reader) {
		coins := func(p games.PlayerID, reason string) (amounts []ledger.Amount) {
			for _, entry := range ledger.History(r, ledger.Of(p), 1000) {
				if entry.Reason.Value == reason {
					amounts = append(amounts, entry.Change[coin])
				}
			}
			return amounts
		}
		admin := games.Record[games.PlayerID]("account/telegram/901").Value(r)
		grants := slices.Sorted(slices.Values(coins(admin, "admin.goods.reason")))
		booked = len(grants)
		assert.Positive(s, booked, "the grants")
		assert.Equal(s, slices.Compact(slices.Clone(grants)), grants, "the grants")
		for i, giver := range s.givers {
			if len(giver.Screen().Rows) > 0 {
				assert.Contains(s, grants, ledger.Amount(i+1), "a grant that was answered with %s", giver.Screen().Text)
			}
		}
		for p, amounts := range owed {
			assert.Subset(s, coins(p, "portal.why.prize"), amounts, "the prizes of %s", p)
			if len(ledger.History(r, ledger.Of(p), 1000)) < 200 && len(r.Scan(store.Range{Prefix: p.Key("portal/entry/")})) == 1 {
				assert.Len(s, coins(p, "portal.why.prize"), 1, "the prizes of %s", p)
			}
		}
		assert.Equal(s, *soakWeeks+1, games.Record[struct{ Season int }]("portal/tourney/small").Value(r).Season, "the open tournament")
	})
	return booked, prizes
}
