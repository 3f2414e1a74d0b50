package display

import (
	"gatehouse/games"
	"gatehouse/games/portal/internal/rules"
)

var trophyIDs = [rules.TrophyKinds]string{
	"conch", "coral", "trident", "lantern", "kettle", "hammer", "amphora", "idol", "helmet", "mirror", "hourglass", "crown",
}

// Trophy returns a trophy's name.
func Trophy(t rules.VaultTrophy) games.Text { return games.T("portal.hall.trophy." + trophyIDs[t]) }
