package bot

import (
	"fmt"
	"strings"
	"sync"

	"gatehouse/bot/internal/pixels"
	"gatehouse/bot/internal/words"
	"gatehouse/games"
)

// A Picture is an image that is painted when it is first needed.
type Picture struct {
	// Name ends in .png, or in .gif for an animation.
	Name string
	// Data returns the file. It is nil if painting failed, which has been logged.
	Data func() []byte
}

// Animated reports whether the picture moves.
func (p *Picture) Animated() bool { return strings.HasSuffix(p.Name, ".gif") }

func (e *Engine) picture(source games.Picture, speaker *words.Speaker) *Picture {
	labels := make([]string, len(source.Labels))
	for i, label := range source.Labels {
		labels[i] = speaker.String(label)
	}
	picture := &Picture{Name: "screen.png"}
	if source.Animate != nil {
		picture.Name = "screen.gif"
	}
	picture.Data = sync.OnceValue(func() []byte {
		defer e.Guard("a picture")
		data, err := encode(source, labels)
		if err != nil {
			e.log.Error("cannot encode a picture", "cause", err)
			return nil
		}
		return data
	})
	if source.Key != "" {
		kept, _ := e.banners.LoadOrStore(fmt.Sprint(source.Key, labels), picture)
		picture, _ = kept.(*Picture)
	}
	return picture
}

func encode(source games.Picture, labels []string) ([]byte, error) {
	if source.Animate != nil {
		return pixels.GIF(source.Animate(labels))
	}
	return pixels.PNG(source.Paint(labels))
}
