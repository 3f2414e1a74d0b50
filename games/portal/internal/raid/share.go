package raid

import (
	"image"

	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/share"
	"gatehouse/games/portal/internal/art"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
	"gatehouse/games/portal/internal/state"
)

// A sharedScene is what the picture of a shared result shows. It is stored, and holds no seed.
type sharedScene art.Result

func (s sharedScene) picture() games.Picture {
	return games.Picture{
		Alt:   games.T("portal.shared.alt").N("level", s.Level),
		Paint: func([]string) *image.Paletted { return art.Result(s).Paint() },
	}
}

// SharedPicture paints the scene of a shared result.
func SharedPicture(packed []byte) games.Picture { return share.Picture(packed, sharedScene.picture) }

// reached returns the level that the raid ended on, or that it finished.
func (rep Report) reached() int {
	if rep.Ending == rules.Finished {
		return (rep.Level+rules.Levels-2)%rules.Levels + 1
	}
	return rep.Level
}

func (rep Report) shareButton(at route.Slot) games.Button {
	return share.Button(route.ShareRaid.Verb(), args.Encode(route.ShareArgs{Slot: at, RaidID: rep.ID})...)
}

// shareRaid shares the report of the player's own raid, or of their guild's. A week's maps are not handed on.
func shareRaid(a *state.Action, in route.ShareArgs) (games.Outcome, error) {
	o, owned := slotOwner(a, in.Slot)
	rep, found := ReportOf(o, in.Slot.Size).Get(a)
	if !owned || !found || rep.ID != in.RaidID {
		return games.Outcome{}, games.Refuse(games.T("portal.shared.gone"))
	}
	shown := sharedScene{Level: rep.reached(), Ending: rep.Ending, Pearls: rep.Pearls, Look: rep.Look}
	haul := pearlsText(rep.Pearls)
	if rep.Kind == rules.Ranked {
		shown.Crystals = rep.Crystals
		haul = games.Join(" · ", crystalsText(rep.Crystals), haul)
	}
	text := games.T("portal.shared.raid")
	if in.Slot.Side == route.Hall {
		text = games.T("portal.shared.guild").With("guild", o.Text(a))
	}
	return share.Post(a, share.Result{
		Game: state.Game, Score: shown.Crystals, Scene: share.Pack(a, shown),
		Text: text.With("name", games.Who(a.Player())).N("level", shown.Level).N("bands", rep.Bands).With("haul", haul),
	}), nil
}
