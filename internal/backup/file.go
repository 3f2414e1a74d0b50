package backup

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"gatehouse/internal/draft"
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

// Written returns the second in which a backup was written, which stays the same when its file is copied.
// It is zero for a file that cannot be read, and for a backup from before format 3.
func Written(path string) (at time.Time) {
	file, err := os.Open(path)
	if err != nil {
		return at
	}
	defer file.Close()
	if packed, err := gzip.NewReader(file); err == nil {
		at = packed.ModTime
	}
	return at
}

// ErrDamaged is the error of a source that Sound has stopped.
var ErrDamaged = errors.New("the store holds damaged records")

// Sound returns a source that fails at a damaged record.
func Sound(source store.Source) store.Source {
	return func(visit func(store.Item) error) error {
		return source(func(item store.Item) error {
			if _, damaged := store.Marked(item.Value); damaged {
				return ErrDamaged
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
		err = draft.Publish(path, func(written string) error {
			file, err := os.OpenFile(written, os.O_WRONLY, 0)
			if err != nil {
				return err
			}
			if err := errors.Join(encode(file, format, digest.Tee(source)), file.Sync(), file.Close()); err != nil {
				return err
			}
			return digest.Verify(Read(written))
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
