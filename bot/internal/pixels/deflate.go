package pixels

import (
	"encoding/binary"
	"math/bits"
	"sync"
)

// A general compressor searches the whole enlarged picture for repeats, which was a third of a tap's time. In pixel
// art they lie in the row above or just to the left, so this one looks only there. It writes zlib's format
// (RFC 1950), as one block with the fixed codes of RFC 1951.

const (
	// A copy is from shortest to longest bytes, which lie at most window bytes back.
	shortest, longest, window = 3, 258, 32768
	endOfBlock                = 256
	adlerPrime                = 65521
)

// A code is some bits, the first of which is the lowest.
type code struct{ bits, size uint32 }

func (c code) then(next code) code { return code{c.bits | next.bits<<c.size, c.size + next.size} }

// huffman returns a code whose highest bit comes first.
func huffman(value, size int) code {
	return code{bits.Reverse32(uint32(value)) >> (32 - size), uint32(size)}
}

func symbol(s int) code {
	switch {
	case s < 144:
		return huffman(0x30+s, 8)
	case s < endOfBlock:
		return huffman(0x190+s-144, 9)
	case s < 280:
		return huffman(s-endOfBlock, 7)
	}
	return huffman(0xc0+s-280, 8)
}

// ranged splits a number into its range and its place there. The ranges double in size after every 2^step of them.
func ranged(n, step int) (which int, place code) {
	extra := max(0, bits.Len(uint(n))-1-step)
	return extra<<step + n>>extra, code{uint32(n & (1<<extra - 1)), uint32(extra)}
}

var literals, lengths = func() (literals [256]code, lengths [longest + 1]code) {
	for s := range literals {
		literals[s] = symbol(s)
	}
	for n := shortest; n < longest; n++ {
		which, place := ranged(n-shortest, 2)
		lengths[n] = symbol(endOfBlock + 1 + which).then(place)
	}
	lengths[longest] = symbol(285)
	return literals, lengths
}()

func distance(n int) code {
	which, place := ranged(n-1, 1)
	return huffman(which, 5).then(place)
}

// A rowPacker compresses rows of one length.
type rowPacker struct {
	out, row, above []byte
	// waiting holds so many bits that are not in out yet.
	waiting uint64
	count   uint32
	// sum and sums are the halves of the Adler-32 checksum.
	sum, sums uint64
	first     bool
}

var packers = sync.Pool{New: func() any { return new(rowPacker) }}

func (p *rowPacker) reset(length int) {
	*p = rowPacker{
		out: append(p.out[:0], 0x78, 0x01), sum: 1, first: true,
		row: append(p.row[:0], make([]byte, length)...), above: append(p.above[:0], make([]byte, length)...),
	}
	p.write(code{0b011, 3}) // the last block, with the fixed codes
}

func (p *rowPacker) write(c code) {
	p.waiting |= uint64(c.bits) << p.count
	if p.count += c.size; p.count >= 32 {
		p.out = binary.LittleEndian.AppendUint32(p.out, uint32(p.waiting))
		p.waiting, p.count = p.waiting>>32, p.count-32
	}
}

// repeat writes a copy of at least the shortest length.
func (p *rowPacker) repeat(length int, from code) {
	for length > 0 {
		part := length
		if part > longest {
			part = min(longest, length-shortest)
		}
		p.write(lengths[part].then(from))
		length -= part
	}
}

// next returns a row of zeros, to fill and then pack.
func (p *rowPacker) next() []byte {
	p.row, p.above = p.above, p.row
	clear(p.row)
	return p.row
}

// pack writes the row so many times.
func (p *rowPacker) pack(times int) {
	row, left, up := p.row, distance(1), distance(len(p.row))
	for i := 0; i < len(row); {
		length, from := 0, left
		if i > 0 && row[i] == row[i-1] {
			length = common(row[i:], row[i-1:])
		}
		if !p.first && row[i] == p.above[i] {
			if n := common(row[i:], p.above[i:]); n > length {
				length, from = n, up
			}
		}
		if length < shortest {
			p.write(literals[row[i]])
			length = 1
		} else {
			p.repeat(length, from)
		}
		i += length
	}
	p.repeat((times-1)*len(row), up)
	p.first = false
	sum, sums := totals(row)
	for range times {
		p.sum, p.sums = (p.sum+sum)%adlerPrime, (p.sums+sums+uint64(len(row))*p.sum)%adlerPrime
	}
}

// totals returns the sum of some bytes, and the sum of that sum after each of them. It takes eight bytes at a time:
// a product's top 16 bits add up every other one, each with its weight.
func totals(row []byte) (sum, sums uint64) {
	const everyOther, top = 0x00ff_00ff_00ff_00ff, 48
	for ; len(row) >= 8; row = row[8:] {
		word := binary.LittleEndian.Uint64(row)
		even, odd := word&everyOther, word>>8&everyOther
		sums += 8*sum + (even*0x0008_0006_0004_0002+odd*0x0007_0005_0003_0001)>>top
		sum += (even + odd) * 0x0001_0001_0001_0001 >> top
	}
	for _, b := range row {
		sum += uint64(b)
		sums += sum
	}
	return sum, sums
}

// common returns how many bytes at the start of a are the same in b, which is no shorter.
func common(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

// finish returns the stream, which is good until the next reset.
func (p *rowPacker) finish() []byte {
	p.write(symbol(endOfBlock))
	p.out = binary.LittleEndian.AppendUint32(p.out, uint32(p.waiting))[:len(p.out)+int(p.count+7)/8]
	p.out = binary.BigEndian.AppendUint32(p.out, uint32(p.sums<<16|p.sum))
	return p.out
}
