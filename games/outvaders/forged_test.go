package outvaders

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/outvaders/internal/rules"
	"gatehouse/internal/testing/forge"
)

func TestForgedButtonsChangeNothing(t *testing.T) {
	bottest.Run(t, hosting(), func(w *bottest.World) {
		ann := arrive(w, bottest.Direct, "Ann", "en")
		allowed := map[rules.Phase][]games.Verb{
			rules.Briefing: {engage.Verb()}, rules.Fighting: {auto.Verb()}, rules.Fitting: {scrap.Verb()},
			rules.Docked: {undock.Verb()},
		}
		for phase := rules.Charting; phase <= rules.Won; phase++ {
			setRun(ann, in(phase))
			before := saved(ann)
			for _, verb := range []games.Verb{
				launch.Verb(), jump.Verb(), lead.Verb(), engage.Verb(), fight.Verb(), auto.Verb(), fit.Verb(), scrap.Verb(), buy.Verb(),
				pick.Verb(), undock.Verb(), decide.Verb(), "close",
			} {
				for _, args := range [][]int{{-1, -1, -1}, {99, 0}, {1 << 40}} {
					if slices.Contains(allowed[phase], verb) {
						continue
					}
					ann.Forge("outvaders", verb, args...)
					require.NotEmpty(w.T, ann.Toast(), "%s %v was taken in phase %d", verb, args, phase)
					require.Equal(w.T, before, saved(ann), "%s %v was taken in phase %d", verb, args, phase)
				}
			}
		}
	})
}

// The world fails the test on any error in the log, and on a save that Check refuses.
func FuzzForgedButtons(f *testing.F) {
	verbs := []games.Verb{
		launch.Verb(), compete.Verb(), jump.Verb(), lead.Verb(), engage.Verb(), fight.Verb(), auto.Verb(), fit.Verb(),
		scrap.Verb(), buy.Verb(), pick.Verb(), undock.Verb(), decide.Verb(), abandon.Verb(),
	}
	places := []string{"help", "top", "hangar", "wing", "quit", "equip", "swap"}
	var starts []*rules.Run
	for phase := range rules.Won {
		starts = append(starts, in(phase))
		for i := range byte(len(verbs) + len(places)) {
			f.Add(uint8(phase), []byte{i, 8, 0, i, 255, 99, i, 2, 1})
		}
	}
	ann := arrive(bottest.Open(f, hosting()), bottest.Direct, "Ann", "en")
	f.Fuzz(func(t *testing.T, start uint8, taps []byte) {
		forge.Play(t, ann, New(), func(s forge.Session) {
			saveOf(s.Player()).Put(s, save{Run: starts[int(start)%len(starts)]})
			for taps = taps[:min(len(taps), 27)]; len(taps) >= 3; taps = taps[3:] {
				if i, args := int(taps[0])%(len(verbs)+len(places)), (games.Args{int(int8(taps[1])), int(int8(taps[2]))}); i < len(verbs) {
					s.Handle(games.Command{Verb: verbs[i], Args: args})
				} else {
					s.View(games.Place{Name: places[i-len(verbs)], Args: args})
				}
			}
		})
	})
}
