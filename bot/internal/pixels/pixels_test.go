package pixels_test

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/png"
	"testing"

	"pgregory.net/rapid"

	"gatehouse/bot/internal/pixels"
)

func TestAPNGDecodesToTheEnlargedPicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		colours := rapid.SampledFrom([]int{1, 2, 16, 17, 256}).Draw(t, "colours")
		width := rapid.SampledFrom([]int{103, 143, 240, 361, 721}).Draw(t, "width")
		small := image.NewPaletted(image.Rect(0, 0, width, rapid.IntRange(1, 4).Draw(t, "height")), palette.Plan9[:colours])
		for _, at := range rapid.SliceOf(rapid.IntRange(0, len(small.Pix)-1)).Draw(t, "dots") {
			small.Pix[at] = uint8((at + 1) % colours)
		}
		file, err := pixels.PNG(small)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		scale, large := max(1, 720/width), pixels.Enlarged(small)
		if decoded.Bounds().Size() != small.Rect.Size().Mul(scale) {
			t.Fatalf("the size is %v", decoded.Bounds())
		}
		for i := range large.Pix {
			x, y := i%large.Stride, i/large.Stride
			if want := small.At(x/scale, y/scale); decoded.At(x, y) != want || large.At(x, y) != want {
				t.Fatalf("at %d, %d: %v and %v, want %v", x, y, decoded.At(x, y), large.At(x, y), want)
			}
		}
	})
}
