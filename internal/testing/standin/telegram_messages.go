package standin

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

// receiver returns whom a hidden message is for, and "" for any other.
func (s *TelegramServer) receiver(method string, r *http.Request) (user string, _ *rejection) {
	if strings.HasPrefix(method, "editEphemeral") {
		return r.FormValue("receiver_user_id"), nil
	}
	var wanted struct {
		User  json.Number `json:"receiver_user_id"`
		Press string      `json:"callback_query_id"`
		Line  json.Number `json:"ephemeral_message_id"`
	}
	if json.Unmarshal([]byte(r.FormValue("ephemeral_message_parameters")), &wanted) != nil {
		return "", nil
	}
	_ = json.Unmarshal([]byte(r.FormValue("reply_parameters")), &wanted) // it may be absent
	var allowed allowance
	s.locked(func() { allowed = s.allowances[cmp.Or(wanted.Press, wanted.Line.String())] })
	if allowed.user != wanted.User.String() || time.Since(allowed.at) > hidingTime {
		return "", badRequest("an ephemeral message must answer a recent press or ephemeral message")
	}
	return allowed.user, nil
}

// forbidden applies a group's rules to a method.
func (g Group) forbidden(method string, m Message) *rejection {
	switch {
	case g.NoHiding && m.OnlyFor != "":
		return badRequest("EPHEMERAL_MESSAGES_UNAVAILABLE")
	case g.NoWriting:
		return badRequest("not enough rights to send text messages to the chat")
	case g.NoPictures && slices.ContainsFunc([]string{"Photo", "Animation", "Media"}, func(kind string) bool {
		return strings.HasSuffix(method, kind)
	}):
		return badRequest("not enough rights to send photos to the chat")
	case g.Closed != "" && m.Thread == g.Closed:
		return badRequest("TOPIC_CLOSED")
	}
	return nil
}

// write carries out a method that sends or edits a message.
func (s *TelegramServer) write(method string, r *http.Request) (any, *rejection) {
	in := Room{Telegram, r.FormValue("chat_id")}
	user, refused := s.receiver(method, r)
	m, old := Message{Thread: r.FormValue("message_thread_id"), OnlyFor: user}, Message{}
	refused = cmp.Or(refused, s.group(in.ID).forbidden(method, m))
	if refused != nil {
		return nil, refused
	}
	if refused := s.admit(in.ID, user); refused != nil {
		return nil, refused
	}
	if strings.HasPrefix(method, "edit") {
		var found bool
		old, found = s.chats.find(in, r.FormValue("message_id")+r.FormValue("ephemeral_message_id"))
		if !found || old.OnlyFor != user {
			return nil, badRequest("message to edit not found")
		}
		m = old
	}
	if refused := s.fill(&m, strings.Replace(method, "Ephemeral", "", 1), r); refused != nil {
		return nil, refused
	}
	asks, err := m.readTelegram(r.FormValue("reply_markup"))
	if err != nil {
		s.t.Errorf("%s breaks Telegram's rules: %v\n%s", method, err, m.Markup)
		return nil, badRequest(err.Error())
	}
	switch {
	case old.ID == "":
	case m.Markup == old.Markup && bytes.Equal(m.Picture, old.Picture) && reflect.DeepEqual(m.Rows, old.Rows):
		return nil, badRequest("message is not modified")
	case user != "" && units(m.Text) > games.MaxCaption:
		return nil, badRequest("MEDIA_CAPTION_TOO_LONG")
	}
	m.Asks = asks
	if m.ID == "" && user != "" {
		s.locked(func() { m.ID, s.reused = s.reused, "" })
	}
	m = s.chats.Put(in, m)
	if asks {
		asked := cmp.Or(user, in.ID)
		if named := mention.FindStringSubmatch(m.Markup); named != nil {
			asked = named[1]
		}
		s.locked(func() { s.prompts[asked] = m })
		s.chats.NoteQuestion(Room{Telegram, asked}, m.Text)
	}
	if strings.HasPrefix(method, "editEphemeral") {
		return true, nil
	}
	return telegramMessage(in.ID, m), nil
}

// fill gives a message the text, picture or file of a method.
func (s *TelegramServer) fill(m *Message, method string, r *http.Request) *rejection {
	var media struct{ Media, Caption string }
	switch method {
	case "sendMessage", "editMessageText":
		m.Markup = r.FormValue("text")
		if m.Picture != nil {
			return badRequest("there is no text in the message to edit")
		}
	case "sendPhoto", "sendAnimation", "editMessageMedia":
		field := strings.ToLower(strings.TrimPrefix(method, "send"))
		media.Media, media.Caption = cmp.Or(r.FormValue(field), "attach://"+field), r.FormValue("caption")
		if method == "editMessageMedia" {
			_ = json.Unmarshal([]byte(r.FormValue("media")), &media) // its picture is then missing
		}
		m.Markup, m.Picture = media.Caption, s.file(r, media.Media)
		if m.Picture == nil {
			return badRequest("wrong file identifier/HTTP URL specified")
		}
	case "sendDocument":
		m.File = &games.File{Name: r.MultipartForm.File["document"][0].Filename, Data: s.file(r, "attach://document")}
	case "editMessageReplyMarkup":
	default:
		s.t.Errorf("the stand-in has no method %s", method)
	}
	return nil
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
	m.Text, m.Rows, m.Mentions = "", nil, nil
	for _, named := range mention.FindAllStringSubmatch(m.Markup, -1) {
		m.Mentions = append(m.Mentions, named[1])
	}
	for tags := xml.NewDecoder(strings.NewReader("<b>" + m.Markup + "</b>")); ; {
		token, err := tags.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return false, err
		}
		if tag, opens := token.(xml.StartElement); opens && !slices.Contains([]string{"b", "code", "a", "tg-time"}, tag.Name.Local) {
			return false, fmt.Errorf("the tag %s", tag.Name.Local)
		} else if text, isText := token.(xml.CharData); isText {
			m.Text += strings.ReplaceAll(string(text), "\u2060", "")
		}
	}
	var markup struct {
		Asks        bool            `json:"force_reply"`
		Placeholder string          `json:"input_field_placeholder"`
		Keys        [][]telegramKey `json:"inline_keyboard"`
	}
	if keyboard != "" && (json.Unmarshal([]byte(keyboard), &markup) != nil ||
		markup.Keys == nil && !markup.Asks || units(markup.Placeholder) > 64) {
		return false, fmt.Errorf("the keyboard %s", keyboard)
	}
	for _, keys := range markup.Keys {
		var row []Button
		for _, key := range keys {
			if !key.valid() {
				return false, fmt.Errorf("the button %+v", key)
			}
			row = append(row, Button{
				Label: key.Text, Data: key.Data, URL: key.URL, Copy: key.Copy.Text, Inline: key.Inline,
				Primary: key.Style == "primary", Danger: key.Style == "danger", Disabled: key.Disabled != nil,
			})
		}
		m.Rows = append(m.Rows, row)
	}
	screen, limit := *m, 4096
	if m.OnlyFor != "" && len(m.Rows) > 0 { // its last row leads to the private chat
		screen.Rows = m.Rows[:len(m.Rows)-1]
	}
	if m.Picture != nil {
		limit = games.MaxCaption
	}
	return markup.Asks, screen.Misfit(limit)
}

type telegramKey struct {
	Text, URL, Style string
	Data             string                `json:"callback_data"`
	Copy             struct{ Text string } `json:"copy_text"`
	Inline           string                `json:"switch_inline_query"`
	Disabled         *struct{}
}

// valid reports whether the key has exactly one action, and a style that there is.
func (k telegramKey) valid() bool {
	given := []bool{k.URL != "", k.Data != "", k.Copy.Text != "", k.Inline != "", k.Disabled != nil}
	actions := slices.DeleteFunc(given, func(has bool) bool { return !has })
	return len(actions) == 1 && len(k.Data) <= 64 && slices.Contains([]string{"", "primary", "success", "danger"}, k.Style)
}
