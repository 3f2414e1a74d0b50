package rules

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The enemy's coin.
const attacks, usesSpecial = true, false

func ship(kind Kind, mods ...Item) Ship {
	s := NewShip(kind, false)
	for slot, mod := range mods {
		s.fit(mod, slot)
	}
	return s
}

func (s Ship) at(health int) Ship { s.Health = health; return s }

func (s Ship) onGuard() Ship { s.Guarding = true; return s }

func battle(turn int, ours, theirs Wing) *Battle {
	return &Battle{Wings: [2]Wing{slices.Clone(ours), slices.Clone(theirs)}, Turn: turn}
}

func expectWings(t *testing.T, name string, b *Battle, ours, theirs Wing) {
	t.Helper()
	assert.Equal(t, ours, b.Wings[Ours], name)
	assert.Equal(t, theirs, b.Wings[Theirs], name)
}

var interceptor, bomber, destroyer, support = ship(Interceptor), ship(Bomber), ship(Destroyer), ship(Support)

func TestShipTable(t *testing.T) {
	for kind, want := range map[Kind]struct {
		tier1, tier2 Stats
		prey         Kind
	}{
		Interceptor: {Stats{3, 10, 1}, Stats{4, 15, 2}, Bomber},
		Bomber:      {Stats{2, 8, 3}, Stats{3, 12, 4}, Destroyer},
		Destroyer:   {Stats{2, 12, 1}, Stats{3, 18, 1}, Interceptor},
		Support:     {Stats{1, 8, 2}, Stats{2, 12, 3}, 0},
	} {
		first, second := NewShip(kind, false), NewShip(kind, true)
		assert.Equal(t, want.tier1, first.Stats(),
			"kind %d is %v, then %v, and beats %d", kind, first.Stats(), second.Stats(), prey[kind])
		assert.Equal(t, want.tier2, second.Stats(),
			"kind %d is %v, then %v, and beats %d", kind, first.Stats(), second.Stats(), prey[kind])
		assert.Equal(t, want.prey, prey[kind], "kind %d is %v, then %v, and beats %d", kind, first.Stats(), second.Stats(), prey[kind])
	}
}

func TestModTable(t *testing.T) {
	type sheet struct {
		Stats
		armour, torpedoes, repairs int
	}
	for mod, want := range map[Item]sheet{
		ATK: {Stats{5, 10, 1}, 0, 0, 0}, HP: {Stats{3, 13, 1}, 0, 0, 0}, SP: {Stats{3, 10, 2}, 0, 0, 0},
		MSL: {Stats{3, 10, 1}, 0, 1, 0}, SUP: {Stats{3, 10, 1}, 0, 0, 1}, ARM: {Stats{3, 10, 1}, 1, 0, 0},
		REB: {Stats{3, 10, 1}, 0, 0, 0},
	} {
		w := Wing{ship(Interceptor, mod)}
		got := (sheet{w[0].Stats(), w[0].Armour(), w.Torpedoes(), w.Repairs()})
		assert.Equal(t, want, got, "%v: got %v, want %v", mod, got, want)
		assert.Zero(t, w.Missing(), "%v: got %v, want %v", mod, got, want)
	}
}

func TestMultiplierOfTheSourcesExample(t *testing.T) {
	for _, c := range []struct {
		turn               int
		target             Ship
		multiplier, damage int
	}{
		{1, destroyer, 1, 2}, {1, bomber, 2, 6}, {22, destroyer, 3, 8}, {22, bomber, 4, 12},
		{10, support, 1, 3}, {11, support, 2, 6}, {101, support, 11, 33},
	} {
		b := battle(c.turn, Wing{interceptor}, Wing{c.target})
		_, damage := b.Forecast(Ours)
		assert.Equal(t, 3*c.multiplier, b.rawDamage(&interceptor, &c.target),
			"on turn %d against kind %d: damage %d, want %d", c.turn, c.target.Kind, damage, c.damage)
		assert.Equal(t, c.damage, damage, "on turn %d against kind %d: damage %d, want %d", c.turn, c.target.Kind, damage, c.damage)
	}
}

// Each case is our half of a turn, late in a battle to show that only attacks are multiplied.
func TestActionsAndPassives(t *testing.T) {
	attack, retreat := Move{Act: Attack}, Move{Act: Retreat}
	for name, c := range map[string]struct {
		ours, theirs           Wing
		move                   Move
		oursAfter, theirsAfter Wing
	}{
		"an Interceptor fires as it retreats": {
			Wing{interceptor, destroyer, destroyer}, Wing{support}, retreat, Wing{destroyer, destroyer, interceptor},
			Wing{support.at(7)},
		},
		"an Interceptor swaps": {
			Wing{interceptor}, Wing{destroyer, bomber, support}, Move{Special, 2}, Wing{interceptor},
			Wing{support, bomber, destroyer},
		},
		"a Bomber snipes and torpedoes": {
			Wing{bomber}, Wing{support, interceptor}, Move{Special, 1}, Wing{bomber}, Wing{support.at(7), interceptor.at(7)},
		},
		"torpedoes land as one hit": {
			Wing{ship(Destroyer, MSL), bomber, bomber}, Wing{destroyer}, retreat, Wing{bomber, bomber, ship(Destroyer, MSL)},
			Wing{destroyer.at(10)},
		},
		"armour stops a snipe": {
			Wing{bomber}, Wing{ship(Destroyer, SP, ARM)}, Move{Special, 0}, Wing{bomber}, Wing{ship(Destroyer, SP, ARM)},
		},
		"an attack deals at least 1": {
			Wing{support}, Wing{ship(Destroyer, SP, ARM)}, attack, Wing{support}, Wing{ship(Destroyer, SP, ARM).at(11)},
		},
		"a Destroyer guards": {
			Wing{destroyer, interceptor, interceptor}, Wing{support}, Move{Special, 0},
			Wing{interceptor, destroyer.onGuard(), interceptor}, Wing{support},
		},
		"a guard takes only the attack": {
			Wing{interceptor, bomber}, Wing{support, destroyer.onGuard()}, attack, Wing{interceptor, bomber},
			Wing{support.at(7), destroyer.at(7)},
		},
		"a Support mends, and repairs all": {
			Wing{support.at(5), destroyer.at(1)}, Wing{support}, Move{Special, 1}, Wing{support.at(6), destroyer.at(4)},
			Wing{support},
		},
		"REB revives in place and is spent": {
			Wing{interceptor}, Wing{ship(Bomber, REB), support}, attack, Wing{interceptor}, Wing{bomber, support},
		},
		"a ship shot down is gone": {Wing{interceptor}, Wing{bomber, support}, attack, Wing{interceptor}, Wing{support}},
	} {
		b := battle(11, c.ours, c.theirs)
		b.act(Ours, c.move)
		b.passives(Ours)
		expectWings(t, name, b, c.oursAfter, c.theirsAfter)
	}
}

func TestALoneShipNeitherRetreatsNorGuards(t *testing.T) {
	assert.Equal(t, []Move{{Act: Attack}}, battle(1, Wing{destroyer}, Wing{bomber, bomber}).Moves(Ours))
}

func TestAnOrdinaryEnemysChoice(t *testing.T) {
	for name, c := range map[string]struct {
		ours, theirs Wing
		coin         bool
		want         Move
	}{
		"a kill comes first, armour ignored":   {Wing{destroyer.at(4)}, Wing{bomber.at(1), support}, usesSpecial, Move{Act: Attack}},
		"under half it retreats":               {Wing{destroyer.at(5)}, Wing{bomber.at(3), support.at(5)}, attacks, Move{Act: Retreat}},
		"at half it stays":                     {Wing{destroyer}, Wing{bomber.at(4), support}, attacks, Move{Act: Attack}},
		"it stays if the next is only at half": {Wing{destroyer}, Wing{bomber.at(3), support.at(4)}, attacks, Move{Act: Attack}},
		"it snipes the most damaged":           {Wing{support.at(7), destroyer.at(8)}, Wing{bomber}, usesSpecial, Move{Special, 1}},
		"it pulls the most damaged": {
			Wing{destroyer, bomber, support.at(2)}, Wing{interceptor}, usesSpecial, Move{Special, 2},
		},
		"it mends its own most damaged": {
			Wing{destroyer.at(5)}, Wing{support, bomber.at(7), bomber.at(2)}, usesSpecial, Move{Special, 2},
		},
		"without a special it attacks": {Wing{support}, Wing{destroyer}, usesSpecial, Move{Act: Attack}},
	} {
		got := battle(1, c.ours, c.theirs).enemyMove(c.coin)
		assert.Equal(t, c.want, got, "%s: got %v, want %v", name, got, c.want)
	}
}

func TestBossesPlayTheirTricksWhenAnnounced(t *testing.T) {
	ours := Wing{destroyer, ship(Support, ARM).at(7), interceptor}
	for boss, c := range map[Kind]struct{ ours, theirs Wing }{
		Dreadnought: {Wing{destroyer.at(9), ours[1].at(4), interceptor.at(6)}, Wing{support, ship(Dreadnought)}},
		Carrier:     {Wing{destroyer.at(10), ours[1], interceptor}, Wing{ship(Fighter), support, ship(Carrier)}},
		Hunter:      {Wing{ours[1].at(3), destroyer, interceptor}, Wing{ship(Hunter), support}},
	} {
		theirs := Wing{support, ship(boss)}
		for turn := 1; turn <= 2*boss.Period(); turn++ {
			b := battle(turn, ours, theirs)
			_, wait := b.Boss()
			b.enemyActs(attacks)
			assert.Zero(t, (turn+wait-1)%boss.Period(), "on turn %d boss %d announces %d turns", turn, boss, wait)
			if wait == 1 {
				expectWings(t, "the trick", b, c.ours, c.theirs)
			} else {
				expectWings(t, "no trick", b, Wing{destroyer.at(11), ours[1], interceptor}, theirs)
			}
		}
	}
}

func TestAutoRetreatsUnderHalfForAFitterShip(t *testing.T) {
	for want, wings := range map[Act][]Wing{
		Retreat: {{interceptor.at(4), bomber.at(4)}},
		Attack:  {{interceptor.at(5), bomber}, {interceptor.at(4), bomber.at(3)}, {interceptor.at(1)}},
	} {
		for _, wing := range wings {
			got := battle(1, wing, Wing{support}).AutoMove().Act
			assert.Equal(t, want, got, "%v: got act %d, want %d", wing, got, want)
		}
	}
}
