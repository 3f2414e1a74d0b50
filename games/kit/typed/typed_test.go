package typed_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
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
	} {
		got, err := typed.Amount(c.text, c.places, most)
		assert.Equal(t, c.want, got, "%q with %d places: got %d (%v), want %d", c.text, c.places, got, err, c.want)
		require.NoError(t, err, "%q with %d places: got %d (%v), want %d", c.text, c.places, got, err, c.want)
	}
}

func TestAmountRefuses(t *testing.T) {
	for why, texts := range map[string][]string{
		"kit.amount.unread": {"", ".", "ten", "1e3", "0x10", "1.2.3", "NaN", "5¢", "--1", "٣"},
		"kit.amount.low":    {"0", "0.00", "-5", "−5"},
		"kit.amount.fine":   {"0.001", "1,2345"},
		"kit.amount.high":   {"10000000.01", "18446744073709551617", strings.Repeat("9", games.MaxTyped)},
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
	for _, raw := range []string{"Ann", "\u202e\u200b", strings.Repeat("👩\u200d🚀", 20), "a\u0301\u0301\u0301\u0301", "\xff \u0301 b"} {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		name := typed.Clean(raw)
		hidden := strings.ContainsFunc(name, func(r rune) bool { return r != '\u200d' && unicode.Is(unicode.C, r) || r != ' ' && unicode.IsSpace(r) })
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
		"7K2M\u00a0Q9XD": "7K2M-Q9XD", "7K2M—Q9XD": "7K2M-Q9XD",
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
