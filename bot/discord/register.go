package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/locales"
)

// maxDescription is Discord's limit for a command's or an option's, in characters.
const maxDescription = 100

// localized returns a description for each of Discord's languages that the bot speaks, besides English.
func (a *Adapter) localized(describe func(locales.Lang) string) map[discordgo.Locale]string {
	descriptions := map[discordgo.Locale]string{}
	for locale := range discordgo.Locales {
		if lang, _ := a.engine.Catalog().Match(string(locale)); lang != locales.English {
			descriptions[locale] = describe(lang)
		}
	}
	return descriptions
}

// A registered is a command whose permissions go as a number, as Discord's OpenAPI file has them. The library sends a string.
type registered struct {
	*discordgo.ApplicationCommand
	ListedFor *int64 `json:"default_member_permissions,omitempty"`
}

// register replaces all commands, in one call.
func (a *Adapter) register(ctx context.Context, application string) {
	var commands []registered
	for _, command := range a.engine.Commands() {
		options := []*discordgo.ApplicationCommandOption{}
		if command.Words {
			about := func(lang locales.Lang) string {
				return words.Cut(a.engine.Say(string(lang), games.T("bot.words")), maxDescription)
			}
			options = append(options, &discordgo.ApplicationCommandOption{
				Type: discordgo.ApplicationCommandOptionString, Name: "text", MaxLength: games.MaxTyped, Description: about(locales.English),
				DescriptionLocalizations: a.localized(about),
			})
		}
		contexts, installs, listedFor := reach(command.For)
		commands = append(commands, registered{ListedFor: listedFor, ApplicationCommand: &discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: command.Name, Description: command.About[string(locales.English)],
			DescriptionLocalizations: new(a.localized(func(lang locales.Lang) string { return command.About[string(lang)] })),
			Contexts:                 &contexts, IntegrationTypes: &installs, Options: options,
		}})
	}
	overwrite := func(ctx context.Context) error {
		var made []struct{ ID, Name string }
		err := rest(ctx, a, http.MethodPut, discordgo.EndpointApplicationGlobalCommands(application), commands, nil, &made)
		for _, command := range made {
			a.noteCommand(command.Name, command.ID)
		}
		return err
	}
	remote.Persist(ctx, time.Hour, overwrite, func(err error, _ time.Duration) bool {
		a.warn("cannot register the commands", err)
		if status(err) == http.StatusBadRequest { // the application may not allow User Install
			for _, command := range commands {
				command.Contexts, command.IntegrationTypes = new((*command.Contexts)[:2]), new((*command.IntegrationTypes)[:1])
			}
		}
		return status(err) != http.StatusForbidden
	})
}

// reach returns where a command can be used, and the permissions without which a server's member is not shown it.
// The bot's own admins need not run any server, so their command stays in the private chat too.
func reach(audience games.Audience) ([]discordgo.InteractionContextType, []discordgo.ApplicationIntegrationType, *int64) {
	contexts := []discordgo.InteractionContextType{discordgo.InteractionContextGuild, discordgo.InteractionContextBotDM}
	installs := []discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall}
	switch audience {
	case games.BotAdmins:
		return contexts, installs, new(int64(discordgo.PermissionAdministrator))
	case games.GroupAdmins:
		return contexts, installs, nil // any of several permissions makes an admin, and Discord can only demand all
	default:
		return append(contexts, discordgo.InteractionContextPrivateChannel), append(installs, discordgo.ApplicationIntegrationUserInstall), nil
	}
}

// noteCommand keeps a command's id, which makes its mention tappable.
func (a *Adapter) noteCommand(name, id string) {
	if id != "" {
		a.commandIDs.LoadOrStore(name, id)
	}
}
