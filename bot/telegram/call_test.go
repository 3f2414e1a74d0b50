package telegram

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
	"github.com/stretchr/testify/require"
)

// BenchmarkCallsOfATap compares a tap's answer and edit as JSON with the same calls through the library.
func BenchmarkCallsOfATap(b *testing.B) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		result := "true"
		if strings.HasSuffix(r.URL.Path, "editMessageText") {
			result = `{"message_id":1,"date":1,"chat":{"id":1,"type":"private"},"text":"A screen"}`
		}
		_, _ = io.WriteString(w, `{"ok":true,"result":`+result+`}`)
	}))
	defer server.Close()
	a, err := New(Options{Token: "1:test", APIURL: server.URL})
	require.NoError(b, err)
	key := models.InlineKeyboardButton{Text: "Attack", CallbackData: "slash-m-12-attack"}
	row := []models.InlineKeyboardButton{key, key, key}
	answer := &api.AnswerCallbackQueryParams{CallbackQueryID: "1"}
	edit := &api.EditMessageTextParams{
		ChatID: 1, MessageID: 1, Text: strings.Repeat("A line of the screen\n", 12),
		ReplyMarkup: models.InlineKeyboardMarkup{InlineKeyboard: [][]models.InlineKeyboardButton{row, row, row}},
	}
	ctx := context.Background()
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			_, err := a.api.AnswerCallbackQuery(ctx, answer)
			require.NoError(b, err)
			_, err = a.api.EditMessageText(ctx, edit)
			require.NoError(b, err)
		}
	})
	b.Run("json", func(b *testing.B) {
		for b.Loop() {
			_, err := call[bool](ctx, a, "answerCallbackQuery", answer)
			require.NoError(b, err)
			_, err = call[struct{}](ctx, a, "editMessageText", edit)
			require.NoError(b, err)
		}
	})
}
