package admin

import (
	"slices"
	"strings"
	"unicode"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
)

// A word's ending may differ from a name's by up to longestEnding letters after shortestStem: coin and coins, монеты and монет.
const shortestStem, longestEnding = 3, 2

// A likeness is how well typed words fit a name.
type likeness int

const (
	unlike likeness = iota
	inflected
	exact
)

func letters(word string) []rune {
	word = strings.ReplaceAll(strings.ToLower(typed.Plain(word)), "ё", "е")
	return []rune(strings.TrimFunc(word, func(r rune) bool { return unicode.IsPunct(r) || r == '\ufe0f' }))
}

// fit compares a name with the words at the start of a line.
func fit(name, line []string) likeness {
	if len(name) == 0 || len(line) < len(name) {
		return unlike
	}
	worst := exact
	for i := range name {
		a, b, stem := letters(name[i]), letters(line[i]), 0
		for stem < min(len(a), len(b)) && a[stem] == b[stem] {
			stem++
		}
		switch ending := max(len(a), len(b)) - stem; {
		case ending == 0:
		case stem >= shortestStem && ending <= longestEnding:
			worst = inflected
		default:
			return unlike
		}
	}
	return worst
}

// namesOf returns a good's code, and its name in each language: whole, as its words and as its emoji.
func namesOf(d menu.World, kind ledger.Kind) [][]string {
	names := [][]string{{string(kind.Good)}}
	isWord := func(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) }
	for _, lang := range d.Catalog().Langs() {
		whole := strings.Fields(d.Say(lang, kind.Name))
		emoji := slices.DeleteFunc(slices.Clone(whole), isWord)
		names = append(names, whole, emoji, slices.DeleteFunc(slices.Clone(whole), func(word string) bool { return !isWord(word) }))
	}
	return names
}

// goodsAt returns the goods that the start of a line names best, and how many words that takes.
func goodsAt(d menu.World, line []string) (best []ledger.Kind, length int) {
	closest := inflected
	for _, kind := range menu.Kinds(d) {
		for _, name := range namesOf(d, kind) {
			switch likeness := fit(name, line); {
			case likeness == unlike, len(name) < length, len(name) == length && likeness < closest:
			case len(name) > length || likeness > closest:
				best, length, closest = []ledger.Kind{kind}, len(name), likeness
			case best[len(best)-1].Good != kind.Good:
				best = append(best, kind)
			}
		}
	}
	return best, length
}

// maxAmountWords is the most words of an amount, as in "1 000 000 000".
const maxAmountWords = 4

// readGoods reads "AMOUNT GOOD REASON", where the reason may be left out. "all" is whatever the player holds.
func readGoods(o order) (kind ledger.Kind, amount ledger.Amount, reason games.Text, err error) {
	words := strings.Fields(o.words)
	for at := range min(len(words), maxAmountWords+1) {
		kinds, length := goodsAt(o, words[at:])
		if len(kinds) == 0 {
			continue
		}
		if len(kinds) > 1 {
			one := games.Sym(string(kinds[0].Good))
			other := games.Sym(string(kinds[1].Good))
			return kind, 0, reason, games.Refuse(games.T("admin.goods.several").With("one", one).With("other", other))
		}
		amount, err = readAmount(o, strings.Join(words[:at], " "), kinds[0])
		rest := strings.Join(words[at+length:], " ")
		if err != nil || rest == "" {
			return kinds[0], amount, games.T("admin.goods.unsaid"), err
		}
		if startsWithGoods(o, words[at+length:]) {
			return kind, 0, reason, games.Refuse(games.T("admin.goods.second"))
		}
		why, err := readReason(rest)
		return kinds[0], amount, games.Typed(why), err
	}
	return kind, 0, reason, games.Refuse(games.T("admin.goods.unknown"))
}

// startsWithGoods reports whether words go on as "3 pearls" or "and 3 pearls" do.
func startsWithGoods(d menu.World, words []string) bool {
	if slices.Contains([]string{"and", "и", "+"}, strings.ToLower(words[0])) {
		words = words[1:]
	}
	for at := 1; at < min(len(words), maxAmountWords+1); at++ {
		if kinds, _ := goodsAt(d, words[at:]); len(kinds) > 0 {
			_, err := typed.Amount(strings.Join(words[:at], " "), kinds[0].Places, maxGrant)
			return err == nil
		}
	}
	return false
}

func readAmount(o order, text string, kind ledger.Kind) (ledger.Amount, error) {
	if held := ledger.Balance(o, ledger.Of(o.target))[kind.Good]; typed.All(text) && held > 0 {
		return min(held, maxGrant), nil
	}
	units, err := typed.Amount(text, kind.Places, maxGrant)
	return ledger.Amount(units), err
}
