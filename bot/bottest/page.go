package bottest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"

	"gatehouse/bot"
	"gatehouse/bot/web"
	"gatehouse/games"
)

// page does what the local page's script does.
type page struct {
	w      *World
	client *http.Client
	taps   int
}

func (p *page) adapter(w *World) (bot.Adapter, error) {
	p.client = &http.Client{Transport: &http.Transport{DialContext: w.network.dial, DisableKeepAlives: true}}
	adapter, err := web.New(w.network.listen(pageHost))
	go p.listen(p.client)
	return adapter, err
}

func (p *page) connected() bool { return true }

func fetch(client *http.Client, path string) []byte {
	response, err := client.Get("http://" + pageHost + path)
	if err != nil {
		return nil // the bot has stopped
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return data
}

func (p *page) listen(client *http.Client) {
	response, err := client.Get("http://" + pageHost + "/api/events")
	if err != nil {
		return
	}
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		var changes []struct {
			ID, Room, From, OnlyFor, File string
			Text                          []bot.Span
			Rows                          [][]bot.Key
			Picture                       bool
		}
		if data, isData := strings.CutPrefix(lines.Text(), "data: "); isData && json.Unmarshal([]byte(data), &changes) != nil {
			p.w.T.Errorf("the page cannot read %s", data)
		}
		for _, change := range changes {
			m := messageOf(change.Text, change.Rows)
			m.ID, m.OnlyFor = change.ID, change.OnlyFor
			if change.Picture {
				m.Picture = fetch(client, "/api/messages/"+m.ID+"/picture")
			}
			if change.File != "" {
				m.File = &games.File{Name: change.File, Data: fetch(client, "/api/messages/"+m.ID+"/file")}
			}
			if change.From == "" {
				p.w.chats.put(room{Web, change.Room}, m)
			}
		}
	}
}

func (p *page) act(a action) func() {
	p.taps++
	body, _ := json.Marshal(Object{
		"id": strconv.Itoa(p.taps), "player": a.User, "language": a.Lang, "group": a.group != nil,
		"hidden": a.on.OnlyFor != "", "message": a.on.ID, "button": a.button, "text": a.text,
	})
	deliver := func() { go p.post(p.client, a, body) }
	deliver()
	return deliver
}

func (p *page) post(client *http.Client, a action, body []byte) {
	response, err := client.Post("http://"+pageHost+"/api/tap", "application/json", bytes.NewReader(body))
	if err != nil {
		p.w.T.Errorf("the page's tap failed: %v", err)
		return
	}
	defer response.Body.Close()
	var answer struct {
		Toast    string
		Question *bot.Question
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		p.w.T.Errorf("the page's tap got %s: %v", response.Status, err)
	}
	p.w.chats.note(p.w.chats.toasts, a.private(), answer.Toast)
	if answer.Question != nil {
		p.w.chats.note(p.w.chats.asked, a.private(), answer.Question.Title+"\n"+answer.Question.Hint)
	}
}
