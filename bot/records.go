package bot

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
	"gatehouse/store"
)

// maxListed is how many faults of the records are named.
const maxListed = 20

// Records claims the engine's own keys, and those of the kit.
func (housekeeping) Records() []games.Claim {
	return slices.Concat(ledger.Records(), board.Records(), quota.Records(), []games.Claim{
		games.Holds[uint64](string(saltRecord)),
		games.Holds[string](string(sweepCursor)),
		games.Holds[string](string(pruneCursor("*"))),
		games.Holds[clockMark](string(clockRecord)),
		games.Holds[menu.Switches](string(menu.SwitchesRecord)),
		games.Holds[int64](seenPrefix + "**"),
		games.Holds[storedTimer]("due/**"),
		games.Holds[string]("timer/**"),
		games.Holds[outboxItem]("outbox/**"),
		games.Holds[panel]("panel/**"),
		games.Holds[topic](topicPrefix + "**"),
		games.Holds[games.PlayerID]("account/**"),
		games.Holds[games.PlayerID]("name/**"),
		games.Holds[bool]("gift/**"),
		games.Holds[games.ChatID]("address/**"),
		games.Holds[people.Group]("group/*"),
		games.Holds[people.Player]("player/*/profile"),
		games.Holds[[]people.InboxItem]("player/*/inbox"),
		games.Holds[stamps]("player/*/seat/*"),
		games.Holds[history]("player/*/shown"),
		games.Holds[storedQuestions]("player/*/asked"),
		games.Holds[games.Place]("player/*/afterlanguage"),
		games.Holds[setAside](store.SetAsidePrefix + "**"),
		games.Holds[[]games.Chat](string(menu.BroadcastChats)),
		// The engine does not know the adapters' types, so their records need only be well formed.
		games.Holds[any]("platform/telegram/**"),
		games.Holds[any]("platform/discord/**"),
		games.Holds[any]("platform/web/**"),
	})
}

type claims []games.Claim

func claimsOf(hosted []games.Game) claims {
	all := housekeeping{}.Records()
	for _, game := range hosted {
		if owner, owns := game.(games.RecordOwner); owns {
			all = append(all, owner.Records()...)
		}
	}
	return all
}

// decode reports whether anybody claims an entry, and its damage if it is not what they say.
func (c claims) decode(entry store.Entry) (claimed bool, damage error) {
	i := slices.IndexFunc(c, func(claim games.Claim) bool { return claim.Matches(entry.Key) })
	if i < 0 {
		return false, nil
	}
	if err := c[i].Decode(entry.Value); err != nil {
		return true, &store.DamageError{Key: entry.Key, Value: slices.Clone(entry.Value), Cause: err}
	}
	return true, nil
}

// CheckRecords decodes every record that the engine, the kit or a games.RecordOwner claims, and returns the keys
// that nobody does. Its error names what is damaged or set aside.
func CheckRecords(r store.Reader, hosted []games.Game) (unclaimed []string, err error) {
	var faults []error
	all := claimsOf(hosted)
	store.Walk(r, "", func(entry store.Entry) bool {
		claimed, damage := all.decode(entry)
		if !claimed {
			unclaimed = append(unclaimed, entry.Key)
		} else if damage != nil {
			faults = append(faults, damage)
		}
		return true
	})
	if len(faults) == 0 {
		faults = setAsideFaults(r)
	}
	if more := len(faults) - maxListed; more > 0 {
		faults = append(faults[:maxListed], fmt.Errorf("and %d more", more))
	}
	return unclaimed, errors.Join(faults...)
}

func setAsideFaults(r store.Reader) (faults []error) {
	for _, kept := range games.Scan[setAside](r, store.Range{Prefix: store.SetAsidePrefix}) {
		faults = append(faults, fmt.Errorf("the record %q was set aside on %s (%s): restore a backup from before, or give it up with `gatehouse compact --drop-damaged`",
			kept.Value.Key, kept.Value.At.Format(time.DateTime+" MST"), kept.Value.Cause))
	}
	return faults
}

// CheckTimers returns an error, with the ways out, if a store is ahead of the clock or has a job that keeps failing.
func CheckTimers(r store.Reader, now time.Time) error {
	var faults []error
	if lead := storedMark(r, now).ahead(now); lead > 0 {
		faults = append(faults, aheadError(lead))
	}
	store.Walk(r, "due/", func(entry store.Entry) bool {
		if a, _ := games.Record[storedTimer](entry.Key).Decode(r, entry.Value); a.Failures >= lastingFailures {
			faults = append(faults, fmt.Errorf("the job %s of %s has failed %d times: the server's log has the cause", a.Name, a.Game, a.Failures))
		}
		return len(faults) < maxListed
	})
	return errors.Join(faults...)
}
