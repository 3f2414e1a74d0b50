package guild

import (
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/state"
)

// reminderLead is how long before a call's time those who have signed up are reminded.
const reminderLead = 5 * time.Minute

// callDelays are the minutes that the buttons offer.
var callDelays = []int{15, 30, 60, 120, 240, 24 * 60}

// clockLayouts are the ways in which people write a time of day, once its spaces are taken out.
var clockLayouts = []string{"15:04", "15.04", "15,04", "15-04", "1504", "15", "3:04pm", "3.04pm", "3pm"}

func callIn(a *state.Action, minutes int) (games.Outcome, error) {
	if !slices.Contains(callDelays, minutes) {
		return games.Outcome{}, games.ErrOutdated
	}
	return call(a, a.Now().Add(time.Duration(minutes)*time.Minute))
}

// callAtTyped calls a raid for the next time that the server's clock shows what was typed.
func callAtTyped(a *state.Action, _ args.None) (games.Outcome, error) {
	text, now := strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(a.Text)), "")), a.Now()
	for _, layout := range clockLayouts {
		clock, err := time.Parse(layout, text)
		if err != nil {
			continue
		}
		at := time.Date(now.Year(), now.Month(), now.Day(), clock.Hour(), clock.Minute(), 0, 0, now.Location())
		if !at.After(now) {
			at = at.AddDate(0, 0, 1)
		}
		return call(a, at)
	}
	return games.Outcome{}, games.Refuse(games.T("portal.hall.call.unread"))
}

func call(a *state.Action, at time.Time) (games.Outcome, error) {
	g := a.Guild
	if g.Call.ID != 0 {
		return games.Outcome{}, games.RefuseAt(route.Muster.At(), games.T("portal.hall.call.standing"))
	}
	g.Call = state.Call{ID: a.NewID(), At: at, By: a.Player(), In: []games.PlayerID{a.Player()}}
	g.Store(a)
	wake := at.Add(-reminderLead)
	if wake.Before(a.Now()) {
		wake = at
	}
	a.Set(callTimer.Timer(g.ID.CallTimer(), g.ID, wake))
	for _, chat := range g.Chats {
		a.Post(chat, callPlace(g))
	}
	called := games.T("portal.hall.call.called").With("who", games.Who(a.Player())).With("at", games.Moment(at))
	tellOfCall(a, g, g.Listeners(a), called)
	return route.Muster.Show(), useNews(a)
}

func callPlace(g *state.Guild) games.Place {
	return route.CallCard.At(route.CallArgs{Guild: int(g.ID), Call: g.Call.ID})
}

func tellOfCall(w games.World, g *state.Guild, players []games.PlayerID, text games.Text) {
	for _, p := range players {
		if p != w.Player() {
			words := games.Join("\n", g.ID.Title(w), text)
			w.Notify(p, games.Notice{
				Kind: games.GuildNotice, Text: words, Label: games.T("portal.hall.button.muster"), Place: route.Muster.At(),
			})
		}
	}
}

// watchCall reminds those who have signed up, and later lets a call lapse that no raid has answered.
func watchCall(w games.World, id state.GuildID) error {
	g := id.Record().Value(w)
	if g.Call.ID == 0 {
		return nil
	}
	if lapses := g.Call.At.Add(state.CallSlack); w.Now().Before(lapses) {
		tellOfCall(w, &g, g.Call.In, games.T("portal.hall.call.reminder").With("at", games.Moment(g.Call.At)).N("n", len(g.Call.In)))
		w.Set(callTimer.Timer(id.CallTimer(), id, lapses))
		return nil
	}
	g.EndCall(w)
	g.Store(w)
	return nil
}

func standingCall(a *state.Action, id int) error {
	if id == 0 || a.Guild.Call.ID != id {
		return games.Refuse(games.T("portal.hall.call.over"))
	}
	return nil
}

func signUp(a *state.Action, in route.SignUpArgs) (games.Outcome, error) {
	if err := standingCall(a, in.Call); err != nil {
		return games.Outcome{}, err
	}
	toast := games.T("portal.hall.call.out")
	signOut(a, a.Guild, a.Player())
	if !in.Out {
		a.Guild.Call.In, toast = append(a.Guild.Call.In, a.Player()), games.T("portal.hall.call.in")
	}
	a.Guild.Store(a)
	return games.Outcome{Stay: true, Toast: toast}, nil
}

// signOut takes a player off the guild's call, if it has one.
func signOut(w games.World, g *state.Guild, p games.PlayerID) {
	if g.Call.ID != 0 {
		g.Call.In = slices.DeleteFunc(g.Call.In, func(other games.PlayerID) bool { return other == p })
		w.Refresh(games.Topic(g.Call.ID))
	}
}

func mayCallOff(g *state.Guild, p games.PlayerID) bool {
	return g.Call.By == p || g.Find(p).Rank >= economy.Officer
}

func callOff(a *state.Action, in route.CallArgs) (games.Outcome, error) {
	g := a.Guild
	if err := standingCall(a, in.Call); err != nil {
		return games.Outcome{}, err
	}
	if !mayCallOff(g, a.Player()) {
		return games.Outcome{}, games.ErrOutdated
	}
	off := games.T("portal.hall.call.off").With("who", games.Who(a.Player())).With("at", games.Moment(g.Call.At))
	tellOfCall(a, g, g.Call.In, off)
	g.EndCall(a)
	g.Store(a)
	return route.Muster.Show(), nil
}

func callLine(g *state.Guild) games.Text {
	if g.Call.ID == 0 {
		return games.Text{}
	}
	return games.T("portal.hall.call.line").With("in", games.Countdown(g.Call.At)).N("n", len(g.Call.In))
}

// musterScreen shows the call that stands, or offers to make one.
func musterScreen(base *state.Base, _ args.None) (screen games.Screen, err error) {
	g, r := base.Guild, base.Reader
	if g.Call.ID != 0 {
		showCall(r, &screen, g)
		if g.Call.At.Sub(r.Now()) <= state.CallSlack {
			screen.Row(games.Go(games.T("portal.button.raid"), route.SquadAt(route.Hall, base.Largest())))
		}
		if mayCallOff(g, r.Player()) {
			screen.Row(route.CallOff.Do(games.T("portal.hall.button.calloff"), route.CallArgs{Call: g.Call.ID}).Danger())
		}
		screen.Row(ui.Back(route.Guild.At()), ui.Menu())
		return screen, nil
	}
	screen.Title = games.T("portal.hall.call.title")
	about := games.T("portal.hall.call.about").With("lead", games.Span(reminderLead)).With("now", games.Sym(r.Now().Format("15:04")))
	screen.Say(about)
	screen.Picture = hallPicture(base)
	if scout := raid.ScoutButton(r, g.ID); !scout.Label.IsZero() {
		screen.Say(games.T("portal.hall.call.afield"))
		screen.Row(scout)
	}
	var delays []games.Button
	for _, minutes := range callDelays {
		callRaid := route.CallRaid.Do(games.Join("", games.Sym("+"), games.Span(time.Duration(minutes)*time.Minute)), minutes)
		delays = append(delays, callRaid)
	}
	screen.Grid(3, delays...)
	screen.Row(route.CallRaidTyped.Ask(games.T("portal.hall.button.time")))
	screen.Row(ui.Back(route.Guild.At()), ui.Menu())
	return screen, nil
}

func showCall(r games.Reader, screen *games.Screen, g *state.Guild) {
	const nameUnits = 16 // thirty fit a caption
	var names []games.Text
	for _, p := range g.Call.In {
		names = append(names, games.Clip(games.Who(p), nameUnits))
	}
	hall := state.ReadBase(r, g.ID.Owner())
	hall.Guild = g
	screen.Topic, screen.Title, screen.Picture = games.Topic(g.Call.ID), g.ID.Title(r), hallPicture(hall)
	screen.Say(games.T("portal.hall.call.card").With("who", games.Who(g.Call.By)).
		With("at", games.Moment(g.Call.At)).With("in", games.Countdown(g.Call.At)),
		games.T("portal.hall.call.names").N("n", len(names)).With("names", games.Join(", ", names...)))
	in, known := slices.Contains(g.Call.In, r.Player()), r.Player() != games.Nobody
	signUpArgs := route.SignUpArgs{Call: g.Call.ID}
	signUpButton := route.SignUp.Do(games.T("portal.hall.button.in"), signUpArgs).Primary().OffIf(in, games.Text{})
	screen.Row(signUpButton,
		route.SignUp.Do(games.T("portal.hall.button.out"), route.SignUpArgs{
			Call: g.Call.ID, Out: true,
		}).OffIf(known && !in, games.Text{}))
}

// callCard is a call as it stands in the guild's chats.
func callCard(r games.Reader, in route.CallArgs) (screen games.Screen, err error) {
	if g := state.GuildID(in.Guild).Record().Value(r); in.Call != 0 && g.Call.ID == in.Call {
		showCall(r, &screen, &g)
	} else {
		screen.Say(games.T("portal.hall.call.over"))
	}
	screen.Row(games.Go(games.T("portal.button.guild"), route.Guild.At()), ui.Menu())
	return screen, nil
}
