package decency

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"

	"gatehouse/games/kit/typed"
)

// signs are what people write in place of letters.
const signs = "@$!€"

// reading returns a text's words in one script and in lower case, with a space on each side of each. A capital in the
// middle starts a word, and letters that stand alone in a row are one.
func reading(text string, read func(string) string) string {
	var parted strings.Builder
	small := 0
	for _, r := range norm.NFKD.String(typed.Plain(text)) {
		switch {
		case unicode.Is(unicode.Mn, r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(signs, r):
			r = ' '
		case unicode.IsUpper(r) && small > 1:
			parted.WriteByte(' ')
		}
		if small++; !unicode.IsLower(r) {
			small = 0
		}
		parted.WriteRune(r)
	}
	var words []string
	spelling := false
	for word := range strings.FieldsSeq(parted.String()) {
		single := utf8.RuneCountInString(word) == 1
		if single && spelling {
			words[len(words)-1] += word
		} else {
			words = append(words, word)
		}
		spelling = single
	}
	for i, word := range words {
		words[i] = read(word)
	}
	return " " + strings.Join(words, " ") + " "
}

func onlyLetters(r rune) rune {
	if unicode.IsDigit(r) || strings.ContainsRune(signs, r) {
		return ' '
	}
	return r
}

func pairs(list string) *strings.Replacer {
	return strings.NewReplacer(strings.Split(strings.ReplaceAll(list, " ", ""), "")...)
}

var (
	toLatin    = pairs("0o 1i 3e 4a 5s 7t 9g @a $s !i €e")
	toCyrillic = pairs("aа bб cс eе hн kк mм nп oо pр rг tт uи xх yу iи dд zз lл 0о 3з 4ч 6б @а 1и іи €е")
)

func isCyrillic(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }

// twin returns the Latin letter that another looks like, or else that letter.
func twin(r rune) rune {
	for _, form := range []rune{unicode.ToLower(r), unicode.ToUpper(r)} {
		if like := confusables.Skeleton(string(form)); r > unicode.MaxASCII && len(like) == 1 && unicode.IsLetter(rune(like[0])) {
			return unicode.ToLower(rune(like[0]))
		}
	}
	return unicode.ToLower(r)
}

// asLatin returns a dash for a number, and for a word that is all Cyrillic.
func asLatin(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) && !isCyrillic(r) }) {
		return "-"
	}
	return toLatin.Replace(strings.Map(twin, word))
}

// asCyrillic reads a word that has a Cyrillic letter, or whose letters all have the very shape of one.
func asCyrillic(word string) string {
	if word = strings.ToLower(word); !strings.ContainsFunc(word, isCyrillic) && strings.Trim(word, "acekopxyu36") != "" {
		return "-"
	}
	return toCyrillic.Replace(strings.Map(func(r rune) rune {
		if isCyrillic(r) {
			return r
		}
		return twin(r)
	}, word))
}
