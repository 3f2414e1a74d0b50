package typed

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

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
func Clean(raw string) string {
	var name strings.Builder
	width, runes := 0, 0
	rest := strings.Join(strings.Fields(strings.Map(visible, raw)), " ")
	for rest != "" {
		var cluster string
		var columns int
		cluster, rest, columns, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		letters := truncate([]rune(strings.TrimRight(cluster, string(joiner))))
		// Leaving out what has no width can bring two spaces together.
		if columns == 0 || string(letters) == " " && strings.HasSuffix(name.String(), " ") {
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
