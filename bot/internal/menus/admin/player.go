package admin

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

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

var forGood = []string{"forever", "навсегда"}

func playerActions() []action {
	return []action{
		{verb: "find", question: games.T("admin.ask.find"), run: find},
		{verb: "grant", personal: true, question: games.T("admin.ask.grant"), run: moveGoods(true)},
		{verb: "take", personal: true, question: games.T("admin.ask.take"), run: moveGoods(false)},
		{verb: "ban", personal: true, question: games.T("admin.ask.ban"), run: ban},
		{verb: "unban", personal: true, run: unban},
		{verb: "rename", personal: true, question: games.T("admin.ask.rename"), run: rename},
		{verb: "abort", personal: true, run: abort, button: func(d menu.World, a buttonArgs) string { return gameAt(d, a.Choice) }},
	}
}

// onCard is the result of a personal action. Its text gets the player as {name}.
func (o order) onCard(done games.Text) result {
	return result{done.With("name", named(o.target)), games.At("player", int(o.target))}
}

func readReason(words string) (string, error) {
	reason := strings.Join(strings.Fields(words), " ")
	if reason == "" || utf8.RuneCountInString(reason) > reasonLength {
		return "", games.Refuse(games.T("admin.reason").N("max", reasonLength))
	}
	return reason, nil
}

func term(r menu.World, until time.Time) games.Text {
	if until.Equal(people.Forever) {
		return games.T("admin.ban.forever")
	}
	return games.Span(until.Sub(r.Now()))
}

// readTerm splits off how long a ban lasts. A second term after it would be lost in the reason, so it is refused.
func readTerm(now time.Time, words string) (until time.Time, rest string, err error) {
	forever := func(line string) (is bool, rest string) {
		word, rest := cutWord(line)
		return slices.Contains(forGood, strings.ToLower(strings.TrimRight(typed.Plain(word), ",.:;"))), rest
	}
	length, rest, err := typed.Term(words)
	until = now.Add(length)
	if is, after := forever(words); is {
		until, rest = people.Forever, after
	}
	again, _, _ := typed.Term(rest)
	switch foreverToo, _ := forever(rest); {
	case err != nil:
	case until.Equal(now):
		err = games.Refuse(games.T("admin.ban.term"))
	case foreverToo || again > 0:
		err = games.Refuse(games.T("admin.ban.terms"))
	}
	return until, rest, err
}

func ban(o order) (result, error) {
	until, rest, err := readTerm(o.Now(), o.words)
	if err != nil {
		return result{}, err
	}
	reason, err := readReason(rest)
	if err != nil {
		return result{}, err
	}
	player := people.Of(o.target).Value(o)
	if slices.ContainsFunc(o.Admins(), func(a people.Account) bool { return player.Contact(a) >= 0 }) {
		return result{}, games.Refuse(games.T("admin.ban.admin"))
	}
	o.Notify(o.target, games.Notice{Text: people.Ban{Until: until, Reason: reason}.Text(o.Now())}) // a banned player is sent nothing more
	if err := setBan(o, people.Ban{Until: until, Reason: reason}); err != nil {
		return result{}, err
	}
	return o.onCard(games.T("admin.ban.done").With("term", term(o, until)).With("reason", games.Typed(reason))), nil
}

// setBan stores a ban, or its end.
func setBan(o order, ban people.Ban) error {
	player := people.Of(o.target).Value(o)
	player.Ban = ban
	if people.BanOf(o.target).Delete(o); !ban.Until.IsZero() {
		people.BanOf(o.target).Put(o, ban)
	}
	people.Of(o.target).Put(o, player)
	return enforceBan(o.World, o.target)
}

func unban(o order) (result, error) {
	player := people.Of(o.target).Value(o)
	if !player.Banned(o.Now()) {
		return result{}, games.Refuse(games.T("admin.ban.none"))
	}
	if err := setBan(o, people.Ban{}); err != nil {
		return result{}, err
	}
	o.Notify(o.target, games.Notice{Text: games.T("admin.ban.over"), Label: games.T("bot.play"), Place: games.Home()})
	return o.onCard(games.T("admin.ban.lifted")), nil
}

// rename keeps both names out of the audit log, where deleting the account could not reach them.
func rename(o order) (result, error) {
	name, err := typed.Name(o.words)
	if err != nil {
		return result{}, err
	}
	player := people.Of(o.target).Value(o)
	player.Rename(o, o.target, name)
	player.NameChosen, player.NameFixed = true, o.Now().Add(fixedName)
	people.Of(o.target).Put(o, player)
	o.Notify(o.target, games.Notice{Text: games.T("admin.rename.told").With("name", games.Who(o.target))})
	return o.onCard(games.T("admin.rename.done")), nil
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
