package discord

import (
	"bytes"
	"fmt"
	"mime"
	"path"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gatehouse/bot"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

var (
	escape = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`,
		"<", `\<`, ">", `\>`, "[", `\[`, "#", `\#`, "@", "@\u2060", "://", ":\u2060//")
	// Nothing can be escaped inside code, so a backtick gives way to its look-alike.
	escapeMono = strings.NewReplacer("`", "ˋ")
)

// content is a whole message. Discord keeps whatever an edit leaves out, so no part is ever nil.
type content struct {
	text        string
	components  []discordgo.MessageComponent
	attachments []*discordgo.MessageAttachment
	data        [][]byte
}

func contentOf(m *bot.Message) content {
	c := content{components: []discordgo.MessageComponent{}, attachments: []*discordgo.MessageAttachment{}}
	// Escapes count towards the limit, so a text full of them is cut further.
	for limit := games.MaxText; c.text == "" || words.Units(c.text) > games.MaxText; limit -= 100 {
		c.text = markdown(words.Fit(m.Text, limit))
		if c.text == "" {
			break
		}
	}
	for r, keys := range m.Rows {
		var row discordgo.ActionsRow
		for k, key := range keys {
			button := discordgo.Button{Label: key.Label, Style: discordgo.SecondaryButton, CustomID: fmt.Sprintf("%s#%d%d", key.Data, r, k)}
			if key.URL != "" {
				button = discordgo.Button{Label: key.Label, Style: discordgo.LinkButton, URL: key.URL}
			} else if key.Primary {
				button.Style = discordgo.PrimaryButton
			}
			row.Components = append(row.Components, button)
		}
		c.components = append(c.components, row)
	}
	if m.Picture != nil && m.Picture.Data() != nil {
		c.attach(m.Picture.Name, m.Picture.Data())
	}
	if m.File != nil {
		c.attach(m.File.Name, m.File.Data)
	}
	return c
}

func (c *content) attach(name string, data []byte) {
	c.attachments = append(c.attachments, &discordgo.MessageAttachment{ID: strconv.Itoa(len(c.data)), Filename: name})
	c.data = append(c.data, data)
}

func markdown(spans []bot.Span) string {
	var out strings.Builder
	bold := false
	for _, span := range spans {
		if span.Text == "" {
			continue
		}
		if span.Bold != bold {
			bold = span.Bold
			out.WriteString("**")
		}
		switch {
		case span.Mono:
			out.WriteString("`" + escapeMono.Replace(span.Text) + "`")
		case span.URL:
			out.WriteString("<" + span.Text + ">")
		case span.Typed:
			out.WriteString("\u2060" + escape.Replace(span.Text)) // the joiner keeps "- x" from starting a list
		default:
			out.WriteString(escape.Replace(span.Text))
		}
	}
	if bold {
		out.WriteString("**")
	}
	return out.String()
}

func (c content) files() (files []*discordgo.File) {
	for i, attachment := range c.attachments {
		kind := mime.TypeByExtension(path.Ext(attachment.Filename))
		files = append(files, &discordgo.File{Name: attachment.Filename, ContentType: kind, Reader: bytes.NewReader(c.data[i])})
	}
	return files
}

func noMentions() *discordgo.MessageAllowedMentions {
	return &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}
}

func (c content) response(flags discordgo.MessageFlags) *discordgo.InteractionResponseData {
	return &discordgo.InteractionResponseData{
		Content: c.text, Components: c.components, Embeds: []*discordgo.MessageEmbed{},
		Attachments: &c.attachments, Files: c.files(), AllowedMentions: noMentions(), Flags: flags,
	}
}

func (c content) followUp(flags discordgo.MessageFlags) *discordgo.WebhookParams {
	return &discordgo.WebhookParams{Content: c.text, Components: c.components, Attachments: c.attachments, Files: c.files(), AllowedMentions: noMentions(), Flags: flags}
}

func (c content) webhookEdit() *discordgo.WebhookEdit {
	return &discordgo.WebhookEdit{Content: &c.text, Components: &c.components, Attachments: &c.attachments, Files: c.files(), AllowedMentions: noMentions()}
}

func (c content) edit(channel, message string) *discordgo.MessageEdit {
	return &discordgo.MessageEdit{
		Channel: channel, ID: message,
		Content: &c.text, Components: &c.components, Attachments: &c.attachments, Files: c.files(), AllowedMentions: noMentions(),
	}
}

func (c content) create() *discordgo.MessageSend {
	return &discordgo.MessageSend{
		Content: c.text, Components: c.components, Embeds: []*discordgo.MessageEmbed{}, StickerIDs: []string{},
		Files: c.files(), AllowedMentions: noMentions(),
	}
}
