package admin

import (
	"strconv"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/kit/ui"
)

const activityDays, communitiesPage = 7, 6

// communityCode is how an admin types a community.
func communityCode(id games.ChatID) string { return strconv.FormatInt(int64(id), 36) }

// communityCoded undoes communityCode.
func communityCoded(w menu.World, code string) (games.ChatID, error) {
	id, err := strconv.ParseInt(typed.Plain(code), 36, 64)
	if members, _ := w.Communities().Describe(w, games.ChatID(id)); err != nil || id <= 0 || members == 0 {
		return games.ChatID(id), games.Refuse(games.T("admin.gift.who"))
	}
	return games.ChatID(id), nil
}

func communityName(w menu.World, chats []games.Chat) games.Text {
	var ids []games.ChatID
	for _, chat := range chats {
		ids = append(ids, chat.ID)
	}
	return people.NamesOf(w, ids...)
}

func communitiesScreen(d menu.World, asked int) (s games.Screen, _ error) {
	all := d.Communities().Busiest(d, activityDays)
	s.Say(games.T("admin.communities.title").N("count", len(all)).N("days", activityDays), games.Gap())
	page := ui.Paged(len(all), communitiesPage, asked)
	var gifts []games.Button
	for i, c := range all[page.From:page.To] {
		members, chats := d.Communities().Describe(d, c.ID)
		var platforms []games.Text
		for _, chat := range chats {
			platforms = append(platforms, games.Sym(string(chat.Platform)))
		}
		name := communityName(d, chats)
		row := games.T("admin.communities.row").N("place", page.From+i+1).With("name", name)
		s.Say(row.With("platforms", games.Join(" + ", platforms...)).
			N("visits", c.Visits).N("members", members).With("code", games.Mono(games.Sym(communityCode(c.ID)))))
		if len(menu.Kinds(d)) > 0 {
			gifts = append(gifts, games.Ask(games.Join(" ", games.Sym("🎁"), games.Clip(name, 24)), draftGift, int(c.ID)))
		}
	}
	s.Grid(2, gifts...)
	s.Row(page.Turners(games.At("communities"))...)
	return s, nil
}
