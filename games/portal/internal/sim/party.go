package sim

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"gatehouse/games"
	"gatehouse/games/kit/dice"
	"gatehouse/games/portal/internal/party"
	"gatehouse/games/portal/internal/rules"
)

// A party plays partyLevels for each trial, or fullPartyLevels with games.FullSamples.
// One in aloneEvery is also played without scouts, and with paced ones.
const partyLevels, fullPartyLevels, aloneEvery = 4, 10, 3

// An outing is what was counted while parties of one size played.
type outing struct {
	lost                mean
	helmTaps, scoutTaps int
	trophies            int
	// paced holds each scout to one tap for each of the helm's.
	paced bool
}

// play has Careful steer one level of a guild's raid. Before each of its moves, so many good scouts
// do all that they can, or one thing each if the outing is paced.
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
				if o.paced {
					break
				}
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
	t, n := &trials{luck: luck, sizes: threeSizes}, partyLevels*trialCount
	if games.FullSamples(ctx) {
		n = fullPartyLevels * trialCount
	}
	for range n/rules.Levels + 1 {
		t.atlases = append(t.atlases, t.maps.atlas(t.dice()))
	}
	var own, ownSample mean
	alone, full, paced := outing{}, outing{}, outing{paced: true}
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
			if err := cmp.Or(alone.play(start.Copy(), 0), paced.play(start.Copy(), party.Places)); err != nil {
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
	busy := percent(paced.scoutTaps, party.Places*paced.helmTaps)
	return []games.Figure{
		figure("Four good scouts save their squad", saving(full.lost, own), "% of the health it loses", 10, 15),
		figure("Of that party's taps the helm makes", percent(full.helmTaps, full.helmTaps+full.scoutTaps), "%", 0, 50),
		figure("A scout at the helm's pace has something to do on", busy, "% of its moves", 60, 100),
		figure("Four good scouts empty the vault on", percent(full.trophies, n), "% of levels", 50, 100),
		figure("A guild's squad without scouts loses", 100-saving(alone.lost, ownSample), "% of a player's own", 0, 100),
	}, nil
}
