package telegram_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/internal/testing/duel"
	"gatehouse/internal/testing/standin"
)

func TestAnOldServerNeverGetsAHiddenScreen(t *testing.T) {
	for _, version := range []string{"10.0", "10.2"} {
		play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
			w.Telegram.SelfHost(version)
			w.Restart()
			group := w.Group(bottest.Telegram)
			there, boris := ann.In(group), w.Player(bottest.Telegram, "Boris", "en").In(group)
			there.Say("/duel@" + standin.BotName)
			there.Tap("In private")
			ann.Sees("0 steps")
			there.Say("/duel")
			boris.Visit("account", "link")
			w.Pass(time.Second)
			assert.True(t, boris.In(nil).Heard("code"), version)
			w.Logged("older than 10.3")
			for _, secret := range []string{"steps", "code"} {
				assert.False(t, group.EverSaw(secret), "%s shows %s", version, secret)
			}
			assert.False(t, group.Heard("⏳"), version)
			assert.Equal(t, version == "10.2", group.EverSaw("⏳"), "only a server that the start cannot tell apart is tried")
		})
	}
}

func TestASelfHostedServerHidesOnceItHasShownThatItCan(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		w.Telegram.SelfHost("10.3")
		w.Restart()
		group := w.Group(bottest.Telegram)
		ann.In(group).Say("/duel")
		ann.In(group).Say("/duel")
		assert.Len(t, ann.In(group).Messages(), 2)
		assert.Len(t, w.Telegram.Calls("deleteEphemeral"), 2, "one at the start, and one for the only trial")
		assert.Empty(t, group.Messages())

		w.Telegram.SelfHost("10.2") // under the running bot
		ann.In(group).Say("/duel")
		assert.False(t, group.Heard("steps"), "it is taken back")
		ann.In(group).Say("/id")
		assert.False(t, group.EverSaw("telegram:"))
	})
}

func TestARefusedHiddenEditBringsANewHiddenMessage(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		there := ann.In(w.Group(bottest.Telegram))
		there.Say("/duel")
		w.Telegram.Spoil(on("editEphemeral", refusal(400, `"description":"Bad Request: EPHEMERAL_MESSAGE_EXPIRED"`)))
		there.Tap("step")
		there.Sees("1 step ")
		assert.Len(t, there.Messages(), 1)
		ann.Sees("0 steps")
	})
}

func TestAnAdminIsKnownByTheListWhenTheLookUpFails(t *testing.T) {
	for _, fault := range []*standin.Fault{refusal(400, `"description":"Bad Request: CHAT_ADMIN_REQUIRED"`), {Stall: time.Minute}} {
		play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
			group := w.Group(bottest.Telegram)
			group.Admins = []string{ann.User}
			ann, boris := ann.In(group), w.Player(bottest.Telegram, "Boris", "en").In(group)
			changes := func(p *bottest.Player) bool {
				p.Say("/group")
				before := p.Screen().String()
				p.Tap("Post news")
				w.Pass(5 * time.Second)
				return p.Screen().String() != before
			}
			w.Telegram.Spoil(on("getChatMember", fault))
			assert.True(t, changes(ann))
			assert.False(t, changes(boris))
			w.Telegram.Spoil(on("getChat", fault))
			assert.False(t, changes(ann))
			ann.Told("did not tell me whether you are an admin")
		})
	}
}

func TestABotThatWasRestrictedAndRemovedIsNotPresent(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		group := w.Group(bottest.Telegram)
		line := message(w.Telegram.Update(ann.In(group).Line("")))
		gone := object{
			"status": "restricted", "is_member": false,
			"can_send_messages": true, "can_send_photos": true, "user": object{"id": 4242},
		}
		change := object{"chat": line["chat"], "from": line["from"], "old_chat_member": gone, "new_chat_member": gone}
		push(w, object{"my_chat_member": change})
		assert.Empty(t, group.Messages())
		w.Telegram.AddBot(ann.In(group).Line(""))
		w.Pass(time.Second)
		assert.NotEmpty(t, group.Messages())
	})
}

func TestASendWhoseAnswerCannotBeReadIsMadeOnce(t *testing.T) {
	for name, garble := range map[string]func(string) string{
		"a field of another type": func(answer string) string { return strings.Replace(answer, `"date":1`, `"date":{}`, 1) },
		"cut short":               func(answer string) string { return answer[:len(answer)/2] },
	} {
		play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
			ann.Tap("remind")
			w.Telegram.Spoil(on("send", &standin.Fault{Garble: garble}))
			ann.Say("/id")
			ann.Visit("account", "export")
			w.Pass(3 * time.Hour)
			assert.Len(t, ann.Messages(), 4, "%s: the lobby, a screen, its file and a notice", name)
			w.Logged("the answer cannot be read")
		})
	}
}

func TestAFileThatFailsDoesNotRepeatItsMessage(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		w.Telegram.Spoil(on("sendDocument", &standin.Fault{Cut: true}))
		ann.Say("/start account-export")
		w.Pass(5 * time.Second)
		w.Telegram.Spoil(nil)
		w.Pass(time.Minute)
		assert.Len(t, ann.Messages(), 3)
		assert.NotNil(t, ann.Messages()[0].File)
	})
}

func TestARedrawLeavesANewMessageWithAnOldIDAlone(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		group := w.Group(bottest.Telegram)
		ann, boris := ann.In(group), w.Player(bottest.Telegram, "Boris", "en").In(group)
		ann.Say("/duel")
		ann.Answer("stake", "5")
		boris.Tap("accept")
		ann.Tap("card")
		hand := ann.Messages()[0]
		assert.True(t, hand.Has("Your card"))
		ann.Delete(hand)
		w.Telegram.ReuseID(hand.ID)
		ann.Say("/id")
		w.Pass(duel.TurnTime)
		assert.True(t, ann.Heard("telegram:"+ann.User))
	})
}
