package discord

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// PrivateLink asks Discord who the bot is, in place of Run. It returns a link to the bot's profile, which can carry no text.
func (a *Adapter) PrivateLink(ctx context.Context, _ string) (string, error) {
	defer a.abort()
	a.reject = func(error) {}
	var app application
	if err := rest(ctx, a, http.MethodGet, discordgo.EndpointOAuth2Application("@me"), noBody, nil, &app); err != nil {
		return "", errors.New(a.scrub(err))
	}
	return "https://discord.com/users/" + app.ID, nil
}
