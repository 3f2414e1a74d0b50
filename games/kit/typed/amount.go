// Package typed reads what players type: amounts, terms, names and codes.
package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gatehouse/games"
)

// maxDigits is above any amount that the ledger holds, and below an overflow.
const maxDigits = 15

var (
	marks = strings.NewReplacer("'", " ", "’", " ", "_", " ", "−", "-")
	// spaced is "1 000 000". Any other space between digits parts two numbers.
	spaced = regexp.MustCompile(`^([+-] ?)?(\d{1,3}( \d{3})*|\d*)([.,]\d*)?$`)
	// scaled is "1k", "1.5 к" or "2kk".
	scaled  = regexp.MustCompile(`^(.*\d) ?(?:([kк]|тыс\.?)|[kк]{2}|[mм]|млн\.?)$`)
	several = regexp.MustCompile(`^[\d.,]+( [\d.,]+)+$`)
	decimal = regexp.MustCompile(`^([+-]?)(\d*)(?:[.,](\d*))?$`)
	// grouped is "1,000,000" or "1,000.5", whose commas cannot be a decimal mark.
	grouped = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}((,\d{3}){2,}(\.\d*)?|,\d{3}\.\d*)$`)
	// thousand is "1,000" or "1.000", which is a fraction only where three places are counted.
	thousand = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
)

// Amount reads a number such as "1 000", "1,5" or "2k", in units of that
// many decimal places: "1,5" with two places is 150. It refuses, with the
// reason, whatever is not a number from one unit to most.
func Amount(text string, places, most int) (int, error) {
	text = strings.Join(strings.Fields(marks.Replace(strings.ToLower(Plain(text)))), " ")
	step := games.Fixed(1, places)
	limit := games.Fixed(most, places)
	if parts := scaled.FindStringSubmatch(text); parts != nil {
		text = parts[1]
		places += 3
		if parts[2] == "" {
			places += 3
		}
	}
	if spaced.MatchString(text) {
		text = strings.ReplaceAll(text, " ", "")
	} else if several.MatchString(text) {
		return 0, games.Refuse(games.T("kit.amount.several"))
	}
	if grouped.MatchString(text) {
		text = strings.ReplaceAll(text, ",", "")
	} else if places < 3 && thousand.MatchString(text) {
		text = text[:len(text)-4] + text[len(text)-3:]
	}
	parts := decimal.FindStringSubmatch(text)
	if parts == nil || parts[2]+parts[3] == "" {
		return 0, games.Refuse(games.T("kit.amount.unread"))
	}
	fraction := strings.TrimRight(parts[3], "0")
	digits := strings.TrimLeft(parts[2]+fraction+strings.Repeat("0", max(0, places-len(fraction))), "0")
	amount, _ := strconv.Atoi(digits) // none is 0, and too many are refused below
	switch {
	case parts[1] == "-" || digits == "":
		return 0, games.Refuse(games.T("kit.amount.low"))
	case len(fraction) > places:
		return 0, games.Refuse(games.T("kit.amount.fine").With("step", step))
	case len(digits) > maxDigits || amount > most:
		return 0, games.Refuse(games.T("kit.amount.high").With("most", limit))
	}
	return amount, nil
}

// All reports whether a text asks for as much as there is, in place of an Amount.
func All(text string) bool {
	word := norm.NFC.String(strings.ToLower(strings.Trim(Plain(text), " \t\n.!")))
	return slices.Contains([]string{"all", "max", "все", "всё", "макс"}, word)
}
