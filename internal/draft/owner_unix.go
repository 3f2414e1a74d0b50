//go:build unix

package draft

import (
	"io/fs"
	"os"
	"syscall"
)

func copyOwner(from fs.FileInfo, to string) error {
	made, err := os.Stat(to)
	if err != nil {
		return err
	}
	wanted, has := from.Sys().(*syscall.Stat_t), made.Sys().(*syscall.Stat_t)
	if wanted.Uid == has.Uid && wanted.Gid == has.Gid {
		return nil
	}
	err = os.Chown(to, int(wanted.Uid), int(wanted.Gid))
	if wanted.Uid == has.Uid && from.Mode().Perm()&0o070 == 0 {
		return nil // the owner is the same, and the group has no rights to lose
	}
	return err
}
