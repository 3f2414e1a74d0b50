// Package pixels enlarges pixel art by a whole factor, and encodes it.
package pixels

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
)

// width is enough for pixel art to stay sharp through Telegram's JPEG.
const width = 720

func scaleOf(small *image.Paletted) int { return max(1, width/small.Rect.Dx()) }

// PNG returns a picture's file. image/png would need the large image, and
// would compress each of its repeated rows anew; here those are copies.
func PNG(small *image.Paletted) ([]byte, error) {
	if small.Rect.Empty() || small.Rect.Dx() >= window || len(small.Palette) == 0 || len(small.Palette) > 256 {
		return nil, fmt.Errorf("a picture of %v with %d colours", small.Rect.Size(), len(small.Palette))
	}
	scale, depth := scaleOf(small), 8
	if len(small.Palette) <= 16 {
		depth = 4
	}
	size, height := small.Rect.Size().Mul(scale), small.Rect.Dy()
	packer := packers.Get().(*rowPacker)
	defer packers.Put(packer)
	packer.reset(1 + (size.X*depth+7)/8) // a row starts with its filter, which stays 0
	inks := func(y int) []byte { return small.Pix[y*small.Stride:][:small.Rect.Dx()] }
	for y := 0; y < height; {
		same := 1
		for y+same < height && bytes.Equal(inks(y), inks(y+same)) {
			same++
		}
		widen(packer.next()[1:], inks(y), scale, depth)
		packer.pack(same * scale)
		y += same
	}
	packed := packer.finish()
	const paletted = 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	palette := rgbOf(small.Palette)
	file := append(make([]byte, 0, len(packed)+len(palette)+80), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", append(header, byte(depth), paletted, 0, 0, 0))
	file = appendChunk(appendChunk(file, "PLTE", palette), "IDAT", packed)
	return appendChunk(file, "IEND", nil), nil
}

func rgbOf(palette color.Palette) (rgb []byte) {
	for _, ink := range palette {
		c := color.NRGBAModel.Convert(ink).(color.NRGBA)
		rgb = append(rgb, c.R, c.G, c.B)
	}
	return rgb
}

// widen writes each ink scale times into a row of zeros, at 4 or 8 bits a pixel.
func widen(row, inks []byte, scale, depth int) {
	const everyNibble, everyByte, word = 0x1111_1111_1111_1111, 0x0101_0101_0101_0101, 8
	i := 0
	if depth == 4 && scale <= word {
		// Two inks make scale whole bytes, which are written as one word.
		first, both := ^(^uint64(0) >> (4 * scale)), ^(^uint64(0) >> (8 * scale))
		left, right := everyNibble&first, everyNibble&both&^first
		for rest := row; i+1 < len(inks) && len(rest) >= word; i, rest = i+2, rest[scale:] {
			binary.BigEndian.PutUint64(rest, uint64(inks[i])*left|uint64(inks[i+1])*right)
		}
	}
	for ; depth == 8 && scale <= word && i < len(inks) && i*scale+word <= len(row); i++ {
		binary.BigEndian.PutUint64(row[i*scale:], uint64(inks[i])*everyByte) // the next ink overwrites what is too much
	}
	for ; i < len(inks); i++ {
		for x := i * scale; x < (i+1)*scale; x++ {
			if depth == 4 {
				row[x/2] |= inks[i] << (4 - x%2*4)
			} else {
				row[x] = inks[i]
			}
		}
	}
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
