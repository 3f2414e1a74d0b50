package state

import (
	"gatehouse/games"
	"gatehouse/games/kit/args"
	"gatehouse/games/portal/internal/route"
)

// A BaseViewer describes a place, given the base that it is about.
type BaseViewer[A any] func(*Base, A) (games.Screen, error)

// OnSide serves a place whose first argument is a side.
func OnSide[A any](show BaseViewer[A]) args.Viewer[A] {
	return func(r games.Reader, in A) (games.Screen, error) {
		return showOn(r, args.Decode[route.Side](args.Encode(in)), show, in)
	}
}

// OnOwnBase serves a place of the player's own base.
func OnOwnBase[A any](show BaseViewer[A]) args.Viewer[A] {
	return func(r games.Reader, in A) (games.Screen, error) { return showOn(r, route.Own, show, in) }
}

// OnHall serves a place of the hall of the player's guild.
func OnHall[A any](show BaseViewer[A]) args.Viewer[A] {
	return func(r games.Reader, in A) (games.Screen, error) { return showOn(r, route.Hall, show, in) }
}

func showOn[A any](r games.Reader, s route.Side, show BaseViewer[A], in A) (games.Screen, error) {
	theirs := SaveOf(r.Player()).Value(r)
	o, found := OwnerOn(s, r.Player(), theirs)
	if !found {
		return games.Screen{}, games.ErrOutdated
	}
	base := OpenBase(r, o)
	base.Save = theirs
	return show(base, in)
}
