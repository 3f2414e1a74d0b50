package rig

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A feed holds the updates that no poll has confirmed.
type feed struct {
	mu      sync.Mutex
	next    int64
	waiting []string // the last has the id next-1
	arrived chan struct{}
}

func (f *feed) add(fields string) {
	f.mu.Lock()
	f.waiting = append(f.waiting, fmt.Sprintf(`{"update_id":%d,%s}`, f.next, fields))
	f.next++
	f.mu.Unlock()
	select {
	case f.arrived <- struct{}{}:
	default:
	}
}

// from confirms what lies before an offset, and waits for what follows.
func (f *feed) from(ctx context.Context, offset int64) []string {
	for {
		f.mu.Lock()
		f.waiting = f.waiting[min(max(offset-f.next+int64(len(f.waiting)), 0), int64(len(f.waiting))):]
		batch := slices.Clone(f.waiting[:min(len(f.waiting), 100)])
		f.mu.Unlock()
		if len(batch) > 0 {
			return batch
		}
		select {
		case <-f.arrived:
		case <-time.After(100 * time.Millisecond): // a killed process's poll may have taken the signal
		case <-ctx.Done():
			return nil
		}
	}
}

func telegramMessage(chat string, s Screen) string {
	id, kind, photo := `"message_id":`, "private", ""
	if s.hidden {
		id = `"message_id":0,"ephemeral_message_id":`
	}
	if strings.HasPrefix(chat, "-") {
		kind = "supergroup"
	}
	if s.media {
		photo = `,"photo":[{"file_id":"file"}]`
	}
	return `{` + id + s.message + `,"date":1,"chat":{"id":` + chat + `,"type":"` + kind + `"}` + photo + `}`
}

func (r *Rig) sendUpdate(ctx context.Context, u *User, command string, key Key) {
	from, chat := `"from":{"id":`+u.ID+`,"first_name":"Player `+u.ID+`","language_code":"en"}`, cmp.Or(u.Group, u.ID)
	var fields string
	if command == "" {
		fields = fmt.Sprintf(`"callback_query":{"id":%q,%s,"data":%q,"message":%s}`,
			u.ID, from, key.Data, telegramMessage(chat, u.Screen()))
	} else {
		line := telegramMessage(chat, Screen{message: "1", hidden: u.Group != ""})
		fields = fmt.Sprintf(`"message":{%s,"text":%q,%s`, from, command, line[1:])
	}
	if r.Posted[Telegram] {
		header := http.Header{"X-Telegram-Bot-Api-Secret-Token": {WebhookSecret}}
		r.post(ctx, Telegram, fmt.Appendf(nil, `{"update_id":%d,%s}`, r.ids.Add(1), fields), header)
	} else {
		r.poll.add(fields)
	}
}

// formOf reads a request's fields, and skips its files.
func formOf(request *http.Request) map[string]string {
	form := map[string]string{}
	if !strings.HasPrefix(request.Header.Get("Content-Type"), "multipart") {
		var fields map[string]json.RawMessage
		_ = json.NewDecoder(request.Body).Decode(&fields) // a killed bot's request is cut short
		for name, raw := range fields {
			text := string(raw)
			if raw[0] == '"' {
				_ = json.Unmarshal(raw, &text) // it has been read once
			}
			form[name] = text
		}
		return form
	}
	parts, err := request.MultipartReader()
	if err != nil {
		return form
	}
	for part, err := parts.NextRawPart(); err == nil; part, err = parts.NextRawPart() {
		if part.FileName() == "" {
			value, _ := io.ReadAll(part) // a killed bot's request is cut short
			form[part.FormName()] = string(value)
		}
	}
	return form
}

func (r *Rig) answerPress(form map[string]string) {
	r.userOf(form["callback_query_id"]).show(Screen{Text: form["text"]}, form["show_alert"] == "true")
}

func (r *Rig) serveTelegram(w http.ResponseWriter, request *http.Request) {
	form, result := formOf(request), "true"
	if method := path.Base(request.URL.Path); method != "getUpdates" {
		time.Sleep(time.Duration(r.Delay.Load()))
	}
	switch method := path.Base(request.URL.Path); method {
	case "getMe":
		result = `{"id":1,"username":"RigBot"}`
	case "getUpdates":
		offset, _ := strconv.ParseInt(form["offset"], 10, 64) // none is 0
		result = "[" + strings.Join(r.poll.from(request.Context(), offset), ",") + "]"
	case "getWebhookInfo":
		result = `{"url":"` + r.telegram.URL + `/hook"}`
	case "answerCallbackQuery":
		r.answerPress(form)
	case "getChatMember":
		time.Sleep(time.Duration(r.SlowLookups.Load()))
		result = `{"status":"administrator"}`
	case "getMyDescription", "getMyShortDescription":
		result = "{}"
	case "setMyCommands", "setWebhook", "setMyDescription", "setMyShortDescription", "deleteMessage", "deleteEphemeralMessage":
	default:
		var media struct{ Caption string }
		var markup struct {
			Rows [][]struct {
				Label string `json:"text"`
				Data  string `json:"callback_data"`
			} `json:"inline_keyboard"`
		}
		// Either may be absent.
		_, _ = json.Unmarshal([]byte(form["media"]), &media), json.Unmarshal([]byte(form["reply_markup"]), &markup)
		text := cmp.Or(form["text"], form["caption"], media.Caption)
		s := Screen{Text: text, media: form["text"] == "", message: form["message_id"] + form["ephemeral_message_id"]}
		receiver := form["receiver_user_id"]
		if hiding := form["ephemeral_message_parameters"]; hiding != "" {
			var wanted struct {
				User json.Number `json:"receiver_user_id"`
			}
			_ = json.Unmarshal([]byte(hiding), &wanted) // the library wrote it
			receiver = wanted.User.String()
		}
		s.hidden = receiver != ""
		if s.message == "" {
			s.message = strconv.FormatInt(r.ids.Add(1), 10)
		}
		for _, keys := range markup.Rows {
			row := make([]Key, len(keys))
			for i, key := range keys {
				row[i] = Key(key)
			}
			s.Rows = append(s.Rows, row)
		}
		r.userOf(cmp.Or(receiver, form["chat_id"])).show(s, false)
		if !strings.HasPrefix(method, "editEphemeral") {
			result = telegramMessage(form["chat_id"], s)
		}
	}
	fmt.Fprintf(w, `{"ok":true,"result":%s}`, result)
}
