package standin

import (
	"encoding/json"
	"net/http"
)

const (
	maxInlineResults = 50
	maxResultID      = 64
)

type inlineResult struct {
	ID, Caption string
	File        string          `json:"photo_file_id"`
	Keyboard    json.RawMessage `json:"reply_markup"`
	Content     struct {
		Text string `json:"message_text"`
	} `json:"input_message_content"`
}

// Inline has a person type an inline query in their chat, and post the first result if there is one.
func (s *TelegramServer) Inline(a Action) {
	from := Object{"id": atoi(a.User), "first_name": a.Name, "language_code": a.Lang}
	s.Push(Object{"inline_query": Object{"id": a.Room().ID, "query": a.Text, "from": from}})
}

func (s *TelegramServer) postInline(r *http.Request) *rejection {
	var results []inlineResult
	if err := json.Unmarshal([]byte(r.FormValue("results")), &results); err != nil || len(results) > maxInlineResults {
		return badRequest("RESULTS_INVALID")
	}
	messages := make([]Message, len(results))
	for i, result := range results {
		if result.ID == "" || len(result.ID) > maxResultID {
			return badRequest("RESULT_ID_INVALID")
		}
		messages[i] = Message{Markup: result.Caption + result.Content.Text, Picture: s.file(r, result.File)}
		if result.File != "" && messages[i].Picture == nil {
			return badRequest("wrong file identifier")
		}
		if _, err := messages[i].readTelegram(string(result.Keyboard)); err != nil {
			return badRequest(err.Error())
		}
	}
	if len(messages) > 0 {
		s.chats.Put(Room{Telegram, r.FormValue("inline_query_id")}, messages[0])
	}
	return nil
}
