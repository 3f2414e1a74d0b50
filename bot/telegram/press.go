package telegram

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"gatehouse/bot"
	"gatehouse/bot/internal/remote"
)

// answerWithin is when a press is answered at the latest, to stop its spinner.
const answerWithin = 2 * time.Second

// maxToast is the longest answer, in UTF-16 units.
const maxToast = 200

// A press is a callback query, which takes one answer.
type press struct {
	a     *Adapter
	id    string
	into  response
	spent atomic.Bool
	// toast is the answer that waits for a send.
	toast atomic.Pointer[string]
}

// claim reports whether the caller is the one to answer.
func (p *press) claim() bool { return p.spent.CompareAndSwap(false, true) }

// answer stops the spinner, unless that has been done.
func (p *press) answer(toast string, alert bool) {
	if p.claim() {
		p.send(&api.AnswerCallbackQueryParams{Text: toast, ShowAlert: alert})
	}
}

// jump answers with a link alone, since clients do not follow one that comes with a text.
func (p *press) jump(link string) bool {
	return p.claim() && p.send(&api.AnswerCallbackQueryParams{URL: link})
}

// release answers with the toast that waits, if any.
func (p *press) release() {
	toast := ""
	if waiting := p.toast.Load(); waiting != nil {
		toast = *waiting
	}
	p.answer(toast, false)
}

// send makes the claimed answer, outside the send queue, and reports whether there is no point in trying again.
func (p *press) send(params *api.AnswerCallbackQueryParams) bool {
	a := p.a
	defer a.answers.Done()
	ctx, cancel := context.WithTimeout(a.sending, remote.CallTimeout)
	defer cancel()
	params.CallbackQueryID = p.id
	_, err := call[bool](ctx, a, "answerCallbackQuery", params)
	if err == nil || strings.Contains(err.Error(), "query is too old") {
		return err == nil
	}
	if a.sending.Err() == nil {
		a.warn("cannot answer a press", err)
	}
	return errors.Is(err, api.ErrorBadRequest)
}

func (a *Adapter) press(update int64, query *models.CallbackQuery, into response, dealt func(bool)) {
	var at bot.Address
	if message := query.Message.Message; message != nil {
		at = placeOf(message)
		at.Message, at.Hidden = messageID(message, id(query.From.ID)), message.EphemeralMessageID != 0
		at.Media = len(message.Photo) > 0 || message.Animation != nil
	} else if gone := query.Message.InaccessibleMessage; gone != nil {
		at = addressOf(gone.Chat)
	}
	tap := a.tap(update, &query.From, at)
	tap.Button = query.Data
	if tap.Button == "" {
		tap.Button = "?"
	}
	if !a.answers.Begin() {
		dealt(false)
		return
	}
	p := &press{a: a, id: query.ID, into: into}
	slow := time.AfterFunc(answerWithin, p.release)
	c := &cause{tap: tap, press: p}
	if at.Chat != "" {
		c.tap.Manages = func() bool { return a.manages(c) }
	}
	a.engine.Tap(c.tap, func(reply bot.Reply) { a.answerPress(c, a.explained(c, reply), slow, dealt) })
}

func (a *Adapter) answerPress(c *cause, reply bot.Reply, slow *time.Timer, dealt func(bool)) {
	p, m, toast := c.press, reply.Message, reply.Toast
	if reply.Cancelled && c.tap.At.Message != "" && a.answers.Begin() { // the reply box closes with the question's message
		go func() {
			defer a.answers.Done()
			ctx, cancel := context.WithTimeout(a.sending, remote.CallTimeout)
			defer cancel()
			a.remove(ctx, c.tap.At)
		}()
	}
	// A group may refuse a new message, and then the answer is the way to say so, or to lead elsewhere.
	if m != nil && m.To.Chat != "" && m.To.Message == "" && !p.spent.Load() {
		p.toast.Store(&toast)
		a.queue(&send{Message: m, cause: c, routes: routesOf(m, c), done: func(bot.Address, error) {
			slow.Stop()
			go p.release()
		}})
		dealt(true)
		return
	}
	if !p.claim() {
		a.reply(c, reply, dealt) // the press is spent, so its toast goes as a message
		return
	}
	slow.Stop()
	reply.Toast = ""
	a.show(c, reply)
	params := &api.AnswerCallbackQueryParams{CallbackQueryID: p.id, Text: toast, ShowAlert: reply.Refused && m == nil && toast != ""}
	switch {
	case reply.Failed: // only a call tells whether the player has been told
		go func() { dealt(p.send(params)) }()
		return
	case p.into != nil:
		p.into <- params
		a.answers.Done()
	default:
		go p.send(params)
	}
	dealt(true)
}
