package admin

import (
	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	// resultPlace is the list of tools under what the last one said.
	resultPlace = "result"
	toolsPage   = 6
	maxResult   = 1800
)

// A tool is a game's own action.
type tool struct {
	games.Tool
	game string
}

func toolsOf(hosted []games.Game) (tools []tool) {
	for _, game := range hosted {
		if managed, has := game.(games.Managed); has {
			for _, t := range managed.Tools() {
				tools = append(tools, tool{t, game.Info().Name})
			}
		}
	}
	return tools
}

func (t tool) action() action {
	return action{verb: t.Name, moderates: t.Moderates, question: t.Question, run: func(o order) (r result, err error) {
		if t.Target != nil {
			if err := (action{moderates: t.Moderates}).permit(o, t.Target(o.As(t.game, o.Player()), o.words)); err != nil {
				return r, err
			}
		}
		if t.Undo != nil {
			r.undo.Verb, r.undo.Words = t.Undo(o.As(t.game, o.Player()), o.words)
		}
		said, err := t.Use(o.As(t.game, o.Player()), o.words)
		notepadOf(o.Player()).Put(o, notepad{Result: said})
		r.show = games.At(resultPlace)
		if !t.Looks {
			r.done = said
		}
		return r, err
	}}
}

func (m *adminMenu) toolsScreen(d menu.World, withResult bool, asked int) (s games.Screen) {
	s.Say(games.T("admin.tools.title"))
	if withResult {
		s.Say(games.Gap(), games.Clip(notepadOf(d.Player()).Value(d).Result, maxResult))
	}
	var buttons []games.Button
	for i, t := range m.tools {
		switch {
		case !d.Admin() && !t.Moderates:
		case !t.Question.IsZero():
			buttons = append(buttons, games.Ask(t.Label, t.Name))
		case t.Looks:
			buttons = append(buttons, games.Do(t.Label, t.Name))
		default:
			buttons = append(buttons, games.Go(t.Label, games.At("sure", i)))
		}
	}
	page := ui.Paged(len(buttons), toolsPage, asked)
	s.Grid(2, buttons[page.From:page.To]...)
	s.Row(page.Turners(games.At("tools"))...)
	return s
}

func (m *adminMenu) sureScreen(_ menu.World, i int) (s games.Screen, _ error) {
	if i < 0 || i >= len(m.tools) {
		return s, games.ErrOutdated
	}
	s.Say(games.T("admin.tools.sure").With("tool", m.tools[i].Label))
	s.Row(games.Do(m.tools[i].Label, m.tools[i].Name).Danger())
	return s, nil
}
