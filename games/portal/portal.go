// Package portal is Portal squads: clones raid dungeons for pearls and crystals,
// their owners build, trade and form guilds, and each week the Tower pays the best.
//
// Commands and places that serve both a player's own base and their guild's
// hall take a side as their first argument.
package portal

import (
	"context"
	"errors"

	"gatehouse/games"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/sim"
)

const name = "portal"

// The verbs, with their arguments.
const (
	guide  games.Verb = "guide"
	choose games.Verb = "choose" // 1 for authority
	borrow games.Verb = "borrow"
	depart games.Verb = "depart" // side, size, forage level, 1 for lean, seal

	// A raid's moves all start with side and size.
	step   games.Verb = "step" // direction
	run    games.Verb = "run"  // direction
	goTo   games.Verb = "goto" // spot
	decide games.Verb = "snare"
	order  games.Verb = "order"
	settle games.Verb = "settle"
	leave  games.Verb = "leave"

	collect games.Verb = "collect" // side
	work    games.Verb = "work"    // side, task, subject, count, seal
	toggle  games.Verb = "toggle"  // side, size, clone, page
	fill    games.Verb = "fill"    // side, size
	takeJob games.Verb = "job"     // job, 1 to stay at home

	buy        games.Verb = "buy"  // good, amount
	sell       games.Verb = "sell" // good, amount
	buyTyped   games.Verb = "buyn"
	sellTyped  games.Verb = "selln"
	offer      games.Verb = "offer" // good
	list       games.Verb = "list"  // good, amount, price
	listTyped  games.Verb = "listn" // good, amount
	purchase   games.Verb = "lot"   // good, unit price, id
	withdrawal games.Verb = "unlot" // good, unit price, id

	found    games.Verb = "found"
	lookUp   games.Verb = "code"
	join     games.Verb = "join" // code
	quit     games.Verb = "quit"
	disband  games.Verb = "disband"
	expel    games.Verb = "expel"   // player
	appoint  games.Verb = "appoint" // player, rank
	bind     games.Verb = "bind"
	unbind   games.Verb = "unbind"
	recode   games.Verb = "recode"
	post     games.Verb = "post"
	sponsor  games.Verb = "sponsor" // price
	give     games.Verb = "give"    // good, amount
	cover    games.Verb = "cover"   // good, amount, size, forage level
	giveSome games.Verb = "given"   // good
	takeSome games.Verb = "taken"   // good
	takeHelm games.Verb = "helm"    // size, raid
	passHelm games.Verb = "pass"    // size, player
	help     games.Verb = "aid"     // size, raid, aid
)

type (
	handler func(games.World, games.Command) (games.Outcome, error)
	// A deed is a command of a player whose own base is open.
	deed func(*action) (games.Outcome, error)
	// A scene is a screen of a player whose base on some side is open.
	scene func(*holder, games.Args) (games.Screen, error)
	view  func(games.Reader, games.Args) (games.Screen, error)
)

var handlers = map[games.Verb]handler{
	step: move, run: move, goTo: move, decide: move, order: move, settle: move, leave: move,
	guide: acting(startGuide), choose: acting(chooseRoad), borrow: acting(borrowRaid), depart: acting(startRaid),
	collect: acting(collectGoods), work: acting(doWork), toggle: acting(formSquad), fill: acting(formSquad), takeJob: acting(startJob),
	buy: acting(trade), sell: acting(trade), buyTyped: acting(trade), sellTyped: acting(trade),
	offer: acting(sizeLot), list: acting(listLot), listTyped: acting(listLot), purchase: acting(buyLot), withdrawal: acting(withdrawLot),
	found: acting(foundGuild), lookUp: acting(findGuild), join: acting(joinGuild),
	quit: inGuild(member, quitGuild), disband: inGuild(leader, disbandGuild), expel: inGuild(officer, expelMember),
	appoint: inGuild(leader, appointMember), bind: inGuild(officer, bindChat), unbind: inGuild(officer, bindChat),
	recode: inGuild(officer, renewCode), post: inGuild(member, postInvitation), sponsor: inGuild(member, sponsorClone),
	give: inGuild(member, deposit), cover: inGuild(member, deposit), giveSome: inGuild(member, deposit), takeSome: inGuild(member, withdraw),
	takeHelm: inGuild(member, seizeHelm), passHelm: inGuild(member, handHelm), help: inGuild(member, aidRaid),
}

var views = map[string]view{
	"": currentScreen, "help": helpScreen, "top": tableScreen, "raid": raidScreen, "leave": leaveScreen, "pass": passScreen, "card": cardScreen,
	"home": sided(homeScreen), "squad": sided(squadScreen), "roster": sided(rosterScreen), "forage": sided(forageScreen),
	"portals": sided(portalsScreen), "holding": sided(holdingScreen), "plots": sided(plotsScreen), "shop": sided(shopScreen),
	"work": sided(workScreen), "stores": sided(storesScreen), "shelf": sided(shelfScreen), "good": sided(goodScreen),
	"history": sided(historyScreen), "den": own(denScreen), "badges": own(badgesScreen),
	"market": own(marketScreen), "lots": own(lotsScreen), "lot": own(lotScreen), "offer": own(offerScreen), "mine": own(ownLotsScreen),
	"guild": guildScreen, "invite": invitationScreen, "guilds": guildTableScreen,
	"members": ofGuild(membersScreen), "member": ofGuild(memberScreen), "manage": ofGuild(manageScreen),
	"share": ofGuild(shareScreen), "barracks": ofGuild(barracksScreen), "sure": ofGuild(confirmScreen),
}

type game struct{}

// New returns the game.
func New() games.Game { return game{} }

func (game) Info() games.Info {
	amount := games.T("portal.ask.amount")
	return games.Info{
		Name: name, Title: games.T("portal.title"), Pitch: games.T("portal.pitch"),
		Entries: []games.Entry{
			{Command: "portal", About: games.T("portal.about")},
			{Command: "guild", About: games.T("portal.guild.about"), Place: "guild", Verb: lookUp},
		},
		Help: "help", Top: "top",
		Banner: games.Picture{Key: name, Paint: art.Banner},
		Questions: map[games.Verb]games.Text{
			buyTyped: amount, sellTyped: amount, offer: amount, giveSome: amount, takeSome: amount,
			listTyped: games.T("portal.ask.price"), found: games.T("portal.ask.name"), lookUp: games.T("portal.ask.code"),
		},
		Schedule: []games.Cron{{Spec: "0 0 * * SUN", Verb: turnTimer}, {Spec: "30 */2 * * *", Verb: watchTimer}},
	}
}

func (game) Handle(w games.World, c games.Command) (games.Outcome, error) {
	handle, known := handlers[c.Verb]
	if !known {
		return games.Outcome{}, games.ErrOutdated
	}
	outcome, err := handle(w, c)
	return outcome, explain(err)
}

func (game) View(r games.Reader, at games.Place) (games.Screen, error) {
	show, known := views[at.Name]
	if !known {
		return games.Screen{}, games.ErrOutdated
	}
	return show(r, at.Args)
}

// explain turns the rules' refusals into the engine's.
func explain(err error) error {
	if why := reasonOf(err); !why.IsZero() {
		return games.Refuse(why)
	} else if errors.Is(err, rules.ErrNotNow) {
		return games.ErrOutdated
	}
	return err
}

func reasonOf(err error) games.Text {
	var reason rules.Reason
	if !errors.As(err, &reason) {
		return games.Text{}
	}
	return games.T("portal.refuse."+reason.Name).N("n", reason.N).N("days", rules.YoungDays)
}

func emit(w games.World, p games.PlayerID, event string, amount int) {
	w.Emit(games.Event{Name: name + "." + event, Player: p, Amount: amount})
}

// The timers' verbs, with their arguments.
const (
	turnTimer    games.Verb = "turn"
	watchTimer   games.Verb = "watch"
	payoutTimer  games.Verb = "payout"  // size, season
	resultTimer  games.Verb = "result"  // size, season, cursor
	lastDayTimer games.Verb = "lastday" // size, season, cursor
	jobTimer     games.Verb = "job"     // player
	lotTimer     games.Verb = "lot"     // good, unit price, id
	heirTimer    games.Verb = "heir"    // guild
)

func (game) Wake(w games.World, t games.Timer) error {
	switch t.Verb {
	case turnTimer:
		turnWeek(w)
	case watchTimer:
		turnWeek(w)
		watchTables(w)
	case payoutTimer:
		return payOut(w, t)
	case resultTimer, lastDayTimer:
		tellSquads(w, t)
	case jobTimer:
		return finishJob(w, games.PlayerID(t.Args.At(0)))
	case lotTimer:
		return expireLot(w, lotAt(t.Args))
	case heirTimer:
		checkLeader(w, guildID(t.Args.At(0)))
	}
	return nil
}

func (game) Simulate(ctx context.Context) ([]games.Figure, error) { return sim.Figures(ctx, sim.Full) }
