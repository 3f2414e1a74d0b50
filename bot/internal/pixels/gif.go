package pixels

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
	"time"

	"gatehouse/games"
)

// GIF returns the file of a looping animation. image/gif would need every large frame, and would pack each
// pixel by pixel. Here whatever a frame leaves as it was is transparent, and a run of one ink is packed at once.
func GIF(frames []games.Frame) ([]byte, error) {
	if len(frames) == 0 || frames[0].Image.Rect.Empty() {
		return nil, errors.New("an animation without a frame")
	}
	scale := scaleOf(frames[0].Image)
	size := frames[0].Image.Rect.Size().Mul(scale)
	file := append(appendWords([]byte("GIF89a"), size.X, size.Y), 0, 0, 0)
	file = append(file, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
	var packer lzw
	var runs []run
	for i, frame := range frames {
		small, before := frame.Image, frames[max(i-1, 0)].Image
		colours := len(small.Palette)
		if small.Rect != before.Rect || colours == 0 || colours > 256 || int(slices.Max(small.Pix)) >= colours {
			return nil, errors.New("a frame has another size, or an ink that its palette lacks")
		}
		const keepFrame, hasTransparent, ownPalette = 1 << 2, 1, 1 << 7
		flags, differs := byte(keepFrame), i > 0 && colours < 256 && slices.Equal(small.Palette, before.Palette)
		if differs {
			flags |= hasTransparent
		}
		depth := min(max(2, bits.Len(uint(colours))), 8)
		file = append(appendWords(append(file, 0x21, 0xf9, 4, flags), int(frame.Shown/(10*time.Millisecond))), byte(colours), 0)
		file = append(appendWords(append(file, 0x2c), 0, 0, size.X, size.Y), ownPalette|byte(depth-1))
		file = append(append(file, rgbOf(small.Palette)...), make([]byte, 3*(1<<depth-colours))...)
		packer.begin(depth)
		for y := range small.Rect.Dy() {
			var old []byte
			if differs {
				old = before.Pix[y*before.Stride:]
			}
			runs = appendRuns(runs[:0], small.Pix[y*small.Stride:][:small.Rect.Dx()], old, byte(colours))
			for range scale {
				for _, r := range runs {
					packer.write(r.ink, r.length*scale)
				}
			}
		}
		file = append(file, byte(depth))
		for block := range slices.Chunk(packer.end(), 255) {
			file = append(append(file, byte(len(block))), block...)
		}
		file = append(file, 0)
	}
	return append(file, 0x3b), nil
}

func appendWords(file []byte, words ...int) []byte {
	for _, word := range words {
		file = binary.LittleEndian.AppendUint16(file, uint16(word))
	}
	return file
}

type run struct {
	ink    byte
	length int
}

// appendRuns cuts a row into runs. A pixel that is as in the old row, if there is one, is transparent.
func appendRuns(runs []run, row, old []byte, transparent byte) []run {
	last := run{}
	for x, ink := range row {
		if old != nil && old[x] == ink {
			ink = transparent
		}
		if ink != last.ink && last.length > 0 {
			runs, last.length = append(runs, last), 0
		}
		last = run{ink, last.length + 1}
	}
	return append(runs, last)
}
