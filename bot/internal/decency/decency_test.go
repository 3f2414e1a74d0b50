package decency_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gatehouse/bot/internal/decency"
)

func TestCheck(t *testing.T) {
	for fault, names := range map[decency.Fault]string{
		decency.Obscene: "Fuck you|f.u.c.k|FUUUCK|sh1t|$hit|BigDick69|fu ck|fuсk|ｆｕｃｋ|fück|n1gg3r|Хуй|х у " +
			"й|xyй|Заебал|пи3да|п_и_д_о_р|cyka|" +
			"Blyat2010|6лядь|ПоХуЙ|долбоёб|ass1",
		decency.Link:     "casino.com|t.me/win|https://x|best . ru|win dot com|@freemoney|казино.рф|discord.gg/abc",
		decency.Official: "Admin|Аdmin|ADM1N|Модератор|The Tower|Башня|Gatehouse Team|Ann #k3f|Аdмин",
		decency.None: "Ann|Milford|Essex|Raccoon|Maine Coon|Pakistan|Херсон|Нахимов|" +
			"Scunthorpe|Cassandra|Hancock|Dickens|Analyst|Therapist|Jeff Ucker|Mr. " +
			"Tom|Shiitake|Tower Rats|Badminton|Nigeria|" +
			"Глеб|Хлебников|Рубля|Страхуй|Команда|Мандарин|Барсук|Сабля|Учёба|Требуха|Себастьян|Педиатр|Модерн|Петух|А. С. Пушкин|李雷|🦁🦁|" +
			"Ask an admin before you spend the chest",
	} {
		for name := range strings.SplitSeq(names, "|") {
			assert.Equal(t, fault, decency.Default().Check(name), name)
		}
	}
}

func TestAnOwnersWordsAreReadLikeTheBuiltInOnes(t *testing.T) {
	forbidden := []string{"Казино", "free spins", "([", "1488", "🍆🍑", "казик win"}
	filter := decency.New(decency.Lists{Forbidden: forbidden, Allowed: []string{"Cock Robin"}})
	for name, fault := range map[string]decency.Fault{
		"ка3ино777": decency.Obscene, "FreeSpins": decency.Obscene, "Cock Robin": decency.None,
		"Max1488": decency.Obscene, "Max 🍆🍑": decency.Obscene, "Казик Win": decency.Obscene, "Max1988": decency.None,
		"Cock": decency.Obscene, "Ann": decency.None, "Аня": decency.None,
	} {
		assert.Equal(t, fault, filter.Check(name), name)
	}
}
