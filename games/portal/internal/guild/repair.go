package guild

import (
	"errors"
	"slices"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/state"
)

const (
	guilds      games.Pattern = state.GuildPrefix + "*"
	guildNames  games.Pattern = "portal/named/**"
	invitations games.Pattern = "portal/invite/*"
)

// Repair makes the guilds, their members' saves and the indexes agree. A guild without a copy is disbanded.
func Repair(w games.World, r games.Repair) (faults error) {
	saves := games.All[state.Save](w, state.Saves)
	for _, s := range saves {
		if s.Value.Guild != 0 && !s.Key.IsLost(r) {
			r.Need(string(s.Value.Guild.Record()))
		}
	}
	var ended []*state.Guild
	for _, loss := range r.Losses(guilds) {
		g := rebuild(w, r, games.ParseOrdered[state.GuildID](strings.TrimPrefix(loss.Key, state.GuildPrefix)), saves)
		if !loss.Copied || len(g.Members) == 0 {
			ended = append(ended, g)
		}
	}
	for _, g := range games.All[state.Guild](w, guilds) {
		if slices.ContainsFunc(g.Value.Players(), func(p games.PlayerID) bool { return hasLeft(w, r, g.Value.ID, p) }) {
			if g := rebuild(w, r, g.Value.ID, saves); len(g.Members) == 0 {
				ended = append(ended, g)
			}
		}
	}
	for _, loss := range r.Losses(state.Saves) {
		state.UpdateSave(w, games.PlayerOf(loss.Key), func(s *state.Save) { s.Guild, s.Applied = 0, 0 })
	}
	names, codes, listings := games.Index[state.GuildID]{}, games.Index[state.GuildID]{}, games.Index[state.GuildID]{}
	for _, stored := range games.All[state.Guild](w, guilds) {
		g := &stored.Value
		repairSaves(w, r, g)
		raid.DropOutsiders(w, r, g)
		names[Named(repairName(w, r, g.ID))], codes[invitedBy(g.Code)] = g.ID, g.ID
		for _, key := range g.Listings() {
			listings[key] = g.ID
		}
	}
	names.Store(w, guildNames)
	codes.Store(w, invitations)
	listings.Store(w, state.DirectoryPrefix+"**")
	for _, g := range ended {
		name := g.ID.Name().Value(w)
		r.Say("The guild %q has no copy, and is disbanded. Its %d members are free, and share its chest.", name, len(g.Members))
		faults = errors.Join(faults, dissolve(g, w))
	}
	return faults
}

// hasLeft reports whether a player whom a guild lists is known not to be in it.
func hasLeft(w games.World, r games.Repair, id state.GuildID, p games.PlayerID) bool {
	if w.Joined(p).IsZero() {
		return true
	}
	r.Need(string(state.SaveOf(p)))
	return !state.SaveOf(p).IsLost(r) && state.SaveOf(p).Value(w).Guild != id
}

// rebuild brings a guild's old copy, or a blank one, up to date from its members' saves.
func rebuild(w games.World, r games.Repair, id state.GuildID, saves []games.Stored[state.Save]) *state.Guild {
	g := id.Record().Value(w)
	g.ID, g.Applicants = id, nil
	g.Members = slices.DeleteFunc(g.Members, func(m state.Member) bool { return hasLeft(w, r, id, m.Player) })
	for _, s := range saves {
		switch p := games.PlayerOf(string(s.Key)); {
		case s.Key.IsLost(r):
		case s.Value.Guild == id && g.Find(p) == nil:
			g.Members = append(g.Members, state.Member{Player: p, Since: w.Now()})
		case s.Value.Applied == id:
			g.Applicants = append(g.Applicants, p)
		}
	}
	if heir, _ := successor(&g, w); g.Leader() == games.Nobody && heir != games.Nobody {
		g.Find(heir).Rank = economy.Leader
	}
	if w.Joined(g.Notice.By).IsZero() {
		g.Notice = state.Notice{} // its author has deleted their account
	}
	if _, waits := w.Due(id.CallTimer()); !waits {
		g.Call = state.Call{}
	}
	for _, code := range games.All[state.GuildID](w, invitations) {
		if code.Value == id {
			g.Code = games.ParseOrdered[typed.Code](string(code.Key[len(invitations)-1:]))
		}
	}
	id.Record().Put(w, g)
	return &g
}

// repairSaves tells the lost saves of a guild's members and applicants of it.
func repairSaves(w games.World, r games.Repair, g *state.Guild) {
	for _, p := range slices.Concat(g.Players(), g.Applicants) {
		r.Need(string(state.SaveOf(p)))
		if state.SaveOf(p).IsLost(r) {
			state.UpdateSave(w, p, func(s *state.Save) {
				if g.Find(p) != nil {
					s.Guild = g.ID
				} else {
					s.Applied = g.ID
				}
			})
		}
	}
}

// repairName returns a guild's name. The index has a lost one in lower case.
func repairName(w games.World, r games.Repair, id state.GuildID) string {
	r.Need(string(id.Name()))
	name := id.Name().Value(w)
	if !id.Name().IsLost(r) {
		return name
	}
	for _, entry := range games.All[state.GuildID](w, guildNames) {
		if entry.Value == id && entry.Key != Named(name) {
			name = nameIn(entry.Key)
		}
	}
	if name == "" {
		name = games.Ordered(id)
	}
	id.Name().Put(w, name)
	return name
}
