package raid

import (
	"gatehouse/games"
	"gatehouse/games/kit/quota"
	"gatehouse/games/kit/ui"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// The gifts that a platform account gets once.
const (
	guidedHaul = "guide"
	startGift  = "start"
)

func hadGift(r games.Reader, gift string) bool { return quota.HadGift(r, r.Player(), state.Game, gift) }

// WelcomeScreen is a newcomer's home: the welcome, or after the guided raid the choice of a gift.
func WelcomeScreen(base *state.Base) (screen games.Screen) {
	at := route.Slot{Size: route.Borrowed}
	if base.Save.Stage == state.Choosing {
		return giftScreen(base.Reader, ReportOf(base.Owner, at.Size).Value(base.Reader))
	}
	enter := route.StartGuide.Do(games.T("portal.button.guide"))
	if _, out := Find(base.Reader, at); out {
		enter = games.Go(games.T("portal.button.resume"), route.Raid.At(at))
	}
	screen.Say(games.T("portal.welcome"))
	if hadGift(base.Reader, guidedHaul) {
		screen.Say(games.T("portal.choice.practice"))
	}
	screen.Picture = games.Picture{Key: "portal/welcome", Paint: art.Welcome}
	screen.Row(enter.Primary())
	screen.Row(Rushes.ResumeButton(base.Reader))
	screen.Row(ui.Help(), ui.Menu())
	return screen
}

func giftScreen(r games.Reader, guided Report) (screen games.Screen) {
	authority := rules.Portals[rules.Small].Authority
	screen.Title = games.T("portal.choice.back")
	if guided.Pearls > 0 {
		screen.Title = games.T("portal.choice.done").N("pearls", guided.Pearls)
	}
	screen.Picture = guided.picture()
	if hadGift(r, startGift) {
		screen.Say(games.T("portal.choice.had"))
		screen.Row(route.ChooseGift.Do(games.T("portal.button.home"), route.GiftArgs{}).Primary())
	} else {
		screen.Say(games.T("portal.choice.roads").N("authority", authority).N("passes", state.Gift.Value(r)))
		screen.Row(route.ChooseGift.Do(games.T("portal.choice.estate"), route.GiftArgs{Authority: false}).Primary())
		screen.Row(route.ChooseGift.Do(games.T("portal.choice.robber"), route.GiftArgs{Authority: true}))
	}
	screen.Row(Rushes.ResumeButton(r))
	var share games.Button
	if guided.Bands > 0 {
		share = guided.shareButton(route.Slot{Size: route.Borrowed})
	}
	screen.Row(share, ui.Help(), ui.Menu())
	return screen
}
