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
	"gatehouse/internal/testing/standin"
)

const pageHost = "127.0.0.1:8080"

// page does what the local page's script does.
type page struct {
	w      *World
	client *http.Client
	taps   int
}

func (p *page) Adapter(n *standin.Network, _, _ bool) (bot.Adapter, error) {
	p.client = &http.Client{Transport: &http.Transport{DialContext: n.Dial, DisableKeepAlives: true}}
	adapter, err := web.New(n.Listen(pageHost))
	go p.listen(p.client)
	return adapter, err
}

func (p *page) Connected() bool { return true }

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
			m := standin.MessageOf(change.Text, change.Rows)
			m.ID, m.OnlyFor = change.ID, change.OnlyFor
			if change.Picture {
				m.Picture = fetch(client, "/api/messages/"+m.ID+"/picture")
			}
			if change.File != "" {
				m.File = &games.File{Name: change.File, Data: fetch(client, "/api/messages/"+m.ID+"/file")}
			}
			if change.From == "" {
				p.w.chats.Put(standin.Room{Platform: Web, ID: change.Room}, m)
			}
		}
	}
}

func (p *page) Act(a standin.Action) func() {
	p.taps++
	body, _ := json.Marshal(standin.Object{
		"id": strconv.Itoa(p.taps), "player": a.User, "language": a.Lang, "group": a.Group != nil,
		"hidden": a.On.OnlyFor != "", "message": a.On.ID, "button": a.Button, "text": a.Text,
	})
	deliver := func() { go p.post(p.client, a, body) }
	deliver()
	return deliver
}

func (p *page) post(client *http.Client, a standin.Action, body []byte) {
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
	if answer.Toast != "" {
		p.w.chats.NoteToast(a.Private(), answer.Toast)
	}
	if answer.Question != nil {
		p.w.chats.NoteQuestion(a.Private(), answer.Question.Title+"\n"+answer.Question.Hint)
	}
}
