package sim

import (
	"context"
	"fmt"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/rules"
)

// A party plays partyLevels for each trial, or fullPartyLevels with games.FullSamples. One in aloneEvery is also played without scouts.
const partyLevels, fullPartyLevels, aloneEvery = 4, 10, 7

// An outing is what was counted while parties of one size played.
type outing struct {
	lost                mean
	helmTaps, scoutTaps int
	trophies            int
}

// play has Careful steer one level of a guild's raid. Before each of its moves, so many good scouts do all that they can.
func (o *outing) play(r *rules.Raid, scouts int) error {
	var now time.Time
	const helm = party.Places + 1
	p, health := party.New(r, now), r.Setting().FullHealth
	for who := range party.Member(scouts) {
		if err := p.Join(r, who+1, now); err != nil {
			return err
		}
	}
	for taps := 0; r.Ending == 0 && r.Cleared == 0; taps++ {
		for who := range party.Member(scouts) {
			for move, found := NextScoutMove(r, p, who+1); found; move, found = NextScoutMove(r, p, who+1) {
				if err := move.Play(r, p, who+1, now); err != nil {
					return fmt.Errorf("the move %v of a scout on level %d: %w", move, r.Level(), err)
				}
				o.scoutTaps++
			}
		}
		r.Begin(r.Looted.Day)
		if err := steerParty(r, p); err != nil {
			return err
		}
		if taps > maxLevelTaps {
			return fmt.Errorf("a party is lost at %d on level %d, with the move %v:\n%s", r.At, r.Level(), Careful.Next(r), r.Floor())
		}
		p.Steered(r, helm, now)
		o.helmTaps++
	}
	o.lost.add(1000*r.Lost/health, 1)
	o.trophies += len(p.Trophies)
	return nil
}

func steerParty(r *rules.Raid, p *party.Party) error {
	if band, found := LureToUse(r, p); found {
		return p.UseLure(r, band)
	}
	return Careful.Next(r).Play(r)
}

// partyFigures plays the same squads and levels as a player's own, as a guild's without scouts, and with four.
func partyFigures(ctx context.Context, luck dice.Dice, trialCount int) ([]games.Figure, error) {
	t, n := &trials{luck: luck}, partyLevels*trialCount
	if games.FullSamples(ctx) {
		n = fullPartyLevels * trialCount
	}
	for range n/rules.Levels + 1 {
		t.atlases = append(t.atlases, t.maps.atlas(t.dice()))
	}
	var own, ownSample mean
	var alone, full outing
	for i := range n {
		level := 1 + i%rules.Levels
		start := t.squad(i/rules.Levels, level, level)
		r := start.Copy()
		if _, err := fly(nil, Careful, r); err != nil {
			return nil, err
		}
		own.add(1000*r.Lost/start.Setting().FullHealth, 1)
		if i%aloneEvery == 0 {
			ownSample.add(1000*r.Lost/start.Setting().FullHealth, 1)
			if err := alone.play(start.Copy(), 0); err != nil {
				return nil, err
			}
		}
		if err := full.play(start.Copy(), party.Places); err != nil {
			return nil, err
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return []games.Figure{
		{Name: "Four good scouts save their squad", Value: saving(full.lost, own), Unit: "% of the health it loses", Low: 10, High: 15},
		{Name: "Of that party's taps the helm makes", Value: percent(full.helmTaps, full.helmTaps+full.scoutTaps), Unit: "%", Low: 0, High: 50},
		{Name: "That party empties the vault on", Value: percent(full.trophies, n), Unit: "% of levels", Low: 50, High: 100},
		{Name: "A guild's squad without scouts loses", Value: 100 - saving(alone.lost, ownSample), Unit: "% of a player's own", Low: 0, High: 100},
	}, nil
}
