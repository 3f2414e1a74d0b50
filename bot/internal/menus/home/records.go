package home

import (
	"gatehouse/games"
	"gatehouse/games/kit/looks"
)

func records() []games.Claim {
	return []games.Claim{
		games.Holds[record]("player/*/record"),
		games.Holds[journey]("player/*/journey"),
		games.Holds[looks.Owned]("player/*/looks"),
		games.Holds[linker]("player/*/link").Disposable(),
		games.Holds[link]("link/*").Disposable(),
		games.Holds[games.Place]("player/*/afterlanguage").Disposable(),
	}
}
