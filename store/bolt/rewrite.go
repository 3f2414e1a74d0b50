package bolt

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"go.etcd.io/bbolt"

	"gatehouse/internal/backup"
	"gatehouse/store"
)

// Compact writes a stopped store anew without its free pages, and without the keys under a prefix, if one is given.
// Until the verified copy takes its name, the file is as it was.
func Compact(ctx context.Context, path, drop string) error {
	return rewrite(ctx, path, drop, path+backup.UpgradeSuffix)
}

// Upgrade brings a store of an older format to this build's, after writing a backup that the older
// build can restore. It reports whether there was anything to do. Open does the same by itself.
func Upgrade(ctx context.Context, path, backupPath string) (upgraded bool, err error) {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return false, nil
	}
	old, err := vet(path, formatOnly)
	if err != nil {
		return false, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	if err := old.Close(); err != nil || old.format == store.Format {
		return false, err
	}
	if err := rewrite(ctx, path, "", backupPath); err != nil {
		return false, fmt.Errorf("cannot upgrade the store %s, which is as it was: %w", path, err)
	}
	return true, nil
}

func rewrite(ctx context.Context, path, drop, backupPath string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	vetted, err := vet(path, allButHeaders)
	if err != nil {
		return err
	}
	if err := vetted.Close(); err != nil {
		return err
	}
	// Only a writer's lock keeps out a second rewrite. Nothing is written.
	old, err := open(path, &bbolt.Options{NoFreelistSync: true})
	if err != nil {
		return err
	}
	defer old.Close()
	if err := old.db.View(old.readFormat); err != nil {
		return err
	}
	whole := store.Dump(ctx, old)
	if old.format < store.Format {
		if _, err := backup.SaveFormat(backupPath, old.format, whole); err != nil {
			return err
		}
	}
	return backup.Publish(path, func(draft string) error {
		err := copyVerified(ctx, draft, func(visit func(store.Item) error) error {
			return whole(func(item store.Item) error {
				if drop != "" && strings.HasPrefix(item.Key, drop) {
					return nil
				}
				return visit(item)
			})
		})
		if runtime.GOOS == "windows" { // there an open file cannot be replaced
			err = errors.Join(err, old.Close())
		}
		return err
	})
}

func copyVerified(ctx context.Context, path string, source store.Source) error {
	var digest store.Digest
	if err := Build(path, digest.Tee(source)); err != nil {
		return err
	}
	built, err := OpenReadOnly(path)
	if err != nil {
		return err
	}
	return errors.Join(digest.Verify(store.Dump(ctx, built)), built.Close())
}
