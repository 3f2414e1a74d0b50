package paint

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// A letter is 5 by 7 pixels, and a gap.
const (
	LetterWidth  = 6
	LetterHeight = 7
)

// rowDigits writes each row of a glyph as one digit of base 32.
const rowDigits = "0123456789abcdefghijklmnopqrstuv"

// glyphs holds the Latin and Cyrillic capitals, the digits and a few signs.
var glyphs = map[rune]string{
	'A': "ehhvhhh", 'B': "uhhuhhu", 'C': "ehggghe", 'D': "uhhhhhu", 'E': "vgguggv", 'F': "vgguggg", 'G': "ehgnhhf",
	'H': "hhhvhhh", 'I': "e44444e", 'J': "72222ic", 'K': "hikokih", 'L': "ggggggv", 'M': "hrllhhh", 'N': "hpljhhh",
	'O': "ehhhhhe", 'P': "uhhuggg", 'Q': "ehhhlid", 'R': "uhhukih", 'S': "fgge11u", 'T': "v444444", 'U': "hhhhhhe",
	'V': "hhhhha4", 'W': "hhhllrh", 'X': "hha4ahh", 'Y': "hha4444", 'Z': "v1248gv",
	'0': "ehjlphe", '1': "4c4444e", '2': "eh1248v", '3': "u11e11u", '4': "26aiv22", '5': "vgu11he", '6': "egguhhe",
	'7': "v124888", '8': "ehhehhe", '9': "ehhf11e", '-': "000e000", '+': "044v440", '×': "0ha4ah0", '/': "11248gg",
	'!': "4444404", '?': "eh12404",
	'Б': "vgguhhu", 'Г': "vgggggg", 'Д': "6aaaavh", 'Ё': "a0vgugv", 'Ж': "lllelll", 'З': "eh161he", 'И': "hhjlphh",
	'Й': "a4hjlph", 'Л': "799999h", 'П': "vhhhhhh", 'У': "hhhf1he", 'Ф': "4ellle4", 'Ц': "iiiiiv1", 'Ч': "hhhf111",
	'Ш': "llllllv", 'Щ': "lllllv1", 'Ъ': "o88e99e", 'Ы': "hhhtllt", 'Ь': "ggguhhu", 'Э': "eh171he", 'Ю': "illtlli",
	'Я': "fhhf59h", 'Є': "ehgsghe", 'Ї': "a0e444e", 'Ґ': "1vggggg", 'Ў': "a4hhf1e",
}

// twins holds the Cyrillic capitals that look like Latin ones.
var twins = map[rune]rune{
	'А': 'A', 'В': 'B', 'Е': 'E', 'К': 'K', 'М': 'M', 'Н': 'H', 'О': 'O', 'Р': 'P', 'С': 'C', 'Т': 'T', 'Х': 'X', 'І': 'I',
}

// Write draws a text in capitals, with its top left corner at a point. What the font lacks is left blank.
func (c Canvas) Write(text string, x, y, scale int, ink Ink) {
	for _, letter := range strings.ToUpper(text) {
		for row, digit := range glyphs[cmp.Or(twins[letter], letter)] {
			bits := strings.IndexRune(rowDigits, digit)
			for column := range 5 {
				if bits&(0x10>>column) != 0 {
					c.Box(x+column*scale, y+row*scale, scale, scale, ink)
				}
			}
		}
		x += LetterWidth * scale
	}
}

// Centre draws a text around a column, on black so that it stays readable.
func (c Canvas) Centre(text string, middle, y, scale int, ink Ink) {
	width := (utf8.RuneCountInString(text)*LetterWidth - 1) * scale
	c.Box(middle-width/2-1, y-1, width+2, LetterHeight*scale+2, Black)
	c.Write(text, middle-width/2, y, scale, ink)
}
