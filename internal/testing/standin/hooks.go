package standin

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strconv"
	"time"
)

// WebhookURL is where Telegram is told to post.
const WebhookURL = "https://bot.invalid/telegram"

var signingKey = ed25519.NewKeyFromSeed(bytes.Repeat([]byte{7}, ed25519.SeedSize))

func post(to http.Handler, body []byte, header map[string]string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(body)), httptest.NewRecorder()
	for name, value := range header {
		request.Header.Set(name, value)
	}
	to.ServeHTTP(answer, request)
	return answer
}

// JSON encodes a piece of a platform's JSON.
func JSON(o Object) []byte {
	body, _ := json.Marshal(o) // it holds plain values
	return body
}

// Secret returns the secret token that the bot has set with its webhook.
func (s *TelegramServer) Secret() (secret string) {
	s.locked(func() { secret = s.hookSecret })
	return secret
}

// Post hands a body to the bot's webhook, and returns the status. It makes the call that the response names, if any.
func (s *TelegramServer) Post(body []byte, secret string) int {
	var hook http.Handler
	s.locked(func() { hook = s.hook })
	answer := post(hook, body, map[string]string{"X-Telegram-Bot-Api-Secret-Token": secret})
	if answer.Code == http.StatusOK && answer.Header().Get("Content-Type") == "application/json" {
		call := &http.Request{Form: fieldsOf(answer.Body)}
		_, _ = s.result(TelegramToken, call.FormValue("method"), call) // the bot does not learn how it went
	}
	return answer.Code
}

// deliver posts an update until it is taken, as Telegram does for a while.
func (s *TelegramServer) deliver(update Object) {
	for tries := 0; s.Post(JSON(update), s.Secret()) != http.StatusOK && tries < 5; tries++ {
		time.Sleep(10 * time.Second)
	}
}

// Post hands a body to the bot's interactions endpoint, with the signature of some bytes at some time.
func (s *DiscordServer) Post(body, signed []byte, at time.Time) (status int, answer string) {
	var hook http.Handler
	s.locked(func() { hook = s.hook })
	stamp := strconv.FormatInt(at.Unix(), 10)
	signature := hex.EncodeToString(ed25519.Sign(signingKey, append([]byte(stamp), signed...)))
	response := post(hook, body, map[string]string{"X-Signature-Timestamp": stamp, "X-Signature-Ed25519": signature})
	return response.Code, response.Body.String()
}

// Interaction returns an action's interaction, for a test to Post.
func (s *DiscordServer) Interaction(a Action) (event Object) {
	s.locked(func() { event = s.open(a) })
	return event
}
