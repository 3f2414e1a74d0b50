// Package args gives the arguments of verbs, places and timers names.
//
// A verb or place is declared once, with the struct that it carries:
//
//	type SellArgs struct {
//		Good   Good
//		Amount int
//	}
//
//	const Sell args.Verb[SellArgs] = "sell"
//
// Sell.Do makes its button, and the handler that a Router calls gets the struct back.
// Fields travel by position, and buttons that were sent live on: add new fields
// at the end, and never reorder or remove one.
package args

import (
	"fmt"
	"reflect"
	"time"

	"gatehouse/games"
)

// Encode returns the fields of a in order, without trailing zeros. A is an
// integer, a bool, or a struct whose fields are exported and of these three kinds.
func Encode[A any](a A) games.Args {
	all := encode(nil, reflect.ValueOf(a))
	for len(all) > 0 && all[len(all)-1] == 0 {
		all = all[:len(all)-1]
	}
	return all
}

func encode(to games.Args, v reflect.Value) games.Args {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Value.Fields also builds each field's description, on every tap
			to = encode(to, v.Field(i))
		}
		return to
	case v.Kind() == reflect.Bool && v.Bool():
		return append(to, 1)
	case v.Kind() == reflect.Bool:
		return append(to, 0)
	case v.CanUint():
		return append(to, int(v.Uint()))
	}
	return append(to, int(v.Int()))
}

// Decode undoes Encode. Missing arguments are zero, and spare ones are ignored.
// Arguments can be forged, so the values still need checking.
func Decode[A any](from games.Args) (a A) {
	decode(from, reflect.ValueOf(&a).Elem())
	return a
}

func decode(from games.Args, v reflect.Value) (rest games.Args) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Value.Fields also builds each field's description, on every tap
			from = decode(from, v.Field(i))
		}
		return from
	case v.Kind() == reflect.Bool:
		v.SetBool(from.At(0) == 1)
	case v.CanUint():
		v.SetUint(uint64(from.At(0)))
	case v.CanInt():
		v.SetInt(int64(from.At(0)))
	default:
		panic(fmt.Sprintf("args: a %s cannot be an argument", v.Type()))
	}
	return from[min(1, len(from)):]
}

// None is the arguments of a PlainVerb or PlainPlace.
type None struct{}

// A Verb is the verb of a command or timer that carries an A.
type Verb[A any] games.Verb

// Do returns a button that gives the command.
func (v Verb[A]) Do(label games.Text, a A) games.Button {
	return games.Do(label, games.Verb(v), Encode(a)...)
}

// Ask returns a button that asks the verb's question first.
func (v Verb[A]) Ask(label games.Text, a A) games.Button {
	return games.Ask(label, games.Verb(v), Encode(a)...)
}

// Timer returns a timer with this verb.
func (v Verb[A]) Timer(name string, a A, at time.Time) games.Timer {
	return games.Timer{Name: name, Verb: games.Verb(v), Args: Encode(a), At: at}
}

// Verb returns the verb as the engine knows it.
func (v Verb[A]) Verb() games.Verb { return games.Verb(v) }

func (Verb[A]) decode(from games.Args) A { return Decode[A](from) }

// A PlainVerb is a Verb without arguments.
type PlainVerb games.Verb

// Do returns a button that gives the command.
func (v PlainVerb) Do(label games.Text) games.Button { return games.Do(label, games.Verb(v)) }

// Ask returns a button that asks the verb's question first.
func (v PlainVerb) Ask(label games.Text) games.Button { return games.Ask(label, games.Verb(v)) }

// Verb returns the verb as the engine knows it.
func (v PlainVerb) Verb() games.Verb { return games.Verb(v) }

func (PlainVerb) decode(games.Args) None { return None{} }

// A Place is the name of a screen that takes an A.
type Place[A any] string

// At returns the place with its arguments.
func (p Place[A]) At(a A) games.Place { return games.At(string(p), Encode(a)...) }

// Show returns the outcome that leads to the place.
func (p Place[A]) Show(a A) games.Outcome { return games.Outcome{Place: p.At(a)} }

// Pages returns the place without its last field, the page, for a pager to append.
func (p Place[A]) Pages(a A) games.Place {
	all := encode(nil, reflect.ValueOf(a))
	return games.At(string(p), all[:len(all)-1]...)
}

func (p Place[A]) name() string { return string(p) }

func (Place[A]) decode(from games.Args) A { return Decode[A](from) }

// A PlainPlace is a Place without arguments.
type PlainPlace string

// At returns the place.
func (p PlainPlace) At() games.Place { return games.At(string(p)) }

// Show returns the outcome that leads to the place.
func (p PlainPlace) Show() games.Outcome { return games.Outcome{Place: p.At()} }

func (p PlainPlace) name() string { return string(p) }

func (PlainPlace) decode(games.Args) None { return None{} }
