package web

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"gatehouse/bot"
	"gatehouse/games"
	"gatehouse/locales"
)

// maxRequest is several times the longest typed answer, in bytes.
const maxRequest = 16 << 10

var (
	// players are the people whom the page can be.
	players = []string{"ann", "boris", "cleo", "admin"}
	labels  = []string{"private", "group", "player", "type", "send", "hidden", "offline", "picture", "keys", "commands", "copied"}
	plainID = regexp.MustCompile(`^[\w-]{0,64}$`)
)

func reply[T any](w http.ResponseWriter, body T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // the page has gone
}

func (a *Adapter) name(player, language string) string {
	return a.engine.Say(language, games.T("web.players."+player))
}

// setup returns the page's own words, its players, the commands and the clock.
func (a *Adapter) setup(w http.ResponseWriter, r *http.Request) {
	type named struct {
		ID   string `json:"id"`
		Name string `json:"name"`
	}
	var setup struct {
		Lang     locales.Lang      `json:"lang"`
		Labels   map[string]string `json:"labels"`
		Players  []named           `json:"players"`
		Commands []named           `json:"commands"`
		// Times holds the words of a countdown, each with {} where its value goes. Now is the games' time in Unix milliseconds.
		Times map[string]string `json:"times"`
		Now   int64             `json:"now"`
	}
	setup.Lang, _ = a.engine.Catalog().Match(r.FormValue("lang"))
	language := string(setup.Lang)
	setup.Labels = map[string]string{}
	for _, label := range labels {
		setup.Labels[label] = a.engine.Say(language, games.T("web.labels."+label))
	}
	setup.Times, setup.Now = map[string]string{}, a.engine.Now().UnixMilli()
	for _, id := range []string{"time.in", "time.ago", "span.days", "span.hours", "span.minutes", "span.seconds"} {
		setup.Times[id] = a.engine.Say(language, games.T("bot."+id).With("n", games.Sym("{}")).With("span", games.Sym("{}")))
	}
	for _, player := range players {
		setup.Players = append(setup.Players, named{player, a.name(player, language)})
	}
	for _, command := range a.engine.Commands() {
		setup.Commands = append(setup.Commands, named{"/" + command.Name, command.About[language]})
	}
	reply(w, setup)
}

// events streams every message, and then each change.
func (a *Adapter) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	for revision := int64(0); ; {
		changes, latest, changed := a.log.since(revision)
		data, err := json.Marshal(append([]message{}, changes...))
		if err == nil {
			_, err = fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", data)
		}
		revision = latest
		if err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func (a *Adapter) attachment(w http.ResponseWriter, r *http.Request) {
	var data []byte
	switch m := a.log.find(r.PathValue("id")); {
	case r.PathValue("part") == "picture" && m.picture != nil:
		data = m.picture.Data()
	case r.PathValue("part") == "file" && m.file != nil:
		data = m.file.Data
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": m.file.Name}))
	default:
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(data) // the page has gone
}

// question returns what a player is being asked in a room, or null.
func (a *Adapter) question(w http.ResponseWriter, r *http.Request) {
	tap := bot.Tap{Platform: platform, From: bot.User{ID: r.FormValue("player")}}
	if !slices.Contains(players, tap.From.ID) {
		http.Error(w, "name one of the page's players", http.StatusBadRequest)
		return
	}
	if r.FormValue("group") == "true" {
		tap.At.Chat = groupRoom
	}
	question, err := a.engine.OpenQuestion(r.Context(), tap)
	if err != nil {
		http.Error(w, "the store cannot be read", http.StatusServiceUnavailable)
		return
	}
	reply(w, question)
}

// A request is one tap from the page.
type request struct {
	ID, Player, Language string
	Group, Hidden        bool
	// Message and Button name a button; Text is a typed line.
	Message, Button, Text string
}

func (a *Adapter) tap(w http.ResponseWriter, r *http.Request) {
	var q request
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "application/json") {
		http.Error(w, "a tap is sent as application/json", http.StatusUnsupportedMediaType)
		return
	}
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest)).Decode(&q); err != nil {
		http.Error(w, fmt.Sprintf("a tap is JSON of at most %d bytes: %v", maxRequest, err), http.StatusBadRequest)
		return
	}
	if !slices.Contains(players, q.Player) || q.ID == "" || !plainID.MatchString(q.ID) || !plainID.MatchString(q.Message) {
		http.Error(w, "a tap needs an id and one of the page's players", http.StatusBadRequest)
		return
	}
	replies := make(chan bot.Reply, 1)
	var sent bot.Address
	a.engine.Tap(a.tapOf(q), func(reply bot.Reply) {
		if reply.Message != nil {
			sent = a.log.show(reply.Message)
		}
		replies <- reply
	})
	answer := <-replies
	if answer.Message != nil {
		answer.Message.Done(sent, nil)
	}
	reply(w, struct {
		Toast    string        `json:"toast,omitempty"`
		Question *bot.Question `json:"question,omitempty"`
		Ignored  bool          `json:"ignored,omitempty"`
		Failed   bool          `json:"failed,omitempty"`
	}{answer.Toast, answer.Question, answer.Ignored, answer.Failed})
}

// tapOf reads a request, and shows a typed line in its room.
func (a *Adapter) tapOf(q request) bot.Tap {
	tap := bot.Tap{
		Platform: platform, ID: q.ID, Button: q.Button,
		From: bot.User{ID: q.Player, Name: a.name(q.Player, q.Language), Language: q.Language},
		At:   bot.Address{User: q.Player, Message: q.Message, Hidden: q.Hidden},
	}
	room := q.Player
	if q.Group {
		room, tap.At.Chat = groupRoom, groupRoom
		// The page opens as its first player, who must be able to start an event.
		tap.Manages = func() bool { return q.Player == players[0] || Admin == string(platform)+":"+q.Player }
	}
	if q.Button == "" {
		// A line that the page sends again keeps its id, and so its bubble.
		a.log.put(message{ID: "line-" + q.ID, Room: room, From: q.Player, Text: []bot.Span{{Text: q.Text, Typed: true}}})
		tap.Text = strings.TrimSpace(q.Text)
		if line, isCommand := strings.CutPrefix(tap.Text, "/"); isCommand {
			command, rest, _ := strings.Cut(line, " ")
			tap.Command, tap.Text = strings.ToLower(command), rest
		}
	}
	return tap
}
