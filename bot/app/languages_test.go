package app

import (
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/config"
	"gatehouse/internal/testing/rig"
)

func folder(files map[string]string) fs.FS {
	dir := fstest.MapFS{}
	for name, content := range files {
		dir[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return dir
}

// harbour is a game with its own messages. Its place "broken" has one that exists nowhere.
type harbour struct{}

func (harbour) Info() games.Info {
	title := games.T("harbour.title")
	return games.Info{Name: "harbour", Title: title, Pitch: title, Entries: []games.Entry{{Command: "harbour", About: title}}}
}

func (harbour) Locales() fs.FS {
	return folder(map[string]string{
		"en/harbour.yaml": `{title: Harbour, ships: "{n} {n|ship|ships}", gulls: "{n} {n|gull|gulls}", tide: High tide}`,
		"ru/harbour.yaml": `title: Гавань`, "pl/harbour.yaml": `tide: Przypływ`, "fi/harbour.yaml": `title: Satama`,
	})
}

func (harbour) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

func (harbour) View(_ games.Reader, at games.Place) (s games.Screen, _ error) {
	s.Say(games.T("harbour.title"), games.T("harbour.ships").N("n", 12_342),
		games.T("harbour.gulls").N("n", 5), games.T("harbour.tide"))
	if at.Name == "broken" {
		s.Say(games.T("harbour.gone"), games.T("harbour.gulls"), games.Sym("⚓"))
	}
	s.Row(games.Go(games.Sym("🔧"), games.At("broken")))
	return s, nil
}

var polish = map[string]string{
	"pl/harbour.yaml": `{title: Przystań, ships: "{n} {n|statek|statki|statków}"}`,
	"pl/web.yaml":     `labels: {send: Wyślij}`, "en/harbour.yaml": `tide: Low tide`,
}

func inHarbour(dir map[string]string) bottest.Setup {
	return bottest.Setup{Games: []games.Game{harbour{}}, LocalesDir: folder(dir)}
}

func TestAFolderAddsALanguageAndOverridesAMessage(t *testing.T) {
	bottest.Each(t, inHarbour(polish), func(w *bottest.World, platform games.Platform) {
		ann, boris := w.Player(platform, "Ann", "pl-PL"), w.Player(platform, "Boris", "ru")
		ann.Say("/harbour")
		ann.Sees("Przystań", "12\u00a0342 statki", "5 gulls", "Przypływ")
		boris.Say("/harbour")
		boris.Sees("Гавань", "ships", "Low tide")
		boris.Say("/lang")
		boris.Lacks("Suomi") // a game alone adds no language
		boris.Tap("Polski")
		boris.Say("/harbour")
		boris.Sees("Przystań")
		switch platform {
		case bottest.Telegram:
			assert.Contains(w.T, w.Telegram.Commands("default", "pl"), "Przystań")
		case bottest.Discord:
			assert.Contains(w.T, w.Discord.Commands(), `"pl":"Przystań"`)
		}
	})
}

func TestTwentyLanguagesFitThePickers(t *testing.T) {
	many := map[string]string{}
	for code := range strings.FieldsSeq("ar bg cs da de el es fr he hi it ja ko nl pl pt-BR tr zh-Hant-TW") {
		many[code+"/home.yaml"] = `{settings: "In ` + code + `", group: {title: "Group"}}`
	}
	bottest.Run(t, inHarbour(many), func(w *bottest.World) {
		ann, group := w.Player(bottest.Direct, "Ann", "en"), w.Group(bottest.Direct)
		ann.Say("/lang")
		ann.Taps("🌐 English", "(Hant-TW)")
		ann.Sees("In zh-Hant-TW")
		group.Admins = []string{ann.User}
		ann.In(group).Say("/group")
		ann.In(group).Taps("🌐", "Deutsch")
		ann.In(group).Sees("🌐 Deutsch")
	})
}

func TestAMessageThatExistsNowhereSpoilsOnlyItsLine(t *testing.T) {
	bottest.Run(t, inHarbour(nil), func(w *bottest.World) {
		ann := w.Player(bottest.Direct, "Ann", "en")
		ann.Say("/harbour")
		ann.Tap("🔧")
		ann.Sees("High tide\n⚠️ harbour gone\n⚠️ ⚠️\n⚓", "[🔧]")
		w.Logged("no message harbour.gone")
		w.Logged("harbour.gulls lacks its argument n")
	})
}

func TestSpeakersOfUkrainianBelarusianAndKazakhChooseFirst(t *testing.T) {
	bottest.Each(t, inHarbour(nil), func(w *bottest.World, platform games.Platform) {
		for name, tag := range map[string]string{"Ann": "uk", "Boris": "be-BY", "Cleo": "kk"} {
			p := w.Player(platform, name, tag)
			p.Say("/harbour")
			p.Sees("Choose your language", "Выберите язык", "[English] [Русский]")
			p.Tap("Русский")
			p.Sees("Гавань")
			p.Say("/start")
			p.Sees("Добро пожаловать", "Гавань")
		}
	})
	bottest.Run(t, inHarbour(map[string]string{"uk/harbour.yaml": "title: Пристань"}), func(w *bottest.World) {
		for tag, title := range map[string]string{"uk": "Пристань", "de": "Harbour"} {
			p := w.Player(bottest.Direct, "Ann", tag)
			p.Say("/harbour")
			p.Sees(title)
		}
	})
}

func TestABroadcastNeedsOnlyOneLanguage(t *testing.T) {
	for typed, want := range map[string]map[string]string{
		"ru Привет":                          {"en": "Привет", "ru": "Привет", "pl": "Привет"},
		"en Hello;text PL Cześć;text fi Hei": {"en": "Hello", "ru": "Hello", "pl": "Cześć"},
	} {
		bottest.Run(t, inHarbour(polish), func(w *bottest.World) {
			players, boss := map[string]*bottest.Player{}, w.Admin(bottest.Direct, "en")
			for lang := range want {
				players[lang] = w.Player(bottest.Direct, "Ann", lang)
				players[lang].Say("/start")
			}
			boss.Say("/admin send")
			boss.Told("needs a text")
			for line := range strings.SplitSeq(typed, ";") {
				boss.Say("/admin " + line)
			}
			boss.Say("/admin broadcast")
			boss.Tap("Send to 4 players")
			w.Pass(time.Minute)
			for lang, text := range want {
				assert.True(w.T, players[lang].Heard("📣 "+text), "%s got %v", lang, players[lang].Messages())
			}
		})
	}
}

func TestCheckReportsOnTheLanguages(t *testing.T) {
	var withHarbour gameList = func(Settings) []games.Game { return []games.Game{harbour{}} }
	c, out := config.Config{LocalesDir: t.TempDir()}, &strings.Builder{}
	require.NoError(t, os.CopyFS(c.LocalesDir, folder(polish)))
	require.NoError(t, withHarbour.checkLanguages(out, c))
	assert.Regexp(t, `en, English: \d+ of \d+ messages \(100%\)\n`, out.String())
	assert.Regexp(t, `pl, Polski: 4 of \d+ messages \(0%\); the rest`, out.String())

	require.NoError(t, os.CopyFS(c.LocalesDir, folder(map[string]string{"de/harbour.yaml": `ships: "{zahl} Schiffe"`})))
	assert.ErrorContains(t, withHarbour.checkLanguages(out, c), "de/harbour.yaml: ships: there is no argument {zahl}")
	assert.ErrorContains(t, withHarbour.checkLanguages(out, config.Config{LocalesDir: c.LocalesDir + "/none"}), "locales.dir")
}

func TestServingTakesTheFolderAndOutlastsItsFaults(t *testing.T) {
	h := newHost(t, "GATEHOUSE_LOCALES_DIR=languages")
	require.NoError(t, os.CopyFS(h.path("languages"), folder(map[string]string{
		"en/home.yaml": `{welcome: "Ahoy, {name}!", again: "{nome}"}`, "pl/web.yaml": polish["pl/web.yaml"],
	})))
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	require.NoError(t, free.Close())
	server, ann := h.serve("GATEHOUSE_WEB_LISTEN="+free.Addr().String()), h.User(rig.Telegram, 1)
	require.NoError(t, ann.Say(t.Context(), "/start"))
	assert.Contains(t, ann.Screen().Text, "Ahoy")
	assert.Contains(t, server.Log(), "en/home.yaml: again: there is no argument {nome}")
	page, err := http.Get("http://" + free.Addr().String() + "/api/setup?lang=pl-PL")
	require.NoError(t, err)
	defer page.Body.Close()
	assert.Contains(t, string(must(io.ReadAll(page.Body))), `"send":"Wyślij"`)
}
