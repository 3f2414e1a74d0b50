package args_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
	"gatehouse/games/kit/args"
)

type cell struct {
	X int
	Y uint8
}

type shot struct {
	At    cell
	Heavy bool
	Page  int
}

const (
	fire  args.Verb[shot]  = "fire"
	aim   args.Place[shot] = "aim"
	start args.PlainPlace  = ""
)

func TestFieldsTravelInTheirOrder(t *testing.T) {
	for value, sent := range map[shot]games.Args{
		{}:                      {},
		{At: cell{X: -3}}:       {-3},
		{Page: 2}:               {0, 0, 0, 2},
		{cell{1, 200}, true, 0}: {1, 200, 1},
	} {
		assert.Equal(t, sent, args.Encode(value))
		assert.Equal(t, value, args.Decode[shot](sent))
	}
}

func TestSpareArgumentsAreIgnored(t *testing.T) {
	assert.Equal(t, cell{1, 2}, args.Decode[cell](games.Args{1, 2, 3}))
}

func TestAPagerAppendsThePageInItsPlace(t *testing.T) {
	assert.Equal(t, games.Args{7, 0, 0}, aim.Pages(shot{At: cell{X: 7}, Page: 4}).Args)
}

func TestARouterHandsEachNameItsArguments(t *testing.T) {
	var rt args.Router
	var handled, viewed, woken shot
	args.Handle(&rt, fire, func(_ games.World, _ games.Command, in shot) (games.Outcome, error) {
		handled = in
		return start.Show(), nil
	})
	args.View(&rt, aim, func(_ games.Reader, in shot) (games.Screen, error) {
		viewed = in
		return games.Screen{}, nil
	})
	args.Wake(&rt, fire, func(_ games.World, in shot) error {
		woken = in
		return nil
	})
	want := shot{cell{4, 5}, true, 6}
	args.View(&rt, start, func(games.Reader, args.None) (games.Screen, error) { return args.Redirect(aim.At(want)) })

	button := fire.Do(games.Sym("!"), want)
	outcome, err := rt.Handle(nil, games.Command{Verb: button.Verb, Args: button.Args})
	require.NoError(t, err)
	assert.Equal(t, want, handled)
	_, err = rt.View(nil, outcome.Place)
	require.NoError(t, err)
	assert.Equal(t, want, viewed)
	require.NoError(t, rt.Wake(nil, games.Timer{Verb: "other", Args: games.Args{1}}))
	assert.Zero(t, woken)
	require.NoError(t, rt.Wake(nil, fire.Timer("shot", want, time.Time{})))
	assert.Equal(t, want, woken)
}

func TestUnknownNamesAreOutdated(t *testing.T) {
	var rt args.Router
	_, err := rt.Handle(nil, games.Command{Verb: "fire"})
	assert.ErrorIs(t, err, games.ErrOutdated)
	_, err = rt.View(nil, games.At("aim"))
	assert.ErrorIs(t, err, games.ErrOutdated)
}

func TestMistakesPanicAtStartUp(t *testing.T) {
	var rt args.Router
	args.View(&rt, aim, nil)
	assert.PanicsWithValue(t, `args: "aim" is added twice`, func() { args.View(&rt, aim, nil) })
	assert.PanicsWithValue(t, "args: a string cannot be an argument", func() { args.View(&rt, args.Place[string]("text"), nil) })
}
