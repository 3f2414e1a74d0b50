package bot

import (
	"context"
	"slices"

	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/games/kit/typed"
	"gatehouse/store"
)

// knownAdmins is who the admins were when the store was last read. Alerts go by it, since they must outlast the store.
type knownAdmins struct {
	accounts []people.Account
	// outdated is closed once there are others.
	outdated chan struct{}
}

func (t *transaction) isAdmin(a people.Account) bool {
	return slices.Contains(t.e.configured, a) || slices.Contains(people.Appointed.Value(t), a)
}

// allAdmins returns those of the settings, and then the appointed ones.
func (e *Engine) allAdmins(r store.Reader) []people.Account {
	appointed := slices.DeleteFunc(people.Appointed.Value(r), func(a people.Account) bool { return slices.Contains(e.configured, a) })
	return slices.Concat(e.configured, appointed)
}

func (w *world) Admin() bool                      { return w.isAdmin(w.account) }
func (w *world) Admins() []people.Account         { return w.e.allAdmins(w) }
func (w *world) Configured(a people.Account) bool { return slices.Contains(w.e.configured, a) }

func (w *world) Dismiss(a people.Account) bool {
	w.adminsChanged = true
	return people.Dismiss(w, a)
}

// RereadAdmins is for whoever has changed the stored admins. If the store cannot be read, the known ones stay.
func (e *Engine) RereadAdmins(ctx context.Context) {
	e.rereading.Lock()
	defer e.rereading.Unlock()
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	var accounts []people.Account
	err := e.store.View(ctx, func(r store.Reader) error {
		accounts = e.allAdmins(r)
		return nil
	})
	if err == nil && !slices.Equal(accounts, e.admins.Load().accounts) {
		close(e.admins.Swap(&knownAdmins{accounts, make(chan struct{})}).outdated)
	}
}

// Admins returns a platform's ids of the bot's admins, and a channel that is closed when the admins change.
func (e *Engine) Admins(platform games.Platform) (users []string, outdated <-chan struct{}) {
	known := e.admins.Load()
	for _, admin := range known.accounts {
		if admin.Platform == platform {
			users = append(users, admin.User)
		}
	}
	return users, known.outdated
}

// takeInvitation answers a tap that carries the code of `gatehouse owner`, and reports whether this is one.
// It comes before bans and maintenance, which must not shut the server's owner out.
func (s *tapStep) takeInvitation() bool {
	if s.tap.Button != "" || s.tap.Text == "" || len(s.tap.Text) > maxTypedBytes || s.e.games[menu.AdminMenu] == nil {
		return false
	}
	code, err := typed.ParseCode(s.tap.Text)
	if err != nil {
		return false
	}
	invitation, account := people.InvitationRecord.Value(s), s.tap.account()
	if invitation.Code == 0 || invitation.Code != code {
		return false
	}
	live := !s.repeated && s.now.Add(-s.e.options.ClockShift).Before(invitation.Until)
	if live {
		people.InvitationRecord.Put(s, people.Invitation{Code: code})
	}
	switch {
	case s.chat.Group():
		s.refuse(games.T("admin.invitation.public"))
	case s.isAdmin(account):
		s.open(games.Place{Game: menu.AdminMenu})
	case live:
		s.appoint(account)
	default:
		s.refuse(games.T("admin.invitation.over"))
	}
	return true
}

func (s *tapStep) appoint(account people.Account) {
	s.fault = s.attempt(world{game: menu.AdminMenu, player: s.player, chat: s.chat, account: account}, func(w *world) error {
		news := games.T("admin.invitation.taken").With("account", games.Sym(account.String()))
		for _, other := range w.Admins() {
			if p, known := other.Owner().Get(w); known {
				w.Notify(p, games.Notice{Text: news})
			}
		}
		people.Appointed.Put(w, append(people.Appointed.Value(w), account))
		w.adminsChanged = true
		menu.Audit(w, news)
		return nil
	})
	s.toast = games.T("admin.invitation.welcome")
	s.open(games.Place{Game: menu.AdminMenu})
}
