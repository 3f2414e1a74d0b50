// Package locales holds all that Gatehouse says, in English and Russian, and reads further languages from folders.
//
// A file's name starts its ids: the key battle.won of en/outvaders.yaml is
// "outvaders.battle.won", and a game may spread over files such as
// portal.home.yaml. A message can hold:
//
//	{name}               an argument
//	{name|ship|ships}    the plural form for that number (Russian has three)
//	{/start}             a chat command, in the form that works in this chat
//	*bold* and `mono`
package locales

import (
	"embed"
	"errors"
	"io/fs"
	"maps"
)

//go:embed en ru
var builtIn embed.FS

// A Catalog is every message of every language, by id.
type Catalog map[Lang]map[string]Message

// Load reads the built-in messages, and those of further games from file
// systems with the same folders.
func Load(more ...fs.FS) (Catalog, error) {
	catalog := Catalog{}
	for _, lang := range Langs() {
		r := reader{lang: lang}
		for _, files := range append([]fs.FS{builtIn}, more...) {
			r.readFolder(files, string(lang))
		}
		if len(r.faults) > 0 {
			return nil, errors.Join(r.faults...)
		}
		catalog[lang] = r.messages()
	}
	return catalog, nil
}

// With returns a copy that also has a game's messages, in the catalog's languages. What the catalog has already stays.
func (c Catalog) With(game fs.FS) (Catalog, error) {
	merged := Catalog{}
	for _, lang := range c.Langs() {
		r := reader{lang: lang}
		r.readFolder(game, string(lang))
		if len(r.faults) > 0 {
			return nil, errors.Join(r.faults...)
		}
		merged[lang] = r.messages()
		maps.Copy(merged[lang], c[lang])
	}
	return merged, nil
}

// Find returns a message in a language, or else in English, and which of the two it is in.
func (c Catalog) Find(lang Lang, id string) (message Message, in Lang, found bool) {
	if message, found := c[lang][id]; found {
		return message, lang, true
	}
	message, found = c[English][id]
	return message, English, found
}
