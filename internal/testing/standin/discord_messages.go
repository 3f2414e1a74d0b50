package standin

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"gatehouse/games"
)

var (
	// markdown matches an escaped sign, or a mark that a reader does not see.
	markdown   = regexp.MustCompile("\\\\(.)|\\*\\*|`|\u2060|<(http[^>]*)>|<(/\\w+):\\d+>")
	timestamp  = regexp.MustCompile(`<t:(\d+):([Rf])>`)
	invitation = regexp.MustCompile(`(?i)discord(\.gg|\.com/invite)/`)
)

// A payload is the JSON of a message or a modal.
type payload struct {
	Content     *string
	Flags       int
	Title       string
	CustomID    string `json:"custom_id"`
	Attachments *[]struct{ ID, Description string }
	Mentions    struct{ Parse, Users []string } `json:"allowed_mentions"`
	Embeds      []embed
	Components  []component
}

type embed struct {
	Title, Description string
	Color              games.Colour
	Fields             []struct{ Name, Value string }
	Footer             struct{ Text string }
	Image              struct{ URL string }
}

type component struct {
	Type, Style             int
	Label, URL, Description string
	CustomID                string `json:"custom_id"`
	Disabled                bool
	Options                 []struct{ Label, Value string }
	Components              []component
}

// markup returns an embed as lines, or an error past its limits.
func (e embed) markup() (string, error) {
	lines, fits := []string{e.Title, e.Description}, units(e.Title) <= 256 && units(e.Description) <= 4096 && len(e.Fields) <= 25
	for _, field := range e.Fields {
		lines = append(lines, field.Name+": "+field.Value)
		fits = fits && field.Name != "" && field.Value != "" && units(field.Name) <= 256 && units(field.Value) <= 1024
	}
	text := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
	if !fits || units(text+e.Footer.Text) > 6000 {
		return text, errors.New("an embed is past a limit")
	}
	return text, nil
}

// readDiscord applies a payload to the message, and returns the remark at the foot of its card.
func (m *Message) readDiscord(p payload, files []games.File) (foot string, err error) {
	if p.Content == nil || p.Embeds == nil || p.Mentions.Parse == nil ||
		len(p.Mentions.Parse) > 0 || units(*p.Content) > games.MaxText {
		return "", errors.New("a part is left out, mentions are allowed, or the content is too long")
	}
	m.Markup, m.Colour, m.Mentions = *p.Content, 0, p.Mentions.Users
	for _, e := range p.Embeds {
		card, err := e.markup()
		if err != nil {
			return "", err
		}
		m.Markup, m.Colour, foot = m.Markup+card, e.Color, e.Footer.Text
		if name, has := strings.CutPrefix(e.Image.URL, "attachment://"); has && (len(files) == 0 || files[0].Name != name) {
			return "", errors.New("the card's picture is not attached")
		}
	}
	m.Text = timestamp.ReplaceAllStringFunc(m.Markup, shownTime)
	m.Text = markdown.ReplaceAllString(m.Text, "$1$2$3")
	if invitation.MatchString(m.Markup) {
		return "", errors.New("it holds an invitation")
	}
	return foot, errors.Join(m.readFiles(p, files), m.readComponents(p.Components), m.Misfit(4096))
}

func (m *Message) readFiles(p payload, files []games.File) error {
	if p.Attachments != nil {
		m.Picture, m.File, m.Alt = nil, nil, ""
	}
	for i, file := range files {
		switch {
		case !strings.HasSuffix(file.Name, ".png") && !strings.HasSuffix(file.Name, ".gif"):
			m.File = &file
		case m.Picture != nil || p.Attachments == nil:
			return errors.New("a second picture was appended")
		default:
			m.Picture, m.Alt = file.Data, (*p.Attachments)[i].Description
		}
	}
	return nil
}

func (m *Message) readComponents(rows []component) error {
	m.Rows = nil
	taken := map[string]bool{}
	for _, parts := range rows {
		var row []Button
		for _, c := range parts.Components {
			if c.Options == nil {
				row = append(row, Button{
					Label: c.Label, Data: c.CustomID, URL: c.URL, Primary: c.Style == 1, Danger: c.Style == 4, Disabled: c.Disabled,
				})
			}
			for _, o := range c.Options {
				row = append(row, Button{Label: o.Label, Data: o.Value, Option: true})
			}
		}
		for _, b := range row {
			if len(b.Data) > 100 || taken[b.Data] {
				return fmt.Errorf("the custom id %s", b.Data)
			}
			taken[b.Data] = b.URL == ""
		}
		m.Rows = append(m.Rows, row)
	}
	return nil
}

// shownTime returns a timestamp as a client in English and UTC shows it. A countdown has its largest unit alone.
func shownTime(tag string) string {
	parts := timestamp.FindStringSubmatch(tag)
	at := time.Unix(atoi(parts[1]), 0)
	switch left := time.Until(at); {
	case parts[2] == "f":
		return at.UTC().Format("2 Jan, 15:04")
	case left >= 24*time.Hour:
		return fmt.Sprintf("in %d d", left/(24*time.Hour))
	case left >= time.Hour:
		return fmt.Sprintf("in %d h", left/time.Hour)
	default:
		return fmt.Sprintf("in %.0f min", left.Minutes())
	}
}
