package rules

import (
	"gatehouse/games/portal/internal/combat"
	"gatehouse/games/portal/internal/dungeon"
)

// A RelicRow is all that there is to one relic, but for its words.
type RelicRow struct {
	// ID names its words: portal.relic.ID.name and portal.relic.ID.does.
	ID string
	// OnMap and InFight switch on a rule of the map or of a fight.
	OnMap   func(*dungeon.Perks)
	InFight func(*combat.Perks)
	// Power is a rule of the raid as a whole.
	Power Power
	// Brings is a tool that the squad gets on each level.
	Brings Tool
	// N and Limit are the numbers of its Power. Its words can quote them as {n} and {limit}.
	N, Limit int
	// IdleUnder is an omen under which it would do nothing, and so is not offered.
	IdleUnder Omen
	// Picture is a sprite of at most 8 by 8 pixels. A symmetric one gives its LeftHalf instead.
	Picture, LeftHalf string
}

// A Power is something that a relic does outside the rules of the map and of fights; 0 is none.
type Power int

// The powers. The first five act once on each level.
const (
	LiftsFog Power = iota + 1
	ShowsTraps
	// Lulls puts the hunter, or else a sentry, to sleep.
	Lulls
	// Revives raises up to a third of the squad.
	Revives
	// Heals restores N percent of the squad's health, if it has under Limit percent.
	Heals
	// ShortensRests takes N rounds off every rest after a win.
	ShortensRests
	// DeepensElixirs makes an elixir heal N percent.
	DeepensElixirs
	// StopsDarts makes darts harmless while the alarm is under Limit.
	StopsDarts
	// EnrichesDeposits gets N percent more out of deposits.
	EnrichesDeposits
)

// RelicTable lists the relics. Saves hold a relic by its place here, so a new one goes last. A journal has room for 64.
var RelicTable = [...]RelicRow{
	{
		ID: "slippers", OnMap: func(p *dungeon.Perks) { p.Quiet = true },
		Picture: `.WWW.... .lll.... .lll.... .lll.... .llll... .lllllll .lllllll .SSSSSSS`,
	},
	{
		ID: "hourglass", OnMap: func(p *dungeon.Perks) { p.Patient = true },
		LeftHalf: `BBBB .c.. .cJJ ..cJ ..cJ .c.J .cJJ BBBB`,
	},
	{
		ID: "thread", OnMap: func(p *dungeon.Perks) { p.Threaded = true },
		Picture: `..rrr... .rRRrr.. rRrrRrr. rrRrrRr. rrrRrrr. .rrrRr.. ..rrr.r. .......r`,
	},
	{
		ID: "cloak", OnMap: func(p *dungeon.Perks) { p.Cloaked = true },
		LeftHalf: `...S ..SS .SSk .Skk .SSy SSSs SSSs SSss`,
	},
	{
		ID: "stiletto", OnMap: func(p *dungeon.Perks) { p.Flanker = true }, IdleUnder: GuardedBacks,
		Picture: `.......W ......W. .....Wl. .y..Wl.. ..yWl... ..by.... .bb.y... b.......`,
	},
	{
		ID: "spring", OnMap: func(p *dungeon.Perks) { p.Rearms = true },
		Picture: `.llllll. ......l. .WWWWW.. .l...... ..WWWWW. ......l. .WWWWW.. SSSSSSSS`,
	},
	{
		ID: "jaws", OnMap: func(p *dungeon.Perks) { p.Jaws = true }, Brings: Snare,
		LeftHalf: `.lll lW.W l... S... l... lW.W .lll ...S`,
	},
	{
		ID: "gag", OnMap: func(p *dungeon.Perks) { p.Unheard = true },
		LeftHalf: `..ff .fff .fkf .fff rrrr RrrR .fff ..ff`,
	},
	{
		ID: "mirror", OnMap: func(p *dungeon.Perks) { p.Wary = true },
		Picture: `..yyyy.. .ycWccy. .yWcccy. .ycccUy. ..yyyy.. ...yy... ...yy... ...yy...`,
	},
	{
		ID: "bell", OnMap: func(p *dungeon.Perks) { p.Hushed = true },
		LeftHalf: `...l ..ll .lWl .lll .lll llll SSSS ....`,
	},
	{
		ID: "whetstone", InFight: func(p *combat.Perks) { p.Honed = true }, IdleUnder: SecondWind,
		Picture: `......y. ....y... ..llll.y .lWllll. lllllSS. llllSS.. .SSSS...`,
	},
	{
		ID: "fang", InFight: func(p *combat.Perks) { p.Fanged = true }, N: combat.FangPercent,
		Picture: `.WWWW... .WWWWl.. ..WWWl.. ..WWWl.. ...WWl.. ...Wl... ..rr.... ..r.....`,
	},
	{
		ID: "drum", InFight: func(p *combat.Perks) { p.Drummed = true }, IdleUnder: SecondWind,
		LeftHalf: `B... .B.. .WWW WWWW rWWW ryrr rryy .rrr`,
	},
	{
		ID: "thorns", InFight: func(p *combat.Perks) { p.Thorned = true },
		LeftHalf: `e..e .GGG eGgg .Ggr .Ggg e.Gg ..GG ...e`,
	},
	{
		ID: "banner", InFight: func(p *combat.Perks) { p.Bannered = true },
		Picture: `y....... Brrrrrrr Brryyrr. Brryyr.. Brrrrrrr B....... B....... B.......`,
	},
	{
		ID: "pike", InFight: func(p *combat.Perks) { p.Piked = true }, N: combat.PikePercent,
		Picture: `.....WWW ......WW .....r.W ....Br.. ...B.... ..B..... .B...... B.......`,
	},
	{
		ID: "horn", InFight: func(p *combat.Perks) { p.Horned = true }, N: combat.HornPercent,
		Picture: `......yy .....yJy t....JJy t...JJJy tt.yJJJ. .ttyJJ.. ..ty....`,
	},
	{
		ID: "mask", InFight: func(p *combat.Perks) { p.Versatile = true }, N: combat.VersatilePercent,
		LeftHalf: `WW.. WWWW WkkW WWWW WrWW .Wrr ..WW`,
	},
	{
		ID: "venom", InFight: func(p *combat.Perks) { p.Venomous = true }, N: combat.VenomPercent,
		LeftHalf: `...B ...l ..l. .lee leee leke leee .lll`,
	},
	{
		ID: "sickle", InFight: func(p *combat.Perks) { p.Reaping = true }, N: combat.ReapPercent,
		Picture: `..WWWW.. .Wl...W. Wl...... Wl...... .Wll.... ...B.... ...B.... ...B....`,
	},
	{
		ID: "amulet", InFight: func(p *combat.Perks) { p.Warded = true }, N: combat.WardPercent,
		LeftHalf: `y... y... .y.. ..yy .yUU .yUW .yUU ..yy`,
	},
	{
		ID: "owl", Power: LiftsFog,
		LeftHalf: `B... BBBB ByyB BykB BBBo bBtt bBtt .o.o`,
	},
	{
		ID: "rod", Power: ShowsTraps,
		LeftHalf: `B... B... .B.. ..B. ...B ...B ...B ..c.`,
	},
	{
		ID: "poppy", Power: Lulls,
		LeftHalf: `..rr .rRr rrrk rrrk .rrr .G.G ..GG ...G`,
	},
	{
		ID: "sling", Brings: Pebble,
		LeftHalf: `Bt.. B.tl B..l .B.. ..BB ...B ...B ...B`,
	},
	{
		ID: "trophy", Power: ShortensRests, N: 2, IdleUnder: SecondWind,
		LeftHalf: `..WW .WWW WWWW WkkW WkrW WWWk .WWW .W.W`,
	},
	{
		ID: "flask", Power: DeepensElixirs, N: 35,
		LeftHalf: `...B ...c ..cc .cWr crrr crrr crrr .ccc`,
	},
	{
		ID: "feather", Power: Revives,
		Picture: `.....ooy ....ooyo ...ooyoo ..royoo. ..ryor.. ..yrr... .y...... y.......`,
	},
	{
		ID: "kettle", Power: Heals, N: 12, Limit: 60,
		LeftHalf: `..W. ...W .W.. llll SooJ SSSS .SSS .S..`,
	},
	{
		ID: "gauntlet", Power: StopsDarts, Limit: 18,
		Picture: `..l.l.l. ..l.l.l. ..lllll. l.lWlll. lllllll. .llllS.. ..yyyy.. ..SSSS..`,
	},
	{
		ID: "sieve", Power: EnrichesDeposits, N: 50,
		LeftHalf: `..BB .Bl. Bl.l B.lP Bl.l .B.l ..BB`,
	},
}
