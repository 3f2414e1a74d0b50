package discord

import (
	"context"
	"encoding/hex"
	"errors"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/doctor"
)

// neededRights are what the bot uses in a server's channels.
const neededRights = discordgo.PermissionViewChannel |
	discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

// An application is the bot's settings in the Developer Portal.
type application struct {
	ID, Name  string
	Public    bool   `json:"bot_public"`
	CodeGrant bool   `json:"bot_require_code_grant"`
	Endpoint  string `json:"interactions_endpoint_url"`
	Key       string `json:"verify_key"`
	Policy    string `json:"privacy_policy_url"`
	// Installs has the key "0" for a server and "1" for a user's account, where those are allowed.
	Installs map[string]struct {
		Default *struct {
			Scopes      []string
			Permissions int64 `json:",string"`
		} `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

// Examine is the platform's part of `gatehouse doctor`, in place of Run. It stays off the gateway.
func (a *Adapter) Examine(ctx context.Context, visit doctor.Visit, r *doctor.Report) {
	r.Section("Discord")
	defer a.abort()
	clock := &doctor.Clock{Next: a.transport}
	a.client.Transport, a.reject = clock, func(error) {}
	var app application
	switch err := rest(ctx, a, http.MethodGet, discordgo.EndpointOAuth2Application("@me"), noBody, nil, &app); {
	case status(err) == http.StatusUnauthorized:
		r.Fault("%v.", errToken)
		return
	case err != nil:
		r.Fault("It cannot be reached: %s\nCheck discord.api_url and the network; a proxy goes into HTTPS_PROXY.", a.scrub(err))
		return
	}
	r.OK("The token is that of %s.", app.Name)
	clock.Check(r)
	a.examineDelivery(ctx, app, r)
	examineInstalls(app, r)
	examinePolicy(app, visit.PrivacyURL, r)
	visit.Trial(ctx, r, func(sample doctor.Sample) (bot.Address, error) {
		sent, err := a.post(sample.Message, a.contentOf(sample.Message, "A remark", false))
		if err != nil {
			err = errors.New(a.scrub(err))
		}
		return sent, err
	})
}

func (a *Adapter) examineDelivery(ctx context.Context, app application, r *doctor.Report) {
	switch byHTTP := a.options.PublicKey != nil; {
	case !byHTTP && app.Endpoint != "":
		r.Fault("An Interactions Endpoint URL is set, so no tap comes through the gateway. Clear it under General Information, " +
			"or set discord.public_key.")
	case !byHTTP:
		a.examineGateway(ctx, r)
	case hex.EncodeToString(a.options.PublicKey) != app.Key:
		r.Fault("discord.public_key is not this application's. Copy it again from General Information.")
	case app.Endpoint == "":
		r.Fault("No Interactions Endpoint URL is set, so no tap comes by HTTP. Start the bot, " +
			"then enter the public address of /discord under General Information.")
	default:
		r.OK("Interactions go to an endpoint, and the public key fits.")
	}
}

func (a *Adapter) examineGateway(ctx context.Context, r *doctor.Report) {
	var gateway discordgo.GatewayBotResponse
	err := rest(ctx, a, http.MethodGet, discordgo.EndpointGatewayBot, noBody, nil, &gateway)
	switch limit := gateway.SessionStartLimit; {
	case err != nil:
		r.Fault("The gateway cannot be looked up: %s", a.scrub(err))
	case limit.Total > 0 && limit.Remaining <= spareIdentifies:
		r.Fault("Today's sessions are used up, so something keeps reconnecting with this token. Stop it; "+
			"the limit renews in %d minutes.", limit.ResetAfter/60_000)
	default:
		r.OK("Interactions come through the gateway.")
	}
}

func examinePolicy(app application, published string, r *doctor.Report) {
	switch {
	case app.Policy == "":
		r.Note("The application names no privacy policy. Enter its address as Privacy Policy URL, under General Information.")
	case published != "" && app.Policy != published:
		r.Note("The application's Privacy Policy URL is %s, which is not privacy_url. Correct one of them.", app.Policy)
	default:
		r.OK("The application links to a privacy policy.")
	}
}

func examineInstalls(app application, r *doctor.Report) {
	server, onServers := app.Installs["0"]
	switch {
	case app.CodeGrant:
		r.Fault("No invitation works while Requires OAuth2 Code Grant is on. Switch it off on the Bot page.")
	case !onServers:
		r.Fault("It cannot be added to servers. On the Installation page, tick Guild Install.")
	case server.Default == nil, !slices.Contains(server.Default.Scopes, "bot"),
		server.Default.Permissions&neededRights != neededRights && server.Default.Permissions&discordgo.PermissionAdministrator == 0:
		r.Fault("The Add App button would add it without the right to post. On the Installation page, " +
			"under Default Install Settings for Guild Install,\n" +
			"choose the scopes applications.commands and bot, and View Channels, Send Messages, Send Messages in Threads, " +
			"Embed Links and Attach Files.")
	default:
		r.OK("The Default Install Settings give it the rights that it needs.")
	}
	if !app.Public {
		r.Note("Only you can add it to a server. To let others, switch on Public Bot on the Bot page.")
	}
	const authorize = "https://discord.com/oauth2/authorize?client_id="
	r.OK("Add it to a server: %s%s&scope=bot+applications.commands&permissions=%d", authorize, app.ID, int64(neededRights))
	if _, onAccounts := app.Installs["1"]; onAccounts {
		r.OK("Add it to an account: %s%s&scope=applications.commands&integration_type=1", authorize, app.ID)
	} else {
		r.Note("Players cannot add it to their own accounts. On the Installation page, tick User Install, and restart the bot.")
	}
}
