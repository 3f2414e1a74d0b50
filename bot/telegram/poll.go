package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	api "github.com/go-telegram/bot"

	"gatehouse/bot/internal/pace"
	"gatehouse/bot/internal/remote"
)

const (
	pollSeconds = 50
	// repeatGap is how long Telegram answers a repeated offset with one update only.
	repeatGap = 500 * time.Millisecond
	// maxBatch is ten times a hundred large updates, in bytes.
	maxBatch = 32 << 20
)

// A poller fetches updates, and confirms each only once it has been dealt with.
type poller struct {
	*Adapter
	offset, lastOffset int64
	lastPoll           time.Time
	// settled holds updates that were dealt with behind one that was not.
	settled map[int64]bool
}

func (p *poller) poll(ctx context.Context) error {
	if p.offset == p.lastOffset && !pace.Sleep(ctx, repeatGap-time.Since(p.lastPoll)) {
		return nil
	}
	p.lastOffset, p.lastPoll = p.offset, time.Now()
	batch, err := p.fetch(ctx)
	if errors.Is(err, errWebhookSet) {
		return p.dropWebhook(ctx)
	}
	if err != nil || len(batch) == 0 {
		return err
	}
	ids, dealt := make([]int64, len(batch)), make([]bool, len(batch))
	var waiting sync.WaitGroup
	for i, raw := range batch {
		update := p.decode(raw)
		if ids[i], dealt[i] = update.ID, p.settled[update.ID]; !dealt[i] {
			waiting.Add(1)
			var once sync.Once
			p.receive(update, func(ok bool) { once.Do(func() { dealt[i] = ok; waiting.Done() }) })
		}
	}
	// A stop must not wait for a chat that is slow to take the news of a failure.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(remote.Grace, p.abort) })()
	waiting.Wait()
	p.advance(ids, dealt)
	return nil
}

// advance takes the offset from the batch alone, since ids can restart lower.
func (p *poller) advance(ids []int64, dealt []bool) {
	p.settled = nil
	for i, id := range ids {
		switch {
		case p.settled != nil:
			p.settled[id] = dealt[i]
		case !dealt[i]:
			p.offset, p.settled = id, map[int64]bool{}
		case id != 0:
			p.offset = id + 1
		}
	}
}

func (p *poller) fetch(ctx context.Context) ([]json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, pollSeconds*time.Second+remote.CallTimeout)
	defer cancel()
	form := url.Values{
		"offset": {strconv.FormatInt(p.offset, 10)}, "timeout": {strconv.Itoa(pollSeconds)},
		"allowed_updates": {`["` + strings.Join(wantedUpdates, `","`) + `"]`},
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.options.APIURL+"/bot"+p.options.Token+"/getUpdates", strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := p.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBatch))
	if err != nil {
		return nil, err
	}
	var answer struct {
		OK          bool
		Result      []json.RawMessage
		Description string
		Code        int `json:"error_code"`
		Parameters  struct {
			RetryAfter int `json:"retry_after"`
		}
	}
	switch err := json.Unmarshal(body, &answer); {
	case err != nil:
		return nil, fmt.Errorf("HTTP %d, and the answer is not Telegram's JSON", response.StatusCode)
	case answer.OK:
		if len(answer.Result) == 0 {
			// All is confirmed. Without an offset, an id that restarts lower is not skipped.
			p.offset, p.lastOffset = 0, 0
		}
		return answer.Result, nil
	case answer.Code == http.StatusUnauthorized:
		return nil, api.ErrorUnauthorized
	case answer.Code == http.StatusTooManyRequests:
		return nil, &api.TooManyRequestsError{Message: answer.Description, RetryAfter: answer.Parameters.RetryAfter}
	case answer.Code == http.StatusConflict && strings.Contains(answer.Description, "webhook"):
		return nil, errWebhookSet
	case answer.Code == http.StatusConflict:
		return nil, fmt.Errorf("another program is polling with this token, so stop that one: %s", answer.Description)
	}
	return nil, fmt.Errorf("error %d: %s", answer.Code, answer.Description)
}
