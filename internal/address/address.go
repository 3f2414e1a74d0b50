// Package address checks the network addresses that an operator sets.
package address

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
)

// TelegramAPI is that of Telegram's own Bot API server.
const TelegramAPI = "https://api.telegram.org"

// CheckPage returns an error unless a host and port lie on loopback.
func CheckPage(address string) error {
	host, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = netip.ParseAddrPort("127.0.0.1:" + port)
	}
	if err != nil {
		return errors.New("it must be a host and a port, such as 127.0.0.1:8080")
	}
	if !IsLoopback(host) {
		return fmt.Errorf("the page has no sign-in, so whoever reached it could play as anybody; "+
			"it listens on loopback only: use 127.0.0.1:%s, and an SSH tunnel from elsewhere", port)
	}
	return nil
}

// IsLoopback reports whether a host is this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// CheckWebhook returns an error unless Telegram's own server can post to an address. A self-hosted one has rules of its own.
func CheckWebhook(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" {
		return errors.New("it must begin with https://, since Telegram posts only over TLS")
	}
	if !slices.Contains([]string{"", "443", "80", "88", "8443"}, parsed.Port()) {
		return errors.New("its port must be 443, 80, 88 or 8443, since Telegram posts to no other")
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	public := strings.Contains(host, ".") && !slices.Contains([]string{".localhost", ".local", ".internal", ".svc"}, path.Ext(host))
	if ip, err := netip.ParseAddr(host); err == nil {
		public = ip.Is4() && ip.IsGlobalUnicast() && !ip.IsPrivate()
	}
	if !public {
		return errors.New("its host must be a public name or a public IPv4 address, since Telegram posts from the internet")
	}
	return nil
}
