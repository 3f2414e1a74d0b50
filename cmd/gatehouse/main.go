// Gatehouse is a game bot for Telegram, Discord and a local chat page.
package main

import (
	"gatehouse/bot/app"
	"gatehouse/games"
	"gatehouse/games/all"
)

func main() {
	app.Main(func(s app.Settings) []games.Game { return all.Games(s.DonateURL) })
}
