package economy

import (
	"math"
)

// A GuildRank is what a member may do.
type GuildRank int

// The ranks, from the lowest. They are stored, so their order stays.
const (
	Member GuildRank = iota
	Officer
	Leader
)

// monumentPearls times its height squared is what a monument has taken in all.
const monumentPearls = 100

// MonumentHeight returns how many stones high a monument of so many pearls is.
func MonumentHeight(pearls int) int { return int(math.Sqrt(float64(pearls / monumentPearls))) }

// MonumentPearls returns the pearls that a monument of a height takes in all.
func MonumentPearls(height int) int { return monumentPearls * height * height }

// An EmblemPart is one of the choices that make an Emblem.
type EmblemPart int

// The parts. They are stored, so their order stays.
const (
	EmblemShape EmblemPart = iota
	EmblemColour
	EmblemPattern
	EmblemSign
	EmblemParts
)

// EmblemChoices holds how many choices each part has.
var EmblemChoices = [EmblemParts]int{4, 7, 5, 10}

// An Emblem is a guild's choice for each part. The zero one is a plain shield.
type Emblem [EmblemParts]int
