package storm

import (
	"slices"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/fort"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

const (
	// keptBest is how many stormers a fort lists, and keptTapes how many storms its builder can replay.
	keptBest, keptTapes = 3, 5
	// NewsEvery is the least time between two notices of storms to one builder.
	NewsEvery = time.Hour
)

// A Stormer is a player with their best score on a fort.
type Stormer struct {
	Player games.PlayerID
	Score  int
}

// Tolls are the health that attackers have lost in a fort, by cell and by band.
type Tolls struct {
	Cells [dungeon.Spots]int
	Bands [dungeon.BandCount]int
}

// Add counts a storm's losses.
func (t *Tolls) Add(clashes []Clash) {
	for _, c := range clashes {
		t.Cells[c.At] += max(0, c.Lost)
		if c.Fight {
			t.Bands[c.Band] += max(0, c.Lost)
		}
	}
}

// An OpenFort is the fort that a player has opened to all, with what its stormers have made of it.
type OpenFort struct {
	Plan fort.Plan
	// Version changes with the plan. The next four start anew then.
	Version int
	Storms  int       `cbor:",omitempty"`
	Held    int       `cbor:",omitempty"`
	Best    []Stormer `cbor:",omitempty"`
	Tolls   Tolls     `cbor:",omitzero"`
	// Recent holds the latest storms of any version, the newest first.
	Recent []Tape `cbor:",omitempty"`
	// Untold counts the storms since the builder was last Told of any.
	Untold int       `cbor:",omitempty"`
	Told   time.Time `cbor:",omitzero"`
}

// OpenFortOf returns where a player's open fort is stored.
func OpenFortOf(p games.PlayerID) games.Record[OpenFort] {
	return games.Record[OpenFort](p.Key("portal/fort"))
}

const visitPrefix = "portal/stormed/"

// visitMark says that a builder's fort names a player, so that deleting the account can find it.
func visitMark(p, builder games.PlayerID) games.Record[games.PlayerID] {
	return games.Record[games.PlayerID](p.Key(visitPrefix + builder.String()))
}

// standing returns a builder's open fort, if others can storm it now.
func standing(r games.Reader, builder games.PlayerID) (OpenFort, bool) {
	if builder <= games.Nobody {
		return OpenFort{}, false
	}
	open, found := OpenFortOf(builder).Get(r)
	return open, found && !r.Banned(builder)
}

// HasOpenFort reports whether a player has a fort that others can storm.
func HasOpenFort(r games.Reader, p games.PlayerID) bool {
	_, stands := standing(r, p)
	return stands
}

// fortTopic is that of the cards of a builder's fort.
func fortTopic(builder games.PlayerID) games.Topic { return games.Topic(builder) }

func newsName(builder games.PlayerID) string { return "fortnews/" + builder.String() }

func openFort(w games.World, plan fort.Plan) {
	old := OpenFortOf(w.Player()).Value(w)
	if old.Plan != plan {
		OpenFortOf(w.Player()).Put(w, OpenFort{Plan: plan, Version: w.NewID(), Recent: old.Recent, Untold: old.Untold, Told: old.Told})
		w.Refresh(fortTopic(w.Player()))
	}
}

func stormOpenFort(a *state.Action, builder games.PlayerID) (games.Outcome, error) {
	open, stands := standing(a, builder)
	switch {
	case !stands:
		return games.Outcome{}, games.Refuse(games.T("portal.fort.gone"))
	case builder == a.Player():
		return games.Outcome{}, games.RefuseAt(route.OwnFort.At(), games.T("portal.fort.yours"))
	}
	return begin(a, Aim{Purpose: Visiting, Builder: builder, Version: open.Version}, open.Plan)
}

// enterVisit enters a storm on its fort's page, and tells the builder. One that met nothing is not worth their attention.
func enterVisit(w games.World, s *Storm) {
	builder, tape := s.Aim.Builder, s.Tape
	open, found := OpenFortOf(builder).Get(w)
	if !found || len(tape.Clashes) == 0 {
		return
	}
	visitMark(tape.By, builder).Put(w, builder)
	open.Recent = slices.Insert(open.Recent[:min(len(open.Recent), keptTapes-1)], 0, tape)
	if open.Version == s.Aim.Version {
		open.count(w, &tape)
		w.Refresh(fortTopic(builder))
	}
	open.Untold++
	if next := open.Told.Add(NewsEvery); next.After(w.Now()) {
		w.Set(newsTimer.Timer(newsName(builder), builder, next))
	} else {
		open.tell(w, builder)
	}
	OpenFortOf(builder).Put(w, open)
}

// count adds a storm to the fort's figures, and to its list if that is the player's best.
// Of equal scores the earlier stays ahead.
func (open *OpenFort) count(r games.Reader, t *Tape) {
	open.Storms++
	if t.Ending != rules.Finished {
		open.Held++
	}
	open.Tolls.Add(t.Clashes)
	if t.Score == 0 || !r.Denied(t.By, games.Ranking).IsZero() {
		return
	}
	if i := slices.IndexFunc(open.Best, func(b Stormer) bool { return b.Player == t.By }); i >= 0 {
		open.Best[i].Score = max(open.Best[i].Score, t.Score)
	} else {
		open.Best = append(open.Best, Stormer{t.By, t.Score})
	}
	slices.SortStableFunc(open.Best, func(a, b Stormer) int { return b.Score - a.Score })
	// Twice as many are kept as are shown, so that a ban leaves no gap.
	open.Best = open.Best[:min(len(open.Best), 2*keptBest)]
}

// listed returns the best stormers who may be ranked now.
func (open *OpenFort) listed(r games.Reader) []Stormer {
	best := slices.DeleteFunc(slices.Clone(open.Best), func(b Stormer) bool { return !r.Denied(b.Player, games.Ranking).IsZero() })
	return best[:min(len(best), keptBest)]
}

// tell sends the builder one notice of all the storms that they have not heard of.
func (open *OpenFort) tell(w games.World, builder games.PlayerID) {
	if open.Untold == 0 || len(open.Recent) == 0 {
		return
	}
	latest, news := open.Recent[0], games.T("portal.fort.notice.stormed")
	if latest.Ending != rules.Finished {
		news = games.T("portal.fort.notice.held")
	}
	var more games.Text
	if open.Untold > 1 {
		more = games.T("portal.fort.notice.more").N("n", open.Untold-1)
	}
	news = news.With("name", Name(latest.By)).N("score", latest.Score).N("seals", fort.Seals(latest.Score))
	w.Notify(builder, games.Notice{
		Kind: games.TurnNotice, Text: games.Join("\n", news, more),
		Label: games.T("portal.storm.button.replay"), Place: route.Stormed.At(0),
	})
	open.Untold, open.Told = 0, w.Now()
}

// postFort puts the card of the player's fort into the group that they are in.
func postFort(a *state.Action, _ args.None) (games.Outcome, error) {
	if !a.Chat().Group() || !HasOpenFort(a, a.Player()) {
		return games.Outcome{}, games.ErrOutdated
	}
	cards := state.FortCards.Today(a)
	if cards.Used(a, a.Player()) >= dailyCards {
		return games.Outcome{}, games.Refuse(games.T("portal.fort.share.enough").N("n", dailyCards))
	}
	cards.Add(a, a.Player(), 1)
	a.Post(a.Chat(), route.Fort.At(a.Player()))
	return games.Outcome{Place: route.OwnFort.At(), Toast: games.T("portal.fort.share.posted")}, nil
}

// dailyCards is how often in a day a player can post their fort, so that a group is not flooded.
const dailyCards = 3
