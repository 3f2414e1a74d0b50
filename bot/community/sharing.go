package community

import (
	"cmp"
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/race"
	"gatehouse/games/kit/share"
	"gatehouse/games/kit/ui"
)

const (
	// broughtEvent is emitted for a player whose result was a newcomer's first game.
	broughtEvent = menu.EventMenu + ".brought"
	// newcomerTime is how soon after their first tap somebody must follow a result to count as brought by it.
	newcomerTime = time.Hour
)

// A resultID names a shared result. A zero one stands for the viewer's last.
type resultID struct {
	sender games.PlayerID
	id     games.ContestID
}

func resultIDOf(args games.Args) resultID {
	return resultID{games.PlayerID(args.At(0)), games.ContestID(args.At(1))}
}

func (r resultID) args() games.Args { return games.Args{int(r.sender), int(r.id)} }

func (r resultID) place(name string) games.Place {
	return games.Place{Game: menu.EventMenu, Name: name, Args: r.args()}
}

// A challenge is a player's try at beating a shared result.
type challenge struct {
	Contest games.ContestID
	Sender  games.PlayerID
	Over    bool `cbor:",omitempty"`
	Score   int  `cbor:",omitempty"`
}

func (b belonging) challenge(id games.ContestID) *challenge {
	if i := slices.IndexFunc(b.Challenges, func(c challenge) bool { return c.Contest == id }); i >= 0 {
		return &b.Challenges[i]
	}
	return nil
}

func (s world) result(r resultID) (share.Result, bool) {
	results := share.Of(r.sender).Value(s)
	i := slices.IndexFunc(results, func(result share.Result) bool { return result.ID == r.id || r.id == 0 && r.sender == s.Player() })
	if i < 0 || !s.ranks(r.sender) {
		return share.Result{}, false
	}
	_, hosted := s.hosted.named(results[i].Game)
	return results[i], hosted
}

// beatable reports whether a result's seed may be handed out now. If it will be later, why says so.
func (s world) beatable(result share.Result) (can bool, why games.Text) {
	switch _, races := s.hosted.racer(result.Game); {
	case result.Seed == 0 || !races:
		return false, why
	case result.Sealed.After(s.Now()):
		return false, games.T("event.share.sealed").With("when", games.Countdown(result.Sealed))
	case len(s.openEvents([]games.ContestID{result.Contest})) > 0:
		return false, games.T("event.share.open")
	}
	return true, why
}

// sealTopic is that of the posted results which wait for an event's end. Its card has the event's id for a topic.
func sealTopic(id games.ContestID) games.Topic { return games.Topic(id) << 1 }

// tryResult begins an attempt at beating a result, or else leads to its game. Only a button that has offered the try spends it.
func (s world) tryResult(r resultID, offered bool) (games.Outcome, error) {
	result, found := s.result(r)
	if !found {
		return games.Outcome{Place: games.Home(), Toast: games.T("event.share.gone")}, nil
	}
	if p := s.Player(); p != r.sender && s.Now().Sub(s.Joined(p)) < newcomerTime && !s.Played(p) && s.Once("brought") {
		s.Emit(games.Event{Name: broughtEvent, Player: r.sender, Amount: 1})
	}
	if can, _ := s.beatable(result); !can {
		return games.Outcome{Place: games.Place{Game: result.Game}}, nil
	}
	if !offered {
		return games.Outcome{Place: r.place("result")}, nil
	}
	title := games.T("event.share.title").With("name", games.Who(r.sender)).With("score", s.scoreText(result.Game, result.Score))
	s.changeBelonging(s.Player(), func(b *belonging) {
		if b.challenge(result.ID) == nil {
			b.Challenges = append(b.Challenges[max(0, len(b.Challenges)+1-race.Kept):], challenge{Contest: result.ID, Sender: r.sender})
		}
	})
	return s.attempt(result.Game, games.Attempt{Contest: result.ID, Seed: result.Seed, Terms: result.Terms, Title: title, Back: r.place("result")})
}

// hearChallenge notes the end of a try, and tells the sender of a result who has beaten it.
func (s world) hearChallenge(heard games.Event) {
	p, own := heard.Player, belongingOf(heard.Player).Value(s)
	a := own.challenge(heard.Contest)
	if a == nil || a.Over {
		return
	}
	a.Over, a.Score = true, heard.Amount
	belongingOf(p).Put(s, own)
	result, found := s.result(resultID{a.Sender, a.Contest})
	if !found || a.Score <= result.Score || p == a.Sender {
		return
	}
	h, _ := s.hosted.named(result.Game)
	text := games.T("event.share.beaten").With("name", games.Who(p)).With("game", h.title).
		With("score", s.scoreText(h.name, a.Score)).With("old", s.scoreText(h.name, result.Score))
	s.Notify(a.Sender, games.Notice{Kind: games.TurnNotice, Text: text, Label: games.T("bot.play"), Place: games.Place{Game: h.name}})
}

// resultScreen shows a result to its sender at "share", to anybody at "result", to the whole chat at "posted", and for a chat without the bot at menu.InlinePlace.
func (s world) resultScreen(place string, r resultID) (screen games.Screen, _ error) {
	r.sender = cmp.Or(r.sender, s.Player())
	result, found := s.result(r)
	if !found && place == menu.InlinePlace {
		return screen, games.ErrOutdated
	}
	if !found {
		screen.Say(games.T("event.share.gone"))
		screen.Row(ui.Menu().Primary())
		return screen, nil
	}
	r.id = result.ID
	h, _ := s.hosted.named(result.Game)
	screen.Title, screen.Colour, screen.Picture = h.title, h.Info().Colour, h.Info().Banner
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
	} else if place == "posted" && len(s.openEvents([]games.ContestID{result.Contest})) > 0 {
		screen.Topic = sealTopic(result.Contest)
	}
	switch own := belongingOf(s.Player()).Value(s).challenge(r.id); {
	case place == menu.InlinePlace:
		screen.Row(games.Link(label, s.Link(r.place("result"))))
	case place == "share" && r.sender == s.Player():
		s.addSending(&screen, r, h)
	case place == "result" && own != nil && own.Over:
		verdict := games.T("event.share.short")
		if own.Score > result.Score {
			verdict = games.T("event.share.better")
		}
		screen.Say(games.Gap(), verdict.With("score", s.scoreText(h.name, own.Score)))
		screen.Row(games.Go(h.title, games.Place{Game: h.name}).Primary(), ui.Menu())
	default:
		if can {
			screen.Say(games.T("event.share.once"))
		}
		screen.Row(games.Do(label, tryResult, append(r.args(), boolToInt(can))...).Open().Primary())
		if place != "posted" {
			screen.Row(ui.Menu())
		}
	}
	return screen, nil
}

// addSending adds the ways of showing a result to others.
func (s world) addSending(screen *games.Screen, r resultID, h hostedGame) {
	if s.Chat().Group() {
		screen.Row(games.Do(games.T("event.button.post"), postResult, r.args()...).Primary())
	} else {
		screen.Say(games.Gap(), games.T("event.share.how"))
	}
	if link := s.Link(r.place("result")); link != "" {
		screen.Say(games.T("event.share.link").With("link", games.URL(link)))
		screen.Row(games.Forward(games.T("event.button.send"), link, r.place(menu.InlinePlace)), games.Copy(games.T("event.button.copy"), link))
	}
	screen.Row(games.Go(games.T("kit.button.play"), games.Place{Game: h.name}), ui.Menu())
}
