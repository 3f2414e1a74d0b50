package standin

import (
	"net/http"
	"strings"
)

// SelfHost makes the stand-in a self-hosted server of a version from "10.0" to "10.3". The bot learns that it is
// self-hosted at its next start.
func (s *TelegramServer) SelfHost(version string) { s.locked(func() { s.version = version }) }

func (s *TelegramServer) hosted() (version string) {
	s.locked(func() { version = s.version })
	return version
}

// age refuses or ignores what the server is too old to know. Hidden messages came in 10.2, and the way to ask for one
// changed in 10.3.
func (s *TelegramServer) age(method string, r *http.Request) *rejection {
	switch version := s.hosted(); {
	case version == "" || version >= "10.3":
	case version < "10.2" && strings.Contains(method, "Ephemeral"):
		return &rejection{status: http.StatusNotFound, text: "Not Found: method not found"}
	case strings.Contains(r.FormValue("reply_markup"), `"disabled"`):
		return badRequest("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
	default:
		r.Form.Del("ephemeral_message_parameters")
	}
	return nil
}
