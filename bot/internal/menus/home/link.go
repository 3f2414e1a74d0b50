package home

import (
	"slices"
	"time"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

// Linking takes four steps: the host gets a code, the guest enters it, the guest agrees, the host confirms.
const (
	issueCode  args.PlainVerb    = "issue"
	enterCode  args.PlainVerb    = "enter"
	agreeLink  args.Verb[choice] = "agree"
	finishLink args.PlainVerb    = "finish"
	cancelLink args.PlainVerb    = "cancel"

	linkLife = 10 * time.Minute
	// An account may get or enter linkTries codes in linkWindow. A code has 40 bits.
	linkTries  = 5
	linkWindow = time.Hour
)

var (
	linkPlace = games.Place{Game: menu.AccountMenu, Name: "link"}
	showLink  = games.Outcome{Place: linkPlace}
)

// A link is two players on their way to becoming one.
type link struct {
	Code        typed.Code
	Until       time.Time
	Host, Guest games.PlayerID
	// Keep is whose progress stays, once the guest has agreed. Warned tells that they knew the other had some too.
	Keep   games.PlayerID
	Warned bool
}

func linkOf(code typed.Code) games.Record[link] { return games.Record[link]("link/" + code.String()) }

// A linker is a player's own side of linking.
type linker struct {
	Code  typed.Code
	Tries []time.Time
}

func linkerOf(p games.PlayerID) games.Record[linker] { return games.Record[linker](p.Key("link")) }

func (l link) other(p games.PlayerID) games.PlayerID { return l.Host + l.Guest - p }

// currentLink returns the live link that the player is part of.
func currentLink(r menu.World) (link, bool) {
	l, found := linkOf(linkerOf(r.Player()).Value(r).Code).Get(r)
	return l, found && r.Now().Before(l.Until)
}

func dropLink(w menu.World) { linkOf(linkerOf(w.Player()).Value(w).Code).Delete(w) }

func forgetLink(w menu.World) error {
	dropLink(w)
	return nil
}

// tryCode spends one of the player's tries, and leaves whatever link they were part of.
func tryCode(d menu.World, code typed.Code) error {
	if people.Of(d.Player()).Value(d).Linked() {
		return games.RefuseAt(games.At(""), games.T("account.link.already"))
	}
	own := linkerOf(d.Player()).Value(d)
	own.Tries = slices.DeleteFunc(own.Tries, func(at time.Time) bool { return d.Now().Sub(at) >= linkWindow })
	if len(own.Tries) >= linkTries {
		return games.RefuseAt(linkPlace, games.T("account.link.limit").
			With("left", games.Span(own.Tries[0].Add(linkWindow).Sub(d.Now()))))
	}
	dropLink(d)
	linkerOf(d.Player()).Put(d, linker{code, append(own.Tries, d.Now())})
	return nil
}

func issueLink(d menu.World) error {
	code := typed.NewCode(d.Seed())
	if err := tryCode(d, code); err != nil {
		return err
	}
	linkOf(code).Put(d, link{Code: code, Until: d.Now().Add(linkLife), Host: d.Player()})
	return nil
}

func soleAccount(r store.Reader, p games.PlayerID) (account people.Account, sole bool) {
	if contacts := people.Of(p).Value(r).Contacts; len(contacts) == 1 {
		return contacts[0].Account, true
	}
	return account, false
}

// enterLink returns the screen's toast. A wrong code is no refusal, which would give the try back.
func enterLink(d menu.World, text string) (toast games.Text, err error) {
	code, err := typed.ParseCode(text)
	if err != nil {
		return toast, err
	}
	l, found := linkOf(code).Get(d)
	if l.Host == d.Player() {
		return toast, games.Refuse(games.T("account.link.own"))
	}
	host, sole := soleAccount(d, l.Host)
	switch {
	case !found || !sole || l.Guest != games.Nobody || !d.Now().Before(l.Until) || d.Banned(l.Host):
		return games.T("account.link.unknown"), tryCode(d, 0)
	case host.Platform == d.Account().Platform && host.Platform != menu.Page:
		return games.T("account.link.same"), tryCode(d, 0)
	}
	err = tryCode(d, code)
	l.Guest = d.Player()
	linkOf(code).Put(d, l)
	return toast, err
}

// A choice is whose progress is to stay, and whether the screen warned that the other's goes.
type choice struct {
	Keep   games.PlayerID
	Warned bool
}

func agree(d menu.World, keep games.PlayerID, warned bool) error {
	l, live := currentLink(d)
	if !live || l.Guest != d.Player() || keep != l.Host && keep != l.Guest {
		return games.RefuseAt(linkPlace, games.T("account.link.over"))
	}
	l.Keep, l.Warned = keep, warned
	if d.Played(l.other(keep)) && !warned {
		return games.RefuseAt(linkPlace, games.T("account.link.changed"))
	}
	linkOf(l.Code).Put(d, l)
	d.Outdate(l.Host)
	d.Send(l.Host, linkPlace)
	return nil
}

// finish makes one player of the two, and erases the other.
func finish(d menu.World) error {
	l, live := currentLink(d)
	lost := l.other(l.Keep)
	joining, sole := soleAccount(d, lost)
	_, keptSole := soleAccount(d, l.Keep)
	if !live || l.Host != d.Player() || !sole || !keptSole || d.Banned(l.Guest) {
		return games.RefuseAt(linkPlace, games.T("account.link.over"))
	}
	if d.Played(lost) && !l.Warned {
		return games.RefuseAt(linkPlace, games.T("account.link.changed"))
	}
	guest, _ := soleAccount(d, l.Guest)
	dropLink(d)
	kept := people.Of(l.Keep).Value(d)
	kept.Contacts = append(kept.Contacts, people.Contact{Account: joining})
	people.Of(l.Keep).Put(d, kept)
	if err := menu.InheritSanctions(d, l.Keep, lost); err != nil {
		return err
	}
	if err := d.Communities().Inherit(d.For(menu.EventMenu, l.Keep), lost); err != nil {
		return err
	}
	if err := d.Erase(lost); err != nil {
		return err
	}
	people.Erased(lost).Put(d, l.Keep)
	joining.Owner().Put(d, l.Keep)
	d.SendTo(guest, linkPlace)
	return nil
}

// unlinkOther gives up the player's account that is not the one that taps.
func unlinkOther(d menu.World) error {
	player := people.Of(d.Player()).Value(d)
	if !player.Linked() {
		return games.ErrOutdated
	}
	stays, goes := player.Contacts[0], player.Contacts[1]
	if goes.Platform != stays.Platform {
		if err := d.Communities().Unlink(d.For(menu.EventMenu, d.Player()), goes.Platform); err != nil {
			return err
		}
	}
	goes.Owner().Delete(d)
	player.Contacts, player.NoticesTo = player.Contacts[:1], people.Account{}
	people.Of(d.Player()).Put(d, player)
	return nil
}

// describe names one side of a link, with what it holds.
func describe(d menu.World, p games.PlayerID) games.Text {
	account, _ := soleAccount(d, p)
	side := games.T("account.link.empty")
	if d.Played(p) {
		r := recordOf(p).Value(d)
		side = games.T("account.link.side").With("since", games.Date(games.DayOf(d.Joined(p)))).
			N("stars", r.Stars).N("feats", len(r.Earned))
	}
	return side.With("name", games.Who(p)).With("platform", platformName(account))
}

func linkScreen(d menu.World, player people.Player) (s games.Screen) {
	l, live := currentLink(d)
	s.Say(games.T("account.link.title"))
	switch {
	case player.Linked():
		s.Say(games.T("account.link.done"))
		return s
	case !live:
		s.Say(games.T("account.link.how"))
		s.Row(issueCode.Do(games.T("account.link.issue")).Primary(), enterCode.Ask(games.T("account.link.enter")))
		return s
	case l.Host == d.Player() && l.Keep == games.Nobody:
		s.Say(games.T("account.link.code").With("code", l.Code.Text()).With("left", games.Countdown(l.Until)))
		s.Row(games.Copy(games.T("home.button.copy"), l.Code.String()))
	case l.Keep == games.Nobody:
		offerChoice(d, &s, l)
	default:
		s.Say(games.Gap(), games.T("account.link.stays"), describe(d, l.Keep), games.Gap(),
			games.T("account.link.goes"), describe(d, l.other(l.Keep)), games.Gap())
		if l.Host != d.Player() {
			s.Say(games.T("account.link.wait"))
			break
		}
		s.Say(games.T("account.link.confirm"))
		if yes := finishLink.Do(games.T("account.link.yes")); d.Played(l.other(l.Keep)) {
			s.Row(yes.Danger())
		} else {
			s.Row(yes.Primary())
		}
	}
	s.Row(cancelLink.Do(games.T("account.link.cancel")))
	return s
}

// offerChoice asks the guest to agree.
func offerChoice(d menu.World, s *games.Screen, l link) {
	s.Say(games.Gap(), describe(d, l.Host), describe(d, l.Guest), games.Gap())
	switch {
	case d.Played(l.Host) && d.Played(l.Guest):
		s.Say(games.T("account.link.choose"))
		for _, p := range []games.PlayerID{l.Host, l.Guest} {
			account, _ := soleAccount(d, p)
			s.Row(agreeLink.Do(games.T("account.link.keep").With("platform", platformName(account)), choice{p, true}).Danger())
		}
	case d.Played(l.Guest):
		s.Row(agreeLink.Do(games.T("account.link.yes"), choice{Keep: l.Guest}).Primary())
	default:
		s.Row(agreeLink.Do(games.T("account.link.yes"), choice{Keep: l.Host}).Primary())
	}
}
