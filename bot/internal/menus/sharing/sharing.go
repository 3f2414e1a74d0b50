package sharing

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/menus/community"
	"gatehouse/bot/internal/menus/events"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
)

const (
	// BroughtEvent is emitted for a player whose result was a newcomer's first game.
	BroughtEvent = menu.EventMenu + ".brought"
	// newcomerTime is how soon after their first tap somebody must follow a result to count as brought by it.
	newcomerTime = time.Hour
)

// A ResultID names a shared result. A zero one stands for the viewer's last.
type ResultID struct {
	Sender games.PlayerID
	ID     games.ContestID
}

// Place returns one of the screens of the result.
func (r ResultID) Place(name string) games.Place {
	return games.Place{Game: menu.EventMenu, Name: name, Args: args.Encode(r)}
}

func (s World) result(r ResultID) (share.Result, bool) {
	results := share.Of(r.Sender).Value(s)
	i := slices.IndexFunc(results, func(result share.Result) bool {
		return result.ID == r.ID || r.ID == 0 && r.Sender == s.Player()
	})
	if i < 0 || !s.Ranks(r.Sender) {
		return share.Result{}, false
	}
	_, hosted := s.Games.Named(results[i].Game)
	return results[i], hosted
}

// beatable reports whether a result's seed may be handed out now. If it will be later, why says so.
func (s World) beatable(result share.Result) (can bool, why games.Text) {
	switch _, races := s.Games.Racer(result.Game); {
	case result.Seed == 0 || !races:
		return false, why
	case result.Sealed.After(s.Now()):
		return false, games.T("event.share.sealed").With("when", games.Countdown(result.Sealed))
	case len(events.In(s.World).OpenEvents([]games.ContestID{result.Contest})) > 0:
		return false, games.T("event.share.open")
	}
	return true, why
}

// tryResult begins an attempt at beating a result, or else leads to its game. Only a button that has offered the try spends it.
func (s World) tryResult(r ResultID, offered bool) (games.Outcome, error) {
	result, found := s.result(r)
	if !found {
		return games.Outcome{Place: games.Home(), Toast: games.T("event.share.gone")}, nil
	}
	if p := s.Player(); p != r.Sender && s.Now().Sub(s.Joined(p)) < newcomerTime && !s.Played(p) && s.Once("brought") {
		s.Emit(games.Event{Name: BroughtEvent, Player: r.Sender, Amount: 1})
	}
	if can, _ := s.beatable(result); !can {
		return games.Outcome{Place: games.Place{Game: result.Game}}, nil
	}
	if !offered {
		return games.Outcome{Place: r.Place("result")}, nil
	}
	title := games.T("event.share.title").With("name", games.Who(r.Sender)).With("score", s.ScoreText(result.Game, result.Score))
	s.ChangeBelonging(s.Player(), func(b *community.Belonging) {
		if b.Challenge(result.ID) == nil {
			b.Challenges = b.Challenges[max(0, len(b.Challenges)+1-race.Kept):]
			b.Challenges = append(b.Challenges, community.Challenge{Contest: result.ID, Sender: r.Sender})
		}
	})
	attempt := games.Attempt{Contest: result.ID, Seed: result.Seed, Terms: result.Terms, Title: title, Back: r.Place("result")}
	return s.Attempt(result.Game, attempt)
}

// HearChallenge notes the end of a try, and tells the sender of a result who has beaten it.
func (s World) HearChallenge(heard games.Event) {
	p, own := heard.Player, community.BelongingOf(heard.Player).Value(s)
	a := own.Challenge(heard.Contest)
	if a == nil || a.Over {
		return
	}
	a.Over, a.Score = true, heard.Amount
	community.BelongingOf(p).Put(s, own)
	result, found := s.result(ResultID{a.Sender, a.Contest})
	if !found || a.Score <= result.Score || p == a.Sender {
		return
	}
	h, _ := s.Games.Named(result.Game)
	text := games.T("event.share.beaten").With("name", games.Who(p)).With("game", h.Title).
		With("score", s.ScoreText(h.Name, a.Score)).With("old", s.ScoreText(h.Name, result.Score))
	notice := games.Notice{Kind: games.TurnNotice, Text: text, Label: games.T("bot.play"), Place: games.Place{Game: h.Name}}
	s.Notify(a.Sender, notice)
}

// resultScreen shows a result to its sender at "share", to anybody at "result", to the whole chat at "posted",
// and for a chat without the bot at menu.InlinePlace.
func (s World) resultScreen(place string, r ResultID) (screen games.Screen, _ error) {
	r.Sender = cmp.Or(r.Sender, s.Player())
	result, found := s.result(r)
	if !found && place == menu.InlinePlace {
		return screen, games.ErrOutdated
	}
	if !found {
		screen.Say(games.T("event.share.gone"))
		screen.Row(ui.Menu().Primary())
		return screen, nil
	}
	r.ID = result.ID
	h, _ := s.Games.Named(result.Game)
	screen.Title, screen.Colour, screen.Picture = h.Title, h.Info().Colour, h.Info().Banner
	if sharer, paints := h.Game.(games.Sharer); paints && result.Scene != nil {
		screen.Picture = sharer.SharedPicture(result.Scene)
	}
	can, why := s.beatable(result)
	if screen.Say(result.Text); place != menu.InlinePlace { // the bot cannot edit such a message when the course opens
		screen.Say(why)
	}
	label := games.T("bot.play")
	if can {
		label = games.T("event.button.beat")
	} else if place == "posted" && len(events.In(s.World).OpenEvents([]games.ContestID{result.Contest})) > 0 {
		screen.Topic = events.SealTopic(result.Contest)
	}
	switch own := community.BelongingOf(s.Player()).Value(s).Challenge(r.ID); {
	case place == menu.InlinePlace:
		screen.Row(games.Link(label, s.Link(r.Place("result"))))
	case place == "share" && r.Sender == s.Player():
		s.addSending(&screen, r, h)
	case place == "result" && own != nil && own.Over:
		verdict := games.T("event.share.short")
		if own.Score > result.Score {
			verdict = games.T("event.share.better")
		}
		screen.Say(games.Gap(), verdict.With("score", s.ScoreText(h.Name, own.Score)))
		screen.Row(games.Go(h.Title, games.Place{Game: h.Name}).Primary(), ui.Menu())
	default:
		if can {
			screen.Say(games.T("event.share.once"))
		}
		screen.Row(tryResult.Do(label, try{r, can}).Open().Primary())
		if place != "posted" {
			screen.Row(ui.Menu())
		}
	}
	return screen, nil
}

// addSending adds the ways of showing a result to others.
func (s World) addSending(screen *games.Screen, r ResultID, h community.Game) {
	if s.Chat().Group() {
		screen.Row(postResult.Do(games.T("event.button.post"), r).Primary())
	} else {
		screen.Say(games.Gap(), games.T("event.share.how"))
	}
	if link := s.Link(r.Place("result")); link != "" {
		screen.Say(games.T("event.share.link").With("link", games.URL(link)))
		send := games.Forward(games.T("event.button.send"), link, r.Place(menu.InlinePlace))
		screen.Row(send, games.Copy(games.T("event.button.copy"), link))
	}
	screen.Row(games.Go(games.T("kit.button.play"), games.Place{Game: h.Name}), ui.Menu())
}
