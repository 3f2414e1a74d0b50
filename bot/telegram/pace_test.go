package telegram_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/internal/testing/standin"
	"gatehouse/store"
)

// paced runs a test with the default settings, under some of the limits.
func paced(t *testing.T, limits standin.Limits, test func(w *bottest.World, ann *bottest.Player)) {
	t.Helper()
	s := setup()
	s.Pacing, s.TapsPerSecond = true, 10
	play(t, s, func(w *bottest.World, ann *bottest.Player) {
		w.Telegram.Enforce(limits)
		test(w, ann)
	})
}

// gather returns players in the duel's lobby, in a group or in private.
func gather(w *bottest.World, size int, in *bottest.Group) (players []*bottest.Player) {
	w.Together(func() {
		for range size {
			players = append(players, w.Player(bottest.Telegram, "P", "en").In(in))
			players[len(players)-1].Say("/duel")
			w.Pass(100 * time.Millisecond)
		}
	})
	return players
}

// wait taps a button, and returns how much of the fake clock its screen took.
func wait(p *bottest.Player) (took time.Duration) {
	w, before := p.World(), p.Screen().Text
	w.Together(func() {
		p.Tap("run")
		for w.Pass(0); p.Screen().Text == before && took < time.Minute; took += 10 * time.Millisecond {
			w.Pass(10 * time.Millisecond)
		}
	})
	return took
}

func TestUnderAnyLimitNoMoveIsLostAndFewCallsAreRefused(t *testing.T) {
	const taps, gap = 100, 400 * time.Millisecond
	for name, limits := range map[string]standin.Limits{
		"none": {}, "a chat's": {Chat: true}, "a group's": {Group: true},
		"an overall one": {Overall: true}, "all": {Chat: true, Group: true, Overall: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			paced(t, limits, func(w *bottest.World, ann *bottest.Player) {
				hiding, showing := w.Group(bottest.Telegram), w.Group(bottest.Telegram)
				showing.Admins = []string{ann.User}
				ann.In(showing).Say("/group")
				ann.In(showing).Tap("Open play")
				players := slices.Concat(gather(w, 32, nil), gather(w, 5, hiding), gather(w, 3, showing))
				screens := make([]bottest.Message, len(players))
				for i, p := range players {
					screens[i] = p.Screen()
				}
				w.Together(func() {
					for range taps {
						for i, p := range players {
							p.TapOn(screens[i], "run")
							w.Pass(gap / time.Duration(len(players)))
						}
					}
				})
				w.Pass(2 * time.Minute)
				for _, p := range players {
					steps := fmt.Sprint(taps, " steps")
					assert.True(t, p.Heard(steps) || p.In(nil).Heard(steps), "a player sees %v", p.Screen())
				}
				sends := len(w.Telegram.Calls("edit")) + len(w.Telegram.Calls("send"))
				t.Logf("%d of %d sends got a 429", w.Telegram.Limited(), sends)
				assert.LessOrEqual(t, w.Telegram.Limited(), sends/12)
			})
		})
	}
}

func TestAChatThatWasSlowedRecovers(t *testing.T) {
	paced(t, standin.Limits{Chat: true}, func(w *bottest.World, ann *bottest.Player) {
		second := func() (took time.Duration) {
			w.Together(func() {
				ann.Tap("run")
				w.Pass(100 * time.Millisecond)
				took = wait(ann)
			})
			return took
		}
		assert.Greater(t, second(), 500*time.Millisecond)
		w.Telegram.Enforce(standin.Limits{})
		w.Pass(2 * time.Minute)
		assert.Zero(t, second())
	})
}

func TestFivePlayAloneInAGroupAsInPrivate(t *testing.T) {
	paced(t, standin.Limits{Chat: true, Group: true, Overall: true}, func(w *bottest.World, _ *bottest.Player) {
		group := w.Group(bottest.Telegram)
		players := gather(w, 5, group)
		w.Together(func() {
			for range 20 {
				for _, p := range players {
					assert.Zero(t, wait(p))
					w.Pass(250 * time.Millisecond)
				}
			}
		})
		assert.Empty(t, group.Messages())
	})
}

func TestATapGoesAheadOfNotices(t *testing.T) {
	paced(t, standin.Limits{Chat: true, Group: true, Overall: true}, func(w *bottest.World, _ *bottest.Player) {
		idle, active := gather(w, 300, nil), gather(w, 10, nil)
		ids := make([]games.PlayerID, len(idle))
		for i, p := range idle {
			ids[i] = p.ID()
		}
		w.Together(func() {
			require.NoError(t, w.As("duel", games.Nobody, func(world games.World) error {
				for _, p := range ids {
					world.Notify(p, games.Notice{Text: games.Sym("News")})
				}
				return nil
			}))
			for range 8 {
				for _, p := range active {
					assert.Zero(t, wait(p))
					w.Pass(200 * time.Millisecond)
				}
			}
		})
		w.Pass(10 * time.Second)
		assert.True(t, idle[len(idle)-1].Heard("News"))
		assert.Zero(t, w.Telegram.Limited())
	})
}

func TestASlowOrFailingUpdateDelaysNoBystander(t *testing.T) {
	t.Run("getChatMember is slow", func(t *testing.T) {
		play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
			boris := w.Player(bottest.Telegram, "Boris", "en").In(w.Group(bottest.Telegram))
			boris.Say("/group")
			w.Telegram.Spoil(on("getChatMember", &standin.Fault{Stall: time.Minute}))
			w.Together(func() {
				for range 4 {
					boris.Tap("Post news")
				}
				for range 20 {
					assert.LessOrEqual(t, wait(ann), 50*time.Millisecond)
					w.Pass(300 * time.Millisecond)
				}
			})
			w.Pass(10 * time.Second)
			assert.Empty(t, parked(w))
		})
	})
	t.Run("it can be neither stored nor told", func(t *testing.T) {
		play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
			boris := w.Player(bottest.Telegram, "Boris", "en")
			boris.Say("/duel")
			w.FailWrites(boris.ID().Key(""))
			w.Telegram.Spoil(func(c standin.Call) *standin.Fault {
				if c.Chat == boris.User || c.Method == "answerCallbackQuery" {
					return &standin.Fault{Cut: true}
				}
				return nil
			})
			boris.Tap("run")
			for range 20 {
				assert.LessOrEqual(t, wait(ann), 50*time.Millisecond)
			}
			w.Logged("no space left")
			assert.Len(t, parked(w), 1)
			w.Stop()
			w.Telegram.Spoil(nil)
			w.Start() // the update was confirmed, so only the store still has it
			boris.Sees("1 step ")
			assert.Empty(t, parked(w))
			w.Telegram.ForgetPresses()
		})
	})
}

func on(method string, fault *standin.Fault) func(standin.Call) *standin.Fault {
	return func(c standin.Call) *standin.Fault {
		if strings.Contains(c.Method, method) {
			return fault
		}
		return nil
	}
}

func parked(w *bottest.World) (updates []store.Entry) {
	w.View(func(r store.Reader) { updates = r.Scan(store.Range{Prefix: "platform/telegram/parked/"}) })
	return updates
}

func TestHiddenPlayMovesToThePrivateChat(t *testing.T) {
	limited := refusal(http.StatusTooManyRequests, `"description":"Too Many Requests","parameters":{"retry_after":1}`)
	for name, move := range map[string]func(ann *bottest.Player, group *bottest.Group){
		"by its button":     func(ann *bottest.Player, _ *bottest.Group) { ann.Tap("In private") },
		"a refused command": func(ann *bottest.Player, group *bottest.Group) { group.NoHiding = true; ann.Say("/duel") },
		"a refused edit":    func(ann *bottest.Player, group *bottest.Group) { group.NoHiding = true; ann.Visit("duel", "") },
		"a refused new screen": func(ann *bottest.Player, group *bottest.Group) {
			group.NoHiding = true
			ann.Say("/duel@" + standin.BotName)
			ann.Tap("Here, just for me")
		},
		"repeated limits": func(ann *bottest.Player, _ *bottest.Group) {
			ann.World().Telegram.Spoil(on("Ephemeral", limited))
			ann.Visit("duel", "")
			ann.World().Pass(5 * time.Second)
		},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
				group := w.Group(bottest.Telegram)
				ann.In(group).Say("/duel")
				ann.In(group).Tap("step")
				move(ann.In(group), group)
				w.Pass(time.Second)
				ann.Sees("1 step ")
				assert.False(t, group.Heard("step"))
			})
		})
	}
}

func TestAHiddenScreenTooLongForAnEditComesAnew(t *testing.T) {
	play(t, setup(), func(w *bottest.World, ann *bottest.Player) {
		ann = ann.In(w.Group(bottest.Telegram))
		ann.Say("/duel")
		ann.Tap("essay")
		w.Logged("cut short")
		require.Len(t, ann.Messages(), 1)
		ann.Sees("<😀*")
	})
}

func TestCommandsAreScopedAndTheOperatorsDescriptionStays(t *testing.T) {
	play(t, setup(), func(w *bottest.World, _ *bottest.Player) {
		scopes := map[string][2]bool{
			"default": {}, "all_group_chats": {}, "all_chat_administrators": {true, false}, "chat1": {false, true},
		}
		for scope, want := range scopes {
			list := w.Telegram.Commands(scope, "ru")
			assert.Contains(t, list, `"duel"`, scope)
			assert.Equal(t, want, [2]bool{strings.Contains(list, `"group"`), strings.Contains(list, `"admin"`)}, scope)
		}
		assert.Contains(t, w.Telegram.Profile("description", "ru"), "Игры")
		w.Telegram.SetProfile("description", "", "Mine")
		w.Telegram.SetProfile("description", "ru", "")
		w.Telegram.SetProfile("short_description", "", "")
		w.Restart()
		assert.Equal(t, "Mine", w.Telegram.Profile("description", ""))
		assert.Empty(t, w.Telegram.Profile("description", "ru"), "it would hide the operator's")
		assert.Contains(t, w.Telegram.Profile("short_description", ""), "Dungeon")
	})
}
