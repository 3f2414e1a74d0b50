package config_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"gatehouse/internal/config"
)

const (
	secret = "AAHs3cr3ts3cr3ts3cr3ts3cr3ts3cr3t"
	clean  = "telegram:\n  token: \"123:" + secret +
		"\"\n  pacing: false\nadmins:\n  - telegram:42\n  - discord:123456789012345678\ntimezone: Europe/Moscow\n"
)

func load(tb testing.TB, text string, environment ...string) (config.Config, error) {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	c, err := config.Load(path, environment)
	c.File = ""
	return c, err
}

func TestTheExampleHoldsEveryKeyWithItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	shown, err := load(t, string(example))
	if defaults, _ := load(t, ""); err != nil || !reflect.DeepEqual(shown, defaults) {
		t.Errorf("the example gives %+v (%v), and the defaults are %+v", shown, err, defaults)
	}
	for _, key := range regexp.MustCompile(`(\w+\.)?(\w+) +GATEHOUSE`).FindAllStringSubmatch(config.Help(), -1) {
		if !regexp.MustCompile(`(?m)^` + strings.Replace(key[1], ".", `:\n(  .*\n)*  `, 1) + key[2] + ":").Match(example) {
			t.Errorf("the example lacks %s%s", key[1], key[2])
		}
	}
}

func TestAnUntidyFileReadsLikeACleanOne(t *testing.T) {
	want, err := load(t, clean)
	if err != nil || want.TelegramToken != "123:"+secret || len(want.Admins) != 2 || want.WebListen != config.Off {
		t.Fatalf("%+v, %v", want, err)
	}
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, bom).NewEncoder().String(clean)
		return text
	}
	changed := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"a BOM": "\ufeff" + clean, "CRLF": changed("\n", "\r\n"),
		"UTF-16": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16, big end first": utf16(unicode.BigEndian, unicode.UseBOM),
		"a comment in a code page": "# \xcd\xe0\xf1\xf2\n" + clean, "no-break spaces": changed(" ", "\u00a0"),
		"curly quotes":          changed(`"123`, "“123", secret+`"`, secret+"”"),
		"a comment after a tab": changed("  pacing", "\t# slow\n  pacing"),
		"whole names":           changed("telegram:\n  token", "telegram.token", "  pacing", "telegram.pacing"),
		"letter case":           changed("telegram", "Telegram", "pacing: false", "PACING: False", "Europe/Moscow", "europe/moscow"),
		"ids as numbers":        changed("telegram:42", "telegram: 42", "discord:1", "discord: 1"),
		"admins as a map":       changed("- telegram:42", "telegram: [42]", "- discord:1", "discord: 1"),
		"spaces in a token":     changed(`"123`, `"  123`, secret, secret+" "),
		"Bot before a token":    changed(`"123`, `"Bot 123`),
	} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAVariableWins(t *testing.T) {
	c, err := load(t, clean, "GATEHOUSE_ADMINS=discord:2, telegram:3", "GATEHOUSE_TELEGRAM_PACING=on", "PATH=/bin")
	if err != nil || !c.TelegramPacing || strings.Join(c.Admins, " ") != "discord:2 telegram:3" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestAVariableIsReadAsItWasMeant(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	for meant, written := range map[string][]string{
		"STORE_LOCATION=world.db":               {`"world.db"`, `'world.db'`, "“world.db”", " world.db\r", "\u202aworld.db"},
		"STORE_LOCATION=postgres://ann:pw@db/x": {`"postgres://ann:pw@db/x"`},
		"STORE_LOCATION=" + home + "/world.db":  {"~/world.db", `"~/world.db"`},
		"BACKUP_DIR=off":                        {`"off"`, "OFF", "false", "none"},
		"BACKUP_DIR=":                           {`""`, "on", "true", "backups"},
		"BACKUP_KEEP=3":                         {`"3"`},
		"TIMEZONE=Europe/Moscow":                {`"Europe/Moscow"`, "Europe/Moscow.", "Ｅｕｒｏｐｅ/Ｍｏｓｃｏｗ"},
		"ADMINS=telegram:1,discord:2":           {`"telegram:1 discord:2"`, `["telegram:1", "discord:2"]`, `"telegram:1","discord:2"`},
	} {
		want, err := load(t, "", "GATEHOUSE_"+meant)
		require.NoError(t, err)
		name, _, _ := strings.Cut(meant, "=")
		for _, value := range written {
			got, err := load(t, "", "GATEHOUSE_"+name+"="+value)
			require.NoError(t, err, value)
			require.Equal(t, want, got, value)
		}
	}
}

func TestQuotesInsideAValueStay(t *testing.T) {
	c, err := load(t, "store:\n  location: /srv/“Our” games/world.db")
	require.NoError(t, err)
	require.Equal(t, "/srv/“Our” games/world.db", c.StoreLocation)
	require.Equal(t, filepath.FromSlash("/srv/“Our” games/backups"), c.Backups.Dir)
}

func TestTheVariablesOfAKubernetesServiceAreNoSettings(t *testing.T) {
	for _, service := range []string{"GATEHOUSE_", "GATEHOUSE_OPS_"} {
		for _, variable := range []string{
			"SERVICE_HOST=10.0.0.1", "SERVICE_PORT=80", "SERVICE_PORT_HTTP=80", "PORT=tcp://10.0.0.1:80", "PORT_80_TCP=tcp://10.0.0.1:80",
			"PORT_80_TCP_PROTO=tcp", "PORT_80_TCP_PORT=80", "PORT_80_TCP_ADDR=10.0.0.1",
		} {
			_, err := load(t, "", service+variable)
			require.NoError(t, err)
		}
	}
}

func TestAFaultNamesItsPlaceAndItsFixButNoSecret(t *testing.T) {
	for _, c := range []struct{ text, variable, want string }{
		{"pictures: true\ntelegram:\n  tokn: 123:" + secret, "", `config.yaml:3: .*did you mean telegram.token`},
		{"telegram:\n\ttoken: 123:" + secret, "", `config.yaml:2: .*a tab`},
		{"telegram:\n  token: \"123:" + secret + "\n", "", `config.yaml:\d: .*quotes`},
		{"123:" + secret + ": x", "", `config.yaml:1: .*no setting`},
		{"discord:\n  token: " + secret, "", `config.yaml:2: discord.token: .*three parts`},
		{"\npictures: 123:" + secret, "", `config.yaml:2: pictures: .*true or false`},
		{"pictures: true\nPictures: false", "", `config.yaml:2: .*each key once`},
		{"ops.listen: off\nops:\n  listen: off", "", `config.yaml:3: .*line 1 already`},
		{"# one\r\n# two\r\npictures: maybe\r\n", "", `config.yaml:3: pictures`},
		{"telegram: 123:" + secret, "", `config.yaml:1: .*key: value`},
		{"telegram:\n  token:123:" + secret, "", `config.yaml:2: .*space after the colon`},
		{"```yaml\npictures: true\n```", "", `config.yaml:1: .*take out`},
		{"p\x00i\x00c\x00", "", `not in UTF-8`},
		{"store:\n  location: \xec\xe8\xf0.db", "", `config.yaml:2: store.location: the file is not in UTF-8`},
		{`store: {location: "C:\new\test.db"}`, "", `invisible character`},
		{"", `GATEHOUSE_STORE_LOCATION="world.db`, `a quote at one end`},
		{"", `GATEHOUSE_STORE_LOCATION=world.db # the world`, `ends in a comment`},
		{"", `GATEHOUSE_STORE_LOCATION=${DATABASE_URL}`, `names a variable`},
		{"", `GATEHOUSE_STORE_LOCATION=postgres:/ann:` + secret + `@db/x`, `not an address`},
		{"", `GATEHOUSE_STORE_LOCATION=host=db dbname=x`, `not an address`},
		{"", `GATEHOUSE_STORE_LOCATION=:memory:`, `not an address`},
		{"", `GATEHOUSE_STORE_LOCATION=data/`, `path of a file`},
		{"", `GATEHOUSE_BACKUP_DIR=$HOME/backups`, `names a variable`},
		{"", `GATEHOUSE_BACKUP_DIR=s3://bucket`, `not an address`},
		{"", `GATEHOUSE_BACKUP_DIR=off # for now`, `ends in a comment`},
		{"", `GATEHOUSE_PORT=8080`, `GATEHOUSE_PORT is no setting`},
		{"admins: [ann]", "", `entry 1 must be`},
		{"timezone: Mars", "", `such as UTC`},
		{"web:\n  listen: 0.0.0.0:80", "", `no sign-in`},
		{"ops:\n  listen: 9090", "", `a host and a port`},
		{"backup:\n  every: 1d", "", `days are written as hours`},
		{"store:\n  location: mysql://ann:" + secret + "@db/x", "", `postgres:// URL`},
		{"store:\n  location: postgres://ann:" + secret + "@db:port/x", "", `percent-encoded`},
		{"telegram:\n  webhook_url: https://bot.example.org/telegram", "", `webhook.listen goes with`},
		{"discord:\n  public_key: abc", "", `64 hex digits`},
		{strings.Repeat("# long\n", 10_000), "", `over 64 KB`},
		{"", "GATEHOUSE_TELEGRAM_TOKN=123:" + secret, `GATEHOUSE_TELEGRAM_TOKN is no setting; did you mean GATEHOUSE_TELEGRAM_TOKEN`},
		{"", "GATEHOUSE_LIMITS_TAPS_PER_SECOND=-1", `GATEHOUSE_LIMITS_TAPS_PER_SECOND: .*whole number`},
		{"", "GATEHOUSE_WEB_LISTEN=off", `nothing to serve`},
	} {
		_, err := load(t, c.text, c.variable)
		if err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) || strings.Contains(err.Error(), "s3cr3t") {
			t.Errorf("%.60q %s: got %v, want %s", c.text, c.variable, err, c.want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(clean)
	f.Add("admins: {telegram: [1, {a: b}]}\n---\n? [x]\n: &a !!str |\n  *a")
	f.Add("store:\n  location: postgres://ann:" + secret + "@db/x?sslmode=disable")
	path := filepath.Join(f.TempDir(), "config.yaml")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		c, err := config.Load(path, nil)
		if err != nil && strings.Contains(err.Error(), secret) {
			t.Errorf("the error shows a secret: %v", err)
		}
		if err == nil && strings.Contains(c.TelegramToken, secret) &&
			strings.Count(text, secret) == 1 && strings.Contains(strings.Join(c.Describe(), ""), secret) {
			t.Errorf("the description shows the token: %v", c.Describe())
		}
	})
}
