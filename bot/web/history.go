package web

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/pace"
	"gatehouse/games"
	"gatehouse/store"
)

const (
	historyPrefix = "platform/web/message/"
	// saveGap lets several changes share a commit.
	saveGap = 200 * time.Millisecond
	// maxSaved leaves a message room in a stored value. A larger picture or file is gone after a restart.
	maxSaved = 900 << 10
)

// A saved is a message as it outlasts a restart.
type saved struct {
	Message       message
	Picture, File []byte
}

func savedAt(id string) games.Record[saved] { return games.Record[saved](historyPrefix + id) }

func (m message) toSave() saved {
	s := saved{Message: m}
	if m.picture != nil && len(m.picture.Data()) <= maxSaved {
		s.Picture = m.picture.Data()
	}
	if m.file != nil && len(s.Picture)+len(m.file.Data) <= maxSaved {
		s.File = m.file.Data
	}
	return s
}

func (s saved) message() message {
	m := s.Message
	m.Picture = s.Picture != nil
	if m.Picture {
		m.picture = &bot.Picture{Data: func() []byte { return s.Picture }}
	}
	if s.File == nil {
		m.File = ""
	} else {
		m.file = &games.File{Name: m.File, Data: s.File}
	}
	return m
}

// load puts the stored messages before any that have come since the start, and returns the revision that is saved.
func (l *chatLog) load(ctx context.Context, db store.Store) (revision int64, err error) {
	var old []message
	err = db.View(ctx, func(r store.Reader) error {
		for _, stored := range games.Scan[saved](r, store.Range{Prefix: historyPrefix}) {
			old = append(old, stored.Value.message())
		}
		return nil
	})
	slices.SortFunc(old, func(a, b message) int { return cmp.Compare(a.Born, b.Born) })
	l.mu.Lock()
	defer l.mu.Unlock()
	old = slices.DeleteFunc(old, func(m message) bool { return l.index(m.ID) >= 0 })
	for i := range old {
		old[i].Revision = l.first
	}
	l.messages = append(old, l.messages...)
	return l.first, err
}

// keep saves each change after a revision, until ctx ends and once more then.
func (l *chatLog) keep(ctx context.Context, db store.Store, revision int64, failed func(error)) {
	for ended := false; ; {
		changes, latest, changed := l.since(revision)
		if err := l.save(context.WithoutCancel(ctx), db, changes); err != nil {
			failed(err)
		} else {
			revision = latest
		}
		if ended {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
		ended = !pace.Sleep(ctx, saveGap)
	}
}

func (l *chatLog) save(ctx context.Context, db store.Store, changes []message) error {
	if len(changes) == 0 {
		return nil
	}
	l.mu.Lock()
	dropped := slices.Clone(l.dropped)
	l.mu.Unlock()
	records := make([]saved, len(changes))
	for i, m := range changes {
		records[i] = m.toSave() // painting is slow, so it is done outside the transaction
	}
	err := db.Update(ctx, func(tx store.Tx) error {
		for _, record := range records {
			savedAt(record.Message.ID).Put(tx, record)
		}
		for _, id := range dropped {
			savedAt(id).Delete(tx)
		}
		return nil
	})
	if err == nil {
		l.mu.Lock()
		l.dropped = l.dropped[len(dropped):]
		l.mu.Unlock()
	}
	return err
}
