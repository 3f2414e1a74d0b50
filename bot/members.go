package bot

import (
	"context"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// memberWait is how long a tap waits for a platform to say whether its player is in a group.
const memberWait = 1500 * time.Millisecond

// A Presence is what a platform says of a user in a group.
type Presence = menu.Presence

// The answers of a MemberChecker. Untold is that of a platform which refuses to say.
const (
	Untold  = menu.Untold
	Present = menu.Present
	Absent  = menu.Absent
)

// A MemberQuestion asks whether a user is in a group, or in a server if Server is set.
type MemberQuestion struct {
	Chat, User string
	Server     bool
}

// A MemberChecker is an adapter whose platform knows who is in a group.
type MemberChecker interface {
	// CheckMember waits for the platform. An error means that asking again may help.
	CheckMember(ctx context.Context, q MemberQuestion) (Presence, error)
}

func (e *Engine) memberChecker(platform games.Platform) MemberChecker {
	if p := e.platforms[platform]; p != nil {
		checker, _ := p.Adapter.(MemberChecker)
		return checker
	}
	return nil
}

func (t *transaction) memberQuestion(root games.Chat, p games.PlayerID) MemberQuestion {
	address := people.GroupOf(root.ID).Value(t).Address
	return MemberQuestion{
		Chat: address, User: people.Of(p).Value(t).UserOn(root.Platform),
		Server: people.ServerAt(root.Platform, address).Value(t) == root.ID,
	}
}

// checkMember asks a platform, unless the player has no account on it.
func (e *Engine) checkMember(ctx context.Context, platform games.Platform, q MemberQuestion) (Presence, error) {
	checker := e.memberChecker(platform)
	switch {
	case checker == nil:
		return Untold, nil
	case q.User == "":
		return Absent, nil
	}
	return checker.CheckMember(ctx, q)
}

// presenceFor asks about the memberships that a command of the events' menu rests on.
// One without an answer in time stays as it is.
func (e *Engine) presenceFor(tap Tap, button wire.Button) map[games.ChatID]Presence {
	ctx, cancel := context.WithTimeout(context.Background(), memberWait)
	defer cancel()
	questions, answers := map[games.Chat]MemberQuestion{}, map[games.ChatID]Presence{}
	_ = e.view(ctx, func(t *transaction) error { // the tap's own transaction reports a store that fails
		w := &world{transaction: t, game: menu.EventMenu, player: tap.account().Owner().Value(t)}
		w.chat = games.Chat{Platform: tap.Platform, ID: people.GroupAt(tap.Platform, tap.At.Chat).Value(t)}
		for _, root := range e.communities().Doubts(w, games.Command{Verb: games.Verb(button.Name), Args: button.Args}) {
			q := t.memberQuestion(root, w.player)
			if root.Platform == tap.Platform {
				q.User = tap.From.ID // a newcomer is not stored yet
			}
			questions[root] = q
		}
		return nil
	})
	for root, q := range questions {
		if presence, err := e.checkMember(ctx, root.Platform, q); err == nil {
			answers[root.ID] = presence
		}
	}
	return answers
}

func (w *world) AskMember(root games.Chat, p games.PlayerID, urgent bool) bool {
	if w.e.memberChecker(root.Platform) == nil {
		return false
	}
	class := rollCall
	if urgent {
		class = ordinary
	}
	w.enqueue(root.Platform, class, outboxItem{Player: p, MemberOf: root.ID})
	return true
}

// askMember deals with an outbox item of AskMember.
func (e *Engine) askMember(ctx context.Context, item outboxItem) error {
	root := games.Chat{Platform: item.Chat.Platform, ID: item.MemberOf}
	var q MemberQuestion
	if err := e.view(ctx, func(t *transaction) error { q = t.memberQuestion(root, item.Player); return nil }); err != nil {
		return err
	}
	presence, err := e.checkMember(ctx, root.Platform, q)
	if err != nil {
		return err
	}
	return e.update(ctx, func(t *transaction) error { return t.notePresence(root.ID, item.Player, presence) })
}

func (t *transaction) notePresence(root games.ChatID, p games.PlayerID, presence Presence) error {
	return t.tellCommunities(world{player: p}, func(c menu.Communities, w *world) error { return c.Answer(w, root, presence) })
}

// MemberLeft records that a user has left a group, or was put out of it.
func (e *Engine) MemberLeft(ctx context.Context, platform games.Platform, chat, user string) error {
	return e.update(ctx, func(t *transaction) error {
		p := people.Account{Platform: platform, User: user}.Owner().Value(t)
		return t.notePresence(people.GroupAt(platform, chat).Value(t), p, Absent)
	})
}
