// Package route declares Tower Defence's commands, timers and places, with their arguments.
// Buttons that were sent live on, so names stay, and new fields go at the end.
package route

import (
	"gatehouse/games"
	"gatehouse/games/defence/internal/art"
	"gatehouse/games/defence/internal/rules"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/typed"
)

// The commands.
const (
	Choose    args.Verb[ChooseArgs]    = "choose"
	Start     args.Verb[Mode]          = "start"
	Challenge args.Verb[ChallengeArgs] = "dare"
	// Enter takes a typed invitation or map.
	Enter        args.PlainVerb = "code"
	CancelSearch args.PlainVerb = "halt"
	// Buy takes an index of career.Wares.
	Buy     args.Verb[int]         = "buy"
	Wear    args.Verb[art.Look]    = "wear"
	Edit    args.Verb[EditArgs]    = "edit"
	Keep    args.Verb[PackedMap]   = "keep"
	Animate args.Verb[AnimateArgs] = "animate"

	Accept  args.Verb[MatchID] = "accept"
	Ready   args.Verb[MatchID] = "ready"
	Resign  args.Verb[MatchID] = "resign"
	Rematch args.Verb[MatchID] = "rematch"
	Watch   args.Verb[MatchID] = "watch"
	Publish args.Verb[MatchID] = "share"
	// Take takes the device, when it is passed.
	Take args.Verb[MatchID] = "take"

	Play  args.Verb[MoveArgs] = "m"
	Undo  args.Verb[TurnArgs] = "undo"
	Again args.Verb[TurnArgs] = "again"
	Auto  args.Verb[TurnArgs] = "auto"
)

// The timers.
const (
	Think   args.Verb[MatchID]        = "think"
	Hurry   args.Verb[MatchID]        = "hurry"
	TimeOut args.Verb[MatchID]        = "late"
	Expire  args.Verb[MatchID]        = "lapse"
	Purge   args.Verb[MatchID]        = "purge"
	Widen   args.Verb[games.PlayerID] = "widen"
	GiveUp  args.Verb[games.PlayerID] = "giveup"
)

// The places outside a match.
const (
	CurrentPlace args.PlainPlace = ""
	// LobbyPlace takes whether to show every mode, which a newcomer is spared at first.
	LobbyPlace  args.Place[bool] = "lobby"
	SetupPlace  args.Place[Mode] = "setup"
	MapsPlace   args.Place[Mode] = "maps"
	SearchPlace args.PlainPlace  = "search"
	ListPlace   args.PlainPlace  = "list"
	ShopPlace   args.PlainPlace  = "shop"
	EditorPlace args.PlainPlace  = "editor"
	ClearPlace  args.PlainPlace  = "clear"
	// ChallengePlace offers to challenge one player.
	ChallengePlace args.Place[games.PlayerID] = "dare"
	// AtlasPlace and DeletePlace take an index of the player's own maps.
	AtlasPlace   args.Place[int]         = "atlas"
	DeletePlace  args.Place[int]         = "delete"
	SharedPlace  args.Place[PackedMap]   = "shared"
	HelpPlace    args.Place[HelpArgs]    = "help"
	TopPlace     args.Place[TopArgs]     = "top"
	RecordsPlace args.Place[RecordsArgs] = "records"
)

// The places of a match.
const (
	MatchPlace args.Place[MatchID] = "match"
	// BoardPlace is the match as a group or a spectator watches it.
	BoardPlace  args.Place[MatchID] = "board"
	PostedPlace args.Place[MatchID] = "posted"
	ReplayPlace args.Place[MatchID] = "replay"
	TurretPlace args.Place[MatchID] = "turret"
	MorePlace   args.Place[MatchID] = "more"
	QuitPlace   args.Place[MatchID] = "quit"
)

// The steps of a turn. Outside that turn they give way to the match's own screen.
const (
	CardPlace   args.Place[StepArgs] = "card"
	TowersPlace args.Place[StepArgs] = "towers"
	OrdersPlace args.Place[StepArgs] = "orders"
	SlowPlace   args.Place[StepArgs] = "slow"
	MinePlace   args.Place[StepArgs] = "mine"
	ShiftPlace  args.Place[StepArgs] = "shift"
	ShotPlace   args.Place[StepArgs] = "shot"
	CastPlace   args.Place[StepArgs] = "cast"
)

// A MatchID is also the match's topic and the code of its invitation.
type MatchID typed.Code

// A Mode says who the opponent is.
type Mode int

// The modes. They are stored, so their order stays.
const (
	BotMode Mode = iota
	FriendMode
	RandomMode
	LocalMode
	EndlessMode
	Modes
)

// An Option is one of the terms that a player chooses before a match.
type Option int

// The options.
const (
	SideOption Option = iota
	LevelOption
	LengthOption
	PaceOption
	MapOption
)

// An EditAction is one action of the editor.
type EditAction int

// The editor's actions, with what their value means.
const (
	ArrowAction EditAction = iota // way
	ToolAction                    // tool
	PadAction
	ScatterAction
	ClearAction
	TestAction
	SaveAction
	LoadAction   // own map
	DeleteAction // own map
)

// ChallengeArgs name who is challenged, and the pace of the match.
type ChallengeArgs struct {
	Player games.PlayerID
	Pace   int
}

// ChooseArgs set an option, and name the mode whose screen shows next.
type ChooseArgs struct {
	Mode   Mode
	Option Option
	Value  int
}

// EditArgs are an action of the editor with its value.
type EditArgs struct {
	Action EditAction
	Value  int
}

// AnimateArgs switch the waves' animation, from a match's menu.
type AnimateArgs struct {
	Match MatchID
	Off   bool
}

// TurnArgs name a match, and the rules.State.Serial of the turn that a command is meant for.
type TurnArgs struct {
	Match MatchID
	Turn  int
}

// MoveArgs are a move of one turn.
type MoveArgs struct {
	In   TurnArgs
	Move rules.Move
}

// StepArgs are a step of one turn. Choice is the card, pad or spell that it is about, if any.
type StepArgs struct {
	In     TurnArgs
	Choice int
}

// HelpArgs are a page of help, and the match that it leads back to, if any.
type HelpArgs struct {
	Page  int
	Match MatchID
}

// TopArgs are a past week, or 0 for the open one, and a page.
type TopArgs struct {
	Week games.Week
	Page int
}

// RecordsArgs are an index of rules.Maps, and a page.
type RecordsArgs struct{ Map, Page int }

// A PackedMap is a board's bytes as one number, in four digits with the lowest first.
type PackedMap struct{ A, B, C, D int }
