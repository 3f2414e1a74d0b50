package render

import (
	"fmt"
	"sync"

	"gatehouse/bot"
	"gatehouse/bot/internal/pixels"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

func (r *Renderer) picture(source games.Picture, speaker *words.Speaker) *bot.Picture {
	labels := make([]string, len(source.Labels))
	for i, label := range source.Labels {
		labels[i] = speaker.String(label)
	}
	picture := &bot.Picture{Name: "screen.png"}
	if source.Animate != nil {
		picture.Name = "screen.gif"
	}
	picture.Data = sync.OnceValue(func() []byte {
		defer func() { r.Health.Recovered("a picture", recover()) }()
		data, err := encode(source, labels)
		if err != nil {
			r.Host.Log.Error("cannot encode a picture", "cause", err)
			return nil
		}
		return data
	})
	if source.Key != "" {
		kept, _ := r.banners.LoadOrStore(fmt.Sprint(source.Key, labels), picture)
		picture, _ = kept.(*bot.Picture)
	}
	return picture
}

func encode(source games.Picture, labels []string) ([]byte, error) {
	if source.Animate != nil {
		return pixels.GIF(source.Animate(labels))
	}
	return pixels.PNG(source.Paint(labels))
}
