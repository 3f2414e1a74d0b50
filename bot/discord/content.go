package discord

import (
	"bytes"
	"cmp"
	"mime"
	"path"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// Discord's limits for the parts of a card, in characters. All parts together may have 6,000, twice what a screen can say.
const (
	maxCardTitle, maxCardBody = 256, 3000
	maxFieldValue, maxFields  = 1024, 25
)

// A content is a whole message. Discord keeps whatever an edit leaves out, so no part is ever nil.
// The library's own types lack a picture's description.
type content struct {
	Text        string                           `json:"content"`
	Embeds      []*discordgo.MessageEmbed        `json:"embeds"`
	Rows        []component                      `json:"components"`
	Attachments []attachment                     `json:"attachments"`
	Mentions    discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags           `json:"flags,omitempty"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	data        []byte
}

// A component is a row, a button, a select menu, a text input or its Label, as sent or as received.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitempty"`
	Component   *component              `json:"component,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Description string                  `json:"description,omitempty"`
	Style       uint                    `json:"style,omitempty"`
	URL         string                  `json:"url,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []option                `json:"options,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
	Value       string                  `json:"value,omitempty"`
}

type option struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

const labelComponent discordgo.ComponentType = 18

func plainContent(text string) content {
	return content{
		Text: text, Embeds: []*discordgo.MessageEmbed{}, Rows: []component{}, Attachments: []attachment{},
		Mentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
}

// contentOf draws a screen as a card with a remark at its foot, and a notice as text, which a phone's alert then shows.
// plain is for a channel that forbids cards.
func (a *Adapter) contentOf(m *bot.Message, remark string, plain bool) content {
	c := plainContent("")
	c.Rows = rowsOf(m)
	if m.Picture != nil && m.Picture.Data() != nil {
		c.attach(m.Picture.Name, m.Alt, m.Picture.Data())
	}
	for _, span := range m.Text {
		if span.Mention != "" {
			c.Mentions.Users = append(c.Mentions.Users, span.Mention)
		}
	}
	switch {
	case m.Card != nil && !plain && c.Mentions.Users == nil: // a mention in a card alerts nobody
		c.Embeds = append(c.Embeds, a.embed(m.Card, remark, c.Attachments))
	case remark != "":
		c.Text = a.fitted(slices.Concat([]bot.Span{{Text: remark, Typed: true}, {Text: "\n\n"}}, m.Text), games.MaxText)
	default:
		c.Text = a.fitted(m.Text, games.MaxText)
	}
	if m.File != nil {
		c.attach(m.File.Name, "", m.File.Data)
	}
	return c
}

func (a *Adapter) embed(card *bot.Card, remark string, picture []attachment) *discordgo.MessageEmbed {
	embed := &discordgo.MessageEmbed{Color: int(card.Colour), Description: a.fitted(card.Body, maxCardBody)}
	if len(card.Title) > 0 { // a title is bold by itself, and takes no timestamps or mentions
		embed.Title = a.fitted([]bot.Span{{Text: words.Plain(card.Title), Typed: true}}, maxCardTitle)
	}
	for _, row := range card.Fields {
		for _, field := range row {
			name := a.fitted([]bot.Span{{Text: field.Name, Typed: true}}, maxCardTitle)
			value := a.fitted(field.Value, maxFieldValue)
			embed.Fields = append(embed.Fields, &discordgo.MessageEmbedField{Name: name, Value: value, Inline: len(row) > 1})
		}
	}
	embed.Fields = embed.Fields[:min(len(embed.Fields), maxFields)]
	if len(picture) > 0 {
		embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture[0].Filename}
	}
	if remark != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: remark} // a footer is never markdown
	}
	return embed
}

// rowsOf returns a message's buttons, with a select menu in place of the pages of a list.
func rowsOf(m *bot.Message) []component {
	rows, options := make([]component, 0, len(m.Rows)), optionsOf(m.Choice)
	for r, keys := range m.Rows {
		row := component{Type: discordgo.ActionsRowComponent}
		switch {
		case len(options) == 0 || r < m.Choice.From || r >= m.Choice.To:
			row.Components = buttonsOf(keys, r)
		case r == m.Choice.From:
			row.Components = []component{
				{Type: discordgo.SelectMenuComponent, CustomID: "choice", Placeholder: m.Choice.Prompt, Options: options},
			}
		}
		if len(row.Components) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// optionsOf leaves out what cannot be chosen, since Discord greys no option.
func optionsOf(choice *bot.Choice) (options []option) {
	if choice == nil {
		return nil
	}
	for i, key := range choice.Options {
		if !key.Disabled && key.Data != "" {
			options = append(options, option{key.Label, key.Data + "#" + strconv.Itoa(i)})
		}
	}
	return options
}

func buttonsOf(keys []bot.Key, row int) []component {
	buttons := make([]component, 0, len(keys))
	for k, key := range keys {
		style, id := discordgo.SecondaryButton, key.Data+"#"+strconv.Itoa(row)+strconv.Itoa(k)
		switch {
		case key.Copy != "", key.Inline != "": // Discord has no such buttons
			continue
		case key.URL != "":
			style, id = discordgo.LinkButton, ""
		case key.Danger:
			style = discordgo.DangerButton
		case key.Primary:
			style = discordgo.PrimaryButton
		}
		buttons = append(buttons, component{
			Type: discordgo.ButtonComponent, Label: key.Label, Style: uint(style), CustomID: id, URL: key.URL, Disabled: key.Disabled,
		})
	}
	return buttons
}

func (c *content) attach(name, description string, data []byte) {
	c.Attachments = append(c.Attachments, attachment{strconv.Itoa(len(c.Attachments)), name, description, data})
}

func (c *content) size() (bytes int) {
	for _, file := range c.Attachments {
		bytes += len(file.data)
	}
	return bytes
}

func (c *content) files() (files []*discordgo.File) {
	for _, file := range c.Attachments {
		kind := cmp.Or(mime.TypeByExtension(path.Ext(file.Filename)), "application/octet-stream")
		files = append(files, &discordgo.File{Name: file.Filename, ContentType: kind, Reader: bytes.NewReader(file.data)})
	}
	return files
}
