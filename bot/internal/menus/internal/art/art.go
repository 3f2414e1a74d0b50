// Package art paints the pictures of events and seasons. All have the same proportions, so a card keeps its size.
package art

import (
	"image"
	"strconv"

	"gatehouse/bot/internal/sprite"
	"gatehouse/games/kit/paint"
)

const (
	width, height = 240, 120
	ground        = 106
)

var (
	tent = paint.Parse(`
		.........YY........
		.........YYY.......
		.........w.........
		........#W#........
		......##WWW##......
		....###WW#WW###....
		..###WWW###WWW###..
		####WWW#####WWW####
		.+.+.+.+.+.+.+.+.+.
		.##WW##Wkkkk##WW##.
		.##WW##kkkkkk#WW##.
		.##WW##kkYYkk#WW##.
		.##WW##kkYYkk#WW##.`)
	person = paint.Parse(`
		..###..
		..WWW..
		..WWW..
		.#####.
		#.###.#
		W.###.W
		..+++..
		..+.+..
		..+.+..`)
	cheering = paint.Parse(`
		W.###.W
		#.WWW.#
		#.WWW.#
		.#####.
		..###..
		..###..
		..+++..
		.+...+.
		.+...+.`)
	runner = paint.Parse(`
		....##..
		....WW..
		.####.W.
		W.####..
		..++....
		.+..++..
		+....+..`)
)

// shirts tell the players of a picture apart.
var shirts = []paint.Look{
	{Main: paint.BrightRed, Shade: paint.Red}, {Main: paint.BrightCyan, Shade: paint.Cyan},
	{Main: paint.BrightGreen, Shade: paint.Green},
	{Main: paint.BrightMagenta, Shade: paint.Magenta}, {Main: paint.BrightBlue, Shade: paint.Blue},
}

func scaled(look paint.Look, scale int) paint.Look {
	look.Scale = scale
	return look
}

func clip(name string, letters int) string {
	runes := []rune(name)
	return string(runes[:min(len(runes), letters)])
}

// field returns a night sky with bunting above a meadow.
func field() paint.Canvas {
	c := paint.New(width, height)
	c.Stars(11)
	for x := range width {
		sag := 9 - (x%80-40)*(x%80-40)/200
		c.Dot(x, sag, paint.Grey)
		for row := 0; x%10 == 5 && row < 5; row++ {
			c.Box(x-2+row/2, sag+1+row, 5-row/2*2, 1, shirts[x/10%len(shirts)].Main)
		}
	}
	c.Box(0, ground, width, 2, paint.Green)
	return c
}

// Banner paints a fairground.
func Banner([]string) *image.Paletted {
	c := field()
	c.Draw(tent, image.Pt(width/2, ground-32), scaled(shirts[0], 5))
	for i, x := range []int{14, 36, 58, 182, 204, 226} {
		c.Draw([]paint.Sprite{person, cheering}[i%2], image.Pt(x, ground-9), scaled(shirts[(i+1)%len(shirts)], 2))
	}
	return c.Paletted
}

// Gathering paints so many players around a trophy. Its label is the caption.
func Gathering(players int) func(labels []string) *image.Paletted {
	return func(labels []string) *image.Paletted {
		const perSide = 8
		c := field()
		c.Box(width/2-14, ground-20, 28, 20, paint.Grey)
		c.Draw(sprite.Trophy, image.Pt(width/2, ground-38), sprite.Gold(4))
		c.Centre(labels[0], width/2, 24, 1, paint.BrightWhite)
		for i := range min(players, 4*perSide) {
			side, seat, tier := i%2*2-1, i/2%perSide, i/(2*perSide)
			if seat == 0 && tier > 0 {
				c.Box(width/2+side*72-46, ground-22, 92, 2, paint.Red)
			}
			at := image.Pt(width/2+side*(32+seat*11), ground-9-tier*22)
			c.Draw([]paint.Sprite{person, cheering}[i/2%2], at, scaled(shirts[i%len(shirts)], 2))
		}
		return c.Paletted
	}
}

// Podium paints up to three players on their steps. The labels are their names, the winner first.
func Podium(names []string) *image.Paletted {
	const step = 72
	c := field()
	for place, at := range []image.Point{{width / 2, 44}, {width/2 - step, 30}, {width/2 + step, 20}} {
		ink := []paint.Ink{paint.BrightYellow, paint.White, paint.Yellow}[place]
		c.Box(at.X-step/2+1, ground-at.Y, step-2, at.Y, ink)
		c.Write(strconv.Itoa(place+1), at.X-5, ground-at.Y+3, 2, paint.Black)
		if place >= len(names) {
			continue
		}
		c.Draw([]paint.Sprite{cheering, person, person}[place], image.Pt(at.X, ground-at.Y-14), scaled(shirts[place], 3))
		c.Centre(clip(names[place], step/paint.LetterWidth-1), at.X, ground+4, 1, ink)
		if place == 0 {
			c.Draw(sprite.Trophy, image.Pt(at.X, ground-at.Y-36), sprite.Gold(2))
		}
	}
	return c.Paletted
}

// Lanes is how many players Track shows.
const Lanes = 5

// Track paints the leaders of a race, each as far along as their score. The labels are their names.
func Track(scores []int) func(labels []string) *image.Paletted {
	return func(names []string) *image.Paletted {
		const top, lane, start, finish = 20, 19, 72, width - 12
		c := paint.New(width, height)
		c.Draw(sprite.Trophy, image.Pt(finish+4, 10), sprite.Gold(1))
		for i := range Lanes {
			y := top + i*lane
			c.Line(image.Pt(0, y), image.Pt(width, y), 3, paint.Grey)
			if i >= len(scores) {
				c.Write("?", 4, y+7, 1, paint.Grey)
				continue
			}
			x := start + 8 + int(int64(finish-start-22)*int64(scores[i])/int64(max(scores[0], 1)))
			c.Write(clip(strconv.Itoa(i+1)+" "+names[i], start/paint.LetterWidth-1), 4, y+7, 1, shirts[i].Main)
			c.Line(image.Pt(start, y+12), image.Pt(x, y+12), 2, shirts[i].Shade)
			c.Draw(runner, image.Pt(x, y+10), scaled(shirts[i], 2))
		}
		c.Line(image.Pt(0, top+Lanes*lane), image.Pt(width, top+Lanes*lane), 3, paint.Grey)
		c.Box(start-2, top, 1, Lanes*lane, paint.White)
		for square := range Lanes * lane / 4 {
			c.Box(finish+square%2*4, top+2+square*4, 4, 4, paint.BrightWhite)
		}
		return c.Paletted
	}
}
