package step

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// memberWait is how long a tap waits for a platform to say whether its player is in a group.
const memberWait = 1500 * time.Millisecond

// standingOf asks the platform, before the transaction and only where it matters. A typed line may answer any question.
func (ts *Taps) standingOf(tap bot.Tap) (s world.Standing) {
	button, _ := wire.Parse(tap.Button)
	game := ts.Host.Menu(button.Game)
	commands := game != nil && button.Kind != wire.Go
	if commands && game.Communities != nil {
		s.Presence = ts.presenceFor(tap, button)
	}
	if tap.Manages == nil || tap.Command != "" {
		return s
	}
	managed := commands && game.Managed != nil && game.Managed(games.Verb(button.Name))
	if tap.Button == "" || managed {
		s.Manages = tap.Manages()
	}
	if s.Manages && managed && tap.Answered && tap.Role != nil {
		s.Role = tap.Role(tap.Text)
	}
	return s
}

// presenceFor asks about the memberships that a command of the events' menu rests on.
// One without an answer in time stays as it is.
func (ts *Taps) presenceFor(tap bot.Tap, button wire.Button) map[games.ChatID]bot.Presence {
	ctx, cancel := context.WithTimeout(context.Background(), memberWait)
	defer cancel()
	questions, answers := map[games.Chat]bot.MemberQuestion{}, map[games.ChatID]bot.Presence{}
	_ = ts.View(ctx, func(t *txn.Tx) error { // the tap's own transaction reports a store that fails
		chat := games.Chat{Platform: tap.Platform, ID: people.GroupAt(tap.Platform, tap.At.Chat).Value(t)}
		w := world.Of(t, world.Scope{Game: button.Game, Player: tap.Account().Owner().Value(t), Chat: chat})
		for _, root := range w.Communities().Doubts(w, games.Command{Verb: games.Verb(button.Name), Args: button.Args}) {
			q := world.MemberQuestion(t, root, w.Player())
			if root.Platform == tap.Platform {
				q.User = tap.From.ID // a newcomer is not stored yet
			}
			questions[root] = q
		}
		return nil
	})
	for root, q := range questions {
		if presence, err := ts.Host.CheckMember(ctx, root.Platform, q); err == nil {
			answers[root.ID] = presence
		}
	}
	return answers
}

// visit tells the menu of communities of a tap in a group, and then of what the platforms have said, which overrules it.
func (s *tapStep) visit() {
	if s.repeated || s.profile.Banned(s.Now()) {
		return
	}
	if s.chat.Group() {
		s.fault = world.TellCommunities(s.Tx, s.scope(""), func(c menu.Communities, w *world.World) error { return c.Visit(w) })
	}
	for _, root := range slices.Sorted(maps.Keys(s.standing.Presence)) {
		s.fault = errors.Join(s.fault, world.NotePresence(s.Tx, root, s.player, s.standing.Presence[root]))
	}
}
