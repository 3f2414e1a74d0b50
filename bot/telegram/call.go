package telegram

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	api "github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// maxAnswer is ten times a hundred large updates, in bytes.
const maxAnswer = 32 << 20

var refusals = map[int]error{
	http.StatusBadRequest:   api.ErrorBadRequest,
	http.StatusUnauthorized: api.ErrorUnauthorized, http.StatusForbidden: api.ErrorForbidden,
	http.StatusNotFound: api.ErrorNotFound, http.StatusConflict: api.ErrorConflict,
}

// call makes a call as JSON, and fails with the library's errors. It serves the poll, which the library keeps
// private, and the two calls of every tap, which cost less without its multipart forms and whole messages.
func call[Result, Params any](ctx context.Context, a *Adapter, method string, params Params) (result Result, err error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false) // the texts are full of tags
	if err := encoder.Encode(params); err != nil {
		return result, err
	}
	return exchange[Result](ctx, a, method, "application/json", &encoded)
}

// editPicture is the library's EditMessageMedia in one buffer. Of the message it returns only the picture's ids.
func (a *Adapter) editPicture(ctx context.Context, d *draft) (*models.Message, error) {
	media, err := d.media().MarshalInputMedia()
	if err != nil {
		return nil, err
	}
	markup, err := json.Marshal(d.markup)
	if err != nil {
		return nil, err
	}
	boundary, file := rand.Text(), d.picture.Data()
	form := bytes.NewBuffer(make([]byte, 0, len(media)+len(markup)+len(file)+1024))
	part := func(name, more string, value []byte) {
		form.WriteString("--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + name + `"` + more + "\r\n\r\n")
		form.Write(value)
		form.WriteString("\r\n")
	}
	part("chat_id", "", []byte(chatOf(d.at)))
	part("message_id", "", []byte(d.at.Message))
	part("media", "", media)
	part("reply_markup", "", markup)
	if d.fileID == "" {
		part(d.picture.Name, `; filename="`+d.picture.Name+"\"\r\nContent-Type: application/octet-stream", file)
	}
	form.WriteString("--" + boundary + "--\r\n")
	shown, err := exchange[struct {
		Photo     []models.PhotoSize
		Animation *models.Animation
	}](ctx, a, "editMessageMedia", "multipart/form-data; boundary="+boundary, form)
	return &models.Message{Photo: shown.Photo, Animation: shown.Animation}, err
}

func exchange[Result any](ctx context.Context, a *Adapter, method, kind string, sent *bytes.Buffer) (result Result, err error) {
	address := a.options.APIURL + "/bot" + a.options.Token + "/" + method
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, sent)
	if err != nil {
		return result, err
	}
	request.Header.Set("Content-Type", kind)
	response, err := a.client.Do(request)
	if err != nil {
		return result, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err != nil {
		return result, err
	}
	var answer struct {
		OK          bool
		Result      Result
		Description string
		Code        int `json:"error_code"`
		Parameters  struct {
			RetryAfter int `json:"retry_after"`
			MigrateTo  int `json:"migrate_to_chat_id"`
		}
	}
	switch err := json.Unmarshal(body, &answer); {
	case err != nil:
		return result, fmt.Errorf("HTTP %d, and the answer is not Telegram's JSON", response.StatusCode)
	case answer.OK:
		return answer.Result, nil
	case answer.Code == http.StatusTooManyRequests:
		return result, &api.TooManyRequestsError{Message: answer.Description, RetryAfter: answer.Parameters.RetryAfter}
	case answer.Parameters.MigrateTo != 0:
		return result, &api.MigrateError{Message: answer.Description, MigrateToChatID: answer.Parameters.MigrateTo}
	case refusals[answer.Code] != nil:
		return result, fmt.Errorf("%w, %s", refusals[answer.Code], answer.Description)
	}
	return result, fmt.Errorf("error %d: %s", answer.Code, answer.Description)
}
