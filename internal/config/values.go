package config

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"
)

// quotes are the pairs that can stand around a value: `docker --env-file` keeps straight ones, and editors make curly ones.
var quotes = [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}, {"„", "“"}}

// bare returns a value without the spaces, invisible marks and quotes around it. What is inside stays as it is.
func bare(value string) string {
	value = strings.TrimFunc(value, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	for _, pair := range quotes {
		if rest, opens := strings.CutPrefix(value, pair[0]); opens && strings.HasSuffix(rest, pair[1]) {
			return bare(strings.TrimSuffix(rest, pair[1]))
		}
	}
	return value
}

func token(into *string, value string, form *regexp.Regexp, advice string) error {
	*into = botPrefix.ReplaceAllString(strings.TrimSpace(strings.Trim(value, `"'`)), "$2")
	if !form.MatchString(*into) {
		return errors.New(advice)
	}
	return nil
}

func webAddress(into *string, value string) error {
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" ||
		u.User != nil || u.RawQuery != "" || secret.MatchString(u.Path) {
		return errors.New("it must be a scheme and a host, such as http://127.0.0.1:8081")
	}
	*into = strings.TrimRight(u.String(), "/")
	return nil
}

func isOff(value string) bool {
	return slices.Contains([]string{Off, "false", "no", "none", "disabled", "0"}, strings.ToLower(value))
}

func listen(into *string, value string) error {
	*into = strings.ToLower(value)
	if isOff(value) {
		*into = Off
		return nil
	}
	_, port, _ := net.SplitHostPort(value)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return errors.New("it must be off, or a host and a port such as 127.0.0.1:8080")
	}
	return nil
}

func duration(value string) (time.Duration, error) {
	return time.ParseDuration(strings.ToLower(strings.ReplaceAll(value, " ", "")))
}

// link is strict, since a platform rejects the whole message if one button's address is bad.
func link(into *string, value, page string) error {
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || !strings.Contains(u.Hostname(), ".") || u.User != nil ||
		strings.Contains(value, " ") || len(u.String()) > maxLink {
		return fmt.Errorf("it must be a public http or https address of at most %d characters, such as https://example.org/%s",
			maxLink, page)
	}
	*into = u.String()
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
	value = strings.TrimRight(width.Fold.String(value), ".")
	capital := func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(value), capital)
	for _, name := range []string{value, strings.ToUpper(value), titled} {
		if found, err := time.LoadLocation(name); err == nil {
			c.Zone = found
			return nil
		}
	}
	return errors.New("it must be a zone's name, such as UTC or Europe/Moscow")
}
