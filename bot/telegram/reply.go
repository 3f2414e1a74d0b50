package telegram

import (
	"errors"
	"slices"

	"gatehouse/bot"
)

// A cause is what a user did that a message answers.
type cause struct {
	tap   bot.Tap
	press *press // nil for a typed line
	// hiddenLine is the id of a typed line that only the bot saw.
	hiddenLine int
	source     source
	// unchecked tells that Telegram would not say whether the user runs the group.
	unchecked bool
}

// reply answers a tap that has no press to carry its toast.
func (a *Adapter) reply(c *cause, reply bot.Reply, dealt func(bool)) {
	if !reply.Failed {
		a.show(c, reply)
		dealt(true)
		return
	}
	if c.source == fromShelf { // it will count later, so nobody may be asked to send it again
		dealt(false)
		return
	}
	failure := c.remark(bot.Span{Text: reply.Toast})
	failure.done = func(_ bot.Address, err error) {
		dealt(err == nil || errors.Is(err, bot.ErrUnreachable) || errors.Is(err, bot.ErrRejected))
	}
	a.queue(failure)
}

// remark returns a message without buttons for the user who acted. A group sees it only if it cannot be hidden.
func (c *cause) remark(text ...bot.Span) *send {
	at := c.tap.At
	s := &send{
		Message: &bot.Message{To: bot.Address{Chat: at.Chat, Thread: at.Thread, User: at.User}, Text: text, Lang: c.tap.From.Language},
		cause:   c, routes: []route{direct},
	}
	if at.Chat != "" && (c.press != nil || c.hiddenLine != 0) {
		s.routes = []route{hidden, direct}
	}
	return s
}

func (a *Adapter) show(c *cause, reply bot.Reply) {
	toast := bot.Span{Text: reply.Toast, Typed: true} // it may hold a name
	if question := reply.Question; question != nil {
		prompt := c.remark(bot.Span{Text: question.Title + "\n", Bold: true}, bot.Span{Text: question.Hint})
		if reply.Toast != "" {
			prompt.Text = slices.Insert(prompt.Text, 0, toast, bot.Span{Text: "\n\n"})
		}
		prompt.asks = question
		prompt.done = func(sent bot.Address, err error) {
			if err == nil {
				_ = a.engine.Asked(a.sending, c.tap, question, sent.Message) // the engine alerts of a failure, and the question stays open
			}
		}
		a.queue(prompt)
	} else if reply.Toast != "" {
		a.queue(c.remark(toast))
	}
	if m := reply.Message; m != nil {
		a.queue(&send{Message: m, cause: c, routes: routesOf(m, c)})
	}
}
