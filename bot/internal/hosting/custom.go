package hosting

import (
	"sync"

	"gatehouse/bot/internal/decency"
	"gatehouse/bot/internal/menu"
	"gatehouse/locales"
	"gatehouse/store"
)

// Custom is what an owner's own words come to.
type Custom struct {
	Edition int
	// Catalog has their messages in place of the original ones.
	Catalog locales.Catalog
	Filter  func() *decency.Filter
}

// Custom returns that as a store has it. It is put together anew only after a change, on whichever replica that was made.
func (h *Host) Custom(r store.Reader) *Custom {
	edition := menu.ReadSwitches(r).Edition
	if known := h.custom.Load(); known.Edition == edition {
		return known
	}
	lists := menu.FilterRecord.Value(r)
	filter := sync.OnceValue(func() *decency.Filter { return decency.New(lists) })
	made := &Custom{edition, h.Catalog.Reworded(menu.WordsRecord.Value(r)), filter}
	if r.Err() == nil {
		h.custom.Store(made)
	}
	return made
}
