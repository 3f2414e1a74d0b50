package bottest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
)

const ephemeral = 64

// markdown matches an escaped sign, or a mark that a reader does not see.
var markdown = regexp.MustCompile("\\\\(.)|\\*\\*|`|\u2060|<(http[^>]*)>")

type interaction struct {
	action
	created  time.Time
	first    int    // the type of the first response
	original string // the message that @original means
}

// A payload is the JSON of a message or a modal.
type payload struct {
	Content     *string
	Flags       int
	Title       string
	CustomID    string `json:"custom_id"`
	Attachments *[]struct{ ID string }
	Mentions    struct{ Parse []string } `json:"allowed_mentions"`
	Components  []struct {
		Components []struct {
			Label, URL, Placeholder string
			CustomID                string `json:"custom_id"`
		}
	}
}

// A request is a REST call's body.
type request struct {
	payload
	Type      int
	Data      payload
	Recipient string `json:"recipient_id"`
	raw       []byte
	files     []games.File
}

// A refusal is one of Discord's errors.
type refusal struct{ status, code int }

func discordMessage(m Message) Object {
	message := Object{"id": m.ID}
	if m.OnlyFor != "" {
		message["flags"] = ephemeral
	}
	return message
}

func readRequest(r *http.Request) (q request) {
	if r.ParseMultipartForm(1<<24) != nil {
		q.raw, _ = io.ReadAll(r.Body)
	} else {
		q.raw = []byte(r.FormValue("payload_json"))
		for i := 0; ; i++ {
			file, header, err := r.FormFile("files[" + strconv.Itoa(i) + "]")
			if err != nil {
				break
			}
			data, _ := io.ReadAll(file)
			q.files = append(q.files, games.File{Name: header.Filename, Data: data})
		}
	}
	_ = json.Unmarshal(q.raw, &q) // a list of commands is no object
	return q
}

func (s *DiscordServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route, rest := strings.CutPrefix(r.URL.Path, "/api/v10/")
	path, q := append(strings.Split(route, "/"), "", "", "", ""), readRequest(r)
	if s.spoiled(w, r, Call{r.Method + " " + route, path[1], time.Now()}) {
		return
	}
	if !rest {
		s.serveGateway(w, r)
		return
	}
	var result any
	var refused refusal
	s.locked(func() {
		switch {
		case path[0] == "interactions" || path[0] == "webhooks":
			result, refused = s.byToken(r.Method, path, q)
		case r.Header.Get("Authorization") != "Bot "+DiscordToken:
			refused = refusal{http.StatusUnauthorized, 0}
		default:
			result, refused = s.byBot(r, path, q)
		}
	})
	switch {
	case refused.status != 0:
		writeJSON(w, refused.status, Object{"code": refused.code, "message": http.StatusText(refused.status)})
	case result == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, http.StatusOK, result)
	}
}

func (s *DiscordServer) byBot(r *http.Request, path []string, q request) (any, refusal) {
	s.requests = append(slices.DeleteFunc(s.requests, func(at time.Time) bool { return time.Since(at) >= time.Second }), time.Now())
	if len(s.requests) > 50 {
		s.t.Errorf("over 50 requests in a second")
	}
	switch path[0] {
	case "gateway":
		return Object{"url": "ws://" + r.Host + "/first", "session_start_limit": Object{"total": 1000, "remaining": 1000 - s.identifies, "reset_after": 3_600_000}}, refusal{}
	case "applications":
		s.commands = string(q.raw)
		return []Object{}, refusal{}
	case "oauth2":
		return Object{"id": "77"}, refusal{}
	case "users":
		return Object{"id": "7" + q.Recipient}, refusal{}
	}
	if old, _ := s.chats.find(discordRoom(path[1]), path[3]); old.OnlyFor != "" {
		return nil, refusal{http.StatusNotFound, 10008}
	}
	return s.show(discordRoom(path[1]), path[3], "", q.payload, q.files)
}

func (s *DiscordServer) byToken(method string, path []string, q request) (any, refusal) {
	i := s.interactions[path[2]]
	switch {
	case i == nil || time.Since(i.created) > 15*time.Minute:
		return nil, refusal{http.StatusUnauthorized, 50027}
	case path[0] == "interactions":
		return nil, s.respond(i, q)
	case i.first == 0:
		return nil, refusal{http.StatusNotFound, 10015}
	case method == http.MethodPost:
		return s.show(i.room(), "", i.User, q.payload, q.files)
	}
	id := strings.Replace(path[4], "@original", i.original, 1)
	if m, found := s.chats.find(i.room(), id); method == http.MethodGet && found {
		return discordMessage(m), refusal{}
	}
	return s.show(i.room(), cmp.Or(id, "none"), i.User, q.payload, q.files)
}

func (s *DiscordServer) respond(i *interaction, q request) (refused refusal) {
	switch {
	case i.first != 0:
		return refusal{http.StatusBadRequest, 40060}
	case time.Since(i.created) > 3*time.Second:
		return refusal{http.StatusNotFound, 10062}
	case (q.Type == 6 || q.Type == 7) && i.on.ID == "", q.Type == 9 && i.answer:
		s.t.Errorf("this interaction cannot take a response of type %d", q.Type)
	}
	var message Object
	i.original = i.on.ID
	switch q.Type {
	case 4:
		message, refused = s.show(i.room(), "", i.User, q.Data, q.files)
		i.original, _ = message["id"].(string)
	case 5:
		i.original = s.chats.put(i.room(), Message{Text: "thinking"}).ID
	case 7:
		_, refused = s.show(i.room(), i.on.ID, i.User, q.Data, q.files)
	case 9:
		input := q.Data.Components[0].Components[0]
		if units(q.Data.Title) > 45 || units(input.Label) > 45 || units(input.Placeholder) > 100 || len(q.Data.CustomID) > 100 {
			s.t.Errorf("a modal breaks Discord's limits: %s", q.raw)
		}
		s.modals[i.User] = action{on: i.on, button: q.Data.CustomID}
		s.chats.note(s.chats.asked, i.private(), q.Data.Title+"\n"+input.Placeholder)
	}
	if refused.status == 0 {
		i.first = q.Type
	}
	return refused
}

// show edits the message with an id, or makes a new one. A hidden one without buttons counts as a toast.
func (s *DiscordServer) show(in room, id, user string, p payload, files []games.File) (Object, refusal) {
	m, found := s.chats.find(in, id)
	if id != "" && !found {
		return nil, refusal{http.StatusNotFound, 10008}
	}
	if !found && p.Flags&ephemeral != 0 {
		m.OnlyFor = user
	}
	if err := m.readDiscord(p, files); err != nil {
		s.t.Errorf("a message breaks Discord's rules: %v\n%s", err, m.Markup)
		return nil, refusal{http.StatusBadRequest, 50035}
	}
	if !found && m.OnlyFor != "" && len(m.Rows) == 0 {
		s.chats.note(s.chats.toasts, room{Discord, user}, m.Text)
		return Object{"id": "0"}, refusal{}
	}
	return discordMessage(s.chats.put(in, m)), refusal{}
}

func (m *Message) readDiscord(p payload, files []games.File) error {
	if p.Content != nil {
		m.Markup, m.Text = *p.Content, markdown.ReplaceAllString(*p.Content, "$1$2")
	}
	if p.Attachments != nil {
		m.Picture, m.File = nil, nil
	}
	for _, file := range files {
		switch {
		case !strings.HasSuffix(file.Name, ".png") && !strings.HasSuffix(file.Name, ".gif"):
			m.File = &file
		case m.Picture != nil:
			return errors.New("a second picture was appended")
		default:
			m.Picture = file.Data
		}
	}
	m.Rows = nil
	taken := map[string]bool{}
	for _, components := range p.Components {
		var row []Button
		for _, c := range components.Components {
			if len(c.CustomID) > 100 || taken[c.CustomID] {
				return fmt.Errorf("the custom id %s", c.CustomID)
			}
			taken[c.CustomID], row = c.URL == "", append(row, Button{c.Label, c.CustomID, c.URL})
		}
		m.Rows = append(m.Rows, row)
	}
	if p.Mentions.Parse == nil || len(p.Mentions.Parse) > 0 || units(m.Markup) > games.MaxText {
		return errors.New("mentions are allowed, or the content is too long")
	}
	return m.misfit(games.MaxText)
}
