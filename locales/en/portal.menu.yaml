unbound: "🔕 The news and raids of {guild} now go to another chat."
rebind: "Bind this chat in place of the other?\nThe guild has one chat on each platform. The other will get no more news or raids."
collects: "🧺 This first collects: {goods}."
razed: "Razed: {what}"
closes: "🏆 The tournament closes {in}."
busy: "{job}: done {in}"
field: {coins: "🪙 Coins", pearls: "⚫ Pearls", passes: "🎫 Passes", clones: "🧬 Clones", health: "❤️ Health"}
clones: "{n} of {most}, rank {rank}"
