package bottest

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/telegram"
)

// TelegramToken is the only one that the stand-in takes, and BotName is the bot's username there.
const (
	TelegramToken = "4242:telegram-" + secret
	BotName       = "GatehouseTestBot"
)

// A TelegramServer is a strict stand-in for the Bot API.
type TelegramServer struct {
	faults
	t      testing.TB
	chats  *chats
	pacing bool

	mu         sync.Mutex
	updates    []Object
	nextID     int64
	offsets    []int64
	arrived    chan struct{}
	presses    map[string]room // those not yet answered
	files      map[string][]byte
	sends      map[string][]time.Time
	groups     map[string]*Group
	commands   map[string]string
	names      map[string]string
	webhook    string
	hook       http.Handler
	hookSecret string
	polled     bool
	uploads    int
}

func newTelegram(tb testing.TB, c *chats, pacing bool) *TelegramServer {
	return &TelegramServer{
		t: tb, chats: c, pacing: pacing, nextID: 900_000, arrived: make(chan struct{}), presses: map[string]room{},
		files: map[string][]byte{}, sends: map[string][]time.Time{}, groups: map[string]*Group{}, commands: map[string]string{}, names: map[string]string{},
	}
}

func (s *TelegramServer) adapter(w *World) (bot.Adapter, error) {
	options := telegram.Options{Token: TelegramToken, APIURL: "http://" + telegramHost, Pacing: s.pacing, Dial: w.network.dial}
	if w.setup.Webhooks {
		options.WebhookURL = WebhookURL
	}
	adapter, err := telegram.New(options)
	s.locked(func() { s.polled, s.hook = false, adapter })
	return adapter, err
}

func (s *TelegramServer) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *TelegramServer) connected() (polled bool) {
	s.locked(func() { polled = s.polled })
	return polled
}

// Push queues an update, and gives it the next id if it has none.
func (s *TelegramServer) Push(update Object) {
	s.locked(func() {
		if update["update_id"] == nil {
			update["update_id"] = s.nextID
			s.nextID++
		}
		if s.webhook != "" {
			go s.deliver(update)
			return
		}
		s.updates = append(s.updates, update)
		close(s.arrived)
		s.arrived = make(chan struct{})
	})
}

// RestartIDs makes the next update's id a given one, as after a quiet week.
func (s *TelegramServer) RestartIDs(next int64) { s.locked(func() { s.nextID = next }) }

// Offsets returns the offset of each poll so far.
func (s *TelegramServer) Offsets() (offsets []int64) {
	s.locked(func() { offsets = slices.Clone(s.offsets) })
	return offsets
}

// Unanswered returns how many presses still show their spinner.
func (s *TelegramServer) Unanswered() (n int) {
	s.locked(func() { n = len(s.presses) })
	return n
}

// Commands returns the JSON of the commands that were registered for a language code.
func (s *TelegramServer) Commands(language string) (list string) {
	s.locked(func() { list = s.commands[language] })
	return list
}

// ForgetFiles makes every file id so far invalid.
func (s *TelegramServer) ForgetFiles() { s.locked(func() { clear(s.files) }) }

// Delete removes a message from the player's chat.
func (p *Player) Delete(m Message) { p.w.chats.remove(p.room(), m.ID) }

func atoi(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

func telegramChat(id string) Object {
	if strings.HasPrefix(id, "-") {
		return Object{"id": atoi(id), "type": "supergroup"}
	}
	return Object{"id": atoi(id), "type": "private"}
}

func telegramMessage(chat string, m Message) Object {
	message := Object{"message_id": atoi(m.ID), "date": 1, "chat": telegramChat(chat), "from": Object{"id": 4242, "is_bot": true, "username": BotName}}
	if m.Thread != "" {
		message["message_thread_id"], message["is_topic_message"] = atoi(m.Thread), true
	}
	switch file := (Object{"file_id": fileID(m.Picture)}); {
	case strings.HasPrefix(string(m.Picture), "GIF"):
		message["animation"] = file
	case m.Picture != nil:
		message["photo"] = []Object{file}
	}
	return message
}

// Update returns the update of a line of the player's, for a test to change and Push.
func (s *TelegramServer) Update(p *Player, text string) Object {
	return s.update(action{Player: p, text: text})
}

func (s *TelegramServer) update(a action) Object {
	from, chat := Object{"id": atoi(a.User), "first_name": a.Name, "language_code": a.Lang}, a.room().id
	var typed Message
	if a.group != nil {
		typed.Thread = a.group.Thread
		s.locked(func() { s.groups[chat] = a.group })
	}
	if a.button != "" {
		var press string
		s.locked(func() {
			press = strconv.FormatInt(s.nextID, 10) + "/" + a.User
			s.presses[press], s.names[a.User] = a.private(), a.Name
		})
		return Object{"callback_query": Object{"id": press, "from": from, "data": a.button, "message": telegramMessage(chat, a.on)}}
	}
	message := telegramMessage(chat, typed)
	message["from"], message["text"] = from, a.text
	if a.answer {
		message["reply_to_message"] = telegramMessage(chat, typed)
	}
	return Object{"message": message}
}

func (s *TelegramServer) act(a action) func() {
	update := s.update(a)
	s.Push(update)
	return func() {
		// Telegram repeats an update that it thinks unconfirmed, so this one is kept from the next offset.
		again := Object{"repeated": true}
		maps.Copy(again, update)
		s.Push(again)
	}
}

func (s *TelegramServer) poll(w http.ResponseWriter, r *http.Request) {
	if !strings.Contains(r.FormValue("allowed_updates"), "my_chat_member") {
		s.t.Errorf("a poll leaves out allowed_updates")
	}
	offset, timeout := atoi(r.FormValue("offset")), time.After(time.Duration(min(50, atoi(r.FormValue("timeout"))))*time.Second)
	s.locked(func() {
		s.polled, s.offsets = true, append(s.offsets, offset)
		s.updates = slices.DeleteFunc(s.updates, func(u Object) bool {
			id, _ := u["update_id"].(int64)
			return id < offset && u["repeated"] == nil
		})
	})
	for batch := []Object{}; ; {
		var arrived chan struct{}
		s.locked(func() {
			batch, arrived = append(batch, s.updates[:min(100, len(s.updates))]...), s.arrived
			s.updates = slices.DeleteFunc(s.updates, func(u Object) bool { return u["repeated"] != nil })
		})
		if len(batch) == 0 {
			select {
			case <-arrived:
				continue
			case <-r.Context().Done():
				return
			case <-timeout:
			}
		}
		writeJSON(w, http.StatusOK, Object{"ok": true, "result": batch})
		return
	}
}

func (s *TelegramServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Content-Type") == "application/json" {
		r.Form = fieldsOf(r.Body)
	}
	token, method, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/bot"), "/")
	if s.spoiled(w, r, Call{method, r.FormValue("chat_id"), time.Now()}) {
		return
	}
	result, problem, status := any(true), "", http.StatusBadRequest
	switch {
	case token != TelegramToken:
		problem, status = "Unauthorized", http.StatusUnauthorized
	case method == "getUpdates" && s.Webhook() != "":
		problem, status = "Conflict: can't use getUpdates method while webhook is active", http.StatusConflict
	case method == "getUpdates":
		s.poll(w, r)
		return
	case method == "getMe":
		result = Object{"id": 4242, "is_bot": true, "username": BotName}
	case method == "setMyCommands":
		s.locked(func() { s.commands[r.FormValue("language_code")] = r.FormValue("commands") })
	case method == "setWebhook", method == "deleteWebhook":
		s.locked(func() {
			s.webhook, s.hookSecret, s.polled = r.FormValue("url"), r.FormValue("secret_token"), method == "setWebhook"
		})
	case method == "getWebhookInfo":
		result = Object{"url": s.Webhook()}
	case method == "getChatMember":
		member := Object{"status": "member"}
		s.locked(func() {
			if group := s.groups[r.FormValue("chat_id")]; group != nil && slices.Contains(group.Admins, r.FormValue("user_id")) {
				member["status"] = "administrator"
			}
		})
		result = member
	case method == "answerCallbackQuery":
		problem = s.answer(r)
	default:
		result, problem = s.write(method, r)
	}
	if problem != "" {
		writeJSON(w, status, Object{"ok": false, "error_code": status, "description": problem})
		return
	}
	writeJSON(w, http.StatusOK, Object{"ok": true, "result": result})
}

// SetWebhook sets an address, as another program could.
func (s *TelegramServer) SetWebhook(address string) { s.locked(func() { s.webhook = address }) }

// Webhook returns the address that the bot has set, if any.
func (s *TelegramServer) Webhook() (address string) {
	s.locked(func() { address = s.webhook })
	return address
}

func (s *TelegramServer) answer(r *http.Request) (problem string) {
	var user room
	s.locked(func() {
		user = s.presses[r.FormValue("callback_query_id")]
		delete(s.presses, r.FormValue("callback_query_id"))
	})
	if user.id == "" {
		return "query is too old and response timeout expired or query ID is invalid"
	}
	if units(r.FormValue("text")) > 200 {
		s.t.Errorf("a toast is over 200 units: %s", r.FormValue("text"))
	}
	s.chats.note(s.chats.toasts, user, r.FormValue("text"))
	// A client opens the link of an answer by itself.
	if _, value, opens := strings.Cut(r.FormValue("url"), "?start="); opens {
		from := Object{"id": atoi(user.id), "first_name": s.nameOf(user.id)}
		s.Push(Object{"message": Object{"message_id": 1, "date": 1, "chat": telegramChat(user.id), "from": from, "text": "/start " + value}})
	}
	return ""
}

func (s *TelegramServer) nameOf(user string) (name string) {
	s.locked(func() { name = s.names[user] })
	return name
}
