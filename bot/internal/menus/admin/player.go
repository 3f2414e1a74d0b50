package admin

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

const (
	// reasonLength leaves a banned player's toast room for the rest, in characters.
	reasonLength = 100
	// fixedName is how long a renamed player keeps the name.
	fixedName = 30 * 24 * time.Hour
)

func playerActions() []action {
	return []action{
		{verb: "find", moderates: true, question: games.T("admin.ask.find"), run: find},
		{verb: "grant", personal: true, question: games.T("admin.ask.grant"), run: moveGoods(true)},
		{verb: "take", personal: true, question: games.T("admin.ask.take"), run: moveGoods(false)},
		{verb: "rename", personal: true, moderates: true, question: games.T("admin.ask.rename"), run: rename},
		{verb: "unrename", onlyUndoes: true, run: unrename},
		{verb: "abort", personal: true, run: abort, button: func(w menu.World, a buttonArgs) string { return gameAt(w, a.Choice) }},
	}
}

// onCard is the result of a personal action. Its text gets the player as {name}.
func (o order) onCard(done games.Text) result {
	return result{done: done.With("name", named(o.target)), show: games.At("player", int(o.target))}
}

// their is the subject of an undo that sets something of the target's.
func (o order) their(what string) string { return what + " of " + o.target.String() }

// rename keeps both names out of the audit log, where deleting the account could not reach them.
func rename(o order) (result, error) {
	name, err := typed.Name(o.words)
	if err != nil {
		return result{}, err
	}
	player := people.Of(o.target).Value(o)
	before := fmt.Sprint(player.NameChosen, " ", player.NameFixed.Unix())
	player.FormerName, player.NameChosen, player.NameFixed = player.Name, true, o.Now().Add(fixedName)
	r := o.setName(player, name)
	r.undo = menu.Undo{Verb: "unrename", Words: before, Subject: o.their("name")}
	return r, nil
}

// unrename reads whether the name was chosen before, and until when it was fixed. Only the last name is kept, so an
// earlier rename gives way to the platform's name.
func unrename(o order) (result, error) {
	player, fixed := people.Of(o.target).Value(o), int64(0)
	if _, err := fmt.Sscan(o.words, &player.NameChosen, &fixed); err != nil {
		return result{}, err
	}
	name := player.FormerName
	chosen := player.NameChosen && name != ""
	player.FormerName, player.NameChosen, player.NameFixed, player.Source = "", chosen, time.Unix(fixed, 0), 0
	return o.setName(player, name), nil
}

func (o order) setName(player people.Player, name string) result {
	player.Rename(o, o.target, name)
	people.Of(o.target).Put(o, player)
	o.Notify(o.target, games.Notice{Text: games.T("admin.rename.told").With("name", games.Who(o.target))})
	return o.onCard(games.T("admin.rename.done"))
}

func gameAt(d menu.World, i int) string {
	if hosted := d.Hosted(); i >= 0 && i < len(hosted) {
		return hosted[i].Info().Name
	}
	return ""
}

func gameNamed(d menu.World, name string) (games.Game, error) {
	var names []string
	for _, game := range d.Hosted() {
		names = append(names, game.Info().Name)
		if strings.EqualFold(game.Info().Name, name) {
			return game, nil
		}
	}
	return nil, games.Refuse(games.T("admin.games").With("names", games.Sym(strings.Join(names, ", "))))
}

func abort(o order) (result, error) {
	game, err := gameNamed(o, o.words)
	if err != nil {
		return result{}, err
	}
	info := game.Info()
	aborter, aborts := game.(games.Aborter)
	if !aborts {
		return result{}, games.Refuse(games.T("admin.abort.cannot"))
	}
	theirs := o.As(info.Name, o.target)
	err = aborter.Abort(theirs)
	if errors.Is(err, games.ErrNothingToEnd) {
		return result{}, games.Refuse(games.T("admin.abort.idle").With("game", info.Title))
	}
	theirs.Outdate(o.target)
	theirs.Notify(o.target, games.Notice{Text: games.T("admin.abort.told").With("game", info.Title), Label: games.T("bot.play")})
	return o.onCard(games.T("admin.abort.done").With("game", info.Title)), err
}
