package standin

import (
	"maps"
	"strconv"
	"strings"
	"time"
)

// hidingTime is how long after a press or a hidden line a bot that is no admin may answer in kind.
const hidingTime = 15 * time.Second

type allowance struct {
	user string
	at   time.Time
}

func telegramChat(id string) Object {
	if strings.HasPrefix(id, "-") {
		return Object{"id": atoi(id), "type": "supergroup", "title": "Group"}
	}
	return Object{"id": atoi(id), "type": "private"}
}

func telegramMessage(chat string, m Message) Object {
	from := Object{"id": 4242, "is_bot": true, "username": BotName}
	message := Object{"message_id": atoi(m.ID), "date": 1, "chat": telegramChat(chat), "from": from}
	if m.OnlyFor != "" {
		message["message_id"], message["ephemeral_message_id"] = 0, atoi(m.ID)
	}
	if m.Thread != "" {
		message["message_thread_id"], message["is_topic_message"] = atoi(m.Thread), true
	}
	if len(m.Rows) > 0 {
		first := Object{"text": m.Rows[0][0].Label, "callback_data": m.Rows[0][0].Data}
		message["reply_markup"] = Object{"inline_keyboard": [][]Object{{first}}}
	}
	if m.Picture == nil {
		message["text"] = m.Text
	} else {
		message["caption"] = m.Text
	}
	switch file := (Object{"file_id": fileID(m.Picture)}); {
	case strings.HasPrefix(string(m.Picture), "GIF"):
		message["animation"] = file
	case m.Picture != nil:
		message["photo"] = []Object{file}
	}
	return message
}

// Update returns an action's update, for a test to change and Push.
func (s *TelegramServer) Update(a Action) Object {
	s.mu.Lock()
	defer s.mu.Unlock()
	from, chat := Object{"id": atoi(a.User), "first_name": a.Name, "language_code": a.Lang}, a.Room().ID
	line := Message{ID: strconv.Itoa(1_000_000 + len(s.allowances))}
	if a.Group != nil {
		line.Thread, s.groups[chat] = a.Group.Thread, a.Group
	}
	if a.Button != "" {
		s.presses[line.ID], s.allowances[line.ID] = a, allowance{a.User, time.Now()}
		return Object{"callback_query": Object{"id": line.ID, "from": from, "data": a.Button, "message": telegramMessage(chat, a.On)}}
	}
	if a.Answer && a.On.ID == "" {
		a.On = s.prompts[a.User]
	}
	s.allowances[line.ID] = allowance{}
	if a.Group != nil && (a.On.OnlyFor != "" || s.hidesCommand(a.Text)) {
		line.OnlyFor, s.allowances[line.ID] = BotName, allowance{a.User, time.Now()}
	}
	message := telegramMessage(chat, line)
	message["from"], message["text"] = from, a.Text
	if a.Answer {
		message["reply_to_message"] = telegramMessage(chat, a.On)
	}
	return Object{"message": message}
}

// hidesCommand reports whether a line starts with a command that groups list as ephemeral. One typed with the bot's name is not.
func (s *TelegramServer) hidesCommand(line string) bool {
	name, _, _ := strings.Cut(line, " ")
	_, entry, listed := strings.Cut(s.commands["all_chat_administrators/"], `"command":"`+strings.TrimPrefix(name, "/")+`"`)
	entry, _, _ = strings.Cut(entry, "}")
	return listed && strings.HasPrefix(name, "/") && strings.Contains(entry, `"is_ephemeral":true`)
}

// Act hands the bot an action, and returns what delivers the same update again.
func (s *TelegramServer) Act(a Action) (again func()) {
	update := s.Update(a)
	s.Push(update)
	return func() {
		// Telegram repeats an update that it thinks unconfirmed, so this one is kept from the next offset.
		again := Object{"repeated": true}
		maps.Copy(again, update)
		s.Push(again)
	}
}

// AddBot tells the bot that a person has added it to a group, with the rights that the group gives.
func (s *TelegramServer) AddBot(by Action) {
	self := Object{"id": 4242, "is_bot": true}
	member := Object{"status": "member", "user": self}
	if by.Group.NoWriting || by.Group.NoPictures {
		member = Object{
			"status": "restricted", "user": self, "is_member": true,
			"can_send_messages": !by.Group.NoWriting, "can_send_photos": !by.Group.NoPictures,
		}
	}
	line, _ := s.Update(by)["message"].(Object)
	before := Object{"status": "left", "user": self}
	s.Push(Object{
		"my_chat_member": Object{"chat": line["chat"], "from": line["from"], "old_chat_member": before, "new_chat_member": member},
	})
}
