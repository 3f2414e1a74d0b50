package telegram_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/duel"
	"gatehouse/internal/testing/standin"
)

type object = standin.Object

func setup() bottest.Setup {
	return bottest.Setup{Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: []games.Platform{bottest.Telegram}}
}

// play runs a test with Ann in the duel's lobby. No press may be left spinning.
func play(t *testing.T, s bottest.Setup, test func(w *bottest.World, ann *bottest.Player)) {
	t.Helper()
	bottest.Run(t, s, func(w *bottest.World) {
		ann := w.Player(bottest.Telegram, "Ann", "en")
		ann.Say("/duel")
		test(w, ann)
		if w.Telegram.Unanswered() > 0 {
			w.T.Errorf("%d presses were not answered", w.Telegram.Unanswered())
		}
	})
}

func refusal(status int, rest string) *standin.Fault {
	code := map[int]string{400: "400", 401: "401", 403: "403", 409: "409", 429: "429"}[status]
	return &standin.Fault{Status: status, Body: `{"ok":false,"error_code":` + code + `,` + rest + `}`}
}

func toChat(chat string, fault *standin.Fault) func(standin.Call) *standin.Fault {
	return func(c standin.Call) *standin.Fault {
		if c.Chat == chat {
			return fault
		}
		return nil
	}
}

func push(w *bottest.World, updates ...object) {
	for _, update := range updates {
		w.Telegram.Push(update)
	}
	w.Pass(time.Second)
}

func message(update object) object {
	m, _ := update["message"].(object)
	return m
}

func TestCommandsAreRegisteredInBothLanguages(t *testing.T) {
	play(t, setup(), func(w *bottest.World, _ *bottest.Player) {
		en, ru := w.Telegram.Commands("default", ""), w.Telegram.Commands("default", "ru")
		if !strings.Contains(en, `"duel","description":"Duel"`) || !strings.Contains(ru, "Дуэль") {
			w.T.Errorf("registered %s and %s", en, ru)
		}
	})
}

func TestUpdateIDsMayRestartLower(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		w.Pass(8 * 24 * time.Hour)
		w.Telegram.RestartIDs(500)
		ann.Tap("step")
		ann.Sees("1 step ")
		if offsets := w.Telegram.Offsets(); offsets[len(offsets)-1] != 501 {
			w.T.Errorf("the next offset is %d, want 501", offsets[len(offsets)-1])
		}
	})
}

func TestAnUpdateIsConfirmedOnlyOnceItIsDealtWith(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		// Neither the store nor the news of its failure works, so Telegram must keep the press.
		w.FailCommits(true)
		w.Telegram.Spoil(func(c standin.Call) *standin.Fault {
			if c.Method == "answerCallbackQuery" {
				return &standin.Fault{Cut: true}
			}
			return nil
		})
		ann.Tap("run")
		w.Logged("no space left")
		w.Stop()
		w.Telegram.Spoil(nil)
		w.Start()
		w.Restart()
		ann.Sees("1 step ")
	})
}

func TestALimitedChatDelaysNoOtherAndGetsTheNewestScreen(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		boris := w.Player(bottest.Telegram, "Boris", "en")
		w.Telegram.Spoil(toChat(ann.User, refusal(429, `"description":"Too Many Requests","parameters":{"retry_after":30}`)))
		for range 4 {
			ann.Tap("run")
		}
		w.Telegram.Spoil(nil)
		boris.Say("/duel")
		boris.Sees("Boris has")
		ann.Sees("0 steps")
		w.Pass(30 * time.Second)
		ann.Sees("4 steps")
		if len(w.Telegram.Calls("editMessage")) != 2 {
			w.T.Errorf("the edits: %v; want the refused one and the newest", w.Telegram.Calls("editMessage"))
		}
	})
}

func TestASlowTapIsAnsweredInTwoSeconds(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		w.SlowCommits(5 * time.Second)
		ann.Tap("step")
		w.Pass(2 * time.Second)
		if w.Telegram.Unanswered() > 0 {
			w.T.Error("the spinner still turns")
		}
		w.Pass(3 * time.Second)
		ann.Sees("1 step ")
		w.SlowCommits(0)
	})
}

func TestABrokenUpdateIsSkipped(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		push(w, object{"message": "text"}, object{"edited_message": object{}},
			object{"message": object{}}, w.Telegram.Update(ann.Line("/id")))
		w.Logged("cannot be read")
		ann.Sees("telegram:" + ann.User)
	})
}

func TestOnlyOurCommandsRun(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		group := w.Group(bottest.Telegram)
		ann.In(group).Say("/duel@OtherBot")
		if len(group.Messages()) > 0 {
			w.T.Error("another bot's command was answered")
		}
		ann.In(group).Say("/HELP@" + strings.ToLower(standin.BotName))
		ann.In(group).Tap("Here, just for me") // the answer to an ordinary message cannot be hidden
		ann.In(group).Sees("/start@" + standin.BotName)
	})
}

func TestTextAfterAPhotoIsANewMessage(t *testing.T) {
	pictured := setup()
	pictured.Pictures = true
	play(t, pictured, func(w *bottest.World, ann *bottest.Player) {
		ann.Say("/lang")
		ann.Tap("Text only")
		if m := ann.Messages(); m[1].Picture != nil || len(m[1].Rows) == 0 || m[0].Picture == nil || len(m[0].Rows) > 0 {
			w.T.Errorf("want a new text with buttons, and the photo without: %v", m)
		}
		ann.Tap("Pictures")
		if ann.Screen().Picture == nil || len(ann.Messages()) != 3 {
			w.T.Error("the text was not edited into a photo")
		}
	})
}

func TestAPictureIsUploadedOnceUnlessItsIDIsRefused(t *testing.T) {
	pictured := setup()
	pictured.Pictures = true
	play(t, pictured, func(w *bottest.World, ann *bottest.Player) {
		ann.Say("/duel")
		if w.Telegram.Uploads() != 1 {
			w.T.Errorf("%d uploads of one picture", w.Telegram.Uploads())
		}
		w.Telegram.ForgetFiles()
		ann.Say("/duel")
		if w.Telegram.Uploads() != 2 || len(ann.Messages()) != 3 {
			w.T.Errorf("%d uploads, %d messages", w.Telegram.Uploads(), len(ann.Messages()))
		}
	})
}

func TestAGoneMessageBringsAFreshScreen(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		old := ann.Screen()
		ann.Delete(old)
		ann.TapOn(old, "run")
		ann.Sees("1 step ")

		run, _ := old.Find("run")
		from := object{"id": message(w.Telegram.Update(ann.Line("")))["from"].(object)["id"], "first_name": "Ann"}
		inaccessible := object{"date": 0, "message_id": 5, "chat": object{"id": from["id"], "type": "private"}}
		push(w, object{"callback_query": object{"id": "a", "from": from, "data": run.Data, "message": inaccessible}})
		push(w, object{"callback_query": object{"id": "b", "from": from, "data": run.Data}})
		ann.Sees("3 steps")
	})
}

func TestAnAnonymousAdminGetsAButtonAndNoPlayer(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		group := w.Group(bottest.Telegram)
		mask := w.Player(bottest.Telegram, "Group", "en").In(group)
		mask.User = "1087968824"
		update := w.Telegram.Update(mask.Line("/duel"))
		message(update)["sender_chat"] = message(update)["chat"]
		push(w, update)
		if mask.ID() != games.Nobody {
			w.T.Error("the mask became a player")
		}
		ann.In(group).Tap("Play")
		ann.In(group).Sees("Ann")
	})
}

func TestAMigratedGroupKeepsItsGame(t *testing.T) {
	for _, told := range []bool{true, false} {
		play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
			old, grown := w.Group(bottest.Telegram), w.Group(bottest.Telegram)
			boris := w.Player(bottest.Telegram, "Boris", "en")
			ann.In(old).Say("/duel")
			ann.In(old).Answer("stake", "5")
			boris.In(old).Tap("accept")
			upgraded := refusal(400, `"description":"group chat was upgraded","parameters":{"migrate_to_chat_id":`+grown.ID+`}`)
			w.Telegram.Spoil(toChat(old.ID, upgraded))
			if to, from := w.Telegram.Update(ann.In(old).Line("")), w.Telegram.Update(ann.In(grown).Line("")); told {
				newID := message(from)["chat"].(object)["id"]
				message(to)["migrate_to_chat_id"], message(from)["migrate_from_chat_id"] = newID, message(to)["chat"].(object)["id"]
				push(w, to, from)
			}
			w.Pass(duel.TurnTime)
			if !grown.Heard("Boris has won") {
				w.T.Errorf("told %v: the new group has %v", told, grown.Messages())
			}
		})
	}
}

func TestATopicIsAnsweredInAndAReplyThreadIsNot(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		forum := w.Group(bottest.Telegram)
		forum.Thread = "17"
		ann.In(forum).Say("/duel")
		ann.In(forum).Answer("stake", "5")
		if slices.ContainsFunc(ann.In(forum).Messages(), func(m bottest.Message) bool { return m.Thread != "17" }) {
			w.T.Errorf("a message left the topic: %+v", forum.Messages())
		}
		reply := w.Telegram.Update(ann.In(forum).Line("/id"))
		delete(message(reply), "is_topic_message")
		push(w, reply)
		if ann.In(forum).Messages()[0].Thread != "" {
			w.T.Error("a reply thread was taken for a topic")
		}
	})
}

func TestABlockedBotStopsSendingAndKeepsTheGame(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		ann.Tap("step")
		ann.Tap("remind")
		w.Telegram.Spoil(toChat(ann.User, refusal(403, `"description":"Forbidden: bot was blocked by the user"`)))
		before := len(w.Telegram.Calls("send"))
		w.Pass(5 * time.Hour)
		if len(w.Telegram.Calls("send")) != before+1 {
			w.T.Errorf("%d tries, want 1", len(w.Telegram.Calls("send"))-before)
		}
		w.Telegram.Spoil(nil)
		ann.Say("/start")
		ann.Tap("Inbox")
		ann.Sees("An hour has passed")
		ann.Say("/duel")
		ann.Sees("1 step ")
	})
}

func TestAnOutageIsOutlastedWithoutAStorm(t *testing.T) {
	for name, fault := range map[string]*standin.Fault{
		"an HTML page that echoes the path": {Status: http.StatusBadGateway, Body: "<html>no route to %s</html>"},
		"a server error": {
			Status: http.StatusInternalServerError, Body: `{"ok":false,"error_code":500,"description":"Internal"}`,
		},
		"a cut connection":  {Cut: true},
		"a hung connection": {Stall: time.Hour},
		"another poller":    refusal(409, `"description":"Conflict: terminated by other getUpdates request"`),
		"a limit":           refusal(429, `"description":"Too Many Requests","parameters":{"retry_after":90}`),
	} {
		t.Run(name, func(t *testing.T) {
			play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
				ann.Tap("remind")
				w.Pass(50 * time.Minute)
				before := len(w.Telegram.Calls(""))
				w.Telegram.Spoil(func(standin.Call) *standin.Fault { return fault })
				w.Pass(time.Hour)
				if len(w.Telegram.Calls(""))-before > 200 {
					w.T.Errorf("%d calls in an hour", len(w.Telegram.Calls(""))-before)
				}
				w.Logged("cannot fetch updates")
				w.Telegram.Spoil(nil)
				w.Pass(15 * time.Minute)
				ann.Tap("step")
				ann.Sees("1 step ")
				if !ann.Heard("An hour has passed") {
					w.T.Error("the notice was lost")
				}
			})
		})
	}
}

func TestARejectedTokenStopsOnlyItsPlatform(t *testing.T) {
	both := setup()
	both.Platforms = append(both.Platforms, bottest.Discord)
	play(t, both, func(w *bottest.World, _ *bottest.Player) {
		w.Telegram.Spoil(func(standin.Call) *standin.Fault { return refusal(401, `"description":"Unauthorized"`) })
		w.Pass(time.Minute)
		w.Logged("the token was rejected by Telegram")
		polls := len(w.Telegram.Calls(""))
		boris := w.Player(bottest.Discord, "Boris", "en")
		w.Pass(time.Hour)
		boris.Say("/duel")
		boris.Sees("Boris has")
		if len(w.Telegram.Calls("")) != polls {
			w.T.Error("the rejected token was tried again")
		}
	})
}
