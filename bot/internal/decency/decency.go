// Package decency finds what a player should not write for others: obscenity, slurs, links, and names that pass for staff.
package decency

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"gatehouse/games/kit/typed"
)

// A Fault is what is wrong with a text. It is part of the id of the message that says so.
type Fault string

// The faults.
const (
	None     Fault = ""
	Obscene  Fault = "obscene"
	Link     Fault = "link"
	Official Fault = "official"
)

// nameWords is the most words of a text that could pass for somebody's name. A longer one may speak of the staff.
const nameWords = 3

// Lists are an owner's own words. Each stands for every word that starts with it.
type Lists struct{ Forbidden, Allowed []string }

// A Filter judges texts.
type Filter struct {
	scripts [2]script
	// literal holds the owner's forbidden words that neither script reads, such as a number or an emoji.
	literal []string
}

// A script is the patterns for one reading of a text: as Latin letters, or as Cyrillic ones.
type script struct {
	read                        func(word string) string
	innocent, obscene, official *regexp.Regexp
}

// New returns the filter with the built-in lists and an owner's.
func New(own Lists) *Filter {
	build := func(read func(string) string, innocent, obscene, official string) script {
		with := func(builtIn string, more []string) []string {
			roots := strings.Fields(builtIn)
			for _, word := range more {
				if root := rootOf(word, read); root != "" {
					roots = append(roots, root+"*")
				}
			}
			return roots
		}
		allowed := compile(with(innocent, own.Allowed), false)
		forbidden := compile(with(obscene, own.Forbidden), true)
		return script{read, allowed, forbidden, compile(with(official, nil), true)}
	}
	f := &Filter{scripts: [2]script{
		build(asLatin, latinInnocent, latinObscene, latinOfficial),
		build(asCyrillic, cyrillicInnocent, cyrillicObscene, cyrillicOfficial),
	}}
	for _, word := range own.Forbidden {
		if rootOf(word, asLatin)+rootOf(word, asCyrillic) == "" && flat(word) != "" {
			f.literal = append(f.literal, flat(word))
		}
	}
	return f
}

// rootOf writes an owner's word as lists.go would. It returns nothing if the word is not in that script.
func rootOf(word string, read func(string) string) string {
	if root := strings.Join(strings.Fields(reading(word, read)), "_"); !strings.Contains(root, "-") {
		return root
	}
	return ""
}

func flat(text string) string { return strings.ToLower(typed.Plain(norm.NFKC.String(text))) }

// Default is the filter of a world whose owner has added no words.
var Default = sync.OnceValue(func() *Filter { return New(Lists{}) })

var (
	link = regexp.MustCompile(`://|www\.|(^|[^\pL\d])@[a-z]\w{4,}|[\pL\d](\.|[ (\[]+(\.|dot|точка)[ )\]]+)(` +
		strings.Join(strings.Fields(domains), "|") + `)($|[^\pL\d])|[\pL\d]\.[a-z]{2,}/`)
	// tag is how the bot tells namesakes apart.
	tag = regexp.MustCompile(`\S ?#\w{3}$`)
)

// Check returns what is wrong with a text, if anything.
func (f *Filter) Check(text string) Fault {
	plain := flat(text)
	if slices.ContainsFunc(f.literal, func(word string) bool { return strings.Contains(plain, word) }) {
		return Obscene
	}
	if link.MatchString(plain) {
		return Link
	}
	short, fault := len(strings.Fields(plain)) <= nameWords, None
	if short && tag.MatchString(plain) {
		fault = Official
	}
	for _, s := range f.scripts {
		// A digit or a sign may stand for a letter, or only part two words.
		for _, form := range []string{text, strings.Map(onlyLetters, text)} {
			words := s.innocent.ReplaceAllString(reading(form, s.read), " - ")
			if s.obscene.MatchString(words) {
				return Obscene
			}
			if short && s.official.MatchString(words) {
				fault = Official
			}
		}
	}
	return fault
}

// compile turns roots, written as lists.go describes, into one pattern for a reading. A loose one lets letters
// repeat, and lets a root be broken by separators if it then fills whole words.
func compile(roots []string, loose bool) *regexp.Regexp {
	var patterns []string
	for _, root := range roots {
		letters := strings.Split(strings.ReplaceAll(strings.Trim(root, "*~^$"), "_", " "), "")
		for i := range letters {
			if letters[i] = regexp.QuoteMeta(letters[i]); loose {
				letters[i] += "+"
			}
		}
		before, after := " ", " "
		switch root[0] {
		case '*':
			before = ""
		case '~':
			before = " (" + strings.Join(strings.Fields(russianPrefixes), "|") + "){0,2}"
		case '^':
			before, after = "^ ", " $"
		}
		if strings.HasSuffix(root, "*") {
			after = ""
		}
		if !loose && after == "" {
			after = `\S*` // the rest of an innocent word goes with it
		}
		patterns = append(patterns, before+strings.Join(letters, "")+after)
		if loose && root[0] != '^' && len(letters) > 3 {
			patterns = append(patterns, " "+strings.Join(letters, " ?")+" ")
		}
	}
	return regexp.MustCompile(strings.Join(patterns, "|"))
}
