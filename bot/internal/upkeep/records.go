package upkeep

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gatehouse/bot/internal/decency"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/step"
	"gatehouse/bot/internal/timers"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
	"gatehouse/store"
)

// maxListed is how many faults of the records are named.
const maxListed = 20

// records claims the engine's own keys, and those of the kit.
func records() []games.Claim {
	return slices.Concat(ledger.Records(), board.Records(), quota.Records(), []games.Claim{
		games.Holds[uint64](string(hosting.SaltRecord)),
		games.Holds[string](string(sweepCursor)).Disposable(),
		games.Holds[string](string(pruneCursor("*"))).Disposable(),
		games.Holds[hosting.Mark](string(hosting.MarkRecord)).Disposable(),
		games.Holds[menu.Switches](string(menu.SwitchesRecord)),
		games.Holds[[]people.Account](string(people.Appointed)),
		games.Holds[[]people.Helper](string(people.Helpers)),
		games.Holds[string](string(menu.WelcomeRecord)),
		games.Holds[menu.Words](string(menu.WordsRecord)),
		games.Holds[decency.Lists](string(menu.FilterRecord)),
		games.Holds[games.PlayerID]("namesake/*").Disposable(),
		games.Holds[people.Invitation](string(people.InvitationRecord)).Disposable(),
		games.Holds[int64](step.SeenPrefix + "**").Rebuilt(func(w games.World, key string) error {
			games.Record[int64](key).Put(w, w.Now().Unix())
			return nil
		}),
		games.Holds[timers.Timer]("due/**").Rebuilt(timers.RebuildQueued),
		games.Holds[timers.Timer]("timer/**").Rebuilt(timers.RebuildNamed),
		games.Holds[outbox.Item]("outbox/**").Disposable(),
		games.Holds[outbox.Panel]("panel/**").Disposable(),
		games.Holds[outbox.Topic](outbox.TopicPrefix + "**").Disposable(),
		games.Holds[games.PlayerID]("account/**"),
		games.Holds[games.PlayerID]("name/**"),
		games.Holds[bool]("gift/**").Rebuilt(putTrue),
		games.Holds[games.ChatID]("address/**"),
		games.Holds[people.Group]("group/*"),
		games.Holds[people.Player]("player/*/profile"),
		games.Holds[[]people.Sanction]("player/*/sanctions"),
		games.Holds[games.Chosen]("setting/*"),
		games.Holds[[]games.Spell](string(games.Spells)),
		games.Holds[people.Ban]("player/*/ban"),
		games.Holds[games.PlayerID](people.ErasedPrefix + "*"),
		games.Holds[[]people.InboxItem]("player/*/inbox"),
		games.Holds[world.Stamps]("player/*/seat/*").Disposable(),
		games.Holds[world.History]("player/*/shown").Disposable(),
		games.Holds[step.Questions]("player/*/asked").Disposable(),
		games.Holds[bool](migratedPrefix + "**").Rebuilt(putTrue),
		games.Holds[[]games.Chat](string(menu.BroadcastChats)),
		// The engine does not know the adapters' types, so their records need only be well formed.
		games.Holds[any]("platform/telegram/**").Disposable(),
		games.Holds[any]("platform/discord/**").Disposable(),
		games.Holds[any]("platform/web/**").Disposable(),
	})
}

// putTrue rebuilds a record whose key says all.
func putTrue(w games.World, key string) error {
	games.Record[bool](key).Put(w, true)
	return nil
}

// A claim is a game's.
type claim struct {
	games.Claim
	game string
}

type claims []claim

func claimsOf(hosted []menu.Menu) (all claims) {
	for _, game := range withHousekeeping(hosted) {
		for _, c := range game.Records {
			all = append(all, claim{c, game.Name})
		}
	}
	return all
}

func (c claims) of(key string) (claim, bool) {
	if i := slices.IndexFunc(c, func(claim claim) bool { return claim.Matches(key) }); i >= 0 {
		return c[i], true
	}
	return claim{}, false
}

// damage returns what is wrong with an entry: that it is marked, or that it is not what its claim says.
func (c claims) damage(entry store.Entry) *store.DamageError {
	if _, marked := store.Marked(entry.Value); marked {
		return &store.DamageError{Key: entry.Key, Cause: errors.New("its checksum does not match")}
	}
	if claim, claimed := c.of(entry.Key); claimed {
		if err := claim.Decode(entry.Value); err != nil {
			return &store.DamageError{Key: entry.Key, Cause: err}
		}
	}
	return nil
}

// CheckRecords decodes every record that the engine, the kit or a games.RecordOwner claims, and returns the keys
// that nobody does. Its error names what is damaged.
func CheckRecords(r store.Reader, hosted []menu.Menu) (unclaimed []string, err error) {
	var faults []error
	all := claimsOf(hosted)
	store.WalkAll(r, "", func(entry store.Entry) bool {
		if _, claimed := all.of(entry.Key); !claimed {
			unclaimed = append(unclaimed, entry.Key)
		}
		if damage := all.damage(entry); damage != nil {
			faults = append(faults, damage)
		}
		return true
	})
	store.WalkCounters(r, "", func(store.Counter) bool { return true })
	if more := len(faults) - maxListed; more > 0 {
		faults = append(faults[:maxListed], fmt.Errorf("and %d more", more))
	}
	return unclaimed, errors.Join(append(faults, r.Err())...)
}

// CheckTimers returns an error, with the ways out, if a store is ahead of the clock or has a job that keeps failing.
func CheckTimers(r store.Reader, now time.Time) error {
	var faults []error
	if lead := hosting.MarkRecord.Value(r).Ahead(now); lead > 0 {
		faults = append(faults, hosting.AheadError(lead))
	}
	store.Walk(r, "due/", func(entry store.Entry) bool {
		if a, _ := games.Record[timers.Timer](entry.Key).Decode(r, entry.Value); a.Failures >= timers.LastingFailures {
			faults = append(faults, fmt.Errorf("the job %s of %s has failed %d times: the server's log has the cause",
				a.Name, a.Game, a.Failures))
		}
		return len(faults) < maxListed
	})
	return errors.Join(faults...)
}
