package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"gatehouse/store"
)

// Read returns the records of a backup file. Damage may show only at its end.
func Read(path string) store.Source {
	return func(visit func(store.Item) error) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		return decode(file, visit)
	}
}

// Save writes a source to a file, reads it back, and only then gives it its name.
// It replaces an older backup, and no other file. It returns the number of records.
func Save(path string, source store.Source) (int, error) {
	return SaveFormat(path, store.Format, source)
}

// UpgradeSuffix ends the name of the backup that is taken before a store's format is upgraded.
const UpgradeSuffix = ".before-upgrade.backup"

// ErrSetAside is the error of a source that Sound has stopped.
var ErrSetAside = errors.New("the store holds damaged records that were set aside")

// Sound returns a source that fails at a record which was set aside.
func Sound(source store.Source) store.Source {
	return func(visit func(store.Item) error) error {
		return source(func(item store.Item) error {
			if strings.HasPrefix(item.Key, store.SetAsidePrefix) {
				return ErrSetAside
			}
			return visit(item)
		})
	}
}

// SaveFormat is Save for the records of a format that may be older, so that its own release can restore them.
func SaveFormat(path string, format int, source store.Source) (int, error) {
	var digest store.Digest
	err := vacant(path)
	if err == nil {
		err = Publish(path, func(draft string) error {
			file, err := os.OpenFile(draft, os.O_WRONLY, 0)
			if err != nil {
				return err
			}
			if err := errors.Join(encode(file, format, digest.Tee(source)), file.Sync(), file.Close()); err != nil {
				return err
			}
			return digest.Verify(Read(draft))
		})
	}
	if err != nil {
		return 0, fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	return digest.Items, nil
}

func vacant(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	}
	if _, err := readHeader(file); errors.Is(err, errForeign) {
		return errors.New("something that is not a backup has that name: choose another")
	}
	return nil
}

// draftMark is in the name of a file that is not whole yet.
const draftMark = ".partial-"

// draftLife is how long a draft lies untouched before it counts as abandoned.
const draftLife = time.Hour

var draftName = regexp.MustCompile(`^(.+)` + regexp.QuoteMeta(draftMark) + `\d+$`)

// ClearDrafts removes what interrupted writers left beside path: its own drafts, and any abandoned one.
func ClearDrafts(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // whoever writes there next says what is wrong
	for _, entry := range entries {
		found := draftName.FindStringSubmatch(entry.Name())
		if found == nil {
			continue
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && (found[1] == filepath.Base(path) || time.Since(info.ModTime()) > draftLife) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name())) // it only takes room
		}
	}
}

// Publish has write fill an empty file beside path, and then renames it, so that path is never half-written.
func Publish(path string, write func(draft string) error) error {
	ClearDrafts(path)
	folder := filepath.Dir(path)
	draft, err := os.CreateTemp(folder, filepath.Base(path)+draftMark+"*")
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", folder)
	} else if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(draft.Close(), write(draft.Name())); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	if dir, err := os.Open(folder); err == nil {
		_ = dir.Sync() // not every system can
		return dir.Close()
	}
	return nil
}
