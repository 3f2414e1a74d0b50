cave: "🕯️ *Level {level}* · {kind}"
surface: "☀️ *Level {level}, gold league* · {kind}"
kind: {forage: "foraging", guided: "first raid", lent: "borrowed clones", rush: "Rush"}
squad: "👥 {standing}/{clones} · ❤️ {health}/{max} · 🧪 {elixirs}"
rounds: "🔫 {n}"
haul: "⚔️ Bands {beaten}/{bands} · 💎 {crystals} · ⚫ {pearls}"
warning: "⚠️ {n} hidden {n|trap lies|traps lie} on a cell next to you. Cells marked ⁉️ are suspect; there is always a way round."
cleared: "🚪 All five bands are down. On to the way out!"
hint:
  walk: "Explore: ➡️ steps one cell, ⏩ runs to a fork or a find."
  found: "Beat all five bands! Whatever you have found has a button that goes there."
leave: "🏠 *End the raid?*\nThe squad takes all it has: 💎 {crystals} and ⚫ {pearls}."
return: "Its next raid starts on level {level}, as you left it. Each transfer of a day costs more."
