package rig

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// answerLimit is how long a user waits for an answer.
const answerLimit = 20 * time.Second

// ErrUnanswered is the error of an action that the bot never answered.
var ErrUnanswered = errors.New("the bot did not answer")

// A Platform is Telegram or Discord.
type Platform string

// The platforms.
const (
	Telegram Platform = "telegram"
	Discord  Platform = "discord"
)

// A Key is a button.
type Key struct{ Label, Data string }

func (k Key) field(i int) string {
	data, _, _ := strings.Cut(k.Data, "#")
	if fields := strings.Split(data, "-"); i < len(fields) {
		return fields[i]
	}
	return ""
}

// Game returns whose button it is.
func (k Key) Game() string { return k.field(0) }

// Own reports whether the button is one player's, and not open to all.
func (k Key) Own() bool { return k.field(3) != "" }

// Moves reports whether the button gives a command under the player's own stamp.
func (k Key) Moves() bool {
	return k.Own() && k.field(4) == "" && k.field(2) != "g" && k.field(2) != "a"
}

// Stamp returns how many of the player's commands the game had accepted when it drew the button.
func (k Key) Stamp() int {
	stamp, _ := strconv.ParseInt(k.field(5), 36, 0) // nothing is 0
	return int(stamp)
}

// A Screen is a message of the bot's.
type Screen struct {
	Text            string
	Rows            [][]Key
	message, remark string
	media, hidden   bool
}

// Keys returns all rows as one.
func (s Screen) Keys() []Key { return slices.Concat(s.Rows...) }

// Find returns the first button whose label holds a text.
func (s Screen) Find(label string) (key Key, found bool) {
	keys := s.Keys()
	if i := slices.IndexFunc(keys, func(k Key) bool { return strings.Contains(k.Label, label) }); i >= 0 {
		return keys[i], true
	}
	return key, false
}

// Pick returns a button of a game that needs no typing, as a rule a move, or else the first.
func (s Screen) Pick(game string, luck *rand.Rand) (key Key, found bool) {
	keys := slices.DeleteFunc(s.Keys(), func(k Key) bool { return !k.Own() || k.Game() != game || k.field(2) == "a" })
	moves := slices.DeleteFunc(slices.Clone(keys), func(k Key) bool { return k.field(2) == "g" })
	if len(moves) > 0 && luck.IntN(10) > 0 {
		keys = moves
	} else if len(moves) == 0 && luck.IntN(3) > 0 {
		keys = keys[:min(len(keys), 1)]
	}
	if len(keys) == 0 {
		return key, false
	}
	return keys[luck.IntN(len(keys))], true
}

// A User is one person in one chat. They do one thing at a time.
type User struct {
	ID       string
	Platform Platform
	// Group is the Telegram group in which they play alone, if any.
	Group    string
	rig      *Rig
	answered chan struct{}

	mu      sync.Mutex
	screen  Screen
	remarks []string
}

// User returns the person with a number above zero.
func (r *Rig) User(platform Platform, number int) *User {
	u := &User{ID: strconv.Itoa(number), Platform: platform, rig: r, answered: make(chan struct{}, 1)}
	r.users.Store(u.ID, u)
	return u
}

// Leave frees a user's memory.
func (u *User) Leave() { u.rig.users.Delete(u.ID) }

func (r *Rig) userOf(id string) *User {
	if u, known := r.users.Load(id); known {
		return u.(*User)
	}
	return &User{}
}

// Screen returns the last message with a button of the user's own.
func (u *User) Screen() Screen {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.screen
}

// Remarks returns every notice and toast so far.
func (u *User) Remarks() []string {
	u.mu.Lock()
	defer u.mu.Unlock()
	return slices.Clone(u.remarks)
}

// show takes a message. A screen, or a remark that is final, answers what the user waits for.
func (u *User) show(s Screen, final bool) {
	u.mu.Lock()
	if slices.ContainsFunc(s.Keys(), Key.Own) {
		u.screen, final = s, true
	} else {
		s.remark = s.Text
	}
	if s.remark != "" {
		u.remarks = append(u.remarks, s.remark)
	}
	u.mu.Unlock()
	if final {
		select {
		case u.answered <- struct{}{}:
		default:
		}
	}
}

// Say sends a command, and waits for a screen.
func (u *User) Say(ctx context.Context, command string) error { return u.act(ctx, command, Key{}) }

// Press presses a button of the user's screen, and waits for a screen or a refusal.
func (u *User) Press(ctx context.Context, key Key) error { return u.act(ctx, "", key) }

// Send is Say without the wait. The platform offers the command until ctx ends.
func (u *User) Send(ctx context.Context, command string) { u.send(ctx, command, Key{}) }

// Tap is Press without the wait.
func (u *User) Tap(ctx context.Context, key Key) { u.send(ctx, "", key) }

func (u *User) send(ctx context.Context, command string, key Key) {
	u.rig.afterDelay(func() { u.deliver(ctx, command, key) })
}

func (r *Rig) afterDelay(do func()) {
	if delay := time.Duration(r.Delay.Load()); delay > 0 {
		time.AfterFunc(delay, do)
	} else {
		do()
	}
}

func (u *User) deliver(ctx context.Context, command string, key Key) {
	if u.Platform == Telegram {
		u.rig.sendUpdate(ctx, u, command, key)
	} else {
		u.rig.sendInteraction(ctx, u, command, key)
	}
}

func (u *User) act(ctx context.Context, command string, key Key) error {
	ctx, cancel := context.WithTimeoutCause(ctx, answerLimit, ErrUnanswered)
	defer cancel()
	select {
	case <-u.answered:
	default:
	}
	u.send(ctx, command, key)
	select {
	case <-u.answered:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("%s%s by %s:%s: %w", command, key.Data, u.Platform, u.ID, context.Cause(ctx))
	}
}

// Await waits until the user's screen holds a text.
func (u *User) Await(text string) error {
	for limit := time.After(answerLimit); !strings.Contains(u.Screen().Text, text); {
		select {
		case <-u.answered:
		case <-limit:
			return fmt.Errorf("%q is not in %q: %w", text, u.Screen().Text, ErrUnanswered)
		}
	}
	return nil
}
