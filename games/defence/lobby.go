package defence

import (
	"slices"

	"gatehouse/games"
	"gatehouse/games/defence/internal/career"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/ui"
)

func setupButton(how mode) games.Button {
	return games.Go(games.T("defence.button."+modeNames[how]), games.At("setup", int(how)))
}

// lobbyScreen shows a newcomer a short lobby with one match to play, unless they ask for all modes.
func lobbyScreen(r games.Reader, p profile, whole bool) (screen games.Screen) {
	screen.Say(games.T("defence.lobby.title"))
	if !whole && p.played() == 0 && len(p.Open) == 0 && p.Search == nil {
		screen.Say(games.T("defence.lobby.welcome"))
		screen.Row(games.Do(games.T("defence.button.first"), start, int(botMode)).Primary())
		screen.Row(setupButton(friendMode), games.Go(games.T("defence.button.modes"), games.At("lobby", 1)))
		screen.Row(ui.Help(), ui.Menu())
		return screen
	}
	screen.Say(careerLine(r, p), nextRankLine(p))
	screen.Say(games.T("defence.lobby.score").N("rating", p.rating()).N("won", p.Won).N("played", p.played()))
	screen.Say(game{}.Status(r)...)
	screen.Say(games.Gap(), games.T("defence.lobby.quick").With("side", sideLabels[p.Setup.Side].name()).
		With("bot", games.T("defence.bot."+levelNames[p.Setup.level()])).With("terms", termsLine(p.Setup.terms(r, botMode))))
	var resume games.Button
	if len(p.Open) == 1 {
		resume = games.Go(games.T("defence.button.resume"), games.At("match", int(p.Open[0]))).Primary()
	} else if len(p.Open) > 1 {
		resume = games.Go(games.T("defence.button.list").N("count", len(p.Open)), games.At("list")).Primary()
	}
	quick := games.Do(games.T("defence.button.quick"), start, int(botMode))
	quick.Stressed = len(p.Open) == 0
	random := setupButton(randomMode)
	if p.Search != nil {
		random = games.Go(games.T("defence.button.searching"), games.At("search"))
	}
	screen.Row(resume, quick)
	screen.Row(setupButton(botMode), setupButton(friendMode), random)
	screen.Row(setupButton(localMode), setupButton(endlessMode))
	screen.Row(games.Go(games.T("defence.button.editor"), games.At("editor")), games.Go(games.T("defence.button.shop"), games.At("shop")), codeButton())
	screen.Row(ui.Top(), ui.Help(), ui.Menu())
	return screen
}

func codeButton() games.Button { return games.Ask(games.T("defence.button.code"), enter) }

func careerLine(r games.Reader, p profile) games.Text {
	return games.T("defence.lobby.career").With("rank", rankName(p.rank())).N("doubloons", doubloons(r)).N("experience", p.Experience)
}

// nextRankLine shows the way to the next rank, if there is one.
func nextRankLine(p profile) games.Text {
	next := p.rank() + 1
	if next == len(career.Ranks) {
		return games.Text{}
	}
	from, to := career.Ranks[next-1].Experience, career.Ranks[next].Experience
	return games.T("defence.lobby.next").With("gauge", games.Bar(p.Experience-from, to-from, 8)).N("missing", to-p.Experience).With("rank", rankName(next))
}

func termsLine(t rules.Terms) games.Text {
	if t.Endless {
		return boardName(t)
	}
	return games.T("defence.terms").With("map", boardName(t)).N("waves", t.Waves())
}

func listScreen(r games.Reader, p profile) (screen games.Screen) {
	screen.Say(games.T("defence.list.title").N("count", len(p.Open)).N("max", max(maxOpen, len(p.Open))), games.Gap())
	var buttons, options []games.Button
	for i, m := range openMatches(r, p) {
		side, _ := m.sideOf(r.Player())
		mark, against := games.Sym("⏳"), m.name(side.Other())
		if m.awaits(r.Player()) {
			mark = games.Sym("▶️")
		}
		if m.solo() {
			against = games.T("defence.button." + modeNames[m.Mode])
		}
		if m.Cup != nil {
			against = games.Join(" ", games.Sym("🏆"), against)
		}
		row := games.T("defence.list.row").N("number", i+1).With("mark", mark).With("name", against).With("map", boardName(m.State.Terms)).N("wave", m.State.Wave)
		screen.Say(row)
		options = append(options, games.Go(row, m.place()))
		buttons = append(buttons, games.Go(games.Join(" ", mark, games.Num(i+1)), m.place()))
	}
	if len(buttons) > games.MaxColumns {
		screen.Choose(games.T("defence.button.open"), options, slices.Collect(slices.Chunk(buttons, games.MaxColumns))...)
	} else {
		screen.Row(buttons...)
	}
	screen.Row(lobbyButton(), ui.Menu())
	return screen
}
