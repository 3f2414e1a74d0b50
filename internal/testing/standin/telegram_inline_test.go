package standin

import (
	"context"
	"net/http"
	"testing"
	"time"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
	"github.com/stretchr/testify/require"
)

func TestAnInlineResultIsPostedInTheAskersChatUnlessItBreaksARule(t *testing.T) {
	network, chats := NewNetwork(), NewChats()
	server := NewTelegram(t, network, chats)
	client := &http.Client{Transport: &http.Transport{DialContext: network.Dial}}
	ctx, stop := context.WithCancel(t.Context())
	var query *models.InlineQuery
	library, err := api.New(TelegramToken, api.WithSkipGetMe(),
		api.WithServerURL("http://"+telegramHost), api.WithHTTPClient(time.Minute, client),
		api.WithAllowedUpdates(api.AllowedUpdates{"message", "callback_query", "my_chat_member", "inline_query"}),
		api.WithNotAsyncHandlers(),
		api.WithDefaultHandler(func(_ context.Context, _ *api.Bot, update *models.Update) {
			query = update.InlineQuery
			stop()
		}))
	require.NoError(t, err)

	typed := Action{Person: Person{Platform: Telegram, User: "7"}, Group: &Group{ID: "-5"}, Text: "score"}
	server.Inline(typed)
	library.Start(ctx)
	require.Equal(t, "score", query.Query)

	answer := func(result models.InlineQueryResult) error {
		results := []models.InlineQueryResult{result}
		_, err := library.AnswerInlineQuery(t.Context(), &api.AnswerInlineQueryParams{InlineQueryID: query.ID, Results: results})
		return err
	}
	text := &models.InputTextMessageContent{MessageText: "Beat <b>120</b>"}
	require.ErrorContains(t, answer(&models.InlineQueryResultArticle{InputMessageContent: text}), "RESULT_ID_INVALID")
	require.ErrorContains(t, answer(&models.InlineQueryResultCachedPhoto{ID: "1", PhotoFileID: "unknown"}), "wrong file")
	require.Empty(t, chats.All(typed.Room()))
	require.NoError(t, answer(&models.InlineQueryResultArticle{ID: "1", InputMessageContent: text}))
	require.Equal(t, "Beat 120", chats.All(typed.Room())[0].Text)
}
