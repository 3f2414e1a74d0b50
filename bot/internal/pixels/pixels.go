// Package pixels enlarges pixel art by a whole factor, and encodes it.
package pixels

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"sync"
	"time"

	"gatehouse/games"
)

// width is enough for pixel art to stay sharp through Telegram's JPEG.
const width = 720

func scaleOf(small *image.Paletted) int { return max(1, width/small.Rect.Dx()) }

// An encoder is kept between pictures, since a compressor takes a megabyte.
type encoder struct {
	packer *zlib.Writer
	packed bytes.Buffer
	rows   []byte
}

var encoders = sync.Pool{New: func() any {
	packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return &encoder{packer: packer}
}}

// The filters of a PNG row: as it is, or as its difference from the row above.
const filterNone, filterUp = 0, 2

// PNG returns a picture's file. image/png would need the large image, and
// would compress each of its repeated rows anew; here those are zeros.
func PNG(small *image.Paletted) ([]byte, error) {
	if small.Rect.Empty() || len(small.Palette) == 0 || len(small.Palette) > 256 {
		return nil, fmt.Errorf("a picture of %v with %d colours", small.Rect.Size(), len(small.Palette))
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	scale, depth := scaleOf(small), 8
	if len(small.Palette) <= 16 {
		depth = 4
	}
	size := small.Rect.Size().Mul(scale)
	stride := 1 + (size.X*depth+7)/8
	e.rows = append(e.rows[:0], make([]byte, stride*size.Y)...)
	var above []byte
	for y := range size.Y {
		row, inks := e.rows[y*stride:][:stride], small.Pix[y/scale*small.Stride:][:small.Rect.Dx()]
		row[0] = filterUp
		if y%scale == 0 && !bytes.Equal(inks, above) {
			row[0], above = filterNone, inks
			widen(row[1:], inks, scale, depth)
		}
	}
	e.packed.Reset()
	e.packer.Reset(&e.packed)
	_, _ = e.packer.Write(e.rows) // Close returns its error
	if err := e.packer.Close(); err != nil {
		return nil, err
	}
	const paletted = 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	var palette []byte
	for _, ink := range small.Palette {
		rgb := color.NRGBAModel.Convert(ink).(color.NRGBA)
		palette = append(palette, rgb.R, rgb.G, rgb.B)
	}
	file := append(make([]byte, 0, e.packed.Len()+len(palette)+80), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", append(header, byte(depth), paletted, 0, 0, 0))
	file = appendChunk(appendChunk(file, "PLTE", palette), "IDAT", e.packed.Bytes())
	return appendChunk(file, "IEND", nil), nil
}

// widen writes each ink scale times into a row of zeros, at 4 or 8 bits a pixel.
func widen(row, inks []byte, scale, depth int) {
	for i, ink := range inks {
		from, to := i*scale, (i+1)*scale
		switch {
		case ink == 0:
			continue
		case depth == 4:
			// A run may share its first and its last byte with a neighbour.
			if from&1 == 1 {
				row[from>>1] |= ink
			}
			if to&1 == 1 {
				row[to>>1] = ink << 4
			}
			from, to, ink = (from+1)>>1, to>>1, ink<<4|ink
		}
		for x := from; x < to; x++ {
			row[x] = ink
		}
	}
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// GIF returns the file of a looping animation.
func GIF(frames []games.Frame) ([]byte, error) {
	var film gif.GIF
	for _, frame := range frames {
		film.Image = append(film.Image, Enlarged(frame.Image))
		film.Delay = append(film.Delay, int(frame.Shown/(10*time.Millisecond)))
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// Enlarged returns a picture at the size at which it is sent.
func Enlarged(small *image.Paletted) *image.Paletted {
	scale := scaleOf(small)
	large := image.NewPaletted(image.Rectangle{Max: small.Rect.Size().Mul(scale)}, small.Palette)
	for y := range large.Rect.Dy() {
		if row := large.Pix[y*large.Stride:][:large.Stride]; y%scale == 0 {
			widen(row, small.Pix[y/scale*small.Stride:][:small.Rect.Dx()], scale, 8)
		} else {
			copy(row, large.Pix[(y-1)*large.Stride:])
		}
	}
	return large
}
