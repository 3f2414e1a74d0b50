package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachOmenChangesOneThingInATurn(t *testing.T) {
	attack, retreat := Move{Act: Attack}, Move{Act: Retreat}
	for name, c := range map[string]struct {
		battle       Battle
		move         Move
		ours, theirs Wing
	}{
		"a storm spares the last point": {
			Battle{Omen: IonStorm, Turn: 3, Wings: [2]Wing{{interceptor}, {interceptor.at(5)}}}, attack, Wing{interceptor.at(4)},
			Wing{interceptor.at(1)},
		},
		"a storm waits for its turn": {
			Battle{Omen: IonStorm, Turn: 4, Wings: [2]Wing{{interceptor}, {interceptor}}}, attack, Wing{interceptor.at(7)},
			Wing{interceptor.at(7)},
		},
		"a riptide turns both wings": {
			Battle{Omen: Riptide, Turn: 6, Wings: [2]Wing{{interceptor, destroyer}, {interceptor, destroyer}}}, attack,
			Wing{destroyer, interceptor.at(7)}, Wing{destroyer, interceptor.at(7)},
		},
		"a slipstream repairs": {
			Battle{Omen: Slipstream, Turn: 1, Wings: [2]Wing{{destroyer.at(2), interceptor}, {interceptor}}}, retreat,
			Wing{interceptor.at(7), destroyer.at(5)}, Wing{interceptor},
		},
		"the second attack is cool": {
			Battle{Omen: Overheating, Heat: 1, Turn: 1, Wings: [2]Wing{{interceptor}, {interceptor}}}, attack,
			Wing{interceptor.at(7)}, Wing{interceptor.at(7)},
		},
		"the third attack is hot": {
			Battle{Omen: Overheating, Heat: 2, Turn: 1, Wings: [2]Wing{{interceptor}, {interceptor}}}, attack,
			Wing{interceptor.at(5)}, Wing{interceptor.at(7)},
		},
		"static silences the third place": {
			Battle{Omen: Static, Turn: 1, Wings: [2]Wing{{interceptor, bomber, bomber}, {interceptor}}}, attack,
			Wing{interceptor.at(7), bomber, bomber}, Wing{interceptor.at(6)},
		},
		"shrapnel hits the victor": {
			Battle{Omen: Shrapnel, Turn: 1, Wings: [2]Wing{{interceptor}, {interceptor.at(1)}}}, attack, Wing{interceptor.at(7)}, Wing{},
		},
	} {
		c.battle.Play(c.move, true)
		expectWings(t, name, &c.battle, c.ours, c.theirs)
	}
}

func TestAnyOtherMoveCoolsTheGuns(t *testing.T) {
	b := Battle{Omen: Overheating, Heat: 2, Turn: 1, Wings: [2]Wing{{destroyer, destroyer}, {support}}}
	assert.True(t, b.Overheats())
	b.Play(Move{Act: Retreat}, true)
	assert.False(t, b.Overheats())
}
