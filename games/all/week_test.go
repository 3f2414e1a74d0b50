package all_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/all"
	"gatehouse/games/outvaders"
)

// arrivals returns the texts of the messages that come to a player's chat while something happens.
func arrivals(p *bottest.Player, during func()) (texts []string) {
	before := p.Messages()
	during()
	for _, m := range p.Messages() {
		if !slices.ContainsFunc(before, func(old bottest.Message) bool { return old.ID == m.ID }) {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

func hasPlace(p *bottest.Player) bool {
	p.Say("/top")
	p.Tap("Outvaders")
	return slices.Contains(strings.Fields(p.Screen().Text), "Eve")
}

// Five friends try every game on Monday. Four of them come back each day for two weeks, and the fifth does not.
func TestAQuietMemberHearsOnlyTheirOwnResults(t *testing.T) {
	hosted := all.Games("")
	for _, platform := range []games.Platform{bottest.Telegram, bottest.Discord} {
		t.Run(string(platform), func(t *testing.T) {
			t.Parallel()
			bottest.Run(t, bottest.Setup{Games: hosted, Platforms: []games.Platform{platform}}, func(w *bottest.World) {
				group, luck := w.Group(platform), rand.New(rand.NewPCG(5, 6))
				play := func(p *bottest.Player, game games.Game, taps int) {
					p.Say("/" + game.Info().Name)
					for range taps {
						w.Pass(2 * time.Second)
						p.Press(p.Screen(), next(p.Screen(), luck))
					}
				}
				var friends []*bottest.Player
				for _, name := range []string{"Ann", "Boris", "Cleo", "Dan", "Eve"} {
					p := w.Player(platform, name, "en")
					p.In(group).Say("/start")
					for _, game := range hosted {
						play(p, game, 100)
					}
					friends = append(friends, p)
				}
				// A hundred taps may finish no run, so the quiet one flies on until she has a place.
				quiet := friends[4]
				for tries := 0; !hasPlace(quiet); tries++ {
					require.Less(w.T, tries, 30, quiet.Screen().Text)
					play(quiet, outvaders.New(), 100)
				}
				w.Pass(time.Hour)
				live := func(days int) (private, posts []string) {
					private = arrivals(quiet, func() {
						posts = arrivals(quiet.In(group), func() {
							for range days {
								w.Pass(24 * time.Hour)
								for i, p := range friends[:4] {
									play(p, hosted[(w.Now().Day()+i)%len(hosted)], 40)
								}
							}
						})
					})
					w.T.Logf("until %s\nin private: %q\nin the group: %q", w.Now().Format("Mon 2 Jan"), private, posts)
					assert.LessOrEqual(w.T, len(posts), days+1)
					return private, posts
				}
				private, _ := live(5)
				assert.Empty(w.T, private, "nothing comes before the week ends")
				private, posts := live(2)
				assert.Contains(w.T, strings.Join(private, "\n"), "Outvaders: the week is over")
				assert.LessOrEqual(w.T, len(private), len(hosted)+1, "one result for each game, and one for the season")
				assert.NotEmpty(w.T, posts, "the group hears how its week went")
				private, _ = live(7)
				assert.Empty(w.T, private, "a week without play brings nothing")
			})
		})
	}
}
