// Package locales holds all that Gatehouse says, in English and Russian.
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
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/goccy/go-yaml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed en ru
var builtIn embed.FS

// A Lang is a language that Gatehouse speaks.
type Lang string

// The languages. English is the default.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Langs returns every language.
func Langs() []Lang { return []Lang{English, Russian} }

// Match returns the language of a platform's tag, such as "ru" or "en-US".
func Match(tag string) (lang Lang, known bool) {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	lang = Lang(base)
	if lang == English || lang == Russian {
		return lang, true
	}
	return English, false
}

// Form returns which of a message's plural forms goes with n.
func (l Lang) Form(n int) int {
	tag := language.English
	if l == Russian {
		tag = language.Russian
	}
	switch plural.Cardinal.MatchPlural(tag, max(n, -n)%10_000_000, 0, 0, 0, 0) {
	case plural.One:
		return 0
	case plural.Few:
		return 1
	default:
		return l.forms() - 1
	}
}

func (l Lang) forms() int {
	if l == Russian {
		return 3
	}
	return 2
}

// A Catalog is every message of every language, by id.
type Catalog map[Lang]map[string]Message

// Load reads the built-in messages, and those of further games from file
// systems with the same folders.
func Load(more ...fs.FS) (Catalog, error) {
	catalog := Catalog{}
	for _, lang := range Langs() {
		catalog[lang] = map[string]Message{}
		for _, files := range append([]fs.FS{builtIn}, more...) {
			names, err := fs.Glob(files, string(lang)+"/*.yaml")
			if err != nil {
				return nil, err
			}
			for _, name := range names {
				if err := catalog.read(lang, files, name); err != nil {
					return nil, fmt.Errorf("locale file %s: %w", name, err)
				}
			}
		}
	}
	return catalog, nil
}

func (c Catalog) read(lang Lang, files fs.FS, name string) error {
	source, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	var tree map[string]any
	if err := yaml.Unmarshal(source, &tree); err != nil {
		return err
	}
	return c.add(lang, strings.TrimSuffix(path.Base(name), ".yaml"), tree)
}

func (c Catalog) add(lang Lang, id string, node any) error {
	switch node := node.(type) {
	case map[string]any:
		for key, child := range node {
			if err := c.add(lang, id+"."+key, child); err != nil {
				return err
			}
		}
		return nil
	case string:
		message, err := parse(strings.TrimRight(node, "\n"), lang)
		if err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
		if _, taken := c[lang][id]; taken {
			return fmt.Errorf("%s is defined twice", id)
		}
		c[lang][id] = message
		return nil
	}
	return fmt.Errorf("%s is not a text: put it in quotes", id)
}
