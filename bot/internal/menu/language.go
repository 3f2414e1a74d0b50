package menu

import (
	"slices"
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/locales"
)

// LangNumber returns a language as a button's argument, which adding another does not change.
func LangNumber(lang locales.Lang) int {
	if i := slices.Index(locales.Langs(), lang); i >= 0 {
		return i
	}
	n, _ := strconv.ParseInt(strings.ReplaceAll(string(lang), "-", ""), 36, 0) // a tag is a few letters and digits
	return int(n)
}

// LangOf returns the language of a LangNumber, if the bot still speaks it.
func LangOf(w World, number int) (locales.Lang, bool) {
	for _, lang := range w.Catalog().Langs() {
		if LangNumber(lang) == number {
			return lang, true
		}
	}
	return "", false
}

// LangName returns what a language calls itself.
func LangName(lang locales.Lang) games.Text {
	if slices.Contains(locales.Langs(), lang) {
		return games.T("home.lang." + string(lang))
	}
	return games.Sym(lang.Name())
}
