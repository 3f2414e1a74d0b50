package bot_test

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fxamacker/cbor/v2"

	"gatehouse/bot"
	"gatehouse/bot/internal/wire"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/typed"
)

var (
	// ownedPurse matches the accounts of players and guilds. Pots and escrows pay out what was charged before.
	ownedPurse = regexp.MustCompile(`^(player/[^/]+|ledger/vault/portal/chest/[^/]+)/purse$`)
	// number matches an amount in either language.
	number = regexp.MustCompile(`\d+([,.\x{a0}]\d+)*`)
	// billLine matches the line of a bill that says what is paid.
	billLine = regexp.MustCompile(`(?m)^🧾 (You pay|Вы отдадите).*`)
	// collectsLine matches the line of a bill that says what comes into the purse before it is paid.
	collectsLine = regexp.MustCompile(`(?m)^🧺 (This first collects|Сначала соберём).*`)
	// whoseLine matches the name above a screen in a group.
	whoseLine = regexp.MustCompile(`^👤 .*\n+`)
)

// An offer is a button as somebody saw it when they tapped.
type offer struct{ text, label string }

// debits holds by how much each purse has fallen.
type debits map[string]ledger.Goods

// note counts the change from one stored purse to the next. Any other key is passed over.
func (d debits) note(key string, stored func(string) []byte, next []byte) {
	if !ownedPurse.MatchString(key) {
		return
	}
	if d[key] == nil {
		d[key] = ledger.Goods{}
	}
	for sign, value := range map[ledger.Amount][]byte{1: stored(key), -1: next} {
		var purse struct{ Goods ledger.Goods }
		_ = cbor.Unmarshal(value, &purse) // none holds nothing
		for good, n := range purse.Goods {
			d[key][good] += sign * n
		}
	}
}

// noteOffer remembers the screen on which a person taps a button.
func (s *simulation) noteOffer(p *person, m *message, data string) {
	for _, key := range slices.Concat(m.rows...) {
		if key.Data == data {
			s.offers[p.ID+" "+data] = offer{m.text + "\n" + m.painted, key.Label}
		}
	}
}

// checkDebits proves that the screen which was tapped named all that the tap took from a player or a guild.
func (s *simulation) checkDebits(tap bot.Tap, taken debits) {
	button, _ := wire.Parse(tap.Button)
	seen, shown := s.offers[tap.From.ID+" "+tap.Button]
	// An admin takes by right, a forged button has no screen, and what ends an account or a guild empties it whole.
	if tap.Command == "admin" || tap.Button != "" && !shown || slices.Contains([]string{"admin", "account", "duel"}, button.Game) {
		return
	}
	for _, purse := range slices.Sorted(maps.Keys(taken)) {
		for _, game := range s.hosted {
			issuer, issues := game.(ledger.Issuer)
			if !issues || strings.HasPrefix(purse, "ledger/") && slices.Contains([]string{"disband", "leave"}, button.Name) {
				continue
			}
			for _, kind := range issuer.Goods() {
				n := taken[purse][kind.Good]
				if n <= 0 {
					continue
				}
				s.counts["debits by "+button.Name]++
				if !s.names("en", seen, tap.Text, kind, n) && !s.names("ru", seen, tap.Text, kind, n) {
					s.failf("%s lost %d of %s, which the button %q did not name:\n%s", purse, n, kind.Good, seen.label, seen.text)
				}
			}
		}
	}
}

// names reports whether a debit stands in the screen's bill. Without a bill it must be on the button or in the title,
// or be the amount that was typed, or that amount at a price on the screen.
func (s *simulation) names(lang string, seen offer, answer string, kind ledger.Kind, n ledger.Amount) bool {
	amount := s.engine.Say(lang, games.Fixed(int(n), kind.Places))
	item := s.engine.Say(lang, kind.Name) + " ×" + amount
	if kind.Good == "coin" {
		item = amount + " 🪙"
	} else if weighed := regexp.MustCompile(regexp.QuoteMeta(strings.Replace(item, "×", "", 1)) + `.(kg|кг)`); kind.Places > 0 {
		item = cmp.Or(weighed.FindString(seen.text), item)
	}
	if bill := billLine.FindString(seen.text); bill != "" {
		if s.billed(lang, collectsLine.FindString(seen.text), kind) > 0 {
			// What waits to be collected changes between the screen and the tap, so only the bill bounds the fall.
			return n <= s.billed(lang, bill, kind)
		}
		return strings.Contains(bill, " "+item+", ") || strings.HasSuffix(bill, " "+item+".")
	}
	title, _, _ := strings.Cut(whoseLine.ReplaceAllString(seen.text, ""), "\n")
	if slices.Contains(number.FindAllString(seen.label, -1), amount) || strings.Contains(title, item+":") {
		return true
	}
	const hundredths = 100
	count, err := typed.Amount(answer, 2, int(ledger.MaxAmount))
	if err != nil {
		return false
	}
	if kind.Places == 2 && count == int(n) || kind.Places == 0 && count == hundredths*int(n) {
		return true
	}
	return kind.Good == "coin" && slices.ContainsFunc(number.FindAllString(seen.text, -1), func(text string) bool {
		price, err := typed.Amount(text, 0, int(ledger.MaxAmount))
		return err == nil && (price*count+hundredths-1)/hundredths == int(n)
	})
}

// billed returns how much of a good a line of a bill names.
func (s *simulation) billed(lang, line string, kind ledger.Kind) ledger.Amount {
	pattern := regexp.QuoteMeta(s.engine.Say(lang, kind.Name)) + ` ×?(` + number.String() + `)`
	if kind.Good == "coin" {
		pattern = `(` + number.String() + `) 🪙`
	}
	found := regexp.MustCompile(" " + pattern).FindStringSubmatch(line)
	if found == nil {
		return 0
	}
	n, _ := typed.Amount(found[1], kind.Places, int(ledger.MaxAmount)) // what is no amount names none
	return ledger.Amount(n)
}
