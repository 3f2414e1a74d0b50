package words

import (
	"fmt"
	"io/fs"

	"gatehouse/games"
	"gatehouse/locales"
)

// WithGames returns a catalog that also has the messages which games bring.
func WithGames(catalog locales.Catalog, hosted []games.Game) (_ locales.Catalog, err error) {
	for _, game := range hosted {
		localized, brings := game.(games.Localized)
		if !brings {
			continue
		}
		catalog, err = catalog.With(localized.Locales())
		if err != nil {
			return nil, fmt.Errorf("the locale files of %s: %w", game.Info().Name, err)
		}
	}
	return catalog, nil
}

// Overridden returns a catalog with the games' messages, and an operator's folder of languages over both.
func Overridden(catalog locales.Catalog, hosted []games.Game, dir fs.FS) (_ locales.Catalog, found locales.Findings, err error) {
	catalog, err = WithGames(catalog, hosted)
	if err != nil || dir == nil {
		return catalog, found, err
	}
	catalog, found, err = catalog.Override(dir)
	if err != nil {
		return nil, found, err
	}
	catalog, err = WithGames(catalog, hosted) // a game may speak a language that the folder has added
	return catalog, found, err
}
