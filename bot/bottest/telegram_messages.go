package bottest

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
)

var mention = regexp.MustCompile(`tg://user\?id=(\d+)`)

func fileID(data []byte) string { return fmt.Sprintf("%x", sha256.Sum224(data)) }

// fieldsOf reads a JSON body as the form that it stands for.
func fieldsOf(body io.Reader) url.Values {
	var fields map[string]json.RawMessage
	_ = json.NewDecoder(body).Decode(&fields) // the call then lacks its fields
	_, _ = io.Copy(io.Discard, body)
	form := url.Values{}
	for name, raw := range fields {
		text := string(raw)
		_ = json.Unmarshal(raw, &text) // anything but a string stays JSON
		form.Set(name, text)
	}
	return form
}

// write carries out a method that sends or edits a message. What only a faulty bot would send fails the test.
func (s *TelegramServer) write(method string, r *http.Request) (result Object, problem string) {
	in := room{Telegram, r.FormValue("chat_id")}
	s.pace(in.id)
	m, old := Message{Thread: r.FormValue("message_thread_id")}, Message{}
	if strings.HasPrefix(method, "edit") {
		var found bool
		old, found = s.chats.find(in, r.FormValue("message_id"))
		if !found {
			return nil, "Bad Request: message to edit not found"
		}
		m = old
	}
	var media struct{ Media, Caption string }
	switch method {
	case "sendMessage", "editMessageText":
		m.Markup = r.FormValue("text")
		if m.Picture != nil {
			return nil, "Bad Request: there is no text in the message to edit"
		}
	case "sendPhoto", "sendAnimation", "editMessageMedia":
		field := strings.ToLower(strings.TrimPrefix(method, "send"))
		media.Media, media.Caption = cmp.Or(r.FormValue(field), "attach://"+field), r.FormValue("caption")
		if method == "editMessageMedia" {
			_ = json.Unmarshal([]byte(r.FormValue("media")), &media) // its picture is then missing
		}
		m.Markup, m.Picture = media.Caption, s.file(r, media.Media)
		if m.Picture == nil {
			return nil, "Bad Request: wrong file identifier/HTTP URL specified"
		}
	case "sendDocument":
		m.File = &games.File{Name: r.MultipartForm.File["document"][0].Filename, Data: s.file(r, "attach://document")}
	case "editMessageReplyMarkup":
	default:
		s.t.Errorf("the stand-in has no method %s", method)
	}
	asks, err := m.readTelegram(r.FormValue("reply_markup"))
	if err != nil {
		s.t.Errorf("%s breaks Telegram's rules: %v\n%s", method, err, m.Markup)
		return nil, "Bad Request: " + err.Error()
	}
	if m.Markup == old.Markup && bytes.Equal(m.Picture, old.Picture) && reflect.DeepEqual(m.Rows, old.Rows) && old.ID != "" {
		return nil, "Bad Request: message is not modified"
	}
	m = s.chats.put(in, m)
	if named := mention.FindStringSubmatch(m.Markup); named != nil {
		s.chats.note(s.chats.asked, room{Telegram, named[1]}, m.Text)
	} else if asks {
		s.chats.note(s.chats.asked, in, m.Text)
	}
	return telegramMessage(in.id, m), ""
}

func (s *TelegramServer) file(r *http.Request, source string) (data []byte) {
	s.locked(func() {
		field, uploaded := strings.CutPrefix(source, "attach://")
		if !uploaded {
			data = s.files[source]
		} else if upload, _, err := r.FormFile(field); err == nil {
			data, _ = io.ReadAll(upload)
			s.files[fileID(data)] = data
			s.uploads++
		}
	})
	return data
}

// Uploads returns how many files the bot has uploaded.
func (s *TelegramServer) Uploads() (n int) {
	s.locked(func() { n = s.uploads })
	return n
}

// readTelegram parses the message's markup and keyboard, and checks the limits.
func (m *Message) readTelegram(keyboard string) (asks bool, err error) {
	m.Text, m.Rows = "", nil
	for tags := xml.NewDecoder(strings.NewReader("<b>" + m.Markup + "</b>")); ; {
		token, err := tags.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return false, err
		}
		if tag, opens := token.(xml.StartElement); opens && !slices.Contains([]string{"b", "code", "a"}, tag.Name.Local) {
			return false, fmt.Errorf("the tag %s", tag.Name.Local)
		} else if text, isText := token.(xml.CharData); isText {
			m.Text += strings.ReplaceAll(string(text), "\u2060", "")
		}
	}
	var markup struct {
		Asks bool `json:"force_reply"`
		Keys [][]struct {
			Text, URL string
			Data      string `json:"callback_data"`
		} `json:"inline_keyboard"`
	}
	if keyboard != "" && (json.Unmarshal([]byte(keyboard), &markup) != nil || markup.Keys == nil && !markup.Asks) {
		return false, fmt.Errorf("the keyboard %s", keyboard)
	}
	for _, keys := range markup.Keys {
		var row []Button
		for _, key := range keys {
			row = append(row, Button{key.Text, key.Data, key.URL})
			if len(key.Data) > 64 {
				return false, fmt.Errorf("the button data %s", key.Data)
			}
		}
		m.Rows = append(m.Rows, row)
	}
	if m.Picture != nil {
		return markup.Asks, m.misfit(games.MaxCaption)
	}
	return markup.Asks, m.misfit(4096)
}

// pace fails the test past about one send a second to a chat, 20 a minute to a group, or 30 a second in all.
func (s *TelegramServer) pace(chat string) {
	if !s.pacing {
		return
	}
	s.locked(func() {
		over := func(key string, most int, window time.Duration) {
			s.sends[key] = append(slices.DeleteFunc(s.sends[key], func(at time.Time) bool { return time.Since(at) >= window }), time.Now())
			if len(s.sends[key]) > most {
				s.t.Errorf("over %d sends in %v to %s", most, window, key)
			}
		}
		over("all chats", 30, time.Second)
		if strings.HasPrefix(chat, "-") {
			over(chat, 20, time.Minute)
		} else {
			over(chat, 13, 10*time.Second)
		}
	})
}
