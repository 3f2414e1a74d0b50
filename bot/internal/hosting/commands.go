package hosting

import (
	"slices"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
)

// maxAbout is Discord's limit for a command's description, which a translation may pass.
const maxAbout = 100

// Commands returns the chat commands: /start, those of the games, and those of the menus.
func (h *Host) Commands() []bot.Command {
	var start, play, menus []bot.Command
	for _, info := range h.Menus {
		for _, entry := range info.Entries {
			command := bot.Command{Name: entry.Command, About: map[string]string{}, Words: entry.Verb != "", For: entry.For}
			for _, lang := range h.Catalog.Langs() {
				command.About[string(lang)] = words.Cut(h.Say(string(lang), entry.About), maxAbout)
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
