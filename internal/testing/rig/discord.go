package rig

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A gateway is the one session that is open, if any.
type gateway struct {
	mu       sync.Mutex
	socket   *websocket.Conn
	sequence int
}

func (g *gateway) dispatch(kind string, data []byte) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sequence++
	if g.socket != nil {
		frame := fmt.Appendf(nil, `{"op":0,"s":%d,"t":%q,"d":%s}`, g.sequence, kind, data)
		_ = g.socket.WriteMessage(websocket.TextMessage, frame) // serve notices
	}
}

func (g *gateway) serve(w http.ResponseWriter, request *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, request, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	change := func(do func()) {
		g.mu.Lock()
		defer g.mu.Unlock()
		do()
	}
	err = socket.WriteMessage(websocket.TextMessage, []byte(`{"op":10,"d":{"heartbeat_interval":41250}}`))
	for err == nil {
		var event struct{ Op int }
		err = socket.ReadJSON(&event)
		if event.Op == 1 {
			change(func() { err = socket.WriteMessage(websocket.TextMessage, []byte(`{"op":11}`)) })
		} else if err == nil {
			change(func() { g.socket = socket })
			g.dispatch("READY", fmt.Appendf(nil,
				`{"session_id":"1","resume_gateway_url":"ws://%s","application":{"id":"1"},"user":{"id":"1"}}`, request.Host))
		}
	}
	change(func() {
		if g.socket == socket {
			g.socket = nil
		}
	})
}

// OnGateway reports whether a bot holds Discord's gateway.
func (r *Rig) OnGateway() bool {
	r.gateway.mu.Lock()
	defer r.gateway.mu.Unlock()
	return r.gateway.socket != nil
}

// A user's channel, their interactions' token and their one message all have the user's id.
func (r *Rig) sendInteraction(ctx context.Context, u *User, command string, key Key) {
	name, words, _ := strings.Cut(strings.TrimPrefix(command, "/"), " ")
	rest := fmt.Sprintf(`"type":2,"data":{"name":%q,"type":1,"options":[{"name":"text","type":3,"value":%q}]}`, name, words)
	if command == "" {
		rest = fmt.Sprintf(`"type":3,"data":{"custom_id":%q,"component_type":2},"message":{"id":%q}`, key.Data, u.ID)
	}
	body := fmt.Appendf(nil, `{"id":"%d","application_id":"1","token":%[2]q,"channel_id":%[2]q,"locale":"en-US",`+
		`"user":{"id":%[2]q,"username":"player%[2]s"},%s}`,
		r.ids.Add(1), u.ID, rest)
	if !r.Posted[Discord] {
		r.gateway.dispatch("INTERACTION_CREATE", body)
		return
	}
	stamp := strconv.FormatInt(time.Now().Unix(), 10)
	signature := hex.EncodeToString(ed25519.Sign(r.key, append([]byte(stamp), body...)))
	r.post(ctx, Discord, body, http.Header{"X-Signature-Timestamp": {stamp}, "X-Signature-Ed25519": {signature}})
}

type discordMessage struct {
	Content string
	Embeds  []struct {
		Title, Description string
		Fields             []struct{ Value string }
		Footer             struct{ Text string }
	}
	Components []struct {
		Components []struct {
			Label    string
			Data     string `json:"custom_id"`
			Disabled bool
			Options  []struct{ Label, Value string }
		}
	}
}

func (m discordMessage) screen() Screen {
	s := Screen{Text: m.Content}
	for _, card := range m.Embeds {
		s.Text, s.remark = card.Title+"\n"+card.Description, card.Footer.Text
		for _, field := range card.Fields {
			s.Text += "\n" + field.Value
		}
	}
	for _, keys := range m.Components {
		var row []Key
		for _, key := range keys.Components {
			for _, option := range key.Options {
				row = append(row, Key{option.Label, option.Value})
			}
			if key.Options == nil && !key.Disabled {
				row = append(row, Key{key.Label, key.Data})
			}
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

func (r *Rig) serveDiscord(w http.ResponseWriter, request *http.Request) {
	route := append(strings.Split(request.URL.Path, "/"), make([]string, 5)...)[3:]
	var body struct {
		discordMessage
		Type      int
		Data      discordMessage
		Recipient string `json:"recipient_id"`
	}
	var raw []byte
	if strings.HasPrefix(request.Header.Get("Content-Type"), "multipart") {
		raw = []byte(formOf(request)["payload_json"])
	} else {
		raw, _ = io.ReadAll(request.Body) // a killed bot's request is cut short
	}
	_ = json.Unmarshal(raw, &body) // many requests have none
	time.Sleep(time.Duration(r.Delay.Load()))
	switch route[0] {
	case "":
		r.gateway.serve(w, request)
	case "gateway":
		fmt.Fprintf(w, `{"url":"ws://%s"}`, request.Host)
	case "applications":
		fmt.Fprint(w, `[]`)
	case "interactions":
		const deferredMessage, deferredUpdate = 5, 6
		r.userOf(route[2]).show(body.Data.screen(), body.Type != deferredMessage && body.Type != deferredUpdate)
		if request.URL.RawQuery == "" {
			w.WriteHeader(http.StatusNoContent)
		} else {
			fmt.Fprintf(w, `{"resource":{"message":{"id":%q}}}`, route[2])
		}
	case "webhooks", "channels":
		user := map[string]string{"webhooks": route[2], "channels": route[1]}[route[0]]
		r.userOf(user).show(body.screen(), false)
		fmt.Fprintf(w, `{"id":%q}`, user)
	default:
		fmt.Fprintf(w, `{"id":%q}`, cmp.Or(body.Recipient, "1"))
	}
}
