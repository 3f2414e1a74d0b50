package app

import (
	"flag"
	"fmt"
	"log/slog"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/story"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/internal/config"
	"gatehouse/locales"
	"gatehouse/store"
)

const referencePage = "../../docs/reference.md"

var writeReference = flag.Bool("reference", false, "write the generated tables of docs/reference.md anew")

// A table is the rows of a Markdown table, without its head.
type table []string

func (t *table) add(cells ...string) { *t = append(*t, "| "+strings.Join(cells, " | ")+" |\n") }

func code(text string) string { return "`" + text + "`" }

func subcommandTable() (rows table) {
	for _, command := range commands(hosted).Commands() {
		does := command.Short + "."
		command.Flags().VisitAll(func(f *pflag.Flag) {
			if _, usage := pflag.UnquoteUsage(f); !strings.Contains(command.Use, f.Name) {
				does += fmt.Sprintf(" With `--%s`, %s.", f.Name, usage)
			}
		})
		rows.add(code(command.Use), does)
	}
	return rows
}

// serverSettingTable reads the example, which the tests of package config hold to the program's keys and defaults.
func serverSettingTable() (rows table) {
	var section string
	var about []string
	for line := range strings.Lines(string(must(os.ReadFile("../../config.example.yaml")))) {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line), "# ")
		key, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		switch {
		case isComment:
			about = append(about, comment)
			continue
		case value == "":
			section = key + "."
		case line[0] == ' ':
			key = section + key
			fallthrough
		default:
			rows.add(code(key), code(strings.TrimSpace(value)), strings.Join(about, " "))
		}
		about = nil
	}
	return rows
}

func generatedTables() map[string]table {
	hosted := hosted.with(config.Config{})
	english := words.Speaker{Catalog: must(locales.Load()), Lang: locales.English, Log: slog.Default()}
	var chat, settings, boosts table
	for _, m := range menus.With(hosted...) {
		for _, entry := range m.Entries {
			chat.add(code("/"+entry.Command), english.String(entry.About))
		}
	}
	for _, s := range append(menu.Settings(hosted), story.Setting) {
		usual, bounds := strconv.Itoa(s.Default), fmt.Sprintf("%d to %d", s.Min, s.Max)
		if s.Max == 1 {
			usual, bounds = []string{"off", "on"}[s.Default], "on or off"
		}
		under := func(p games.Preset) string {
			if value, set := s.Under(p); set {
				return strconv.Itoa(value)
			}
			return "–"
		}
		settings.add(code(s.Name), usual, bounds, under(games.Relaxed), under(games.Sprint), english.String(s.About))
	}
	for _, b := range menu.Boosts(hosted) {
		boosts.add(code(b.Name), english.String(b.Label))
	}
	return map[string]table{
		"Subcommand": subcommandTable(), "Key": serverSettingTable(), "Chat command": chat, "Setting": settings, "Boost": boosts,
	}
}

func TestTheReferencesTablesAreThoseOfTheProgram(t *testing.T) {
	page := string(must(os.ReadFile(referencePage)))
	wanted := page
	for heading, rows := range generatedTables() {
		at := regexp.MustCompile(`(?m)^\| ` + heading + ` \|.*\n\|---.*\n((?:\|.*\n)*)`).FindStringSubmatchIndex(wanted)
		require.NotNil(t, at, "no table is headed %s", heading)
		wanted = wanted[:at[2]] + strings.Join(rows, "") + wanted[at[3]:]
	}
	if *writeReference {
		require.NoError(t, os.WriteFile(referencePage, []byte(wanted), 0o600))
		return
	}
	assert.Equal(t, wanted, page, "run go test ./bot/app -run Reference -reference")
}

func TestTheReferenceGivesTheLimitsOfTheContracts(t *testing.T) {
	page, say := string(must(os.ReadFile(referencePage))), message.NewPrinter(language.English).Sprintf
	for _, limit := range []string{
		say("| Typed text | %d characters", games.MaxTyped),
		say("| A screen | %d rows of %d buttons; %d characters under a picture, %d without",
			games.MaxRows, games.MaxColumns, games.MaxCaption, games.MaxText),
		say("| %d bytes, %d MiB, %d entries |", store.MaxKey, store.MaxValue>>20, store.MaxRange),
		say("| Communities of one player | %d |", community.MaxCommunities),
		say("| Members that a chat's tables look at | %d |", community.MaxMembers),
		say("from 1 to %d per cent", games.MaxBoost),
	} {
		assert.Contains(t, page, limit)
	}
}

func TestEachStaffCommandOfTheReferenceIsKnown(t *testing.T) {
	_, section, _ := strings.Cut(string(must(os.ReadFile(referencePage))), "## Staff commands")
	section, _, _ = strings.Cut(section, "\n## ")
	withAllGames(t, func(w *bottest.World) {
		boss := w.Admin(bottest.Direct, "en")
		boss.Say("/admin nonsense")
		unknown := boss.Toast()
		rows := regexp.MustCompile("(?m)^\\| `[^|]+").FindAllString(section, -1)
		require.NotEmpty(w.T, rows)
		for _, typed := range regexp.MustCompile("[ |] ?`([a-z]+)").FindAllStringSubmatch(strings.Join(rows, ""), -1) {
			boss.Say("/admin " + typed[1])
			assert.NotEqual(w.T, unknown, boss.Toast(), typed[1])
		}
	})
}
