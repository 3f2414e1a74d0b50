package typed_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

// reason returns the message id of a refusal, or "" for no refusal.
func reason(err error) string {
	if refusal, refused := errors.AsType[*games.Refusal](err); refused {
		return refusal.Why.Value
	}
	return ""
}

const most = 1_000_000_000

func TestAmountReads(t *testing.T) {
	for _, c := range []struct {
		text         string
		places, want int
	}{
		{" 25\n", 0, 25}, {"+007", 0, 7}, {"1 000", 0, 1000}, {"1\u00a0000", 0, 1000}, {"1'000", 0, 1000}, {"1,000,000", 0, 1_000_000},
		{"1,5", 2, 150}, {"2.25", 2, 225}, {".5", 1, 5}, {"3.", 0, 3}, {"3.00", 0, 3}, {"1,000.5", 1, 10_005},
		{"1,000", 2, 100_000}, {"1.000", 0, 1000}, {"1,000", 3, 1000}, {"0,500", 2, 50}, {"1000000000", 0, most},
		{"１０００", 0, 1000}, {"１，５", 2, 150}, {"１\u3000０００", 0, 1000}, {"２。５ｋ", 0, 2500},
		{"٣", 0, 3}, {"۱۲٫۵", 1, 125}, {"१९", 0, 19}, {"𝟗𝟶", 0, 90},
		{"\u200f25\u200b", 0, 25}, {"5\ufe0f\u20e3", 0, 5},
		{"1k", 0, 1000}, {"1.5к", 0, 1500}, {"1,5 K", 2, 150_000}, {"2кк", 0, 2_000_000}, {"3m", 0, 3_000_000},
		{"12 345 678", 0, 12_345_678}, {"1 000,5", 1, 10_005},
	} {
		got, err := typed.Amount(c.text, c.places, most)
		assert.Equal(t, c.want, got, "%q with %d places: got %d (%v), want %d", c.text, c.places, got, err, c.want)
		require.NoError(t, err, "%q with %d places: got %d (%v), want %d", c.text, c.places, got, err, c.want)
	}
}

func TestAmountRefuses(t *testing.T) {
	for why, texts := range map[string][]string{
		"kit.amount.unread":  {"", ".", "ten", "1e3", "0x10", "1.2.3", "NaN", "k", "all", "5¢", "--1", "5²", "½"},
		"kit.amount.several": {"10 20", "1 0000", "1000 000", "1.5 2", "10\n20", "10 20k"},
		"kit.amount.low":     {"0", "0.00", "-5", "−5"},
		"kit.amount.fine":    {"0.001", "1,2345"},
		"kit.amount.high":    {"10000000.01", "18446744073709551617", strings.Repeat("9", games.MaxTyped)},
	} {
		for _, text := range texts {
			got, err := typed.Amount(text, 2, most)
			assert.Zero(t, got, "%q: got %d (%v), want %s", text, got, err, why)
			assert.Equal(t, why, reason(err), "%q: got %d (%v), want %s", text, got, err, why)
		}
	}
}

func FuzzAmount(f *testing.F) {
	for _, text := range []string{"1 000", "1,5", "1,000.25", "-0", "99999999999999999999"} {
		f.Add(text, uint8(2))
	}
	f.Fuzz(func(t *testing.T, text string, precision uint8) {
		places := int(precision % 5)
		amount, err := typed.Amount(text, places, most)
		if reason(err) != "" {
			return
		}
		// The leading zero keeps "1.000" from being read as a thousand.
		digits := fmt.Sprintf("0%0*d", places, amount)
		plain := digits[:len(digits)-places] + "." + digits[len(digits)-places:]
		again, _ := typed.Amount(plain, places, most)
		require.NoError(t, err)
		assert.GreaterOrEqual(t, amount, 1)
		assert.LessOrEqual(t, amount, most)
		assert.Equal(t, amount, again)
	})
}

func TestClean(t *testing.T) {
	for raw, want := range map[string]string{
		"  Ёжик \n в\tтумане ":             "Ёжик в тумане",
		"\u202eAnn\u200b\x00":              "Ann",
		"\u200b\u3164\u2800\u200d":         "",
		"<b>*Bob*</b>":                     "<b>*Bob*</b>",
		"👩\u200d🚀":                         "👩\u200d🚀",
		"a" + strings.Repeat("\u0301", 50): "a\u0301\u0301\u0301",
		strings.Repeat("x", 20):            strings.Repeat("x", 20),
		strings.Repeat("x", 21):            strings.Repeat("x", 20) + "…",
		strings.Repeat("🚀", 11):            strings.Repeat("🚀", 10) + "…",
		"#k3f9 Ann":                        "＃k3f9 Ann",
		"\u200d #1":                        "＃1",
		"Ann \u200d Lee":                   "Ann Lee",
	} {
		got := typed.Clean(raw)
		assert.Equal(t, want, got, "%+q: got %+q, want %+q", raw, got, want)
	}
}

func TestNameKeepsToItsLimits(t *testing.T) {
	for raw, want := range map[string]string{"  Jo  ": "Jo", "J": "", "J\u200b": "", "👩\u200d🚀": "", strings.Repeat("я", 21): ""} {
		got, err := typed.Name(raw)
		assert.Equal(t, want, got, "%+q: got %+q (%v), want %+q", raw, got, err, want)
		assert.Equal(t, want == "", reason(err) == "kit.name", "%+q: got %+q (%v), want %+q", raw, got, err, want)
	}
}

func FuzzName(f *testing.F) {
	for _, raw := range []string{
		"Ann", "\u202e\u200b", strings.Repeat("👩\u200d🚀", 20), "a\u0301\u0301\u0301\u0301", "\xff \u0301 b",
	} {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		name := typed.Clean(raw)
		hidden := strings.ContainsFunc(name, func(r rune) bool {
			return r != '\u200d' && unicode.Is(unicode.C, r) || r != ' ' && unicode.IsSpace(r)
		})
		assert.False(t, hidden, "%+q became %+q", raw, name)
		assert.True(t, utf8.ValidString(name), "%+q became %+q", raw, name)
		assert.LessOrEqual(t, utf8.RuneCountInString(name), 29)
		assert.Equal(t, strings.Join(strings.Fields(name), " "), name)
		chosen, err := typed.Name(raw)
		if err == nil {
			assert.Equal(t, name, chosen)
			assert.GreaterOrEqual(t, uniseg.GraphemeClusterCount(chosen), 2, "%+q", chosen)
		}
	})
}

func TestParseCodeForgivesItsForm(t *testing.T) {
	for text, want := range map[string]string{
		"7K2M-Q9XD": "7K2M-Q9XD", "\t`7k2m q9xd`\n": "7K2M-Q9XD", "7к2м-q9хd": "7K2M-Q9XD", "OIL0-оо11": "0110-0011",
		"7K2M\u00a0Q9XD": "7K2M-Q9XD", "7K2M—Q9XD": "7K2M-Q9XD", "７Ｋ２Ｍ－Ｑ９ＸＤ": "7K2M-Q9XD",
		"": "", "7K2M-Q9X": "", "7K2M-Q9XDD": "", "7K2U-Q9XD": "", "7K2ЖQ9X": "",
	} {
		code, err := typed.ParseCode(text)
		if want == "" {
			assert.Equal(t, "kit.code", reason(err), "%q", text)
		} else {
			assert.Equal(t, want, code.String(), "%q", text)
		}
	}
}

func FuzzCode(f *testing.F) {
	f.Add("7K2M-Q9XD", uint64(0))
	f.Add("ооо", ^uint64(0))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		codes := []typed.Code{typed.NewCode(seed)}
		if code, err := typed.ParseCode(text); reason(err) == "" {
			codes = append(codes, code)
		}
		for _, code := range codes {
			again, err := typed.ParseCode(code.String())
			require.NoError(t, err, "%d is written as %v, and read as %d (%v)", int(code), code, int(again), err)
			assert.Equal(t, code, again, "%d is written as %v, and read as %d (%v)", int(code), code, int(again), err)
			assert.NotZero(t, codes[0], "%d is written as %v, and read as %d (%v)", int(code), code, int(again), err)
		}
	})
}

func TestAll(t *testing.T) {
	for text, want := range map[string]bool{
		"all": true, " ALL! ": true, "ａｌｌ": true, "Все": true, "всё": true, "": false, "all 5": false, "5": false,
	} {
		assert.Equal(t, want, typed.All(text), "%q", text)
	}
}

func TestSkeletonComparesNamesAsTheyLook(t *testing.T) {
	for name, twins := range map[string][]string{
		"Космос": {"Кoсмос", "космос", "KOCMOC", "К0смос", "Кос мос", "Кос\u200bмос"},
		"Smile":  {"Srnile", "SMILE", "Smi1e", "SmiIe", "Ｓｍｉｌｅ", "𝐒𝐦𝐢𝐥𝐞", "Ѕmіlе"},
		"Café ❤": {"Cafe\u0301 ❤️"},
	} {
		for _, twin := range twins {
			assert.Equal(t, typed.Skeleton(name), typed.Skeleton(twin), "%q and %+q", name, twin)
		}
	}
	for name, other := range map[string]string{"Космос": "Kosmos", "Мой": "Мои", "Team 1": "Team 2", "🚀🚀": "🐝🐝"} {
		assert.NotEqual(t, typed.Skeleton(name), typed.Skeleton(other), "%q and %q", name, other)
	}
}

func TestPrefixKeepsEmojiWhole(t *testing.T) {
	const text = "a👩\u200d🚀e\u0301"
	for units, want := range map[int]string{0: "", 1: "a", 5: "a", 6: "a👩\u200d🚀", 7: "a👩\u200d🚀", 8: text} {
		assert.Equal(t, want, typed.Prefix(text, units), "%d units", units)
	}
}

func TestTerm(t *testing.T) {
	const h = time.Hour
	for line, want := range map[string]struct {
		length     time.Duration
		rest, fail string
	}{
		"1d 12h spam": {36 * h, "spam", ""}, "1D12H Spam ２": {36 * h, "Spam ２", ""}, "1 day, 12 hours: spam": {36 * h, "spam", ""},
		"1д и 12ч спам": {36 * h, "спам", ""}, "２ недели спам": {336 * h, "спам", ""},
		"1,5d": {36 * h, "", ""}, "30m 5 messages": {h / 2, "5 messages", ""},
		"3d and more": {72 * h, "and more", ""}, "soon spam": {0, "soon spam", ""},
		"1d12 spam": {0, "1d12 spam", ""}, "3x spam": {0, "3x spam", ""},
		"12h 1d spam": {fail: "kit.term.order"}, "1d 3 days in a row": {fail: "kit.term.order"},
		"99999999999999999999d x": {fail: "kit.term.long"},
	} {
		length, rest, err := typed.Term(line)
		assert.Equal(t, want.length, length, line)
		assert.Equal(t, want.rest, rest, line)
		assert.Equal(t, want.fail, reason(err), line)
	}
}
