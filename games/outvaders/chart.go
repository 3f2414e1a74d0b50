package outvaders

import (
	"strconv"
	"strings"

	"gatehouse/games"
	"gatehouse/games/kit/ui"
	"gatehouse/games/outvaders/internal/rules"
)

// lanes names a column's beacons, as the picture does.
const lanes = "ABC"

func (s *save) chartScreen(r flight, now games.Week) (screen games.Screen) {
	chart := r.Chart()
	title := games.T("outvaders.chart.sector").N("sector", r.Sector)
	if s.Ranked && s.Week == now {
		title = games.T("outvaders.chart.ranked")
	} else if s.Week != 0 {
		title = games.T("outvaders.chart.practice")
	}
	screen.Picture = chartPicture(r)
	screen.Title = games.T("outvaders.chart.title").With("sector", title).N("jump", len(r.Route)+1).N("of", rules.Columns)
	screen.Say(news(r), games.Unpictured(chartText(r, &chart)))
	addSupplies(&screen, r)
	addHealth(&screen, r.Wing())
	if len(r.Route) == 0 {
		screen.Say(games.T("outvaders.chart.pick"), omenLine(r.Battle.Omen))
	} else {
		screen.Say(games.T("outvaders.chart.next"))
	}
	for _, link := range r.Here(&chart).Links {
		beacon, lane := chart.Columns[len(r.Route)][link], games.Sym(lanes[link:link+1])
		if about := beaconAbout(beacon); !about.IsZero() {
			screen.Say(games.Join(" · ", games.Bold(lane), about))
		}
		screen.Row(jump.Do(games.Join(" · ", lane, beaconLabel(beacon)), link).Repeatable())
	}
	return screen
}

var tradeIDs = [...]string{rules.Shipyard: "shipyard", rules.Armoury: "armoury", rules.Dock: "dock"}

func tradeName(trade rules.Trade) games.Text {
	return games.T("outvaders.trade." + tradeIDs[trade] + ".name")
}

func tradePerk(trade rules.Trade) games.Text {
	return games.T("outvaders.trade." + tradeIDs[trade] + ".perk")
}

func stockList(station rules.Beacon) games.Text {
	var names []games.Text
	for _, mod := range station.Stock {
		names = append(names, itemName(mod))
	}
	return games.Join(", ", names...)
}

// beaconAbout says what a beacon's button has no room for, if anything.
func beaconAbout(b rules.Beacon) games.Text {
	switch b.Site {
	case rules.StationSite:
		return games.T("outvaders.trade.line").With("perk", tradePerk(b.Trade)).With("stock", stockList(b))
	case rules.GateSite:
		return games.T("outvaders.beacon.trick").N("period", b.Boss.Period()).With("trick", trick(b.Boss))
	}
	return games.Text{}
}

// addSupplies adds the text form of a run's credits and scrap.
func addSupplies(screen *games.Screen, r flight) {
	credits := games.Labelled(games.T("outvaders.field.credits"), games.Join("", games.Num(int(r.Credits)), games.Sym("¢")))
	scrap := games.Labelled(games.T("outvaders.field.scrap"), ui.Meter(r.Scrap, rules.ScrapPerDie, leaderCells))
	screen.FieldRow(ui.Unpictured(credits, scrap)...)
}

// addHealth adds the text form of each ship's health, with its full health if it is damaged.
func addHealth(screen *games.Screen, wing rules.Wing) {
	parts := make([]games.Text, len(wing))
	for i, ship := range wing {
		health := kinds[ship.Kind].emoji + strconv.Itoa(ship.Health)
		if ship.Missing() > 0 {
			health += "/" + strconv.Itoa(ship.Stats().Health)
		}
		parts[i] = games.Sym(health)
	}
	screen.FieldRow(games.Labelled(games.T("outvaders.button.wing"), games.Unpictured(games.Join(" ", parts...))))
}

func beaconIcon(b rules.Beacon) string {
	switch b.Site {
	case rules.EventSite:
		return "📡"
	case rules.StationSite:
		return "🛰️"
	case rules.GateSite:
		return "👾"
	default:
		return skulls(b.Level)
	}
}

func beaconLabel(b rules.Beacon) games.Text {
	parts := []games.Text{games.Sym(beaconIcon(b))}
	switch b.Site {
	case rules.EventSite:
		parts = append(parts, games.T("outvaders.beacon.event"))
	case rules.StationSite:
		parts = append(parts, tradeName(b.Trade))
	case rules.GateSite:
		parts = append(parts, games.T("outvaders.beacon.gate").With("boss", kindName(b.Boss)))
	default:
		parts = append(parts, games.T("outvaders.beacon.skulls"+strconv.Itoa(rules.Skulls(b.Level))))
	}
	return games.Join(" ", parts...)
}

// chartText is the chart in text: the route so far, and each column ahead with where its beacons lead.
func chartText(r flight, chart *rules.Chart) games.Text {
	var sketch strings.Builder
	for c, beacon := range r.Route {
		sketch.WriteString(beaconIcon(chart.Columns[c][beacon]) + " › ")
	}
	sketch.WriteString("🚀")
	for c := len(r.Route); c < rules.Columns; c++ {
		sketch.WriteString("\n" + strconv.Itoa(c+1) + ":")
		for i, beacon := range chart.Columns[c] {
			sketch.WriteString("  " + lanes[i:i+1] + beaconIcon(beacon))
			if c < rules.Columns-2 { // every beacon of the last column but one leads to every gate
				sketch.WriteString("→")
				for _, link := range beacon.Links {
					sketch.WriteString(strings.ToLower(lanes[link : link+1]))
				}
			}
		}
	}
	return games.Sym(sketch.String() + "\n")
}
