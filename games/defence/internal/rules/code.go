package rules

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"strings"
)

const (
	// CodePrefix tells a map's code from an invitation's, and names the format.
	CodePrefix = "MAP1"
	// MaxCode is above the longest code, with room for spaces and dashes.
	MaxCode = 100

	padBytes, sumBytes = 7, 2
	stepsPerByte       = 4
)

var (
	codeLetters = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)
	misread     = strings.NewReplacer(" ", "", "-", "", "`", "", "\n", "", "O", "0", "I", "1", "L", "1")
)

// Code returns the whole board as text: its pads, its gate, each road's steps and a checksum.
func (b *Board) Code() string { return CodeOf(b.Bytes()) }

// Bytes returns what the board's code holds, without the checksum.
func (b *Board) Bytes() []byte {
	data := binary.LittleEndian.AppendUint64(nil, uint64(areaOf(b.Pads)))[:padBytes]
	data = append(data, byte(b.Gate()))
	for _, road := range b.Roads {
		data = append(data, byte(len(road)-1))
		for i, cell := range road[1:] {
			if i%stepsPerByte == 0 {
				data = append(data, 0)
			}
			data[len(data)-1] |= byte(road[i].WayTo(cell)) << (i % stepsPerByte * 2)
		}
	}
	return data
}

// CodeOf returns the code of a board's Bytes.
func CodeOf(data []byte) string {
	return CodePrefix + "-" + codeLetters.EncodeToString(binary.BigEndian.AppendUint16(data, checksum(data)))
}

func checksum(data []byte) uint16 { return uint16(crc32.ChecksumIEEE(data)) }

// ParseBoard reads a code in any letter case, or returns its Flaw.
func ParseBoard(code string) (*Board, error) {
	if len(code) > MaxCode {
		return nil, Oversized
	}
	letters, prefixed := strings.CutPrefix(misread.Replace(strings.ToUpper(code)), CodePrefix)
	if !prefixed {
		return nil, Unreadable
	}
	data, err := codeLetters.DecodeString(letters)
	end := len(data) - sumBytes
	if err != nil || end <= padBytes || binary.BigEndian.Uint16(data[end:]) != checksum(data[:end]) {
		return nil, Mistyped
	}
	var pads []Cell
	for cell := range Cell(8 * padBytes) {
		if data[cell/8]>>(cell%8)&1 != 0 {
			pads = append(pads, cell)
		}
	}
	var roads []Road
	for rest := data[padBytes+1 : end]; len(rest) > 0; {
		steps := int(rest[0])
		size := 1 + (steps+stepsPerByte-1)/stepsPerByte
		if size > len(rest) {
			return nil, BrokenRoad
		}
		road := Road{Cell(data[padBytes])}
		for i := range steps {
			next, on := road[i].Step(Way(rest[1+i/stepsPerByte] >> (i % stepsPerByte * 2) & 3))
			if !on {
				return nil, BrokenRoad
			}
			road = append(road, next)
		}
		roads, rest = append(roads, road), rest[size:]
	}
	return newBoard(roads, pads)
}
