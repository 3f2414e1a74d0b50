package art

import (
	"image"
	"slices"

	"gatehouse/games/kit/paint"
	"gatehouse/games/portal/internal/dungeon"
)

// symmetric returns the sprite whose left half is given.
func symmetric(half string) paint.Sprite {
	sprite := paint.Parse(half)
	for y, row := range sprite {
		right := []byte(row)
		slices.Reverse(right)
		sprite[y] += string(right)
	}
	return sprite
}

// enemies holds each region's bands. They have room for a weapon at their right.
var enemies = [dungeon.RegionCount][dungeon.BandCount]paint.Sprite{
	dungeon.Caves: {
		symmetric(`...... kk.... kok.kk kookWk kokkkk .kk.ko ..kkoo .koooo kooWkW krrooo .krkrr k.k.kk`),
		symmetric(`....kk ...kpp ..kppp ..kykp ..kppp ...kWk ..kpJJ .kppJJ .kkpJJ ...kpJ ..kppp .kpkkk`),
		symmetric(`..kk.. .kWkkk .kkGGG kGGGGG kGkkkk kGGeee kkGeee kGkeee kGkeee .kGGee .kGkkk kGGk..`),
		symmetric(`.....k ....kS ..kkSS .kSSSS .kSrkS .kSlll .klWkW .klkWk kSklll kSkSll .kkSSk ..kkk.`),
		symmetric(`..k..k ..kkkR .kRRRR .kRWkR .kRRRR ..kRkR .kmkRk kmkmmy kRkmmy .kkRkR .kRkRk kRkkRk`),
	},
	dungeon.Forges: {
		symmetric(`...... ...kkk ..krWr .krrrr kWrrWr kkkkkk ..kWkW ..kWWW .kfkWW ..kkWW ...kWk ..kkk.`),
		symmetric(`.....k ....kp ...kpP ..kpPc .kpPPP kkkkkk ..kckk ...kll ..kpll ..kpll ...klk ..kkk.`),
		symmetric(`..kkkk .kbBtB kbBBBB kkkkkk .ktkyt .ktttt kBkttk kBtttt kBtGtt .kbbby .kBBkk kBBBk.`),
		symmetric(`..o..y ..koyo .kooyy koyooo kkkkkk .kdykd .kdddd krkdoy krkddo .kkddd ..kdkk .kook.`),
		symmetric(`....kk ..kkll .klSlS klllll kkkkkk ..kokk ..kSSS .kokSl kookSl kokSSS .kkSkk ..kkk.`),
	},
	dungeon.Ruins: {
		paint.Parse(`
			............
			............
			e..kkkkk..e.
			eekeeeeekee.
			.keerereek..
			..keeeeek...
			..keWkWek...
			.kGkbbbkGk..
			.kekbbbkeek.
			..kkbbbkkk..
			..kGk.kGk...
			.kGGk.kGGk..`),
		paint.Parse(`
			....kk......
			...kPPk.....
			..kPPPPk....
			.kPPkkkPk...
			.kPkykykk...
			.kPPkkkPk...
			..kpPPPk....
			.kppPPPPkk..
			.kpppPPPllk.
			kppppPPkkk..
			kpppppPk....
			.kkkkkkk....`),
		paint.Parse(`
			...kkkkk....
			..ktttttk...
			..ktkWrtk...
			.kktttttkk..
			kBtkWkWkttk.
			kBttkkktttk.
			kBttttttkttk
			kBBtttttkttk
			.kkbbybbkkk.
			..kbbbbbk...
			..kBBkBBk...
			.kBBBkBBBk..`),
		paint.Parse(`
			.W.......W..
			.WkkkkkkkW..
			..WlllllW...
			..klllllk...
			..kryryrk...
			..koooook...
			.krkoookrk..
			krrrkokrrrk.
			krkrrrrkkrk.
			.kkbbbbk.k..
			..krkkrk....
			.kbbkkbbk...`),
		paint.Parse(`
			.rr.kkk.....
			..rkSSSk....
			.kSSSSSSSk..
			..kWWWWWk...
			..kWkWkWk...
			...kWWWk....
			.krkkWkkk...
			krrSSySSSWk.
			krrSSySkkk..
			krrkSSSk....
			.kkkSkSk....
			..kbbkbbk...`),
	},
	dungeon.Citadel: {
		symmetric(`...... ...kkk ..kSll ..klll ..kkrk ..kSSS .kkmmm klkmmy klkmmm .kkSSS ..kSkk .kkkk.`),
		symmetric(`.....k ....kn ...knn ..knnn ..kWkk ..knnn ...kmm ..knnn .knknm .kfknn ..knnk .kkkk.`),
		symmetric(`...kkk ..kyJJ ..kJck .kkJJJ kyykkk kJJkyy kJkJyc kJkJJy kykJJJ .kkooo ..kJJk .kyyyk`),
		symmetric(`kW.... kWkkkk .kWmmm ..kmmm ..kykm ..kmkW .kSSkk kSmmSS kSkmmm .kkyyy ..kmkk .kSSk.`),
		symmetric(`.....r ...kkr ..kWWW ..kWII ..kkck ..kWII .kpkkk kppWWy kppWIy kppkWW .kkkWk ..kyyk`),
	},
}

// chiefs holds each region's chief.
var chiefs = [dungeon.RegionCount]paint.Sprite{
	symmetric(`...y..y..y ...yk.yk.y ...kyyyyyc ..kkkkkkkk .kQQQQQQQQ kQQaQQQQQQ kQQkkkkQQQ kQQkyykQQQ kQQkykkQQQ kqQQkkQQQQ
		.kqQQQQQkk .kqqQQQkWk kQkqqQQQkk kQkkqQkQQQ kQk.kQkkQk kQQkkQk.kQ .kQQkQQkkQ k.kkkkQQkQ kQQk.kQkkQ .kk..kk..k`),
	symmetric(`.....kkkkk ...kkrrrWW ..krrWWrrr .krrrWWrrr krWrrrrrrr krrrrrrWWr kmmmmmmmmm .kkkkkkkkk ...kttkkkt ...kttkoyt
		...ktttttt ..kkktWWWW .kSSkWWWWk kSlSkWWWWW kSSSkbWWWW kSSkkbbWWW kook.kbbWW kyok.kbbbo .kk..kddkk ....kkkkk.`),
	symmetric(`........kG .....kkkGG ....kllGll ...kllllll ..kkkkkkkk ..kSSSSSSy ...kllllll ...klkkkll ...klkcckl ...kllllll
		...kSllkkk .kkkkSllll kyyyykSSSS kylyklllkr kllSkllGlr klSkkllllr kSSk.kyyyy kGSk.klSSk .kk..klSk. ....kkkkk.`),
	symmetric(`..W...W..W ..yk.kyk.y ..yykyyyky ..kyyPyyyr ..kkkkkkkk ..kIIIIIII ..kIkkkIII ..kIkPPkII ..kIIkkIII ...kIIIIIi
		..kkiIkkkk .kWWkiIIII kWkWWkkkkk kpWWWnSnSn kppWknnnnn kpppknnkSW kppIknnkpp kpppknnnkk kppppknnnn kkkkkkkkkk`),
}

// enemy draws one of a band, with the weapon that it has below ground or above.
func enemy(c paint.Canvas, region dungeon.Region, band dungeon.Band, middle image.Point, look paint.Look) {
	c.Draw(enemies[region][band], middle, look)
	weapon(c, region, band, middle, look)
}

func weapon(c paint.Canvas, region dungeon.Region, band dungeon.Band, middle image.Point, look paint.Look) {
	arm, hand := meleeArms[band], at(5, -1)
	if region >= dungeon.Ruins {
		arm, hand = guns[band], at(4, 2)
	}
	if look.Flipped {
		hand.X = -hand.X
	}
	c.Draw(arm, middle.Add(hand.Mul(look.Scale)), look)
}
