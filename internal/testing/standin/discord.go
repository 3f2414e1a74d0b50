package standin

import (
	"crypto/ed25519"
	"net/http"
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
const DiscordToken = "discord." + Secret + ".token"

const heartbeat = 41250 * time.Millisecond

// A DiscordServer is a strict stand-in for Discord's gateway and REST API.
type DiscordServer struct {
	faults
	t     testing.TB
	chats *Chats

	mu           sync.Mutex
	gateway      Gateway
	socket       *socket // nil unless a session is open
	session      string
	events       []Object // of this session, to replay at a resume
	identifies   int
	resumes      int
	interactions map[string]*interaction // by token
	modals       map[string]Action       // by user
	commands     string
	entryPoint   bool
	roles        []Object
	held         map[string]bool   // by user and role
	hook         http.Handler      // nil unless interactions go by HTTP
	channels     map[string]*Group // by their own id, and by that of a thread
	// requests and opened hold the times of the recent calls, and of the private channels opened.
	requests, opened []time.Time
}

// A Gateway says how the stand-in's gateway misbehaves.
type Gateway struct {
	// Early is sent once, before Hello.
	Early Object
	// Deaf leaves heartbeats unanswered, Invalid declares each new session
	// invalid, and Close answers each identify with a close code.
	Deaf, Invalid bool
	Close         int
	// NoResume closes every resume, with a code that invites another.
	NoResume bool
}

// A socket takes writes without waiting, as a real one's buffer does.
type socket struct {
	*websocket.Conn
	out chan Object
}

// NewDiscord starts a stand-in on a network.
func NewDiscord(tb testing.TB, n *Network, c *Chats) *DiscordServer {
	s := &DiscordServer{
		t: tb, chats: c, interactions: map[string]*interaction{},
		modals: map[string]Action{}, channels: map[string]*Group{}, held: map[string]bool{},
	}
	n.serve(tb, discordHost, s)
	return s
}

// Adapter returns a real adapter that is pointed at the stand-in.
func (s *DiscordServer) Adapter(n *Network, _, webhooks bool) (bot.Adapter, error) {
	options := discord.Options{Token: DiscordToken, APIURL: "http://" + discordHost, Dial: n.Dial}
	if webhooks {
		options.PublicKey, _ = signingKey.Public().(ed25519.PublicKey)
	}
	adapter, err := discord.New(options)
	if webhooks {
		s.locked(func() { s.hook = adapter })
	}
	return adapter, err
}

func (s *DiscordServer) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// Connected reports whether interactions can reach the bot.
func (s *DiscordServer) Connected() (open bool) {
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

// AddEntryPoint gives the application the command /launch, as switching on Activities does.
func (s *DiscordServer) AddEntryPoint() { s.locked(func() { s.entryPoint, s.commands = true, "" }) }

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
		err = c.ReadJSON(&event)
		if err == nil {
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
		if data["intents"] != 1.0 {
			s.t.Errorf("the bot asks for the intents %v", data["intents"])
		}
		s.socket, s.session, s.events = c, "session"+strconv.Itoa(s.identifies), nil
		s.dispatch("READY", Object{
			"session_id": s.session, "resume_gateway_url": "ws://" + r.Host + "/resume",
			"application": Object{"id": "77"}, "user": Object{"username": BotName},
		})
	case op == 6 && s.gateway.NoResume:
		s.resumes++
		c.out <- Object{"close": 4000}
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
