package app

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"gatehouse/bot/internal/words"
	"gatehouse/internal/config"
	"gatehouse/locales"
)

// builtInCatalog is read once, since a repair needs it for each backup that it opens.
var builtInCatalog = sync.OnceValues(func() (locales.Catalog, error) { return locales.Load() })

// catalog returns the messages of Gatehouse, of the games and of locales.dir.
func (hosted gameList) catalog(c config.Config) (locales.Catalog, locales.Findings, error) {
	var dir fs.FS
	if c.LocalesDir != "" {
		if _, err := os.ReadDir(c.LocalesDir); err != nil {
			return nil, locales.Findings{}, fmt.Errorf("locales.dir must be a folder with a subfolder for each language: %w", err)
		}
		dir = os.DirFS(c.LocalesDir)
	}
	builtIn, err := builtInCatalog()
	if err != nil {
		return nil, locales.Findings{}, err
	}
	return words.Overridden(builtIn, hosted.with(c), dir)
}

// checkLanguages prints how complete each language is, and returns the faults of locales.dir.
func (hosted gameList) checkLanguages(out io.Writer, c config.Config) error {
	catalog, found, err := hosted.catalog(c)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "The languages:")
	english := catalog[locales.English]
	for _, lang := range catalog.Langs() {
		has, firstMissing := 0, ""
		for id := range english {
			if _, translated := catalog[lang][id]; translated {
				has++
			} else if firstMissing == "" || id < firstMissing {
				firstMissing = id
			}
		}
		fmt.Fprintf(out, "  %s, %s: %d of %d messages (%d%%)", lang, lang.Name(), has, len(english), 100*has/len(english))
		if firstMissing != "" {
			fmt.Fprintf(out, "; the rest, such as %s, are shown in English", firstMissing)
		}
		fmt.Fprintln(out)
	}
	for _, doubt := range found.Doubts {
		fmt.Fprintln(out, "  note:", doubt)
	}
	if len(found.Faults) > 0 {
		return fmt.Errorf("serving would leave out these parts of %s:\n%w", c.LocalesDir, errors.Join(found.Faults...))
	}
	return nil
}
