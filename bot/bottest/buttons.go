package bottest

import (
	"slices"
	"strings"

	"gatehouse/games"
)

// phoneRow is the most characters of labels in one row that a phone shows uncut.
const phoneRow = 36

// FitsPhone fails the test if a row of buttons on the player's screen is too wide for a phone.
func (p *Player) FitsPhone() {
	p.w.T.Helper()
	screen, modifiers := p.Screen(), strings.NewReplacer("\ufe0f", "", "\u20e3", "")
	for _, row := range screen.Rows {
		width := 0
		for _, b := range row {
			width += len([]rune(modifiers.Replace(b.Label)))
		}
		if width > phoneRow {
			p.w.T.Errorf("a row has %d characters:\n%s", width, screen)
		}
	}
}

// Choose presses the button of the player's screen that gives a command or leads to a place, whatever its label.
func (p *Player) Choose(name games.Verb, args ...int) {
	p.w.T.Helper()
	// The game, name and kind come before the stamp's three numbers, and a zero is written as nothing.
	const stamped = 6
	argsOf := func(fields []string) string {
		return strings.TrimRight(strings.Join(fields[min(stamped, len(fields)):], "-"), "-")
	}
	screen, wanted := p.Screen(), argsOf(strings.Split(buttonData("", "", "", append([]int{0, 0, 0}, args...)), "-"))
	i := slices.IndexFunc(screen.Buttons(), func(b Button) bool {
		data, _, _ := strings.Cut(b.Data, "#") // Discord's adapter adds the button's position
		fields := strings.Split(data, "-")
		return len(fields) > 1 && fields[1] == string(name) && argsOf(fields) == wanted
	})
	if i < 0 {
		p.w.T.Fatalf("%s has no button for %s %v (toast %q):\n%s", p.Name, name, args, p.Toast(), screen)
	}
	p.Press(screen, screen.Buttons()[i])
}
