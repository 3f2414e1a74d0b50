package bot_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
)

// A crier is a game whose timers do what a test tells them, and whose cards show the time.
type crier struct {
	jobs map[games.Verb]func(games.World)
}

func (crier) Info() games.Info { return games.Info{Name: "crier", Title: games.Sym("Crier")} }

func (crier) Handle(games.World, games.Command) (games.Outcome, error) {
	return games.Outcome{}, games.ErrOutdated
}

func (crier) View(r games.Reader, at games.Place) (s games.Screen, _ error) {
	s.Say(games.Sym(at.Name + " " + r.Now().Format(time.TimeOnly)))
	s.Topic = games.Topic(at.Args.At(0))
	return s, nil
}

func (c crier) Wake(w games.World, t games.Timer) error {
	c.jobs[t.Verb](w)
	return nil
}

// A town is a paced world with a crier, a bystander and some groups.
type town struct {
	*bottest.World
	crier
	ann    *bottest.Player
	groups []*bottest.Group
	chats  []games.Chat
}

func inTown(t *testing.T, groups int, test func(town)) {
	t.Helper()
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
		t.Run(string(platform), func(t *testing.T) {
			c := crier{map[games.Verb]func(games.World){}}
			setup := bottest.Setup{Games: []games.Game{c}, Platforms: []games.Platform{platform}, Pacing: true}
			bottest.Run(t, setup, func(w *bottest.World) {
				here := town{World: w, crier: c, ann: w.Player(platform, "Ann", "en")}
				here.ann.Say("/start")
				for i := range groups {
					here.groups = append(here.groups, w.Group(platform))
					here.chats = append(here.chats, games.Chat{Platform: platform, ID: games.ChatID(i + 1)})
				}
				w.Together(func() {
					here.later(func(world games.World) {
						for i, chat := range here.chats {
							people.GroupOf(chat.ID).Put(world, people.Group{Address: here.groups[i].ID})
						}
					})
					test(here)
				})
			})
		})
	}
}

// later runs a job from a timer that is due now. Within Together, it lets no time pass.
func (t town) later(job func(games.World)) {
	verb := games.Verb("job" + strconv.Itoa(len(t.jobs)))
	t.jobs[verb] = job
	_ = t.As("crier", games.Nobody, func(w games.World) error {
		w.Set(games.Timer{Name: string(verb), Verb: verb, At: w.Now()})
		return nil
	})
	t.Pass(0)
}

// waited returns how much of the fake clock a job's message took to be heard.
func (t town) waited(heard func() bool, job func(games.World)) (took time.Duration) {
	const step = 50 * time.Millisecond
	for t.later(job); !heard() && took < time.Minute; took += step {
		t.Pass(step)
	}
	return took
}

// checkUrgent sends a notice and a call at several moments, and fails unless each comes within three seconds.
func (t town) checkUrgent(rounds int) {
	ann, last := t.ann.ID(), len(t.groups)-1
	var notices, calls time.Duration
	for i := range rounds {
		t.Pass(2700 * time.Millisecond)
		word := "urgent" + string(rune('a'+i))
		notices = max(notices, t.waited(func() bool { return t.ann.Heard(word) }, func(w games.World) {
			w.Notify(ann, games.Notice{Text: games.Sym(word)})
		}))
		calls = max(calls, t.waited(func() bool { return t.groups[last-i].Heard(word) }, func(w games.World) {
			w.(menu.World).Call(t.chats[last-i], games.At(word))
		}))
	}
	t.T.Logf("a notice waited up to %v, and a call %v", notices, calls)
	assert.Less(t.T, max(notices, calls), 3*time.Second)
	if t.Telegram != nil {
		assert.Zero(t.T, t.Telegram.Limited(), "sends that got a 429")
	}
}

func TestBusyGroupsDelayNoNoticeAndNoCall(t *testing.T) {
	const races = 5
	inTown(t, 15, func(town town) {
		town.later(func(w games.World) {
			for _, chat := range town.chats {
				for race := range races {
					w.Post(chat, games.At("card", race+1))
				}
			}
		})
		town.Pass(time.Minute)
		town.jobs["score"] = func(w games.World) {
			for race := range races {
				w.Refresh(games.Topic(race + 1))
			}
			w.Set(games.Timer{Name: "score", Verb: "score", At: w.Now().Add(3 * time.Second)})
		}
		town.later(town.jobs["score"])
		town.Pass(30 * time.Second)
		before := town.groups[0].Messages()
		town.checkUrgent(10)
		for _, old := range before {
			assert.False(t, town.groups[0].Heard(old.Text), "every card is still redrawn")
		}
	})
}

func TestAThousandDigestsDelayNoNoticeAndNoCall(t *testing.T) {
	inTown(t, 1000, func(town town) {
		town.later(func(w games.World) {
			for _, chat := range town.chats {
				w.Post(chat, games.At("digest"))
			}
		})
		town.checkUrgent(5)
		require.False(t, town.groups[900].Heard("digest"), "they are still on their way")
		town.Pass(45 * time.Second)
		for _, group := range town.groups {
			assert.True(t, group.Heard("digest"))
		}
	})
}

func TestTheWeeksResultsDelayNoNoticeAndNoCall(t *testing.T) {
	inTown(t, 3, func(town town) {
		var players []*bottest.Player
		for range 400 {
			players = append(players, town.Player(town.ann.Platform, "P", "en"))
			players[len(players)-1].Say("/id")
			town.Pass(100 * time.Millisecond)
		}
		town.Pass(time.Minute)
		var ids []games.PlayerID
		for _, p := range players {
			ids = append(ids, p.ID())
		}
		town.later(func(w games.World) {
			for _, p := range ids {
				w.Notify(p, games.Notice{Kind: games.WeekNotice, Text: games.Sym("results")})
			}
		})
		town.checkUrgent(3)
		require.False(t, players[399].Heard("results"), "they are still on their way")
		town.Pass(20 * time.Second)
		assert.True(t, players[399].Heard("results"))
	})
}
