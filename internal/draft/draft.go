// Package draft replaces files so that none is ever half-written, and none changes hands.
package draft

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

const (
	// Mark is in the name of a file that is not whole yet.
	Mark = ".partial-"
	// life is how long a draft lies untouched before it counts as abandoned.
	life = time.Hour
	// maxLinks is the longest chain of symbolic links that Linux follows.
	maxLinks = 40
)

var draftName = regexp.MustCompile(`^(.+)` + regexp.QuoteMeta(Mark) + `\d+$`)

// Clear removes what interrupted writers left beside path: its own drafts, and any abandoned one.
func Clear(path string) {
	folder, name := filepath.Dir(path), filepath.Base(path)
	entries, _ := os.ReadDir(folder) // whoever writes there next says what is wrong
	for _, entry := range entries {
		found := draftName.FindStringSubmatch(entry.Name())
		info, err := entry.Info()
		if found != nil && err == nil && info.Mode().IsRegular() && (found[1] == name || time.Since(info.ModTime()) > life) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // it only takes room
		}
	}
}

// Target returns the file that a path leads to through symbolic links, even if that file does not exist.
func Target(path string) string {
	for range maxLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(next) {
			next = filepath.Join(folder, next)
		}
		path = next
	}
	return path
}

// With hands an empty file beside path to use, and removes it afterwards. After a kill, Clear removes it.
func With(path string, use func(draft string) error) error {
	Clear(path)
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+Mark+"*")
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	} else if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	return errors.Join(file.Close(), use(file.Name()))
}

// Publish has write fill a draft, and then renames that to path. A symbolic link stays a link,
// and the new file has the owner and the permissions of the one that it replaces.
func Publish(path string, write func(draft string) error) error {
	path = Target(path)
	return With(path, func(draft string) error {
		if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() {
			if err := errors.Join(os.Chmod(draft, old.Mode().Perm()), copyOwner(old, draft), copyAccessList(path, draft)); err != nil {
				return fmt.Errorf("cannot keep the owner and permissions of %s, so run this as its owner or as root: %w", path, err)
			}
		}
		if err := write(draft); err != nil {
			return err
		}
		if err := os.Rename(draft, path); err != nil {
			return err
		}
		if folder, err := os.Open(filepath.Dir(path)); err == nil {
			_ = folder.Sync() // not every system can
			return folder.Close()
		}
		return nil
	})
}

// Adopt gives what root has just made to the owner of its folder, who is the one to use it.
// In a folder that a group may write to, the group gets the owner's rights too.
func Adopt(path string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	folder, err := os.Stat(filepath.Dir(Target(path)))
	if err != nil {
		return err
	}
	made, err := os.Stat(path)
	if err == nil && folder.Mode().Perm()&0o022 == 0o020 {
		err = os.Chmod(path, made.Mode().Perm()|made.Mode().Perm()&0o700>>3)
	}
	return errors.Join(err, copyOwner(folder, path))
}
