package bottest

import (
	"crypto/ed25519"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"gatehouse/bot"
	"gatehouse/bot/discord"
)

// DiscordToken is the only one that the stand-in takes.
const DiscordToken = "discord." + secret + ".token"

const heartbeat = 41250 * time.Millisecond

// A DiscordServer is a strict stand-in for Discord's gateway and REST API.
type DiscordServer struct {
	faults
	t     testing.TB
	chats *chats

	mu           sync.Mutex
	gateway      Gateway
	socket       *socket // nil unless a session is open
	session      string
	events       []Object // of this session, to replay at a resume
	identifies   int
	resumes      int
	interactions map[string]*interaction // by token
	modals       map[string]action       // by user
	commands     string
	hook         http.Handler // nil unless interactions go by HTTP
	requests     []time.Time
}

// A Gateway says how the stand-in's gateway misbehaves.
type Gateway struct {
	// Early is sent once, before Hello.
	Early Object
	// Deaf leaves heartbeats unanswered, Invalid declares each new session
	// invalid, and Close answers each identify with a close code.
	Deaf, Invalid bool
	Close         int
}

// A socket takes writes without waiting, as a real one's buffer does.
type socket struct {
	*websocket.Conn
	out chan Object
}

func newDiscord(tb testing.TB, c *chats) *DiscordServer {
	return &DiscordServer{t: tb, chats: c, interactions: map[string]*interaction{}, modals: map[string]action{}}
}

func (s *DiscordServer) adapter(w *World) (bot.Adapter, error) {
	options := discord.Options{Token: DiscordToken, APIURL: "http://" + discordHost, Dial: w.network.dial}
	if w.setup.Webhooks {
		options.PublicKey, _ = signingKey.Public().(ed25519.PublicKey)
	}
	adapter, err := discord.New(options)
	if w.setup.Webhooks {
		s.locked(func() { s.hook = adapter })
	}
	return adapter, err
}

func (s *DiscordServer) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *DiscordServer) connected() (open bool) {
	s.locked(func() { open = s.socket != nil || s.hook != nil })
	return open
}

// Misbehave sets what the gateway does from now on.
func (s *DiscordServer) Misbehave(g Gateway) { s.locked(func() { s.gateway = g }) }

// Sessions returns how often the bot has identified, and how often resumed.
func (s *DiscordServer) Sessions() (identifies, resumes int) {
	s.locked(func() { identifies, resumes = s.identifies, s.resumes })
	return identifies, resumes
}

// Commands returns the JSON of the registered commands.
func (s *DiscordServer) Commands() (list string) {
	s.locked(func() { list = s.commands })
	return list
}

// Send writes to the open socket.
func (s *DiscordServer) Send(event Object) { s.locked(func() { s.socket.out <- event }) }

// Drop cuts the socket without a word.
func (s *DiscordServer) Drop() {
	s.locked(func() {
		_ = s.socket.Close()
		s.socket = nil
	})
}

func (s *DiscordServer) dispatch(kind string, data Object) {
	if s.hook != nil {
		go s.Post(JSON(data), JSON(data), time.Now())
		return
	}
	s.events = append(s.events, Object{"op": 0, "t": kind, "s": len(s.events) + 1, "d": data})
	if s.socket != nil {
		s.socket.out <- s.events[len(s.events)-1]
	}
}

func (s *DiscordServer) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	c := &socket{conn, make(chan Object, 1<<12)}
	go func() {
		for event := range c.out {
			if code, closes := event["close"].(int); closes {
				_ = c.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
			} else {
				_ = c.WriteJSON(event) // the read below notices
			}
		}
	}()
	s.locked(func() {
		if s.gateway.Early != nil {
			c.out <- s.gateway.Early
			s.gateway.Early = nil
		}
		c.out <- Object{"op": 10, "d": Object{"heartbeat_interval": heartbeat.Milliseconds()}}
	})
	for err == nil {
		var event struct {
			Op int
			D  any
		}
		if err = c.ReadJSON(&event); err == nil {
			data, _ := event.D.(Object)
			s.locked(func() { s.hear(c, event.Op, data, r) })
		}
	}
	s.locked(func() {
		if s.socket == c {
			s.socket = nil
		}
		if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			s.session = ""
		}
		close(c.out)
	})
	_ = c.Close()
}

func (s *DiscordServer) hear(c *socket, op int, data Object, r *http.Request) {
	if op == 2 {
		s.identifies++
	}
	switch {
	case op == 1 && s.gateway.Deaf:
	case op == 1:
		c.out <- Object{"op": 11}
	case data["token"] != DiscordToken:
		c.out <- Object{"close": 4004}
	case op == 2 && s.gateway.Close != 0:
		c.out <- Object{"close": s.gateway.Close}
	case op == 2 && !s.gateway.Invalid:
		if data["intents"] != 0.0 {
			s.t.Errorf("the bot asks for the intents %v", data["intents"])
		}
		s.socket, s.session, s.events = c, "session"+strconv.Itoa(s.identifies), nil
		s.dispatch("READY", Object{
			"session_id": s.session, "resume_gateway_url": "ws://" + r.Host + "/resume", "application": Object{"id": "77"}, "user": Object{"username": BotName},
		})
	case op == 6 && data["session_id"] == s.session && strings.HasPrefix(r.URL.Path, "/resume"):
		s.socket = c
		s.resumes++
		seen, _ := data["seq"].(float64)
		for _, event := range s.events[int(seen):] {
			c.out <- event
		}
		s.dispatch("RESUMED", Object{})
	default:
		c.out <- Object{"op": 9, "d": false}
	}
}

// channelOf returns a room's channel: a private one has the user's id after a 7.
func channelOf(p *Player) string {
	if p.group != nil {
		return p.group.ID
	}
	return "7" + p.User
}

func discordRoom(channel string) room { return room{Discord, strings.TrimPrefix(channel, "7")} }

// open returns a new interaction's JSON, or nil for what Discord does not tell a bot.
func (s *DiscordServer) open(a action) Object {
	id := strconv.Itoa(len(s.interactions) + 5_000_000)
	user := Object{"id": a.User, "username": "user" + a.User, "global_name": a.Name}
	event := Object{"id": id, "application_id": "77", "token": secret + id, "channel_id": channelOf(a.Player), "locale": a.Lang, "user": user}
	if a.group != nil {
		permissions := "0"
		if slices.Contains(a.group.Admins, a.User) {
			permissions = "32" // Manage Server
		}
		event["guild_id"], event["member"] = "1", Object{"user": user, "permissions": permissions}
		delete(event, "user")
	}
	line, isCommand := strings.CutPrefix(a.text, "/")
	switch {
	case a.answer:
		a.on, a.button = s.modals[a.User].on, s.modals[a.User].button
		input := Object{"type": 4, "custom_id": "text", "value": a.text}
		event["type"], event["data"] = 5, Object{"custom_id": a.button, "components": []Object{{"type": 1, "components": []Object{input}}}}
	case a.button != "":
		event["type"], event["data"] = 3, Object{"custom_id": a.button, "component_type": 2}
	case isCommand:
		name, words, typed := strings.Cut(line, " ")
		data := Object{"id": "1", "name": name, "type": 1}
		event["type"], event["data"] = 2, data
		if typed {
			data["options"] = []Object{{"name": "text", "type": 3, "value": words}}
		}
	default:
		return nil
	}
	if a.on.ID != "" {
		event["message"] = discordMessage(a.on)
	}
	s.interactions[secret+id] = &interaction{action: a, created: time.Now()}
	return event
}

func (s *DiscordServer) act(a action) func() {
	var event Object
	s.locked(func() { event = s.open(a) })
	deliver := func() {
		if event != nil {
			s.locked(func() { s.dispatch("INTERACTION_CREATE", event) })
		}
	}
	deliver()
	return deliver
}

// Unanswered returns how many interactions have had no first response.
func (s *DiscordServer) Unanswered() (n int) {
	s.locked(func() {
		for _, i := range s.interactions {
			if i.first == 0 {
				n++
			}
		}
	})
	return n
}
