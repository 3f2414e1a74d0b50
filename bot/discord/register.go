package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/locales"
)

// maxDescription is Discord's limit for a command's or an option's, in characters.
const maxDescription = 100

const (
	// entryPoint is the type of the command that Discord makes for an application with Activities.
	entryPoint discordgo.ApplicationCommandType = 4
	// entryPointOmitted is the code of an overwrite that would remove it.
	entryPointOmitted = 50240
)

// entryPoints returns the application's Entry Point command as Discord has it, if there is one.
func (a *Adapter) entryPoints(ctx context.Context, route string) ([]json.RawMessage, error) {
	var all []json.RawMessage
	err := rest(ctx, a, http.MethodGet, route+"?with_localizations=true", noBody, nil, &all)
	return slices.DeleteFunc(all, func(command json.RawMessage) bool {
		var head struct {
			Type discordgo.ApplicationCommandType
		}
		return json.Unmarshal(command, &head) != nil || head.Type != entryPoint
	}), err
}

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

// register replaces all commands but an Entry Point, which is the operator's.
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
	route := discordgo.EndpointApplicationGlobalCommands(application)
	overwrite := func(ctx context.Context) error {
		err := a.overwrite(ctx, route, commands, nil)
		if code(err) != entryPointOmitted {
			return err
		}
		kept, err := a.entryPoints(ctx, route)
		if err != nil {
			return err
		}
		return a.overwrite(ctx, route, commands, kept)
	}
	remote.Persist(ctx, time.Hour, overwrite, func(err error, _ time.Duration) bool {
		a.warn("cannot register the commands", err)
		if status(err) == http.StatusBadRequest && code(err) != entryPointOmitted { // the application may not allow User Install
			for _, command := range commands {
				command.Contexts, command.IntegrationTypes = new((*command.Contexts)[:2]), new((*command.IntegrationTypes)[:1])
			}
		}
		return status(err) != http.StatusForbidden
	})
}

func (a *Adapter) overwrite(ctx context.Context, route string, commands []registered, kept []json.RawMessage) error {
	for _, command := range commands {
		encoded, err := json.Marshal(command)
		if err != nil {
			return err
		}
		kept = append(kept, encoded)
	}
	var made []struct{ ID, Name string }
	err := rest(ctx, a, http.MethodPut, route, kept, nil, &made)
	for _, command := range made {
		a.noteCommand(command.Name, command.ID)
	}
	return err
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
		contexts = append(contexts, discordgo.InteractionContextPrivateChannel)
		return contexts, append(installs, discordgo.ApplicationIntegrationUserInstall), nil
	}
}

// noteCommand keeps a command's id, which makes its mention tappable.
func (a *Adapter) noteCommand(name, id string) {
	if id != "" {
		a.commandIDs.LoadOrStore(name, id)
	}
}
