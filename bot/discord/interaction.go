package discord

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/games"
)

const (
	// deferAfter leaves a second of Discord's three for the network.
	deferAfter = 2 * time.Second
	// giveWay is how long a replica that is cut off from the store lets a new leader, which hears the gateway too, answer first.
	giveWay = 1500 * time.Millisecond
	// maxArriving is how many newcomers are greeted at one time. Others are told to try again, so many a second and at once.
	maxArriving, apologyRate, apologyBurst = 128, 40, 128
	// When even that fails, few are greeted for a moment, so that the gateway is read on to the players behind them.
	swampedArriving, swampedFor = 4, 100 * time.Millisecond
	// tokenLife is a minute short of an interaction token's.
	tokenLife = 14 * time.Minute

	// managing holds the permissions, any of which makes a member an admin of a channel.
	managing = discordgo.PermissionAdministrator | discordgo.PermissionManageGuild | discordgo.PermissionManageChannels
)

type user struct {
	ID, Username string
	GlobalName   string `json:"global_name"`
}

// An incoming is an interaction as Discord sends it. The library's type cannot read a modal with a Label.
type incoming struct {
	ID, Token, Locale string
	Type              discordgo.InteractionType
	Context           discordgo.InteractionContextType
	AppID             string `json:"application_id"`
	GuildID           string `json:"guild_id"`
	ChannelID         string `json:"channel_id"`
	Channel           struct {
		Type     discordgo.ChannelType
		ParentID string `json:"parent_id"`
	}
	Rights *int64 `json:"app_permissions,string"`
	// Installs has the key "0" if the bot is in the server, and "1" if it is on the user's account.
	Installs map[string]string `json:"authorizing_integration_owners"`
	User     *user
	Member   *struct {
		User        *user
		Permissions int64 `json:",string"`
	}
	Message *struct {
		ID    string
		Flags discordgo.MessageFlags
	}
	Data struct {
		Name       string
		Type       discordgo.ApplicationCommandType
		ID         json.RawMessage // a command's is a string, and a component's a number
		Options    []struct{ Value string }
		CustomID   string `json:"custom_id"`
		Values     []string
		Components []component
	}
}

// An interaction is a tap that must get exactly one first response.
type interaction struct {
	incoming
	tap     bot.Tap
	arrived time.Time
	slow    *time.Timer

	// responding is filled while the first response is on its way, since nothing else may pass it.
	responding chan struct{}
	// responded is closed once it has arrived.
	responded chan struct{}
	// first is the type of that response; 0 before it.
	first discordgo.InteractionResponseType
	// thinking tells that a deferral's placeholder has yet to be replaced, and thinkingHidden that only the user sees it.
	thinking, thinkingHidden bool
}

// receive hands an interaction to the engine. It does not wait, so the socket is read on.
// It returns nil for one that will get no answer.
func (a *Adapter) receive(data json.RawMessage) *interaction {
	defer a.engine.Guard("a Discord interaction")
	i := &interaction{arrived: time.Now(), responding: make(chan struct{}, 1), responded: make(chan struct{})}
	if err := json.Unmarshal(data, &i.incoming); err != nil {
		a.warn("skipped an interaction that cannot be read", err)
		return nil
	}
	var understood bool
	i.tap, understood = i.asTap()
	if !understood || !a.working.Begin() {
		return nil
	}
	if i.inOwnServer() {
		i.tap.Server, i.tap.GroupName = i.GuildID, a.serverName(i.GuildID)
		i.tap.Role = func(name string) bot.Role { return a.lookUpRole(i.GuildID, name) }
	}
	if i.Data.Name != "" { // a replica that does not lead learns the ids here
		a.noteCommand(i.Data.Name, strings.Trim(string(i.Data.ID), `"`))
	}
	most := maxArriving
	if time.Since(time.Unix(0, a.swamped.Load())) < swampedFor {
		most = swampedArriving
	}
	if a.engine.Crowded(i.tap, most) {
		return a.turnAway(i)
	}
	replied := a.visit(i)
	i.responding <- struct{}{}
	i.slow = time.AfterFunc(deferAfter, func() { a.acknowledge(i, true) })
	<-i.responding
	a.engine.Tap(i.tap, func(reply bot.Reply) {
		answer := func() {
			defer a.working.Done()
			a.queue(&send{reply: reply, to: i, replied: replied})
		}
		if reply.Failed && a.options.PublicKey == nil && !a.engine.Leads() {
			time.AfterFunc(giveWay-time.Since(i.arrived), answer)
		} else {
			answer()
		}
	})
	return i
}

// turnAway asks one of a crowd to try again, since an interaction cannot wait. Past a rate, Discord itself says that it failed.
func (a *Adapter) turnAway(i *interaction) *interaction {
	a.engine.TurnedAway(platform)
	if !a.apologies.Allow() {
		a.swamped.Store(time.Now().UnixNano())
		a.working.Done()
		return nil
	}
	i.slow = time.AfterFunc(deferAfter, func() {})
	go func() {
		defer a.working.Done()
		apology := bot.Reply{Toast: a.engine.Say(i.Locale, games.T("bot.crowd")), Refused: true}
		_, _ = a.answer(&send{reply: apology, to: i}) // else Discord says that it failed
	}()
	return i
}

func (i *incoming) inThread() bool {
	return i.Channel.ParentID != "" && (&discordgo.Channel{Type: i.Channel.Type}).IsThread()
}

func (i *incoming) lacks(right int64) bool {
	return i.Rights != nil && *i.Rights&(right|discordgo.PermissionAdministrator) == 0
}

func (i *incoming) asTap() (tap bot.Tap, understood bool) {
	from := i.User
	if i.Member != nil {
		from = i.Member.User
	}
	if from == nil {
		return tap, false
	}
	tap = bot.Tap{
		Platform: platform, ID: i.ID, At: bot.Address{User: from.ID},
		From: bot.User{ID: from.ID, Name: cmp.Or(from.GlobalName, from.Username), Language: i.Locale},
	}
	if i.GuildID == "" && i.Context != discordgo.InteractionContextPrivateChannel {
		tap.At.Channel = i.ChannelID
	} else {
		tap.At.Chat, tap.NoPictures = i.ChannelID, i.lacks(discordgo.PermissionAttachFiles)
		tap.Manages = func() bool { return i.Member != nil && i.Member.Permissions&managing != 0 }
	}
	if i.inThread() {
		tap.At.Chat, tap.At.Thread = i.Channel.ParentID, i.ChannelID
	}
	if i.Message != nil {
		tap.At.Message, tap.At.Hidden = i.Message.ID, i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	}
	switch data := i.Data; {
	case i.Type == discordgo.InteractionApplicationCommand && data.Type == entryPoint:
		tap.Command = "start"
	case i.Type == discordgo.InteractionApplicationCommand && len(data.Options) > 0:
		tap.Command, tap.Text = data.Name, data.Options[0].Value
	case i.Type == discordgo.InteractionApplicationCommand:
		tap.Command = data.Name
	case i.Type == discordgo.InteractionMessageComponent && len(data.Values) > 0:
		tap.Button = buttonData(data.Values[0])
	case i.Type == discordgo.InteractionMessageComponent:
		tap.Button = buttonData(data.CustomID)
	case i.Type == discordgo.InteractionModalSubmit:
		tap.Button, tap.Answered, tap.Text = buttonData(data.CustomID), true, typed(component{Components: data.Components})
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

// typed returns the value of a modal's one input.
func typed(c component) string {
	switch {
	case c.Component != nil:
		return typed(*c.Component)
	case len(c.Components) > 0:
		return typed(c.Components[0])
	}
	return c.Value
}

// inOwnServer reports whether the interaction comes from a server that has added the bot, and not only from a user who has.
func (i *incoming) inOwnServer() bool {
	_, added := i.Installs["0"]
	return i.GuildID != "" && (i.Installs == nil || added)
}

// missingRights says what keeps the bot from posting in the interaction's channel, if anything.
func (i *incoming) missingRights() games.Text {
	if !i.inOwnServer() {
		if i.Member != nil && i.Member.Permissions&(discordgo.PermissionUseExternalApps|discordgo.PermissionAdministrator) == 0 {
			return games.T("bot.rights.absent")
		}
		return games.Text{}
	}
	var missing []games.Text
	need := func(right int64, name games.Text) {
		if i.lacks(right) {
			missing = append(missing, name)
		}
	}
	need(discordgo.PermissionViewChannel, games.T("bot.rights.view"))
	if i.inThread() {
		need(discordgo.PermissionSendMessagesInThreads, games.T("bot.rights.thread"))
	} else {
		need(discordgo.PermissionSendMessages, games.T("bot.rights.send"))
	}
	need(discordgo.PermissionEmbedLinks, games.T("bot.rights.embed"))
	need(discordgo.PermissionAttachFiles, games.T("bot.rights.attach"))
	if missing == nil {
		return games.Text{}
	}
	return games.T("bot.rights.missing").With("rights", games.Join(", ", missing...))
}

// original names the message of an interaction's first response.
const original = "@original"

// grant returns the only way to edit a hidden message, which is the original or else a follow-up.
// It is stored with the panel, so that any replica can redraw it.
func (i *interaction) grant(message string) string {
	return fmt.Sprint(i.arrived.Add(tokenLife).Unix(), " ", i.AppID, " ", i.Token, " ", message)
}

// granted returns the route by which a grant edits its message, if it is still good.
func granted(grant string) (route string, good bool) {
	l, good := readLoan(grant)
	return discordgo.EndpointWebhookMessage(l.application, l.token, l.subject), good
}
