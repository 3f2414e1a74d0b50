package bot

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"strings"
	"sync"
	"time"

	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// pictureWidth is enough for pixel art to stay sharp through Telegram's JPEG.
const pictureWidth = 720

// A Picture is an image that is painted when it is first needed.
type Picture struct {
	// Name ends in .png, or in .gif for an animation.
	Name string
	// Data returns the file. It is nil if painting failed, which has been logged.
	Data func() []byte
}

// Animated reports whether the picture moves.
func (p *Picture) Animated() bool { return strings.HasSuffix(p.Name, ".gif") }

func (e *Engine) picture(source games.Picture, speaker *words.Speaker) *Picture {
	labels := make([]string, len(source.Labels))
	for i, label := range source.Labels {
		labels[i] = speaker.String(label)
	}
	picture := &Picture{Name: "screen.png"}
	if source.Animate != nil {
		picture.Name = "screen.gif"
	}
	picture.Data = sync.OnceValue(func() []byte {
		defer e.Guard("a picture")
		data, err := encode(source, labels)
		if err != nil {
			e.log.Error("cannot encode a picture", "cause", err)
			return nil
		}
		return data
	})
	if source.Key != "" {
		kept, _ := e.banners.LoadOrStore(fmt.Sprint(source.Key, labels), picture)
		picture, _ = kept.(*Picture)
	}
	return picture
}

// encoderPool spares each picture the megabyte that a compressor takes.
type encoderPool struct{ pool sync.Pool }

func (p *encoderPool) Put(b *png.EncoderBuffer) { p.pool.Put(b) }

func (p *encoderPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderPool{}}

func encode(source games.Picture, labels []string) ([]byte, error) {
	var file bytes.Buffer
	if source.Animate == nil {
		err := pngEncoder.Encode(&file, enlarge(source.Paint(labels)))
		return file.Bytes(), err
	}
	var film gif.GIF
	for _, frame := range source.Animate(labels) {
		film.Image = append(film.Image, enlarge(frame.Image))
		film.Delay = append(film.Delay, int(frame.Shown/(10*time.Millisecond)))
	}
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

func enlarge(small *image.Paletted) *image.Paletted {
	size := small.Rect.Size()
	scale := max(1, pictureWidth/size.X)
	large := image.NewPaletted(image.Rectangle{Max: size.Mul(scale)}, small.Palette)
	for y := range size.Y {
		rows := large.Pix[y*scale*large.Stride:][:scale*large.Stride]
		for x, ink := range small.Pix[y*small.Stride:][:size.X] {
			for i := range scale {
				rows[x*scale+i] = ink
			}
		}
		for i := 1; i < scale; i++ {
			copy(rows[i*large.Stride:], rows[:large.Stride])
		}
	}
	return large
}
