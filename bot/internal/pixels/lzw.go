package pixels

// lastCode is the highest of GIF's twelve bits.
const lastCode = 1<<12 - 1

// An lzw is GIF's compression, for runs of one ink. It remembers the code of each length of run, and so skips along one.
type lzw struct {
	depth, width int
	// longer holds, at code<<depth|ink, the code of that string with the ink added, or 0.
	longer []uint16
	// runs holds each ink's codes by length, from 1.
	runs [][]uint16
	// code is the string that is matched so far, or -1, and highest the last code given out.
	code, highest int
	// waiting is the run that the next write may make longer.
	waiting run
	out     []byte
	bits    uint32
	held    int
}

func (z *lzw) begin(depth int) {
	if z.depth != depth {
		z.depth, z.longer, z.runs = depth, make([]uint16, (lastCode+1)<<depth), make([][]uint16, 1<<depth)
	}
	z.out, z.width, z.code = z.out[:0], depth+1, -1
	z.reset()
}

// reset empties the table, and tells the reader so.
func (z *lzw) reset() {
	z.emit(1 << z.depth)
	clear(z.longer[:min(len(z.longer), (z.highest+1)<<z.depth)])
	for ink := range z.runs {
		z.runs[ink] = append(z.runs[ink][:0], uint16(ink))
	}
	z.width, z.highest = z.depth+1, 1<<z.depth+1
}

func (z *lzw) emit(code int) {
	z.bits |= uint32(code) << z.held
	for z.held += z.width; z.held >= 8; z.held -= 8 {
		z.out = append(z.out, byte(z.bits))
		z.bits >>= 8
	}
}

// spend emits the matched string, and reports whether the table has a code left for a longer one.
func (z *lzw) spend() bool {
	z.emit(z.code)
	z.highest++
	if z.highest == 1<<z.width {
		z.width++
	}
	if z.highest == lastCode {
		z.reset()
		return false
	}
	return true
}

func (z *lzw) write(ink byte, length int) {
	if ink != z.waiting.ink {
		z.pack()
	}
	z.waiting = run{ink, z.waiting.length + length}
}

func (z *lzw) pack() {
	ink := int(z.waiting.ink)
	for left := z.waiting.length; left > 0; {
		if z.code < 0 {
			length := min(left, len(z.runs[ink]))
			z.code, left = int(z.runs[ink][length-1]), left-length
			continue
		}
		slot := z.code<<z.depth | ink
		if known := z.longer[slot]; known != 0 {
			z.code, left = int(known), left-1
			continue
		}
		if z.spend() {
			z.longer[slot] = uint16(z.highest)
			if codes := z.runs[ink]; z.code == int(codes[len(codes)-1]) {
				z.runs[ink] = append(codes, uint16(z.highest))
			}
		}
		z.code = -1
	}
	z.waiting.length = 0
}

// end returns the packed frame, which is good until the next begin.
func (z *lzw) end() []byte {
	z.pack()
	z.spend()
	z.emit(1<<z.depth + 1)
	if z.held > 0 {
		z.out = append(z.out, byte(z.bits))
	}
	z.bits, z.held = 0, 0
	return z.out
}
