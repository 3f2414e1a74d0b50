package admin

import (
	"cmp"
	"strconv"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/ui"
)

const activityDays, communitiesPage = 7, 6

// communityCode is how an admin types a community.
func communityCode(id games.ChatID) string { return strconv.FormatInt(int64(id), 36) }

// communityName joins the names of a community's group and server. One whose name is not known goes by the platform's id.
func communityName(d menu.World, chats []games.Chat) games.Text {
	var names []games.Text
	for _, chat := range chats {
		group := people.GroupOf(chat.ID).Value(d)
		names = append(names, games.Typed(cmp.Or(group.Name, group.Address)))
	}
	return games.Join(" + ", names...)
}

func communitiesScreen(d menu.World, asked int) (s games.Screen, _ error) {
	all := d.Communities().Busiest(d, activityDays)
	s.Say(games.T("admin.communities.title").N("count", len(all)).N("days", activityDays), games.Gap())
	page := ui.Paged(len(all), communitiesPage, asked)
	var gifts []games.Button
	for i, c := range all[page.From:page.To] {
		members, chats := d.Communities().Members(d, c.ID)
		var platforms []games.Text
		for _, chat := range chats {
			platforms = append(platforms, games.Sym(string(chat.Platform)))
		}
		name := communityName(d, chats)
		s.Say(games.T("admin.communities.row").N("place", page.From+i+1).With("name", name).With("platforms", games.Join(" + ", platforms...)).
			N("visits", c.Visits).N("members", len(members)).With("code", games.Mono(games.Sym(communityCode(c.ID)))))
		if len(kindsOf(d)) > 0 {
			gifts = append(gifts, games.Ask(games.Join(" ", games.Sym("🎁"), games.Clip(name, 24)), draftGift, int(c.ID)))
		}
	}
	s.Grid(2, gifts...)
	s.Row(page.Turners(games.At("communities"))...)
	return s, nil
}
