package menu

import (
	"time"

	"gatehouse/games"
)

// PrivacyMenu is the name of the menu that shows the privacy policy. In private it is open to everybody, banned or not.
const PrivacyMenu = "privacy"

// Privacy is what the privacy policy says of one server.
type Privacy struct {
	// URL is where the operator has published the policy, if anywhere.
	URL string
	// Backups is the longest that a scheduled backup stays, or 0 if none are taken.
	Backups time.Duration
}

// Text returns the policy, for a server that forgets old tables after some time, or never for 0.
func (p Privacy) Text(retention time.Duration) games.Text {
	const day = 24 * time.Hour
	tables, backups := games.T("privacy.tables.always"), games.T("privacy.backups.none")
	if retention > 0 {
		tables = games.T("privacy.tables.weeks").N("weeks", int(retention/(7*day)))
	}
	if p.Backups > 0 {
		backups = games.T("privacy.backups.days").N("days", int((p.Backups+day-1)/day))
	}
	return games.Join("\n\n", games.T("privacy.kept"), games.T("privacy.seen"),
		games.Join(" ", games.T("privacy.time"), tables, backups), games.T("privacy.rights"))
}
