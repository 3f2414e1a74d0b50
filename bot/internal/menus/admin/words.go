package admin

import (
	"cmp"
	"errors"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"unicode"

	"gatehouse/bot/internal/menu"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
	"gatehouse/locales"
)

const (
	// An owner can rewrite maxRewritten messages, and list maxListed words for the filter.
	maxRewritten, maxListed = 1000, 300
	shownMessages           = 6
)

// A messageID names a message in one language.
type messageID struct {
	Lang locales.Lang
	ID   string
}

// number names a message on a button, whatever has been searched since.
func (id messageID) number() int {
	return int(crc32.ChecksumIEEE([]byte(string(id.Lang) + " " + id.ID)))
}

func messageNumbered(w menu.World, number int) (messageID, bool) {
	for lang := range w.Catalog() {
		for id := range w.Catalog()[locales.English] {
			if found := (messageID{lang, id}); found.number() == number {
				return found, true
			}
		}
	}
	return messageID{}, false
}

func wordActions() []action {
	message := func(w menu.World, a buttonArgs) string {
		id, _ := messageNumbered(w, a.Subject)
		return string(id.Lang) + " " + id.ID
	}
	return []action{
		{verb: "words", question: games.T("staff.ask.words"), run: findMessages},
		{verb: "say", question: games.T("staff.ask.say"), button: message, run: rewrite},
		{verb: "unsay", button: message, run: rewrite},
		{verb: "forbid", question: games.T("staff.ask.forbid"), run: listWord},
		{verb: "allow", question: games.T("staff.ask.allow"), run: listWord},
		{verb: "unlist", question: games.T("staff.ask.unlist"), run: listWord},
	}
}

// source returns a message as it reads now, given the owner's words.
func source(w menu.World, own menu.Words, id messageID) string {
	original, _, _ := w.Catalog().Find(id.Lang, id.ID)
	return cmp.Or(own[id.Lang][id.ID], original.String())
}

// findMessages finds those that have all of some words, or else most of them, the shortest first.
func findMessages(o order) (result, error) {
	fold := func(text string) string { return strings.ReplaceAll(strings.ToLower(text), "ё", "е") }
	wanted := strings.FieldsFunc(fold(o.words), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	type match struct {
		messageID
		words, length int
	}
	var matches []match
	own := menu.WordsRecord.Value(o)
	for lang, messages := range o.Catalog() {
		for id := range messages {
			text := fold(source(o, own, messageID{lang, id}))
			has := slices.DeleteFunc(slices.Clone(wanted), func(word string) bool { return !strings.Contains(text, word) })
			if 2*len(has) > len(wanted) || id == o.words {
				matches = append(matches, match{messageID{lang, id}, len(has), len(text)})
			}
		}
	}
	if len(matches) == 0 {
		return result{}, games.Refuse(games.T("staff.words.none"))
	}
	slices.SortFunc(matches, func(a, b match) int {
		return cmp.Or(cmp.Compare(b.words, a.words), cmp.Compare(a.length, b.length),
			cmp.Compare(a.ID, b.ID), cmp.Compare(a.Lang, b.Lang))
	})
	var pad notepad
	for _, found := range matches[:min(len(matches), shownMessages)] {
		pad.Messages = append(pad.Messages, found.messageID)
	}
	notepadOf(o.Player()).Put(o, pad)
	return result{show: games.At("words")}, nil
}

// preview returns a message as players will see it, with the names of its arguments in their places.
func preview(message locales.Message) games.Text {
	var parts []games.Text
	for _, piece := range message {
		part := games.Sym(piece.Words + piece.Command)
		if len(piece.Forms) > 0 {
			part = games.Sym(piece.Forms[len(piece.Forms)-1])
		} else if piece.Arg != "" {
			part = games.Sym("‹" + piece.Arg + "›")
		}
		if piece.Mono {
			part = games.Mono(part)
		}
		if piece.Bold {
			part = games.Bold(part)
		}
		parts = append(parts, part)
	}
	return games.Join("", parts...)
}

// rewrite reads "LANGUAGE ID TEXT". Without a text it resets the message.
func rewrite(o order) (result, error) {
	tag, rest := cutWord(o.words)
	key, text := cutWord(rest)
	lang, spoken := o.Catalog().Match(tag)
	english, id, own := o.Catalog()[locales.English][key], messageID{lang, key}, menu.WordsRecord.Value(o)
	message, err := o.Catalog().Reword(lang, key, text)
	switch {
	case !spoken || errors.Is(err, locales.ErrUnknown):
		return result{}, games.Refuse(games.T("staff.words.none"))
	case errors.Is(err, locales.ErrArgument):
		return result{}, games.Refuse(games.T("staff.words.argument").With("name", games.Typed(locales.Missing(message, english)[0])))
	case err != nil, text != "" && strings.Trim(text, "*` \n") == "":
		return result{}, games.Refuse(games.T("staff.words.form").N("forms", len(lang.Examples())))
	case text == own[lang][key]:
		return result{}, games.Refuse(games.T("staff.unchanged"))
	case text != "" && own[lang][key] == "" && len(own[lang]) >= maxRewritten:
		return result{}, games.Refuse(games.T("staff.words.most").N("max", maxRewritten))
	case text != "" && !o.confirmed:
		effect := games.Join("\n", games.T("staff.words.preview"), games.Gap(), preview(message))
		if left := locales.Missing(english, message); len(left) > 0 {
			effect = games.Join("\n\n", effect, games.T("staff.words.leaves").With("names", games.Sym(strings.Join(left, " "))))
		}
		return o.ask(effect, games.T("staff.button.confirm"))
	}
	name := string(lang) + " " + key
	r := result{
		done: games.T("staff.words.reset").With("id", games.Sym(name)), show: games.At("message", id.number()),
		undo: menu.Undo{Verb: "say", Words: strings.TrimSpace(name + " " + own[lang][key]), Subject: name},
	}
	texts := map[string]string{}
	maps.Copy(texts, own[lang])
	if delete(texts, key); text != "" {
		texts[key], r.done = text, games.T("staff.words.done").With("id", games.Sym(name)).With("text", games.Typed(text))
	}
	all := menu.Words{}
	maps.Copy(all, own)
	all[lang] = texts
	menu.WordsRecord.Put(o, all)
	newEdition(o)
	return r, nil
}

// newEdition has every replica read the owner's words again.
func newEdition(w menu.World) {
	menu.ChangeSwitches(w, func(s *menu.Switches) { s.Edition = w.NewID() })
}

// wordsScreen lists the messages that were found last, or else those that are rewritten.
func wordsScreen(w menu.World, asked int) (s games.Screen) {
	own, found := menu.WordsRecord.Value(w), notepadOf(w.Player()).Value(w).Messages
	s.Say(games.T("staff.words.title"))
	if len(found) == 0 {
		for _, lang := range slices.Sorted(maps.Keys(own)) {
			for _, id := range slices.Sorted(maps.Keys(own[lang])) {
				found = append(found, messageID{lang, id})
			}
		}
	}
	page := ui.Paged(len(found), shownMessages, asked)
	var buttons []games.Button
	for i, id := range found[page.From:page.To] {
		s.Say(games.Gap(), games.Join(". ", games.Num(i+1), games.Clip(games.Typed(source(w, own, id)), 160)))
		buttons = append(buttons, games.Go(games.Join(" ", games.Sym("✏️"), games.Num(i+1)), games.At("message", id.number())))
	}
	s.Row(games.Ask(games.T("staff.button.search"), "words").Primary())
	s.Grid(3, buttons...)
	s.Row(page.Turners(games.At("words"))...)
	return s
}

func messageScreen(w menu.World, number int) (s games.Screen, _ error) {
	id, found := messageNumbered(w, number)
	if !found {
		return s, games.ErrOutdated
	}
	own := menu.WordsRecord.Value(w)
	wording := games.Clip(games.Typed(source(w, own, id)), 1400)
	s.Say(games.Bold(games.Join(" · ", menu.LangName(id.Lang), games.Typed(id.ID))), games.Mono(wording))
	s.Say(games.Gap(), games.T("staff.words.how"))
	reset := games.Do(games.T("staff.button.original"), "unsay", number).OffIf(own[id.Lang][id.ID] == "", games.Text{})
	s.Row(games.Ask(games.T("staff.button.rewrite"), "say", number).Primary(), reset)
	return s, nil
}

// listWord puts a word on the list that the verb names, and takes it off the other.
func listWord(o order) (result, error) {
	word, err := typed.Name(strings.ToLower(o.words))
	if err != nil {
		return result{}, err
	}
	lists, before := menu.FilterRecord.Value(o), games.Verb("unlist")
	if slices.Contains(lists.Forbidden, word) {
		before = "forbid"
	} else if slices.Contains(lists.Allowed, word) {
		before = "allow"
	}
	forbidden := menu.Toggled(lists.Forbidden, word, o.verb == "forbid")
	lists.Forbidden, lists.Allowed = forbidden, menu.Toggled(lists.Allowed, word, o.verb == "allow")
	switch {
	case before == o.verb:
		return result{}, games.Refuse(games.T("staff.unchanged"))
	case len(lists.Forbidden)+len(lists.Allowed) > maxListed:
		return result{}, games.Refuse(games.T("staff.filter.most").N("max", maxListed))
	}
	menu.FilterRecord.Put(o, lists)
	newEdition(o)
	return result{
		done: games.T("staff.filter.done."+string(o.verb)).With("word", games.Typed(word)), show: games.At("filter"),
		undo: menu.Undo{Verb: before, Words: word, Subject: "word " + word},
	}, nil
}

func filterScreen(w menu.World) (s games.Screen) {
	lists := menu.FilterRecord.Value(w)
	s.Say(games.T("staff.filter.title"))
	add := func(name games.Text, words []string) {
		if slices.Reverse(words); len(words) > 0 {
			s.FieldRow(games.Labelled(name, games.Clip(games.Typed(strings.Join(words, ", ")), 700)))
		}
	}
	add(games.T("staff.filter.forbidden"), lists.Forbidden)
	add(games.T("staff.filter.allowed"), lists.Allowed)
	s.Row(games.Ask(games.T("staff.button.forbid"), "forbid"), games.Ask(games.T("staff.button.allow"), "allow"))
	s.Row(games.Ask(games.T("staff.button.unlist"), "unlist").OffIf(len(lists.Forbidden)+len(lists.Allowed) == 0, games.Text{}))
	return s
}
