package art

import (
	"image"
	"strconv"
	"strings"
	"unicode"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/rules"
)

var (
	// scouts are a mouse, a frog, a fox and a rabbit.
	scouts = [party.Places]paint.Sprite{
		symmetric(`.kk... klRk.. kRRkkk .kllll .klkll .kllll ..kllR ...kkk`),
		symmetric(`..kk.. .kWWk. .kWkkk keeeee keeeee kekeee .kekkk ..kkkk`),
		symmetric(`.k.... kok... kookkk kooooo kookoo kWWooo .kWWWo ..kkWk ....kk`),
		symmetric(`..kk.. .kWRk. .kWRk. .kWWkk kWWWWW kWWkWW kWWWWR .kWWWW ..kkkk`),
	}
	vaultDoor  = symmetric(`.kkkkk k+++++ k+#### k+#kkk k+#kyy k+#kyk k+#kyy k+#kkk k+#### k+++++ .kkkkk`)
	vaultPlate = symmetric(`...kkk .kk+++ k++### k+#### k+###W k+#### k++### .kk+++ ...kkk`)
	purse      = symmetric(`.kkkk .kyyy ..kro .kyyy kyyyy kyyWy kyyyy .kyyy ..kkk`)
	hook       = paint.Parse(`....## ....## ....## #...## ##..## .####.`)
	wheel      = centred(`...# .### .#.# #### .#.# .### ...#`)
	footprints = paint.Parse(`....##. ....##. .##.##. .##.... .##.##. ....... .##....`)
	hand       = paint.Parse(`.#.#.#. .#.#.#. .#####. ######. .#####. ..###..`)
	horn       = paint.Parse(`.....## ...#### ####### ####### ...#### .....##`)
)

// WithParty adds a guild's party to a Map: its emblem, the vault with its plates, lures and scouts.
// own is the viewer's scout, which is framed and sees the traps near it and the bands' purses.
func WithParty(picture *image.Paletted, r *rules.Raid, p *party.Party, own *party.Scout, e economy.Emblem) *image.Paletted {
	c, v := over(picture), r.View()
	taken := v.Occupied().Or(dungeon.SetOf(r.At))
	drawVault(c, p, taken)
	for _, lure := range p.Level.Lures {
		badge := middle(v.Foes[lure.Band].At).Add(at(-9, -9))
		c.Box(badge.X-4, badge.Y-4, 8, 8, black)
		c.Draw(hook, badge, paint.Look{Main: cyan})
	}
	if own != nil {
		for s := range own.Traps(r).Without(taken).All() {
			c.Draw(trap, middle(s), twice)
		}
		for s := range own.Purses(&v.Floor).All() {
			c.Draw(purse, middle(s).Add(at(-8, 8)), paint.Look{})
		}
	}
	badge := middle(r.At).Add(at(-8, -11))
	emblem(c, e, at(badge.X, max(badge.Y, header+6)), 1)
	drawScouts(c, p, taken)
	if own != nil {
		drawOwnScout(c, own, !v.Occupied().Has(own.At))
	}
	return c.Paletted
}

func drawVault(c paint.Canvas, p *party.Party, taken dungeon.Set) {
	vault := p.Level.Vault
	if vault.Empty {
		return
	}
	for s := range vault.Unpressed().Without(taken).All() {
		c.Draw(vaultPlate, middle(s), paint.Look{Main: violet, Shade: plum, Scale: 2})
	}
	switch spot := middle(vault.At); {
	case taken.Has(vault.At):
	case vault.Open():
		disc(c, spot, 13, 13, plain(yellow))
		disc(c, spot, 11, 11, plain(plum))
		c.Draw(trophies[vault.Trophy], spot, twice)
	default:
		c.Draw(vaultDoor, spot, paint.Look{Main: violet, Shade: plum, Scale: 2})
	}
}

// drawScouts draws a scout that is alone on its cell large, and others small, each in the corner of its place.
func drawScouts(c paint.Canvas, p *party.Party, taken dungeon.Set) {
	var count [dungeon.Spots]int
	for _, s := range p.OnMap() {
		count[s.At]++
	}
	for _, s := range p.OnMap() {
		if count[s.At] == 1 && !taken.Has(s.At) {
			c.Draw(scouts[s.Place], middle(s.At), twice)
		} else {
			c.Draw(scouts[s.Place], middle(s.At).Add([party.Places]image.Point{{7, 9}, {-7, 9}, {8, -8}, {-8, 0}}[s.Place]), paint.Look{})
		}
	}
}

// drawOwnScout frames the viewer's scout. It is drawn large and on top of its friends, but never hides a band.
func drawOwnScout(c paint.Canvas, own *party.Scout, large bool) {
	if large {
		c.Draw(scouts[own.Place], middle(own.At), twice)
	}
	cell := corner(own.At)
	c.Frame(cell.X-1, cell.Y-1, tile+2, tile+2, black)
	c.Frame(cell.X, cell.Y, tile, tile, yellow)
	c.Frame(cell.X+1, cell.Y+1, tile-2, tile-2, yellow)
}

// A PartyScene is a guild's party as it comes home.
type PartyScene struct {
	Emblem economy.Emblem
	// Crew holds five at most.
	Crew             []party.Work
	Trophies         []rules.VaultTrophy
	Crystals, Pearls int
	Defeated         bool
	Look             rules.Look
}

// PartyReport paints each of the crew with their name and what they did, under the guild's emblem and its haul.
// labels holds the words for moves, steps, deeds and supports, and then the names.
func PartyReport(scene PartyScene, labels []string) *image.Paletted {
	const column, lower = 47, 60
	words, names := labels[:len(workSigns)], labels[len(workSigns):]
	c := palette.New(width, sceneHeight+lower)
	copy(c.Pix, meadow(104, night, slate).Pix)
	c.Box(0, sceneHeight-7, width, lower+7, night)
	emblem(c, scene.Emblem, at(30, 30), 3)
	tally(c, pearl, scene.Pearls, 62, 10)
	if scene.Crystals > 0 {
		tally(c, crystal, scene.Crystals, 62, 32)
	}
	for i, trophy := range scene.Trophies[max(0, len(scene.Trophies)-6):] {
		c.Draw(trophies[trophy], at(224-i%3*22, 16+i/3*22), twice)
	}
	for i, work := range scene.Crew {
		x := width/2 + (2*i+1-len(scene.Crew))*column/2
		switch {
		case work.Scouted():
			c.Draw(scouts[work.Place], at(x, 108), paint.Look{Scale: 3})
		case scene.Defeated:
			c.Draw(fallenClone, at(x, 112), dressed(scene.Look, 3))
		default:
			c.Draw(clone, at(x, 104), dressed(scene.Look, 3))
		}
		c.Centre(nameTag(names[i], column/paint.LetterWidth), x, 132, 1, yellow)
		y := 143
		for kind, n := range [...]int{work.Moves, work.Steps, work.Deeds, work.Supports} {
			if n > 0 {
				c.Draw(workSigns[kind], at(x-11, y+3), paint.Look{Main: workInks[kind]})
				c.Write(strconv.Itoa(n), x-4, y, 1, white)
				y += 10
			}
		}
	}
	x, y := 8, sceneHeight+lower-11
	for kind, word := range words {
		c.Draw(workSigns[kind], at(x, y+3), paint.Look{Main: workInks[kind]})
		c.Write(word, x+7, y, 1, workInks[kind])
		x += 20 + letters(word)*paint.LetterWidth
	}
	return c.Paletted
}

// workSigns and workInks stand for moves at the helm, steps, deeds and supports.
var (
	workSigns = [...]paint.Sprite{wheel, footprints, hand, horn}
	workInks  = [...]paint.Ink{cyan, sand, lime, orange}
)

// nameTag returns the first letters of a name's first word in a script that the font has.
func nameTag(name string, most int) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Digit) })
	if len(words) == 0 {
		return "?"
	}
	letters := []rune(words[0])
	return string(letters[:min(len(letters), most)])
}
