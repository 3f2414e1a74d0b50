package app

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/internal/testing/rig"
	"gatehouse/internal/testing/standin"
)

func TestThePolicyStatesThisServersOwnTerms(t *testing.T) {
	t.Parallel()
	for env, wanted := range map[string][]string{
		"":                            {"up to 35 more days", "не дольше 35 дней", "no time limit"},
		"GATEHOUSE_BACKUP_WEEKS=0":    {"up to 7 more days"},
		"GATEHOUSE_BACKUP_DIR=off":    {"no automatic backups"},
		"GATEHOUSE_RETENTION_WEEKS=8": {"after 8 weeks", "Через 8 недель"},
	} {
		printed, err := newHost(t, strings.Fields(env)...).command("privacy").Output()
		require.NoError(t, err)
		for _, want := range wanted {
			assert.Contains(t, string(printed), want, env)
		}
	}
}

func TestTheServedPolicyHasTheSameTerms(t *testing.T) {
	t.Parallel()
	c := newExamined(t, "GATEHOUSE_BACKUP_WEEKS=6", "GATEHOUSE_PRIVACY_URL=https://example.invalid/privacy")
	process, err := rig.Start(c.dir, c.env, c.program())
	require.NoError(t, err)
	t.Cleanup(process.Kill)
	ann := standin.Person{Platform: standin.Telegram, User: "7", Lang: "en"}
	c.telegram.Act(standin.Action{Person: ann, Text: "/privacy"})
	require.Eventually(t, func() bool { return len(c.chats.All(ann.Private())) > 0 }, time.Minute, time.Millisecond)
	screen := c.chats.All(ann.Private())[0]
	assert.Contains(t, screen.Text, "up to 42 more days")
	site, _ := screen.Find("published policy")
	assert.Equal(t, "https://example.invalid/privacy", site.URL)
}

func TestTheDoctorChecksThePolicysAddress(t *testing.T) {
	t.Parallel()
	pages := http.NewServeMux()
	pages.HandleFunc("/privacy", func(http.ResponseWriter, *http.Request) {})
	site := httptest.NewServer(pages)
	t.Cleanup(site.Close)

	report, _ := newExamined(t).doctor()
	for _, want := range []string{"and set privacy_url", "names no privacy policy", "encrypted disks"} {
		assert.Contains(t, report, want)
	}
	report, exit := newExamined(t, "GATEHOUSE_PRIVACY_URL="+site.URL+"/privacy").doctor()
	assert.Zero(t, exit, report)
	assert.Contains(t, report, "address opens")

	c := newExamined(t, "GATEHOUSE_PRIVACY_URL="+site.URL+"/gone")
	other := standin.Fault{Status: http.StatusOK, Body: `{"privacy_policy_url":"https://other.example"}`}
	c.discord.Spoil(answering("oauth2", other))
	c.telegram.SelfHost("10.0")
	report, _ = c.doctor()
	for _, want := range []string{
		"FAULT The privacy policy cannot be opened: its server answers 404", "which is not privacy_url", "older than 10.3",
	} {
		assert.Contains(t, report, want)
	}
}
