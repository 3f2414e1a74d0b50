package home

import (
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const (
	readInbox games.Verb = "read"

	// inboxPage notices of maxLetter units fit under a picture.
	inboxPage = 3
	maxLetter = 300
)

func inboxButton(r games.Reader) games.Button {
	unread := 0
	for _, letter := range people.InboxOf(r.Player()).Value(r) {
		if letter.Unread {
			unread++
		}
	}
	if unread == 0 {
		return games.Go(games.T("home.button.inbox"), games.At("inbox"))
	}
	return games.Do(games.Join(" · ", games.T("home.button.inbox"), games.Num(unread)), readInbox)
}

func markRead(w games.World) games.Outcome {
	letters := people.InboxOf(w.Player()).Value(w)
	for i := range letters {
		letters[i].Unread = false
	}
	people.InboxOf(w.Player()).Put(w, letters)
	return games.Show("inbox")
}

func inboxScreen(r games.Reader, asked int) (s games.Screen) {
	letters := people.InboxOf(r.Player()).Value(r)
	page := ui.Paged(len(letters), inboxPage, asked)
	s.Secret = true
	s.Say(games.T("home.inbox.title"))
	if len(letters) == 0 {
		s.Say(games.T("home.inbox.empty").N("kept", people.InboxSize))
	}
	for i, letter := range letters[page.From:page.To] {
		number := games.Join("", games.Num(page.From+i+1), games.Sym("."))
		day := games.Date(games.DayOf(letter.At.In(r.Now().Location())))
		s.Say(games.Gap(), games.Bold(games.Join(" ", number, day)), games.Clip(letter.Notice.Text, maxLetter))
		if !letter.Notice.Label.IsZero() {
			s.Row(games.Go(games.Join(" ", number, letter.Notice.Label), letter.Notice.Place))
		}
	}
	s.Row(page.Turners(games.At("inbox"))...)
	return s
}
