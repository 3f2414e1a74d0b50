package discord

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

const (
	// deferAfter leaves a second of Discord's three for the network.
	deferAfter = 2 * time.Second
	// tokenLife is a minute short of an interaction token's.
	tokenLife = 14 * time.Minute

	maxTitle, maxHint = 45, 100

	// managing holds the permissions, any of which makes a member an admin of a channel.
	managing = discordgo.PermissionAdministrator | discordgo.PermissionManageGuild | discordgo.PermissionManageChannels
)

// An interaction is a tap that must get exactly one first response.
type interaction struct {
	*discordgo.Interaction
	tap     bot.Tap
	arrived time.Time
	slow    *time.Timer

	// responding is filled while the first response is on its way, since nothing else may pass it.
	responding chan struct{}
	// responded is closed once it has arrived.
	responded chan struct{}
	// first is the type of that response; 0 before it.
	first discordgo.InteractionResponseType
	// thinking tells that a deferred command's placeholder has yet to be replaced.
	thinking bool
}

// receive hands an interaction to the engine. It does not wait, so the socket is read on.
// It returns nil for one that will get no answer.
func (a *Adapter) receive(data json.RawMessage) *interaction {
	defer a.engine.Guard("a Discord interaction")
	i := &interaction{Interaction: &discordgo.Interaction{}, arrived: time.Now(), responding: make(chan struct{}, 1), responded: make(chan struct{})}
	if err := json.Unmarshal(data, i.Interaction); err != nil {
		a.log.Warn("skipped an interaction that cannot be read", "cause", a.scrub(err))
		return nil
	}
	var understood bool
	i.tap, understood = tapOf(i.Interaction)
	if !understood || !a.working.Begin() {
		return nil
	}
	i.responding <- struct{}{}
	i.slow = time.AfterFunc(deferAfter, func() { a.acknowledge(i, true) })
	<-i.responding
	a.engine.Tap(i.tap, func(reply bot.Reply) {
		defer a.working.Done()
		a.queue(&send{reply: reply, to: i})
	})
	return i
}

func tapOf(i *discordgo.Interaction) (tap bot.Tap, understood bool) {
	user := i.User
	if i.Member != nil {
		user = i.Member.User
	}
	if user == nil {
		return tap, false
	}
	tap = bot.Tap{
		Platform: platform, ID: i.ID, At: bot.Address{User: user.ID},
		From: bot.User{ID: user.ID, Name: cmp.Or(user.GlobalName, user.Username), Language: string(i.Locale)},
	}
	if i.GuildID != "" {
		tap.At.Chat = i.ChannelID
		tap.Manages = func() bool { return i.Member != nil && i.Member.Permissions&managing != 0 }
	}
	if i.Message != nil {
		tap.At.Message, tap.At.Hidden = i.Message.ID, i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	}
	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		tap.Command = data.Name
		if len(data.Options) > 0 {
			tap.Text, _ = data.Options[0].Value.(string)
		}
	case discordgo.MessageComponentInteractionData:
		tap.Button = buttonData(data.CustomID)
	case discordgo.ModalSubmitInteractionData:
		tap.Button, tap.Answered, tap.Text = buttonData(data.CustomID), true, typed(data.Components)
	default:
		return tap, false
	}
	return tap, true
}

// buttonData strips what made a custom id unique within its message.
func buttonData(customID string) string {
	data, _, _ := strings.Cut(customID, "#")
	return cmp.Or(data, "?")
}

func typed(components []discordgo.MessageComponent) string {
	for _, component := range components {
		switch component := component.(type) {
		case *discordgo.ActionsRow:
			return typed(component.Components)
		case *discordgo.TextInput:
			return component.Value
		}
	}
	return ""
}

// acknowledge gives a first response that shows nothing yet, unless there has been one.
func (a *Adapter) acknowledge(i *interaction, slow bool) {
	defer a.engine.Guard("a Discord deferral")
	response := &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if i.Message == nil {
		response.Type = discordgo.InteractionResponseDeferredChannelMessageWithSource
	}
	// A modal cannot follow a deferral. Its answer is checked when it comes.
	if question := a.engine.Question(i.tap.Button, i.tap.From.Language); slow && question != nil && !i.tap.Answered {
		response = modal(i.tap.Button, question)
	}
	if _, err := a.respond(i, response); err != nil && a.sending.Err() == nil {
		a.log.Warn("cannot acknowledge an interaction", "cause", a.scrub(err))
	}
}

// respond gives the first response, and reports false if there has been one already.
func (a *Adapter) respond(i *interaction, response *discordgo.InteractionResponse) (first bool, err error) {
	i.responding <- struct{}{}
	defer func() { <-i.responding }()
	if i.first != 0 {
		return false, nil
	}
	err = a.call(a.sending, func(s *discordgo.Session, with discordgo.RequestOption) error {
		return s.InteractionRespond(i.Interaction, response, with)
	})
	// After a timeout, an earlier try may turn out to have arrived.
	arrived := code(err) == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
	if err != nil && !arrived {
		return true, err
	}
	i.slow.Stop()
	close(i.responded)
	i.first, i.thinking = response.Type, response.Type == discordgo.InteractionResponseDeferredChannelMessageWithSource
	return true, nil
}

func modal(button string, question *bot.Question) *discordgo.InteractionResponse {
	title := words.Cut(question.Title, maxTitle)
	input := discordgo.TextInput{
		CustomID: "text", Label: title, Placeholder: words.Cut(question.Hint, maxHint),
		Style: discordgo.TextInputShort, Required: true, MaxLength: games.MaxTyped,
	}
	return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseModal, Data: &discordgo.InteractionResponseData{
		CustomID: button, Title: title, Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}}},
	}}
}

// answer shows a reply through its interaction. Called again after a failure, it goes on from there.
func (a *Adapter) answer(s *send) (sent bot.Address, err error) {
	i, m := s.to, s.reply.Message
	switch {
	case s.reply.Question != nil && !i.tap.Answered:
		_, err = a.respond(i, modal(i.tap.Button, s.reply.Question))
		return sent, err
	case m != nil:
		if sent, err = a.answerWith(i, m); err != nil {
			return sent, err
		}
		if m.Live && sent.Message != "" && !sent.Hidden {
			a.touched.Add(sent.Message, i.grant())
		}
	case s.reply.Toast == "" && i.tap.Command == "":
		a.acknowledge(i, false)
		return sent, nil
	case s.reply.Shunned:
		s.reply.Toast = "🚫"
	case s.reply.Toast == "":
		s.reply.Toast = a.engine.Say(i.tap.From.Language, games.T("bot.flood")) // a command cannot go unanswered
	}
	if s.reply.Toast != "" {
		_, err = a.answerWith(i, &bot.Message{Text: []bot.Span{{Text: s.reply.Toast}}, Secret: &bot.Secret{Hint: "🔒"}})
	}
	if m != nil && err != nil { // the screen is there, and must not be sent twice
		a.log.Warn("cannot send a toast", "cause", a.scrub(err))
		return sent, nil
	}
	return sent, err
}

func (a *Adapter) answerWith(i *interaction, m *bot.Message) (sent bot.Address, err error) {
	sent = m.To
	kind, flags := discordgo.InteractionResponseUpdateMessage, discordgo.MessageFlags(0)
	if sent.Message == "" {
		kind = discordgo.InteractionResponseChannelMessageWithSource
		if m.Secret != nil {
			sent.Hidden, flags = true, discordgo.MessageFlagsEphemeral
		}
	}
	if sent.Hidden {
		sent.Grant = i.grant()
	}
	c := contentOf(m)
	first, err := a.respond(i, &discordgo.InteractionResponse{Type: kind, Data: c.response(flags)})
	if err != nil || first && (!m.Live || sent.Message != "") {
		return sent, err
	}
	var message *discordgo.Message
	err = a.call(a.sending, func(s *discordgo.Session, with discordgo.RequestOption) (err error) {
		switch {
		case first:
			message, err = s.InteractionResponse(i.Interaction, with)
		case sent.Message != "", i.thinking && !sent.Hidden:
			message, err = s.InteractionResponseEdit(i.Interaction, c.webhookEdit(), with)
		default:
			if i.thinking { // the placeholder is public, and a follow-up would take its place
				hint := contentOf(&bot.Message{Text: []bot.Span{{Text: m.Secret.Hint}}})
				if _, err = s.InteractionResponseEdit(i.Interaction, hint.webhookEdit(), with); err != nil {
					return err
				}
			}
			message, err = s.FollowupMessageCreate(i.Interaction, true, c.followUp(flags), with)
		}
		return err
	})
	if err == nil {
		i.thinking, sent.Message = false, message.ID
	} else if first {
		return sent, nil // it is shown, and becomes a panel at its next tap
	}
	return sent, err
}

// grant returns the only way to edit a hidden message. It is stored with the panel, so that any replica can redraw it.
func (i *interaction) grant() string {
	return fmt.Sprint(i.arrived.Add(tokenLife).Unix(), " ", i.AppID, " ", i.Token)
}

// granted returns the interaction of a grant that is still good.
func granted(grant string) (i *discordgo.Interaction, good bool) {
	var until int64
	i = &discordgo.Interaction{}
	_, err := fmt.Sscan(grant, &until, &i.AppID, &i.Token)
	return i, err == nil && time.Now().Unix() < until
}
