package locales

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"golang.org/x/text/message"
)

// A Lang is a language's tag, such as "ru" or "pt-BR".
type Lang string

// The built-in languages. English is the default.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Langs returns the built-in languages. Catalog.Langs has the added ones too.
func Langs() []Lang { return []Lang{English, Russian} }

// Langs returns the built-in languages, and then the added ones by their tags.
func (c Catalog) Langs() []Lang {
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(c)), func(lang Lang) bool { return slices.Contains(Langs(), lang) })
	return append(Langs(), added...)
}

// Match returns the language nearest to a platform's tag, such as "ru" or "zh-hant":
// the very one, or else the best variety of the same language, or else English and false.
func (c Catalog) Match(tag string) (lang Lang, known bool) {
	if _, has := c[Lang(tag)]; has {
		return Lang(tag), true
	}
	wanted, err := language.Parse(tag)
	if err != nil {
		return English, false
	}
	langs := c.Langs()
	_, i, confidence := matcherOf(langs).Match(wanted)
	// The matcher also offers what a language's speakers may know, such as Russian for Kazakh. That is for them to choose.
	base, _, _ := wanted.Raw()
	if confidence == language.Exact || Lang(base.String()) == langs[i].Base() {
		return langs[i], true
	}
	return English, false
}

var knownMatchers sync.Map // a list of languages, as text, to its language.Matcher

func matcherOf(langs []Lang) language.Matcher {
	key := fmt.Sprint(langs)
	if known, has := knownMatchers.Load(key); has {
		return known.(language.Matcher)
	}
	tags := make([]language.Tag, len(langs))
	for i, lang := range langs {
		tags[i] = lang.conventions().tag
	}
	matcher := language.NewMatcher(tags)
	knownMatchers.Store(key, matcher)
	return matcher
}

// Base returns the language without its region or script: "pt" for "pt-BR".
func (l Lang) Base() Lang {
	base, _, _ := strings.Cut(string(l), "-")
	return Lang(strings.ToLower(base))
}

// Name returns what a language calls itself, such as "Deutsch", or else its tag with the region.
func (l Lang) Name() string {
	tag := l.conventions().tag
	name := display.Self.Name(tag)
	if name == "" {
		return string(l)
	}
	if _, variant, has := strings.Cut(string(l), "-"); has {
		name = display.Self.Name(language.Make(string(l.Base()))) + " (" + variant + ")"
	}
	_, first := utf8.DecodeRuneInString(name)
	return cases.Title(tag).String(name[:first]) + name[first:]
}

// Form returns which of a message's plural forms goes with n.
func (l Lang) Form(n int) int {
	c := l.conventions()
	return max(0, slices.Index(c.forms, formOf(c.tag, n)))
}

// Marks returns what stands between thousands, and before decimals.
func (l Lang) Marks() (thousands, decimal string) {
	c := l.conventions()
	return c.thousands, c.decimal
}

// conventions are what CLDR says of a language.
type conventions struct {
	tag language.Tag
	// forms are the plural forms that whole numbers take, in CLDR's order, and examples has a number for each.
	forms              []plural.Form
	examples           []string
	thousands, decimal string
}

var knownConventions sync.Map // Lang to *conventions

func formOf(tag language.Tag, n int) plural.Form {
	return plural.Cardinal.MatchPlural(tag, max(n, -n)%10_000_000, 0, 0, 0, 0)
}

func (l Lang) conventions() *conventions {
	if known, has := knownConventions.Load(l); has {
		return known.(*conventions)
	}
	tag, err := language.Parse(string(l))
	if err != nil {
		tag = language.English
	}
	c := &conventions{tag: tag}
	examples := map[plural.Form]int{formOf(tag, 1_000_000): 1_000_000, formOf(tag, 0): 0}
	for n := 200; n > 0; n-- { // the rules look at two digits at most, but for a round million
		examples[formOf(tag, n)] = n
	}
	for _, form := range []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other} {
		if n, taken := examples[form]; taken {
			c.forms, c.examples = append(c.forms, form), append(c.examples, strconv.Itoa(n))
		}
	}
	latin, _ := tag.SetTypeForKey("nu", "latn") // the key and the type are valid
	marks := strings.FieldsFunc(message.NewPrinter(latin).Sprintf("%.1f", 12345.5), unicode.IsDigit)
	c.decimal = marks[len(marks)-1]
	if len(marks) > 1 {
		c.thousands = marks[0]
	}
	knownConventions.Store(l, c)
	return c
}
