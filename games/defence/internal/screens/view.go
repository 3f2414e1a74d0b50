package screens

import (
	"errors"
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/bots"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/looks"
	"gatehouse/games/kit/ui"
)

// cupTitleUnits keeps a cup's name to a line or two.
const cupTitleUnits = 60

// A view is a match as one person may see it. Screens read its field now, which hides
// the other side's cards, and never the match's own State.
type view struct {
	r       games.Reader
	p       duel.Profile
	m       *duel.Match
	side    rules.Side
	inMatch bool
	// acting is set on the viewer's own turn, and now then includes their draft.
	acting bool
	now    rules.State
	// hint is the move that is suggested to a viewer who is learning the game, and else nil.
	hint *rules.Move
}

func newView(r games.Reader, p duel.Profile, m *duel.Match) *view {
	v := &view{r: r, p: p, m: m, now: m.State}
	v.side, v.inMatch = m.SideOf(r.Player())
	v.acting = v.inMatch && m.Stage == duel.Playing && m.State.Turn == v.side && !m.StandIn
	if v.acting {
		v.now, _ = m.Drafted() // the player's next move reports a draft that cannot be replayed
	}
	v.now = v.now.SeenBy(v.side)
	if !v.inMatch {
		v.now = v.now.SeenBy(v.side.Other())
	}
	if v.acting && v.learning() {
		v.hint = new(bots.Hint(v.now))
	}
	return v
}

// live makes a screen follow the match, and keeps it from a group if there are cards to hide.
func (v *view) live(screen games.Screen) games.Screen {
	screen.Topic, screen.Secret = v.m.Topic(), v.m.Versus()
	return screen
}

// screen is the match's own screen, at whatever stage it is.
func (v *view) screen() (screen games.Screen) {
	switch {
	case v.m.Ended():
		screen = v.resultScreen()
	case v.m.Stage != duel.Playing:
		screen = v.challengeScreen()
	case v.acting && v.m.Passing:
		screen = v.passScreen()
	case !v.acting:
		screen = v.waitingScreen()
	case v.side == rules.Defender:
		screen = v.defenderScreen()
	default:
		screen = v.attackerScreen()
	}
	if v.m.Stage == duel.Playing {
		screen.Row(v.replayButton(), v.helpButton(), games.Go(games.T("defence.button.more"), route.MorePlace.At(v.m.ID)))
	}
	if v.showsWave() {
		now, before := v.scene(), v.replayScene()
		screen.Picture.Paint = nil
		screen.Picture.Animate = func(words []string) []games.Frame { return now.After(before, words) }
	}
	return v.live(screen)
}

// showsWave reports whether the match's screen plays the last wave. Each viewer gets that once: on the first screen after it.
func (v *view) showsWave() bool {
	switch {
	case v.p.Still || !v.reporting():
		return false
	case v.m.Ended():
		return v.now.Ending != 0
	case v.m.Seats[rules.Defender].Bot != 0: // its turn is over at once, and that screen with it
		return v.acting
	}
	return v.now.Turn == rules.Defender && (v.m.Mode != route.LocalMode || v.m.Passing)
}

func (v *view) turn() route.TurnArgs { return route.TurnArgs{Match: v.m.ID, Turn: v.now.Serial()} }

// goTo returns a button to a step of this turn.
func (v *view) goTo(label games.Text, step args.Place[route.StepArgs], choice int) games.Button {
	return games.Go(label, step.At(route.StepArgs{In: v.turn(), Choice: choice}))
}

// move returns a move's button. It is greyed if the rules refuse the move, and highlighted if it is the hint.
func (v *view) move(label games.Text, act rules.Act, a, b int) games.Button {
	move := rules.Move{Act: act, A: a, B: b}
	button := route.Play.Do(label, route.MoveArgs{In: v.turn(), Move: move})
	button.Stressed = v.hint != nil && *v.hint == move
	if act == rules.End || act == rules.Aim { // neither can be undone
		return button.EndsScene()
	}
	trial := v.now
	err := trial.Apply(v.side, move)
	return button.Repeatable().OffIf(err != nil, greyedReason(err))
}

// greyedReason says why a move is greyed, without amounts, so that one line serves several buttons.
func greyedReason(err error) games.Text {
	refusal, _ := errors.AsType[rules.Refusal](err)
	switch refusal.Foul {
	case rules.NoGold, rules.NoBudget, rules.Taken, rules.Whole:
		return games.T("defence.greyed." + string(refusal.Foul))
	case rules.Spent:
		return games.T("defence.foul.spent")
	default:
		return games.Text{}
	}
}

func (v *view) unratedLine() games.Text {
	if !v.m.Unrated {
		return games.Text{}
	}
	return games.T("defence.unrated").N("meetings", career.RatedMeetings)
}

func (v *view) cupLine() games.Text {
	if v.m.Cup == nil {
		return games.Text{}
	}
	return games.Clip(v.m.Cup.Title, cupTitleUnits)
}

func (v *view) cupButton() games.Button {
	if v.m.Cup == nil {
		return games.Button{}
	}
	return games.Go(games.T("defence.button.cup"), v.m.Cup.Back)
}

func (v *view) replayButton() games.Button {
	if v.now.Last == nil {
		return games.Button{}
	}
	return games.Go(games.T("defence.button.replay"), route.ReplayPlace.At(v.m.ID))
}

func (v *view) undoButton() games.Button {
	return route.Undo.Do(games.T("defence.button.undo"), v.turn()).Repeatable().OffIf(len(v.m.Draft) == 0, games.Text{})
}

// SceneOf returns a match's board as r.Player() sees it.
func SceneOf(r games.Reader, m *duel.Match) art.Scene {
	return newView(r, duel.ProfileOf(r.Player()).Value(r), m).scene()
}

func (v *view) scene() art.Scene {
	s := &v.now
	scene := art.Scene{
		Look: v.p.Look, Skin: art.Skin(looks.Worn(v.r, v.m.Seats[rules.Defender].Player, "defence")),
		Board: s.Board(), Battle: s.Battle, Last: s.Last,
		Wave: s.Wave, Waves: s.Waves(), Endless: s.Endless, Base: s.Base, FullBase: s.FullBase(),
	}
	if !s.Endless {
		scene.Mights = s.Mights()
	}
	if v.acting && v.side == rules.Attacker && !v.m.Passing {
		scene.Battle.Squads = slices.Concat(s.Battle.Squads, s.Followers())
		if !s.Opening() {
			scene.Hand = new(s.Hand)
		}
	}
	if move, made := v.lastMove(); made && (move.Act == rules.Shift || buildsTower(move)) {
		scene.Ranged = 1 << move.B
	}
	return scene
}

func buildsTower(move rules.Move) bool {
	return move.Act == rules.Play && rules.Cards[move.A].Tower != 0
}

func (v *view) lastMove() (rules.Move, bool) {
	if !v.acting || len(v.m.Draft) == 0 {
		return rules.Move{}, false
	}
	return v.m.Draft[len(v.m.Draft)-1], true
}

// title says which wave it is, and on which map.
func (v *view) title() games.Text {
	s, id := &v.now, "defence.match.heading"
	if s.Endless {
		id = "defence.match.endless"
	} else if s.Wave == s.Waves() {
		id = "defence.match.final"
	}
	return games.T(id).N("wave", s.Wave).N("waves", s.Waves()).With("map", names.Board(s.Terms))
}

// heading is the title, with who plays and what for.
func (v *view) heading() games.Text {
	return games.Join("\n", v.title(), v.cupLine(), v.players(), v.unratedLine())
}

func (v *view) players() games.Text {
	if v.m.Solo() {
		return games.Text{}
	}
	titled := func(side rules.Side) games.Text {
		if s := v.m.Seats[side]; v.m.Versus() && s.Rank > 0 {
			return games.Join(" ", names.Rank(s.Rank), v.m.Name(side))
		}
		return v.m.Name(side)
	}
	return games.T("defence.match.players").With("defender", titled(rules.Defender)).With("attacker", titled(rules.Attacker))
}

// clock tells the time that is left for a turn or a challenge, if any runs.
func (v *view) clock() games.Text {
	due, set := v.r.Due(v.m.Timer())
	if !set || !v.m.Versus() || v.m.StandIn {
		return games.Text{}
	}
	if v.m.Stage != duel.Playing {
		return games.T("defence.challenge.clock").With("left", games.Countdown(due))
	}
	return games.T("defence.match.clock").With("left", games.Countdown(due))
}

// turnReminder tells a player who is looking elsewhere that their clock runs.
func (v *view) turnReminder() games.Text {
	if !v.acting || !v.m.Versus() {
		return games.Text{}
	}
	return games.Join(" ", games.T("defence.replay.turn"), v.clock())
}

// reporting reports whether the screen still tells the last wave. After the player's first move it has been read.
func (v *view) reporting() bool {
	_, moved := v.lastMove()
	return v.now.Last != nil && !moved && (!v.acting || v.now.Strip.Shot == nil)
}

// overview starts a screen with the match's standing, the last wave and the board.
func (v *view) overview() (screen games.Screen) {
	screen.Title = v.heading()
	if v.acting && !v.now.Opening() { // the first turn has told the rest
		screen.Title = v.title()
	}
	if v.reporting() {
		screen.Say(v.story())
	}
	showBoard(&screen, v.scene())
	screen.Say(games.Unpictured(games.Gap()))
	return screen
}

// step starts the screen of a choice within a turn.
func (v *view) step(lines ...games.Text) (screen games.Screen) {
	screen.Say(lines...)
	screen.Say(v.clock())
	showBoard(&screen, v.scene())
	return screen
}

func (v *view) turnLine() games.Text {
	turn := v.now.Turn
	return games.Join(" ", games.T("defence.match.waiting."+names.Sides[turn].ID).With("name", v.m.Name(turn)), v.clock())
}

func (v *view) waitingScreen() (screen games.Screen) {
	screen = v.overview()
	screen.FieldRow(v.baseField())
	switch {
	case !v.inMatch:
	case v.side == rules.Defender:
		screen.FieldRow(ui.Unpictured(v.goldField(), v.cardsField())...)
	default:
		screen.FieldRow(ui.Unpictured(v.handField())...)
	}
	screen.Say(v.turnLine())
	return screen
}

// passScreen hides both hands while the device changes owner.
func (v *view) passScreen() games.Screen {
	screen, side := v.overview(), names.Sides[v.side].Name()
	screen.FieldRow(v.baseField())
	screen.Say(games.T("defence.match.pass").With("side", side))
	screen.Row(route.Take.Do(games.T("defence.button.take").With("side", side), v.m.ID).Primary())
	return screen
}

// moreScreen holds what is seldom needed during a match.
func (v *view) moreScreen() (screen games.Screen) {
	if v.m.Ended() {
		return v.screen()
	}
	screen.Say(v.heading(), games.T("defence.more.animation"), games.T("defence.more.leave"), v.turnReminder())
	screen.Row(ui.Back(v.m.Place()).Primary())
	screen.Row(ui.Switch(games.T("defence.button.animate"), !v.p.Still, route.Animate.Verb(), int(v.m.ID)))
	if v.inMatch {
		screen.Row(games.Go(ui.GiveUp().Label, route.QuitPlace.At(v.m.ID)))
	}
	screen.Row(v.cupButton(), lobbyButton(), ui.Menu())
	return v.live(screen)
}

func (v *view) quitScreen() (screen games.Screen) {
	id := "defence.quit.match"
	switch {
	case !v.inMatch || v.m.Ended():
		return v.screen()
	case v.m.Cup != nil:
		id = "defence.quit.cup"
	case v.m.Mode == route.EndlessMode:
		id = "defence.quit.endless"
	case v.m.Mode == route.RandomMode:
		id = "defence.quit.rated"
	case v.m.Mode == route.FriendMode:
		id = "defence.quit.friend"
	}
	screen.Say(v.heading(), games.T(id), v.clock())
	screen.FieldRow(v.baseField())
	screen.Row(ui.Back(v.m.Place()).Primary())
	screen.Row(ui.Surrender(route.Resign.Verb(), int(v.m.ID)))
	return v.live(screen)
}
