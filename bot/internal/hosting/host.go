// Package hosting holds what all parts of the engine share: the options, the games, the platforms, the admins and the clock.
package hosting

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gatehouse/bot"
	"gatehouse/bot/internal/decency"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/internal/wire"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// SaltRecord holds a random number that is drawn when a world begins.
const SaltRecord = games.Record[uint64]("world/salt")

// ProbeTimeout bounds a look at a store that may be away.
const ProbeTimeout = 2 * time.Second

// A Host is the options, with what follows from them.
type Host struct {
	Options
	// Games are those of the Menus that players can pick.
	Games     []games.Game
	Listeners []*menu.Menu
	Awards    *menu.Awards
	// Communities is the menu that keeps the members of groups, or nil.
	Communities *menu.Menu
	// Entries holds each chat command.
	Entries   map[string]Entry
	Platforms []games.Platform
	// Salt is set once the store has been read.
	Salt uint64

	menus    map[string]*menu.Menu
	adapters map[games.Platform]bot.Adapter
	traits   map[games.Platform]bot.Traits
	// configured are the admins of the settings.
	configured []people.Account
	admins     atomic.Pointer[knownAdmins]
	rereading  sync.Mutex
	custom     atomic.Pointer[Custom]
	mark       atomic.Pointer[Mark]
	links      sync.Map // games.Platform to the start of its links
}

// An Entry is a chat command with the name of its game.
type Entry struct {
	games.Entry
	Game string
}

// New checks the options, and fills in those that were left out.
func New(options Options) (_ *Host, err error) {
	options.Zone, options.Log = cmp.Or(options.Zone, time.UTC), cmp.Or(options.Log, slog.Default())
	if options.Seed == nil {
		options.Seed = randomSeed
	}
	if options.Clock == nil {
		options.Clock = time.Now
	}
	options.Menus = slices.Clone(options.Menus)
	h := &Host{
		Options: options, Entries: map[string]Entry{}, menus: map[string]*menu.Menu{},
		adapters: map[games.Platform]bot.Adapter{}, traits: map[games.Platform]bot.Traits{},
	}
	h.mark.Store(&Mark{})
	for _, adapter := range options.Adapters {
		h.adapters[adapter.Platform()], h.Platforms = adapter, append(h.Platforms, adapter.Platform())
		if described, has := adapter.(bot.Described); has {
			h.traits[adapter.Platform()] = described.Traits()
		}
	}
	for _, admin := range options.Admins {
		if account := people.ParseAccount(admin); !h.Configured(account) {
			h.configured = append(h.configured, account)
		}
	}
	h.admins.Store(&knownAdmins{h.configured, nil, make(chan struct{})})
	for i := range h.Menus {
		if err := h.add(&h.Menus[i]); err != nil {
			return nil, err
		}
	}
	if h.Menu(games.Home().Game) == nil {
		return nil, errors.New("the list of games lacks the home menu")
	}
	h.custom.Store(&Custom{Catalog: h.Catalog, Filter: decency.Default})
	h.Awards, err = menu.CollectAwards(h.Menus)
	return h, errors.Join(err, menu.CheckNames(h.Menus))
}

func (h *Host) add(m *menu.Menu) (err error) {
	if m.Name == "" || strings.ContainsAny(m.Name, "-#") { // no button could carry it
		return fmt.Errorf("a game's name is a short lowercase word, not %q", m.Name)
	}
	if h.menus[m.Name] != nil {
		return fmt.Errorf("two games are named %q", m.Name)
	}
	h.menus[m.Name] = m
	if m.Handle == nil {
		m.Handle = func(menu.World, games.Command) (games.Outcome, error) { return games.Outcome{}, games.ErrOutdated }
	}
	if m.View == nil {
		m.View = func(menu.World, games.Place) (games.Screen, error) { return games.Screen{}, games.ErrOutdated }
	}
	if m.Game != nil && !m.Title.IsZero() {
		h.Games = append(h.Games, m.Game)
	}
	if m.Hear != nil {
		h.Listeners = append(h.Listeners, m)
	}
	if m.Communities != nil {
		h.Communities = m
	}
	for _, entry := range m.Entries {
		if other, taken := h.Entries[entry.Command]; taken {
			return fmt.Errorf("both %s and %s have the command /%s", other.Game, m.Name, entry.Command)
		}
		h.Entries[entry.Command] = Entry{entry, m.Name}
	}
	if m.Game != nil {
		h.Catalog, err = words.WithGames(h.Catalog, []games.Game{m.Game})
	}
	return err
}

// Menu returns the game or menu of a name, or nil.
func (h *Host) Menu(name string) *menu.Menu { return h.menus[name] }

// Adapter returns a platform's adapter, or nil if it does not run.
func (h *Host) Adapter(platform games.Platform) bot.Adapter { return h.adapters[platform] }

// Traits returns what sets a platform apart.
func (h *Host) Traits(platform games.Platform) bot.Traits { return h.traits[platform] }

// Say words a text that names no player, in the language nearest to a platform's tag.
func (h *Host) Say(language string, text games.Text) string {
	lang, _ := h.Catalog.Match(language)
	nameless := func(games.PlayerID) (name, tag string) { return "", "" }
	speaker := words.Speaker{Catalog: h.custom.Load().Catalog, Lang: lang, Now: h.Now(), Name: nameless, Log: h.Log}
	return speaker.String(text)
}

// SetLinks tells what a platform's start links begin with.
func (h *Host) SetLinks(platform games.Platform, prefix string) { h.links.Store(platform, prefix) }

// Link returns the address that opens a place on a platform, or "" if it has none.
func (h *Host) Link(platform games.Platform, to games.Place) string {
	if prefix, found := h.links.Load(platform); found {
		return fmt.Sprint(prefix, wire.Start(to))
	}
	return ""
}
