package bolt

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"gatehouse/store"
	"gatehouse/store/internal/storetest"
)

var flips = flag.Int("flips", 400, "how many bits are flipped, one at a time")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestSuite(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store { return opened(t, filepath.Join(t.TempDir(), "test.db")) })
}

func filled(t *testing.T, path string) {
	s := opened(t, path)
	must(t, s.Update(t.Context(), func(tx store.Tx) error {
		for i := range 2000 {
			tx.Put(fmt.Sprint(i), bytes.Repeat([]byte("x"), 100))
		}
		return nil
	}))
	must(t, s.Close())
}

func edited(t *testing.T, path string, edit func(*bbolt.Tx) error) {
	db, err := bbolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, errors.Join(db.Update(edit), db.Close()))
}

func TestABadFileIsNamedAndLeftUntouched(t *testing.T) {
	cut := func(size int64) func(*testing.T, string) {
		return func(t *testing.T, path string) { filled(t, path); must(t, os.Truncate(path, size)) }
	}
	for name, c := range map[string]struct {
		make func(t *testing.T, path string)
		want string
	}{
		"locked":          {func(t *testing.T, path string) { opened(t, path) }, "another process"},
		"empty":           {cut(0), "is empty"},
		"cut in its head": {cut(5000), "cut short"},
		"cut in its body": {cut(100_000), "cut short"},
		"text": {func(t *testing.T, path string) {
			must(t, os.WriteFile(path, bytes.Repeat([]byte("notes\n"), 9000), 0o600))
		}, "not a Gatehouse store"},
		"foreign": {func(t *testing.T, path string) {
			edited(t, path, func(tx *bbolt.Tx) error { _, err := tx.CreateBucket([]byte("other")); return err })
		}, "another program's"},
		"newer": {func(t *testing.T, path string) {
			filled(t, path)
			edited(t, path, func(tx *bbolt.Tx) error { return tx.Bucket(metaBucket).Put(formatKey, []byte("99")) })
		}, "newer Gatehouse"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				path := filepath.Join(t.TempDir(), "test.db")
				c.make(t, path)
				before, err := os.ReadFile(path)
				must(t, err)
				if _, err := Open(path); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
					t.Errorf("got %v, want the path and %q", err, c.want)
				}
				if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
					t.Error("the file changed")
				}
			})
		})
	}
}

// Each flip must either be found, or leave every record as it was.
func TestAFlippedBitIsFoundOrHarmless(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	s := opened(t, path)
	for round := range 4 { // later commits leave free pages with older records
		must(t, s.Update(t.Context(), func(tx store.Tx) error {
			for i := range 150 {
				tx.Put(fmt.Sprint("value/", i*(round+1)), bytes.Repeat([]byte{byte(i)}, 1+i*i%90+i/149*9000))
				tx.Add(fmt.Sprint("counter/", i), int64(i+1))
				tx.Put(long(i), []byte{1})
			}
			return nil
		}))
	}
	var want store.Digest
	must(t, want.Tee(store.Dump(t.Context(), s))(func(store.Item) error { return nil }))
	var used int
	must(t, s.db.View(func(tx *bbolt.Tx) error { used = int(tx.Size()); return nil }))
	must(t, s.Close())
	whole, err := os.ReadFile(path)
	must(t, err)
	luck, found := rand.New(rand.NewPCG(1, 2)), 0
	for trial := range *flips {
		at := luck.IntN(used)
		if trial%2 == 0 { // the start of a page, where its structure is
			at = at/os.Getpagesize()*os.Getpagesize() + luck.IntN(96)
		}
		flipped := bytes.Clone(whole[:used])
		flipped[at] ^= 1 << luck.IntN(8)
		must(t, os.WriteFile(path, flipped, 0o600))
		s, err := Open(path)
		if err == nil && trial%4 < 2 { // a write may be the first to come to the page
			key := long(luck.IntN(150))
			err = s.Update(t.Context(), func(tx store.Tx) error {
				value := bytes.Clone(tx.Get(key))
				tx.Put(key+"/new", []byte{1})
				tx.Delete(key + "/new")
				if value != nil {
					tx.Put(key, value)
				}
				return nil
			})
		}
		if s != nil {
			err = cmp.Or(err, store.Dump(t.Context(), s)(func(item store.Item) error {
				if _, marked := store.Marked(item.Value); marked {
					return errors.New("a value is damaged")
				}
				return nil
			}))
			if err == nil {
				require.NoError(t, want.Verify(store.Dump(t.Context(), s)), "a flip at %d passed", at)
			}
			_ = s.Update(t.Context(), func(tx store.Tx) error { tx.Put("value/7", []byte{1}); return nil }) // it must not crash
			must(t, s.Close())
		}
		if err != nil {
			found++
			require.Regexp(t, "damaged|restore a", err.Error(), "a flip at %d", at)
		}
	}
	t.Logf("%d of %d flips were found, and the others changed nothing", found, *flips)
	require.Greater(t, found, *flips/10)
}

func TestExclusiveWorkWaitsForAReaderThatLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "test.db")
		filled(t, path)
		reader, err := OpenReadOnly(path)
		must(t, err)
		work := func(store.Stopped) error { return nil }
		require.ErrorIs(t, Exclusively(t.Context(), path, work), ErrLocked)
		time.AfterFunc(lockWait/2, func() { _ = reader.Close() })
		must(t, Exclusively(t.Context(), path, work))
	})
}

// long returns a key of which few fit a page, so that a small store has a deep tree.
func long(n int) string { return fmt.Sprintf("%04d%0400d", n, 0) }

func deep(t *testing.T, path string) {
	s := opened(t, path)
	must(t, s.Update(t.Context(), func(tx store.Tx) error {
		for i := range 600 {
			tx.Put(long(i), []byte("x"))
		}
		return nil
	}))
	must(t, s.Close())
}

func TestAFileThatWasClosedCleanlyOpensBeforeItIsRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	deep(t, path)
	data, err := os.ReadFile(path)
	must(t, err)
	data[bytes.Index(data, []byte(long(555)+"x"))/os.Getpagesize()*os.Getpagesize()+10] ^= 1 // that leaf's count of entries
	put := func(tx store.Tx) error { tx.Put(long(1), []byte{1}); return nil }
	for name, meet := range map[string]func(*Store) error{
		"a check":  (*Store).Verify,
		"the scan": func(s *Store) error { return s.VerifyAtLeisure(func() error { return nil }) },
		"a read": func(s *Store) error {
			return s.View(t.Context(), func(r store.Reader) error { r.Get(long(555)); return nil })
		},
		"a write": func(s *Store) error {
			return s.Update(t.Context(), func(tx store.Tx) error { tx.Delete(long(555)); return nil })
		},
	} {
		must(t, os.WriteFile(path, data, 0o600))
		s := opened(t, path)
		must(t, s.Update(t.Context(), put))
		require.ErrorContains(t, meet(s), "restore a backup", name)
		require.ErrorContains(t, s.Update(t.Context(), put), "restore a backup", "nothing is written after %s", name)
		must(t, s.Close())
		_, err = Open(path)
		require.ErrorContains(t, err, "restore a backup", "the next start is refused after %s", name)
	}
}

// Each twig is broken on disk until it is vetted, so bbolt fails if it comes to one before that.
func TestNoPageIsUsedBeforeItIsVetted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	deep(t, path)
	sound, err := os.ReadFile(path)
	must(t, err)
	spare := filepath.Join(t.TempDir(), "spare.db")
	must(t, os.WriteFile(spare, sound, 0o600))
	original, err := os.Open(spare)
	must(t, err)
	defer original.Close()
	for seed := range uint64(30) {
		must(t, os.WriteFile(path, sound, 0o600))
		s, err := OpenScratch(path)
		must(t, err)
		u, size := s.unread.Load(), os.Getpagesize()
		twigs := u.twigs[string(valuesBucket)]
		require.Greater(t, len(twigs), 20)
		for _, l := range twigs[1:] {
			_, err = s.file.WriteAt(make([]byte, pageHeader), int64(l.id)*int64(size))
			must(t, err)
		}
		u.walk.file = mending{original, s.file}
		luck := rand.New(rand.NewPCG(seed, 1))
		near := luck.IntN(560)
		for range 100 {
			must(t, s.Update(t.Context(), func(tx store.Tx) error {
				page := store.Range{After: long(near + luck.IntN(40)), Limit: 1 + luck.IntN(3), Reverse: luck.IntN(2) == 0}
				if seed%2 == 0 || luck.IntN(2) == 0 {
					tx.Get(long(luck.IntN(600)) + "x")
					tx.Put(long(near+luck.IntN(40)), []byte("y"))
					tx.Delete(page.After)
					return nil
				}
				for _, entry := range tx.Scan(page) {
					tx.Delete(entry.Key)
				}
				return nil
			}))
		}
		must(t, s.Close())
	}
}

// mending reads from a sound file, and writes what it has read into a broken one.
type mending struct{ sound, broken *os.File }

func (m mending) ReadAt(data []byte, at int64) (int, error) {
	if _, err := m.sound.ReadAt(data, at); err != nil {
		return 0, err
	}
	return m.broken.WriteAt(data, at)
}
