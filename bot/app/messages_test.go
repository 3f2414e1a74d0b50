package app

import (
	"regexp"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gatehouse/games"
	"gatehouse/locales"
	"gatehouse/store"
)

const unlisted = "%s is stored, so add it with its arguments to testdata/stored-messages.txt"

// storedMessages returns the arguments of each message that can wait in a store.
func storedMessages() map[string][]string {
	messages := map[string][]string{}
	for _, line := range listed("stored-messages.txt") {
		fields := strings.Fields(line)
		messages[fields[0]] = fields[1:]
	}
	return messages
}

func TestAStoredMessageNeitherVanishesNorGainsAnArgument(t *testing.T) {
	catalog, err := locales.Load()
	require.NoError(t, err)
	stored, storedByName := storedMessages(), regexp.MustCompile(`\.(notice|why|reason)\.`)
	for lang, messages := range catalog {
		for id, arguments := range stored {
			assert.NotEmpty(t, messages[id], "%s has vanished from %s", id, lang)
			for _, piece := range messages[id] {
				if piece.Arg != "" {
					assert.Contains(t, arguments, piece.Arg, "%s has gained an argument in %s: give the new wording a new id", id, lang)
				}
			}
		}
	}
	for id := range catalog[locales.English] {
		if _, has := stored[id]; storedByName.MatchString(id) && !has {
			t.Errorf(unlisted, id)
		}
	}
}

// checkMessagesAreListed fails the test if a store holds a message that the list lacks.
func checkMessagesAreListed(t *testing.T, r store.Reader) {
	t.Helper()
	ids, stored := map[string]bool{}, storedMessages()
	store.Walk(r, "", func(e store.Entry) bool {
		var record any
		if cbor.Unmarshal(e.Value, &record) == nil {
			collectMessages(record, ids)
		}
		return true
	})
	assert.NotEmpty(t, ids, "the store holds no message")
	for id := range ids {
		if _, has := stored[id]; !has {
			t.Errorf(unlisted, id)
		}
	}
}

func collectMessages(record any, ids map[string]bool) {
	const kindField, valueField uint64 = 1, 2 // of games.Text
	switch record := record.(type) {
	case []any:
		for _, item := range record {
			collectMessages(item, ids)
		}
	case map[any]any:
		if id, named := record[valueField].(string); named && record[kindField] == uint64(games.MessageText) {
			ids[id] = true
		}
		for _, field := range record {
			collectMessages(field, ids)
		}
	}
}
