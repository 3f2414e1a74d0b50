package art

import (
	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
	"gatehouse/games/portal/internal/rules"
)

// The signs of the map.
var (
	alert   = paint.Parse(`.###. .###. .###. ..#.. ..... .###. .###.`)
	snore   = paint.Parse(`##### ...#. ..#.. .#... #####`)
	stars   = paint.Parse(`.#..... ###.... .#...#. ....### .....#.`)
	key     = paint.Parse(`###.... #.##### ###.#.#`)
	crown   = paint.Parse(`#.#.# ##### #####`)
	heart   = symmetric(`.##. #### #### .### ..## ...#`)
	padlock = symmetric(`..ll .l.. .l.. kkkk kWWW kWWk kWWW kkkk`)
	arrows  = [...]paint.Sprite{
		dungeon.Left:  paint.Parse(`...kk ..k#k .k##k k###k`).Mirrored(),
		dungeon.Up:    paint.Parse(`...k... ..k#k.. .k###k. k#####k kkkkkkk`),
		dungeon.Down:  paint.Parse(`kkkkkkk k#####k .k###k. ..k#k.. ...k...`),
		dungeon.Right: paint.Parse(`kk... k#k.. k##k. k###k`).Mirrored(),
	}
	shutDoor = symmetric(`...kkk ..kbBb .kBbBb .kBbBb .kBbBb .kBbBb .kBbyk .kBbBb .kBbBb .kBbBb .kBbBb .kkkkk`)
	openDoor = symmetric(`...kkk ..kbbb .kbk.. .kb... .kb... .kb... .kb... .kb... .kb... .kb... .kb... .kk...`)
	trap     = symmetric(`..k... .kWk.k .kWkkW klWklW kllkll mmmmmm kkkkkk`)
	snare    = symmetric(`..kkk .kGGG kGW.W kG... kGW.W .kGGG ..kkk`)
	grate    = symmetric(`..kkk .kSSS kSk#k kS#k# kSk#k .kSSS ..kkk`)
	flames   = symmetric(`.....r ..r..r ..r.ro .rorro .roroy roooyy rooyyW royyWW royWWW .royWW ..rooy`)
	tuft     = paint.Parse(`.g...g..g... .G.g.G..G.g. gG.G.Gg.G.G. GGgGgGGgGgGg GeGGeGGeGGeG`)
	plate    = symmetric(`kkkkk kJJJJ kJJJk kJJkk kJJkk kJkkk kJJJk kJJJJ kkkkk`)
	scroll   = symmetric(`.kkkk kPPPP kPWWW kPPPP kPWWW kPPPP kPWWP .kkPP ...kP ....k`)
	altar    = symmetric(`.....c ....cW ....cW .....c .kkkkk kyyyyy .klllS ..klSl ..klll .kllll kSSSSS`)
)

// props holds what each encounter looks like.
var props = map[string]paint.Sprite{
	"spring":     symmetric(`....c ...c. ..c.c ....c .kkkU kSUUc kSSUU klSSS .kkkk`),
	"prisoner":   symmetric(`kkkkk S.S.S SkSkS SeSeS SkSeS SeSeS SbSbS SbSbS SeS.S kkkkk`),
	"cook":       symmetric(`..W.. ...W. ..W.. kkkkk kSeGe kSSSS kSlSS .kSSS .royo royyW`),
	"gong":       symmetric(`bbbbb b...k b.kkk bkJJJ bkJyy bkJyW bkJJJ b.kkk b.... bb...`),
	"pedlar":     symmetric(`...kk ..kGG kkGGG .kkkk .kfkf bkfff bbkGG bbGGy .kGGG .kbkk`),
	"skeleton":   symmetric(`..kkk .kWWW .kWkW .kWWk ..kWW .kkkW kWkWW kWkkW .kkWW kWWkk`),
	"oyster":     symmetric(`..kkk .kiIi kiIiI kIkkk kkRRk kRRkW kRRkp kIIRk .kiIi ..kkk`),
	"dummy":      symmetric(`...kk ..ktt ..kkt ..ktt kkkkk Bkttr kktrW .kttr ..kkb ..kbb`),
	"keg":        symmetric(`....y ....k .kkkk kBBbB kSSSS kBBrr kBBrr kSSSS kBBbB .kkkk`),
	"dice":       symmetric(`kkkkk kWWWW kWkWW kWWWW kWWWk kWWWk kWWWW kWkWW kllll kkkkk`),
	"twin":       symmetric(`...kk ..kUU .kUUU .kUkf .kUff ..kkk .kuUy kfuUr .kuuu .kbkk`),
	"bats":       symmetric(`k...k kk.k. kpkkk kppyk kpppk k.kpk ....k .k... kkk.. k.k..`),
	"mushrooms":  symmetric(`..kkk .kcWc kcccc kWccW kkkkk ...kW .k.kW kckkW .W.kW kkkkk`),
	"idol":       symmetric(`.kkkk kSlll kSrkl kSlll kSlkk kSkWk kSlkk .kSll kSSSS kkkkk`),
	"deserter":   symmetric(`...kk ..kSl .kSSS ekeke .keee ..kek .kbbb kekbb .kkbb .kGkk`),
	"well":       symmetric(`...mm .mmmm mmmmm .b..t .b..t .b.kB kkkkk klSlS kSlSl kkkkk`),
	"bard":       symmetric(`..r.k .kPPP kPPPP .kfkf .kffk ..kkk .kPkB kfPBk .kPBB .kbkk`),
	"armoury":    symmetric(`.W..W .W..W .l..l bbbbb .l..l yyy.y .b..b bbbbb b.... b....`),
	"cub":        symmetric(`.k... kBk.. kBBkk kBBBB kBWkB kBBBB .kBtk .kBtt kBBkk .kk..`),
	"apprentice": symmetric(`....k ...ku ..kuy kkuuu .kfkf .kfff ..kuu .kuuc kfuuu .kkkk`),
	"scales":     symmetric(`....y yyyyy .y..y y.y.y y.y.y JJJ.y ....y ....y ..JJJ .kkkk`),
	"laundry":    symmetric(`btttt bm.WW bmmWW bmmWW bm.WW b..W. b.... b.... b.... bb...`),
	"echo":       symmetric(`..kkk .kSSS kSSkk kSkkc kSkck kSkkc kSkck kSkkk kSkkk kkkkk`),
	"grave":      symmetric(`....y ..yyy ....W ....W ..kkW .kSll .klkk .klll kbbbb bbGbb`),
	"shrine":     altar,
}

// relics holds each relic's picture.
var relics = func() (all []paint.Sprite) {
	for _, row := range rules.RelicTable {
		if row.LeftHalf != "" {
			all = append(all, symmetric(row.LeftHalf))
		} else {
			all = append(all, paint.Parse(row.Picture))
		}
	}
	return all
}()
