// Package defence is Tower Defence JRM: a duel by turns in which one side
// sends android fish down a road and the other builds towers along it.
package defence

import (
	"context"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/sim"
	"gatehouse/games/kit/board"
	"gatehouse/games/kit/share"
)

// The verbs, with their arguments.
const (
	choose       games.Verb = "choose" // mode, option, value
	start        games.Verb = "start"  // mode
	enter        games.Verb = "code"   // a typed invitation or map
	cancelSearch games.Verb = "halt"   // stops looking for an opponent
	buy          games.Verb = "buy"    // ware
	wear         games.Verb = "wear"   // look

	// The first argument of these is a match.
	accept  games.Verb = "accept"
	ready   games.Verb = "ready"
	resign  games.Verb = "resign"
	rematch games.Verb = "rematch"
	watch   games.Verb = "watch"
	publish games.Verb = "share"
	take    games.Verb = "take" // the device, when it is passed
	// These name a match, and then the turn that they are meant for.
	play  games.Verb = "m" // act, a, b
	undo  games.Verb = "undo"
	again games.Verb = "again"
	auto  games.Verb = "auto"

	edit games.Verb = "edit" // stroke, value
	keep games.Verb = "keep" // a packed map

	// These are timers. The first five name a match, and the last two a player who is searching.
	think   games.Verb = "think"
	hurry   games.Verb = "hurry"
	timeOut games.Verb = "late"
	expire  games.Verb = "lapse"
	purge   games.Verb = "purge"
	widen   games.Verb = "widen"
	giveUp  games.Verb = "giveup"
)

type game struct{ donateURL string }

// New returns the game. The shop shows donateURL as a button, unless it is empty.
func New(donateURL string) games.Game { return game{donateURL} }

func (game) Info() games.Info {
	return games.Info{
		Name: "defence", Title: games.T("defence.title"), Pitch: games.T("defence.pitch"),
		Entries: []games.Entry{{Command: "defence", About: games.T("defence.about"), Verb: enter}},
		Help:    "help", Top: "top", Colour: 0x00A8B5,
		Banner:    banner(0),
		Questions: map[games.Verb]games.Text{enter: games.T("defence.question")},
		Schedule:  board.WeeklySchedule(),
	}
}

func banner(look art.Look) games.Picture {
	return games.Picture{Key: "defence/" + lookNames[look], Paint: look.Banner}
}

func (game) Handle(w games.World, c games.Command) (games.Outcome, error) {
	switch c.Verb {
	case choose:
		return chooseOption(w, mode(c.Args.At(0)), option(c.Args.At(1)), c.Args.At(2))
	case start:
		return startMode(w, mode(c.Args.At(0)))
	case enter:
		return enterCode(w, c.Text)
	case cancelSearch:
		stopSearch(w, w.Player())
		return games.Show("lobby"), nil
	case buy:
		return games.Show("shop"), buyWare(w, c.Args.At(0))
	case wear:
		return games.Show("shop"), wearLook(w, art.Look(c.Args.At(0)))
	case keep:
		return keepPacked(w, c.Args)
	case edit:
		return editMap(w, editAction(c.Args.At(0)), c.Args.At(1))
	}
	m, found := matchID(c.Args.At(0)).record().Get(w)
	switch {
	case !found:
		return games.Outcome{}, games.RefuseAt(games.At("lobby"), games.T("defence.refuse.gone"))
	case c.Verb == accept:
		return m.show(), m.accept(w)
	}
	side, inMatch := m.sideOf(w.Player())
	switch {
	case !inMatch:
		return games.Outcome{}, games.Refuse(games.T("defence.refuse.spectator"))
	case c.Verb == ready:
		return m.show(), m.ready(w, side)
	case c.Verb == resign:
		return m.show(), m.leave(w, side)
	case c.Verb == take:
		m.Passing = false
		m.publish(w)
		return games.Outcome{Place: m.place(), NewScene: true}, nil
	case c.Verb == rematch:
		return m.rematch(w, side)
	case c.Verb == publish && m.Stage == finished:
		return share.Post(w, m.result(w, side)), nil
	case c.Verb == watch:
		return games.Show("turret", int(m.ID)), m.double(w, side)
	}
	return m.handleTurn(w, side, c)
}

func (game) Wake(w games.World, t games.Timer) error {
	switch t.Verb {
	case board.CloseVerb, board.CatchUpVerb:
		table.Wake(w, t)
		return nil
	case widen, giveUp:
		wakeSearch(w, games.PlayerID(t.Args.At(0)), t.Verb)
		return nil
	}
	m, found := matchID(t.Args.At(0)).record().Get(w)
	switch {
	case !found:
	case t.Verb == think:
		return m.playThought(w, t.Thought)
	case t.Verb == hurry:
		m.hurry(w)
	case t.Verb == timeOut:
		return m.miss(w)
	case t.Verb == expire:
		m.callOff(w, lapsed)
	case t.Verb == purge:
		m.remove(w)
	}
	return nil
}

func (g game) View(r games.Reader, at games.Place) (screen games.Screen, err error) {
	p := profileOf(r.Player()).Value(r)
	first := at.Args.At(0)
	switch at.Name {
	case "":
		screen = currentScreen(r, p)
	case "lobby":
		screen = lobbyScreen(r, p, first != 0)
	case "setup":
		screen, err = setupScreen(r, p, mode(first))
	case "maps":
		screen, err = mapsScreen(r, p, mode(first))
	case "search":
		screen = searchScreen(r, p)
	case "list":
		screen = listScreen(r, p)
	case "shop":
		screen = shopScreen(r, p, g.donateURL)
	case "editor":
		screen = editorScreen(r, p)
	case "atlas":
		screen = ownMapsScreen(r, p, first)
	case "clear":
		screen = eraseScreen(games.T("defence.editor.clear"), games.At("editor"), clearAction, 0)
	case "delete":
		screen = eraseScreen(games.T("defence.atlas.delete").N("number", first+1), games.At("atlas", first), deleteAction, first)
	case "help":
		screen = matchHelp(r, p, first, matchID(at.Args.At(1)))
	case "shared":
		screen, err = sharedMapScreen(p, at.Args)
	case "top":
		screen = table.Screen(r, at, rivals, games.Go(games.T("defence.button.random"), games.At("setup", int(randomMode))).Primary(),
			games.Go(games.T("defence.button.endless"), games.At("records")))
	case "records":
		screen = recordsScreen(r, first, at.Args.At(1))
	default:
		screen, err = matchPlace(r, p, at)
	}
	if screen.Picture.Paint == nil && screen.Picture.Animate == nil {
		screen.Picture = banner(p.Look)
	}
	return screen, err
}

// currentScreen is wherever the player is. A match with hidden cards does not open by itself in a group.
func currentScreen(r games.Reader, p profile) games.Screen {
	m, found := p.Current.record().Get(r)
	switch private := !r.Chat().Group(); {
	case p.Editing:
		return editorScreen(r, p)
	case found && m.Stage != calledOff && (private || !m.versus()):
		return newView(r, p, &m).screen()
	case p.Search != nil && private:
		return searchScreen(r, p)
	}
	return lobbyScreen(r, p, false)
}

func (game) Simulate(ctx context.Context) ([]games.Figure, error) {
	if games.FullSamples(ctx) {
		return sim.Figures(ctx, sim.Full)
	}
	return sim.Figures(ctx, sim.Usual)
}
