package art

import (
	"image"
	"strconv"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

const (
	tile   = 26
	margin = (width - dungeon.Side*tile) / 2
	// header holds the Gauges.
	header = 22
	// raidHeight is that of every picture of a raid.
	raidHeight = header + dungeon.Side*tile + margin
)

// A theme is a region's tiles. Floors are pale and walls dark, and neither is red: red is danger.
type theme struct {
	floor, seam, wall, face paint.Ink
	// ornament stands on each wall.
	ornament paint.Sprite
}

var themes = [dungeon.RegionCount]theme{
	dungeon.Caves:   {foam, kelp, deep, teal, paint.Parse(`..###.... .#####... ......##. .....####`)},
	dungeon.Forges:  {ash, wood, earth, brown, paint.Parse(`.ppp..... pPppp.... ..#...pp. ..#...#..`)},
	dungeon.Ruins:   {straw, sand, pine, stone, paint.Parse(`####.#### ####.#G## ......... #G.####.#`)},
	dungeon.Citadel: {marble, lilac, slate, stone, paint.Parse(`##.###.## ##.###.## ......... ####.####`)},
}

func corner(s dungeon.Spot) image.Point { return at(margin+s.X()*tile, header+s.Y()*tile) }

func middle(s dungeon.Spot) image.Point { return corner(s).Add(at(tile/2, tile/2)) }

var twice = paint.Look{Scale: 2}

// Map paints what the squad knows of its level.
func Map(r *rules.Raid, g Gauges) *image.Paletted {
	c, v := palette.New(width, raidHeight), r.View()
	if r.Outgrown {
		v.Watched, v.Scanned, v.Suspects = dungeon.Set{}, dungeon.Set{}, dungeon.Set{}
	}
	for s := range dungeon.Spot(dungeon.Spots) {
		terrain(c, v, themes[v.Region], s)
	}
	for s := range dungeon.Spot(dungeon.Spots) {
		contents(c, v, s)
	}
	for band := range dungeon.BandCount {
		if v.Foes[band].Stands() && !r.Outgrown {
			plans(c, v, band)
		}
	}
	for band := range dungeon.BandCount {
		if v.Foes[band].Stands() {
			foe(c, r, v, band)
		}
	}
	squad := corner(r.At)
	c.Frame(squad.X, squad.Y, tile, tile, navy)
	c.Frame(squad.X+1, squad.Y+1, tile-2, tile-2, white)
	c.Draw(clone, middle(r.At), dressed(r.Look, 2))
	for s, traps := range v.Counts {
		if traps > 0 {
			c.Centre(strconv.Itoa(int(traps)), corner(dungeon.Spot(s)).X+3, corner(dungeon.Spot(s)).Y+1, 1, yellow)
		}
	}
	raidHeader(c, r, g)
	return c.Paletted
}

// Gauges are the words over a raid's picture. In a fight Progress is the round and Threat the band's health.
// Elsewhere they are the bands beaten and the alarm.
type Gauges struct{ Health, Elixirs, Progress, Threat string }

func raidHeader(c paint.Canvas, r *rules.Raid, g Gauges) {
	const barWidth, upper, lower = 72, 3, 13
	m, threat, most, ink := r.Roster.Muster(), r.Floor().Alarm, dungeon.FullAlarm, amber
	if r.Fight != nil {
		threat, most = r.Fight.Health, r.Fight.FullHealth(r.Setting())
	}
	if r.Fight != nil || 4*threat >= 3*most {
		ink = salmon
	}
	c.Box(0, 0, width, header, black)
	c.Write(g.Health, margin, upper, 1, lime)
	c.Bar(margin, lower, barWidth, 6, m.Health, m.MaxHealth, lime, slate)
	const middle = 130
	c.Centre(g.Elixirs, middle, upper, 1, cyan)
	c.Centre(g.Progress, middle, lower, 1, white)
	if g.Threat != "" {
		writeRight(c, g.Threat, width-margin, upper, ink)
		c.Bar(width-margin-barWidth+6, lower, barWidth-6, 6, threat, most, ink, slate)
	}
}

func terrain(c paint.Canvas, v *dungeon.View, t theme, s dungeon.Spot) {
	p, thing := corner(s), v.Thing(s)
	switch {
	case v.Fog.Has(s):
		c.Box(p.X+int(s)*7%12, p.Y+8, 10, 2, night)
		c.Box(p.X+int(s)*5%14, p.Y+18, 12, 2, night)
		return
	case thing.Is(dungeon.Walls):
		c.Box(p.X, p.Y, tile, tile, t.wall)
		c.Draw(t.ornament, middle(s).Sub(at(0, 2)), paint.Look{Main: t.face, Scale: 2, Flipped: s%2 == 0})
		if below, inside := s.Next(dungeon.Down); inside && !v.Thing(below).Is(dungeon.Walls) {
			c.Box(p.X, p.Y+tile-5, tile, 5, t.face)
		}
		if thing == dungeon.Secret {
			c.Line(p.Add(at(15, 2)), p.Add(at(11, 10)), 1, black)
			c.Line(p.Add(at(11, 10)), p.Add(at(16, 20)), 1, black)
			c.Box(p.X+11, p.Y+9, 2, 2, white)
		}
		return
	}
	floor, seam := t.floor, t.seam
	switch {
	case v.Watched.Has(s):
		floor, seam = salmon, red
	case v.Scanned.Has(s):
		floor, seam = amber, orange
	case thing == dungeon.Water:
		floor, seam = sky, sky
	}
	c.Box(p.X, p.Y, tile, tile, seam)
	c.Box(p.X+1, p.Y+1, tile-1, tile-1, floor)
	if v.Watched.Has(s) { // stripes, for those who do not see red
		c.Line(p.Add(at(0, tile-1)), p.Add(at(tile-1, 0)), 1, red)
		c.Line(p.Add(at(0, tile/2)), p.Add(at(tile/2, 0)), 1, red)
		c.Line(p.Add(at(tile/2, tile-1)), p.Add(at(tile-1, tile/2)), 1, red)
	} else if thing == dungeon.Ground && v.Trodden(s) {
		c.Box(p.X+8, p.Y+12, 3, 5, seam)
		c.Box(p.X+15, p.Y+8, 3, 5, seam)
	}
}

var plainThings = map[dungeon.Thing]paint.Sprite{
	dungeon.Emptied: emptyChest, dungeon.Deposit: deposit, dungeon.Find: sack, dungeon.Sprung: pit,
	dungeon.HiddenDarts: trap, dungeon.HiddenBlades: trap, dungeon.Spikes: trap, dungeon.Snare: snare,
	dungeon.OpenDoor: openDoor, dungeon.ShutDoor: shutDoor, dungeon.Plate: plate, dungeon.Encounter: scroll, dungeon.Shrine: altar,
}

var sack = symmetric(`..kkk ..kBt ...kr ..kBt .kBtt kBttt kBttt kbBBB .kkkk`)

func contents(c paint.Canvas, v *dungeon.View, s dungeon.Spot) {
	p := middle(s)
	switch thing := v.Thing(s); thing {
	case dungeon.Wall, dungeon.Secret:
	case dungeon.Ground:
		if v.Suspects.Has(s) {
			c.Write("?", p.X-4, p.Y-7, 2, maroon)
		}
	case dungeon.Bones:
		c.Draw(bones, p, paint.Look{})
	case dungeon.Stairs:
		look := paint.Look{Main: slate, Shade: steel, Scale: 2}
		if v.Left == 0 {
			look.Main, look.Shade = cyan, white
		}
		c.Draw(door, p, look)
	case dungeon.Chest:
		c.Draw(chest, p, paint.Look{Main: orange, Shade: brown, Scale: 2})
		if v.Locked() {
			c.Draw(padlock, p.Add(at(0, 3)), paint.Look{})
		}
	case dungeon.DartChest, dungeon.BladeChest:
		look := paint.Look{Main: green, Shade: pine, Scale: 2}
		if thing == dungeon.BladeChest {
			look.Main, look.Shade = violet, plum
		}
		c.Draw(chest, p.Sub(at(0, 3)), look)
		c.Draw(spikes, p.Add(at(0, 9)), paint.Look{Main: white, Shade: slate, Scale: 2})
	case dungeon.Water:
		c.Box(p.X-9, p.Y-5, 9, 2, cyan)
		c.Box(p.X, p.Y+4, 9, 2, cyan)
	case dungeon.Grass:
		c.Draw(tuft, p.Sub(at(0, 6)), twice)
		c.Draw(tuft, p.Add(at(0, 7)), paint.Look{Scale: 2, Flipped: true})
	case dungeon.Vent:
		if v.EruptsIn() == 1 {
			c.Draw(flames, p, twice)
			break
		}
		c.Draw(grate, p, paint.Look{Main: orange, Scale: 2})
		c.Centre(strconv.Itoa(v.EruptsIn()-1), p.X+9, p.Y+4, 1, orange)
	default:
		c.Draw(plainThings[thing], p, twice)
	}
}

// plans marks where a band can be ambushed from, and where it will walk or look.
func plans(c paint.Canvas, v *dungeon.View, band dungeon.Band) {
	foe := &v.Foes[band]
	for s := range foe.Loop().All() {
		for _, d := range [...]dungeon.Direction{dungeon.Right, dungeon.Down} {
			next, inside := s.Next(d)
			onRow, onColumn := s.Y() == foe.From.Y() || s.Y() == foe.To.Y(), s.X() == foe.From.X() || s.X() == foe.To.X()
			edge := d == dungeon.Right && onRow || d == dungeon.Down && onColumn
			for i := 0; inside && edge && foe.Loop().Has(next) && i < 4; i++ {
				dot := middle(s).Add(middle(next).Sub(middle(s)).Mul(i).Div(4))
				c.Box(dot.X-1, dot.Y-1, 2, 2, maroon)
			}
		}
	}
	if foe.Does(dungeon.Sentry) {
		turned := v.Floor
		turned.Foes[band].Facing = foe.Other
		for s := range turned.Watched(band, v.Party.Perks).Without(v.Watched).All() {
			c.Frame(corner(s).X+3, corner(s).Y+3, tile-5, tile-5, red)
		}
	}
	if called := &v.Foes[foe.Calls]; foe.Habit == dungeon.Keeper && called.Stands() {
		c.Line(middle(foe.At), middle(called.At), 2, plum)
	}
	if d := v.Heading(band, v.Party.At); d != dungeon.Stay {
		next, _ := foe.At.Next(d)
		c.Draw(arrows[d], middle(next).Add(middle(foe.At).Sub(middle(next)).Div(5)), paint.Look{Main: white, Scale: 2})
	}
}

func foe(c paint.Canvas, r *rules.Raid, v *dungeon.View, band dungeon.Band) {
	foe := &v.Foes[band]
	p, look := middle(foe.At), paint.Look{Scale: 2, Flipped: foe.Facing == dungeon.Left}
	enemy(c, r.Region(), band, p, look)
	if combat.Led(r.Level(), band) {
		c.Draw(crown, p.Sub(at(0, 12)), paint.Look{Main: yellow, Scale: 3})
	}
	if foe.Hurt > 0 {
		c.Bar(p.X-10, p.Y+10, 20, 3, 100-foe.Hurt, 100, red, black)
	}
	if r.Outgrown {
		return
	}
	// Green arrows point at each side from which it is ambushed.
	for s := range v.AmbushSpots(band).Without(v.Watched).All() {
		for _, d := range dungeon.Arrows {
			if next, _ := s.Next(d); next == foe.At && s != r.At {
				c.Draw(arrows[d], middle(s).Add(p.Sub(middle(s)).Div(4)), paint.Look{Main: lime, Scale: 2})
			}
		}
	}
	badge := p.Add(at(9, -9))
	sign := func(s paint.Sprite, ink paint.Ink) {
		c.Box(badge.X-5, badge.Y-4, 10, 9, black)
		c.Draw(s, badge, paint.Look{Main: ink})
	}
	switch {
	case foe.Dazed > 0:
		sign(stars, lime)
	case foe.Hunting:
		sign(alert, salmon)
	case foe.Asleep():
		sign(snore, cyan)
	case foe.Habit == dungeon.Keeper:
		sign(key, yellow)
	case foe.Habit == dungeon.Sentry && foe.Other != foe.Facing:
		c.Centre(strconv.Itoa(v.TurnsIn()), badge.X, badge.Y-3, 1, white)
	}
}
