package guild

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf16"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

const (
	// MaxNotice is in UTF-16 units, and leaves the guild's screen room in a caption.
	MaxNotice = 200
	// dailyNews is how many renamings, notices and calls one member can send to the others in a day.
	dailyNews = 10
)

// emblemIDs name each part of an emblem, and then its choices.
var emblemIDs = [economy.EmblemParts][]string{
	{"shape", "shield", "round", "banner", "diamond"},
	{"colour", "blue", "red", "green", "gold", "violet", "orange", "white"},
	{"pattern", "plain", "halves", "quarters", "stripes", "chevron"},
	{"sign", "none", "moon", "anchor", "owl", "octopus", "crab", "bat", "fish", "clover", "butterfly"},
}

func useNews(a *state.Action) error {
	return useDaily(a, state.News, dailyNews, games.T("portal.hall.news"))
}

func manageScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	screen.Picture = display.Gate(base)
	g, r, rank := base.Guild, base.Reader, base.PlayerRank()
	screen.Say(games.T("portal.guild.manage").N("chats", len(g.Chats)).N("days", economy.AbsentDays))
	quiet := g.Find(r.Player()).Quiet
	news := route.Hush.Do(switchLabel(games.T("portal.hall.button.news"), !quiet), !quiet).Repeatable()
	if rank < economy.Officer {
		screen.Row(news)
	} else {
		renameButton := route.Rename.Ask(games.T("portal.hall.button.name"))
		renameButton = renameButton.OffIf(rank < economy.Leader, games.T("portal.hall.leaders"))
		screen.Row(renameButton, route.SetNotice.Ask(games.T("portal.hall.button.notice")),
			games.Go(games.T("portal.hall.button.emblem"), route.Emblem.At(route.EmblemArgsOf(g.ID.Emblem().Value(r)))))
		screen.Row(games.Go(games.T("portal.hall.button.joining"), route.Joining.At()), news)
		screen.Row(chatButtons(base)...)
	}
	exits := []games.Button{games.Go(games.T("portal.button.quit"), route.Confirm.At(route.ConfirmArgs{Step: route.Quitting}))}
	if rank == economy.Leader {
		disband := games.Go(games.T("portal.hall.button.disband"), route.Confirm.At(route.ConfirmArgs{Step: route.Disbanding}))
		exits = append(exits, disband)
	}
	screen.Row(exits...)
	screen.Row(ui.Back(route.Guild.At()), ui.Menu())
	return screen, nil
}

func chatButtons(base *state.Base) (buttons []games.Button) {
	if here := base.Reader.Chat(); here.Group() && !slices.Contains(base.Guild.Chats, here) {
		buttons = append(buttons, route.BindChat.Do(games.T("portal.button.bind"), route.BindArgs{}).Primary())
	}
	if len(base.Guild.Chats) > 0 {
		buttons = append(buttons, route.UnbindChats.Do(games.T("portal.button.unbind")).Danger())
	}
	return buttons
}

func hush(a *state.Action, quiet bool) (games.Outcome, error) {
	a.Guild.Find(a.Player()).Quiet = quiet
	a.Guild.Store(a)
	return route.Manage.Show(), nil
}

func renameOwnGuild(a *state.Action, _ args.None) (games.Outcome, error) {
	g := a.Guild
	before := g.ID.Text(a)
	if a.Now().Before(g.NameLocked) {
		return games.Outcome{}, games.Refuse(games.T("portal.hall.locked").With("until", games.Moment(g.NameLocked)))
	}
	if err := cmp.Or(a.CheckText(a.Text), rename(g.ID, a, a.Text)); err != nil {
		return games.Outcome{}, err
	}
	g.Announce(a, games.T("portal.hall.renamed").With("before", before), g.Listeners(a)...)
	a.Refresh(invitationTopic(g.ID))
	return route.Guild.Show(), useNews(a)
}

// setNotice pins one line to the guild's screen. A dash of any kind takes it down.
func setNotice(a *state.Action, _ args.None) (games.Outcome, error) {
	g, text := a.Guild, strings.Join(strings.Fields(a.Text), " ")
	if length := len(utf16.Encode([]rune(text))); length > MaxNotice {
		return games.Outcome{}, games.Refuse(games.T("portal.hall.long").N("n", length).N("most", MaxNotice))
	}
	if strings.Trim(text, "-–—−") == "" {
		g.Notice = state.Notice{}
		g.Store(a)
		return route.Guild.Show(), nil
	}
	if err := a.CheckText(text); err != nil {
		return games.Outcome{}, err
	}
	g.Notice = state.Notice{Text: text, By: a.Player(), Day: games.DayOf(a.Now())}
	g.Store(a)
	g.Announce(a, noticeLine(g))
	return route.Guild.Show(), useNews(a)
}

func noticeLine(g *state.Guild) games.Text {
	if g.Notice.Text == "" {
		return games.Text{}
	}
	return games.T("portal.hall.notice").With("text", games.Typed(g.Notice.Text)).
		With("who", games.Who(g.Notice.By)).With("day", games.Date(g.Notice.Day))
}

// emblemScreen tries an emblem on. Each part's button leads to its next choice.
func emblemScreen(base *state.Base, in route.EmblemArgs) (screen games.Screen, err error) {
	draft, valid := in.Emblem()
	if !valid {
		return screen, games.ErrOutdated
	}
	screen.Title = games.Join(" ", state.EmblemText(draft), base.Guild.ID.Text(base.Reader))
	screen.Say(games.T("portal.hall.emblem.about"))
	var parts []games.Button
	for part, ids := range emblemIDs {
		next := draft
		next[part] = (next[part] + 1) % economy.EmblemChoices[part]
		name := games.T("portal.hall.emblem." + ids[0])
		screen.Say(games.Join(": ", name, games.Bold(games.T("portal.hall.emblem."+ids[1+draft[part]]))))
		parts = append(parts, games.Go(games.Join(" ", name, games.Sym("›")), route.Emblem.At(route.EmblemArgsOf(next))))
	}
	screen.Picture = games.Picture{Alt: games.T("portal.hall.button.emblem"), Paint: func([]string) *image.Paletted {
		return art.Emblem(draft)
	}}
	screen.Grid(2, parts...)
	unchanged := draft == base.Guild.ID.Emblem().Value(base.Reader)
	screen.Row(route.SetEmblem.Do(games.T("portal.hall.button.raise"), in).Primary().OffIf(unchanged, games.Text{}))
	screen.Row(ui.Back(route.Manage.At()), ui.Menu())
	return screen, nil
}

func setEmblem(a *state.Action, in route.EmblemArgs) (games.Outcome, error) {
	emblem, valid := in.Emblem()
	if !valid {
		return games.Outcome{}, games.ErrOutdated
	}
	a.Guild.ID.Emblem().Put(a, emblem)
	a.Refresh(invitationTopic(a.Guild.ID))
	return route.Guild.Show(), nil
}
