package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"os"
	"sync/atomic"

	"go.etcd.io/bbolt"

	"gatehouse/store"
)

// bbolt trusts its pages, and its own check follows a broken one into a crash that cannot be recovered.
// Another process cannot run it either, while a server holds the file's lock. So the pages are read here first,
// from the file and within bounds.

// The layout of bbolt's pages, in bytes.
const (
	pageHeader, elementSize, bucketHeader = 16, 16, 16
	// metaSize is what the checksum of each of the first two pages covers.
	metaSize = 56

	branchPage, leafPage, freeListPage = 1, 2, 16
	bucketElement                      = 1
)

var (
	native = binary.NativeEndian

	errHeader = errors.New("the file is damaged (one of its two headers): restore a backup, " +
		"or run `gatehouse compact` to go on from the other, which may lack the last commit")
)

func damaged(cause any) error { return fmt.Errorf("the file is damaged (%v): restore a backup", cause) }

// Verify reads every page of the file and returns the first damage to its structure. It reads no value.
func (s *Store) Verify() error {
	err := s.db.View(func(tx *bbolt.Tx) error { return newWalk(tx, s.file).all(tx) })
	if u := s.unread.Load(); u != nil && u.note(err) == nil {
		s.unread.Store(nil)
	}
	return err
}

func readHeaders(file io.ReaderAt, pageSize int) (headers [2][]byte, err error) {
	for page := range headers {
		meta := make([]byte, metaSize+8)
		if _, err := file.ReadAt(meta, int64(page*pageSize+pageHeader)); err != nil {
			return headers, err
		}
		sum := fnv.New64a()
		sum.Write(meta[:metaSize])
		if sum.Sum64() != native.Uint64(meta[metaSize:]) {
			return headers, errHeader
		}
		headers[page] = meta
	}
	return headers, nil
}

// A pageWalk visits each page of one snapshot.
type pageWalk struct {
	file     io.ReaderAt
	pageSize uint64
	seen     []bool
	// salvage, if set, gets each key with its value, whether or not the keys are sound.
	salvage func(bucket []byte, e element) error
	// later, if set, gets each bucket's twigs, unread but for the first. They all lie at the depth of that one.
	later map[string][]twig
}

// A subtree is a bucket's keys in [from, to). A nil end is open, and a nil bucket is the list of buckets.
type subtree struct {
	bucket, from, to []byte
	depth            int
}

func newWalk(tx *bbolt.Tx, file *os.File) *pageWalk {
	size := int64(tx.DB().Info().PageSize)
	return &pageWalk{file: file, pageSize: uint64(size), seen: make([]bool, tx.Size()/size)}
}

func (w *pageWalk) all(tx *bbolt.Tx) error {
	return w.page(uint64(tx.Cursor().Bucket().Root()), subtree{})
}

// claim notes that a page has a use, of which it can have only one.
func (w *pageWalk) claim(id uint64) error {
	if id < 2 || id >= uint64(len(w.seen)) || w.seen[id] {
		return damaged(fmt.Sprint("page ", id, " is out of place"))
	}
	w.seen[id] = true
	return nil
}

func (w *pageWalk) page(id uint64, in subtree) error {
	if err := w.claim(id); err != nil {
		return err
	}
	if known := w.later[string(in.bucket)]; len(known) > 0 && known[0].depth == in.depth {
		w.later[string(in.bucket)] = append(known, twig{id, in, new(atomic.Bool)})
		return nil
	}
	return w.claimed(id, in)
}

func (w *pageWalk) claimed(id uint64, in subtree) error {
	data, err := w.read(id)
	if err != nil {
		return err
	}
	err = w.node(id, data, in)
	// The first branch that is finished is a lowest one.
	if w.later != nil && in.bucket != nil && w.later[string(in.bucket)] == nil && native.Uint16(data[8:]) == branchPage {
		first := twig{id, in, new(atomic.Bool)}
		first.vetted.Store(true)
		w.later[string(in.bucket)] = []twig{first}
	}
	return err
}

// read returns a page that has been claimed, with those that it runs over into.
func (w *pageWalk) read(id uint64) ([]byte, error) {
	data := make([]byte, w.pageSize)
	if _, err := w.file.ReadAt(data, int64(id*w.pageSize)); err != nil {
		return nil, err
	}
	if native.Uint64(data) != id {
		return nil, damaged(fmt.Sprint("page ", id, " has another's number"))
	}
	more := uint64(native.Uint32(data[12:]))
	for i := range more {
		if err := w.claim(id + 1 + i); err != nil {
			return nil, err
		}
	}
	data = append(data, make([]byte, more*w.pageSize)...)
	_, err := w.file.ReadAt(data[w.pageSize:], int64((id+1)*w.pageSize))
	return data, err
}

type element struct {
	key, value []byte
	child      uint64
	flags      uint32
}

// elementsOf splits a page. Its keys and values lie end to end, so a wrong count, size or position shows.
func elementsOf(data []byte) (elements []element, sound bool) {
	if len(data) < pageHeader {
		return nil, false
	}
	kind, count := native.Uint16(data[8:]), uint64(native.Uint16(data[10:]))
	end := pageHeader + count*elementSize
	if kind != leafPage && (kind != branchPage || count == 0) || end > uint64(len(data)) {
		return nil, false
	}
	elements = make([]element, count)
	for i := range count {
		at := pageHeader + i*elementSize
		field := func(n uint64) uint64 { return uint64(native.Uint32(data[at+4*n:])) }
		position, keySize, valueSize := field(1), field(2), field(3)
		if kind == branchPage {
			position, keySize, valueSize = field(0), field(1), 0
			elements[i].child = max(native.Uint64(data[at+8:]), 1)
		} else {
			elements[i].flags = uint32(field(0))
		}
		if at+position != end || keySize == 0 || end+keySize+valueSize > uint64(len(data)) {
			return nil, false
		}
		elements[i].key, elements[i].value = data[end:end+keySize], data[end+keySize:end+keySize+valueSize]
		end += keySize + valueSize
	}
	// An empty page is all zeros past its header.
	return elements, count > 0 || len(bytes.Trim(data[pageHeader:], "\x00")) == 0
}

func (w *pageWalk) node(id uint64, data []byte, in subtree) error {
	elements, sound := elementsOf(data)
	if !sound {
		return damaged(fmt.Sprint("page ", id, " is malformed"))
	}
	for i, e := range elements {
		below := subtree{in.bucket, e.key, in.to, in.depth + 1}
		if i+1 < len(elements) {
			below.to = elements[i+1].key
		}
		var err error
		switch {
		case w.salvage == nil && (bytes.Compare(e.key, in.from) < 0 || below.to != nil && bytes.Compare(e.key, below.to) >= 0):
			err = damagedKey(e.key)
		case e.child != 0:
			err = w.page(e.child, below)
		case in.bucket != nil && e.flags == 0:
			err = w.entry(in.bucket, e)
		case in.bucket != nil, e.flags != bucketElement, len(e.value) < bucketHeader:
			err = damaged(fmt.Sprint("page ", id, " is malformed"))
		case native.Uint64(e.value) == 0: // a small bucket lies within its entry
			err = w.node(id, e.value[bucketHeader:], subtree{bucket: e.key})
		default:
			err = w.page(native.Uint64(e.value), subtree{bucket: e.key})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *pageWalk) entry(bucket []byte, e element) error {
	if w.salvage != nil {
		return w.salvage(bucket, e)
	}
	if !store.ValidKey(string(e.key)) {
		return damagedKey(e.key)
	}
	return nil
}

func damagedKey(key []byte) error {
	return fmt.Errorf("the key %.80q is damaged: run `gatehouse repair`", key)
}
