package config

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // the binary needs no other file

	"github.com/agnivade/levenshtein"

	"gatehouse/internal/address"
)

const (
	maxTapsPerSecond = 10_000
	// leastWeeks outlasts any payout, and any complaint about one.
	leastWeeks, mostWeeks = 4, 1000
	// maxLink is Discord's limit for a button's address.
	maxLink = 512
	// maxOffset keeps the game clock within what stored keys can sort.
	maxOffset = 20 * 365 * 24 * time.Hour
)

var (
	telegramToken = regexp.MustCompile(`^\d+:[\w-]+$`)
	discordToken  = regexp.MustCompile(`^[\w-]+\.[\w-]+\.[\w-]+$`)
	botPrefix     = regexp.MustCompile(`(?i)^bot(\s+|(\d+:))`)
	admin         = regexp.MustCompile(`^((telegram|discord):\d+|web:[a-z]+)$`)
	webhookSecret = regexp.MustCompile(`^[\w-]{16,256}$`)
	separators    = strings.NewReplacer(".", "_", "-", "_")
	listMarks     = regexp.MustCompile(`[][,;"'“”‘’«»]`)
	aroundColon   = regexp.MustCompile(`\s*:\s*`)
	// secret matches whatever could be a token, wherever it was pasted by mistake.
	secret = regexp.MustCompile(`[\w-]{24,}`)
)

// A setting is one key. Its errors never repeat the value, which could be a misplaced token.
type setting struct {
	key string
	set func(c *Config, value string) error
}

var settings = []setting{
	{"telegram.token", func(c *Config, v string) error {
		return token(&c.TelegramToken, v, telegramToken, "it must look like 123456:ABC-xyz, as @BotFather gives it")
	}},
	{"telegram.api_url", func(c *Config, v string) error { return webAddress(&c.TelegramAPI, v) }},
	{"telegram.pacing", func(c *Config, v string) error { return flag(&c.TelegramPacing, v) }},
	{"telegram.webhook_url", func(c *Config, v string) error {
		if webAddress(&c.TelegramWebhook, v) != nil {
			return errors.New("it must be the public address that leads to /telegram on webhook.listen, " +
				"such as https://bot.example.org/telegram")
		}
		return nil
	}},
	{"telegram.webhook_secret", func(c *Config, v string) error {
		c.TelegramSecret = v
		if !webhookSecret.MatchString(v) {
			return errors.New("it must be 16 to 256 letters, digits, _ or -")
		}
		return nil
	}},
	{"discord.token", func(c *Config, v string) error {
		return token(&c.DiscordToken, v, discordToken,
			"it must be three parts with dots between, from the application's Bot page (not the client secret)")
	}},
	{"discord.api_url", func(c *Config, v string) error { return webAddress(&c.DiscordAPI, v) }},
	{"discord.public_key", func(c *Config, v string) (err error) {
		c.DiscordKey, err = hex.DecodeString(v)
		if err != nil || len(c.DiscordKey) != ed25519.PublicKeySize {
			return errors.New("it must be the 64 hex digits of the application's General Information page")
		}
		return nil
	}},
	{"store.location", storeLocation},
	{"backup.dir", backupDir},
	{"backup.every", func(c *Config, v string) (err error) {
		c.Backups.Every, err = duration(v)
		if err != nil || c.Backups.Every < time.Minute {
			return errors.New("it must be a duration of a minute or more, such as 24h (days are written as hours)")
		}
		return nil
	}},
	{"backup.keep", func(c *Config, v string) (err error) {
		c.Backups.Keep, err = strconv.Atoi(v)
		if err != nil || c.Backups.Keep < 1 {
			return errors.New("it must be a whole number, 1 or more")
		}
		return nil
	}},
	{"backup.weeks", func(c *Config, v string) (err error) {
		c.Backups.Weeks, err = strconv.Atoi(v)
		if err != nil || c.Backups.Weeks < 0 || c.Backups.Weeks > mostWeeks {
			return fmt.Errorf("it must be a whole number from 0 (none) to %d", mostWeeks)
		}
		return nil
	}},
	{"retention.weeks", func(c *Config, v string) (err error) {
		c.RetentionWeeks, err = strconv.Atoi(v)
		if err != nil || c.RetentionWeeks != 0 && (c.RetentionWeeks < leastWeeks || c.RetentionWeeks > mostWeeks) {
			return fmt.Errorf("it must be a whole number from %d to %d, or 0 to keep everything", leastWeeks, mostWeeks)
		}
		return nil
	}},
	{"web.listen", func(c *Config, v string) error {
		if err := listen(&c.WebListen, v); err != nil || c.WebListen == Off {
			return err
		}
		return address.CheckPage(v)
	}},
	{"webhook.listen", func(c *Config, v string) error { return listen(&c.WebhookListen, v) }},
	{"ops.listen", func(c *Config, v string) error { return listen(&c.OpsListen, v) }},
	{"admins", func(c *Config, v string) error {
		c.Admins = strings.Fields(listMarks.ReplaceAllString(aroundColon.ReplaceAllString(strings.ToLower(v), ":"), " "))
		if i := slices.IndexFunc(c.Admins, func(id string) bool { return !admin.MatchString(id) }); i >= 0 {
			return fmt.Errorf("entry %d must be a platform and a numeric id, such as telegram:42 or discord:42; "+
				"the bot's /id shows yours", i+1)
		}
		return nil
	}},
	{"pictures", func(c *Config, v string) error { return flag(&c.Pictures, v) }},
	{"locales.dir", func(c *Config, v string) error { return path(&c.LocalesDir, v) }},
	{"timezone", zone},
	{"donate_url", func(c *Config, v string) error { return link(&c.DonateURL, v, "donate") }},
	{"privacy_url", func(c *Config, v string) error { return link(&c.PrivacyURL, v, "privacy") }},
	{"limits.taps_per_second", func(c *Config, v string) (err error) {
		c.TapsPerSecond, err = strconv.Atoi(v)
		if err != nil || c.TapsPerSecond < 0 || c.TapsPerSecond > maxTapsPerSecond {
			return fmt.Errorf("it must be a whole number from 0 (no limit) to %d", maxTapsPerSecond)
		}
		return nil
	}},
	{"debug.clock_offset", func(c *Config, v string) (err error) {
		c.ClockOffset, err = duration(v)
		if err != nil || c.ClockOffset.Abs() > maxOffset {
			return errors.New("it must be a duration such as 48h or 90m (days are written as hours), of at most 20 years")
		}
		return nil
	}},
}

// apply sets a value. An empty one leaves the setting as it is.
func (s setting) apply(c *Config, value string) error {
	value = bare(value)
	if value == "" {
		return nil
	}
	return s.set(c, value)
}

func (s setting) variable() string { return prefix + strings.ToUpper(normal(s.key)) }

func normal(key string) string {
	return separators.Replace(strings.ToLower(strings.TrimSpace(key)))
}

func find(key string) (setting, bool) {
	if i := slices.IndexFunc(settings, func(s setting) bool { return normal(s.key) == normal(key) }); i >= 0 {
		return settings[i], true
	}
	return nearest(key), false
}

// nearest returns the setting that a key most likely means, also where its section is missing.
func nearest(key string) setting {
	key = normal(key[:min(len(key), 100)])
	distance := func(s setting) int {
		_, last, _ := strings.Cut(s.key, ".")
		return min(levenshtein.ComputeDistance(key, normal(s.key)), 1+2*levenshtein.ComputeDistance(key, last))
	}
	return slices.MinFunc(settings, func(a, b setting) int { return distance(a) - distance(b) })
}
