package guild

import (
	"slices"
	"strings"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/raid"
	"gatehouse/games/portal/internal/state"
	"gatehouse/store"
)

// RenameTool lets an admin rename a guild.
func RenameTool() games.Tool {
	return games.Tool{
		Name: "guild", Label: games.T("portal.tool.guild.label"), Question: games.T("portal.tool.guild.ask"),
		Moderates: true, Target: leaderOfRenamed, Use: renameGuild, Undo: undoRename,
	}
}

const (
	// nameSeparator stands between a guild's name and its new one.
	nameSeparator = "="
	// unlockedMark after the new name lets the leader change it.
	unlockedMark = "(unlocked)"
	// nameLock is how long a name that staff gave stays.
	nameLock = 30 * state.Day
)

// splitNames reads "old = new". The old name may hold the separator; the new one is the admin's to choose.
func splitNames(words string) (old, wanted string, unlocked bool) {
	words, unlocked = strings.CutSuffix(strings.TrimSpace(words), unlockedMark)
	at := strings.LastIndex(words, nameSeparator)
	return typed.Clean(words[:max(at, 0)]), words[at+1:], unlocked
}

func leaderOfRenamed(r games.Reader, words string) games.PlayerID {
	old, _, _ := splitNames(words)
	g := Named(old).Value(r).Record().Value(r)
	return g.Leader()
}

func renameGuild(w games.World, words string) (games.Text, error) {
	old, wanted, unlocked := splitNames(words)
	g, found := Named(old).Value(w).Record().Get(w)
	if !found {
		return games.Text{}, games.Refuse(games.T("portal.tool.guild.none"))
	}
	if err := rename(g.ID, w, wanted); err != nil {
		return games.Text{}, err
	}
	g.NameLocked = w.Now().Add(nameLock)
	if unlocked {
		g.NameLocked = time.Time{}
	}
	g.Store(w)
	w.Refresh(invitationTopic(g.ID))
	done := games.T("portal.tool.guild.done").With("guild", g.ID.Text(w))
	g.Announce(w, done, g.Leader())
	return done, nil
}

// undoRename gives the old name back, unless that holds the separator and so cannot be typed as a new one.
func undoRename(r games.Reader, words string) (games.Verb, string) {
	old, wanted, _ := splitNames(words)
	g := Named(old).Value(r).Record().Value(r)
	name := g.ID.Name().Value(r)
	if name == "" || strings.Contains(name, nameSeparator) {
		return "", ""
	}
	back := typed.Clean(wanted) + " " + nameSeparator + " " + name
	if !r.Now().Before(g.NameLocked) {
		back += " " + unlockedMark
	}
	return "guild", back
}

// Check checks each guild's members, name, code and raids.
func Check(a *state.Audit) {
	state.Each(a, state.GuildPrefix, func(g state.Guild) { checkGuild(a, g) })
	store.Walk(a, state.DirectoryPrefix, func(e store.Entry) bool {
		key := games.Record[state.GuildID](e.Key)
		g := key.Value(a).Record().Value(a)
		a.Want(slices.Contains(g.Listings(), key), "the directory's %s lists no guild", key)
		return true
	})
}

// CheckMember checks that a player's guild lists them.
func CheckMember(a *state.Audit, p games.PlayerID) {
	if id := state.SaveOf(p).Value(a).Applied; id != 0 {
		queued := slices.Contains(id.Record().Value(a).Applicants, p)
		a.Want(queued, "player %s is not in the queue of the guild that they applied to", p)
	}
	if id := state.SaveOf(p).Value(a).Guild; id != 0 {
		g := id.Record().Value(a)
		a.Want(g.Find(p) != nil, "player %s is not a member of their guild", p)
	}
}

func checkGuild(a *state.Audit, g state.Guild) {
	leaders := 0
	for _, m := range g.Members {
		if m.Rank == economy.Leader {
			leaders++
		}
		a.Want(state.SaveOf(m.Player).Value(a).Guild == g.ID, "guild %d lists player %s, who is not in it", g.ID, m.Player)
	}
	a.Want(leaders == 1, "guild %d has %d leaders", g.ID, leaders)
	a.Want(len(g.Members) <= economy.MaxMembers, "guild %d has %d members", g.ID, len(g.Members))
	a.Want(invitedBy(g.Code).Value(a) == g.ID, "guild %d cannot be found by its code", g.ID)
	a.Want(Named(g.ID.Name().Value(a)).Value(a) == g.ID, "guild %d cannot be found by its name", g.ID)
	for _, key := range g.Listings() {
		a.Want(key.Value(a) == g.ID, "guild %d is missing from the directory", g.ID)
	}
	for _, p := range g.Applicants {
		a.Want(state.SaveOf(p).Value(a).Applied == g.ID, "guild %d lists applicant %s, who has not applied", g.ID, p)
	}
	raid.Check(a, g.ID.Owner())
}
