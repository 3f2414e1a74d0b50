package typed

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/mtibben/confusables"
	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"gatehouse/games"
)

const (
	minNameLetters = 2
	// maxNameWidth is in columns, where an emoji takes two. It fits a table's row on a phone.
	maxNameWidth = 20
	// maxNameRunes keeps ten names of long emoji inside one caption.
	maxNameRunes = 28
	// maxClusterRunes is above the longest emoji and below a letter with dozens of stacked accents.
	maxClusterRunes = 10
	maxMarks        = 3
	joiner          = '\u200d'
)

// Name reads a name that a player chose, or refuses it with the limits.
func Name(raw string) (string, error) {
	name := Clean(raw)
	if uniseg.GraphemeClusterCount(name) < minNameLetters || strings.HasSuffix(name, "…") {
		return "", games.Refuse(games.T("kit.name").N("min", minNameLetters).N("max", maxNameWidth))
	}
	return name, nil
}

// Clean returns a name on one line, without direction marks or invisible
// characters, and of a sane length. It returns "" if nothing is left.
// A "#" at its start, which marks an id, becomes the wide "＃".
func Clean(raw string) string {
	var name strings.Builder
	width, runes := 0, 0
	rest := strings.Join(strings.Fields(strings.Map(visible, raw)), " ")
	for rest != "" {
		var cluster string
		var columns int
		cluster, rest, columns, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		letters := truncate([]rune(strings.TrimRight(cluster, string(joiner))))
		if name.Len() == 0 && len(letters) > 0 && letters[0] == '#' {
			letters, columns = []rune("＃"), 2
		}
		// Leaving out what has no width can bring two spaces together.
		if columns == 0 || string(letters) == " " && (name.Len() == 0 || strings.HasSuffix(name.String(), " ")) {
			continue
		}
		width, runes = width+columns, runes+len(letters)
		if width > maxNameWidth || runes > maxNameRunes {
			return strings.TrimSpace(name.String()) + "…"
		}
		name.WriteString(string(letters))
	}
	return strings.TrimSpace(name.String())
}

// Skeleton returns a key that is the same for names that look alike, whatever their script, case and
// spacing: "Космос" and "KOCMOC". It is not for showing.
func Skeleton(name string) string {
	letters := strings.Map(func(r rune) rune {
		if r == ' ' || r == joiner || unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(strings.Map(visible, name)))
	// Capitals have twins that their small letters lack (К and K), and the other way round (m and rn).
	return confusables.Skeleton(cases.Fold().String(confusables.Skeleton(letters)))
}

// Prefix returns the start of a text that fits so many UTF-16 units, without splitting a letter or an emoji.
func Prefix(text string, units int) string {
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		units -= len(utf16.Encode(clusters.Runes()))
		if units < 0 {
			from, _ := clusters.Positions()
			return text[:from]
		}
	}
	return text
}

func truncate(cluster []rune) []rune {
	marks := 0
	for i, r := range cluster {
		if unicode.Is(unicode.Mn, r) {
			marks++
		}
		if marks > maxMarks || i == maxClusterRunes {
			return cluster[:i]
		}
	}
	return cluster
}

func visible(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == joiner:
		return r
	case unicode.In(r, unicode.C, unicode.Other_Default_Ignorable_Code_Point), r == '\u2800': // the blank Braille cell
		return -1
	}
	return r
}
