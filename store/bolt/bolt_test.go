package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"go.etcd.io/bbolt"

	"gatehouse/store"
	"gatehouse/store/storetest"
)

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

func TestVerifyFindsABrokenPage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	filled(t, path)
	whole, err := os.ReadFile(path)
	must(t, err)
	for _, damaged := range []bool{false, true} {
		if damaged {
			copy(whole[20*os.Getpagesize():], bytes.Repeat([]byte{0x55}, 64))
			must(t, os.WriteFile(path, whole, 0o600))
		}
		s, err := OpenReadOnly(path)
		must(t, err)
		if err := s.Verify(); (err != nil) != damaged {
			t.Errorf("damaged: %v, but Verify returned %v", damaged, err)
		}
		must(t, s.Close())
	}
}
