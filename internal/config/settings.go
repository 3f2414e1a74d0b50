package config

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // the binary needs no other file

	"github.com/agnivade/levenshtein"

	"gatehouse/bot/web"
)

const (
	maxTapsPerSecond = 10_000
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
	{"telegram.api_url", func(c *Config, v string) error { return address(&c.TelegramAPI, v) }},
	{"telegram.pacing", func(c *Config, v string) error { return flag(&c.TelegramPacing, v) }},
	{"discord.token", func(c *Config, v string) error {
		return token(&c.DiscordToken, v, discordToken, "it must be three parts with dots between, from the application's Bot page (not the client secret)")
	}},
	{"discord.api_url", func(c *Config, v string) error { return address(&c.DiscordAPI, v) }},
	{"store.location", func(c *Config, v string) error {
		if strings.Contains(v, "://") {
			return errors.New("it must be the path of a file, such as gatehouse.db")
		}
		c.StoreLocation = v
		return nil
	}},
	{"web.listen", func(c *Config, v string) error {
		if c.WebListen = strings.ToLower(v); slices.Contains([]string{Off, "false", "no"}, c.WebListen) {
			c.WebListen = Off
			return nil
		}
		return web.CheckAddress(v)
	}},
	{"admins", func(c *Config, v string) error {
		c.Admins = strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(aroundColon.ReplaceAllString(strings.ToLower(v), ":")))
		if i := slices.IndexFunc(c.Admins, func(id string) bool { return !admin.MatchString(id) }); i >= 0 {
			return fmt.Errorf("entry %d must be a platform and a numeric id, such as telegram:42 or discord:42; the bot's /id shows yours", i+1)
		}
		return nil
	}},
	{"pictures", func(c *Config, v string) error { return flag(&c.Pictures, v) }},
	{"timezone", zone},
	{"donate_url", donateURL},
	{"limits.taps_per_second", func(c *Config, v string) (err error) {
		if c.TapsPerSecond, err = strconv.Atoi(v); err != nil || c.TapsPerSecond < 0 || c.TapsPerSecond > maxTapsPerSecond {
			return fmt.Errorf("it must be a whole number from 0 (no limit) to %d", maxTapsPerSecond)
		}
		return nil
	}},
	{"debug.clock_offset", func(c *Config, v string) (err error) {
		if c.ClockOffset, err = time.ParseDuration(strings.ToLower(strings.ReplaceAll(v, " ", ""))); err != nil || c.ClockOffset.Abs() > maxOffset {
			return errors.New("it must be a duration such as 48h or 90m (days are written as hours), of at most 20 years")
		}
		return nil
	}},
}

// apply sets a value. An empty one leaves the setting as it is.
func (s setting) apply(c *Config, value string) error {
	if value = strings.TrimSpace(value); value == "" {
		return nil
	}
	return s.set(c, value)
}

func (s setting) variable() string { return prefix + strings.ToUpper(normal(s.key)) }

func normal(key string) string {
	return strings.NewReplacer(".", "_", "-", "_").Replace(strings.ToLower(strings.TrimSpace(key)))
}

func find(key string) (setting, bool) {
	s := nearest(key)
	return s, normal(s.key) == normal(key)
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

func token(into *string, value string, form *regexp.Regexp, advice string) error {
	if *into = botPrefix.ReplaceAllString(strings.TrimSpace(strings.Trim(value, `"'`)), "$2"); !form.MatchString(*into) {
		return errors.New(advice)
	}
	return nil
}

func address(into *string, value string) error {
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || secret.MatchString(u.Path) {
		return errors.New("it must be a scheme and a host, such as http://127.0.0.1:8081")
	}
	*into = strings.TrimRight(u.String(), "/")
	return nil
}

// donateURL is strict, since a platform rejects the whole message if one button's address is bad.
func donateURL(c *Config, value string) error {
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || !strings.Contains(u.Hostname(), ".") || u.User != nil ||
		strings.Contains(value, " ") || len(u.String()) > maxLink {
		return fmt.Errorf("it must be a public http or https address of at most %d characters, such as https://example.org/donate", maxLink)
	}
	c.DonateURL = u.String()
	return nil
}

func flag(into *bool, value string) error {
	switch strings.ToLower(value) {
	case "true", "yes", "on", "1":
		*into = true
	case "false", "no", "off", "0":
		*into = false
	default:
		return errors.New("it must be true or false")
	}
	return nil
}

var zoneWord = regexp.MustCompile(`[a-z]+`)

func zone(c *Config, value string) error {
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(value), func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
	for _, name := range []string{value, strings.ToUpper(value), titled} {
		if found, err := time.LoadLocation(name); err == nil {
			c.Zone = found
			return nil
		}
	}
	return errors.New("it must be a zone's name, such as UTC or Europe/Moscow")
}
