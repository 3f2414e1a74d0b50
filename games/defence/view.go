package defence

import (
	"errors"

	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

// A view is a match as one person may see it. Screens read its field now, which hides the other side's cards, and never match.State.
type view struct {
	r       games.Reader
	p       profile
	m       *match
	side    rules.Side
	inMatch bool
	// acting is set on the viewer's own turn, and now then includes their draft.
	acting bool
	now    rules.State
}

func newView(r games.Reader, p profile, m *match) *view {
	v := &view{r: r, p: p, m: m, now: m.State}
	v.side, v.inMatch = m.sideOf(r.Player())
	v.acting = v.inMatch && m.Stage == playing && m.State.Turn == v.side && !m.StandIn
	if v.acting {
		v.now, _ = m.drafted() // a draft that no longer fits is dropped by the next move
	}
	v.now = v.now.SeenBy(v.side)
	if !v.inMatch {
		v.now = v.now.SeenBy(v.side.Other())
	}
	return v
}

// turnScreens are the steps of each side's turn. Their places name the match, the turn and a choice.
// Outside that turn they give way to the match's own screen.
var turnScreens = [...]map[string]func(v *view, choice int) (games.Screen, error){
	rules.Defender: {"card": (*view).cardScreen, "towers": (*view).towersScreen, "orders": (*view).ordersScreen, "slow": (*view).slowScreen, "shift": (*view).shiftScreen},
	rules.Attacker: {"shot": (*view).shotScreen, "cast": (*view).castScreen},
}

func matchPlace(r games.Reader, p profile, at games.Place) (screen games.Screen, err error) {
	m, found := matchID(at.Args.At(0)).record().Get(r)
	if !found {
		screen.Say(games.T("defence.refuse.gone"))
		screen.Row(lobbyButton(), ui.Menu())
		return screen, nil
	}
	v := newView(r, p, &m)
	switch step := turnScreens[v.side][at.Name]; {
	case r.Player() == games.Nobody:
		return v.groupScreen(), nil
	case at.Name == "posted" && v.inMatch:
		return v.postedScreen(), nil
	case step != nil && v.acting && at.Args.At(1) == v.now.Serial():
		screen, err = step(v, at.Args.At(2))
		screen.Row(ui.Back(m.place()))
	case at.Name == "replay" && v.now.Last != nil:
		screen = v.replayScreen()
	case at.Name == "turret" && v.now.Last != nil && m.ended():
		screen = v.turretScreen()
	case at.Name == "pass" && v.acting && m.Mode == localMode:
		screen = v.passScreen()
	case at.Name == "quit" && v.inMatch && !m.ended():
		screen = v.quitScreen()
	default:
		return v.screen(), nil
	}
	return v.live(screen), err
}

// live makes a screen follow the match, and keeps it from a group if there are cards to hide.
func (v *view) live(screen games.Screen) games.Screen {
	screen.Topic, screen.Secret = v.m.topic(), v.m.versus()
	return screen
}

// screen is the match's own screen, at whatever stage it is.
func (v *view) screen() (screen games.Screen) {
	switch {
	case v.m.ended():
		return v.live(v.resultScreen())
	case v.m.Stage != playing:
		return v.live(v.challengeScreen())
	case v.acting && v.m.Passing:
		return v.live(v.passScreen())
	case !v.acting:
		screen = v.waitingScreen()
	case v.side == rules.Defender:
		screen = v.defenderScreen()
	default:
		screen = v.attackerScreen()
	}
	var quit games.Button
	if v.inMatch {
		quit = v.goTo(ui.GiveUp().Label, "quit")
		if v.now.Last != nil {
			quit.Label = games.Sym("🏳️") // the replay's button needs the room
		}
	}
	exit := lobbyButton()
	if v.m.Cup != nil {
		exit = v.m.cupButton()
	}
	screen.Row(v.replayButton(), quit, v.helpButton(), exit)
	return v.live(screen)
}

func (v *view) goTo(label games.Text, place string, choice ...int) games.Button {
	return games.Go(label, games.At(place, append([]int{int(v.m.ID), v.now.Serial()}, choice...)...))
}

// do returns a button for a command that is good in this turn only.
func (v *view) do(label games.Text, verb games.Verb) games.Button {
	return games.Do(label, verb, int(v.m.ID), v.now.Serial())
}

func (v *view) move(label games.Text, act rules.Act, args ...int) games.Button {
	b := v.do(label, play)
	b.Args = append(append(b.Args, int(act)), args...)
	if act == rules.End || act == rules.Aim { // neither can be undone
		return b.EndsScene()
	}
	trial := v.now
	err := trial.Apply(v.side, rules.Move{Act: act, A: games.Args(args).At(0), B: games.Args(args).At(1)})
	return b.Repeatable().OffIf(err != nil, greyedReason(err))
}

// greyedReason says why a move is greyed, without amounts, so that one line serves several buttons.
func greyedReason(err error) games.Text {
	refusal, _ := errors.AsType[rules.Refusal](err)
	switch refusal.Foul {
	case rules.NoGold, rules.NoBudget:
		return games.T("defence.greyed." + string(refusal.Foul))
	case rules.Spent, rules.Whole:
		return games.T("defence.foul." + string(refusal.Foul))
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

func (v *view) replayButton() games.Button {
	if v.now.Last == nil {
		return games.Button{}
	}
	return v.goTo(games.T("defence.button.replay"), "replay")
}

func (v *view) undoButton() games.Button {
	return v.do(games.T("defence.button.undo"), undo).Repeatable().OffIf(len(v.m.Draft) == 0, games.Text{})
}

func (v *view) scene() art.Scene {
	s := &v.now
	scene := art.Scene{
		Look: v.p.Look, Skin: v.skin(), Board: s.Board(), Battle: s.Battle, Last: s.Last,
		Wave: s.Wave, Waves: s.Waves(), Endless: s.Endless, Base: s.Base, FullBase: s.FullBase(),
	}
	if move, made := v.lastMove(); made && (move.Act == rules.Shift || move.Act == rules.Play && rules.Cards[move.A].Tower != 0) {
		scene.Ranged = 1 << move.B
	}
	return scene
}

func (v *view) lastMove() (rules.Move, bool) {
	if !v.acting || len(v.m.Draft) == 0 {
		return rules.Move{}, false
	}
	return v.m.Draft[len(v.m.Draft)-1], true
}

// heading says where the match stands.
func (v *view) heading() games.Text {
	s, id := &v.now, "defence.match.heading"
	if s.Endless {
		id = "defence.match.endless"
	} else if s.Wave == s.Waves() {
		id = "defence.match.final"
	}
	title := games.T(id).N("wave", s.Wave).N("waves", s.Waves())
	if v.acting && !v.m.solo() && !s.Opening() { // a turn's screen needs the room, and the first turn has told the rest
		return title.With("map", v.m.name(v.side.Other()))
	}
	return games.Join("\n", title.With("map", boardName(s.Terms)), v.m.cupLine(), v.players(), v.unratedLine())
}

func (v *view) players() games.Text {
	if v.m.solo() {
		return games.Text{}
	}
	titled := func(side rules.Side) games.Text {
		if s := v.m.Seats[side]; v.m.versus() && s.Rank > 0 {
			return games.Join(" ", rankName(s.Rank), v.m.name(side))
		}
		return v.m.name(side)
	}
	return games.T("defence.match.players").With("defender", titled(rules.Defender)).With("attacker", titled(rules.Attacker))
}

// clock tells the time that is left for a turn or a challenge, if any runs.
func (v *view) clock() games.Text {
	due, set := v.r.Due(v.m.timer())
	if !set || !v.m.versus() || v.m.StandIn {
		return games.Text{}
	}
	if v.m.Stage != playing {
		return games.T("defence.challenge.clock").With("left", games.Countdown(due))
	}
	return games.T("defence.match.clock").With("left", games.Countdown(due))
}

// hint teaches a side's first match, and every endless run's first waves.
func (v *view) hint(name string) games.Text {
	switch early := v.now.Endless && v.now.Wave <= 3; {
	case early && v.side == rules.Attacker && !v.now.Opening():
		return games.T("defence.hint.surge").N("percent", rules.SurgePercent)
	case early:
		return games.T("defence.hint.endless")
	}
	if v.p.Played[v.side] > 0 || v.m.solo() && v.p.played() > 0 || v.now.Endless || v.now.Wave > 4 {
		return games.Text{}
	}
	return games.T("defence.hint."+name).N("percent", rules.SpendPercent).N("waves", v.now.Waves())
}

// reporting reports whether the screen still tells the last wave. Once the player has moved it has been read, and the move needs its room.
func (v *view) reporting() bool {
	_, moved := v.lastMove()
	return v.now.Last != nil && !moved && (!v.acting || v.now.Strip.Shot == nil)
}

// overview starts a screen with the match's standing, the last wave and the board.
func (v *view) overview() (screen games.Screen) {
	screen.Title = v.heading()
	if v.reporting() {
		screen.Say(v.story())
	}
	showBoard(&screen, v.scene())
	screen.Say(games.Unpictured(games.Gap()))
	return screen
}

func (v *view) turnLine() games.Text {
	turn := v.now.Turn
	return games.Join(" ", games.T("defence.match.waiting."+sideLabels[turn].id).With("name", v.m.name(turn)), v.clock())
}

func (v *view) waitingScreen() (screen games.Screen) {
	screen = v.overview()
	switch {
	case !v.inMatch:
		screen.FieldRow(v.baseField())
	case v.side == rules.Defender:
		screen.FieldRow(v.goldField(), v.baseField())
		screen.FieldRow(v.cardsField())
	default:
		screen.FieldRow(v.baseField())
		screen.FieldRow(v.handField())
	}
	screen.Say(v.turnLine())
	return screen
}

// passScreen hides both hands while the device changes owner.
func (v *view) passScreen() games.Screen {
	screen := v.overview()
	screen.FieldRow(v.baseField())
	screen.Say(games.T("defence.match.pass").With("side", sideLabels[v.side].name()))
	screen.Row(games.Do(games.T("defence.button.take").With("side", sideLabels[v.side].name()), take, int(v.m.ID)).Primary())
	screen.Row(lobbyButton())
	return screen
}

func (v *view) quitScreen() (screen games.Screen) {
	id := "defence.quit.match"
	switch v.m.Mode {
	case endlessMode:
		id = "defence.quit.endless"
	case randomMode:
		id = "defence.quit.rated"
	case friendMode:
		id = "defence.quit.friend"
	}
	if v.m.Cup != nil {
		id = "defence.quit.cup"
	}
	screen.Say(v.heading(), games.Gap(), games.T(id), v.clock())
	screen.FieldRow(v.baseField())
	screen.Row(ui.Back(v.m.place()).Primary())
	screen.Row(ui.Surrender(resign, int(v.m.ID)))
	return screen
}
