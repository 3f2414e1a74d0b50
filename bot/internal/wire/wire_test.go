package wire_test

import (
	"reflect"
	"testing"

	"gatehouse/bot/internal/wire"
	"gatehouse/games"
)

// Buttons stand in chats for years, so these bytes must keep their meaning.
func TestTheFormOfAButtonStays(t *testing.T) {
	want := wire.Button{Game: "portal", Kind: wire.Repeat, Owner: 1295, Stamp: 36, Name: "step", Args: games.Args{-1, 0, 35}}
	const data = "portal-step-r-zz--10-_1--z"
	if got, ok := wire.Parse(data); !ok || !reflect.DeepEqual(got, want) || want.String() != data {
		t.Errorf("read %+v, and wrote %s", got, want)
	}
}

func FuzzButton(f *testing.F) {
	for _, seed := range []string{"portal-step-r-zz--10-_1--z", "home--g---", "------", "a-b-o-_-_-_", "a-b-o-zzzzzzzzzzzzzzzz--"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		if button, ok := wire.Parse(data); ok {
			if again, ok := wire.Parse(button.String()); !ok || !reflect.DeepEqual(again, button) {
				t.Errorf("%q reads as %+v, and that as %+v", data, button, again)
			}
		}
	})
}

func FuzzStartLink(f *testing.F) {
	f.Add("portal-join-7k2m")
	f.Add("-")
	f.Fuzz(func(t *testing.T, value string) {
		if place, ok := wire.ParseStart(value); ok {
			if again, ok := wire.ParseStart(wire.Start(place)); !ok || !reflect.DeepEqual(again, place) {
				t.Errorf("%q reads as %+v, and that as %+v", value, place, again)
			}
		}
	})
}
