package remote

import (
	"bytes"
	"context"
	"io"
	"net/http"
)

// maxReceipt is far above the answer to any send, in bytes.
const maxReceipt = 4 << 20

// A Receipt is what a platform answered to a call, apart from what a library made of it.
// A send that was taken must not be made again, even if the rest of its answer cannot be read.
type Receipt struct {
	// Taken tells that the status was a success. Body is as much of that answer as arrived.
	Taken bool
	Body  []byte
}

type receiptKey struct{}

// WithReceipt returns a context for one call through Receipts, and the receipt that the call fills in.
func WithReceipt(ctx context.Context) (context.Context, *Receipt) {
	receipt := &Receipt{}
	return context.WithValue(ctx, receiptKey{}, receipt), receipt
}

// Receipts is an HTTP transport that fills in the receipts of its calls.
type Receipts struct{ *http.Transport }

// RoundTrip implements http.RoundTripper.
func (t Receipts) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.Transport.RoundTrip(request)
	receipt, wanted := request.Context().Value(receiptKey{}).(*Receipt)
	if err != nil || !wanted || response.StatusCode/100 != 2 {
		return response, err
	}
	defer response.Body.Close()
	receipt.Taken = true
	receipt.Body, _ = io.ReadAll(io.LimitReader(response.Body, maxReceipt)) // a part fails where it is decoded
	response.Body = io.NopCloser(bytes.NewReader(receipt.Body))
	return response, nil
}
