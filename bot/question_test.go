package bot_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/internal/testing/standin"
)

func onTelegram(t *testing.T, test func(w *bottest.World, ann *bottest.Player)) {
	t.Helper()
	bottest.Run(t, exhibiting(bottest.Telegram), func(w *bottest.World) { test(w, visitor(w, bottest.Telegram)) })
}

// send hands in a typed line after a change to its update.
func send(p *bottest.Player, line standin.Action, change func(update, message standin.Object)) {
	w := p.World()
	update := w.Telegram.Update(line)
	message, _ := update["message"].(standin.Object)
	change(update, message)
	w.Telegram.Push(update)
	w.Pass(time.Second)
}

func TestAReplyAnswersTheQuestionThatItQuotes(t *testing.T) {
	onTelegram(t, func(_ *bottest.World, ann *bottest.Player) {
		ann.Tap("Sell")
		selling := ann.Messages()[0]
		ann.Tap("Buy")
		ann.ReplyTo(ann.Screen(), "7")
		ann.Told("You replied to another message")
		ann.ReplyTo(selling, "50")
		assert.Equal(t, galleryLog{"sell50"}, did(ann))
		ann.ReplyTo(selling, "60")
		ann.Told("That question is closed")
		ann.Say("70") // Buy was set aside by the answer to Sell
		assert.Equal(t, galleryLog{"sell50"}, did(ann))
	})
}

func TestARemarkOnAFriendsGameIsNoAnswer(t *testing.T) {
	onTelegram(t, func(w *bottest.World, ann *bottest.Player) {
		group := w.Group(bottest.Telegram)
		group.Admins = []string{ann.User}
		ann, boris := ann.In(group), w.Player(bottest.Telegram, "Boris", "en").In(group)
		ann.Say("/group")
		ann.Tap("Open play")
		boris.Say("/gallery")
		ann.Say("/gallery")
		ann.Tap("Sell")
		question := ann.Messages()[0]
		ann.ReplyTo(boris.Screen(), "nice one")
		assert.Empty(t, did(ann))
		ann.ReplyTo(question, "5")
		assert.Equal(t, galleryLog{"sell5"}, did(ann))
	})
}

func TestACaptionAnswersAndABarePictureKeepsTheQuestion(t *testing.T) {
	onTelegram(t, func(_ *bottest.World, ann *bottest.Player) {
		ann.Tap("Sell")
		for _, caption := range []string{"", "12"} {
			send(ann, ann.Line(""), func(_, message standin.Object) {
				message["caption"], message["photo"] = caption, []standin.Object{{"file_id": "x"}}
			})
		}
		assert.True(t, ann.Heard("I can only read words"))
		assert.Equal(t, galleryLog{"sell12"}, did(ann))
	})
}

func TestAnEditCorrectsARefusedAnswerAndNoOther(t *testing.T) {
	onTelegram(t, func(_ *bottest.World, ann *bottest.Player) {
		ann.Tap("Sell")
		send(ann, ann.Line("no"), func(_, message standin.Object) { message["message_id"] = 77 })
		for _, text := range []string{"5", "6", "/start"} {
			send(ann, ann.Line(text), func(update, message standin.Object) {
				message["message_id"], update["edited_message"] = 77, message
				delete(update, "message")
			})
		}
		assert.Equal(t, galleryLog{"sell5"}, did(ann))
		ann.Told("Editing a message changes nothing")
	})
}

func TestAServiceMessageGetsNoAnswer(t *testing.T) {
	onTelegram(t, func(_ *bottest.World, ann *bottest.Player) {
		before := ann.Messages()
		send(ann, ann.Line(""), func(_, message standin.Object) {
			message["pinned_message"] = standin.Object{"message_id": 1, "date": 1, "chat": message["chat"]}
		})
		assert.Equal(t, before, ann.Messages())
	})
}

func TestAnAnonymousAnswerIsToldWhyItCannotCount(t *testing.T) {
	onTelegram(t, func(w *bottest.World, ann *bottest.Player) {
		group := w.Group(bottest.Telegram)
		ann.In(group).Say("/gallery")
		ann.In(group).Tap("Sell")
		answer := ann.In(group).Line("5")
		answer.Answer = true
		send(ann, answer, func(_, message standin.Object) { message["sender_chat"] = message["chat"] })
		assert.True(t, group.Heard("whose answer this is"))
	})
}

func TestAReplyFindsItsQuestionWhileAnotherIsOnItsWay(t *testing.T) {
	onTelegram(t, func(w *bottest.World, ann *bottest.Player) {
		ann.Tap("Sell")
		selling := ann.Messages()[0]
		w.Telegram.Spoil(func(c standin.Call) *standin.Fault {
			if c.Method == "sendMessage" {
				return &standin.Fault{Stall: 10 * time.Second}
			}
			return nil
		})
		ann.Tap("Buy")
		ann.ReplyTo(ann.Screen(), "7")
		assert.Empty(t, did(ann), "a reply to the screen is no answer")
		ann.ReplyTo(selling, "50")
		assert.Equal(t, galleryLog{"sell50"}, did(ann))
	})
}

func TestAReplyFindsAQuestionWhoseMessageIsNotKnown(t *testing.T) {
	onTelegram(t, func(w *bottest.World, ann *bottest.Player) {
		w.Telegram.Spoil(func(c standin.Call) *standin.Fault {
			if c.Method == "sendMessage" {
				return &standin.Fault{Garble: func(string) string { return "" }}
			}
			return nil
		})
		ann.Tap("Sell")
		selling := ann.Messages()[0]
		ann.Tap("Buy")
		ann.ReplyTo(selling, "50")
		assert.Equal(t, galleryLog{"sell50"}, did(ann))
	})
}

func TestAHiddenLineAnswersWithoutAQuote(t *testing.T) {
	onTelegram(t, func(w *bottest.World, ann *bottest.Player) {
		ann = ann.In(w.Group(bottest.Telegram))
		ann.Say("/gallery")
		ann.Tap("Sell")
		ann.Say("just chatting")
		for _, text := range []string{"5", "6"} {
			answer := ann.Line(text)
			answer.Answer = true
			send(ann, answer, func(_, message standin.Object) { delete(message, "reply_to_message") })
		}
		assert.Equal(t, galleryLog{"sell5"}, did(ann))
		ann.Told("That question is closed")
	})
}

func TestAQuestionCanBeCancelled(t *testing.T) {
	for name, cancel := range map[string]func(*bottest.Player){
		"by its button": func(p *bottest.Player) {
			p.Tap("Cancel")
			assert.False(t, p.Heard("Not that."), "the question's message goes")
		},
		"by the command": func(p *bottest.Player) { p.Say("/cancel") },
		"by the word":    func(p *bottest.Player) { p.Type("CANCEL.") },
	} {
		for _, inGroup := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				onTelegram(t, func(w *bottest.World, ann *bottest.Player) {
					if inGroup {
						ann = ann.In(w.Group(bottest.Telegram))
						ann.Say("/gallery")
					}
					ann.Tap("Sell")
					first := ann.Messages()[0]
					ann.Type("no")
					cancel(ann)
					ann.Told("Cancelled")
					ann.ReplyTo(first, "5")
					ann.Say("6")
					ann.Say("/cancel")
					ann.Told("no open question")
					assert.Empty(t, did(ann))
				})
			})
		}
	}
}

func TestAQuestionThatAGroupSeesNamesTheCommandThatCancels(t *testing.T) {
	onTelegram(t, func(w *bottest.World, ann *bottest.Player) {
		group := w.Group(bottest.Telegram)
		ann.In(group).Say("/gallery")
		group.NoHiding = true
		ann.In(group).Tap("Sell")
		assert.True(t, group.Heard("Cancel: /cancel@"+standin.BotName))
		ann.In(group).Say("/cancel@" + standin.BotName)
		assert.True(t, group.Heard("Cancelled"))
	})
}
