package discord

import (
	"errors"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

const (
	maxTitle, maxHint = 45, 100
	// largeUpload is the most bytes that go with a first response. An upload counts towards Discord's three seconds.
	largeUpload = 100 << 10
)

// A response is an interaction's first. Its data is a content, a modal or a deferral's flags.
type response[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *Data                             `json:"data,omitempty"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func flagsOf(hidden bool) discordgo.MessageFlags {
	if hidden {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// once gives the first response by a call, and reports false if there has been one already.
func (i *interaction) once(
	kind discordgo.InteractionResponseType, hidden bool, call func(route string) error,
) (first bool, err error) {
	i.responding <- struct{}{}
	defer func() { <-i.responding }()
	if i.first != 0 {
		return false, nil
	}
	err = call(discordgo.EndpointInteractionResponse(i.ID, i.Token))
	// After a timeout, an earlier try may turn out to have arrived.
	if err != nil && !errors.Is(err, errUnread) && code(err) != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return true, err
	}
	i.slow.Stop()
	close(i.responded)
	i.first, i.thinking, i.thinkingHidden = kind, kind == discordgo.InteractionResponseDeferredChannelMessageWithSource, hidden
	return true, nil
}

// postpone gives a first response that shows nothing yet. For a new message, it fixes who will see that.
func (a *Adapter) postpone(i *interaction, edit, hidden bool) error {
	body := response[deferral]{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if !edit {
		body = response[deferral]{discordgo.InteractionResponseDeferredChannelMessageWithSource, &deferral{flagsOf(hidden)}}
	}
	send := func(route string) error { return rest(a.sending, a, http.MethodPost, route, body, nil, noResult) }
	_, err := i.once(body.Type, hidden, send)
	return err
}

// acknowledge is postpone for a tap whose answer is empty, or not known yet.
func (a *Adapter) acknowledge(i *interaction, slow bool) {
	defer a.engine.Guard("a Discord deferral")
	var err error
	// A modal cannot follow a deferral. Its answer is checked when it comes.
	if question := a.engine.Question(i.tap.Button, i.tap.From.Language); slow && question != nil && !i.tap.Answered {
		err = a.ask(i, question)
	} else {
		err = a.postpone(i, i.Message != nil, i.tap.At.Chat != "")
	}
	if err != nil && a.sending.Err() == nil {
		a.warn("cannot acknowledge an interaction", err)
	}
}

func (a *Adapter) ask(i *interaction, question *bot.Question) error {
	title := words.Cut(question.Title, maxTitle)
	input := &component{
		Type: discordgo.TextInputComponent, CustomID: "text", Style: uint(discordgo.TextInputShort), MaxLength: games.MaxTyped,
	}
	label := component{Type: labelComponent, Label: title, Description: words.Cut(question.Hint, maxHint), Component: input}
	body := response[modal]{discordgo.InteractionResponseModal, &modal{i.tap.Button, title, []component{label}}}
	send := func(route string) error { return rest(a.sending, a, http.MethodPost, route, body, nil, noResult) }
	_, err := i.once(body.Type, false, send)
	return err
}

// remarkOf returns a reply's passing remark, with any right that the bot is about to miss.
func (a *Adapter) remarkOf(s *send) string {
	remark := s.reply.Toast
	if remark != "" && s.reply.Refused && s.reply.Message != nil {
		remark = "⚠️ " + remark
	}
	if s.reply.Posts {
		remark = strings.TrimSpace(remark + "\n" + a.engine.Say(s.to.Locale, s.to.missingRights()))
	}
	return remark
}

// answer shows a reply through its interaction. Called again after a failure, it goes on from there.
func (a *Adapter) answer(s *send) (bot.Address, error) {
	i, m, remark := s.to, s.reply.Message, a.remarkOf(s)
	// The grant edits the tapped message only if the first response is an update of it.
	asks := s.reply.Question != nil && !i.tap.Answered
	if i.tap.At.Grant != "" && !asks && (m == nil || m.To.Message == "") {
		if err := a.postpone(i, true, false); err != nil {
			return bot.Address{}, err
		}
	}
	switch {
	case asks:
		return bot.Address{}, a.ask(i, s.reply.Question)
	case m != nil:
		sent, err := a.answerWith(i, m, a.contentOf(m, remark, i.lacks(discordgo.PermissionEmbedLinks)))
		if err == nil && m.Live && sent.Message != "" && !sent.Hidden {
			a.touched.Add(sent.Message, sent.Grant)
		}
		if !sent.Hidden && i.tap.Pass == "" {
			sent.Grant = ""
		}
		return sent, err
	case remark == "" && i.tap.Command == "":
		a.acknowledge(i, false)
		return bot.Address{}, nil
	case s.reply.Shunned:
		remark = "🚫"
	case remark == "":
		remark = a.engine.Say(i.Locale, games.T("bot.flood")) // a command cannot go unanswered
	}
	// There is no screen of the user's own for it to stand on.
	alone := &bot.Message{To: bot.Address{Chat: i.tap.At.Chat}, Text: []bot.Span{{Text: remark, Typed: true}}, Secret: &bot.Secret{}}
	return a.answerWith(i, alone, a.contentOf(alone, "", true))
}

func (a *Adapter) answerWith(i *interaction, m *bot.Message, c content) (bot.Address, error) {
	sent, edit, kind := m.To, m.To.Message != "", discordgo.InteractionResponseUpdateMessage
	if !edit {
		kind, sent.Hidden = discordgo.InteractionResponseChannelMessageWithSource, m.Secret != nil
		c.Flags = flagsOf(sent.Hidden)
	}
	sent.Grant = i.grant(original)
	if c.size() > largeUpload {
		if err := a.postpone(i, edit, sent.Hidden); err != nil {
			return sent, err
		}
	}
	var made struct{ Resource struct{ Message identified } }
	first, err := i.once(kind, sent.Hidden, func(route string) error {
		if m.Live && !edit {
			route += "?with_response=true"
		}
		return rest(a.sending, a, http.MethodPost, route, response[content]{kind, &c}, c.files(), &made)
	})
	if !first {
		return a.followUp(i, sent, c)
	}
	if !edit {
		sent.Message = made.Resource.Message.ID
	}
	return sent, err
}

// followUp shows a message after the first response: as the original where that can be, and else as a message of its own.
func (a *Adapter) followUp(i *interaction, sent bot.Address, c content) (bot.Address, error) {
	var message identified
	originalRoute := discordgo.EndpointWebhookMessage(i.AppID, i.Token, original)
	if sent.Message != "" || i.thinking && (i.thinkingHidden == sent.Hidden || sent.Chat == "") {
		c.Flags = 0
		if err := rest(a.sending, a, http.MethodPatch, originalRoute, c, c.files(), &message); err != nil {
			return sent, err
		}
		i.thinking, sent.Message = false, message.ID
		return sent, nil
	}
	if i.thinking { // the wrong people see the placeholder, and a follow-up would take its place
		if err := rest(a.sending, a, http.MethodPatch, originalRoute, plainContent("👇"), nil, noResult); err != nil {
			return sent, err
		}
		i.thinking = false
	}
	err := rest(a.sending, a, http.MethodPost, discordgo.EndpointWebhookToken(i.AppID, i.Token), c, c.files(), &message)
	sent.Message, sent.Grant = message.ID, i.grant(message.ID)
	return sent, err
}
