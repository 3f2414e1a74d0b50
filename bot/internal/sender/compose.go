package sender

import (
	"context"

	"gatehouse/bot"
	"gatehouse/bot/internal/outbox"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/txn"
	"gatehouse/bot/internal/world"
	"gatehouse/games"
)

// compose returns an item's message, or nil if there is nobody to send it to.
func (s *Sender) compose(t *txn.Tx, item outbox.Item) (*bot.Message, error) {
	p := outbox.Panel{Viewer: item.Player, Chat: item.Chat, Place: item.Place, At: bot.Address{User: item.User}}
	if item.Panel != "" {
		var found bool
		p, found = item.Panel.Get(t)
		if !found {
			return nil, nil
		}
	}
	viewer := people.Of(p.Viewer).Value(t)
	switch {
	case p.Chat.Group():
		group := people.GroupOf(p.Chat.ID).Value(t)
		if group.Unreachable || p.Viewer != games.Nobody && viewer.Contact(p.Account()) < 0 {
			return nil, nil
		}
		if item.Panel == "" {
			p.At = bot.Address{Chat: group.Address, Thread: p.Chat.Thread}
		}
	case !viewer.Reachable(p.Account()):
		return nil, nil
	default:
		p.At.Channel = viewer.Contacts[viewer.Contact(p.Account())].Channel
	}
	speaker := world.Speaker(t, p.Viewer, p.Chat)
	if item.Notice == nil {
		return s.Draw(t, p, speaker)
	}
	p.Place = item.Notice.Place
	open := games.Go(item.Notice.Label, item.Notice.Place).Open()
	m, err := s.Word(t, games.Screen{Lines: []games.Text{item.Notice.Text}, Rows: [][]games.Button{{open}}}, p, speaker)
	m.Card = nil
	return m, err
}

// askMember deals with an outbox item of AskMember.
func (s *Sender) askMember(ctx context.Context, item outbox.Item) error {
	root := games.Chat{Platform: item.Chat.Platform, ID: item.MemberOf}
	var q bot.MemberQuestion
	if err := s.View(ctx, func(t *txn.Tx) error { q = world.MemberQuestion(t, root, item.Player); return nil }); err != nil {
		return err
	}
	presence, err := s.Host.CheckMember(ctx, root.Platform, q)
	if err != nil {
		return err
	}
	return s.Update(ctx, func(t *txn.Tx) error { return world.NotePresence(t, root.ID, item.Player, presence) })
}
