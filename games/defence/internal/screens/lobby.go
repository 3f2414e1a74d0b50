package screens

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/duel"
	"gatehouse/games/defence/internal/names"
	"gatehouse/games/defence/internal/route"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

func setupButton(how route.Mode) games.Button {
	return games.Go(games.T("defence.button."+names.Modes[how]), route.SetupPlace.At(how))
}

func lobbyButton() games.Button {
	return games.Go(games.T("defence.button.lobby"), route.LobbyPlace.At(true))
}

func editorButton() games.Button {
	return games.Go(games.T("defence.button.editor"), route.EditorPlace.At())
}

func shopButton() games.Button { return games.Go(games.T("defence.button.shop"), route.ShopPlace.At()) }

func codeButton() games.Button { return route.Enter.Ask(games.T("defence.button.code")) }

// lobbyScreen shows a newcomer a short lobby with one match to play, unless they ask for all modes.
func lobbyScreen(r games.Reader, p duel.Profile, whole bool) (screen games.Screen) {
	screen.Say(games.T("defence.lobby.title"))
	if !whole && p.Matches() == 0 && len(p.Open) == 0 && p.Search == nil {
		screen.Say(games.T("defence.lobby.welcome"))
		screen.Row(route.Start.Do(games.T("defence.button.first"), route.BotMode).Primary())
		screen.Row(setupButton(route.FriendMode), games.Go(games.T("defence.button.modes"), route.LobbyPlace.At(true)))
		screen.Row(ui.Help(), ui.Menu())
		return screen
	}
	screen.Say(careerLine(r, p), nextRankLine(p))
	screen.Say(games.T("defence.lobby.score").N("rating", p.Rating()).N("won", p.Won).N("played", p.Matches()))
	screen.Say(duel.Status(r)...)
	screen.Say(games.T("defence.lobby.quick").With("side", names.Sides[p.Setup.Side].Word()).
		With("bot", games.T("defence.bot."+names.Levels[p.Setup.BotLevel()])).With("terms", termsLine(p.Setup.Terms(r, route.BotMode))))
	screen.Say(games.T("defence.lobby.endless"))
	random := setupButton(route.RandomMode)
	if p.Search != nil {
		random = games.Go(games.T("defence.button.searching"), route.SearchPlace.At())
	}
	screen.Row(resumeButton(r, p), stressedIf(route.Start.Do(games.T("defence.button.quick"), route.BotMode), len(p.Open) == 0))
	screen.Row(setupButton(route.BotMode), setupButton(route.FriendMode), random)
	screen.Row(setupButton(route.LocalMode), setupButton(route.EndlessMode))
	screen.Row(editorButton(), shopButton(), games.Go(games.T("defence.button.week"), ui.Top().Place))
	screen.Row(ui.Help(), ui.Menu())
	return screen
}

// resumeButton leads to the player's open matches, or else to their last result while that is kept.
func resumeButton(r games.Reader, p duel.Profile) games.Button {
	switch {
	case len(p.Open) == 1:
		return games.Go(games.T("defence.button.resume"), route.MatchPlace.At(p.Open[0])).Primary()
	case len(p.Open) > 1:
		return games.Go(games.T("defence.button.list").N("count", len(p.Open)), route.ListPlace.At()).Primary()
	}
	if m, found := duel.RecordOf(p.Current).Get(r); found && m.Stage == duel.Finished {
		return games.Go(games.T("defence.button.last"), m.Place())
	}
	return games.Button{}
}

func careerLine(r games.Reader, p duel.Profile) games.Text {
	return games.T("defence.lobby.career").With("rank", names.Rank(p.Rank())).N("doubloons", duel.Doubloons(r))
}

// nextRankLine shows the way to the next rank, if there is one.
func nextRankLine(p duel.Profile) games.Text {
	next := p.Rank() + 1
	if next == len(career.Ranks) {
		return games.Text{}
	}
	from, to := career.Ranks[next-1].Experience, career.Ranks[next].Experience
	gauge := games.Bar(p.Experience-from, to-from, meterCells)
	return games.T("defence.lobby.next").With("gauge", gauge).N("missing", to-p.Experience).With("rank", names.Rank(next))
}

func termsLine(t rules.Terms) games.Text {
	if t.Endless {
		return names.Board(t)
	}
	return games.T("defence.terms").With("map", names.Board(t)).N("waves", t.Waves())
}

func listScreen(r games.Reader, p duel.Profile) (screen games.Screen) {
	screen.Say(games.T("defence.list.title").N("count", len(p.Open)).N("max", max(duel.MaxOpen, len(p.Open))))
	var buttons, options []games.Button
	for i, m := range duel.OpenMatches(r, p) {
		side, _ := m.SideOf(r.Player())
		mark, against := games.Sym("⏳"), m.Name(side.Other())
		if m.Awaits(r.Player()) {
			mark = games.Sym("▶️")
		}
		if m.Solo() {
			against = games.T("defence.button." + names.Modes[m.Mode])
		}
		if m.Cup != nil {
			against = games.Join(" ", games.Sym("🏆"), against)
		}
		row := games.T("defence.list.row").N("number", i+1).With("mark", mark).With("name", against)
		row = row.With("map", names.Board(m.State.Terms)).N("wave", m.State.Wave)
		screen.Say(row)
		options = append(options, games.Go(row, m.Place()))
		buttons = append(buttons, games.Go(games.Join(" ", mark, games.Num(i+1)), m.Place()))
	}
	if len(buttons) > games.MaxColumns {
		screen.Choose(games.T("defence.button.open"), options, slices.Collect(slices.Chunk(buttons, games.MaxColumns))...)
	} else {
		screen.Row(buttons...)
	}
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}

func paceName(p duel.Pace) games.Text {
	return games.T("defence.pace."+duel.Paces[p].Name).With("turn", games.Span(duel.Paces[p].Turn))
}

// searchScreen is secret, because it turns into the match once an opponent is found.
func searchScreen(r games.Reader, p duel.Profile) (screen games.Screen) {
	t := p.Search
	if t == nil {
		if m, found := duel.RecordOf(p.Current).Get(r); found {
			return newView(r, p, &m).screen()
		}
		return lobbyScreen(r, p, true)
	}
	screen.Topic, screen.Secret = t.Topic(), true
	screen.Say(games.T("defence.search.title").N("rating", t.Rating).With("pace", paceName(t.Pace)))
	if due, _ := r.Due(t.Timer()); t.Wide {
		screen.Say(games.T("defence.searching").With("in", games.Countdown(due)))
		screen.Row(route.Start.Do(games.T("defence.button.first"), route.BotMode).Primary())
	} else {
		screen.Say(games.T("defence.search.near").With("wait", games.Span(duel.ShortWait)))
	}
	screen.Row(route.CancelSearch.Do(games.T("defence.button.halt")))
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}
