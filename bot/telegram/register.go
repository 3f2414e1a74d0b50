package telegram

import (
	"context"
	"errors"
	"maps"
	"slices"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

// A menu is the commands that one kind of chat lists.
type menu struct {
	scope models.BotCommandScope
	// also is the audience that it serves besides everybody.
	also games.Audience
	// hidden has the commands sent so that only the bot sees them, which lets it answer in kind.
	hidden bool
}

// languages returns Telegram's code for each language of the commands. English has none, as it stands for all others too.
// Telegram knows languages by two letters, and no regions.
func (a *Adapter) languages() map[string]string {
	catalog, codes := a.engine.Catalog(), map[string]string{string(locales.English): ""}
	for _, lang := range catalog.Langs() {
		if nearest, _ := catalog.Match(string(lang.Base())); nearest == lang && lang != locales.English && len(lang.Base()) == 2 {
			codes[string(lang)] = string(lang.Base())
		}
	}
	return codes
}

// followAdmins keeps /admin in the menus of the admins alone, as those change from the ones that were registered.
func (a *Adapter) followAdmins(ctx context.Context, registered []string, outdated <-chan struct{}) {
	for {
		select {
		case <-outdated:
		case <-ctx.Done():
			return
		}
		before := registered
		registered, outdated = a.engine.Admins(platform)
		// The loop that hears Telegram reports a bad token.
		register := func(ctx context.Context) error { return a.register(ctx, registered, before) }
		_ = a.persist(ctx, "cannot register the commands", register)
	}
}

func (a *Adapter) register(ctx context.Context, admins, former []string) error {
	menus := []menu{
		{scope: &models.BotCommandScopeDefault{}},
		{scope: &models.BotCommandScopeAllGroupChats{}, hidden: true},
		{scope: &models.BotCommandScopeAllChatAdministrators{}, also: games.GroupAdmins, hidden: true},
	}
	for _, user := range former {
		if !slices.Contains(admins, user) {
			menus = append(menus, menu{scope: &models.BotCommandScopeChat{ChatID: user}})
		}
	}
	for _, admin := range admins {
		menus = append(menus, menu{scope: &models.BotCommandScopeChat{ChatID: admin}, also: games.BotAdmins})
	}
	commands := a.engine.Commands()
	for _, m := range menus {
		for lang, code := range a.languages() {
			params := api.SetMyCommandsParams{Scope: m.scope, LanguageCode: code}
			for _, command := range commands {
				if command.For == games.Everybody || command.For == m.also {
					entry := models.BotCommand{Command: command.Name, Description: command.About[lang], IsEphemeral: m.hidden}
					params.Commands = append(params.Commands, entry)
				}
			}
			limited, cancel := context.WithTimeout(ctx, remote.CallTimeout)
			_, err := a.api.SetMyCommands(limited, &params)
			cancel()
			if err != nil && !says(err, "chat not found") { // an admin who has yet to write to the bot
				return err
			}
		}
	}
	return nil
}

// writtenRecord holds the descriptions that the bot itself has set, by field and language. Any other is the operator's.
const writtenRecord = games.Record[map[string]string]("platform/telegram/descriptions")

// A description is one of the two texts of the bot's profile.
type description struct {
	text  games.Text
	limit int
	get   func(ctx context.Context, code string) (string, error)
	set   func(ctx context.Context, code, text string) (bool, error)
}

func (a *Adapter) descriptions() []description {
	return []description{{
		text: games.T("bot.about.long"), limit: 512,
		get: func(ctx context.Context, code string) (string, error) {
			got, err := a.api.GetMyDescription(ctx, &api.GetMyDescriptionParams{LanguageCode: code})
			return got.Description, err
		},
		set: func(ctx context.Context, code, text string) (bool, error) {
			return a.api.SetMyDescription(ctx, &api.SetMyDescriptionParams{LanguageCode: code, Description: text})
		},
	}, {
		text: games.T("bot.about.short"), limit: 120,
		get: func(ctx context.Context, code string) (string, error) {
			got, err := a.api.GetMyShortDescription(ctx, &api.GetMyShortDescriptionParams{LanguageCode: code})
			return got.ShortDescription, err
		},
		set: func(ctx context.Context, code, text string) (bool, error) {
			return a.api.SetMyShortDescription(ctx, &api.SetMyShortDescriptionParams{LanguageCode: code, ShortDescription: text})
		},
	}}
}

// describe fills the bot's profile in each language, wherever the operator has written nothing.
func (a *Adapter) describe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, remote.CallTimeout)
	defer cancel()
	written := map[string]string{}
	err := a.engine.Store().View(ctx, func(r store.Reader) error {
		maps.Copy(written, writtenRecord.Value(r))
		return nil
	})
	before := maps.Clone(written)
	for _, d := range a.descriptions() {
		if err == nil {
			err = a.keepDescribed(ctx, d, written)
		}
	}
	if maps.Equal(before, written) {
		return err
	}
	return errors.Join(err, a.engine.Store().Update(ctx, func(tx store.Tx) error {
		writtenRecord.Put(tx, written)
		return nil
	}))
}

func (a *Adapter) keepDescribed(ctx context.Context, d description, written map[string]string) error {
	codes := a.languages()
	// English comes first: if that one is the operator's, ours in another language would hide it.
	for _, lang := range slices.SortedFunc(maps.Keys(codes), func(x, y string) int { return len(codes[x]) - len(codes[y]) }) {
		key, ours := d.text.Value+"/"+lang, words.Cut(a.engine.Say(lang, d.text), d.limit)
		current, err := d.get(ctx, codes[lang])
		operators := current != "" && current != ours && !slices.Contains(slices.Collect(maps.Values(written)), current)
		if err != nil || operators && codes[lang] == "" {
			return err
		}
		if operators {
			continue
		}
		if current != ours {
			if _, err := d.set(ctx, codes[lang], ours); err != nil {
				return err
			}
		}
		written[key] = ours
	}
	return nil
}
