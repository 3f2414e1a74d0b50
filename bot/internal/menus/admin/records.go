package admin

import (
	"slices"
	"strings"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

func records() []games.Claim {
	return []games.Claim{
		games.Holds[int](string(menu.AuditCount)),
		games.Holds[int](string(auditFirst)),
		games.Holds[menu.AuditEntry]("audit/*"),
		games.Holds[int](string(reportCount)),
		games.Holds[games.PlayerID]("report/*"),
		games.Holds[[]report]("player/*/reports"),
		games.Holds[notepad]("player/*/notepad").Disposable(),
		games.Holds[giftJob](string(giftRecord)),
		games.Holds[bool]("giftee/**").Rebuilt(func(w games.World, key string) error {
			games.Record[bool](key).Put(w, true)
			return nil
		}),
		games.Holds[broadcast](string(broadcastRecord)),
	}
}

func migrations() []menu.Migration {
	return []menu.Migration{
		{About: "unrank the banned", Keys: people.Profiles, Run: func(w menu.World, entry store.Entry) error {
			if p := games.PlayerOf(entry.Key); w.Banned(p) {
				return menu.EnforceRanking(w, p)
			}
			return nil
		}},
		{About: "drop the job that did so for bans for good", Run: func(w menu.World, _ store.Entry) error {
			w.Delete("admin/oldbans")
			w.Cancel("oldbans")
			return nil
		}},
		{About: "mark who has had the gift that is being paid", Keys: "player/*/lastgift", Run: markGiftee},
		{About: "word the screens that reports quote", Keys: "player/*/reports", Run: wordQuotes},
	}
}

// wordQuotes turns the screens in format 1's reports into words, so that no message must be kept for them.
func wordQuotes(w menu.World, entry store.Entry) error {
	author := games.PlayerOf(entry.Key)
	reports := reportsOf(author).Value(w)
	for i, r := range reports {
		if r.Screen.Kind != games.TypedText && !r.Screen.IsZero() {
			reports[i].Screen = games.Typed(w.Wording(author)(spelledOut(w.Catalog(), r.Screen)))
		}
	}
	reportsOf(author).Put(w, reports)
	return nil
}

// spelledOut replaces each message that is gone, or takes other arguments now, with its id and its arguments.
func spelledOut(catalog locales.Catalog, t games.Text) games.Text {
	for i, part := range t.Parts {
		t.Parts[i] = spelledOut(catalog, part)
		t.Parts[i].Name = part.Name
	}
	if t.Kind != games.MessageText {
		return t
	}
	message, _, found := catalog.Find(locales.English, t.Value)
	lacking := func(piece locales.Piece) bool {
		return piece.Arg != "" && !slices.ContainsFunc(t.Parts, func(arg games.Text) bool { return arg.Name == piece.Arg })
	}
	if found && !slices.ContainsFunc(message, lacking) {
		return t
	}
	return games.Join(" ", append([]games.Text{games.Sym("‹" + strings.ReplaceAll(t.Value, ".", " ") + "›")}, t.Parts...)...)
}

func markGiftee(w menu.World, entry store.Entry) error {
	if job := giftRecord.Value(w); job.Running && games.Record[int](entry.Key).Value(w) == job.Number {
		gifteeOf(job.Number, games.PlayerOf(entry.Key)).Put(w, true)
	}
	w.Delete(entry.Key)
	return nil
}
