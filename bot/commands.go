package bot

import (
	"slices"

	"gatehouse/bot/internal/words"
)

// maxAbout is Discord's limit for a command's description, which a translation may pass.
const maxAbout = 100

// Commands returns the chat commands: /start, those of the games, and those of the menus.
func (e *Engine) Commands() []Command {
	var start, play, menus []Command
	for _, game := range e.options.Games {
		info := game.Info()
		for _, entry := range info.Entries {
			command := Command{Name: entry.Command, About: map[string]string{}, Words: entry.Verb != "", For: entry.For}
			for _, lang := range e.options.Catalog.Langs() {
				command.About[string(lang)] = words.Cut(e.Say(string(lang), entry.About), maxAbout)
			}
			switch {
			case entry.Command == "start":
				start = append(start, command)
			case info.Title.IsZero():
				menus = append(menus, command)
			default:
				play = append(play, command)
			}
		}
	}
	return slices.Concat(start, play, menus)
}
