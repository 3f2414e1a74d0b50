package people

import (
	"slices"
	"strings"

	"gatehouse/games"
)

// Profiles selects every player's record.
const Profiles games.Pattern = "player/*/profile"

// BanOf holds a second copy of a player's ban, so that no older copy of their profile can lift it.
func BanOf(p games.PlayerID) games.Record[Ban] { return games.Record[Ban](p.Key("ban")) }

// RepairPlayers makes the profiles agree with the records of accounts, names and bans.
// It returns the players that are left without an account, since they were begun while its record was unreadable.
func RepairPlayers(w games.World, r games.Repair) (twins []games.PlayerID) {
	owners, accounts := games.Index[games.PlayerID]{}, map[games.PlayerID][]Account{}
	for _, stored := range games.All[games.PlayerID](w, "account/**") {
		if p := stored.Value; !stored.Key.IsLost(r) {
			platform, user, _ := strings.Cut(strings.TrimPrefix(string(stored.Key), "account/"), "/")
			owners[stored.Key], accounts[p] = p, append(accounts[p], Account{games.Platform(platform), user})
			r.Need(string(Of(p)))
		}
	}
	for _, loss := range r.Losses(Profiles) {
		p := games.PlayerOf(loss.Key)
		rebuildProfile(w, r, p, accounts[p])
	}
	names := games.Index[games.PlayerID]{}
	for _, stored := range games.All[Player](w, Profiles) {
		p, player := games.PlayerOf(string(stored.Key)), stored.Value
		player.Contacts = slices.DeleteFunc(player.Contacts, func(c Contact) bool {
			if owners[c.Owner()] == games.Nobody {
				owners[c.Owner()] = p
			}
			return owners[c.Owner()] != p && Of(owners[c.Owner()]).Value(w).Joined.Before(player.Joined)
		})
		if len(player.Contacts) < len(stored.Key.Value(w).Contacts) {
			stored.Key.Put(w, player)
		}
		if len(player.Contacts) == 0 {
			twins = append(twins, p)
		}
		if player.Name != "" {
			names[nameEntry(player.Name, p)] = p
		}
		if player.Ban.Told = false; !player.Ban.Until.IsZero() {
			BanOf(p).Mend(w, player.Ban)
		} else if BanOf(p).IsLost(r) {
			BanOf(p).Delete(w)
		}
	}
	owners.Store(w, "account/**")
	names.Store(w, namePrefix+"**")
	return twins
}

// rebuildProfile brings an old copy, or a blank profile, up to date.
func rebuildProfile(w games.World, r games.Repair, p games.PlayerID, accounts []Account) {
	player, copied := Of(p).Get(w)
	player.Contacts = slices.DeleteFunc(player.Contacts, func(c Contact) bool {
		return !slices.Contains(accounts, c.Account) && !c.Owner().IsLost(r)
	})
	for _, account := range accounts {
		if player.Contact(account) < 0 {
			player.Contacts = append(player.Contacts, Contact{Account: account})
		}
	}
	if !copied {
		player.Joined, player.Seen = w.Now(), games.DayOf(w.Now())
	}
	// The index has the name in lower case, until the platform gives it again.
	for _, entry := range games.All[games.PlayerID](w, namePrefix+"**") {
		if entry.Value == p && entry.Key != nameEntry(player.Name, p) && !entry.Key.IsLost(r) {
			player.Name, _, _ = strings.Cut(strings.TrimPrefix(string(entry.Key), namePrefix), "\t")
		}
	}
	if ban, banned := BanOf(p).Get(w); banned || !BanOf(p).IsLost(r) {
		ban.Told = player.Ban.Told && player.Ban.Until.Equal(ban.Until)
		player.Ban = ban
	}
	Of(p).Put(w, player)
}

// RepairGroups makes the groups agree with the records of their addresses.
func RepairGroups(w games.World, r games.Repair) {
	addressed := map[games.Record[Group]]bool{}
	for _, stored := range games.All[games.ChatID](w, "address/**") {
		key := GroupOf(stored.Value)
		addressed[key] = true
		r.Need(string(key))
		if _, found := key.Get(w); !found {
			key.Put(w, Group{Address: addressIn(string(stored.Key))})
		}
	}
	for _, loss := range r.Losses("address/**") {
		if loss.Copied {
			continue
		}
		for _, group := range games.All[Group](w, "group/*") {
			if group.Value.Address == addressIn(loss.Key) && !addressed[group.Key] {
				id := games.ParseOrdered[games.ChatID](strings.TrimPrefix(string(group.Key), "group/"))
				games.Record[games.ChatID](loss.Key).Put(w, id)
			}
		}
	}
}

func addressIn(key string) string { return key[strings.LastIndex(key, "/")+1:] }
