package paint

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

// sketch returns a canvas as a sprite, with a dot for the background.
func sketch(c Canvas) (rows Sprite) {
	for pixels := range slices.Chunk(c.Pix, c.Stride) {
		var row strings.Builder
		for _, ink := range pixels {
			row.WriteByte(("." + c.letters[1:])[ink])
		}
		rows = append(rows, row.String())
	}
	return rows
}

func TestDrawing(t *testing.T) {
	sprite, middle := Parse("#+ G."), image.Pt(2, 2)
	for name, c := range map[string]struct {
		draw func(Canvas)
		want string
	}{
		"a box is cut off": {func(c Canvas) { c.Box(-1, 2, 3, 9, Red) }, ".... .... rr.. rr.."},
		"outside is nothing": {
			func(c Canvas) { c.Box(9, 0, 2, 2, Red); c.Box(0, 0, -2, 2, Red); c.Dot(-1, 4, Red) },
			".... .... .... ....",
		},
		"a frame":               {func(c Canvas) { c.Frame(0, 0, 4, 3, Red) }, "rrrr r..r rrrr ...."},
		"a line":                {func(c Canvas) { c.Line(image.Pt(3, 0), image.Pt(0, 3), 1, Red) }, "...r ..r. .r.. r..."},
		"a dotted line":         {func(c Canvas) { c.Line(image.Pt(0, 1), image.Pt(9, 1), 2, Red) }, ".... r.r. .... ...."},
		"a line without length": {func(c Canvas) { c.Line(middle, middle, 1, Red) }, ".... .... ..r. ...."},
		"a sprite takes a look": {func(c Canvas) { c.Draw(sprite, middle, Look{Main: Red, Shade: Blue}) }, ".... .rb. .G.. ...."},
		"flipped and twice over": {
			func(c Canvas) { c.Draw(sprite, middle, Look{Main: Red, Shade: Blue, Flipped: true, Scale: 2}) },
			"bbrr bbrr ..GG ..GG",
		},
		"faded": {
			func(c Canvas) { c.Draw(sprite, middle, Look{Main: Grey, Shade: Blue, Faded: true}) },
			".... .KK. .K.. ....",
		},
		"mirrored": {
			func(c Canvas) { c.Draw(sprite.Mirrored(), middle, Look{Main: Red, Shade: Blue}) },
			".... .rb. .G.. .rb.",
		},
		"bars": {func(c Canvas) {
			for y, part := range []int{0, 1, 99, 500} {
				c.Bar(0, y, 4, 1, part, 100, Green, Red)
			}
		}, "rrrr grrr gggr gggg"},
	} {
		canvas := New(4, 4)
		if c.draw(canvas); !slices.Equal(sketch(canvas), Parse(c.want)) {
			t.Errorf("%s: got %v, want %s", name, sketch(canvas), c.want)
		}
	}
}

func TestCentreWritesOnBlackAndLeavesUnknownLettersBlank(t *testing.T) {
	c := New(15, 7)
	c.Box(0, 0, 15, 7, Red)
	c.Centre("船×", 7, 0, 1, BrightWhite)
	if want := Parse(`
		r.............r
		r.......W...W.r
		r........W.W..r
		r.........W...r
		r........W.W..r
		r.......W...W.r
		r.............r`); !slices.Equal(sketch(c), want) {
		t.Errorf("got\n%s", strings.Join(sketch(c), "\n"))
	}
}

func TestEveryGlyphIsWholeAndItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for letter, rows := range glyphs {
		drawn := strings.Join(rows, "")
		if len(rows) != LetterHeight || len(drawn) != LetterHeight*(LetterWidth-1) || strings.Trim(drawn, ".#") != "" || seen[drawn] {
			t.Errorf("%c is %q", letter, rows)
		}
		seen[drawn] = true
	}
}

func TestTheSkyFollowsItsSeed(t *testing.T) {
	first, same, other := New(80, 80), New(80, 80), New(80, 80)
	first.Stars(1)
	same.Stars(1)
	if other.Stars(2); !slices.Equal(first.Pix, same.Pix) || slices.Equal(first.Pix, other.Pix) {
		t.Error("the stars do not follow the seed")
	}
}

func TestPalettes(t *testing.T) {
	if got := NewPalette("n102030 Wffffff").New(1, 1).At(0, 0); got != (color.RGBA{R: 0x10, G: 0x20, B: 0x30, A: 0xff}) {
		t.Errorf("the background is %v", got)
	}
	defer func() {
		if recover() == nil {
			t.Error("a short colour is taken")
		}
	}()
	NewPalette("kfff")
}
