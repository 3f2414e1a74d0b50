package story

import (
	"image"
	"strconv"

	"gatehouse/games"
)

// A Scene is a few words of one character, under a picture.
type Scene struct {
	// id is that of its message.
	id    string
	who   character
	thing prop
}

// chapters holds who speaks at the end of each chapter of the journey, and what they show. The first is the prologue.
var chapters = [games.Chapters + 1]Scene{
	{who: page, thing: keys}, {who: mage, thing: crystal}, {who: mother, thing: pearl}, {who: smith, thing: gear},
	{who: king, thing: letter}, {who: mage, thing: shards}, {who: marshal, thing: soup}, {who: page, thing: letter},
	{who: mage, thing: egg},
}

// ChapterName returns the name of a chapter of the journey. Chapter 0 is the prologue.
func ChapterName(n int) games.Text { return games.T("story.chapter." + strconv.Itoa(n) + ".name") }

// ChapterScene returns the scene that ends a chapter.
func ChapterScene(n int) Scene {
	return Scene{"story.chapter." + strconv.Itoa(n) + ".scene", chapters[n].who, chapters[n].thing}
}

// A side is one of an episode's two goals. The zero one is neither.
type side int

const (
	neither side = iota
	tower
	clans
)

var sides = []side{tower, clans}

func (s side) String() string { return [...]string{"none", "tower", "clans"}[s] }

func (s side) mark() games.Text { return games.Sym([...]string{"", "🗼", "🍄"}[s]) }

// A script is what an episode is made of, apart from its words.
type script struct {
	who   character
	thing prop
	// after holds who tells what came of it, and boons what is raised next week, by the side that has won.
	after [3]character
	boons [3]games.Theme
}

func boons(ofTower, ofClans games.Theme) [3]games.Theme {
	return [3]games.Theme{tower: ofTower, clans: ofClans}
}

var scripts = [...]script{
	{page, crystal, [3]character{page, mage, mother}, boons(games.Spoils, games.Harvest)},
	{mage, crystal, [3]character{mage, page, mother}, boons(games.Plunder, games.Harvest)},
	{smith, gear, [3]character{page, mage, smith}, boons(games.Fortune, games.Spoils)},
	{page, hatchling, [3]character{page, mage, king}, boons(games.Fortune, games.Plunder)},
	{marshal, starship, [3]character{mother, page, marshal}, boons(games.Spoils, games.Harvest)},
	{king, letter, [3]character{king, mage, king}, boons(games.Fortune, games.Plunder)},
	{smith, sun, [3]character{page, mage, mother}, boons(games.Harvest, games.Spoils)},
	{page, sun, [3]character{page, smith, marshal}, boons(games.Plunder, games.Harvest)},
}

// An episode is counted from 0 over all the times that the story has been played.
type episode int

// part is its place in the story, from 1.
func (e episode) part() int { return int(e)%len(scripts) + 1 }

func (e episode) script() script { return scripts[e.part()-1] }

func (e episode) id(rest string) string {
	return "story.episode." + strconv.Itoa(e.part()) + "." + rest
}

func (e episode) name() games.Text { return games.T(e.id("name")) }

func (e episode) title() games.Text {
	return games.T("story.title").N("n", e.part()).With("name", e.name())
}

func (e episode) goal(s side) games.Text { return games.T(e.id("goal." + s.String())) }

func (e episode) opening() Scene { return Scene{e.id("scene"), e.script().who, e.script().thing} }

func (e episode) outcome(won side) Scene {
	return Scene{e.id(won.String()), e.script().after[won], e.script().thing}
}

func ending(s side) Scene {
	return Scene{"story.ending." + s.String() + ".scene", [...]character{tower: mage, clans: mother}[s], sun}
}

// Words returns the scene as its character says it.
func (s Scene) Words() games.Text {
	return games.T("story.says").With("who", s.who.name()).With("words", games.T(s.id))
}

// Picture returns the character beside what they speak of.
func (s Scene) Picture() games.Picture {
	return games.Picture{Key: s.id, Alt: s.who.name(), Paint: func([]string) *image.Paletted { return s.paint(0).Paletted }}
}
