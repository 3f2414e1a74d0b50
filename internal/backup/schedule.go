package backup

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"gatehouse/internal/draft"
	"gatehouse/store"
)

const (
	// timeLayout makes the names sort by age, so the folder itself is the schedule's memory.
	timeLayout = "20060102-150405"
	// damagedMark is in the names of the backups of a store with damaged records. They never take the place of a sound one.
	damagedMark = ".damaged"
	// retryAfter is the wait after a backup has failed.
	retryAfter = 15 * time.Minute
	week       = 7 * 24 * time.Hour
	// saltKey holds a random number that is drawn when a world begins.
	saltKey = "world/salt"
)

// scheduledName has a time, a world and the damaged mark. Without the world, only the file's records tell whose it is.
var scheduledName = regexp.MustCompile(`^gatehouse-(\d{8}-\d{6})(?:-([0-9a-f]{8}))?(\.damaged)?\.backup$`)

// A world tells one world's backups from another's.
type world string

func worldWith(salt []byte) world {
	sum := sha256.Sum256(salt)
	return world(hex.EncodeToString(sum[:4]))
}

// worldIn returns the world of a backup file, or none unless all of the file can be read.
func worldIn(path string) (found world) {
	err := Read(path)(func(item store.Item) error {
		if item.Key == saltKey {
			found = worldWith(item.Value)
		}
		return nil
	})
	if err != nil {
		return ""
	}
	return found
}

func worldOf(ctx context.Context, db store.Store) (found world, err error) {
	err = db.View(ctx, func(r store.Reader) error {
		salt := r.Get(saltKey)
		if salt == nil {
			return errors.New("the store lacks the record " + saltKey)
		}
		found = worldWith(salt)
		return nil
	})
	return found, err
}

// A Schedule keeps one world's backups in a folder. It removes no file that is not known to be that world's.
type Schedule struct {
	// Dir is empty if no backups are taken.
	Dir   string
	Every time.Duration
	// The newest Keep backups stay, and so does the first of each of the last Weeks weeks.
	Keep, Weeks int
}

// Span returns the longest that a backup stays while the schedule runs.
func (s Schedule) Span() time.Duration {
	return max(time.Duration(s.Keep)*s.Every, time.Duration(s.Weeks)*max(week, s.Every))
}

// A taken backup is one that the schedule has written.
type taken struct {
	path    string
	at      time.Time
	damaged bool
}

// Run backs a store up whenever its newest backup is older than Every, until ctx ends, and reports each result.
func (s Schedule) Run(ctx context.Context, db store.Store, report func(path string, err error)) {
	own, err := worldOf(ctx, db)
	for ; err != nil; own, err = worldOf(ctx, db) {
		if ctx.Err() == nil {
			report("", err)
		}
		if !sleep(ctx, min(retryAfter, s.Every)) {
			return
		}
	}
	for {
		wait := time.Duration(0)
		if all := s.list(own); len(all) > 0 {
			wait = time.Until(all[len(all)-1].at.Add(s.Every))
		}
		if !sleep(ctx, wait) {
			return
		}
		path, err := s.take(own, "", Sound(store.Dump(ctx, db)))
		if errors.Is(err, ErrDamaged) {
			path, err = s.take(own, damagedMark, store.Dump(ctx, db))
		}
		if ctx.Err() != nil {
			return
		}
		report(path, err)
		if err != nil && !sleep(ctx, min(retryAfter, s.Every)) {
			return
		}
	}
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// list returns a world's backups, the oldest first. After the clock was set back, it leaves out those that are still ahead.
func (s Schedule) list(own world) (all []taken) {
	entries, _ := os.ReadDir(s.Dir) // take says what is wrong with the folder
	for _, entry := range entries {
		parts := scheduledName.FindStringSubmatch(entry.Name())
		if parts == nil {
			continue
		}
		path, named := filepath.Join(s.Dir, entry.Name()), world(parts[2])
		at, err := time.Parse(timeLayout, parts[1])
		if err == nil && !at.After(time.Now()) && (named == own || named == "" && worldIn(path) == own) {
			all = append(all, taken{path, at, parts[3] != ""})
		}
	}
	return all
}

// take removes old backups only once a new one is whole.
func (s Schedule) take(own world, mark string, source store.Source) (path string, err error) {
	path = filepath.Join(s.Dir, "gatehouse-"+time.Now().UTC().Format(timeLayout)+"-"+string(own)+mark+".backup")
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return path, err
	}
	entries, err := os.ReadDir(s.Dir)
	for _, entry := range entries {
		name, _, partial := strings.Cut(entry.Name(), draft.Mark)
		if parts := scheduledName.FindStringSubmatch(name); partial && parts != nil && world(parts[2]) == own { // left by a crash
			err = errors.Join(err, os.Remove(filepath.Join(s.Dir, entry.Name())))
		}
	}
	if _, failure := Save(path, source); failure != nil {
		return path, failure
	}
	for _, old := range s.surplus(s.list(own)) {
		err = errors.Join(err, os.Remove(old.path))
	}
	return path, err
}

// surplus returns the backups that need not stay. Sound and damaged ones are counted apart,
// and a damaged one also goes once a sound one is a whole Span newer.
func (s Schedule) surplus(all []taken) []taken {
	sound := slices.DeleteFunc(slices.Clone(all), func(b taken) bool { return b.damaged })
	damaged := slices.DeleteFunc(slices.Clone(all), func(b taken) bool { return !b.damaged })
	sameWeek := func(a, b taken) bool { return a.at.Truncate(week).Equal(b.at.Truncate(week)) }
	weekly := slices.CompactFunc(slices.Clone(sound), sameWeek)
	kept := slices.Concat(newest(sound, s.Keep), newest(weekly, s.Weeks))
	for _, b := range newest(damaged, s.Keep) {
		if len(sound) == 0 || sound[len(sound)-1].at.Sub(b.at) < s.Span() {
			kept = append(kept, b)
		}
	}
	return slices.DeleteFunc(all, func(b taken) bool { return slices.Contains(kept, b) })
}

func newest(all []taken, count int) []taken { return all[max(0, len(all)-count):] }
