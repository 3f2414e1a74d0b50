package app

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/internal/testing/pgtest"
	"gatehouse/internal/testing/rig"
	"gatehouse/store"
)

// commitLock is the advisory lock under which every replica commits.
const commitLock = 0x6761746501

var scored = regexp.MustCompile(`💎 [1-9]`)

// A cluster is two real processes on one database.
type cluster struct {
	*host
	location         string
	leader, follower *rig.Process
	db               store.Store
}

func newCluster(t testing.TB, posted bool) *cluster {
	t.Helper()
	c := &cluster{location: pgtest.Database(t)}
	c.host = newHost(t, "GATEHOUSE_STORE_LOCATION="+c.location, "GATEHOUSE_ADMINS=telegram:999")
	c.Posted[rig.Telegram], c.Posted[rig.Discord] = posted, posted
	c.leader = c.serve()
	c.until(func() bool { return c.leader.Metric("gatehouse_leading") == 1 })
	c.follower = c.serve()
	c.SetReplicas(c.leader.Address("webhook.listen"), c.follower.Address("webhook.listen"))
	var err error
	c.db, err = openStore(t.Context(), c.location)
	c.must(err)
	t.Cleanup(func() { _ = c.db.Close() })
	return c
}

func (c *cluster) view(read func(store.Reader)) {
	c.must(c.db.View(c.Context(), func(r store.Reader) error { read(r); return nil }))
}

// A payout is the part of a closed tournament's record that shows how far it has been paid.
type payout struct {
	Fund, Paid int
	Counted    bool
	Winners    []struct{ Owner, Prize int }
}

func (c *cluster) payout() (p payout) {
	c.view(func(r store.Reader) { p = games.Record[payout]("portal/result/small/1").Value(r) })
	return p
}

// enlist has each player enter the tournament and raid until they have crystals.
func (c *cluster) enlist(players []*player) {
	var raiding sync.WaitGroup
	for _, p := range players {
		p.game = "portal"
		raiding.Go(func() {
			err := p.Say(c.Context(), "/portal")
			if err == nil {
				err = p.Enlist(c.Context())
			}
			for taps := 0; err == nil && taps < 300 && !scored.MatchString(p.Screen().Text); taps++ {
				var hunted bool
				if taps%4 < 3 { // a random tap now and then ends any loop
					hunted, err = p.Hunt(c.Context())
				}
				if !hunted {
					err = p.tap(c.Context())
				}
			}
			if err != nil {
				c.Error(err)
			}
		})
	}
	raiding.Wait()
}

// killInMidPayout lets one commit through at a time, and kills the leader once some winners are paid and some are not.
func (c *cluster) killInMidPayout(begin func()) {
	conn, err := pgx.Connect(c.Context(), c.location)
	c.must(err)
	defer conn.Close(context.Background())
	_, err = conn.Exec(c.Context(), `SELECT pg_advisory_lock($1)`, commitLock)
	c.must(err)
	begin()
	c.until(func() bool {
		_, err = conn.Exec(c.Context(), `SELECT pg_advisory_unlock($1), pg_advisory_lock($1)`, commitLock)
		c.must(err)
		return c.payout().Paid > 0
	})
	if p := c.payout(); p.Paid == len(p.Winners) {
		c.Fatalf("the payout to %d winners was over in one step", p.Paid)
	}
	c.leader.Kill()
}

func TestTwoReplicasCountEachTapOnceAndPayTheWeekOnce(t *testing.T) {
	t.Parallel()
	const gifts = 40
	c := newCluster(t, true)
	players, boss := c.players(96), c.User(rig.Telegram, 999)
	raiders, others := players[:80], players[80:]
	c.enlist(raiders)

	// From here on each tap goes to both replicas. A typed command has no stamp, so only its id keeps it from counting twice.
	c.Twice.Store(true)
	c.play(others, 300, func() {
		for i := range gifts {
			if i == gifts/2 {
				c.killInMidPayout(func() { boss.Send(c.Context(), "/admin close small 1") })
			}
			boss.Send(c.Context(), fmt.Sprintf("/admin grant telegram:1 1 coin gift number %d", i))
		}
		c.until(func() bool { p := c.payout(); return p.Paid == len(p.Winners) })
		c.until(func() (all bool) {
			c.view(func(r store.Reader) { all = games.Record[int]("admin/audit").Value(r) > gifts })
			return all
		})
	})
	winners := c.payout().Winners
	c.until(func() bool {
		heard := slices.DeleteFunc(slices.Clone(raiders), func(p *player) bool { return !told(p.User, ", wins ") })
		return len(heard) >= len(winners)
	})
	c.follower.Stop()
	if strings.Contains(c.leader.Log()+c.follower.Log(), "ERROR") || !strings.Contains(c.follower.Log(), "this replica leads") {
		t.Errorf("the leader logged:\n%s\nand the other:\n%s", c.leader.Log(), c.follower.Log())
	}

	c.keepsWhatWasSeen(c.location, others)
	c.view(func(r store.Reader) {
		booked := func(p games.PlayerID, reason string) (entries int, coins ledger.Amount) {
			for _, entry := range ledger.History(r, ledger.Of(p), 1000) {
				if entry.Reason.Value == reason {
					entries, coins = entries+1, coins+entry.Change["coin"]
				}
			}
			return entries, coins
		}
		if entries, _ := booked(games.Record[games.PlayerID]("account/telegram/1").Value(r), "admin.goods.reason"); entries != gifts {
			t.Errorf("%d gifts were booked, want %d", entries, gifts)
		}
		for _, won := range winners {
			if entries, coins := booked(games.PlayerID(won.Owner), "portal.why.prize"); entries != 1 || int(coins) != won.Prize {
				t.Errorf("a prize of %d was paid as %d in %d entries", won.Prize, coins, entries)
			}
		}
	})
	c.run(0, "the books balance", "check")
}

func TestAnotherReplicaTakesOverThePolling(t *testing.T) {
	t.Parallel()
	c := newCluster(t, false)
	players := c.players(8)
	c.play(players, 100, func() {
		if taps := c.follower.Metric("gatehouse_taps_total"); taps > 0 {
			t.Errorf("both replicas poll: the second has had %v taps", taps)
		}
	})
	c.leader.Kill()
	c.play(players, 100, func() { c.follower.Stop() })
	c.keepsWhatWasSeen(c.location, players)
}

func TestPlayResumesWhenTheDatabaseIsBack(t *testing.T) {
	t.Parallel()
	c := newCluster(t, true)
	ann := c.players(1)[0]
	c.play([]*player{ann}, 5, func() {})
	name, server := c.location[strings.LastIndex(c.location, "/")+1:], os.Getenv(pgtest.Variable)
	name, _, _ = strings.Cut(name, "?")
	pgtest.Exec(t, server, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")
	pgtest.Exec(t, server, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '"+name+"'")
	c.until(func() bool { c.must(ann.tap(t.Context())); return told(ann.User, "try again") })
	stamp := ann.seen.Stamp()
	pgtest.Exec(t, server, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true")
	c.until(func() bool { c.must(ann.tap(t.Context())); return ann.seen.Stamp() > stamp+3 })
	c.until(func() bool { return c.leader.Metric("gatehouse_leading")+c.follower.Metric("gatehouse_leading") == 1 })
	if strings.Contains(c.leader.Log()+c.follower.Log(), ":test@") {
		t.Error("the password is in the log")
	}
	c.keepsWhatWasSeen(c.location, []*player{ann})
}

// BenchmarkTakeOver measures the time from the leader's death to the next tap answered by polling.
func BenchmarkTakeOver(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		c := newCluster(b, false)
		c.play(c.players(1), 5, c.leader.Kill)
		b.StartTimer()
		c.must(c.User(rig.Telegram, 2).Say(b.Context(), "/start"))
		b.StopTimer()
		c.follower.Stop()
		b.StartTimer()
	}
}
