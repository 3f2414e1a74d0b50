package menu

import (
	"slices"
	"time"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/args"
)

// Readmit is the verb of the admin menu's timer that calls EnforceRanking.
const Readmit args.Verb[games.PlayerID] = "readmit"

// EnforceRanking keeps a player out of every table and prize for as long as a ban or a sanction says so.
func EnforceRanking(in World, p games.PlayerID) error {
	w, player := in.For(AdminMenu, in.Player()), people.Of(p).Value(in)
	sanction, _ := people.Denial(w, p, games.Ranking, w.Now())
	until, name := slices.MaxFunc([]time.Time{player.Ban.Until, sanction.Until}, time.Time.Compare), string(Readmit)+"/"+p.String()
	if w.Cancel(name); until.After(w.Now()) && !until.Equal(people.Forever) {
		w.Set(Readmit.Timer(name, p, until))
	}
	if player.Joined.IsZero() { // they have deleted their account
		return nil
	}
	return SetRanked(w, p, !until.After(w.Now()))
}

// InheritSanctions gives a player those of another whose account they have linked, so that linking ends none.
func InheritSanctions(w World, p, from games.PlayerID) error {
	theirs := people.SanctionsOf(from).Value(w)
	if len(theirs) == 0 {
		return nil
	}
	people.SanctionsOf(p).Put(w, append(people.SanctionsOf(p).Value(w), theirs...))
	if _, unranked := people.Denial(w, from, games.Ranking, w.Now()); unranked {
		return EnforceRanking(w, p)
	}
	return nil
}
