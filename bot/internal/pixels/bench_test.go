package pixels_test

import (
	"image"
	"image/gif"
	"image/png"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/internal/pixels"
	"gatehouse/games"
	"gatehouse/games/kit/paint"
)

// film is as large and as long as the replay of a wave: a few things move across a board that stays.
func film() (frames []games.Frame) {
	for step := range 40 {
		canvas := paint.New(240, 200)
		canvas.Stars(1)
		for i := range 8 {
			canvas.Frame(30*i, 20*i, 24, 24, paint.Ink(1+i))
			canvas.Centre("FISH", 5*step+10*i, 24*i, 1, paint.Ink(2+i))
		}
		frames = append(frames, games.Frame{Image: canvas.Paletted})
	}
	return frames
}

// enlarged is the part of a frame that differs from the one before, at three times the size.
func enlarged(small, before *image.Paletted) *image.Paletted {
	changed := small.Rect
	if before != nil {
		changed = image.Rectangle{}
		for at := range small.Pix {
			if x, y := at%small.Stride, at/small.Stride; small.Pix[at] != before.Pix[at] {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	large := image.NewPaletted(image.Rectangle{changed.Min.Mul(3), changed.Max.Mul(3)}, small.Palette)
	for y := range large.Rect.Dy() {
		row, from := large.Pix[y*large.Stride:][:large.Stride], small.Pix[small.PixOffset(changed.Min.X, changed.Min.Y+y/3):]
		for x := range row {
			row[x] = from[x/3]
		}
	}
	return large
}

func BenchmarkEncoders(b *testing.B) {
	frames := film()
	for _, encoder := range []struct {
		name   string
		encode func() error
	}{
		{"GIF/own", func() error { _, err := pixels.GIF(frames); return err }},
		{"GIF/library", func() error {
			whole := &gif.GIF{Image: []*image.Paletted{enlarged(frames[0].Image, nil)}, Delay: make([]int, len(frames))}
			for i, frame := range frames[1:] {
				whole.Image = append(whole.Image, enlarged(frame.Image, frames[i].Image))
			}
			return gif.EncodeAll(io.Discard, whole)
		}},
		{"PNG/own", func() error { _, err := pixels.PNG(frames[0].Image); return err }},
		{"PNG/library", func() error {
			return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(io.Discard, enlarged(frames[0].Image, nil))
		}},
	} {
		b.Run(encoder.name, func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, encoder.encode())
			}
		})
	}
}
