package standin

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// RecordVariable names a folder in which the stand-in keeps one request of each shape, for a validator.
const RecordVariable = "RECORD_DISCORD"

// A Recorded is a request that reached Discord's stand-in.
type Recorded struct {
	Method, Path string
	Body         json.RawMessage `json:",omitempty"`
}

var (
	// particular matches what differs between requests of one shape: ids, tokens, and the values of strings and large numbers.
	particular = regexp.MustCompile(Secret + `\d+|\d{3,}|:"(?:[^"\\]|\\.)*"`)
	shortID    = regexp.MustCompile(`/\d+`)
)

func (s *DiscordServer) record(r *http.Request, q request) {
	folder := os.Getenv(RecordVariable)
	if folder == "" {
		return
	}
	call := Recorded{Method: r.Method, Path: strings.TrimPrefix(r.URL.RequestURI(), "/api/v10")}
	if len(q.raw) > 0 {
		call.Body = q.raw
	}
	shape := particular.ReplaceAllString(call.Method+shortID.ReplaceAllString(call.Path, "/")+string(q.raw), "")
	data, err := json.Marshal(call)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, fmt.Sprintf("%x.json", sha256.Sum224([]byte(shape)))), data, 0o600)
	}
	if err != nil {
		s.t.Errorf("cannot record a request: %v", err)
	}
}
