package bolt

import (
	"errors"
	"hash/crc32"
	"math"

	"go.etcd.io/bbolt"
)

// bbolt finds the free pages by following all others, unless their list is stored. Each commit would write that
// list whole, so only the last one before a clean close does. The list's pages always end in unused bytes, and a
// checksum goes there.

// Where a header names its list of free pages and its commit, in bytes, and how a long list's count is marked.
const freeListAt, commitAt, longList = 32, 48, 0xffff

var errFreeList = errors.New("the file is damaged (its list of free pages): run `gatehouse compact`, which loses nothing")

// freeList returns the pages of a snapshot's list and the id of the first, or nothing if none is stored.
func (w *pageWalk) freeList(tx *bbolt.Tx) (id uint64, data []byte, err error) {
	headers, err := readHeaders(w.file, int(w.pageSize))
	if err != nil {
		return 0, nil, err
	}
	header := headers[0]
	if native.Uint64(header[commitAt:]) != uint64(tx.ID()) {
		header = headers[1]
	}
	if id = native.Uint64(header[freeListAt:]); id == math.MaxUint64 {
		return 0, nil, nil
	}
	if err = w.claim(id); err == nil {
		data, err = w.read(id)
	}
	if err != nil || native.Uint16(data[8:]) != freeListPage {
		return 0, nil, errFreeList
	}
	return id, data, nil
}

func sealOf(list []byte) []byte {
	return native.AppendUint32(nil, crc32.ChecksumIEEE(list[:len(list)-crc32.Size]))
}

// claimFree claims the pages that a list calls free, so that the walk notices one that is in use.
func (w *pageWalk) claimFree(list []byte) error {
	count, ids := uint64(native.Uint16(list[10:])), list[pageHeader:]
	if count == longList {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if count > uint64(len(ids)/8) {
		return errFreeList
	}
	for i := range count {
		if w.claim(native.Uint64(ids[8*i:])) != nil {
			return errFreeList
		}
	}
	return nil
}

// storeFreeList makes the next opening quick. If it fails, that one reads the whole file, as after a kill.
func (s *Store) storeFreeList() error {
	s.db.NoFreelistSync = false
	tx, err := s.db.Begin(true)
	if err == nil {
		err = s.finish(tx)
	}
	if err != nil {
		return err
	}
	return s.db.View(func(tx *bbolt.Tx) error {
		w := newWalk(tx, s.file)
		id, list, err := w.freeList(tx)
		if list != nil {
			_, err = s.file.WriteAt(sealOf(list), int64(id*w.pageSize)+int64(len(list)-crc32.Size))
		}
		return err
	})
}
