package admin

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/store"
)

// repair counts the log and the reports again, and stops a job whose old copy would do its work twice.
func repair(w menu.World, r games.Repair) error {
	first, count := span(w, r, "audit/")
	if count > 0 {
		raise(w, auditFirst, first, auditFirst.IsLost(r))
		raise(w, menu.AuditCount, count, true)
	}
	_, reports := span(w, r, "report/")
	raise(w, reportCount, reports-1, true)
	for _, own := range games.All[[]report](w, "player/*/reports") {
		for _, made := range own.Value {
			if authorOf(made.Number).IsLost(r) {
				authorOf(made.Number).Put(w, games.PlayerOf(string(own.Key)))
			}
		}
	}
	if giftRecord.IsLost(r) {
		if _, waits := w.Due(string(carryGiftOn)); waits {
			r.Say("The gift that was being paid or taken back is stopped.")
		}
		w.Cancel(string(carryGiftOn))
		giftRecord.Delete(w)
	}
	if broadcastRecord.IsLost(r) {
		if _, waits := w.Due(broadcastTimer); waits {
			r.Say("The broadcast that was under way is stopped.")
		}
		w.Cancel(broadcastTimer)
		broadcastRecord.Delete(w)
	}
	return nil
}

// span returns the lowest number of the records under a prefix, and the one after the highest.
func span(w menu.World, r games.Repair, prefix string) (first, end int) {
	var keys []string
	games.Pattern(prefix+"*").Walk(w, func(entry store.Entry) { keys = append(keys, entry.Key) })
	for _, loss := range r.Losses(games.Pattern(prefix + "*")) {
		keys = append(keys, loss.Key)
	}
	if len(keys) == 0 {
		return 0, 0
	}
	number := func(key string) int { return games.ParseOrdered[int](strings.TrimPrefix(key, prefix)) }
	return number(slices.Min(keys)), number(slices.Max(keys)) + 1
}

func raise(w menu.World, key games.Record[int], least int, wanted bool) {
	if wanted && key.Value(w) < least {
		key.Put(w, least)
	}
}
