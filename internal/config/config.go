// Package config reads the settings from a YAML file and the environment.
package config

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"gatehouse/internal/address"
	"gatehouse/internal/backup"
	"gatehouse/store/postgres"
)

const (
	defaultFile = "config.yaml"
	prefix      = "GATEHOUSE_"
	// DefaultStore is the store's file in the working folder.
	DefaultStore = "gatehouse.db"
	// Off is the value of an address that is not listened on, and of backup.dir for no backups.
	Off = "off"
	// DefaultListen is where the page listens when no platform has a token.
	DefaultListen = "127.0.0.1:8080"
)

// serviceLink matches the variables that Kubernetes adds for a Service whose name begins with gatehouse. None is a setting.
var serviceLink = regexp.MustCompile(
	`^\w+_(SERVICE_(HOST|PORT\w*)=|PORT=(tcp|udp|sctp)://|PORT_\d+_(TCP|UDP|SCTP)(_PROTO|_PORT|_ADDR)?=)`)

// Config is every setting. config.example.yaml describes them.
type Config struct {
	// File is the file that was read, if any.
	File                            string
	TelegramToken, TelegramAPI      string
	TelegramPacing                  bool
	DiscordToken, DiscordAPI        string
	StoreLocation, WebListen        string
	OpsListen, WebhookListen        string
	TelegramWebhook, TelegramSecret string
	DiscordKey                      ed25519.PublicKey
	Backups                         backup.Schedule
	PrivacyURL                      string
	DonateURL, LocalesDir           string
	Admins                          []string
	Pictures                        bool
	Zone                            *time.Location
	TapsPerSecond, RetentionWeeks   int
	ClockOffset                     time.Duration
}

// Load reads the file at path, or config.yaml if path is empty and there is
// one, and then the variables, which win. Its error lists every fault, with no token in it.
func Load(path string, environment []string) (Config, error) {
	c := Config{
		TelegramAPI: address.TelegramAPI, TelegramPacing: true, DiscordAPI: "https://discord.com",
		StoreLocation: DefaultStore, Pictures: true, Zone: time.UTC, TapsPerSecond: 10, File: path,
		OpsListen: Off, WebhookListen: Off, Backups: backup.Schedule{Every: 24 * time.Hour, Keep: 7, Weeks: 5},
	}
	if _, err := os.Stat(defaultFile); path == "" && !errors.Is(err, fs.ErrNotExist) {
		c.File = defaultFile
	}
	var faults []error
	if c.File != "" {
		faults = c.readFile()
	}
	for _, variable := range slices.Sorted(slices.Values(environment)) {
		name, value, _ := strings.Cut(variable, "=")
		if !strings.HasPrefix(strings.ToUpper(name), prefix) || serviceLink.MatchString(variable) {
			continue
		}
		if s, known := find(name[len(prefix):]); !known {
			meant := nearest(name[len(prefix):]).variable()
			faults = append(faults, fmt.Errorf("the variable %s is no setting; did you mean %s?", name, meant))
		} else if err := s.apply(&c, value); err != nil {
			faults = append(faults, fmt.Errorf("the variable %s: %w", name, err))
		}
	}
	switch c.Backups.Dir {
	case "":
		c.Backups.Dir = c.DefaultBackupDir()
	case Off:
		c.Backups.Dir = ""
	}
	if c.WebListen == "" {
		c.WebListen = Off
		if c.TelegramToken == "" && c.DiscordToken == "" {
			c.WebListen = DefaultListen
		}
	}
	if len(faults) == 0 && c.WebListen == Off && c.TelegramToken == "" && c.DiscordToken == "" {
		faults = append(faults, errors.New("web.listen is off and no platform has a token, so there is nothing to serve: "+
			"set one of them"))
	}
	if posted := c.TelegramWebhook != "" || c.DiscordKey != nil; len(faults) == 0 && posted != (c.WebhookListen != Off) {
		faults = append(faults, errors.New("webhook.listen goes with telegram.webhook_url or discord.public_key: "+
			"set both the address, such as 127.0.0.1:8443, and one of those, or neither"))
	}
	if len(faults) == 0 && c.TelegramWebhook != "" && c.OfficialTelegram() {
		if err := address.CheckWebhook(c.TelegramWebhook); err != nil {
			faults = append(faults, fmt.Errorf("telegram.webhook_url: %w", err))
		}
	}
	return c, errors.Join(faults...)
}

// OfficialTelegram reports whether the Bot API server is Telegram's own.
func (c Config) OfficialTelegram() bool {
	return strings.EqualFold(c.TelegramAPI, address.TelegramAPI)
}

// Home returns the folder of the store's file, or the working folder for a database.
func (c Config) Home() string {
	if postgres.IsURL(c.StoreLocation) {
		return "."
	}
	return filepath.Dir(c.StoreLocation)
}

// DefaultBackupDir returns where backups go unless backup.dir says otherwise.
func (c Config) DefaultBackupDir() string { return filepath.Join(c.Home(), "backups") }

// Help lists each key with its variable.
func Help() string {
	var help strings.Builder
	for _, s := range settings {
		fmt.Fprintf(&help, "  %-24s %s\n", s.key, s.variable())
	}
	return help.String() + "config.example.yaml says what each does."
}

// Describe lists the settings in force, with tokens left out.
func (c Config) Describe() []string {
	token := func(value string) string {
		if value == "" {
			return "not set"
		}
		return "set"
	}
	location := c.StoreLocation
	if postgres.IsURL(location) {
		location = postgres.Describe(location)
	}
	return []string{
		fmt.Sprintf("telegram: token %s, api_url %s, pacing %v, webhook_url %s, webhook_secret %s",
			token(c.TelegramToken), c.TelegramAPI, c.TelegramPacing, token(c.TelegramWebhook), token(c.TelegramSecret)),
		fmt.Sprintf("discord: token %s, api_url %s, public_key %s", token(c.DiscordToken), c.DiscordAPI, token(string(c.DiscordKey))),
		"store.location: " + location,
		fmt.Sprintf("backup: dir %s, every %v, keep %d, weeks %d",
			cmp.Or(c.Backups.Dir, Off), c.Backups.Every, c.Backups.Keep, c.Backups.Weeks),
		"web.listen: " + c.WebListen, "webhook.listen: " + c.WebhookListen,
		"ops.listen: " + c.OpsListen, fmt.Sprint("admins: ", c.Admins),
		fmt.Sprint("pictures: ", c.Pictures), fmt.Sprint("timezone: ", c.Zone), "donate_url: " + cmp.Or(c.DonateURL, "not set"),
		"privacy_url: " + cmp.Or(c.PrivacyURL, "not set"),
		"locales.dir: " + cmp.Or(c.LocalesDir, "not set"), fmt.Sprint("retention.weeks: ", c.RetentionWeeks),
		fmt.Sprint("limits.taps_per_second: ", c.TapsPerSecond), fmt.Sprint("debug.clock_offset: ", c.ClockOffset),
	}
}
