package bot

import (
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/locales"
	"gatehouse/store"
)

var _ menu.World = (*world)(nil)

func (w *world) Account() people.Account     { return w.account }
func (w *world) Manages() bool               { return w.manages }
func (w *world) Games() []games.Game         { return w.e.options.Games }
func (w *world) Hosted() []games.Game        { return w.e.titled }
func (w *world) Awards() *menu.Awards        { return w.e.awards }
func (w *world) Platforms() []games.Platform { return w.e.platformNames }
func (w *world) Catalog() locales.Catalog    { return w.e.options.Catalog }
func (w *world) PicturesByDefault() bool     { return w.e.options.Pictures }

func (w *world) Game(name string) games.Game {
	if game := w.e.games[name]; game != nil && !game.info.Title.IsZero() {
		return game.Game
	}
	return nil
}

func (t *transaction) CanLink() bool {
	return len(t.e.platforms) > 1 || t.e.platforms[menu.Page] != nil
}

func (w *world) Played(p games.PlayerID) bool {
	moved := func(game games.Game) bool { return stampsOf(p, game.Info().Name).Value(w).Day != 0 }
	return slices.ContainsFunc(w.e.titled, moved) || len(ledger.Balance(w, ledger.Of(p))) > 0
}

func (w *world) Policy() (games.Text, string) {
	privacy := w.e.options.Privacy
	return privacy.Text(w.e.options.Retention), privacy.URL
}

func (w *world) Wording(p games.PlayerID) func(games.Text) string { return w.speaker(p, w.chat).String }

func (w *world) LastScreen() games.Text {
	at := historyOf(w.player).Value(w).Place
	if w.e.games[at.Game] == nil {
		return games.Text{}
	}
	// A screen that fails is the likeliest thing to be reported.
	screen, _ := w.peek(panel{Viewer: w.player, Chat: w.chat, Place: at, At: Address{User: w.account.User}})
	lines := append([]games.Text{games.Mono(games.Sym(at.Game + "/" + at.Name)), screen.Title}, screen.Lines...)
	for _, field := range slices.Concat(screen.Fields...) {
		lines = append(lines, games.Join(": ", field.Name, field.Value))
	}
	for _, row := range screen.Rows {
		var labels []games.Text
		for _, button := range row {
			labels = append(labels, button.Label)
		}
		lines = append(lines, games.Join(" | ", labels...))
	}
	// It is kept as words, since a later release may lack the messages of today's screens.
	speaker := w.speaker(w.player, w.chat)
	speaker.Pictures = false
	return games.Typed(words.Cut(speaker.String(games.Join("\n", lines...)), games.MaxText))
}

func (w *world) SendTo(to people.Account, at games.Place) {
	if p, known := to.Owner().Get(w); known {
		w.enqueue(to.Platform, ordinary, outboxItem{Player: p, User: to.User, Place: within(w.game, at)})
	}
}

func (w *world) Broadcast(p games.PlayerID, to people.Account, n games.Notice) {
	n.Place = within(w.game, n.Place)
	w.enqueue(to.Platform, bulk, outboxItem{Player: p, User: to.User, Notice: &n})
}

func (w *world) BroadcastTo(group games.Chat, n games.Notice) {
	n.Place = within(w.game, n.Place)
	w.enqueue(group.Platform, bulk, outboxItem{Chat: group, Notice: &n})
}

func (w *world) NoBulkMessages(platform games.Platform) bool {
	return w.e.traitsOf(platform).NoBulkMessages
}

func (w *world) Say(lang locales.Lang, text games.Text) string { return w.e.Say(string(lang), text) }

func (w *world) backlog(platform games.Platform) []store.Entry {
	return w.Scan(store.Range{Prefix: bulk.prefix(platform)})
}

func (w *world) Backlog(platform games.Platform) int { return len(w.backlog(platform)) }

func (w *world) Recall(platform games.Platform) {
	for _, waiting := range w.backlog(platform) {
		w.Delete(waiting.Key)
	}
}
