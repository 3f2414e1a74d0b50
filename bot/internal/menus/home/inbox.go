package home

import (
	"fmt"
	"hash/crc32"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/ui"
)

const (
	readInbox   args.PlainVerb  = "read"
	inboxPlace  args.Place[int] = "inbox"
	noticePlace args.Place[int] = "notice"

	// inboxPage notices of maxLetter units fit under a picture.
	inboxPage = 3
	maxLetter = 300
)

func routeInbox(rt *menu.Router) {
	args.Handle(rt, readInbox, markRead)
	args.Show(rt, inboxPlace, inboxScreen)
	args.View(rt, noticePlace, noticeScreen)
}

func inboxButton(r menu.World) games.Button {
	unread := 0
	for _, letter := range people.InboxOf(r.Player()).Value(r) {
		if letter.Unread {
			unread++
		}
	}
	if unread == 0 {
		return games.Go(games.T("home.button.inbox"), inboxPlace.At(0))
	}
	return readInbox.Do(games.Join(" · ", games.T("home.button.inbox"), games.Num(unread))).Repeatable()
}

func markRead(w menu.World, _ games.Command, _ args.None) (games.Outcome, error) {
	letters := people.InboxOf(w.Player()).Value(w)
	for i := range letters {
		letters[i].Unread = false
	}
	people.InboxOf(w.Player()).Put(w, letters)
	return inboxPlace.Show(0), nil
}

func inboxScreen(r menu.World, asked int) (s games.Screen) {
	letters := people.InboxOf(r.Player()).Value(r)
	page := ui.Paged(len(letters), inboxPage, asked)
	word := r.Wording(r.Player())
	s.Secret = true
	s.Say(games.T("home.inbox.title"))
	if len(letters) == 0 {
		s.Say(games.T("home.inbox.empty").N("kept", people.InboxSize))
	}
	for i, letter := range letters[page.From:page.To] {
		number := games.Join("", games.Num(page.From+i+1), games.Sym("."))
		day := games.Date(games.DayOf(letter.At.In(r.Zone())))
		s.Say(games.Gap(), games.Bold(games.Join(" · ", games.Num(page.From+i+1), day)), games.Clip(letter.Notice.Text, maxLetter))
		var open, whole games.Button
		if !letter.Notice.Label.IsZero() {
			open = games.Go(games.Join(" ", number, letter.Notice.Label), letter.Notice.Place)
		}
		if words.Units(word(letter.Notice.Text)) > maxLetter {
			whole = games.Go(games.Join(" ", number, games.T("home.inbox.whole")), noticePlace.At(noticeID(word, letter)))
		}
		s.Row(whole, open)
	}
	s.Row(page.Turners(inboxPlace.At(0))...)
	s.Row(ui.Menu())
	return s
}

// noticeID tells a notice from the others in an inbox, however far later ones push it down.
func noticeID(word func(games.Text) string, letter people.InboxItem) int {
	return int(crc32.ChecksumIEEE(fmt.Append(nil, letter.At.UnixNano(), word(letter.Notice.Text))))
}

// noticeScreen shows the whole of a notice that the list has to cut.
func noticeScreen(r menu.World, id int) (s games.Screen, _ error) {
	letters, word := people.InboxOf(r.Player()).Value(r), r.Wording(r.Player())
	i := slices.IndexFunc(letters, func(letter people.InboxItem) bool { return noticeID(word, letter) == id })
	if i < 0 {
		return s, games.ErrOutdated
	}
	s.Secret = true
	s.Say(games.Clip(letters[i].Notice.Text, games.MaxCaption))
	s.Row(games.Go(letters[i].Notice.Label, letters[i].Notice.Place))
	s.Row(ui.Back(inboxPlace.At(i/inboxPage)), ui.Menu())
	return s, nil
}
