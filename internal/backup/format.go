// Package backup writes and reads backups, which are the same for every kind of store.
//
// A backup is a gzip stream of CBOR: a header, and then each record. gzip's
// checksum finds any damage, and a file that was cut short.
package backup

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/fxamacker/cbor/v2"

	"gatehouse/store"
)

const magic = "gatehouse backup"

var errForeign = errors.New("it is not a Gatehouse backup")

type header struct {
	Magic  string
	Format int
}

type record struct {
	_     struct{} `cbor:",toarray"`
	Key   string
	Value []byte
	Total int64
}

// encode writes a source. After a failure the stream holds its cause under an empty key, and has no end.
func encode(w io.Writer, format int, source store.Source) error {
	buffered := bufio.NewWriter(w)
	packed, _ := gzip.NewWriterLevel(buffered, gzip.BestSpeed) // the level is valid
	packed.ModTime = time.Now()
	out := cbor.NewEncoder(packed)
	if err := out.Encode(header{magic, format}); err != nil {
		return err
	}
	err := source(func(item store.Item) error {
		return out.Encode(record{Key: item.Key, Value: item.Value, Total: item.Total})
	})
	if err != nil {
		if out.Encode(record{Value: []byte(err.Error())}) == nil && packed.Flush() == nil {
			_ = buffered.Flush() // the first failure is the one to tell
		}
		return err
	}
	return errors.Join(packed.Close(), buffered.Flush())
}

func readHeader(r io.Reader) (*cbor.Decoder, error) {
	packed, err := gzip.NewReader(r)
	if err != nil {
		return nil, errForeign
	}
	var head header
	in := cbor.NewDecoder(packed)
	if err := in.Decode(&head); err != nil || head.Magic != magic {
		return nil, errForeign
	}
	return in, store.CheckFormat(head.Format)
}

func decode(r io.Reader, visit func(store.Item) error) error {
	in, err := readHeader(r)
	for count := 0; err == nil; count++ {
		var next record
		if err := in.Decode(&next); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil && next.Key == "" && next.Value != nil {
			return fmt.Errorf("its writer failed: %.300s", next.Value)
		} else if err != nil || next.Key == "" {
			return fmt.Errorf("it is damaged or cut short after %d records", count)
		}
		err = visit(store.Item{Key: next.Key, Value: next.Value, Total: next.Total})
	}
	return err
}
