package hosting

import (
	"context"
	"slices"

	"gatehouse/bot/internal/people"
	"gatehouse/games"
	"gatehouse/store"
)

// knownAdmins is who the admins were when the store was last read. Alerts go by it, since they must outlast the store.
type knownAdmins struct {
	accounts []people.Account
	helpers  []people.Helper
	// outdated is closed once there are others.
	outdated chan struct{}
}

// Configured reports whether an account is in the admins setting.
func (h *Host) Configured(a people.Account) bool { return slices.Contains(h.configured, a) }

// RoleOf returns an account's role. Those of the admins setting are owners.
func (h *Host) RoleOf(r store.Reader, a people.Account) people.Role {
	if h.Configured(a) || slices.Contains(people.Appointed.Value(r), a) {
		return people.Owner
	}
	for _, helper := range people.Helpers.Value(r) {
		if helper.Account == a {
			return helper.Role
		}
	}
	return people.NoRole
}

// KnownAdmins returns the admins without reading the store.
func (h *Host) KnownAdmins() []people.Account { return h.admins.Load().accounts }

// AllAdmins returns those of the settings, and then the appointed ones.
func (h *Host) AllAdmins(r store.Reader) []people.Account {
	appointed := slices.DeleteFunc(people.Appointed.Value(r), h.Configured)
	return slices.Concat(h.configured, appointed)
}

// RereadAdmins is for whoever has changed the stored admins. If the store cannot be read, the known ones stay.
func (h *Host) RereadAdmins(ctx context.Context) {
	h.rereading.Lock()
	defer h.rereading.Unlock()
	ctx, cancel := context.WithTimeout(ctx, ProbeTimeout)
	defer cancel()
	var accounts []people.Account
	var helpers []people.Helper
	err := h.Store.View(ctx, func(r store.Reader) error {
		accounts, helpers = h.AllAdmins(r), people.Helpers.Value(r)
		return nil
	})
	if known := h.admins.Load(); err == nil && (!slices.Equal(accounts, known.accounts) || !slices.Equal(helpers, known.helpers)) {
		close(h.admins.Swap(&knownAdmins{accounts, helpers, make(chan struct{})}).outdated)
	}
}

// AdminsOn returns a platform's ids of the bot's staff, and a channel that is closed when the staff change.
func (h *Host) AdminsOn(platform games.Platform) (users []string, outdated <-chan struct{}) {
	known := h.admins.Load()
	for _, admin := range known.accounts {
		if admin.Platform == platform {
			users = append(users, admin.User)
		}
	}
	for _, helper := range known.helpers {
		if helper.Platform == platform {
			users = append(users, helper.User)
		}
	}
	return users, known.outdated
}
