package app

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
	"gatehouse/internal/testing/rig"
	"gatehouse/internal/testing/standin"
)

// An examined is a host whose platforms are the strict stand-ins, on loopback.
type examined struct {
	*host
	telegram *standin.TelegramServer
	discord  *standin.DiscordServer
	chats    *standin.Chats
}

func newExamined(t *testing.T, env ...string) examined {
	t.Helper()
	network, chats := standin.NewNetwork(), standin.NewChats()
	c := examined{telegram: standin.NewTelegram(t, network, chats), discord: standin.NewDiscord(t, network, chats), chats: chats}
	telegram, discord := httptest.NewServer(c.telegram), httptest.NewServer(c.discord)
	t.Cleanup(telegram.Close)
	t.Cleanup(discord.Close)
	c.host = newHost(t, append([]string{
		"GATEHOUSE_TELEGRAM_TOKEN=" + standin.TelegramToken,
		"GATEHOUSE_TELEGRAM_API_URL=" + telegram.URL, "GATEHOUSE_TELEGRAM_PACING=false",
		"GATEHOUSE_DISCORD_TOKEN=" + standin.DiscordToken,
		"GATEHOUSE_DISCORD_API_URL=" + discord.URL, "GATEHOUSE_ADMINS=telegram:1,discord:1",
	}, env...)...)
	return c
}

func (c examined) doctor(args ...string) (report string, exit int) {
	c.Helper()
	cmd := c.command(append([]string{"doctor"}, args...)...)
	output, _ := cmd.CombinedOutput() // the exit code tells
	assert.NotContains(c, string(output), standin.Secret)
	return string(output), cmd.ProcessState.ExitCode()
}

func answering(method string, fault standin.Fault) func(standin.Call) *standin.Fault {
	return func(call standin.Call) *standin.Fault {
		if strings.Contains(call.Method, method) {
			return &fault
		}
		return nil
	}
}

var conflict = standin.Fault{
	Status: http.StatusConflict, Body: `{"ok":false,"error_code":409,"description":"Conflict: ` +
		`terminated by other getUpdates request"}`,
}

func TestTheDoctorNamesEachFaultAndItsRemedy(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, []byte("neither a store nor a folder"), 0o600))
	ok := func(body string) standin.Fault { return standin.Fault{Status: http.StatusOK, Body: body} }
	late := ok(`{"ok":true,"result":{"username":"b","can_join_groups":true}}`)
	late.Header = map[string]string{"Date": time.Now().Add(-time.Hour).UTC().Format(http.TimeFormat)}
	for want, c := range map[string]struct {
		env, telegram, discord string
		fault                  standin.Fault
	}{
		"copy it again from @BotFather": {env: "GATEHOUSE_TELEGRAM_TOKEN=1:wrong-" + standin.Secret},
		"reset it on the application's": {env: "GATEHOUSE_DISCORD_TOKEN=wrong." + standin.Secret + ".token"},
		"change backup.dir":             {env: "GATEHOUSE_BACKUP_DIR=" + filepath.Join(file, "backups")},
		file:                            {env: "GATEHOUSE_STORE_LOCATION=" + file},
		"debug.clock_offset shifts":     {env: "GATEHOUSE_DEBUG_CLOCK_OFFSET=48h"},
		"Check telegram.api_url": {
			telegram: "getMe", fault: standin.Fault{Status: http.StatusBadGateway, Body: "no route to %s"},
		},
		"Another program polls": {telegram: "getUpdates", fault: conflict},
		"webhook is set, at other.example": {
			telegram: "getWebhookInfo", fault: ok(`{"ok":true,"result":{"url":"https://other.example/` + standin.TelegramToken + `"}}`),
		},
		"/setjoingroups":         {telegram: "getMe", fault: ok(`{"ok":true,"result":{"username":"b"}}`)},
		"time synchronisation":   {telegram: "getMe", fault: late},
		"Clear it under General": {discord: "oauth2", fault: ok(`{"interactions_endpoint_url":"https://other.example"}`)},
		"under Default Install Settings": {
			discord: "oauth2", fault: ok(
				`{"integration_types_config":{"0":{"oauth2_install_params":{"scopes":["applications.commands"],"permissions":"0"}}}}`),
		},
		"sessions are used up": {discord: "gateway", fault: ok(`{"session_start_limit":{"total":1000,"remaining":2}}`)},
	} {
		examined := newExamined(t, strings.Fields(c.env)...)
		if c.telegram != "" {
			examined.telegram.Spoil(answering(c.telegram, c.fault))
		}
		if c.discord != "" {
			examined.discord.Spoil(answering(c.discord, c.fault))
		}
		report, exit := examined.doctor()
		assert.Contains(t, report, want)
		assert.Equal(t, 1, exit, report)
	}
}

func TestTheDoctorSendsOnlyWhenAskedAndReportsEachRefusal(t *testing.T) {
	t.Parallel()
	c := newExamined(t)
	admin := func(platform games.Platform) []standin.Message {
		return c.chats.All(standin.Room{Platform: platform, ID: "1"})
	}
	report, exit := c.doctor()
	assert.Zero(t, exit, report)
	assert.Contains(t, report, "client_id=77&scope=bot+applications.commands&permissions=274877959168")
	assert.Contains(t, report, "Inline mode is on")
	assert.Empty(t, admin(standin.Telegram))

	report, exit = c.doctor("--send")
	assert.Zero(t, exit, report)
	assert.Len(t, admin(standin.Discord), 10)
	assert.Len(t, admin(standin.Telegram), 12)

	noFilms := standin.Fault{Status: http.StatusBadRequest, Body: `{"ok":false,"error_code":400,"description":"no films at %s"}`}
	c.telegram.Spoil(answering("sendAnimation", noFilms))
	report, exit = c.doctor("--send")
	assert.Equal(t, 1, exit)
	assert.Contains(t, report, "FAULT Refused: an animation: bad request, no films")
	assert.Equal(t, 1, strings.Count(report, "FAULT"), report)
}

func TestTheDoctorLeavesARunningBotAloneAndLearnsOfAnotherPollerFromIt(t *testing.T) {
	t.Parallel()
	c := newExamined(t)
	c.telegram.Spoil(answering("getUpdates", conflict))
	process, err := rig.Start(c.dir, c.env, c.program())
	require.NoError(t, err)
	t.Cleanup(process.Kill)
	require.Eventually(t, func() bool {
		return strings.Contains(process.Log(), "another program is polling") && c.discord.Connected()
	}, time.Minute, time.Millisecond)
	c.telegram.Spoil(answering("getUpdates", standin.Fault{Stall: time.Hour})) // a poll of the doctor's would hang
	report, exit := c.doctor()
	assert.Contains(t, report, "Another program polls")
	assert.Equal(t, 1, exit)
	identifies, _ := c.discord.Sessions()
	assert.Equal(t, 1, identifies)
}
