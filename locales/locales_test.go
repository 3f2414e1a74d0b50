package locales_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"gatehouse/locales"
)

func TestPluralsMarksAndNamesFollowTheLanguage(t *testing.T) {
	numbers := []int{0, 1, 2, 5, 11, 21, 102, -2}
	for lang, want := range map[locales.Lang]struct {
		forms                    []int
		thousands, decimal, name string
	}{
		"en":    {[]int{1, 0, 1, 1, 1, 1, 1, 1}, ",", ".", "English"},
		"ru":    {[]int{2, 0, 1, 2, 2, 0, 1, 1}, "\u00a0", ",", "Русский"},
		"pl":    {[]int{2, 0, 1, 2, 2, 2, 1, 1}, "\u00a0", ",", "Polski"},
		"pt-BR": {[]int{0, 0, 1, 1, 1, 1, 1, 1}, ".", ",", "Português (BR)"},
		"ja":    {[]int{0, 0, 0, 0, 0, 0, 0, 0}, ",", ".", "日本語"},
		"ar":    {[]int{0, 1, 2, 3, 4, 4, 5, 2}, ",", ".", "العربية"},
	} {
		for i, n := range numbers {
			assert.Equal(t, want.forms[i], lang.Form(n), "the form for %d in %s", n, lang)
		}
		thousands, decimal := lang.Marks()
		assert.Equal(t, want.thousands, thousands, lang)
		assert.Equal(t, want.decimal, decimal, lang)
		assert.Equal(t, want.name, lang.Name())
	}
}

func TestATagFindsItsNearestLanguage(t *testing.T) {
	catalog := locales.Catalog{"en": nil, "ru": nil, "pt-BR": nil, "es": nil, "es-419": nil, "zh-CN": nil, "zh-TW": nil, "no": nil}
	for tag, want := range map[string]locales.Lang{
		"zh-hant": "zh-TW", "zh-hans": "zh-CN", "zh-HK": "zh-TW", "zh": "zh-CN", "es-MX": "es-419", "nb": "no",
		"RU_ru": "ru", "en-US": "en", "pt": "pt-BR", "pt-br": "pt-BR", "es-ES": "es", "es-419": "es-419",
	} {
		got, known := catalog.Match(tag)
		assert.Equal(t, want, got, tag)
		assert.True(t, known, tag)
	}
	for _, tag := range []string{"", "de", "uk", "kk", "da", "und", "russian"} {
		got, known := catalog.Match(tag)
		assert.Equal(t, locales.English, got, tag)
		assert.False(t, known, tag)
	}
}

func override(t *testing.T, name, content string) (locales.Catalog, locales.Findings) {
	t.Helper()
	files := fstest.MapFS{"en/sea.yaml": {Data: []byte("fleet:\n  size: \"{n} {n|ship|ships}\"\ncalm: Calm")}}
	ships, err := locales.Catalog{}.With(files)
	require.NoError(t, err)
	catalog, found, err := ships.Override(fstest.MapFS{name: {Data: []byte(content)}})
	require.NoError(t, err)
	assert.Equal(t, "Calm", ships["en"]["sea.calm"][0].Words, "the original is unchanged")
	return catalog, found
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "# See\ncalm: |\n  Völlig\n  ruhig\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, content := range map[string]string{
		"de/sea.yaml": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), "DE/sea.yml": wide,
		"de/sea.yml": strings.Replace(clean, ": ", ":\u00a0", 1), "de/sea.YAML": "---\nfleet:\n---\n" + clean,
	} {
		catalog, found := override(t, name, content)
		assert.Empty(t, found.Faults, name)
		assert.Equal(t, locales.Message{{Words: "Völlig\nruhig"}}, catalog["de"]["sea.calm"], name)
	}
}

func TestAFaultNamesItsFileAndKey(t *testing.T) {
	for _, c := range [][3]string{
		{"de/sea.yaml", `fleet: {size: "{m} Schiffe"}`, "de/sea.yaml: fleet.size: there is no argument {m}; this message has {n}"},
		{
			"pl/sea.yaml", `fleet: {size: "{n|a|b}"}`,
			"pl/sea.yaml: fleet.size: {n|a|b} has 2 plural forms, and pl needs 3: as for 1, 2, 5",
		},
		{"en/sea.yaml", `clam: Still`, "en/sea.yaml: clam: there is no message sea.clam; did you mean sea.calm?"},
		{"de/sea.yaml", `calm: "*Ruhig"`, "de/sea.yaml: calm: a * or ` is not closed"},
		{"de/sea.yaml", `calm: 5`, "de/sea.yaml: calm: this is not a text"},
		{"de/sea.yaml", "calm: a\ncalm: b", "de/sea.yaml: line 2"},
		{"de/sea.yaml", "calm: V\xf6llig", "de/sea.yaml: calm: the file is not in UTF-8"},
		{"German/sea.yaml", "calm: Ruhig", "German: a folder's name must be a language's code"},
		{"sea.yaml", "calm: Ruhig", "sea.yaml: this belongs in a language's subfolder"},
	} {
		catalog, found := override(t, c[0], c[1])
		assert.ErrorContains(t, errors.Join(found.Faults...), c[2])
		assert.Equal(t, locales.Langs(), catalog.Langs(), "nothing is added by %s", c[1])
	}
}

func TestALeftOutArgumentIsOnlyNoted(t *testing.T) {
	catalog, found := override(t, "en/sea.yaml", "fleet: {size: Many}\ncalm: \"\"")
	assert.Empty(t, found.Faults)
	assert.EqualError(t, errors.Join(found.Doubts...), "en/sea.yaml: fleet.size: this leaves out {n}")
	assert.Equal(t, locales.Message{{Words: "Many"}}, catalog["en"]["sea.fleet.size"])
	assert.Equal(t, locales.Message{{Words: "Calm"}}, catalog["en"]["sea.calm"], "an empty text overrides nothing")
}
