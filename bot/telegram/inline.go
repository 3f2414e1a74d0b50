package telegram

import (
	"context"
	"crypto/sha256"
	"strings"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// answerInline offers a user's shared result, beside the poll. A query changes nothing, so a lost one is simply typed again.
func (a *Adapter) answerInline(query *models.InlineQuery) {
	if query.From == nil || !a.answers.Begin() {
		return
	}
	go func() {
		defer a.answers.Done()
		defer a.engine.Guard("an inline query")
		ctx, cancel := context.WithTimeout(a.sending, remote.CallTimeout)
		defer cancel()
		tap := a.tap(0, query.From, bot.Address{})
		tap.Text = query.Query
		answer := &api.AnswerInlineQueryParams{
			InlineQueryID: query.ID, IsPersonal: true, CacheTime: 1, Results: []models.InlineQueryResult{},
			Button: &models.InlineQueryResultsButton{Text: a.engine.Say(tap.From.Language, games.T("bot.play")), StartParameter: "home-"},
		}
		m, err := a.engine.Inline(ctx, tap)
		if m != nil {
			answer.Results = append(answer.Results, a.inlineResult(m))
		}
		if err == nil {
			_, err = a.api.AnswerInlineQuery(ctx, answer)
		}
		if err != nil && ctx.Err() == nil {
			a.warn("cannot answer an inline query", err)
		}
	}()
}

// inlineResult shows the picture if Telegram has it already, since a result cannot upload one.
func (a *Adapter) inlineResult(m *bot.Message) models.InlineQueryResult {
	text, keys := a.html(m.Text, true), a.keyboard(m.Rows)
	title, rest, _ := strings.Cut(words.Plain(m.Text), "\n")
	if m.Picture != nil && !m.Picture.Animated() {
		if file, known := a.files.Get(sha256.Sum256(m.Picture.Data())); known {
			return &models.InlineQueryResultCachedPhoto{
				ID: "1", PhotoFileID: file, Title: title, Caption: text, ParseMode: models.ParseModeHTML, ReplyMarkup: keys,
			}
		}
	}
	content := &models.InputTextMessageContent{MessageText: text, ParseMode: models.ParseModeHTML, LinkPreviewOptions: noPreview()}
	return &models.InlineQueryResultArticle{
		ID: "1", Title: title, Description: rest, InputMessageContent: content, ReplyMarkup: keys,
	}
}
