package app

import (
	"net"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"gatehouse/internal/testing/rig"
)

func TestOwnerMakesAnAdminWhetherTheStoreIsServedOrNot(t *testing.T) {
	eachStore(t, func(h *host, _ string) {
		h.env = append(h.Env(rig.Telegram), h.env...)
		h.run(1, "start the bot first", "owner")
		invite := func() string {
			invitation := regexp.MustCompile(`/admin (\S+)\s+On telegram, open https://t.me/\w+\?start=(\S+)`)
			found := invitation.FindStringSubmatch(h.run(0, "", "owner"))
			require.Len(h, found, 3)
			require.Equal(h, found[1], found[2])
			return found[1]
		}
		say := func(u *rig.User, line, answer string) {
			h.Helper()
			h.must(u.Say(h.Context(), line))
			h.must(u.Await(answer))
		}
		ann, bob := h.User(rig.Telegram, 5), h.User(rig.Telegram, 6)
		bot := h.serve()
		require.Contains(h, bot.Log(), "run `gatehouse owner`")
		code := invite()
		say(ann, "/start "+code, "Players: 1")
		bot.Stop()
		require.NotContains(h, bot.Log(), code)

		code = invite()
		bot = h.serve()
		require.NotContains(h, bot.Log(), "gatehouse owner")
		say(bob, "/admin "+code, "Players: 2")
		h.run(0, "[telegram:"+ann.ID+" telegram:"+bob.ID+"]", "owner")
		h.run(0, "no longer an admin", "owner", "--revoke", "Telegram: "+bob.ID)
		say(bob, "/admin", "To reach them")
		h.run(1, "not among the admins", "owner", "--revoke", "telegram:"+bob.ID)
		bot.Stop()
		h.run(0, "the books balance", "check")
	})
}

func TestHealthAsksTheRunningServer(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run(1, "no Gatehouse of this user is serving", "health")
	bot := h.serve()
	h.run(0, "ok\n", "health")
	_, port, _ := net.SplitHostPort(bot.Address("ops.listen"))
	h.env = append(h.env, "GATEHOUSE_OPS_LISTEN=:"+port, "GATEHOUSE_STORE_LOCATION=other.db")
	h.run(0, "ok\n", "health")
	bot.Stop()
	h.run(1, "refused", "health")
}
