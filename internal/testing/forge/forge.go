// Package forge hands a game the commands and places that a fuzzer makes up, quickly: in one world,
// and a transaction that is dropped.
package forge

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/games"
	"gatehouse/games/kit/ledger"
	"gatehouse/games/kit/quota"
	"gatehouse/store"
)

var errDropped = errors.New("the transaction is dropped")

// A Session is one player's run of forged taps.
type Session struct {
	games.World
	t    *testing.T
	game games.Game
}

// Play runs forged taps of a player, and then checks the books and the game's own rules.
func Play(t *testing.T, p *bottest.Player, game games.Game, play func(Session)) {
	t.Helper()
	// The world was opened on the testing.F, which a run may not use.
	opener := p.World().T
	p.World().T = t
	defer func() { p.World().T = opener }()
	var fault error
	err := p.World().As(game.Info().Name, p.ID(), func(w games.World) error {
		s := Session{w, t, game}
		play(s)
		s.View(games.Place{})
		fault = errors.Join(ledger.Check(w), game.(games.Checker).Check(w), w.Err())
		return errDropped
	})
	require.ErrorIs(t, err, errDropped, "the transaction broke off: %s", p.World().Log())
	require.NoError(t, fault)
}

type (
	// An attempt is a world whose store is a buffer, so that a refused command writes nothing.
	attempt struct {
		*store.Buffer
		rest
	}
	rest struct{ games.World }
)

func (r rest) AccountHashes(p games.PlayerID) []games.AccountHash { return quota.Accounts(r.World, p) }

// Handle gives a command, and shows the screen that it leads to.
func (s Session) Handle(command games.Command) {
	buffer := store.NewBuffer(s.World)
	var outcome games.Outcome
	err := buffer.Run(func(store.Tx) (err error) {
		outcome, err = s.game.Handle(attempt{buffer, rest{s.World}}, command)
		return err
	})
	s.allow(err)
	if err == nil {
		buffer.Flush(s.World)
	}
	if err == nil && outcome.Place.Game == "" {
		s.View(outcome.Place)
	}
}

// View shows a place.
func (s Session) View(at games.Place) {
	s.allow(store.NewBuffer(s.World).Run(func(store.Tx) error {
		_, err := s.game.View(s.World, at)
		return err
	}))
}

func (s Session) allow(err error) {
	if _, refused := errors.AsType[*games.Refusal](err); err != nil && !refused && !errors.Is(err, games.ErrOutdated) {
		s.t.Error(err)
	}
}
