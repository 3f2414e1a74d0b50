package config

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"gatehouse/store/postgres"
)

// misreadings are what people write where a path goes, and mean as something else.
var misreadings = []struct {
	sign  *regexp.Regexp
	cause string
}{
	{regexp.MustCompile(`^["'“”‘’«»]|["'“”‘’«»]$`), "it has a quote at one end only: take that out"},
	{regexp.MustCompile(`\s#`), "it ends in a comment, which a variable keeps: put that on a line of its own"},
	{regexp.MustCompile(`\$[{(A-Z_]|%[A-Za-z_]{3,}%`), "it names a variable, which is not filled in here: write the path out"},
	{regexp.MustCompile(`^~`), "only ~/ stands for a home folder: write the path out"},
	{regexp.MustCompile(`\pC`), `it holds an invisible character, such as \n in double quotes: use / or single quotes`},
	{regexp.MustCompile(`^[A-Za-z][\w+]+:|^:memory:$|(^|[\s;])(?i:host|dbname|password)=`), "it must be a path, not an address"},
	{regexp.MustCompile(`^=`), "it begins with a second =: take that out"},
}

// path reads a path, in which ~/ is the home folder. One that looks like a mistake is refused, unless there is such a file.
func path(into *string, value string) error {
	if value == "~" || strings.HasPrefix(filepath.ToSlash(value), "~/") {
		home, err := os.UserHomeDir()
		if err != nil {
			return errors.New("it begins with ~, but there is no home folder: write the path out")
		}
		value = filepath.Join(home, value[1:])
	}
	*into = value
	for _, m := range misreadings {
		if _, missing := os.Stat(value); missing != nil && m.sign.MatchString(value) {
			return errors.New(m.cause)
		}
	}
	return nil
}

func storeLocation(c *Config, value string) error {
	switch {
	case postgres.IsURL(value):
		c.StoreLocation = value
		return postgres.CheckURL(value)
	case strings.Contains(value, "://") || isOff(value) || strings.EqualFold(value, "postgres") ||
		os.IsPathSeparator(value[len(value)-1]):
		return errors.New("it must be the path of a file, such as gatehouse.db, or a postgres:// URL")
	}
	return path(&c.StoreLocation, value)
}

func backupDir(c *Config, value string) error {
	var on bool
	switch {
	case isOff(value):
		c.Backups.Dir = Off
	case flag(&on, value) == nil:
		c.Backups.Dir = ""
	default:
		return path(&c.Backups.Dir, value)
	}
	return nil
}
