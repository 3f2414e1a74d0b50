package standin

import (
	"encoding/json"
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
	TelegramToken = "4242:telegram-" + Secret
	BotName       = "GatehouseTestBot"
)

// A TelegramServer is a strict stand-in for the Bot API.
type TelegramServer struct {
	faults
	t     testing.TB
	chats *Chats

	mu      sync.Mutex
	updates []Object
	nextID  int64
	offsets []int64
	// lastPoll is when the last poll came, for the rule on repeated offsets.
	lastPoll time.Time
	arrived  chan struct{}
	presses  map[string]Action // those not yet answered
	// allowances holds the presses and hidden lines that a hidden message can answer.
	allowances map[string]allowance
	prompts    map[string]Message // by user
	files      map[string][]byte
	limits     Limits
	sends      map[string][]time.Time
	limited    int
	groups     map[string]*Group
	commands   map[string]string // by scope and language
	profile    map[string]string // by field and language
	webhook    string
	hook       http.Handler
	hookSecret string
	polled     bool
	uploads    int
	// version is that of a self-hosted server, and empty for Telegram's own.
	version string
	// reused is the id that the next hidden message gets, if any.
	reused string
}

// NewTelegram starts a stand-in on a network.
func NewTelegram(tb testing.TB, n *Network, c *Chats) *TelegramServer {
	s := &TelegramServer{
		t: tb, chats: c, nextID: 900_000, arrived: make(chan struct{}), presses: map[string]Action{},
		allowances: map[string]allowance{}, prompts: map[string]Message{},
		files: map[string][]byte{}, sends: map[string][]time.Time{}, groups: map[string]*Group{},
		commands: map[string]string{}, profile: map[string]string{},
	}
	n.serve(tb, telegramHost, s)
	return s
}

// Adapter returns a real adapter that is pointed at the stand-in.
func (s *TelegramServer) Adapter(n *Network, pacing, webhooks bool) (bot.Adapter, error) {
	options := telegram.Options{Token: TelegramToken, APIURL: "http://" + telegramHost, Pacing: pacing, Dial: n.Dial}
	options.Official = s.hosted() == ""
	if webhooks {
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

// Connected reports whether the bot has polled or set its webhook.
func (s *TelegramServer) Connected() (polled bool) {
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

// Commands returns the JSON of the commands that were registered for a type of scope and a language code.
func (s *TelegramServer) Commands(scope, language string) (list string) {
	s.locked(func() { list = s.commands[scope+"/"+language] })
	return list
}

// Profile returns the bot's "description" or "short_description" for a language code.
func (s *TelegramServer) Profile(field, language string) (text string) {
	s.locked(func() { text = s.profile[field+"/"+language] })
	return text
}

// SetProfile changes it, as an operator can with BotFather.
func (s *TelegramServer) SetProfile(field, language, text string) {
	s.locked(func() { s.profile[field+"/"+language] = text })
}

// ForgetPresses lets the presses that were never answered run out.
func (s *TelegramServer) ForgetPresses() { s.locked(func() { clear(s.presses) }) }

// ReuseID gives the next hidden message the id of one that has vanished.
func (s *TelegramServer) ReuseID(id string) { s.locked(func() { s.reused = id }) }

// ForgetFiles makes every file id so far invalid.
func (s *TelegramServer) ForgetFiles() { s.locked(func() { clear(s.files) }) }

func atoi(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

func (s *TelegramServer) poll(w http.ResponseWriter, r *http.Request) {
	if r.FormValue("limit") == "1" { // the doctor's probe
		writeJSON(w, http.StatusOK, Object{"ok": true, "result": []Object{}})
		return
	}
	if !strings.Contains(r.FormValue("allowed_updates"), "my_chat_member") {
		s.t.Errorf("a poll leaves out allowed_updates")
	}
	offset, timeout := atoi(r.FormValue("offset")), time.After(time.Duration(min(50, atoi(r.FormValue("timeout"))))*time.Second)
	most := 100
	s.locked(func() {
		if n := len(s.offsets); n > 0 && offset != 0 && s.offsets[n-1] == offset && time.Since(s.lastPoll) < 500*time.Millisecond {
			most = 1
		}
		s.polled, s.offsets, s.lastPoll = true, append(s.offsets, offset), time.Now()
		s.updates = slices.DeleteFunc(s.updates, func(u Object) bool {
			id, _ := u["update_id"].(int64)
			return id < offset && u["repeated"] == nil
		})
	})
	for batch := []Object{}; ; {
		var arrived chan struct{}
		s.locked(func() {
			batch, arrived = append(batch, s.updates[:min(most, len(s.updates))]...), s.arrived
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
		s.lag()
		writeJSON(w, http.StatusOK, Object{"ok": true, "result": batch})
		return
	}
}

func (s *TelegramServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Content-Type") == "application/json" {
		r.Form = fieldsOf(r.Body)
	}
	token, method, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/bot"), "/")
	if s.spoiled(&w, r, Call{method, r.FormValue("chat_id"), time.Now()}) {
		return
	}
	if method == "getUpdates" && token == TelegramToken && s.Webhook() == "" {
		s.poll(w, r)
		return
	}
	result, refused := s.result(token, method, r)
	s.lag()
	if refused != nil {
		parameters := Object{"retry_after": refused.retryAfter}
		writeJSON(w, refused.status, Object{
			"ok": false, "error_code": refused.status, "description": refused.text, "parameters": parameters,
		})
		return
	}
	writeJSON(w, http.StatusOK, Object{"ok": true, "result": result})
}

// A rejection is one of Telegram's errors.
type rejection struct {
	status     int
	text       string
	retryAfter int
}

func badRequest(text string) *rejection {
	return &rejection{status: http.StatusBadRequest, text: "Bad Request: " + text}
}

func (s *TelegramServer) result(token, method string, r *http.Request) (any, *rejection) {
	if token != TelegramToken {
		return nil, &rejection{status: http.StatusUnauthorized, text: "Unauthorized"}
	}
	if refused := s.age(method, r); refused != nil {
		return nil, refused
	}
	language, field := r.FormValue("language_code"), "description"
	if strings.Contains(method, "Short") {
		field = "short_description"
	}
	switch method {
	case "getUpdates":
		return nil, &rejection{status: http.StatusConflict, text: "Conflict: can't use getUpdates method while webhook is active"}
	case "getMe":
		return Object{"id": 4242, "is_bot": true, "username": BotName, "can_join_groups": true, "supports_inline_queries": true}, nil
	case "setMyCommands":
		var scope struct {
			Type string
			Chat json.Number `json:"chat_id"`
		}
		_ = json.Unmarshal([]byte(r.FormValue("scope")), &scope) // without one, the test finds no commands
		s.locked(func() { s.commands[scope.Type+scope.Chat.String()+"/"+language] = r.FormValue("commands") })
	case "getMyDescription", "getMyShortDescription":
		return Object{field: s.Profile(field, language)}, nil
	case "setMyDescription", "setMyShortDescription":
		s.SetProfile(field, language, r.FormValue(field))
	case "setWebhook", "deleteWebhook":
		s.locked(func() {
			s.webhook, s.hookSecret, s.polled = r.FormValue("url"), r.FormValue("secret_token"), method == "setWebhook"
		})
	case "getWebhookInfo":
		return Object{"url": s.Webhook()}, nil
	case "getChatMember":
		switch group, user := s.group(r.FormValue("chat_id")), r.FormValue("user_id"); {
		case slices.Contains(group.Left, user) && !group.NoMembers:
			return Object{"status": "left"}, nil
		case slices.Contains(group.Admins, user):
			return Object{"status": "administrator"}, nil
		case group.NoMembers:
			return nil, badRequest("CHAT_ADMIN_REQUIRED")
		}
		return Object{"status": "member"}, nil
	case "answerInlineQuery":
		return true, s.postInline(r)
	case "answerCallbackQuery":
		return true, s.answer(r)
	case "getChatAdministrators":
		admins := []Object{}
		for _, user := range s.group(r.FormValue("chat_id")).Admins {
			admins = append(admins, Object{"status": "administrator", "user": Object{"id": atoi(user)}})
		}
		return admins, nil
	case "deleteMessage", "deleteEphemeralMessage":
		if r.FormValue("chat_id") == "" {
			return nil, badRequest("chat_id is empty")
		}
		s.chats.Remove(Room{Telegram, r.FormValue("chat_id")}, r.FormValue("message_id")+r.FormValue("ephemeral_message_id"))
	default:
		return s.write(method, r)
	}
	return true, nil
}

// group returns a group's rules and none for a private chat.
func (s *TelegramServer) group(chat string) (group Group) {
	s.locked(func() {
		if known := s.groups[chat]; known != nil {
			group = *known
		}
	})
	return group
}

// SetWebhook sets an address, as another program could.
func (s *TelegramServer) SetWebhook(address string) { s.locked(func() { s.webhook = address }) }

// Webhook returns the address that the bot has set, if any.
func (s *TelegramServer) Webhook() (address string) {
	s.locked(func() { address = s.webhook })
	return address
}

func (s *TelegramServer) answer(r *http.Request) *rejection {
	var press Action
	s.locked(func() {
		press = s.presses[r.FormValue("callback_query_id")]
		delete(s.presses, r.FormValue("callback_query_id"))
	})
	if press.User == "" {
		return badRequest("query is too old and response timeout expired or query ID is invalid")
	}
	toast, link := r.FormValue("text"), r.FormValue("url")
	if units(toast) > 200 || toast != "" && link != "" {
		s.t.Errorf("a toast is over 200 units, or keeps its link from being followed: %s", toast)
	}
	if toast != "" {
		s.chats.NoteToast(press.Private(), toast)
	}
	// A client opens the link of an answer by itself.
	if _, value, opens := strings.Cut(link, "?start="); opens {
		s.Push(s.Update(Action{Person: press.Person, Text: "/start " + value}))
	}
	return nil
}
