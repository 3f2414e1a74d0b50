package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"gatehouse/bot/internal/remote"
)

// A connection is one socket. Only serve writes to it.
type connection struct {
	*gateway
	socket   *websocket.Conn
	pulse    *time.Timer
	interval time.Duration
	unacked  bool
	// welcomed tells that READY or RESUMED has come.
	welcomed bool
}

func (c *connection) serve(ctx context.Context) error {
	events, broken, over := make(chan event), make(chan error, 1), make(chan struct{})
	go func() {
		for {
			var e event
			if err := c.socket.ReadJSON(&e); err != nil {
				broken <- err
				return
			}
			select {
			case events <- e:
			case <-over:
			}
		}
	}()
	defer func() {
		close(over)
		code := closeToResume
		if ctx.Err() != nil {
			code = websocket.CloseNormalClosure
		}
		_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
		_ = c.socket.Close()
	}()
	c.pulse = time.NewTimer(time.Hour) // Hello sets it
	defer c.pulse.Stop()
	welcome := time.After(2 * remote.CallTimeout)
	for {
		var err error
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case err = <-broken:
		case e := <-events:
			err = c.handle(e)
		case <-welcome:
			if !c.welcomed {
				err = errors.New("the gateway did not start the session")
			}
		case <-c.pulse.C:
			if c.unacked {
				return errors.New("a heartbeat was not acknowledged")
			}
			c.unacked, err = true, c.beat()
			c.pulse.Reset(c.interval)
		}
		if err != nil {
			return err
		}
	}
}

func write[T any](c *connection, op int, data T) error {
	if err := c.socket.SetWriteDeadline(time.Now().Add(remote.CallTimeout)); err != nil {
		return err
	}
	return c.socket.WriteJSON(struct {
		Op   int `json:"op"`
		Data T   `json:"d"`
	}{op, data})
}

func (c *connection) beat() error {
	if c.session == "" {
		return write[*int64](c, opHeartbeat, nil)
	}
	return write(c, opHeartbeat, c.sequence)
}

func (c *connection) handle(e event) error {
	switch e.Op {
	case opHello:
		return c.greet(e.Data)
	case opHeartbeat:
		return c.beat()
	case opHeartbeatAck:
		c.unacked = false
	case opReconnect:
		return errors.New("the gateway asked for a reconnect")
	case opInvalidSession:
		if string(e.Data) != "true" {
			c.session = ""
		}
		return errors.New("the gateway declared the session invalid")
	case opDispatch:
		c.sequence = e.Sequence
		return c.dispatch(e)
	}
	return nil
}

func (c *connection) greet(data json.RawMessage) error {
	var hello struct {
		Interval float64 `json:"heartbeat_interval"`
	}
	if err := json.Unmarshal(data, &hello); err != nil || hello.Interval < 1 {
		return errors.New("the gateway's Hello has no heartbeat interval")
	}
	c.interval = time.Duration(hello.Interval) * time.Millisecond
	c.pulse.Reset(rand.N(c.interval))
	if c.session != "" {
		return write(c, opResume, struct {
			Token    string `json:"token"`
			Session  string `json:"session_id"`
			Sequence int64  `json:"seq"`
		}{c.options.Token, c.session, c.sequence})
	}
	return write(c, opIdentify, struct {
		Token      string            `json:"token"`
		Intents    int               `json:"intents"`
		Properties map[string]string `json:"properties"`
	}{
		c.options.Token, int(discordgo.IntentGuilds),
		map[string]string{"os": runtime.GOOS, "browser": "gatehouse", "device": "gatehouse"},
	})
}

func (c *connection) dispatch(e event) error {
	switch e.Type {
	case "READY":
		var ready struct {
			Session     string `json:"session_id"`
			ResumeURL   string `json:"resume_gateway_url"`
			Application struct{ ID string }
			User        struct{ Username string }
		}
		if err := json.Unmarshal(e.Data, &ready); err != nil {
			return fmt.Errorf("cannot read READY: %w", err)
		}
		c.session, c.resumeURL, c.welcomed = ready.Session, ready.ResumeURL, true
		c.log.Info("connected", "bot", ready.User.Username)
		c.onReady(ready.Application.ID)
	case "GUILD_CREATE":
		c.welcome(e.Data)
	case "RESUMED":
		c.welcomed = true
	case "INTERACTION_CREATE":
		c.receive(e.Data)
	}
	c.engine.SetHearing(platform, c.welcomed)
	return nil
}
