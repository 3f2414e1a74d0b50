// Package omen tells which omen a game has in a week.
//
// A game stores the ID with each ranked run as it begins, so that a run keeps its rules to its end.
package omen

import (
	"hash/crc32"
	"strconv"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/store"
)

// An ID is an omen's position in games.Omened.Omens, counted from 1.
type ID int

// None is the ID of a week without an omen.
const None ID = 0

// first holds the first week with omens. Until Begin there are none.
const first games.Record[games.Week] = "omen/first"

// Records claims this package's keys.
func Records() []games.Claim {
	return []games.Claim{games.Holds[games.Week](string(first)), games.Holds[ID]("omen/chosen/**")}
}

func chosen(game string, week games.Week) games.Record[ID] {
	return games.Record[ID]("omen/chosen/" + game + "/" + strconv.Itoa(int(week)))
}

// Begin gives omens to the weeks from one on, unless they have begun already.
func Begin(tx store.Tx, week games.Week) {
	if _, begun := first.Get(tx); !begun {
		first.Put(tx, week)
	}
}

// Choose gives a week an omen in place of the one whose turn it is.
func Choose(tx store.Tx, game string, week games.Week, id ID) { chosen(game, week).Put(tx, id) }

// Of returns a week's omen, for a game that has count of them. They take turns in an order of the
// world's own, so that none returns within count weeks unless an admin chooses it.
func Of(r games.Reader, game string, count int, week games.Week) ID {
	if id, found := chosen(game, week).Get(r); found && int(id) <= count {
		return id
	}
	if from, begun := first.Get(r); !begun || week < from || count == 0 {
		return None
	}
	order := make([]ID, count)
	for i := range order {
		order[i] = ID(i + 1)
	}
	d := dice.Dice(r.Salt() + uint64(crc32.ChecksumIEEE([]byte(game))))
	dice.Shuffle(&d, order)
	return order[int(week)%count]
}

// Line words an omen for a screen, or nothing for None.
func Line(all []games.Omen, id ID) games.Text {
	if id <= None || int(id) > len(all) {
		return games.Text{}
	}
	return games.T("kit.omen").With("name", all[id-1].Label).With("about", all[id-1].About)
}
