package locales

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/language"
)

const (
	// maxLangs is how many buttons fit the screen that lists the languages.
	maxLangs = 20
	// maxTag holds a language, a script and a region, as in zh-Hant-TW.
	maxTag = 12
	// maxGuesses is for how many wrong ids the nearest right one is named, since each is compared with all messages.
	maxGuesses = 10
)

// Findings say what is amiss in a folder of languages. Each names its file, and its key or line.
type Findings struct {
	// Faults are the messages, files and folders that were left out.
	Faults []error
	// Doubts are messages that are used, and may not be what was meant.
	Doubts []error
}

// Override returns a copy with the messages of a folder that has a subfolder for each language.
// They add a language or replace what it had. The error is for a folder that cannot be read at all.
func (c Catalog) Override(dir fs.FS) (Catalog, Findings, error) {
	listing, err := fs.ReadDir(dir, ".")
	if err != nil {
		return nil, Findings{}, err
	}
	o := override{original: c, merged: maps.Clone(c), folders: map[Lang]string{}}
	for _, item := range listing {
		name := item.Name()
		info, err := fs.Stat(dir, name) // follows a link
		switch {
		case hidden(name):
		case err != nil:
			o.Faults = append(o.Faults, err)
		case info.IsDir():
			o.readLanguage(dir, name)
		case isYAML(name):
			o.Faults = append(o.Faults, fmt.Errorf("%s: this belongs in a language's subfolder, as in de/%[1]s", name))
		}
	}
	return o.merged, o.Findings, nil
}

type override struct {
	Findings
	original, merged Catalog
	folders          map[Lang]string
	guesses          int
}

func (o *override) langOf(folder string) (Lang, error) {
	tag, err := language.Parse(folder)
	lang := Lang(tag.String())
	switch {
	case err != nil || tag.IsRoot() || len(lang) > maxTag:
		return "", fmt.Errorf("%s: a folder's name must be a language's code, such as de, uk or pt-BR", folder)
	case o.folders[lang] != "":
		return "", fmt.Errorf("%s: the folder %s holds this language already", folder, o.folders[lang])
	case o.merged[lang] == nil && len(o.merged) == maxLangs:
		return "", fmt.Errorf("%s: there can be %d languages at most", folder, maxLangs)
	}
	return lang, nil
}

func (o *override) readLanguage(dir fs.FS, folder string) {
	lang, err := o.langOf(folder)
	if err != nil {
		o.Faults = append(o.Faults, err)
		return
	}
	o.folders[lang] = folder
	listing, _ := fs.ReadDir(dir, folder) // readFolder reports a failure
	for _, file := range listing {
		if !hidden(file.Name()) && !isYAML(file.Name()) {
			o.Doubts = append(o.Doubts, fmt.Errorf("%s/%s: this is not read, since it is no .yaml file", folder, file.Name()))
		}
	}
	r, messages := reader{lang: lang}, map[string]Message{}
	r.readFolder(dir, folder)
	o.Faults = append(o.Faults, r.faults...)
	maps.Copy(messages, o.original[lang])
	for _, id := range slices.Sorted(maps.Keys(r.entries)) {
		if e := r.entries[id]; len(e.message) > 0 && o.fits(id, e) {
			messages[id] = e.message
		}
	}
	if len(messages) == 0 {
		o.Doubts = append(o.Doubts, fmt.Errorf("%s: the language has no message, so it is not offered", folder))
		return
	}
	o.merged[lang] = messages
}

// fits reports whether the code can fill a message in, and notes why not.
func (o *override) fits(id string, e entry) bool {
	english, known := o.original[English][id]
	if !known {
		o.Faults = append(o.Faults, e.fault("there is no message %s%s", id, o.guess(id)))
		return false
	}
	if strange := Missing(e.message, english); len(strange) > 0 {
		given := cmp.Or(strings.Join(english.arguments(), " "), "none")
		o.Faults = append(o.Faults, e.fault("there is no argument %s; this message has %s", strange[0], given))
		return false
	}
	for _, argument := range Missing(english, e.message) {
		o.Doubts = append(o.Doubts, e.fault("this leaves out %s", argument))
	}
	return true
}

// guess asks about the id that a wrong one most likely means.
func (o *override) guess(wrong string) string {
	if o.guesses++; o.guesses > maxGuesses {
		return ""
	}
	wrong = wrong[:min(len(wrong), 100)]
	nearest, least := "", 0
	for id := range o.original[English] {
		if d := levenshtein.ComputeDistance(wrong, id); nearest == "" || d < least || d == least && id < nearest {
			nearest, least = id, d
		}
	}
	return "; did you mean " + nearest + "?"
}
