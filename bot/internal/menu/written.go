package menu

import (
	"regexp"
	"strings"

	"gatehouse/games"
)

var address = regexp.MustCompile(`https?://[^\s<>]+`)

// trimAddress takes off the punctuation of the sentence around an address, and keeps brackets that are its own.
func trimAddress(url string) string {
	for {
		shorter := strings.TrimRight(url, `.,;:!?…'"»”’]—`)
		if strings.Count(shorter, ")") > strings.Count(shorter, "(") {
			shorter = strings.TrimSuffix(shorter, ")")
		}
		if shorter == url {
			return url
		}
		url = shorter
	}
}

// Written returns what staff have written as plain text, in which addresses stay links.
func Written(text string) games.Text {
	var parts []games.Text
	from := 0
	for _, link := range address.FindAllStringIndex(text, -1) {
		url := trimAddress(text[link[0]:link[1]])
		parts = append(parts, games.Sym(text[from:link[0]]), games.URL(url))
		from = link[0] + len(url)
	}
	return games.Join("", append(parts, games.Sym(text[from:]))...)
}
