package standin

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"gatehouse/games"
)

const ephemeral = 64

type interaction struct {
	Action
	created  time.Time
	first    int      // the type of the first response
	made     []string // its follow-ups
	original string   // the message that @original means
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
	path, q := append(strings.Split(route, "/"), "", "", "", "", ""), readRequest(r)
	if s.spoiled(&w, r, Call{r.Method + " " + route, path[1], time.Now()}) {
		return
	}
	if !rest {
		s.serveGateway(w, r)
		return
	}
	s.record(r, q)
	defer s.lag()
	var result any
	var refused refusal
	s.locked(func() {
		switch {
		case path[0] == "interactions" || path[0] == "webhooks":
			result, refused = s.byToken(r, path, q)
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

// exceeds notes an event, and reports whether there have been more than so many within a window.
func exceeds(recent *[]time.Time, most int, window time.Duration) bool {
	*recent = append(slices.DeleteFunc(*recent, func(at time.Time) bool { return time.Since(at) >= window }), time.Now())
	return len(*recent) > most
}

func (s *DiscordServer) byBot(r *http.Request, path []string, q request) (any, refusal) {
	if exceeds(&s.requests, 50, time.Second) {
		s.t.Errorf("over 50 requests in a second")
	}
	switch path[0] {
	case "gateway":
		limit := Object{"total": 1000, "remaining": 1000 - s.identifies, "reset_after": 3_600_000}
		return Object{"url": "ws://" + r.Host + "/first", "session_start_limit": limit}, refusal{}
	case "applications":
		var commands []Object
		_ = json.Unmarshal(q.raw, &commands) // a test reads what was sent
		switch {
		case r.Method == http.MethodGet:
			return []Object{{"id": "2", "name": "stale", "type": 1}, {"id": "3", "name": "launch", "type": 4, "handler": 1}}, refusal{}
		case s.entryPoint && !slices.ContainsFunc(commands, func(c Object) bool { return c["type"] == 4.0 }):
			return nil, refusal{http.StatusBadRequest, 50240}
		}
		for _, command := range commands {
			command["id"] = "1"
		}
		s.commands = string(q.raw)
		return commands, refusal{}
	case "oauth2":
		rights := strconv.FormatInt(Group{}.rights(), 10)
		install := Object{"oauth2_install_params": Object{"scopes": []string{"bot", "applications.commands"}, "permissions": rights}}
		installs := Object{"0": install, "1": Object{}}
		return Object{"id": "77", "name": BotName, "bot_public": true, "integration_types_config": installs}, refusal{}
	case "guilds":
		return s.byServer(r.Method, path)
	case "users":
		if r.Method == http.MethodGet {
			return Object{"id": "77"}, refusal{}
		}
		if exceeds(&s.opened, 10, 10*time.Second) {
			s.t.Errorf("private channels are opened in a rush")
		}
		return Object{"id": "7" + q.Recipient}, refusal{}
	}
	in, base := Room{Discord, strings.TrimPrefix(path[1], "7")}, Message{}
	if g := s.channels[path[1]]; g != nil {
		in.ID = g.ID
		if path[1] != g.ID {
			base.Thread = path[1]
		}
		switch {
		case g.Guest, g.Friends:
			return nil, refusal{http.StatusForbidden, 50001}
		case g.Deleted:
			return nil, refusal{http.StatusNotFound, 10003}
		case g.NoWriting, g.NoPictures && len(q.Embeds)+len(q.files) > 0:
			return nil, refusal{http.StatusForbidden, 50013}
		case path[1] == g.Closed:
			return nil, refusal{http.StatusBadRequest, 50083}
		}
	}
	if old, _ := s.chats.find(in, path[3]); old.OnlyFor != "" {
		return nil, refusal{http.StatusNotFound, 10008}
	}
	base.ID = path[3]
	return s.show(in, base, "", q.payload, q.files)
}

// at returns the message of an id, or for "" a new one, in the interaction's channel.
func (i *interaction) at(id string) Message {
	if i.Group == nil {
		return Message{ID: id}
	}
	return Message{ID: id, Thread: i.Group.Thread}
}

func (s *DiscordServer) byToken(r *http.Request, path []string, q request) (any, refusal) {
	i := s.interactions[path[2]]
	switch {
	case i == nil || time.Since(i.created) > 15*time.Minute:
		return nil, refusal{http.StatusUnauthorized, 50027}
	case path[0] == "interactions":
		refused := s.respond(i, q)
		if r.URL.Query().Has("with_response") {
			return Object{"resource": Object{"message": Object{"id": i.original}}}, refused
		}
		return nil, refused
	case i.first == 0:
		return nil, refusal{http.StatusNotFound, 10015}
	case r.Method == http.MethodPost:
		if g := i.Group; g != nil && (g.Guest || g.Friends) && len(i.made) == 5 {
			return nil, refusal{http.StatusBadRequest, 40094}
		} else if g != nil && g.NoApps {
			q.Flags |= ephemeral
		}
		message, refused := s.show(i.Room(), i.at(""), i.User, q.payload, q.files)
		id, _ := message["id"].(string)
		i.made = append(i.made, id)
		return message, refused
	case path[4] != "@original" && !slices.Contains(i.made, path[4]): // only its own follow-up is edited by id
		return nil, refusal{http.StatusNotFound, 10008}
	}
	return s.show(i.Room(), i.at(cmp.Or(strings.Replace(path[4], "@original", i.original, 1), "none")), i.User, q.payload, q.files)
}

// uploadRate is how many bytes a second reach Discord, for the three seconds of a first response.
const uploadRate = 150 << 10

func (s *DiscordServer) respond(i *interaction, q request) (refused refusal) {
	took := time.Since(i.created)
	for _, file := range q.files {
		took += time.Duration(len(file.Data)) * time.Second / uploadRate
	}
	switch {
	case i.first != 0:
		return refusal{http.StatusBadRequest, 40060}
	case took > 3*time.Second:
		return refusal{http.StatusNotFound, 10062}
	case (q.Type == 6 || q.Type == 7) && i.On.ID == "", q.Type == 9 && i.Answer:
		s.t.Errorf("this interaction cannot take a response of type %d", q.Type)
	}
	var message Object
	i.original = i.On.ID
	switch q.Type {
	case 4:
		message, refused = s.show(i.Room(), i.at(""), i.User, q.Data, q.files)
		i.original, _ = message["id"].(string)
	case 5:
		placeholder := i.at("")
		placeholder.Text = "thinking"
		if q.Data.Flags&ephemeral != 0 {
			placeholder.OnlyFor = i.User
		}
		i.original = s.chats.Put(i.Room(), placeholder).ID
	case 7:
		_, refused = s.show(i.Room(), i.at(i.On.ID), i.User, q.Data, q.files)
	case 9:
		label := q.Data.Components[0]
		if label.Type != 18 || units(q.Data.Title) > 45 || units(label.Label) > 45 ||
			units(label.Description) > 100 || len(q.Data.CustomID) > 100 {
			s.t.Errorf("a modal lacks a Label, or breaks Discord's limits: %s", q.raw)
		}
		s.modals[i.User] = Action{On: i.On, Button: q.Data.CustomID}
		s.chats.NoteQuestion(i.Private(), q.Data.Title+"\n"+label.Description)
	}
	if refused.status == 0 {
		i.first = q.Type
	}
	return refused
}

// show edits the message with base's id, or makes a new one.
// A card's foot counts as a toast, and so does a hidden message without buttons.
func (s *DiscordServer) show(in Room, base Message, user string, p payload, files []games.File) (Object, refusal) {
	m, found := s.chats.find(in, base.ID)
	switch {
	case found:
	case base.ID != "":
		return nil, refusal{http.StatusNotFound, 10008}
	case p.Flags&ephemeral != 0:
		m = Message{Thread: base.Thread, OnlyFor: user}
	default:
		m = base
	}
	toast, err := m.readDiscord(p, files)
	if err != nil {
		s.t.Errorf("a message breaks Discord's rules: %v\n%s", err, m.Markup)
		return nil, refusal{http.StatusBadRequest, 50035}
	}
	if !found && m.OnlyFor != "" && len(m.Rows) == 0 {
		s.chats.NoteToast(Room{Discord, user}, m.Text)
		return Object{"id": "0"}, refusal{}
	}
	if toast != "" {
		s.chats.NoteToast(Room{Discord, user}, toast)
	}
	return discordMessage(s.chats.Put(in, m)), refusal{}
}
