package typed

import (
	"strings"

	"gatehouse/games"
)

const (
	// codeLetters has no I, L, O or U, which are easily misread.
	codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength  = 8
	codeBits    = 5 * codeLength
)

// lookalikes forgives misread letters, and those typed on a Russian keyboard.
var lookalikes = strings.NewReplacer(" ", "", "\u00a0", "", "-", "", "–", "", "—", "", "`", "", "O", "0", "I", "1", "L", "1",
	"А", "A", "В", "B", "С", "C", "Е", "E", "Н", "H", "К", "K", "М", "M", "О", "0", "Р", "P", "Т", "T", "Х", "X", "У", "Y")

// A Code is a secret of 40 bits that a person can copy or read out, such as an invitation.
type Code int

// NewCode makes a code, never 0, from a World's Seed.
func NewCode(seed uint64) Code { return Code(max(1, seed>>(64-codeBits))) }

// String returns the code as "7K2M-Q9XD".
func (c Code) String() string {
	var letters [codeLength]byte
	for i := range letters {
		letters[i] = codeLetters[c>>(codeBits-5*(i+1))&31]
	}
	return string(letters[:codeLength/2]) + "-" + string(letters[codeLength/2:])
}

// Text returns the code for a screen, ready to be copied.
func (c Code) Text() games.Text { return games.Mono(games.Sym(c.String())) }

// ParseCode reads a code in any letter case, or refuses it with its form.
func ParseCode(text string) (code Code, err error) {
	text = lookalikes.Replace(strings.ToUpper(strings.TrimSpace(Plain(text))))
	if len(text) != codeLength || strings.Trim(text, codeLetters) != "" {
		return 0, games.Refuse(games.T("kit.code").N("length", codeLength))
	}
	for _, letter := range text {
		code = code<<5 | Code(strings.IndexRune(codeLetters, letter))
	}
	return code, nil
}
