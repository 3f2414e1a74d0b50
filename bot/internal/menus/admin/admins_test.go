package admin_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/bot/bottest"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
)

// invite stores what `gatehouse owner` does, and returns the code.
func invite(boss *bottest.Player, code typed.Code) string {
	boss.As("admin", func(w games.World) error {
		people.InvitationRecord.Put(w, people.Invitation{Code: code, Until: time.Now().Add(people.InvitationLife)})
		return nil
	})
	return code.String()
}

func TestAnInvitationMakesOneAdminUntilTheRightsAreTaken(t *testing.T) {
	bottest.Each(t, setup(), func(w *bottest.World, platform games.Platform) {
		boss, ann := meet(w, platform)
		bob := w.Player(platform, "Boris", "en")
		code := invite(boss, 0xABCDEF1234)
		boss.Say("/admin maintenance on")
		w.Pass(people.InvitationLife - time.Minute)
		ann.Say("/admin " + code)
		ann.Sees("Came today")
		require.True(t, boss.Heard("has become an admin"))
		ann.Say("/admin maintenance off")
		bob.Say("/admin " + code)
		bob.Told("has been used")
		bob.Say("/admin")
		bob.Sees("for the bot's admins")

		w.Restart()
		audited(ann, "has become an admin")
		ann.Say("/admin revoke " + boss.ID().String())
		ann.Told("only be removed there")
		ann.Say("/admin revoke Boris")
		ann.Told("not on the staff")
		boss.Say("/admin")
		boss.Taps("Moderation", "Staff")
		boss.Sees("Ann", "in the settings")
		boss.Answer("Take a role away", "ann")
		boss.Lacks("· Ann")
		ann.Say("/admin " + code)
		ann.Told("has been used")
		ann.Say("/admin")
		ann.Sees("for the bot's admins")
	})
}

func TestAnInvitationThatIsLateReplacedOrPublicIsVoid(t *testing.T) {
	run(t, func(w *bottest.World, boss, ann *bottest.Player) {
		void := func(code string) {
			t.Helper()
			ann.Say("/admin " + code)
			ann.Say("/admin")
			ann.Sees("for the bot's admins")
		}
		late := invite(boss, 1)
		w.Pass(people.InvitationLife)
		void(late)
		replaced, public := invite(boss, 2), invite(boss, 3)
		void(replaced)
		inGroup := ann.In(w.Group(bottest.Direct))
		inGroup.Say("/admin " + public)
		inGroup.Told("Others may have seen")
		void(public)

		invite(boss, 0xABCDEF1234)
		ann.Say(" nf6y y4hm ")
		ann.Sees("Came today")
	})
}

func TestAnAppointedAdminGetsReportsAndAlerts(t *testing.T) {
	bottest.Run(t, setup(bottest.Telegram), func(w *bottest.World) {
		boss, ann := meet(w, bottest.Telegram)
		ann.Say("/start " + invite(boss, 1))
		ann.Told("You are an admin now")
		boss.Say("/report")
		boss.Answer("Write", "The sky is green")
		require.True(t, ann.Heard("The sky is green"))
		w.FailCommits(true)
		boss.Say("/duel")
		w.FailCommits(false)
		w.Logged("no space left")
		require.True(t, ann.Heard("I cannot save"))

		require.Contains(t, w.Telegram.Commands("chat"+ann.User, ""), `"admin"`)
		boss.Say("/admin revoke Ann")
		require.NotContains(t, w.Telegram.Commands("chat"+ann.User, ""), `"admin"`)
	})
}
