package pixels_test

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gatehouse/bot/internal/pixels"
	"gatehouse/games"
)

func TestAPNGDecodesToTheEnlargedPicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		colours := rapid.SampledFrom([]int{1, 2, 16, 17, 256}).Draw(t, "colours")
		width := rapid.SampledFrom([]int{60, 90, 103, 143, 180, 240, 361, 721}).Draw(t, "width")
		small := image.NewPaletted(image.Rect(0, 0, width, rapid.IntRange(1, 4).Draw(t, "height")), palette.Plan9[:colours])
		for _, at := range rapid.SliceOf(rapid.IntRange(0, len(small.Pix)-1)).Draw(t, "dots") {
			small.Pix[at] = uint8((at + 1) % colours)
		}
		if rapid.Bool().Draw(t, "noise") {
			for at := range small.Pix {
				small.Pix[at] = uint8(colours - 1 - at*at/7%colours)
			}
		}
		file, err := pixels.PNG(small)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		requireEnlarged(t, small, decoded)
	})
}

func requireEnlarged(t *rapid.T, small *image.Paletted, large image.Image) {
	scale := max(1, 720/small.Rect.Dx())
	require.Equal(t, small.Rect.Size().Mul(scale), large.Bounds().Size())
	for y := range large.Bounds().Dy() {
		for x := range large.Bounds().Dx() {
			if got, want := large.At(x, y), small.At(x/scale, y/scale); got != want {
				t.Fatalf("at %d, %d: %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestAGIFPlaysTheEnlargedFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		colours := rapid.SampledFrom([]int{1, 3, 16, 17, 256}).Draw(t, "colours")
		width := rapid.SampledFrom([]int{143, 240, 721}).Draw(t, "width")
		bounds := image.Rect(0, 0, width, rapid.SampledFrom([]int{1, 3, 16}).Draw(t, "height"))
		luck, noise := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1)), rapid.SampledFrom([]int{1, 5, 500}).Draw(t, "noise")
		frames := make([]games.Frame, 3)
		for i := range frames {
			frames[i] = games.Frame{Image: image.NewPaletted(bounds, palette.Plan9[:colours]), Shown: time.Duration(i) * time.Second}
			for at := range frames[i].Image.Pix {
				if luck.IntN(noise) == 0 { // pure noise fills the table of codes several times
					frames[i].Image.Pix[at] = uint8(luck.IntN(colours))
				}
			}
		}
		file, err := pixels.GIF(frames)
		require.NoError(t, err)
		film, err := gif.DecodeAll(bytes.NewReader(file))
		require.NoError(t, err)
		require.Equal(t, []int{0, 100, 200}, film.Delay)
		screen := image.NewRGBA(film.Image[0].Rect)
		for i, frame := range film.Image {
			draw.Draw(screen, frame.Rect, frame, image.Point{}, draw.Over)
			requireEnlarged(t, frames[i].Image, screen)
		}
	})
}
