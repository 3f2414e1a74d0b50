package discord_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/remote"
	"gatehouse/games"
	"gatehouse/internal/testing/duel"
	"gatehouse/internal/testing/standin"
)

func setup() bottest.Setup {
	return bottest.Setup{
		Games: []games.Game{duel.Game{}}, Locales: duel.Locales, Platforms: []games.Platform{bottest.Discord}, Pictures: true,
	}
}

func play(t *testing.T, test func(w *bottest.World, ann *bottest.Player)) {
	t.Helper()
	bottest.Run(t, setup(), func(w *bottest.World) {
		ann := w.Player(bottest.Discord, "Ann", "en-US")
		ann.Say("/duel")
		test(w, ann)
	})
}

func sessions(w *bottest.World, identifies, resumes int) {
	w.T.Helper()
	if i, r := w.Discord.Sessions(); i != identifies || r != resumes {
		w.T.Errorf("%d identifies and %d resumes, want %d and %d", i, r, identifies, resumes)
	}
}

func on(method string, fault *standin.Fault) func(standin.Call) *standin.Fault {
	return func(c standin.Call) *standin.Fault {
		if strings.Contains(c.Method, method) {
			return fault
		}
		return nil
	}
}

func TestCommandsAreRegisteredOnceInBothLanguages(t *testing.T) {
	play(t, func(w *bottest.World, _ *bottest.Player) {
		w.Discord.Drop()
		w.Pass(time.Minute)
		for _, part := range []string{
			`"name":"duel"`, `"ru":"Дуэль"`, `"contexts":[0,1,2]`, `"integration_types":[0,1]`, `"default_member_permissions":8`,
		} {
			if !strings.Contains(w.Discord.Commands(), part) {
				w.T.Errorf("%s is not in %s", part, w.Discord.Commands())
			}
		}
		if calls := w.Discord.Calls("PUT applications"); len(calls) != 1 {
			w.T.Errorf("%d overwrites, want 1", len(calls))
		}
	})
}

func TestAnEventBeforeHelloDoesNotHang(t *testing.T) {
	for _, op := range []int{7, 11} {
		play(t, func(w *bottest.World, ann *bottest.Player) {
			w.Stop()
			w.Discord.Misbehave(standin.Gateway{Early: standin.Object{"op": op}})
			w.Start()
			ann.Tap("step")
			ann.Sees("1 step ")
		})
	}
}

func TestALostConnectionIsResumed(t *testing.T) {
	for name, lose := range map[string]func(*bottest.World){
		"a drop":        func(w *bottest.World) { w.Discord.Drop() },
		"a reconnect":   func(w *bottest.World) { w.Discord.Send(standin.Object{"op": 7}) },
		"op 9 and true": func(w *bottest.World) { w.Discord.Send(standin.Object{"op": 9, "d": true}) },
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *bottest.World, ann *bottest.Player) {
				lose(w)
				w.Pass(0)
				ann.Tap("run") // replayed at the resume
				w.Pass(2 * time.Second)
				ann.Redeliver()
				ann.Sees("1 step ")
				sessions(w, 1, 1)
			})
		})
	}
}

func TestAMissedHeartbeatBringsAResume(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		w.Pass(10 * time.Minute)
		sessions(w, 1, 0)
		w.Discord.Misbehave(standin.Gateway{Deaf: true})
		w.Pass(2 * time.Minute)
		w.Discord.Misbehave(standin.Gateway{})
		w.Pass(2 * time.Minute)
		w.Logged("a heartbeat was not acknowledged")
		ann.Tap("step")
		ann.Sees("1 step ")
		if identifies, resumes := w.Discord.Sessions(); identifies != 1 || resumes == 0 {
			w.T.Errorf("%d identifies and %d resumes", identifies, resumes)
		}
	})
}

func TestInvalidSessionsNeverUseUpTheDaysIdentifies(t *testing.T) {
	for _, life := range []time.Duration{6 * time.Hour, 2 * time.Minute} {
		play(t, func(w *bottest.World, ann *bottest.Player) {
			w.Discord.Misbehave(standin.Gateway{Invalid: true})
			for range 6 * time.Hour / life {
				w.Stop()
				w.Launch()
				w.Pass(life)
			}
			if identifies, _ := w.Discord.Sessions(); identifies > 100 || identifies < 10 {
				w.T.Errorf("%d identifies in six hours, restarted every %v", identifies, life)
			}
			w.Discord.Misbehave(standin.Gateway{})
			w.Pass(10 * time.Minute)
			ann.Tap("step")
			ann.Sees("1 step ")
		})
	}
}

func TestAFinalCloseCodeStopsThePlatform(t *testing.T) {
	for code, cause := range map[int]string{4004: "the token was rejected by Discord", 4011: "sharding", 4014: "code 4014"} {
		play(t, func(w *bottest.World, _ *bottest.Player) {
			w.Stop()
			w.Discord.Misbehave(standin.Gateway{Close: code})
			w.Launch()
			w.Pass(time.Hour)
			w.Logged(cause)
			sessions(w, 2, 0)
		})
	}
}

func TestASlowMoveIsDeferredAndThenShown(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		w.SlowCommits(5 * time.Second)
		for _, act := range []func(){func() { ann.Tap("step") }, func() { ann.Say("/duel") }} {
			act()
			w.Pass(2 * time.Second)
			if w.Discord.Unanswered() > 0 {
				w.T.Error("no response within three seconds")
			}
			w.Pass(3 * time.Second)
			ann.Sees("1 step ")
		}
		w.SlowCommits(0)
		if len(ann.Messages()) != 2 || ann.Heard("thinking") {
			w.T.Errorf("the messages: %v", ann.Messages())
		}
	})
}

func TestAHeldEditDelaysNeitherOthersNorTheStop(t *testing.T) {
	for name, fault := range map[string]*standin.Fault{
		"stalled": {Stall: time.Hour},
		"limited": {Status: http.StatusTooManyRequests, Header: map[string]string{"Retry-After": "60"}, Body: "<html>%s</html>"},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *bottest.World, ann *bottest.Player) {
				w.Discord.Spoil(on("interactions", fault))
				ann.Tap("step")
				w.Discord.Spoil(nil)
				boris := w.Player(bottest.Discord, "Boris", "en")
				boris.Say("/duel")
				boris.Sees("Boris has")
				asked := time.Now()
				w.Stop()
				if time.Since(asked) > 5*time.Second {
					w.T.Errorf("the stop took %v of the fake clock", time.Since(asked))
				}
			})
		})
	}
}

func TestAnEditReplacesThePicture(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		first := ann.Screen().Picture
		ann.Tap("step")
		if first == nil || ann.Screen().Picture == nil || bytes.Equal(first, ann.Screen().Picture) {
			w.T.Error("the picture did not change")
		}
		ann.Visit("home", "settings")
		ann.Tap("Text only")
		if ann.Screen().Picture != nil || len(ann.Messages()) != 1 {
			w.T.Error("the picture stayed")
		}
	})
}

func TestAUserIsOnePlayerInAServerAndInPrivate(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		ann.Tap("step")
		there := ann.In(w.Group(bottest.Discord))
		there.Say("/duel")
		there.Sees("1 step ")
	})
}

func TestABoardIsRedrawnAfterItsTokenAndItsMessageHaveGone(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		channel := w.Group(bottest.Discord)
		ann, boris := ann.In(channel), w.Player(bottest.Discord, "Boris", "en").In(channel)
		ann.Say("/duel")
		ann.Answer("stake", "5")
		w.Pass(time.Hour)
		boris.Tap("accept")
		if channel.Heard("Who plays") {
			w.T.Errorf("a board was not redrawn: %v", channel.Messages())
		}
		for _, m := range channel.Messages() {
			ann.Delete(m)
		}
		w.Pass(duel.TurnTime)
		if !channel.Heard("Boris has won") {
			w.T.Error("no fresh board came")
		}
	})
}

func TestAClosedDMIsNotTriedAgain(t *testing.T) {
	for _, body := range []string{`{"code":50007,"message":"Cannot send"}`, `{"code":50278,"message":"No mutual guilds"}`} {
		play(t, func(w *bottest.World, ann *bottest.Player) {
			ann.Tap("remind")
			w.Discord.Spoil(on("POST channels", &standin.Fault{Status: http.StatusForbidden, Body: body}))
			w.Pass(5 * time.Hour)
			if len(w.Discord.Calls("POST channels")) != 1 {
				w.T.Errorf("%d tries, want 1", len(w.Discord.Calls("POST channels")))
			}
			ann.Tap("step")
			ann.Sees("1 step ")
		})
	}
}

func TestAnOutageIsOutlastedWithoutAStormOrATokenInTheLog(t *testing.T) {
	for name, fault := range map[string]*standin.Fault{
		"an HTML page that echoes the path": {Status: http.StatusBadGateway, Body: "<html>no route to %s</html>"},
		"a cut connection":                  {Cut: true},
		"a hung connection":                 {Stall: time.Hour},
		"a limit in the body":               {Status: http.StatusTooManyRequests, Body: `{"retry_after":90,"message":"slow down"}`},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(w *bottest.World, ann *bottest.Player) {
				ann.Tap("remind")
				w.Pass(50 * time.Minute)
				before := len(w.Discord.Calls(""))
				w.Discord.Spoil(on("", fault))
				ann.Tap("step")
				w.Discord.Drop()
				w.Pass(time.Hour)
				if len(w.Discord.Calls(""))-before > 250 {
					w.T.Errorf("%d calls in an hour", len(w.Discord.Calls(""))-before)
				}
				w.Discord.Spoil(nil)
				w.Pass(15 * time.Minute)
				ann.Say("/duel")
				ann.Sees("1 step ")
				if !ann.Heard("An hour has passed") {
					w.T.Error("the notice was lost")
				}
			})
		})
	}
}

func TestASessionThatCannotBeResumedIsReplacedWithinAMinute(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		w.Discord.Misbehave(standin.Gateway{NoResume: true})
		w.Discord.Drop()
		w.Pass(time.Minute)
		sessions(w, 2, 3)
		ann.Tap("step")
		ann.Sees("1 step ")
	})
}

func TestAnInvitationInTypedTextStaysText(t *testing.T) {
	play(t, func(w *bottest.World, _ *bottest.Player) {
		p := w.Admin(bottest.Discord, "en")
		p.Say("/admin name discord.gg/x") // the stand-in fails the test on an invitation
		p.Sees("discord.gg/x")
	})
}

func TestAHiddenMessageIsRedrawnThroughItsOriginal(t *testing.T) {
	play(t, func(w *bottest.World, ann *bottest.Player) {
		channel := w.Group(bottest.Discord)
		ann, boris := ann.In(channel), w.Player(bottest.Discord, "Boris", "en").In(channel)
		ann.Say("/duel")
		ann.Answer("stake", "5")
		boris.Tap("accept")
		ann.Tap("card")
		ann.Tap("show")
		assert.True(t, ann.Heard("Your card is 7001.\nBoris is to show"), "Ann sees %v", ann.Messages())
		assert.NotEmpty(t, w.Discord.Calls("@original"))
	})
}

func TestAStopAmidRepliesWithoutAScreenDoesNotPanic(t *testing.T) {
	for range 20 {
		play(t, func(w *bottest.World, ann *bottest.Player) {
			w.SlowCommits(remote.Grace + time.Second)
			ann.Tap("stake") // a question has no message
			w.Stop()
			assert.NotContains(t, w.Log(), "panic")
		})
	}
}

func TestAnOperatorsRestartsConnectAtOnceAndALoopIsSlowedAloud(t *testing.T) {
	play(t, func(w *bottest.World, _ *bottest.Player) {
		restart := func() bool {
			w.Stop()
			w.Launch()
			w.Pass(6 * time.Second)
			return w.Discord.Connected()
		}
		for i := range 19 {
			assert.True(t, restart(), "restart %d", i+1)
		}
		assert.NotContains(t, w.Log(), "waiting to connect")
		assert.False(t, restart())
		w.Logged("waiting to connect")
		w.Pass(5 * time.Minute)
		assert.True(t, w.Discord.Connected())
	})
}
