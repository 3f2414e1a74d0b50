package bottest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/agnivade/levenshtein"

	"gatehouse/games"
	"gatehouse/games/kit/ledger"
)

// optional lists the interfaces that the bot looks for in a game. It skips without a word one that a game just misses.
var optional = []reflect.Type{
	reflect.TypeFor[games.Aborter](), reflect.TypeFor[games.Awarder](), reflect.TypeFor[games.Boosted](),
	reflect.TypeFor[games.Checker](), reflect.TypeFor[games.Communal](), reflect.TypeFor[games.Configurable](),
	reflect.TypeFor[games.Duelist](), reflect.TypeFor[games.Excluder](), reflect.TypeFor[games.Exporter](),
	reflect.TypeFor[games.Forgetter](), reflect.TypeFor[games.Listener](), reflect.TypeFor[games.Localized](),
	reflect.TypeFor[games.LookSeller](), reflect.TypeFor[games.Managed](), reflect.TypeFor[games.Migrator](),
	reflect.TypeFor[games.Omened](), reflect.TypeFor[games.Piloted](), reflect.TypeFor[games.Pruner](),
	reflect.TypeFor[games.Racer](), reflect.TypeFor[games.Recognizer](), reflect.TypeFor[games.RecordOwner](),
	reflect.TypeFor[games.Reminder](), reflect.TypeFor[games.Repairer](), reflect.TypeFor[games.Sharer](),
	reflect.TypeFor[games.Simulator](), reflect.TypeFor[games.Striker](), reflect.TypeFor[games.Teamed](),
	reflect.TypeFor[games.Waker](), reflect.TypeFor[ledger.Issuer](), reflect.TypeFor[games.Thinker](),
	reflect.TypeFor[ledger.Bank](), reflect.TypeFor[games.Challenger](),
}

// checkOptional fails the test if a game nearly implements an optional interface.
func checkOptional(tb testing.TB, hosted []games.Game) {
	tb.Helper()
	for _, game := range hosted {
		for _, miss := range nearMisses(game) {
			tb.Errorf("the game %s: %s", game.Info().Name, miss)
		}
	}
}

// nearMisses describes each exported method that looks meant for an optional interface, and that the bot would never call.
func nearMisses(game games.Game) (misses []string) {
	hosted := reflect.TypeOf(game)
	whole := reflect.ValueOf(game)
	if hosted.Kind() != reflect.Pointer { // a pointer has the methods of both kinds of receiver
		whole = reflect.New(hosted)
	}
	for i := range whole.NumMethod() {
		name, signature := whole.Type().Method(i).Name, whole.Method(i).Type()
		if serves(hosted, name) {
			continue
		}
		for _, wanted := range optional {
			if fault := resemblance(whole.Type(), name, signature, wanted); fault != "" {
				misses = append(misses, fmt.Sprintf("its method %s does not count for %v: %s", name, wanted, fault))
				break
			}
		}
	}
	return misses
}

// serves reports whether a method belongs to an optional interface that a type implements.
func serves(t reflect.Type, method string) bool {
	return slices.ContainsFunc(optional, func(wanted reflect.Type) bool {
		_, has := wanted.MethodByName(method)
		return has && t.Implements(wanted)
	})
}

// resemblance says what keeps a method of a type from counting for an interface, or "" if it is not like any of that one's.
func resemblance(t reflect.Type, name string, signature, wanted reflect.Type) string {
	for method := range wanted.Methods() {
		switch sameName, sameSignature := name == method.Name, signature == method.Type; {
		case sameName && !sameSignature:
			return fmt.Sprintf("it must be a %v", method.Type)
		case sameName && t.Implements(wanted):
			return "it has a pointer receiver, and the game is hosted as a value"
		case sameName:
			return "another method of that interface is missing or wrong"
		case sameSignature && alike(name, method.Name):
			return "it must be named " + method.Name
		}
	}
	return ""
}

// alike reports whether a name is another with a slip or two of typing, or with more after it.
func alike(name, wanted string) bool {
	const slips = 2
	name, wanted = strings.ToLower(name), strings.ToLower(wanted)
	return strings.HasPrefix(name, wanted) || levenshtein.ComputeDistance(name, wanted) <= slips
}
