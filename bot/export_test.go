package bot

// Step is Tap on the caller's goroutine, so that a simulation replays exactly.
func (e *Engine) Step(tap Tap) Reply { return e.reply(tap) }
