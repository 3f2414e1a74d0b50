package storm

import (
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/display"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/route"
)

// listedClashes is how many of a storm's fights and traps the text of its replay lists.
const listedClashes = 6

var openingIDs = [...]string{dungeon.FaceToFace: "face", dungeon.Ambush: "ambush", dungeon.Caught: "caught"}

func bandName(band dungeon.Band) games.Text { return display.Band(dungeon.RegionOf(fort.Level), band) }

func clashLine(c Clash) games.Text {
	line := games.T("portal.storm.clash.hazard")
	if c.Fight {
		line = games.T("portal.storm.clash."+openingIDs[c.Opening]).With("band", bandName(c.Band))
	}
	return line.N("n", fort.Percent(c.Lost))
}

// ShowReplay gives a screen a storm's animation, and lists its fights. Only forBuilder shows more than the attacker saw.
func ShowReplay(screen *games.Screen, t *Tape, attacker games.Text, forBuilder bool) {
	screen.Title, screen.Secret = games.T("portal.storm.replay.title").With("name", attacker).With("result", Result(t.Score)), true
	moments := t.moments(forBuilder)
	last, trail := moments[len(moments)-1], map[dungeon.Spot]string{}
	for s, lost := range last.Lost {
		if lost > 0 {
			trail[s] = "💥"
		}
	}
	screen.Say(raid.MapText(last.Raid, trail), games.Unpictured(games.T("portal.storm.replay.legend")))
	for i, clash := range t.Clashes {
		if i == listedClashes-1 && len(t.Clashes) > listedClashes {
			screen.Say(games.T("portal.storm.replay.more").N("n", len(t.Clashes)-i))
			break
		}
		screen.Say(clashLine(clash))
	}
	if len(t.Clashes) == 0 {
		screen.Say(games.T("portal.storm.replay.quiet"))
	}
	labels := []games.Text{games.T("portal.storm.replay.health"), games.T("portal.storm.replay.alarm"), attacker}
	labels = append(labels, games.T("portal.storm.points").N("n", t.Score))
	for _, id := range openingIDs {
		labels = append(labels, games.T("portal.storm.replay.opening."+id))
	}
	alt := games.T("portal.storm.replay.alt")
	screen.Picture = games.Picture{Alt: alt, Labels: labels, Animate: func(words []string) []games.Frame {
		return animate(moments, words[0], words[1], words[2], words[3], words[4:])
	}}
}

func animate(moments []moment, health, alarm, attacker, result string, openings []string) (frames []games.Frame) {
	for i, m := range moments {
		switch {
		case m.meets:
			m.Caption = openings[m.Raid.Fight.Opening]
		case i == len(moments)-1:
			m.Caption = result
		}
		gauges := art.Gauges{Health: health + " " + strconv.Itoa(100*m.Raid.Reserve()/fort.FullHealth) + "%", Threat: alarm}
		frames = append(frames, games.Frame{Image: m.Paint(attacker, gauges), Shown: m.shown})
	}
	return frames
}

// ownReplayScreen replays the player's latest storm.
func ownReplayScreen(r games.Reader, _ args.None) (screen games.Screen, err error) {
	s, found := Of(r.Player()).Get(r)
	if !found || s.UnderWay() {
		return View(r, Place)
	}
	ShowReplay(&screen, &s.Tape, Name(r.Player()), s.Aim.Purpose == Proving)
	screen.Row(ui.Back(Place), ui.Menu())
	return screen, nil
}

// stormedScreen replays one of the latest storms of the player's open fort.
func stormedScreen(r games.Reader, asked int) (screen games.Screen, err error) {
	open := OpenFortOf(r.Player()).Value(r)
	if len(open.Recent) == 0 {
		return ownFortScreen(r), nil
	}
	page := ui.Paged(len(open.Recent), 1, asked)
	tape := &open.Recent[page.From]
	ShowReplay(&screen, tape, Name(tape.By), true)
	screen.Row(page.Turners(route.Stormed.Pages(0))...)
	var revenge games.Button
	if _, built := OpenFortOf(tape.By).Get(r); built {
		revenge = games.Go(games.T("portal.fort.button.theirs"), route.Fort.At(tape.By))
	}
	screen.Row(games.Go(games.T("portal.fort.button.edit"), route.Editor.At(route.OpenSite)).Primary(), revenge)
	screen.Row(ui.Back(route.OwnFort.At()), ui.Menu())
	return screen, nil
}
