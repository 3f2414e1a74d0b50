package config_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/internal/config"
)

func TestAWebhookThatTelegramCannotUseIsRefused(t *testing.T) {
	load := func(address string, more ...string) error {
		_, err := config.Load("", append(more, "GATEHOUSE_WEBHOOK_LISTEN=127.0.0.1:8443", "GATEHOUSE_TELEGRAM_WEBHOOK_URL="+address))
		return err
	}
	for address, why := range map[string]string{
		"http://bot.example.org/telegram": "https://", "https://bot.example.org:8080/telegram": "443, 80, 88 or 8443",
		"https://localhost/telegram": "public", "https://192.168.1.5:8443/telegram": "public",
		"https://[2001:db8::1]/telegram":                       "IPv4",
		"https://gatehouse.default.svc.cluster.local/telegram": "public",
	} {
		assert.ErrorContains(t, load(address), why, address)
		assert.NoError(t, load(address, "GATEHOUSE_TELEGRAM_API_URL=http://127.0.0.1:8081"), "self-hosted: %s", address)
	}
	for _, address := range []string{"https://bot.example.org/telegram", "https://203.0.113.7:88/telegram"} {
		assert.NoError(t, load(address))
	}
}
