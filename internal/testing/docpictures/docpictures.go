// Package docpictures makes the pictures of docs/images from screens that tests play to:
//
//	go test ./bot/app ./games/portal/internal/scenarios -run DocsPicture -pictures
package docpictures

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
)

var write = flag.Bool("pictures", false, "write the pictures of docs/images anew")

// Keep checks that a screen has a picture, and with -pictures writes it to docs/images.
func Keep(tb testing.TB, name string, m bottest.Message) {
	tb.Helper()
	_, err := png.DecodeConfig(bytes.NewReader(m.Picture))
	require.NoError(tb, err, "%s:\n%s", name, m)
	save(tb, name+".png", m.Picture)
}

// Animate does the same for an animation that shows the screens' pictures in turn, each fitted to one frame.
func Animate(tb testing.TB, name string, screens []bottest.Message) {
	tb.Helper()
	const width, height, hundredths = 480, 400, 70
	var film gif.GIF
	for _, m := range screens {
		decoded, _, err := image.Decode(bytes.NewReader(m.Picture))
		require.NoError(tb, err, "%s:\n%s", name, m)
		picture := decoded.(*image.Paletted)
		frame := image.NewPaletted(image.Rect(0, 0, width, height), append(color.Palette{color.Black}, picture.Palette...))
		size := picture.Rect.Size()
		span := max(size.X*height, size.Y*width) // both sides shrink by span over width times height
		for y := range height {
			for x := range width {
				at := image.Pt(x-width/2, y-height/2).Mul(span).Div(width * height).Add(size.Div(2))
				if at.In(picture.Rect) {
					frame.SetColorIndex(x, y, picture.ColorIndexAt(at.X, at.Y)+1)
				}
			}
		}
		film.Image, film.Delay = append(film.Image, frame), append(film.Delay, hundredths)
	}
	var file bytes.Buffer
	require.NoError(tb, gif.EncodeAll(&file, &film))
	save(tb, name+".gif", file.Bytes())
}

func save(tb testing.TB, name string, file []byte) {
	tb.Helper()
	if *write {
		module, err := exec.CommandContext(tb.Context(), "go", "env", "GOMOD").Output()
		require.NoError(tb, err)
		require.NoError(tb, os.WriteFile(filepath.Join(filepath.Dir(string(module)), "docs", "images", name), file, 0o600))
	}
}
