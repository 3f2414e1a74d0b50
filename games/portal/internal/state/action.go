package state

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/kit/quota"
	"gatehouse/games/kit/typed"
	"gatehouse/games/portal/internal/economy"
	"gatehouse/games/portal/internal/route"
	"gatehouse/games/portal/internal/rules"
)

// An Action is a player's command in its transaction. It keeps no copy of their save.
type Action struct {
	games.World
	// Text is what the player typed.
	Text string
	// Guild is set for the commands of a member.
	Guild *Guild
}

var _ games.AccountReader = (*Action)(nil)

// An ActionHandler serves a command that carries an A.
type ActionHandler[A any] func(*Action, A) (games.Outcome, error)

// Act serves a command. It first notes that the player was seen today, which gives a newcomer a save.
func Act[A any](do ActionHandler[A]) args.Handler[A] {
	return func(w games.World, c games.Command, in A) (games.Outcome, error) {
		a := &Action{World: w, Text: c.Text}
		if s, now := a.Save(), games.DayOf(w.Now()); s.Seen != now {
			s.Seen = now
			SaveOf(w.Player()).Put(w, s)
		}
		return do(a, in)
	}
}

// InGuild serves a command of a member of at least a rank.
func InGuild[A any](least economy.GuildRank, do ActionHandler[A]) args.Handler[A] {
	return Act(func(a *Action, in A) (games.Outcome, error) {
		g := a.Save().Guild.Record().Value(a)
		if err := g.permits(a.Player(), least); err != nil {
			return games.Outcome{}, err
		}
		a.Guild = &g
		return do(a, in)
	})
}

// WithTypedAmount serves a command whose amount the player has typed. all, if set, tells how much "all" is.
func WithTypedAmount(do ActionHandler[route.AmountArgs], all func(*Action, rules.Good) int) ActionHandler[route.GoodArgs] {
	return func(a *Action, in route.GoodArgs) (games.Outcome, error) {
		if !(route.AmountArgs{Good: in.Good, Amount: 1}).Valid() {
			return games.Outcome{}, games.ErrOutdated
		}
		if all != nil && typed.All(a.Text) {
			if n := min(all(a, in.Good), rules.MaxTrade); n > 0 {
				return do(a, route.AmountArgs{Good: in.Good, Amount: n})
			}
			return games.Outcome{}, rules.Reason{Name: "held"}
		}
		n, err := typed.Amount(a.Text, in.Good.Places(), rules.MaxTrade)
		if err != nil {
			return games.Outcome{}, err
		}
		return do(a, route.AmountArgs{Good: in.Good, Amount: n})
	}
}

// AccountHashes implements games.AccountReader.
func (a *Action) AccountHashes(p games.PlayerID) []games.AccountHash {
	return quota.Accounts(a.World, p)
}

// OwnStock returns how much of a good the player holds.
func (a *Action) OwnStock(good rules.Good) int { return Balance(a, Owner(a.Player()).Account())[good] }

// Save returns the player's save as it is stored now.
func (a *Action) Save() Save { return SaveOf(a.Player()).Value(a) }

// UpdateSave changes the player's own save.
func (a *Action) UpdateSave(change func(*Save)) { UpdateSave(a, a.Player(), change) }

// OwnBase opens the player's own base.
func (a *Action) OwnBase() *Base { return OpenBase(a, Owner(a.Player())) }

// BaseOn opens the base on a side, for a player of at least a rank if it is a hall.
func (a *Action) BaseOn(s route.Side, least economy.GuildRank) (*Base, error) {
	o, found := OwnerOn(s, a.Player(), a.Save())
	if !found {
		return nil, games.ErrOutdated
	}
	base := OpenBase(a, o)
	if base.Guild != nil {
		return base, base.Guild.permits(a.Player(), least)
	}
	return base, nil
}

// Trading serves a command by which goods pass between players.
func Trading[A any](do ActionHandler[A]) ActionHandler[A] {
	return func(a *Action, in A) (games.Outcome, error) {
		if err := games.Require(a, games.Trade); err != nil {
			return games.Outcome{}, err
		}
		return do(a, in)
	}
}
