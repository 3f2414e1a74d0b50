package games

import (
	"strconv"
	"time"

	"gatehouse/store"
)

// A Reader is the world at one moment, as one game sees it. Only the engine implements it.
type Reader interface {
	store.Reader
	// Now is one moment for the whole transaction, in the server's time zone.
	Now() time.Time
	// Zone is that time zone. Use it in place of Now's own, which is another while a change of the clock holds the day back.
	Zone() *time.Location
	// Player is who acts or looks: Nobody for a timer or a shared screen.
	Player() PlayerID
	// Chat is where the player is, or where the screen will stand.
	Chat() Chat
	// Salt is the world's secret constant, for what must be the same for
	// everybody and still not be known beforehand, such as a week's maps.
	Salt() uint64
	// Due returns when one of the game's timers will fire.
	Due(timer string) (time.Time, bool)
	// Joined returns when a player first came.
	Joined(p PlayerID) time.Time
	// Banned reports whether a player is shut out now.
	Banned(p PlayerID) bool
	// Denied says why a player lacks a right now, or nothing if they have it.
	Denied(p PlayerID, right Right) Text
	// CheckText returns a refusal unless r.Player() may show a text to others. Call it on each name or note that a player types.
	CheckText(text string) error
	// Link returns an address that opens a place in Telegram, or "" if the bot is not there.
	Link(to Place) string
}

// A World is one transaction. Only the engine implements it.
type World interface {
	Reader
	store.Tx
	// Seed returns fresh randomness, to start dice that are then kept in a save.
	Seed() uint64
	// NewID returns a random positive id of 48 bits.
	NewID() int
	// Set stores a timer, in place of the game's timer of the same name.
	Set(t Timer)
	// Cancel removes a timer, if it is set.
	Cancel(timer string)
	// Notify puts a notice into a player's inbox and sends it to them.
	Notify(p PlayerID, n Notice)
	// Announce sends a notice to a group, in the group's language.
	Announce(to Chat, n Notice)
	// Send shows a player a place, in a new private message.
	Send(p PlayerID, at Place)
	// Post shows a place to a whole group, in a new message. It is viewed by
	// Nobody, and all its buttons are open.
	Post(to Chat, at Place)
	// Refresh redraws the messages that show a topic, and outdates the buttons stamped on it.
	Refresh(t Topic)
	// Outdate outdates a player's buttons in this game, after a change that they did not make.
	Outdate(p PlayerID)
	// Once reports whether none of the player's platform accounts has had a gift
	// of this name, and marks it as had. Deleting or unlinking does not renew it.
	Once(gift string) bool
	// As returns the same transaction as another game and player see it. It is for
	// the menus, which call a game's optional interfaces with it.
	As(game string, p PlayerID) World
	// Emit tells every Listener of an event before the transaction commits.
	Emit(e Event)
}

// An AccountHash stands for a platform account without naming it. It outlasts the deletion of its player.
type AccountHash string

// Gift is the mark that the account has had a gift, which is named as "game/gift".
func (h AccountHash) Gift(name string) Record[bool] {
	return Record[bool]("gift/" + string(h) + "/" + name)
}

// An AccountReader knows a player's platform accounts. The engine's Reader and World
// are one, and a type that wraps them must pass the method on.
type AccountReader interface {
	AccountHashes(p PlayerID) []AccountHash
}

// A LanguageReader knows the language that a player reads, as a tag such as "en". The engine's Reader and World are one.
type LanguageReader interface {
	Language(p PlayerID) string
}

// A PlayerID is one person, on whatever platforms they play.
type PlayerID int

// Nobody is the player of timers and shared screens.
const Nobody PlayerID = 0

// String returns the id as it stands in keys and on /id.
func (p PlayerID) String() string { return strconv.FormatInt(int64(p), 36) }

// ParsePlayerID reads what PlayerID.String wrote. For any other text it returns Nobody.
func ParsePlayerID(text string) PlayerID {
	n, err := strconv.ParseInt(text, 36, 0)
	if err != nil || n < 0 {
		return Nobody
	}
	return PlayerID(n)
}

// Key returns the key of something that the player owns. A player's keys lie
// together, which keeps the pages of a commit few.
func (p PlayerID) Key(name string) string {
	var digits [16]byte
	return "player/" + string(strconv.AppendInt(digits[:0], int64(p), 36)) + "/" + name
}

// A Platform is a kind of chat: "telegram", "discord" or "web".
type Platform string

// A ChatID is a group or channel. It outlasts a change of the platform's own id.
type ChatID int

// A Chat is where a tap came from. Games may store it, to post there later.
type Chat struct {
	Platform Platform `cbor:",omitempty"`
	ID       ChatID   `cbor:",omitempty"` // 0 for a private chat
	Thread   string   `cbor:",omitempty"` // a forum topic
}

// Group reports whether others can see the chat.
func (c Chat) Group() bool { return c.ID != 0 }

// A Topic is the id of something that several people change or watch, such as
// a match. It is unique within a game; 0 is none.
type Topic int

// A Timer is a stored call of the game's Wake.
type Timer struct {
	Name string // unique within the game
	Verb Verb
	Args Args `cbor:",omitempty"`
	// At is when it fires. However late it runs, w.Now() is At, and timers run
	// in order. Setting At to w.Now() continues a long job in a new transaction.
	// Timers with Deadline or Think have an order of their own, and wait for no job.
	At time.Time
	// Deadline marks time that a player was given: after a restart they get all of it again.
	Deadline bool `cbor:",omitempty"`
	// Think asks for Thinker.Think first.
	Think bool `cbor:",omitempty"`
	// Thought is what Think returned.
	Thought Args `cbor:"-"`
}

// A Cron wakes a game by the calendar, in the server's time zone. Each event
// runs once, also after downtime or a change of the clocks.
type Cron struct {
	Spec string // five fields: "0 0 * * SUN"
	Verb Verb
}

// A Notice is news for a player or a group.
type Notice struct {
	Kind NoticeKind `cbor:",omitempty"`
	Text Text
	// Label, if set, adds a button that opens Place.
	Label Text
	Place Place
	// Unhurried lets other notices go first, for one that many get at once. Those of the week always do.
	Unhurried bool `cbor:"-" json:"-"`
	// Quiet leaves it in the inbox and sends no message, for news that is not worth a sound on somebody's phone.
	Quiet bool `cbor:"-" json:"-"`
}

// A NoticeKind is what a player can switch off. The notice still reaches their inbox.
type NoticeKind string

// The kinds of notice. One without a kind is always sent.
const (
	// TurnNotice tells of a turn to make, a challenge or a match's end.
	TurnNotice NoticeKind = "turn"
	// WeekNotice tells of tournaments and weekly tables.
	WeekNotice NoticeKind = "week"
	// GuildNotice tells of what happens in the player's guild.
	GuildNotice NoticeKind = "guild"
	// GoodsNotice tells of sales, finished jobs and gifts.
	GoodsNotice NoticeKind = "goods"
	// AwardNotice tells of achievements and daily tasks.
	AwardNotice NoticeKind = "award"
)

// An Event is something that a player achieved, for other games to hear.
type Event struct {
	Name   string // the game's name, a dot and a word: "outvaders.won"
	Player PlayerID
	Amount int
	// Contest is set by Attempt.Report and Pairing.Report.
	Contest ContestID
}
